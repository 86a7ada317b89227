//! One part, on a clock that runs at a set multiple of the host's.

use super::{SeekTiming, Timing};
use crate::base::math::min;
use crate::base::time::Seconds;
use crate::traits::{Motion, Seek};

#[derive(Clone, PartialEq)]
pub(crate) struct Viewed<M, S = RealTime> {
    pub(crate) motion: M,
    pub(crate) scale: S,
}

/// How many of the motion's seconds pass in one of the host's.
pub(crate) trait Scale: Copy {
    /// `None` is exactly the same time, at no cost.
    fn get(self) -> Option<f64>;
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct RealTime;

impl Scale for RealTime {
    #[inline]
    fn get(self) -> Option<f64> {
        None
    }
}

impl Scale for f64 {
    #[inline]
    fn get(self) -> Option<f64> {
        Some(self)
    }
}

impl<M> Viewed<M> {
    pub(crate) fn new(motion: M) -> Self {
        Self { motion, scale: RealTime }
    }
}

impl<M, S> Viewed<M, S> {
    pub(crate) fn motion_mut(&mut self) -> &mut M {
        &mut self.motion
    }
}

impl<M, S: Scale> Viewed<M, S> {
    /// A time of the motion's, on the host's clock. While paused, only no time is finite.
    fn outer(&self, time: Seconds) -> Seconds {
        self.scale.get().map_or(time, |scale| time / scale)
    }

    fn paused(&self) -> bool {
        self.scale.get() == Some(0.0)
    }
}

impl<M: Motion, S: Scale> Timing for Viewed<M, S> {
    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        let Some(scale) = self.scale.get() else { return self.motion.advance(dt) };
        let given = dt * scale;
        let unused = self.motion.advance(given);
        // Scaling there and back must not round away a part of a step that was not used at all.
        let untouched =
            unused == given && (given > Seconds::ZERO || dt > Seconds::ZERO && self.arrived());
        let left = if untouched { dt.get() } else { min(self.outer(unused).get(), dt.get()) };
        Seconds::new(left).having_skipped(unused.skipped() / scale)
    }

    #[inline]
    fn arrived(&self) -> bool {
        self.motion.arrived()
    }

    fn only_loops_remain(&self) -> bool {
        self.paused() || self.motion.only_loops_remain()
    }

    fn idle(&self) -> Seconds {
        if self.paused() { Seconds::INFINITY } else { self.outer(self.motion.idle()) }
    }
}

impl<M: Seek, S: Scale> Viewed<M, S> {
    /// A time of the host's, on the motion's timeline. The ends match, however they round.
    fn inner_time(&self, time: Seconds) -> Seconds {
        let Some(scale) = self.scale.get() else { return time };
        let (scaled, end) = (time * scale, self.motion.duration());
        if time >= self.outer(end) { scaled.at_least(end.get()) } else { scaled }
    }

    pub(crate) fn sample_at(&self, time: Seconds) -> M::Value {
        if self.paused() {
            self.motion.value()
        } else {
            self.motion.sample_at(self.inner_time(time))
        }
    }
}

impl<M: Seek, S: Scale> SeekTiming for Viewed<M, S> {
    fn duration(&self) -> Seconds {
        let over = self.paused() && self.arrived();
        if over { Seconds::ZERO } else { self.outer(self.motion.duration()) }
    }

    fn elapsed(&self) -> Seconds {
        if self.paused() { Seconds::ZERO } else { self.outer(self.motion.elapsed()) }
    }

    fn seek_to(&mut self, time: Seconds) {
        if self.paused() {
            self.motion.advance(time * 0.0);
        } else {
            self.motion.seek_to(self.inner_time(time));
        }
    }

    fn idle_backward(&self) -> Seconds {
        if self.paused() { Seconds::ZERO } else { self.outer(self.motion.idle_backward()) }
    }
}
