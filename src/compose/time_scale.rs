use super::engine::timed_by;
use super::engine::viewed::Viewed;
use super::macros::{debug_fields, inner, moves_with_inner, retarget_inner};
use super::scaled;
use crate::base::error::{Error, non_negative};
use crate::base::time::Seconds;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

/// A motion on a faster or slower clock. [`time_scale`](crate::Compose::time_scale) makes it.
///
/// Its timeline is the motion's own, divided by the present scale. While it is paused that timeline
/// has no end, and seeking does nothing: scrub through [`inner_mut`](Self::inner_mut).
///
/// ```
/// # use portamento::{TimeScale, prelude::*};
/// let slow_motion: TimeScale<Tween<f32>> = Tween::cosine(0.0, 1.0, 1.0).time_scale(0.25);
/// assert_eq!(slow_motion.duration().get(), 4.0);
/// ```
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
    ///
    /// ```
    /// # use portamento::{TimeScale, prelude::*};
    /// assert!(TimeScale::try_new(Tween::cosine(0.0, 1.0, 1.0), -1.0).is_err());
    /// ```
    pub fn try_new(motion: M, scale: f64) -> Result<Self, Error> {
        Ok(Self { engine: Viewed { motion, scale: non_negative("scale", scale)? } })
    }

    /// How many of the motion's seconds pass in one of the host's.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::cosine(0.0, 1.0, 1.0).time_scale(2.0).scale(), 2.0);
    /// ```
    #[must_use]
    pub fn scale(&self) -> f64 {
        self.engine.scale
    }

    /// Changes the scale from now on; 0 pauses. One that is negative or not finite is refused with
    /// `false`.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut scene = Tween::cosine(0.0, 1.0, 1.0).time_scale(1.0);
    /// scene.step(0.5);
    /// assert!(scene.set_scale(0.0));
    /// assert_eq!(scene.step(60.0), 0.5);
    /// ```
    pub fn set_scale(&mut self, scale: f64) -> bool {
        non_negative("scale", scale).map(|scale| self.engine.scale = scale).is_ok()
    }

    inner!("time_scale(2.0)");
}

impl<M: Motion> Motion for TimeScale<M> {
    type Value = M::Value;

    moves_with_inner!(inner: engine.motion, travel: engine.motion);

    timed_by!(engine as Motion);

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
    timed_by!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> M::Value {
        self.engine.sample_at(time)
    }
}

retarget_inner!(TimeScale, on_jump: |_it| ());
debug_fields!([M] TimeScale<M>, |it| { scale: it.scale, motion: it.motion });
