//! How near a motion that approaches for ever must stay to its target to have arrived.

use crate::base::error::{Error, non_negative};
use crate::base::math::{max, min};
use crate::value::Vector;

/// The part of its move within which a motion has arrived.
pub(crate) const PART: f64 = 1e-4;

/// The most that this comes to: a twentieth of a pixel.
pub(crate) const MOST: f64 = 0.05;

/// A move is over when it has arrived, and has not been changed for these seconds. That is longer than any tick, so a target
/// that is set on every frame belongs to one move.
pub(crate) const LEFT_ALONE: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tolerance {
    /// In the value's units.
    pub(crate) radius: f64,
    /// The least radius, which the earlier legs of this move have left. `None` if the radius has been given.
    pub(crate) carried: Option<f64>,
}

/// What a tolerance is fitted to.
pub(crate) struct Approach<V> {
    /// About how far the motion gets from its target.
    pub(crate) size: f64,
    /// Its direction, at any length, if it keeps to a straight line. If not, zero.
    pub(crate) line: V,
    /// The way from its target to where it truly heads.
    pub(crate) beyond: V,
}

impl<V: Vector> Approach<V> {
    #[inline]
    pub(crate) fn straight(span: V) -> Self {
        Self { size: span.length(), line: span, beyond: V::ZERO }
    }

    /// The radius within which no component is further from the target than its `grain`.
    fn unseen(&self, grain: V) -> f64 {
        let radii = match self.line.polar() {
            (_, 0.0) => grain,
            (direction, _) => {
                grain.plus(self.beyond.zip(direction, |beyond, along| beyond * along.signum())).zip(
                    direction,
                    |room, along| if along == 0.0 { f64::MAX } else { room / along.abs() },
                )
            }
        };
        radii.fold(f64::MAX, min)
    }
}

impl Tolerance {
    /// The default, before any move.
    pub(crate) const FITTED: Self = Self { radius: 0.0, carried: Some(0.0) };

    pub(crate) fn given(radius: f64) -> Result<Self, Error> {
        Ok(Self { radius: non_negative("tolerance", radius)?, carried: None })
    }

    /// With its radius kept for the later legs of this move.
    #[inline]
    pub(crate) fn kept(self) -> Self {
        Self { carried: self.carried.map(|_| min(self.radius, MOST)), ..self }
    }

    /// Less the way that a motion which has arrived has `skipped` with its target. So a target that keeps creeping is soon
    /// followed smoothly.
    #[inline]
    pub(crate) fn spent(self, skipped: f64) -> Self {
        Self { carried: self.carried.map(|carried| max(carried - skipped, 0.0)), ..self }
    }

    /// Fits an `approach` to a target with this [`grain`](crate::value::Coordinates::grain), unless it has been given.
    #[inline]
    pub(crate) fn fit<V: Vector>(&mut self, approach: Approach<V>, grain: V) {
        let (Some(carried), size) = (self.carried, min(approach.size, f64::MAX)) else { return };
        self.radius = max(min(PART * size, MOST), carried);
        // Most floats are far finer than that.
        if grain.sum() > self.radius {
            // A float's whole move of one rounding has nothing to show. An integer's has.
            let rounding = grain.each(|grain| if grain < 0.5 { 2.0 * grain } else { 0.0 });
            let is_rounding = carried == 0.0
                && size == approach.line.length()
                && rounding.covers(approach.line.each(f64::abs));
            self.radius = max(if is_rounding { size } else { approach.unseen(grain) }, self.radius);
        }
    }
}
