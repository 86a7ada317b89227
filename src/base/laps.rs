//! Time that goes round, for loops and their cues.

use crate::base::clock::{Clock, past, reached};
use crate::base::math::max;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Laps {
    /// From 0 to infinity.
    pub(crate) period: f64,
    /// `None` is for ever.
    pub(crate) plays: Option<u32>,
    pub(crate) done: u64,
    /// The time into the present lap. It stays small, and so stays precise.
    pub(crate) clock: Clock,
}

impl Laps {
    pub(crate) fn new(period: f64, plays: Option<u32>) -> Self {
        Self { period, plays, done: 0, clock: Clock::default() }
    }

    /// How many laps it makes, if it ends. A loop that takes no time is over after one.
    pub(crate) fn last(&self) -> Option<u64> {
        self.plays.map(u64::from).or((self.period == 0.0).then_some(1))
    }

    fn time_of(&self, laps: u64) -> f64 {
        if laps == 0 { 0.0 } else { laps as f64 * self.period }
    }

    fn now(&self) -> f64 {
        self.time_of(self.done) + self.clock.now()
    }

    pub(crate) fn duration(&self) -> f64 {
        self.last().map_or(f64::INFINITY, |last| self.time_of(last))
    }

    pub(crate) fn arrived(&self) -> bool {
        let duration = self.duration();
        duration < f64::INFINITY && reached(self.now(), duration)
    }

    pub(crate) fn elapsed(&self) -> f64 {
        if self.arrived() { self.duration() } else { self.now() }
    }

    pub(crate) fn left(&self) -> f64 {
        if self.duration() == f64::INFINITY {
            f64::INFINITY
        } else {
            max(self.duration() - self.now(), 0.0)
        }
    }

    /// Returns the unused time, and how many laps ended.
    pub(crate) fn advance(&mut self, dt: f64) -> (f64, u64) {
        let (before, duration) = (self.now(), self.duration());
        if duration == 0.0 {
            return (dt, 0);
        }
        if dt == f64::INFINITY && duration == dt {
            return (0.0, 0);
        }
        self.clock.add(dt);
        let ended = self.clock.wrap(self.period);
        match self.last().map(|last| last.saturating_sub(self.done)) {
            Some(to_go) if ended >= to_go => {
                (self.done, self.clock) = (self.done + to_go, Clock::default());
                (past(before, dt, duration), to_go)
            }
            _ => {
                self.done = self.done.saturating_add(ended);
                (0.0, ended)
            }
        }
    }

    /// A copy that has been moved to `time`.
    pub(crate) fn at(self, time: f64) -> Self {
        if time == f64::INFINITY && self.duration() == time {
            return self;
        }
        let mut laps = Self::new(self.period, self.plays);
        laps.advance(time);
        laps
    }

    /// How it is reported: the laps that count as over beyond `done`, and the time into the next.
    pub(crate) fn shown(&self) -> (u64, f64) {
        match self.last() {
            Some(last) if self.arrived() => (last.saturating_sub(self.done), 0.0),
            _ if reached(self.clock.now(), self.period) => (1, 0.0),
            _ => (0, self.clock.now()),
        }
    }

    /// How many laps count as over.
    pub(crate) fn count(&self) -> u64 {
        self.done.saturating_add(self.shown().0)
    }
}
