//! Accelerate, cruise, decelerate.

use core::f64::consts::PI;

use num_traits::Float;

use super::{Curve, Shape};
use crate::base::math::fitted::{RAMP, RAMP_SHORT};
use crate::base::math::float::{cast, is_narrow, max, min, polynomial, unit};
use crate::base::math::haversine::{first_half, haversine, mirrored};
use crate::base::math::sin_pi;

#[derive(Clone, Copy)]
pub(crate) struct Acdc;

impl Shape for Acdc {
    /// A branch is quicker here than both formulas, and a loop is vectorised all the same.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, x: F, rest: F) -> F {
        if min(x, rest) < cast(0.1) {
            mirrored(x, rest, 1.0 / 9.0, |h| first_half(h * cast(5.0)))
        } else {
            (x - cast(0.5)) * cast(10.0 / 9.0) + cast(0.5)
        }
    }
}

impl Curve for Acdc {
    fn slope(&self, x: f64) -> f64 {
        let cruising = (0.1..=0.9).contains(&x);
        if cruising { 10.0 / 9.0 } else { 5.0 * PI / 18.0 * sin_pi(5.0 * min(x, 1.0 - x)) }
    }

    fn bends(&self) -> usize {
        2
    }

    fn bend(&self, index: usize) -> f64 {
        [0.1, 0.9][index]
    }
}

/// The ramps are parts of the whole time, and add up to 1 at most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cruise {
    pub(crate) ramp_in: f64,
    pub(crate) ramp_out: f64,
}

impl Cruise {
    #[inline]
    fn speed(self) -> f64 {
        1.0 / (1.0 - (self.ramp_in + self.ramp_out) / 2.0)
    }

    pub(super) fn reverse(self) -> Self {
        Self { ramp_in: self.ramp_out, ramp_out: self.ramp_in }
    }

    /// Whether it is slowing down at `x`; the time from the end at which it rests, and the ramp there.
    #[inline(always)]
    fn nearer_ramp<F: Float>(self, x: F, rest: F) -> (bool, F, F) {
        let is_slowing = x >= max(cast(1.0 - self.ramp_out), F::min_positive_value());
        let t = if is_slowing { rest } else { x };
        (is_slowing, t, if is_slowing { cast(self.ramp_out) } else { cast(self.ramp_in) })
    }
}

impl Shape for Cruise {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, x: F, rest: F) -> F {
        let (is_slowing, t, ramp) = self.nearer_ramp(x, rest);
        // At a cruising speed of 1, the part `p` of a ramp makes the way `ramp (p - sin(πp) / π) / 2`.
        let way = if t < ramp {
            let square = (t / ramp) * (t / ramp);
            let remainder = match is_narrow::<F>() {
                true => polynomial(square, &RAMP_SHORT),
                false => polynomial(square, &RAMP),
            };
            t * square * remainder
        } else {
            t - ramp * cast(0.5)
        };
        let y = way * cast(self.speed());
        unit(if is_slowing { F::one() - y } else { y })
    }
}

impl Curve for Cruise {
    fn slope(&self, x: f64) -> f64 {
        let (_, t, ramp) = self.nearer_ramp(x, 1.0 - x);
        self.speed() * if t < ramp { haversine(t / ramp) } else { 1.0 }
    }

    fn bends(&self) -> usize {
        2
    }

    fn bend(&self, index: usize) -> f64 {
        [min(self.ramp_in, 1.0 - self.ramp_out), 1.0 - self.ramp_out][index]
    }
}
