//! The motion whose value is its own time, which drives a nested timeline.

use crate::base::time::{Playhead, Seconds};
use crate::traits::{Motion, Seek};

#[derive(Clone, Copy)]
pub(super) struct OwnTime(pub(super) Playhead);

impl Motion for OwnTime {
    type Value = Seconds;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.0.advance(dt)
    }

    /// The time keeps its phase, so that a nested clip starts on its frame and waits before its start.
    fn value(&self) -> Seconds {
        self.0.time().max(self.0.position())
    }

    fn arrived(&self) -> bool {
        self.0.arrived()
    }

    /// The time for which it runs on evenly. Through any combinators, that tells where their laps and turns are.
    fn idle(&self) -> Seconds {
        if self.arrived() { Seconds::INFINITY } else { self.0.left().into() }
    }
}

impl Seek for OwnTime {
    fn duration(&self) -> Seconds {
        self.0.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.0.elapsed()
    }

    fn sample_at(&self, time: Seconds) -> Seconds {
        Self(self.0.at(time)).value()
    }

    fn seek_to(&mut self, time: Seconds) {
        self.0.seek_to(time);
    }

    fn idle_backward(&self) -> Seconds {
        self.0.elapsed()
    }
}
