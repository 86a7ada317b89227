use super::profile::AxisLimits;
use crate::base::error::{Error, positive};
use crate::base::math::max;

/// The most speed, acceleration and, optionally, jerk that a [`Glide`](crate::Glide) may use.
///
/// ```
/// # use portamento::prelude::*;
/// let comfortable = Limits::new(2.5, 1.0)?.with_jerk(1.5)?;
/// assert!(Glide::new(0.0, 30.0, comfortable).duration().get() > 30.0 / 2.5);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    speed: f64,
    acceleration: f64,
    jerk: Option<f64>,
}

impl Limits {
    /// Limits in the value's units a second, and a second squared.
    ///
    /// # Errors
    ///
    /// Unless both are finite and positive.
    ///
    /// ```
    /// assert!(portamento::Limits::new(1.0, 0.0).is_err());
    /// ```
    pub fn new(speed: f64, acceleration: f64) -> Result<Self, Error> {
        let (speed, acceleration) =
            (positive("speed", speed)?, positive("acceleration", acceleration)?);
        Ok(Self { speed, acceleration, jerk: None })
    }

    /// Also limits how fast the acceleration changes.
    ///
    /// # Errors
    ///
    /// Unless `jerk` is finite and positive.
    ///
    /// ```
    /// assert!(portamento::Limits::new(1.0, 2.0)?.with_jerk(-3.0).is_err());
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn with_jerk(self, jerk: f64) -> Result<Self, Error> {
        Ok(Self { jerk: Some(positive("jerk", jerk)?), ..self })
    }

    /// These limits, each divided by `divisor`.
    pub(super) fn over(self, divisor: f64) -> Self {
        let part = |limit: f64| max(limit / divisor, 0_f64.next_up());
        Self {
            speed: part(self.speed),
            acceleration: part(self.acceleration),
            jerk: self.jerk.map(part),
        }
    }

    /// Those of one axis, with these limits on speed backward and forward.
    #[inline]
    pub(super) fn on_axis(&self, speeds: [f64; 2]) -> AxisLimits {
        AxisLimits { speeds, acceleration: self.acceleration, jerk: self.jerk }
    }

    /// Whether one axis in this state is within the limits, to rounding, and can stay there.
    pub(super) fn allow(&self, v: f64, a: f64) -> bool {
        let levelled = v + self.jerk.map_or(0.0, |jerk| a * a.abs() / (2.0 * jerk));
        // Wide enough for the rounding of an `f32` velocity that was taken over at the limit.
        let margin = 1.0 + 1e-6;
        v.abs().max(levelled.abs()) <= margin * self.speed && a.abs() <= margin * self.acceleration
    }

    /// The limit on speed.
    ///
    /// ```
    /// assert_eq!(portamento::Limits::new(1.0, 2.0)?.speed(), 1.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// The limit on acceleration.
    ///
    /// ```
    /// assert_eq!(portamento::Limits::new(1.0, 2.0)?.acceleration(), 2.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn acceleration(&self) -> f64 {
        self.acceleration
    }

    /// The limit on jerk, if there is one.
    ///
    /// ```
    /// assert_eq!(portamento::Limits::new(1.0, 2.0)?.with_jerk(3.0)?.jerk(), Some(3.0));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn jerk(&self) -> Option<f64> {
        self.jerk
    }
}
