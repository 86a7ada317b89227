use super::DEFAULT_TOLERANCE;
use super::law::{ALWAYS, Law, Start};
use super::run::Run;
use super::shared::{debug, rate, retarget, timeline, tolerance};
use crate::base::error::{Error, non_negative, or_panic};
use crate::base::math::{li, log1p, max, min};
use crate::base::time::Seconds;
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

/// Follows a movable target, pulled only a little harder when it is far than when it is near.
/// For a throttle or a gauge.
///
/// The gap `g` closes as `g' = -energy ln(1 + g)`, the same from above and below. So the
/// logarithmic integral `li(1 + g)` falls at the constant rate `energy`, and the follower is the
/// exact solution of that: it never overshoots, at any energy or frame rate.
///
#[doc = include_str!("../../docs/curves/log_follower.svg")]
///
/// ```
/// # use portamento::prelude::*;
/// let mut speed = LogFollower::new(0.0_f64, 2.0, 1.0);
/// assert!((speed.step(1.0) - 0.915469781).abs() < 1e-9);
/// speed.set_target(0.0);
/// assert_eq!(speed.step(60.0), 0.0);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct LogFollower<T: Animatable> {
    pub(crate) run: Run<T, Logarithmic<T::Offset>>,
}

impl<T: Animatable> LogFollower<T> {
    /// Creates a follower from `from` to `to`. Its `energy` is its speed at a gap of `e - 1`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(LogFollower::new(0.0, 1.0, 3.0).velocity(), 3.0 * 2_f64.ln());
    /// ```
    #[track_caller]
    pub fn new(from: T, to: T, energy: f64) -> Self {
        or_panic(Self::try_new(from, to, energy))
    }

    /// Creates a follower, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or `energy` is negative.
    ///
    /// ```
    /// assert!(portamento::LogFollower::try_new(0.0, 1.0, -1.0).is_err());
    /// ```
    pub fn try_new(from: T, to: T, energy: f64) -> Result<Self, Error> {
        let leg = Leg::try_new(from, to)?;
        Ok(Self { run: Run::new(leg, Logarithmic::new(leg.span, energy, DEFAULT_TOLERANCE)?) })
    }

    tolerance!("LogFollower::new(0.0, 1.0, 5.0)");
    rate!(LogFollower, energy, set_energy);
}

timeline!(LogFollower<T>);
retarget!(LogFollower);
debug!(LogFollower: energy, tolerance);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Logarithmic<V> {
    pub(crate) energy: f64,
    pub(crate) tolerance: f64,
    direction: V,
    /// The gap at the start, its `ln(1 + gap)`, and its `li(1 + gap)`.
    gap: f64,
    log: f64,
    level: f64,
}

impl<V: Vector> Logarithmic<V> {
    pub(crate) fn new(span: V, energy: f64, tolerance: f64) -> Result<Self, Error> {
        Ok(Self::over(span, non_negative("energy", energy)?, non_negative("tolerance", tolerance)?))
    }

    #[inline]
    fn over(span: V, energy: f64, tolerance: f64) -> Self {
        let (direction, gap) = span.polar();
        let log = log1p(gap);
        Self { energy, tolerance, direction, gap, log, level: li::level(gap, log) }
    }

    /// How much of the gap is gone and how much is left.
    #[inline]
    fn closed(&self, t: f64) -> (f64, f64) {
        let spent = self.energy * t;
        if spent * (1.0 + self.log) < (1.0 + self.gap) / 1024.0 {
            // So early, the way gone would drown in the rounding of the gap, so it comes from its
            // Taylor series in `spent`. With `u = 1 + gap` and `L = ln u`, the law is `u' = -L`, so
            // `L' = -L / u`, and the way gone has the derivatives `L`, `-L / u`, `L (1 - L) / u²`,
            // `L (4 L - 1 - 2 L²) / u³` and `L (1 - 11 L + 18 L² - 6 L³) / u⁴`. Below, `r` is
            // `spent / u` and `m` is `r L`. Both are under 2^-10, so the sixth term is under 1e-15.
            let r = spent / (1.0 + self.gap);
            let m = r * self.log;
            let third = (r - m) / 6.0;
            let fourth = (r * (4.0 * m - r) - 2.0 * m * m) / 24.0;
            let fifth = (r * r * (r - 11.0 * m) + m * m * (18.0 * r - 6.0 * m)) / 120.0;
            let gone = self.log * spent * (1.0 + r * (third + fourth + fifth - 0.5));
            (gone, self.gap - gone)
        } else {
            let left = min(li::gap(self.level - spent), self.gap);
            (self.gap - left, left)
        }
    }
}

impl<V: Vector> Law<V> for Logarithmic<V> {
    #[inline]
    fn place(&self, _: V, t: f64) -> Place<V> {
        let (gone, left) = self.closed(t);
        Place::along(self.direction, gone, left)
    }

    fn velocity(&self, _: V, t: f64) -> V {
        self.direction.times(self.energy * log1p(self.closed(t).1))
    }

    fn duration(&self, _: V) -> f64 {
        if self.gap <= self.tolerance {
            return 0.0;
        }
        let fall = self.level - li::level(self.tolerance, log1p(self.tolerance));
        max(fall, f64::MIN_POSITIVE) / self.energy
    }

    #[inline]
    fn restart(&mut self, start: Start<V>) {
        self.set_span(start.span);
    }

    #[inline]
    fn set_span(&mut self, span: V) {
        *self = Self::over(span, self.energy, self.tolerance);
    }

    #[inline]
    fn arrival_radius(&self) -> Option<f64> {
        Some(self.tolerance)
    }

    fn still_between(&self, _: V, _: Seconds) -> Option<[f64; 2]> {
        (self.energy == 0.0).then_some(ALWAYS)
    }
}
