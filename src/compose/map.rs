use core::fmt;

use super::{inner, pass_on};
use crate::base::seconds::Seconds;
use crate::traits::{Motion, Seek};

/// A motion whose values pass through a function. [`map`](crate::Compose::map) makes it.
///
/// ```
/// # use portamento::{Map, prelude::*};
/// let mut gain: Map<Tween<f32>, fn(f32) -> f32> = Tween::cosine(0.0, 6.0, 1.0).map(f32::exp2);
/// assert_eq!(gain.step(0.5), 8.0);
/// ```
#[derive(Clone)]
#[must_use]
pub struct Map<M, F> {
    pub(super) motion: M,
    pub(super) f: F,
}

impl<M, F> Map<M, F> {
    inner!(motion, "map(f64::sqrt)");
}

impl<M: Motion, U, F: Fn(M::Value) -> U> Motion for Map<M, F> {
    type Value = U;

    pass_on!(Motion to motion);

    fn value(&self) -> U {
        (self.f)(self.motion.value())
    }

    fn waiting(&self) -> U {
        (self.f)(self.motion.waiting())
    }
}

impl<M: Seek, U, F: Fn(M::Value) -> U> Seek for Map<M, F> {
    pass_on!(Seek to motion);

    fn sample_at(&self, time: Seconds) -> U {
        (self.f)(self.motion.sample_at(time))
    }
}

impl<M: fmt::Debug, F> fmt::Debug for Map<M, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Map").field("motion", &self.motion).finish_non_exhaustive()
    }
}
