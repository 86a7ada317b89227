//! The parts that move nothing: a wait, a wait for a condition, and a call.

use super::part::{FieldGone, Instant, Outcome, Part, Remaining, end_of};
use crate::base::time::Clock;

pub(super) struct Wait {
    pub(super) duration: f64,
    pub(super) end: Option<Clock>,
}

impl<S: ?Sized> Part<S> for Wait {
    fn start(&mut self, at: Clock, rate: f64) {
        self.end = end_of(at, self.duration, rate);
    }

    fn resume(&mut self, instant: &mut Instant<'_, S>) -> Result<Outcome, FieldGone> {
        Ok(instant.outcome(self.end))
    }

    fn remaining(&self) -> Remaining {
        if self.end.is_some() { Remaining::Timed } else { Remaining::Loops }
    }
}

pub(super) struct Until<F> {
    pub(super) is_met: F,
    /// The number of the instant at which it last let the script go on. It does so only once in an instant, or a
    /// loop around it would spin for as long as a key is held.
    pub(super) passed_at: u64,
}

impl<S: ?Sized, F: FnMut(&S) -> bool + Send + Sync> Part<S> for Until<F> {
    fn start(&mut self, _: Clock, _: f64) {}

    fn resume(&mut self, instant: &mut Instant<'_, S>) -> Result<Outcome, FieldGone> {
        if instant.is_finishing || self.passed_at != instant.number && (self.is_met)(instant.state)
        {
            self.passed_at = instant.number;
            return Ok(instant.ended_now());
        }
        instant.is_polling = true;
        Ok(Outcome::DueAt(f64::INFINITY))
    }

    fn remaining(&self) -> Remaining {
        Remaining::Condition
    }

    fn idle(&self) -> f64 {
        0.0
    }
}

pub(super) struct Call<F> {
    pub(super) call: F,
    pub(super) time: Clock,
}

impl<S: ?Sized, F: FnMut(&mut S) + Send + Sync> Part<S> for Call<F> {
    fn start(&mut self, at: Clock, _: f64) {
        self.time = at;
    }

    fn resume(&mut self, instant: &mut Instant<'_, S>) -> Result<Outcome, FieldGone> {
        (self.call)(instant.state);
        instant.has_called = true;
        Ok(Outcome::EndedAt(self.time))
    }

    fn remaining(&self) -> Remaining {
        Remaining::Timed
    }
}
