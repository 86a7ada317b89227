//! Motion's `anticipate`: it backs away in the first half, and closes in exponentially in the second.

use super::bezier::Bezier;
use super::penner::Expo;
use super::{Curve, Shape};

/// Motion's `backOut`, which is not Penner's.
pub(crate) const BACK_OUT: Bezier = Bezier::new(0.33, 1.53, 0.69, 0.99);

/// Each half is another curve, turned about its centre: [`BACK_OUT`], and then [`Expo`].
pub(super) struct Anticipate;

impl Anticipate {
    pub(super) fn at(&self, x: f64) -> f64 {
        if x < 0.5 {
            0.5 - BACK_OUT.at(1.0 - 2.0 * x) / 2.0
        } else {
            1.0 - Expo.at(2.0 - 2.0 * x, 2.0 * x - 1.0) / 2.0
        }
    }
}

impl Curve for Anticipate {
    fn slope(&self, x: f64) -> f64 {
        if x < 0.5 { BACK_OUT.slope(1.0 - 2.0 * x) } else { Expo.slope(2.0 - 2.0 * x) }
    }

    fn bends(&self) -> usize {
        3
    }

    fn bend(&self, index: usize) -> f64 {
        if index < 2 { 0.5 - BACK_OUT.bend(1 - index) / 2.0 } else { 0.5 }
    }
}
