//! The motion whose value is its own time, which drives a nested timeline.

use crate::base::time::{Playhead, Seconds};
use crate::traits::{Motion, Seek};

/// The time that a playhead shows. It keeps its phase, so that a nested clip starts on its frame and waits before its start.
#[inline]
pub(super) fn time_of(head: Playhead) -> Seconds {
    head.time().at_least(head.position())
}

#[derive(Clone, Copy)]
pub(super) struct OwnTime {
    head: Playhead,
    duration: Seconds,
}

impl OwnTime {
    pub(super) fn new(duration: Seconds) -> Self {
        Self { head: Playhead::once(duration.get()), duration }
    }
}

impl Motion for OwnTime {
    type Value = Seconds;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.head.pass_in(dt, || self.duration)
    }

    fn value(&self) -> Seconds {
        time_of(self.head)
    }

    fn arrived(&self) -> bool {
        self.head.arrived()
    }

    /// The time for which it runs on evenly. Through any combinators, that tells where their laps and turns are.
    fn idle(&self) -> Seconds {
        if self.arrived() { Seconds::INFINITY } else { self.head.left().into() }
    }
}

impl Seek for OwnTime {
    fn duration(&self) -> Seconds {
        self.duration
    }

    fn elapsed(&self) -> Seconds {
        self.head.elapsed()
    }

    fn sample_at(&self, time: Seconds) -> Seconds {
        time_of(self.head.at_in(time, || self.duration))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.head = self.head.at_in(time, || self.duration);
    }

    fn idle_backward(&self) -> Seconds {
        self.head.elapsed()
    }
}
