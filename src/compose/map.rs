use super::engine::timing_methods;
use super::engine::viewed::Viewed;
use super::macros::{impl_debug_of_engine, inner_methods};
use crate::base::time::Seconds;
use crate::traits::{Motion, Seek};

/// A motion whose values pass through a function. [`map`](crate::Compose::map) makes it.
#[derive(Clone)]
#[must_use]
pub struct Map<M, F> {
    pub(super) engine: Viewed<M>,
    pub(super) f: F,
}

impl<M, F> Map<M, F> {
    inner_methods!();
}

impl<M: Motion, U, F: Fn(M::Value) -> U> Motion for Map<M, F> {
    type Value = U;

    timing_methods!(engine as Motion);

    fn value(&self) -> U {
        (self.f)(self.inner().value())
    }
}

impl<M: Seek, U, F: Fn(M::Value) -> U> Seek for Map<M, F> {
    timing_methods!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> U {
        (self.f)(self.engine.sample_at(time))
    }
}

impl_debug_of_engine!([M] [F] Map<M, F>, |it| { motion: it.motion });
