//! The part that plays a motion on a field.

use super::part::{FieldGone, Instant, Outcome, Part, Remaining, end_of};
use crate::base::time::{Clock, Seconds};
use crate::traits::Seek;

pub(super) struct Move<F, G, M> {
    field: F,
    /// Makes the motion from the value that the field has when the move starts.
    make: G,
    /// `None` until the move has started.
    motion: Option<M>,
    start: Clock,
    rate: f64,
    /// Where the motion was on its own timeline when it was made.
    head_start: f64,
    /// When all in the motion that can end has ended, until that instant has come if the rest `is_endless`.
    end: Option<Clock>,
    is_endless: bool,
}

impl<F, G, M> Move<F, G, M> {
    pub(super) fn new(field: F, make: G) -> Self {
        Self {
            field,
            make,
            motion: None,
            start: Clock::ZERO,
            rate: 1.0,
            head_start: 0.0,
            end: None,
            is_endless: false,
        }
    }
}

impl<S: ?Sized, T: Clone, M, F, G> Part<S> for Move<F, G, M>
where
    M: Seek<Value = T> + Send + Sync,
    F: FnMut(&mut S) -> Option<&mut T> + Send + Sync,
    G: FnMut(T) -> M + Send + Sync,
{
    fn start(&mut self, at: Clock, rate: f64) {
        (self.motion, self.start, self.rate) = (None, at, rate);
    }

    fn resume(&mut self, instant: &mut Instant<'_, S>) -> Result<Outcome, FieldGone> {
        if self.motion.is_none() {
            let found = (self.field)(instant.state).ok_or(FieldGone)?.clone();
            let motion = self.motion.insert((self.make)(found));
            self.head_start = motion.elapsed().get();
            let length = motion.duration() - self.head_start;
            self.end = end_of(self.start, length.finite_part().get(), self.rate);
            self.is_endless = length == Seconds::INFINITY;
            let is_over = !self.is_endless && self.end.is_some_and(|end| instant.has_come(end));
            motion.seek_to(if is_over {
                Seconds::INFINITY
            } else {
                Seconds::JUST_BEGUN + self.head_start
            });
            *(self.field)(instant.state).ok_or(FieldGone)? = motion.value();
        }
        if self.is_endless {
            self.end.take_if(|end| instant.has_come(*end));
        }
        // The end of a move that took time has been written by `show`, before any call of this instant.
        Ok(instant.outcome(self.end))
    }

    fn remaining(&self) -> Remaining {
        if self.end.is_some() { Remaining::Timed } else { Remaining::Loops }
    }

    #[inline]
    fn show(&mut self, time: Seconds, state: &mut S) -> Result<(), FieldGone> {
        let Some(motion) = &mut self.motion else { return Ok(()) };
        let field = (self.field)(state).ok_or(FieldGone)?;
        motion.seek_to(match self.end {
            Some(end) if time.reaches(end.now()) && !self.is_endless => Seconds::INFINITY,
            _ if (self.rate, self.head_start) == (1.0, 0.0) => time.later(-self.start.now()),
            _ => ((time - self.start.now()) * self.rate).later(self.head_start),
        });
        *field = motion.value();
        Ok(())
    }

    fn idle(&self) -> f64 {
        self.motion.as_ref().map_or(0.0, |motion| (motion.idle() / self.rate).get())
    }
}
