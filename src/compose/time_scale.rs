use super::{inner, scaled};
use crate::base::error::{Error, non_negative};
use crate::base::math::min;
use crate::base::seconds::Seconds;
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
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct TimeScale<M> {
    motion: M,
    scale: f64,
}

impl<M: Motion> TimeScale<M> {
    /// The same as [`time_scale`](crate::Compose::time_scale), for a scale that may be bad.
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
        Ok(Self { motion, scale: non_negative("scale", scale)? })
    }

    /// How many of the motion's seconds pass in one of the host's.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::cosine(0.0, 1.0, 1.0).time_scale(2.0).scale(), 2.0);
    /// ```
    #[must_use]
    pub fn scale(&self) -> f64 {
        self.scale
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
        non_negative("scale", scale).map(|scale| self.scale = scale).is_ok()
    }

    inner!(motion, "time_scale(2.0)");

    /// A time of the motion's, on the host's clock. While paused, only no time is finite.
    fn outer(&self, time: Seconds) -> Seconds {
        (time.get() / self.scale).into()
    }

    fn paused(&self) -> bool {
        self.scale == 0.0
    }
}

impl<M: Motion> Motion for TimeScale<M> {
    type Value = M::Value;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        if self.paused() {
            return if self.arrived() { dt.get().into() } else { Seconds::ZERO };
        }
        let given = Seconds::from(dt.get() * self.scale);
        let unused = self.motion.advance(given);
        if unused == given && self.arrived() {
            dt.get()
        } else {
            min(self.outer(unused).get(), dt.get())
        }
        .into()
    }

    fn value(&self) -> M::Value {
        self.motion.value()
    }

    fn waiting(&self) -> M::Value {
        self.motion.waiting()
    }

    fn arrived(&self) -> bool {
        self.motion.arrived()
    }

    fn idle(&self) -> Seconds {
        if self.paused() { Seconds::INFINITY } else { self.outer(self.motion.idle()) }
    }

    fn scheduled(&self) -> Seconds {
        self.outer(self.motion.scheduled())
    }
}

impl<T: Animatable, M: Kinematic<Value = T, Velocity = T::Velocity>> Kinematic for TimeScale<M> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        scaled::<T>(self.motion.velocity(), self.scale)
    }
}

impl<M: Seek> TimeScale<M> {
    /// A time of the host's, on the motion's timeline. The ends match, however they round.
    fn inner_time(&self, time: Seconds) -> Seconds {
        let scaled = Seconds::from(time.get() * self.scale);
        match self.motion.duration() {
            _ if self.paused() => self.motion.elapsed(),
            end if scaled < end && time >= self.outer(end) => end,
            _ => scaled,
        }
    }
}

impl<M: Seek> Seek for TimeScale<M> {
    fn duration(&self) -> Seconds {
        if self.paused() && self.arrived() {
            Seconds::ZERO
        } else {
            self.outer(self.motion.duration())
        }
    }

    fn elapsed(&self) -> Seconds {
        if self.paused() { Seconds::ZERO } else { self.outer(self.motion.elapsed()) }
    }

    fn sample_at(&self, time: Seconds) -> M::Value {
        self.motion.sample_at(self.inner_time(time))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.motion.seek_to(self.inner_time(time));
    }
}
