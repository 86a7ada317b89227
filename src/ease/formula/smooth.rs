//! The symmetric S-curves. Working from the nearer end keeps them inside `0..=1`.

use core::f64::consts::FRAC_PI_2;

use num_traits::Float;

use super::{Curve, Shape};
use crate::base::math::float::{cast, polynomial};
use crate::base::math::haversine::{first_half, mirrored};
use crate::base::math::{min, sin_pi};

#[derive(Clone, Copy)]
pub(crate) struct Cosine;

impl Shape for Cosine {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, x: F, rest: F) -> F {
        mirrored(x, rest, 1.0, first_half)
    }
}

impl Curve for Cosine {
    fn slope(&self, x: f64) -> f64 {
        FRAC_PI_2 * sin_pi(min(x, 1.0 - x))
    }

    fn bends(&self) -> usize {
        1
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Smoothstep;

impl Shape for Smoothstep {
    /// It needs no mirror: its second factor is exact in the second half, so it cannot round to more than 1.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, x: F, _: F) -> F {
        x * x * (cast::<F>(3.0) - (x + x))
    }
}

impl Curve for Smoothstep {
    fn slope(&self, x: f64) -> f64 {
        let h = min(x, 1.0 - x);
        6.0 * h * (1.0 - h)
    }

    fn bends(&self) -> usize {
        1
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Smootherstep;

impl Shape for Smootherstep {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, x: F, rest: F) -> F {
        mirrored(x, rest, 1.0, |h| h * h * h * polynomial(h, &[10.0, -15.0, 6.0]))
    }
}

impl Curve for Smootherstep {
    fn slope(&self, x: f64) -> f64 {
        let h = min(x, 1.0 - x);
        30.0 * h * h * (1.0 - h) * (1.0 - h)
    }

    fn bends(&self) -> usize {
        1
    }
}
