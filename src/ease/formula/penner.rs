//! The "in" forms of Robert Penner's families, but for the elastic one.

use core::f64::consts::{FRAC_PI_2, LN_2};

use num_traits::Float;

use super::{Curve, Shape};
use crate::base::math::float::{cast, halvings, power_of_two_below, sqrt};
use crate::base::math::haversine::first_half;
use crate::base::math::{pow, sin_pi};

/// `1 - cos(πx / 2)`.
#[derive(Clone, Copy)]
pub(crate) struct Sine;

impl Shape for Sine {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, x: F, _: F) -> F {
        let half = first_half(x * cast(0.5));
        half + half
    }
}

impl Curve for Sine {
    fn slope(&self, x: f64) -> f64 {
        FRAC_PI_2 * sin_pi(x / 2.0)
    }
}

/// A whole power, from 1 to 5.
#[derive(Clone, Copy)]
pub(crate) struct Monomial<const POWER: u8>;

impl<const POWER: u8> Shape for Monomial<POWER> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, x: F, _: F) -> F {
        match POWER {
            1 => x,
            2 => x * x,
            3 => x * x * x,
            4 => (x * x) * (x * x),
            _ => (x * x) * (x * x) * x,
        }
    }
}

impl<const POWER: u8> Curve for Monomial<POWER> {
    fn slope(&self, x: f64) -> f64 {
        f64::from(POWER) * (1..POWER).fold(1.0, |y, _| y * x)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Power {
    pub(crate) exponent: f64,
}

impl Power {
    pub(super) fn at(self, x: f64) -> f64 {
        pow(x, self.exponent)
    }
}

impl Curve for Power {
    fn slope(&self, x: f64) -> f64 {
        self.exponent * pow(x, self.exponent - 1.0)
    }
}

/// `2^(10 x - 10)`, rescaled to start from 0.
#[derive(Clone, Copy)]
pub(crate) struct Expo;

impl Shape for Expo {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, _: F, rest: F) -> F {
        (halvings(rest * cast(10.0)) - cast(1.0 / 1024.0)) * cast(1024.0 / 1023.0)
    }
}

impl Curve for Expo {
    fn slope(&self, x: f64) -> f64 {
        10.0 * LN_2 * 1024.0 * halvings(10.0 - 10.0 * x) / 1023.0
    }
}

/// `x 2^(10 x - 10) + x⁶ (1 - x)`, which is how GSAP makes that curve start from 0.
pub(super) struct GsapExpo;

impl GsapExpo {
    pub(super) fn at(&self, x: f64) -> f64 {
        x * (halvings(10.0 - 10.0 * x) + Monomial::<5>.at(x, 1.0 - x) * (1.0 - x))
    }
}

impl Curve for GsapExpo {
    fn slope(&self, x: f64) -> f64 {
        (1.0 + 10.0 * LN_2 * x) * halvings(10.0 - 10.0 * x)
            + Monomial::<5>.at(x, 1.0 - x) * (6.0 - 7.0 * x)
    }
}

/// A quarter of a circle.
#[derive(Clone, Copy)]
pub(crate) struct Circ;

impl Shape for Circ {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, x: F, rest: F) -> F {
        F::one() - sqrt(rest + rest * x)
    }
}

impl Curve for Circ {
    fn slope(&self, x: f64) -> f64 {
        x / sqrt((1.0 - x) * (1.0 + x))
    }
}

/// `(s + 1) x³ - s x²`, for the overshoot `s`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Back {
    pub(crate) overshoot: f64,
}

impl Shape for Back {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, x: F, rest: F) -> F {
        x * x * x - x * x * (rest * cast(self.overshoot))
    }
}

impl Curve for Back {
    fn slope(&self, x: f64) -> f64 {
        x * (3.0 * x + self.overshoot * (3.0 * x - 2.0))
    }

    fn bends(&self) -> usize {
        1
    }

    fn bend(&self, _: usize) -> f64 {
        self.overshoot / (3.0 * (self.overshoot + 1.0))
    }
}

/// Four arcs of one parabola, each four times as high as the one before.
///
/// In `v = 2.75 x + 0.25` they meet at powers of two: one runs from `p` to `2 p`, and is `(v - p) (2 p - v)`.
#[derive(Clone, Copy)]
pub(crate) struct Bounce;

impl Bounce {
    /// How far `v` is from the start and from the end of its arc.
    #[inline(always)]
    fn arc<F: Float>(x: F) -> (F, F) {
        let v = x * cast(2.75) + cast(0.25);
        let start = power_of_two_below(v);
        (v - start, start - (v - start))
    }
}

impl Shape for Bounce {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, x: F, _: F) -> F {
        let (gone, left) = Self::arc(x);
        gone * left
    }
}

impl Curve for Bounce {
    fn slope(&self, x: f64) -> f64 {
        let (gone, left) = Self::arc(x);
        2.75 * (left - gone)
    }

    fn bends(&self) -> usize {
        3
    }

    fn bend(&self, index: usize) -> f64 {
        [0.25, 0.75, 1.75][index] / 2.75
    }
}
