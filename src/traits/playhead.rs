//! The playhead as a motion of its own progress.

use super::{Motion, Seek};
use crate::base::time::{Playhead, Seconds};

impl Motion for Playhead {
    type Value = f64;

    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.pass(dt).0
    }

    #[inline]
    fn value(&self) -> f64 {
        self.progress()
    }

    #[inline]
    fn arrived(&self) -> bool {
        self.is_over()
    }

    fn only_loops_remain(&self) -> bool {
        self.only_loops_remain_in(|| Seconds::INFINITY)
    }
}

impl Seek for Playhead {
    fn duration(&self) -> Seconds {
        self.total().into()
    }

    fn elapsed(&self) -> Seconds {
        self.position().into()
    }

    fn sample_at(&self, time: Seconds) -> f64 {
        self.at(time).value()
    }

    fn seek_to(&mut self, time: Seconds) {
        *self = self.at(time);
    }
}
