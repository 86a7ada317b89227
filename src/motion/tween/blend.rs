//! How a tween's path bends when it is interrupted. All is in terms of the part `x` of its time.
//!
//! # A new target
//!
//! A fresh tween over the new span `s` would start at the velocity `f`. Of the present velocity `v`, the curve itself
//! carries what lies between 0 and `f`, and a coast `C` carries any surplus `e` and brakes to a stop. On each axis:
//!
//! ```text
//! p = s G + C (1 - G)
//! G = curve (1 - (1 - k) (1 - x / w)²)    until x = w, with k = v / f held within 0 and 1
//! C = c (1 - (1 - b)³ - g b² (3 - 2 b))   b = min(e t / 3c, 1)
//! ```
//!
//! So `p` starts at `v`, and is the fresh tween's if `v` is `f`. Both `w` and the braking are within the curve's
//! [`Onset`]. Of the way `c` that the coast gains, it gives back the part `g` as it brakes: all while `e` is
//! at most twice `f`, and none from four times on, so that it never turns back for that. The rest is worked off along the curve.
//!
//! On a cruise, `p = s G + C - c G`, and `C = c (b + sin(πb) / π)` with `b = min(e t / 2c, 1)`. The coast then dies away just as
//! the ramp rises, so the speed goes evenly from the old one to that of a cruise over `s - c`.
//!
//! While `G` is within 0 and 1, `p` lies between 0, `c` and `s`. So for it not to overshoot, it is enough to choose `c`
//! no longer than there is room for.
//!
//! # A moved end
//!
//! The span itself glides from what it was to the new one, on a cubic that is done at the deadline.
//! It is at all times a weighted mean of the spans that were given.

use core::f64::consts::PI;

use super::onset::Onset;
use crate::base::math::haversine::haversine;
use crate::base::math::{clamp, max, min, sin_pi};
use crate::value::Vector;
use crate::value::cubic::Cubic;

/// What a tween carries over from the move that a new target has interrupted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Blend<V> {
    pub(crate) velocity: V,
    /// `f`.
    pub(crate) fresh: V,
    /// `c`.
    pub(crate) coast: V,
    pub(crate) onset: Onset,
}

pub(crate) fn finite_or_zero(x: f64) -> f64 {
    if x.is_finite() { x } else { 0.0 }
}

impl<V: Vector> Blend<V> {
    /// A blend from `velocity` into a move over `span`. `fit` is given the longest coast that the onset allows, and may shorten it.
    pub(crate) fn new(
        velocity: V,
        span: V,
        duration: f64,
        onset: Onset,
        fit: impl FnOnce(V) -> V,
    ) -> Self {
        let fresh = span.times(finite_or_zero(onset.first_slope) / duration).saturated();
        let blend = Self { velocity, fresh, coast: V::ZERO, onset };
        Self { coast: fit(blend.longest_coast(duration)), ..blend }
    }

    pub(crate) fn longest_coast(&self, duration: f64) -> V {
        self.surplus().times(duration * self.onset.length / self.onset.peak_over_mean()).saturated()
    }

    /// `e`.
    #[inline]
    fn surplus(&self) -> V {
        self.velocity.zip(self.fresh, |v, f| v - clamp(v, min(f, 0.0), max(f, 0.0)))
    }

    /// The factor that turns the curve into `G`, and its slope; `None` once that is 1 for good.
    #[inline]
    pub(super) fn fade(&self, x: f64) -> Option<(V, V)> {
        let rate = self.onset.fade_rate();
        let rest = Some(1.0 - x * rate).filter(|&rest| rate > 0.0 && rest > 0.0)?;
        let lacking = self
            .velocity
            .zip(self.fresh, |v, f| if f == 0.0 { 1.0 } else { 1.0 - clamp(v / f, 0.0, 1.0) });
        Some((lacking.each(|lack| 1.0 - lack * rest * rest), lacking.times(2.0 * rate * rest)))
    }

    /// `e`, and `b` after `t` seconds.
    #[inline]
    fn braking(&self, t: f64) -> (V, V) {
        let (surplus, ratio) = (self.surplus(), self.onset.peak_over_mean());
        (surplus, surplus.zip(self.coast, |e, c| min((t * e / (ratio * c)).abs(), 1.0)))
    }

    /// [`carried`](Self::carried), on a cruise.
    pub(super) fn carried_on_cruise(&self, t: f64, left: V, rate: V) -> (V, V) {
        let (surplus, braked) = self.braking(t);
        let way = braked.zip(left, |b, left| (b + sin_pi(b) / PI - 1.0) + left);
        let speed = surplus.zip(braked, |e, b| e * haversine(1.0 - b));
        (self.coast.scaled(way), speed.minus(self.coast.scaled(rate)))
    }

    /// What the coast adds to the offset and to the velocity `t` seconds in, where `1 - G` is `left` and falls at `rate`.
    #[inline]
    pub(super) fn carried(&self, t: f64, left: V, rate: V) -> (V, V) {
        let (surplus, braked) = self.braking(t);
        let given_back = self.fresh.zip(surplus, |f, e| clamp(2.0 - 0.5 * (e / f).abs(), 0.0, 1.0));
        let way =
            |b: f64, g: f64| 1.0 - (1.0 - b) * (1.0 - b) * (1.0 - b) - g * b * b * (3.0 - 2.0 * b);
        let coasted = self.coast.scaled(braked.zip(given_back, way));
        let turning = braked.zip(given_back, |b, g| 1.0 - b - 2.0 * g * b);
        let speed = surplus.zip(braked, |e, b| e * (1.0 - b)).scaled(turning);
        let share = left.each(|left| clamp(left, 0.0, 1.0));
        let shrinking =
            rate.zip(left, |rate, left| if (0.0..=1.0).contains(&left) { rate } else { 0.0 });
        (coasted.scaled(share), speed.scaled(share).minus(coasted.scaled(shrinking)))
    }
}

/// By how much the span in use trailed the true one when the end last moved, and the slope of that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lag<V> {
    /// The `x` of that moment, below 1.
    pub(crate) since: f64,
    pub(crate) offset: V,
    pub(crate) slope: V,
}

impl<V: Vector> Lag<V> {
    #[cfg(feature = "serde")]
    pub(crate) fn resumed(
        since: f64,
        offset: V,
        slope: V,
    ) -> Result<Self, crate::base::error::Error> {
        let since = crate::base::error::within(
            "the start of lag",
            since,
            0.0..1.0,
            "at least 0 and less than 1",
        )?;
        Ok(Self { since, offset, slope })
    }

    /// [`at`](Self::at), for a tween that may have no lag.
    pub(crate) fn of(lag: Option<Self>, x: f64) -> (V, V) {
        lag.map_or((V::ZERO, V::ZERO), |lag| lag.at(x))
    }

    /// The offset at `x`, and its slope.
    pub(super) fn at(&self, x: f64) -> (V, V) {
        if x < self.since {
            return (self.offset, V::ZERO);
        }
        let width = 1.0 - self.since;
        let cubic =
            Cubic { span: self.offset.times(-1.0), tangents: [self.slope.times(width), V::ZERO] };
        let x = min((x - self.since) / width, 1.0);
        (cubic.place(x).left.times(-1.0).saturated(), cubic.slope(x).over(width).saturated())
    }
}
