use core::array::from_fn;
use core::f64::consts::LN_2;

use super::law::{ALWAYS, Law};
use super::run::Run;
use super::run::fill::CHUNK;
use super::shared::{impl_debug, impl_motion, impl_retarget, rate_methods, tolerance_methods};
use super::tolerance::Tolerance;
use crate::base::error::{Error, non_negative, or_panic};
use crate::base::math::{decay, ln, max, min};
use crate::base::time::Seconds;
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

/// The rate of a follower that takes no time.
const INSTANT: f64 = f64::MAX;

/// Exponential damping, the `lerp` that ignores the frame rate: the gap shrinks as `exp(-rate t)`.
///
/// This is what `x = lerp(x, target, rate * dt)` is meant to do, at every frame rate.
///
/// ```
/// # use portamento::prelude::*;
/// let mut volume = Smooth::new(0.0_f64, 100.0, 5.0);
/// assert!((volume.step(0.5) - 91.7915001).abs() < 1e-7);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
#[doc(alias("damp", "damping", "lerp", "one_pole"))]
pub struct Smooth<T: Animatable> {
    pub(crate) run: Run<T, Exponential>,
}

impl<T: Animatable> Smooth<T> {
    /// Creates a follower from `from` to `to`. Its `rate` is its speed over its gap.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(from: T, to: T, rate: impl Into<f64>) -> Self {
        or_panic(Self::try_new(from, to, rate))
    }

    /// Creates a follower, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or `rate` is negative.
    pub fn try_new(from: T, to: T, rate: impl Into<f64>) -> Result<Self, Error> {
        Ok(Self {
            run: Run::new(
                Leg::try_new(from, to)?,
                Exponential::new(rate.into(), Tolerance::FITTED)?,
            ),
        })
    }

    /// Creates a follower whose gap halves in every `half_life`. With 0 it is always on its target.
    ///
    /// # Panics
    ///
    /// Where [`try_half_life`](Self::try_half_life) gives an error.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Smooth::half_life(0.0_f32, 8.0, 0.5).step(1.0), 6.0);
    /// ```
    #[track_caller]
    pub fn half_life(from: T, to: T, half_life: impl Into<Seconds>) -> Self {
        or_panic(Self::try_half_life(from, to, half_life))
    }

    /// Creates a follower, or returns an error where [`half_life`](Self::half_life) would panic.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or `half_life` is negative.
    pub fn try_half_life(from: T, to: T, half_life: impl Into<Seconds>) -> Result<Self, Error> {
        let seconds = half_life.into().checked("half_life")?;
        Self::try_new(from, to, min(LN_2 / seconds, INSTANT))
    }

    /// Steps by `dt`, during which the target has moved steadily to `target`, and returns the new
    /// value. Uneven frames then do not shake it, as they do with `set_target` and `step`.
    ///
    /// A target that is not finite is ignored. One that has leapt instead of moving, as after a
    /// `jump_to`, should go to `set_target` first.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut camera = Smooth::new(0.0_f32, 0.0, 5.0);
    /// // Behind a target at 10 a second, it settles 10 / 5 behind.
    /// assert_eq!(camera.track(100.0, 10.0), 98.0);
    /// ```
    #[inline]
    pub fn track(&mut self, target: T, dt: impl Into<Seconds>) -> T {
        self.run.track_by(target, dt.into(), |run, shift, seconds| {
            // It has no memory, so it goes on from where it is. The part `trailed` of the shift is the mean of the decay.
            let (before, exponent) = (run.place(), run.law.rate * seconds);
            let (left, gone) = decay(exponent);
            let trailed = if exponent < f64::EPSILON { 1.0 } else { gone * (1.0 / exponent) };
            run.clock.add(seconds);
            let way = before.left.times(gone).plus(shift.times(1.0 - trailed));
            let left = before.left.times(left).plus(shift.times(trailed));
            (Place { gone: before.gone.plus(way), left }, Vector::ZERO)
        })
    }

    /// Fills `block` with the values after each of that many steps of `dt`, such as a block of audio
    /// samples. They are those of [`step`](crate::Motion::step) to rounding, but cost far less.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let (mut gain, mut block) = (Smooth::half_life(0.0_f32, 1.0, 0.005), [0.0; 480]);
    /// gain.fill(&mut block, 1.0 / 48_000.0);
    /// assert_eq!((block[239], block[479]), (0.5, 0.75));
    /// ```
    pub fn fill(&mut self, block: &mut [T], dt: impl Into<Seconds>) {
        let (dt, rate) = (dt.into(), self.rate());
        // A decay over two times is the product of the decays over each.
        let within: [_; CHUNK] = from_fn(|steps| decay(rate * (steps as f64 * dt.get())));
        self.run.fill(block, dt, |t| {
            let (left, gone) = decay(rate * t);
            [from_fn(|i| gone + left * within[i].1), from_fn(|i| left * within[i].0)]
        });
    }

    tolerance_methods!();
    rate_methods!(rate, set_rate);
}

impl_motion!(Smooth<T>);
impl_retarget!(Smooth);
impl_debug!(Smooth: rate, tolerance);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exponential {
    pub(crate) rate: f64,
    pub(crate) tolerance: Tolerance,
}

impl Exponential {
    pub(crate) fn new(rate: f64, tolerance: Tolerance) -> Result<Self, Error> {
        Ok(Self { rate: non_negative("rate", rate)?, tolerance })
    }

    /// How long a gap takes to shrink to the tolerance.
    pub(crate) fn time_for(&self, gap: f64) -> f64 {
        if gap <= self.tolerance.radius || self.rate == INSTANT {
            return 0.0;
        }
        max(ln(gap) - ln(self.tolerance.radius), f64::MIN_POSITIVE) / self.rate
    }
}

impl<V: Vector> Law<V> for Exponential {
    #[inline]
    fn place(&self, span: V, t: f64) -> Place<V> {
        let (left, gone) = decay(self.rate * t);
        Place::along(span, gone, left)
    }

    fn velocity(&self, span: V, t: f64) -> V {
        span.times(self.rate * decay(self.rate * t).0)
    }

    fn duration(&self, span: V) -> f64 {
        self.time_for(span.length())
    }

    #[inline]
    fn arrival_radius(&self) -> Option<f64> {
        Some(if self.rate == INSTANT { f64::INFINITY } else { self.tolerance.radius })
    }

    #[inline]
    fn tolerance(&self) -> Option<Tolerance> {
        Some(self.tolerance)
    }

    #[inline]
    fn set_tolerance(&mut self, tolerance: Tolerance) {
        self.tolerance = tolerance;
    }

    fn still_between(&self, _: V, _: Seconds) -> Option<[f64; 2]> {
        (self.rate == 0.0).then_some(ALWAYS)
    }
}
