use super::engine::timing_methods;
use super::engine::viewed::Viewed;
use super::macros::{impl_debug_of_engine, impl_retarget_by_inner, inner_methods, origin_methods};
use super::scaled;
use crate::base::error::{Error, non_negative};
use crate::base::time::Seconds;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

/// A motion on a faster or slower clock. [`time_scale`](crate::Compose::time_scale) makes it.
///
/// Its timeline is the motion's own, divided by the present scale. While it is paused that timeline
/// has no end, and seeking does nothing: scrub through [`inner_mut`](Self::inner_mut).
#[derive(Clone, PartialEq)]
#[must_use]
pub struct TimeScale<M> {
    engine: Viewed<M, f64>,
}

impl<M: Motion> TimeScale<M> {
    /// Scales a motion's time, or returns an error where [`time_scale`](crate::Compose::time_scale) would panic.
    ///
    /// # Errors
    ///
    /// If `scale` is negative or not finite.
    pub fn try_new(motion: M, scale: impl Into<f64>) -> Result<Self, Error> {
        let scale = scale.into();
        Ok(Self { engine: Viewed { motion, scale: non_negative("scale", scale)? } })
    }

    /// How many of the motion's seconds pass in one of the host's.
    #[must_use]
    pub fn scale(&self) -> f64 {
        self.engine.scale
    }

    /// Changes the scale from now on; 0 pauses. One that is negative or not finite is refused with
    /// `false`.
    pub fn set_scale(&mut self, scale: impl Into<f64>) -> bool {
        let scale = scale.into();
        non_negative("scale", scale).map(|scale| self.engine.scale = scale).is_ok()
    }

    inner_methods!();
}

impl<M: Motion> Motion for TimeScale<M> {
    type Value = M::Value;

    origin_methods!(inner: engine.motion, travel: engine.motion);

    timing_methods!(engine as Motion);

    fn value(&self) -> M::Value {
        self.inner().value()
    }
}

impl<T: Animatable, M: Kinematic<Value = T, Velocity = T::Velocity>> Kinematic for TimeScale<M> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        scaled::<T>(self.inner().velocity(), self.scale())
    }
}

impl<M: Seek> Seek for TimeScale<M> {
    timing_methods!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> M::Value {
        self.engine.sample_at(time)
    }
}

impl_retarget_by_inner!(TimeScale, on_jump: |_it| ());
impl_debug_of_engine!([M] TimeScale<M>, |it| { scale: it.scale, motion: it.motion });
