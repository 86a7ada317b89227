use super::law::{ALWAYS, Law, Start};
use super::run::Run;
use super::shared::{impl_debug, impl_motion, impl_retarget, rate_methods};
use crate::base::error::{Error, non_negative, or_panic};
use crate::base::math::min;
use crate::base::time::Seconds;
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

/// A straight line at constant speed, ending exactly on the target. For positions and angles.
///
/// It starts and stops abruptly; [`Glide`](crate::Glide) is the same with smooth ends.
///
#[doc = include_str!("../../docs/curves/translation.svg")]
///
/// ```
/// # use portamento::prelude::*;
/// let mut crate_on_belt = Translation::new([0.0, 0.0], [3.0, 4.0], 2.5);
/// assert_eq!(crate_on_belt.step(1.0), [1.5, 2.0]);
///
/// let mut lever = Translation::new(Angle::degrees(0.0), Angle::degrees(90.0), 45_f64.to_radians());
/// assert_eq!(lever.step(2.0), Angle::degrees(90.0));
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
#[doc(alias("move_towards"))]
pub struct Translation<T: Animatable> {
    pub(crate) run: Run<T, Steady<T::Offset>>,
}

impl<T: Animatable> Translation<T> {
    /// Creates a move at `speed`, in the value's units a second (radians for angles and rotations).
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(from: T, to: T, speed: impl Into<f64>) -> Self {
        or_panic(Self::try_new(from, to, speed))
    }

    /// Creates a translation, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or `speed` is negative.
    pub fn try_new(from: T, to: T, speed: impl Into<f64>) -> Result<Self, Error> {
        let speed = speed.into();
        let leg = Leg::try_new(from, to)?;
        // No distance over no time.
        let speed = if speed.is_nan() && leg.span == Vector::ZERO { 0.0 } else { speed };
        Ok(Self { run: Run::new(leg, Steady::new(leg.span, speed)?) })
    }

    rate_methods!(speed, set_speed);
}

impl_motion!(Translation<T>);
impl_retarget!(Translation);
impl_debug!(Translation: speed);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Steady<V> {
    pub(crate) speed: f64,
    direction: V,
    length: f64,
}

impl<V: Vector> Steady<V> {
    pub(crate) fn new(span: V, speed: f64) -> Result<Self, Error> {
        let (direction, length) = span.polar();
        Ok(Self { speed: non_negative("speed", speed)?, direction, length })
    }
}

impl<V: Vector> Law<V> for Steady<V> {
    const IS_STRAIGHT: bool = true;

    #[inline(always)]
    fn straight_way(&self, _: V, t: f64) -> Option<V> {
        Some(self.direction.times(self.speed * t))
    }

    #[inline]
    fn place(&self, _: V, t: f64) -> Place<V> {
        let gone = min(self.speed * t, self.length);
        Place::along(self.direction, gone, self.length - gone)
    }

    fn velocity(&self, _: V, _: f64) -> V {
        self.direction.times(self.speed)
    }

    #[inline]
    fn duration(&self, _: V) -> f64 {
        if self.length == 0.0 { 0.0 } else { self.length / self.speed }
    }

    #[inline]
    fn restart(&mut self, start: Start<V>) {
        self.set_span(start.span);
    }

    #[inline]
    fn set_span(&mut self, span: V) {
        (self.direction, self.length) = span.polar();
    }

    fn still_between(&self, _: V, _: Seconds) -> Option<[f64; 2]> {
        (self.speed == 0.0).then_some(ALWAYS)
    }
}
