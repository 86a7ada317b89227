//! One part, sought to wherever a playhead of its own says: in laps, and forward or backward.
//!
//! The part is never stepped. Each step moves the playhead, and then seeks the part to the time within the lap.

use super::{SeekTiming, Timing};
use crate::base::math::min;
use crate::base::time::{Clock, Playhead, Seconds};
use crate::traits::Seek;
use crate::value::{Animatable, Coordinates, Vector};

#[derive(Clone, PartialEq)]
pub(crate) struct Replayed<M> {
    pub(crate) motion: M,
    /// Each of its laps is the motion's timeline, in the direction of that lap. It is stale if the motion has been
    /// changed from outside; [`current_head`](Self::current_head) never is.
    pub(crate) head: Playhead,
    /// The direction of the first lap.
    pub(crate) backward: bool,
    pub(crate) alternating: bool,
    custody: Custody,
    /// The motion's duration and elapsed time when the caller last took it.
    lent_with: [f64; 2],
}

/// Who has had the motion last. `inner_mut` hands out a plain `&mut`, so what is done with that can only be
/// seen afterward.
#[derive(Clone, Copy, PartialEq)]
enum Custody {
    /// The engine has put it where the playhead says.
    Engine,
    /// It has been handed out since.
    Caller,
}

/// How the motion stands to the playhead.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Standing {
    /// It is where the playhead says.
    InStep,
    /// The caller has given it another timeline, or another place on it. The playhead goes on from there.
    Changed,
    /// The caller has stopped it for good or for now, as a time scale of 0 does: it will neither end nor move.
    /// It then has no timeline to be sought on, so the playhead waits with it.
    Paused,
}

impl<M> Replayed<M> {
    pub(crate) fn new(motion: M, head: Playhead, backward: bool, alternating: bool) -> Self {
        Self { motion, head, backward, alternating, custody: Custody::Engine, lent_with: [0.0; 2] }
    }

    pub(crate) fn is_backward(&self, lap: u64) -> bool {
        self.backward != (self.alternating && lap % 2 == 1)
    }

    /// The lap that `head` is in, or has ended with, and the time into it.
    #[inline]
    pub(crate) fn lap_and_time(head: &Playhead) -> (u64, f64) {
        match head.laps_and_rest() {
            (laps @ 1.., _) if head.is_over() => (laps - 1, head.lap_length()),
            within => within,
        }
    }

    /// The time on the motion's own timeline.
    ///
    /// A motion that has been played back to its start is before it, so a cut there is undone. At the start of a
    /// lap the motion has begun, so a cut there has been made. A seam belongs to the later lap, so a cut at a lap's
    /// end shows only after the last. A single play passes the phase on as it is.
    #[inline]
    pub(crate) fn inner_time(&self, head: &Playhead) -> Seconds {
        let ((lap, time), now) = (Self::lap_and_time(head), head.time());
        match self.is_backward(lap) {
            true if head.is_over() => Seconds::BEFORE_START,
            true => head.in_lap(head.lap_length() - time),
            false if now.is_before_start() || head.plays() == Some(0) => Seconds::BEFORE_START,
            false if head.plays() == Some(1) => now.with_number(time),
            false => head.in_lap(time),
        }
    }
}

impl<M: Seek> Replayed<M> {
    /// With the motion sought to where the playhead says.
    pub(crate) fn following(mut self) -> Self {
        self.follow(self.head);
        self
    }

    pub(crate) fn set_head(&mut self, head: Playhead) {
        (self.head, self.custody, self.lent_with) = (head, Custody::Engine, [0.0; 2]);
    }

    /// Takes on `head`, and puts the motion where that says.
    #[inline]
    pub(crate) fn follow(&mut self, head: Playhead) {
        self.set_head(head);
        self.motion.seek_to(self.inner_time(&head));
    }

    /// The playhead. If the motion has been changed, the present lap goes on from where that now is.
    #[inline]
    pub(crate) fn current_head(&self) -> Playhead {
        if self.standing() != Standing::Changed {
            return self.head;
        }
        // A motion that no longer ends has no laps to count.
        let lap = if self.motion.duration() < Seconds::INFINITY {
            Self::lap_and_time(&self.head).0
        } else {
            0
        };
        self.head_at(self.motion.elapsed().get(), lap, self.is_backward(lap))
    }

    #[inline]
    pub(crate) fn standing(&self) -> Standing {
        if self.custody == Custody::Engine {
            return Standing::InStep;
        }
        match self.motion.duration() {
            now if now == Seconds::INFINITY && self.motion.idle() == now => Standing::Paused,
            now if [now.get(), self.motion.elapsed().get()] == self.lent_with => Standing::InStep,
            _ => Standing::Changed,
        }
    }

