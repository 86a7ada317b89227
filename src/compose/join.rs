use crate::base::math::{max, min};
use crate::base::seconds::Seconds;
use crate::traits::{Kinematic, Motion, Seek};

/// Two motions side by side, giving a pair. [`join`](crate::Compose::join) makes it.
///
/// ```
/// # use portamento::{Join, prelude::*};
/// let both: Join<Tween<f32>, Tween<u8>> = Tween::cosine(0.0, 1.0, 1.0).join(Tween::cosine(0, 255, 3.0));
/// assert_eq!(both.duration().get(), 3.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Join<A, B> {
    pub(crate) left: A,
    pub(crate) right: B,
}

impl<A: Motion, B: Motion> Motion for Join<A, B> {
    type Value = (A::Value, B::Value);

    fn advance(&mut self, dt: Seconds) -> Seconds {
        min(self.left.advance(dt).get(), self.right.advance(dt).get()).into()
    }

    fn value(&self) -> Self::Value {
        (self.left.value(), self.right.value())
    }

    fn waiting(&self) -> Self::Value {
        (self.left.waiting(), self.right.waiting())
    }

    fn arrived(&self) -> bool {
        self.left.arrived() && self.right.arrived()
    }

    fn idle(&self) -> Seconds {
        min(self.left.idle().get(), self.right.idle().get()).into()
    }

    fn scheduled(&self) -> Seconds {
        max(self.left.scheduled().get(), self.right.scheduled().get()).into()
    }
}

impl<A: Kinematic, B: Kinematic> Kinematic for Join<A, B> {
    type Velocity = (A::Velocity, B::Velocity);

    fn velocity(&self) -> Self::Velocity {
        (self.left.velocity(), self.right.velocity())
    }
}

impl<A: Seek, B: Seek> Seek for Join<A, B> {
    fn duration(&self) -> Seconds {
        max(self.left.duration().get(), self.right.duration().get()).into()
    }

    fn elapsed(&self) -> Seconds {
        max(self.left.elapsed().get(), self.right.elapsed().get()).into()
    }

    fn sample_at(&self, time: Seconds) -> Self::Value {
        (self.left.sample_at(time), self.right.sample_at(time))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.left.seek_to(time);
        self.right.seek_to(time);
    }
}
