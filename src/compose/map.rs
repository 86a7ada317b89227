use super::engine::timed_by;
use super::engine::viewed::Viewed;
use super::macros::{debug_fields, inner};
use crate::base::time::Seconds;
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
    pub(super) engine: Viewed<M>,
    pub(super) f: F,
}

impl<M, F> Map<M, F> {
    inner!("map(f64::sqrt)");
}

impl<M: Motion, U, F: Fn(M::Value) -> U> Motion for Map<M, F> {
    type Value = U;

    timed_by!(engine as Motion);

    fn value(&self) -> U {
        (self.f)(self.inner().value())
    }
}

impl<M: Seek, U, F: Fn(M::Value) -> U> Seek for Map<M, F> {
    timed_by!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> U {
        (self.f)(self.engine.sample_at(time))
    }
}

debug_fields!([M] [F] Map<M, F>, |it| { motion: it.motion });
