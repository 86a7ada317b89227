//! How a tween's path bends when it is interrupted. All is in terms of the part `x` of its time.
//!
//! # A new target
//!
//! The path is a cross-fade from a coast `C`, which starts at the old velocity and brakes to a stop,
//! to the new span `s`:
//!
//! ```text
//! p = s G + C (1 - G)      C = c (1 - (1 - b)³)      b = min(x v duration / 3c, 1)
//! ```
//!
//! `G` is the curve, with its own first slope faded out, so `p` starts at the velocity `v`. While `G`
//! is within 0 and 1, each component of `p` lies between those of `C` and `s`. So it is enough to
//! choose the length `c` of the coast no longer than there is room for.
//!
//! # A moved end
//!
//! The span itself glides from what it was to the new one, on a cubic that is done at the deadline.
//! It is at all times a weighted mean of the spans that were given.

use crate::base::math::{clamp, max, min};
use crate::traits::Warp;
use crate::value::Vector;
use crate::value::cubic::Cubic;

/// What a tween carries over from the move that a new target has interrupted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Blend<V> {
    pub(crate) velocity: V,
    /// `c`. A save of version 1 has none, and goes on by [`Blend::bumps`].
    pub(crate) coast: Option<V>,
    first_slope: f64,
}

/// Over what part of the time a first slope is faded in, as its inverse; 0 if there is none to fade.
/// A quarter is gentle. A steep start has a shorter fade, since it would be over by then.
pub(crate) fn fade_rate(first_slope: f64) -> f64 {
    if first_slope == 0.0 { 0.0 } else { clamp(first_slope.abs(), 4.0, 16.0) }
}

pub(super) fn finite_or_zero(x: f64) -> f64 {
    if x.is_finite() { x } else { 0.0 }
}

impl<V: Vector> Blend<V> {
    pub(crate) fn new(velocity: V, coast: Option<V>, warp: &impl Warp) -> Self {
        Self { velocity, coast, first_slope: warp.slope(0.0) }
    }

    /// The factor that turns the curve into `G`, and its slope.
    pub(super) fn fade(&self, x: f64) -> (f64, f64) {
        let rate = if self.coast.is_some() { fade_rate(self.first_slope) } else { 0.0 };
        let rest = if rate == 0.0 { 0.0 } else { max(1.0 - x * rate, 0.0) };
        (1.0 - rest * rest, 2.0 * rate * rest)
    }

    /// `C` and its velocity, `t` seconds in.
    pub(super) fn coasted(&self, coast: V, t: f64) -> (V, V) {
        let rest = self.velocity.zip(coast, |v, c| 1.0 - min((t * v / (3.0 * c)).abs(), 1.0));
        (coast.zip(rest, |c, r| c * (1.0 - r * r * r)), self.velocity.zip(rest, |v, r| v * r * r))
    }

    /// What version 1 adds to the offset and to the velocity: two bumps `x (1 - x / width)²`, of
    /// which one carries the old velocity and the other cancels the curve's first slope.
    pub(super) fn bumps(&self, span: V, duration: f64, x: f64) -> (V, V) {
        let bump = |narrowness: f64| {
            let rest = max(1.0 - x * narrowness, 0.0);
            (x * rest * rest, rest * (3.0 * rest - 2.0))
        };
        let slope = finite_or_zero(self.first_slope);
        let (old, own) = (bump(1.0), bump(max(slope.abs(), 1.0)));
        (
            self.velocity.times(duration * old.0).minus(span.times(slope * own.0)),
            self.velocity.times(old.1).minus(span.times(slope * own.1 / duration)),
        )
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
