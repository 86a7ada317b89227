//! Where a log follower is at any time, while its target stands still.

use crate::base::error::{Error, non_negative};
use crate::base::math::fitted::SLOWING;
use crate::base::math::{li, log1p, max, min};
use crate::base::time::Seconds;
use crate::motion::law::{ALWAYS, Law, Start};
use crate::motion::tolerance::Tolerance;
use crate::value::Vector;
use crate::value::leg::Place;

/// Whether `r` and `m` are small enough for [`slowing`], as they are in most frames. The closed form takes several times as long
/// there, and the way gone would drown in the rounding of the gap.
#[inline]
pub(super) fn is_early(r: f64, m: f64) -> bool {
    r < 1.0 / 8.0 && m.abs() < 1.0 / 32.0
}

/// The gap closes by `w spent (1 + r slowing(r, r w))`, where `spent` is the energy times the time, `r = spent / (1 + gap)`, and `w`
/// is the first speed at which it closes, over the energy.
///
/// With `u = 1 + gap`, the law is `u' = -w` for `w = ln u` less a constant. So `w' = -w / u`, which gives every derivative
/// of the gap, and a series in `r` and `m = r w`. This is a fit to that, from an `r` of -2^-10 for as long as it [`is_early`].
/// It leaves the gap right to about 1e-15.
#[inline]
pub(super) fn slowing(r: f64, m: f64) -> f64 {
    // An even and an odd power of `m` go side by side, in one vector register.
    let pairs = SLOWING.as_chunks::<2>().0;
    let sum = |a: [f64; 2], x: f64, b: [f64; 2]| [a[0] + x * b[0], a[1] + x * b[1]];
    let (r2, m2) = (r * r, m * m);
    let two = |first: usize| sum(pairs[first], r, pairs[first + 1]);
    let four = |first: usize| sum(two(first), r2, two(first + 2));
    let by_power =
        [sum(four(0), r2 * r2, four(4)), sum(four(8), r2 * r2, two(12)), four(14), two(18)];
    let [even, odd] =
        sum(sum(by_power[0], m2, by_power[1]), m2 * m2, sum(by_power[2], m2, by_power[3]));
    even + m * odd
}

/// What is spent while the gap closes by `way` to `left`, with the target moving away at `drift` times the energy. It is for a
/// way so short that the speed changes by under 2^-10, where the closed form would cancel and Simpson's rule is good to 1e-14.
pub(super) fn spent_on_short_way(way: f64, left: f64, drift: f64) -> f64 {
    let [near, middle, far] = [0.0, 0.5, 1.0].map(|part| 1.0 / (log1p(left + part * way) - drift));
    way * (near + 4.0 * middle + far) / 6.0
}

#[derive(Clone, Debug)]
pub(crate) struct Logarithmic<V> {
    pub(crate) energy: f64,
    pub(crate) tolerance: Tolerance,
    direction: V,
    /// The gap at the start, its `ln(1 + gap)`, and `1 / (1 + gap)`.
    gap: f64,
    log: f64,
    inverse: f64,
    /// Its `li(1 + gap)`, or NaN until that is first needed. A follower whose target keeps moving never needs it.
    level: f64,
}

impl<V: PartialEq> PartialEq for Logarithmic<V> {
    fn eq(&self, other: &Self) -> bool {
        (self.energy, self.tolerance, &self.direction, self.gap)
            == (other.energy, other.tolerance, &other.direction, other.gap)
    }
}

impl<V: Vector> Logarithmic<V> {
    pub(crate) fn new(span: V, energy: f64, tolerance: Tolerance) -> Result<Self, Error> {
        Ok(Self::over(span, non_negative("energy", energy)?, tolerance))
    }

    #[inline]
    fn over(span: V, energy: f64, tolerance: Tolerance) -> Self {
        let (direction, gap) = span.polar();
        let (log, inverse) = (log1p(gap), 1.0 / (1.0 + gap));
        Self { energy, tolerance, direction, gap, log, inverse, level: f64::NAN }
    }

    /// `ln(1 + gap)`.
    #[inline]
    pub(super) fn log_of(&self, gap: f64) -> f64 {
        if gap == self.gap { self.log } else { log1p(gap) }
    }

    #[inline]
    fn level(&self) -> f64 {
        if self.level.is_nan() { self.find_level() } else { self.level }
    }

    #[inline(never)]
    fn find_level(&self) -> f64 {
        li::level(self.gap, self.log)
    }

    /// The `r` and the `m` of [`slowing`] at `t`, if that is early.
    #[inline]
    fn early(&self, t: f64) -> Option<(f64, f64)> {
        let r = self.energy * t * self.inverse;
        is_early(r, r * self.log).then_some((r, r * self.log))
    }

    /// How much of the gap is gone and how much is left.
    #[inline]
    fn closed(&self, t: f64) -> (f64, f64) {
        let spent = self.energy * t;
        if let Some((r, m)) = self.early(t) {
            let gone = self.log * spent * (1.0 + r * slowing(r, m));
            (gone, self.gap - gone)
        } else {
            let left = min(li::gap(self.level() - spent), self.gap);
            (self.gap - left, left)
        }
    }
}

impl Logarithmic<f64> {
    /// The time that the gap takes to close by `way`, so that `left` remains.
    pub(super) fn time_to_close(&self, way: f64, left: f64) -> f64 {
        let spent = if way < left / 1024.0 {
            spent_on_short_way(way, left, 0.0)
        } else {
            let [near, far] = [left, left + way].map(|gap| li::level(gap, log1p(gap)));
            far - near
        };
        spent / self.energy
    }
}

impl<V: Vector> Law<V> for Logarithmic<V> {
    #[inline]
    fn place(&self, _: V, t: f64) -> Place<V> {
        let (gone, left) = self.closed(t);
        Place::along(self.direction, gone, left)
    }

    #[inline]
    fn prepare(&mut self, t: f64) {
        if self.level.is_nan() && self.early(t).is_none() {
            self.level = self.find_level();
        }
    }

    fn velocity(&self, _: V, t: f64) -> V {
        self.direction.times(self.energy * log1p(self.closed(t).1))
    }

    fn duration(&self, _: V) -> f64 {
        if self.gap <= self.tolerance.radius {
            return 0.0;
        }
        let fall = self.level() - li::level(self.tolerance.radius, log1p(self.tolerance.radius));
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
        Some(self.tolerance.radius)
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
        (self.energy == 0.0).then_some(ALWAYS)
    }
}
