//! A clock with an end.

use super::clock::{Clock, past, reached};
use super::math::max;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timer {
    /// From 0 to infinity.
    pub(crate) duration: f64,
    pub(crate) clock: Clock,
}

impl Timer {
    pub(crate) fn new(duration: f64) -> Self {
        Self { duration, clock: Clock::default() }
    }

    /// Returns the unused time.
    pub(crate) fn advance(&mut self, dt: f64) -> f64 {
        let before = self.clock.now();
        if self.is_endless_leap(dt) {
            return 0.0;
        }
        self.clock.add(dt);
        if self.clock.now() < self.duration {
            return 0.0;
        }
        self.clock = Clock::at(self.duration);
        past(before, dt, self.duration)
    }

    pub(crate) fn seek(&mut self, time: f64) {
        if !self.is_endless_leap(time) {
            self.clock = Clock::default();
            self.advance(time);
        }
    }

    fn is_endless_leap(&self, time: f64) -> bool {
        time == f64::INFINITY && self.duration == time
    }

    /// A copy that has been moved to `time`.
    pub(crate) fn at(mut self, time: f64) -> Self {
        self.seek(time);
        self
    }

    pub(crate) fn done(&self) -> bool {
        reached(self.clock.now(), self.duration)
    }

    pub(crate) fn elapsed(&self) -> f64 {
        if self.done() { self.duration } else { self.clock.now() }
    }

    /// The time that it will still use.
    pub(crate) fn left(&self) -> f64 {
        max(self.duration - self.clock.now(), 0.0)
    }
}
