//! The symmetric S-curves.

use core::f64::consts::FRAC_PI_2;

use super::Curve;
use crate::base::math::haversine::haversine;
use crate::base::math::{min, sin_pi};

/// A curve that is its own reverse, given by its first half, where it bends upward. Working from
/// the nearer end keeps it inside `0..=1`.
macro_rules! symmetric {
    ($name:ident, |$h:ident| $at:expr, $slope:expr) => {
        pub(super) struct $name;

        impl Curve for $name {
            #[inline]
            fn at(&self, x: f64) -> f64 {
                let $h = min(x, 1.0 - x);
                if x < 0.5 { $at } else { 1.0 - $at }
            }

            fn slope(&self, x: f64) -> f64 {
                let $h = min(x, 1.0 - x);
                $slope
            }

            fn bends(&self) -> usize {
                1
            }
        }
    };
}

symmetric!(Smoothstep, |h| h * h * (3.0 - 2.0 * h), 6.0 * h * (1.0 - h));
symmetric!(
    Smootherstep,
    |h| h * h * h * (10.0 + h * (6.0 * h - 15.0)),
    30.0 * h * h * (1.0 - h) * (1.0 - h)
);

pub(super) struct Cosine;

impl Curve for Cosine {
    #[inline]
    fn at(&self, x: f64) -> f64 {
        haversine(x)
    }

    fn slope(&self, x: f64) -> f64 {
        FRAC_PI_2 * sin_pi(min(x, 1.0 - x))
    }

    fn bends(&self) -> usize {
        1
    }
}
