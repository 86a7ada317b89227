//! Accelerate, cruise, decelerate.

use core::f64::consts::PI;

use super::Curve;
use crate::base::math::haversine::haversine;
use crate::base::math::{clamp, min, sin_pi};

pub(super) struct Acdc;

impl Curve for Acdc {
    #[inline]
    fn at(&self, x: f64) -> f64 {
        let h = min(x, 1.0 - x);
        let y = if h < 0.1 { haversine(5.0 * h) / 9.0 } else { (20.0 * h - 1.0) / 18.0 };
        if x < 0.5 { y } else { 1.0 - y }
    }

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
    pub(crate) fn speed(self) -> f64 {
        1.0 / (1.0 - (self.ramp_in + self.ramp_out) / 2.0)
    }

    pub(super) fn reverse(self) -> Self {
        Self { ramp_in: self.ramp_out, ramp_out: self.ramp_in }
    }

    /// The way made at a cruising speed of 1, after a time `t` from a start with this ramp.
    fn ramped(t: f64, ramp: f64) -> f64 {
        if t >= ramp {
            return t - ramp / 2.0;
        }
        let a = PI * t / ramp;
        // `a - sin a` cancels for a small angle, and could then fall as the angle grows.
        let s = a * a;
        let series = a * s / 6.0 * (1.0 - s / 20.0 * (1.0 - s / 42.0 * (1.0 - s / 72.0)));
        ramp / (2.0 * PI) * if a < 0.05 { series } else { a - sin_pi(a / PI) }
    }

    fn slowing(self, x: f64) -> bool {
        x >= 1.0 - self.ramp_out && x > 0.0
    }
}

impl Curve for Cruise {
    fn at(&self, x: f64) -> f64 {
        let y = if self.slowing(x) {
            1.0 - self.speed() * Self::ramped(1.0 - x, self.ramp_out)
        } else {
            self.speed() * Self::ramped(x, self.ramp_in)
        };
        clamp(y, 0.0, 1.0)
    }

    fn slope(&self, x: f64) -> f64 {
        let (t, ramp) = if self.slowing(x) { (1.0 - x, self.ramp_out) } else { (x, self.ramp_in) };
        self.speed() * if t < ramp { haversine(t / ramp) } else { 1.0 }
    }

    fn bends(&self) -> usize {
        2
    }

    fn bend(&self, index: usize) -> f64 {
        [min(self.ramp_in, 1.0 - self.ramp_out), 1.0 - self.ramp_out][index]
    }
}
