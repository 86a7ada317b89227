//! The part of a delay or a hold that only waits.

use crate::base::error::Error;
use crate::base::playhead::Playhead;
use crate::base::seconds::Seconds;
use crate::traits::{Motion, Seek};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pause(pub(crate) Playhead);

impl Pause {
    pub(crate) fn new(name: &'static str, time: Seconds) -> Result<Self, Error> {
        time.checked(name).map(|time| Self(Playhead::once(time)))
    }
}

impl Motion for Pause {
    type Value = ();

    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        // It keeps nothing but its time, so being sent to wait starts it again.
        if dt.is_before_start() {
            self.0.seek_to(dt);
        }
        self.0.advance(dt)
    }

    fn value(&self) {}

    #[inline]
    fn arrived(&self) -> bool {
        self.0.arrived()
    }

    fn idle(&self) -> Seconds {
        if self.arrived() { Seconds::INFINITY } else { self.0.left().into() }
    }
}

impl Seek for Pause {
    fn duration(&self) -> Seconds {
        self.0.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.0.elapsed()
    }

    fn sample_at(&self, _: Seconds) {}

    fn seek_to(&mut self, time: Seconds) {
        self.0.seek_to(time);
    }

    fn idle_backward(&self) -> Seconds {
        self.elapsed()
    }
}
