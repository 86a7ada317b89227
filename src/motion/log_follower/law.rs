//! Where a log follower is at any time, while its target stands still.

use crate::base::error::{Error, non_negative};
use crate::base::math::{li, log1p, max, min};
use crate::base::time::Seconds;
use crate::motion::law::{ALWAYS, Law, Start};
use crate::motion::tolerance::Tolerance;
use crate::value::Vector;
use crate::value::leg::Place;

/// Whether `spent`, the energy times the time, is so little that the way gone would drown in the rounding of the gap.
/// It then comes from [`slowing`]. `closing` is the speed at which the gap closes, over the energy.
#[inline]
pub(super) fn is_early(gap: f64, closing: f64, spent: f64) -> bool {
    spent.abs() * (1.0 + closing.abs()) < (1.0 + gap) / 1024.0
}

/// The Taylor series of the gap, which closes by `w spent (1 + r slowing(r, r w))`, where `r = spent / (1 + gap)`.
///
/// With `u = 1 + gap`, the law is `u' = -w` for `w = ln u` less a constant. So `w' = -w / u`, and the part closed has the
/// derivatives `w`, `-w / u`, `w (1 - w) / u²`, `w (4 w - 1 - 2 w²) / u³` and `w (1 - 11 w + 18 w² - 6 w³) / u⁴`. While it
/// [`is_early`], `r` and `m = r w` are under 2^-10, so the sixth term is under 1e-15.
#[inline]
pub(super) fn slowing(r: f64, m: f64) -> f64 {
    let third = (r - m) / 6.0;
    let fourth = (r * (4.0 * m - r) - 2.0 * m * m) / 24.0;
    let fifth = (r * r * (r - 11.0 * m) + m * m * (18.0 * r - 6.0 * m)) / 120.0;
    third + fourth + fifth - 0.5
}

/// What is spent while the gap closes by `way` to `left`, with the target moving away at `drift` times the energy. It is for a
/// way so short that the speed changes by under 2^-10, where the closed form would cancel and Simpson's rule is good to 1e-14.
pub(super) fn spent_on_short_way(way: f64, left: f64, drift: f64) -> f64 {
    let [near, middle, far] = [0.0, 0.5, 1.0].map(|part| 1.0 / (log1p(left + part * way) - drift));
    way * (near + 4.0 * middle + far) / 6.0
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Logarithmic<V> {
    pub(crate) energy: f64,
    pub(crate) tolerance: Tolerance,
    direction: V,
    /// The gap at the start, its `ln(1 + gap)`, and its `li(1 + gap)`.
    gap: f64,
    log: f64,
    level: f64,
}

impl<V: Vector> Logarithmic<V> {
    pub(crate) fn new(span: V, energy: f64, tolerance: Tolerance) -> Result<Self, Error> {
        Ok(Self::over(span, non_negative("energy", energy)?, tolerance))
    }

    #[inline]
    fn over(span: V, energy: f64, tolerance: Tolerance) -> Self {
        let (direction, gap) = span.polar();
        let log = log1p(gap);
        Self { energy, tolerance, direction, gap, log, level: li::level(gap, log) }
    }

    /// How much of the gap is gone and how much is left.
    #[inline]
    fn closed(&self, t: f64) -> (f64, f64) {
        let spent = self.energy * t;
        if is_early(self.gap, self.log, spent) {
            let r = spent / (1.0 + self.gap);
            let gone = self.log * spent * (1.0 + r * slowing(r, r * self.log));
            (gone, self.gap - gone)
        } else {
            let left = min(li::gap(self.level - spent), self.gap);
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

    fn velocity(&self, _: V, t: f64) -> V {
        self.direction.times(self.energy * log1p(self.closed(t).1))
    }

    fn duration(&self, _: V) -> f64 {
        if self.gap <= self.tolerance.radius {
            return 0.0;
        }
        let fall = self.level - li::level(self.tolerance.radius, log1p(self.tolerance.radius));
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
