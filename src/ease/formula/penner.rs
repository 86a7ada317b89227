//! The "in" forms of Robert Penner's families, but for the elastic one.

use core::f64::consts::{FRAC_PI_2, LN_2};

use super::Curve;
use crate::base::math::haversine::haversine;
use crate::base::math::{halvings, pow, sin_pi, sqrt};

/// `1 - cos(πx / 2)`.
pub(super) struct Sine;

impl Curve for Sine {
    #[inline]
    fn at(&self, x: f64) -> f64 {
        2.0 * haversine(x / 2.0)
    }

    fn slope(&self, x: f64) -> f64 {
        FRAC_PI_2 * sin_pi(x / 2.0)
    }
}

/// A small whole power.
pub(super) struct Monomial(pub(super) u8);

impl Curve for Monomial {
    #[inline]
    fn at(&self, x: f64) -> f64 {
        (0..self.0).fold(1.0, |y, _| y * x)
    }

    fn slope(&self, x: f64) -> f64 {
        f64::from(self.0) * Self(self.0 - 1).at(x)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Power {
    pub(crate) exponent: f64,
}

impl Curve for Power {
    fn at(&self, x: f64) -> f64 {
        pow(x, self.exponent)
    }

    fn slope(&self, x: f64) -> f64 {
        self.exponent * pow(x, self.exponent - 1.0)
    }
}

/// `2^(10 x - 10)`, rescaled to start from 0.
pub(super) struct Expo;

impl Curve for Expo {
    #[inline]
    fn at(&self, x: f64) -> f64 {
        (1024.0 * halvings(10.0 - 10.0 * x) - 1.0) / 1023.0
    }

    fn slope(&self, x: f64) -> f64 {
        10.0 * LN_2 * 1024.0 * halvings(10.0 - 10.0 * x) / 1023.0
    }
}

/// `x 2^(10 x - 10) + x⁶ (1 - x)`, which is how GSAP makes that curve start from 0.
pub(super) struct GsapExpo;

impl Curve for GsapExpo {
    fn at(&self, x: f64) -> f64 {
        x * halvings(10.0 - 10.0 * x) + Monomial(6).at(x) * (1.0 - x)
    }

    fn slope(&self, x: f64) -> f64 {
        (1.0 + 10.0 * LN_2 * x) * halvings(10.0 - 10.0 * x) + Monomial(5).at(x) * (6.0 - 7.0 * x)
    }
}

/// A quarter of a circle.
pub(super) struct Circ;

impl Curve for Circ {
    #[inline]
    fn at(&self, x: f64) -> f64 {
        1.0 - sqrt((1.0 - x) * (1.0 + x))
    }

    fn slope(&self, x: f64) -> f64 {
        x / sqrt((1.0 - x) * (1.0 + x))
    }
}

/// `(s + 1) x³ - s x²`, for the overshoot `s`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Back {
    pub(crate) overshoot: f64,
}

impl Curve for Back {
    #[inline]
    fn at(&self, x: f64) -> f64 {
        x * x * x + self.overshoot * x * x * (x - 1.0)
    }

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

/// Four arcs of one parabola in `u = 2.75 x`, each four times as high as the one before.
pub(super) struct Bounce;

impl Bounce {
    /// `u` from the top of its arc, and the half width of that arc.
    #[inline]
    fn arc(x: f64) -> (f64, f64) {
        let u = 2.75 * x;
        let half = if u < 0.25 {
            0.125
        } else if u < 0.75 {
            0.25
        } else if u < 1.75 {
            0.5
        } else {
            1.0
        };
        (u - (3.0 * half - 0.25), half)
    }
}

impl Curve for Bounce {
    #[inline]
    fn at(&self, x: f64) -> f64 {
        let (u, half) = Self::arc(x);
        half * half - u * u
    }

    fn slope(&self, x: f64) -> f64 {
        -5.5 * Self::arc(x).0
    }

    fn bends(&self) -> usize {
        3
    }

    fn bend(&self, index: usize) -> f64 {
        [0.25, 0.75, 1.75][index] / 2.75
    }
}