    #[inline]
    pub(crate) fn is_paused(&self) -> bool {
        self.standing() == Standing::Paused
    }

    /// A playhead that has the motion at `position` in this lap. A motion that has no end plays
    /// backward from that position.
    pub(crate) fn head_at(&self, position: f64, lap: u64, backward: bool) -> Playhead {
        let (length, time) = match (self.motion.duration().get(), backward) {
            (length, false) => (length, position),
            (f64::INFINITY, true) => (position, 0.0),
            (length, true) => (length, length - position),
        };
        let head = Playhead::looping(length, self.head.plays());
        let lap = lap.min(head.lap_count().map_or(u64::MAX, |last| last.saturating_sub(1)));
        let mut head = head.placed(lap, Clock::default());
        head.pass(if self.head.time().is_before_start() && time == 0.0 {
            Seconds::BEFORE_START
        } else {
            time.into()
        });
        head
    }

    pub(crate) fn motion_mut(&mut self) -> &mut M {
        (self.head, self.custody) = (self.current_head(), Custody::Caller);
        self.lent_with = [self.motion.duration().get(), self.motion.elapsed().get()];
        &mut self.motion
    }

    /// The factor on the motion's velocity.
    pub(crate) fn direction(&self) -> f64 {
        match self.current_head() {
            head if head.is_over() => 0.0,
            head if self.is_backward(Self::lap_and_time(&head).0) => -1.0,
            _ => 1.0,
        }
    }

    /// [`Motion::travel`](crate::Motion::travel), with that of the laps before the present one.
    pub(crate) fn travel(&self, mark: M::Value) -> <M::Value as Coordinates>::Offset
    where
        M::Value: Animatable,
    {
        self.motion.travel(mark).plus(self.gained(&self.current_head()))
    }

    /// The way that the laps before the one that `head` is in have made.
    pub(crate) fn gained(&self, head: &Playhead) -> <M::Value as Coordinates>::Offset
    where
        M::Value: Animatable,
    {
        let laps = Self::lap_and_time(head).0;
        if laps == 0 || self.alternating {
            return Vector::ZERO;
        }
        let [start, end] =
            [Seconds::BEFORE_START, Seconds::INFINITY].map(|time| self.motion.sample_at(time));
        Coordinates::change(start, end).times(laps as f64).saturated()
    }

    pub(crate) fn sample_at(&self, time: Seconds) -> M::Value {
        if self.is_paused() {
            return self.motion.value();
        }
        self.motion.sample_at(self.inner_time(&self.head_after_seek(time)))
    }

    #[inline]
    fn head_after_seek(&self, time: Seconds) -> Playhead {
        self.current_head().at_in(time, || self.motion.duration())
    }

    /// How long the motion stays as it is, in the present lap or against it.
    fn still(&self, head: &Playhead, against: bool) -> f64 {
        let (lap, time) = Self::lap_and_time(head);
        let backward = self.is_backward(lap) != against;
        let idle = if backward { self.motion.idle_backward() } else { self.motion.idle() };
        min(idle.get(), if against { time } else { head.lap_length() - time })
    }
}

impl<M: Seek> Timing for Replayed<M> {
    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        if self.custody == Custody::Caller {
            if self.is_paused() {
                return Seconds::ZERO;
            }
            self.set_head(self.current_head());
        }
        let unused = self.head.pass_in(dt, || self.motion.duration());
        self.motion.seek_to(self.inner_time(&self.head));
        unused
    }

    #[inline]
    fn arrived(&self) -> bool {
        self.current_head().is_over() && !self.is_paused()
    }

    fn only_loops_remain(&self) -> bool {
        self.is_paused() || self.current_head().only_loops_remain_in(|| self.motion.duration())
    }

    fn idle(&self) -> Seconds {
        match (self.current_head(), self.standing()) {
            (head, standing) if head.is_over() || standing == Standing::Paused => Seconds::INFINITY,
            (_, Standing::Changed) => Seconds::ZERO,
            (head, _) => min(self.still(&head, false), head.left()).into(),
        }
    }
}

impl<M: Seek> SeekTiming for Replayed<M> {
    fn duration(&self) -> Seconds {
        match self.current_head() {
            _ if self.is_paused() => Seconds::INFINITY,
            // It never leaves the first lap of an endless motion.
            head if head.lap_length() == f64::INFINITY && head.total() > 0.0 => {
                self.motion.duration()
            }
            head => head.total().into(),
        }
    }

    fn elapsed(&self) -> Seconds {
        if self.is_paused() { Seconds::ZERO } else { self.current_head().position().into() }
    }

    fn seek_to(&mut self, time: Seconds) {
        if !self.is_paused() {
            self.follow(self.head_after_seek(time));
        }
    }

    fn idle_backward(&self) -> Seconds {
        self.still(&self.current_head(), true).into()
    }
}
