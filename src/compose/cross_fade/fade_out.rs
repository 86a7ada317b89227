//! The first motion of a fade, which plays only for as long as the fade lasts.

use super::resumed::Resumed;
use crate::base::time::{Playhead, Seconds};
use crate::ease::curve::Ease;
use crate::traits::{Motion, Seek, Warp};

#[derive(Clone, PartialEq)]
pub(crate) struct FadeOut<A> {
    pub(crate) from: Resumed<A>,
    /// Runs for the length of the fade.
    pub(crate) head: Playhead,
}

/// Its value is the weight of the second motion.
impl<A: Motion> Motion for FadeOut<A> {
    type Value = f64;

    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        let left = self.head.left();
        if left > 0.0 || dt.is_before_start() {
            self.from.advance(dt.min(left));
        }
        self.head.advance(dt)
    }

    fn value(&self) -> f64 {
        Ease::Cosine.at(self.head.value())
    }

    #[inline]
    fn arrived(&self) -> bool {
        self.head.arrived()
    }
}

impl<A: Seek> Seek for FadeOut<A> {
    fn duration(&self) -> Seconds {
        self.head.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.head.elapsed()
    }

    fn sample_at(&self, time: Seconds) -> f64 {
        Ease::Cosine.at(self.head.sample_at(time))
    }

    fn seek_to(&mut self, time: Seconds) {
        let was_playing = self.head.left() > 0.0;
        self.head.seek_to(time);
        if was_playing || !self.head.arrived() {
            self.from.seek_to(time.min(self.head.duration()));
        }
    }
}
