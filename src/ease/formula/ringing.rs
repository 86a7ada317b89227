//! Curves that oscillate. Neither wave ends on its mark by itself, so a straight line is added to each,
//! which takes up the shortfall.

use core::f64::consts::{LN_2, PI, TAU};

use num_traits::Float;

use super::{Curve, Shape};
use crate::base::math::float::{cast, halvings, in_f64};
use crate::base::math::haversine::cos_turns;
use crate::base::math::oscillator::Oscillator;
use crate::base::math::{atan2, fmod, sin_cos_pi, sqrt};

/// Penner's elastic "in": `2^(-10 t) (cos ωt + k sin ωt)`, for the time to go `t = 1 - x`, with
/// `ω = 2π / period` and `k = ±√(amplitude² - 1)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Elastic {
    /// Its sign is that of `k`: positive for Penner's "in", negative for the reverse of his "out".
    pub(crate) amplitude: f64,
    pub(crate) period: f64,
}

impl Elastic {
    const DECAY_RATE: f64 = 10.0 * LN_2;

    /// The weights of the cosine and the sine in the wave's derivative of this order by `t`.
    fn weights(self, order: u8) -> [f64; 2] {
        let omega = TAU / self.period;
        let k = sqrt((self.amplitude - 1.0) * (self.amplitude + 1.0)).copysign(self.amplitude);
        (0..order).fold([1.0, k], |[c, s], _| {
            [omega * s - Self::DECAY_RATE * c, -omega * c - Self::DECAY_RATE * s]
        })
    }

    fn wave(self, order: u8, t: f64) -> f64 {
        let [c, s] = self.weights(order);
        let (sin, cos) = sin_cos_pi(2.0 / self.period * t);
        halvings(10.0 * t) * (c * cos + s * sin)
    }
}

impl Shape for Elastic {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, _: F, rest: F) -> F {
        if self.amplitude != 1.0 {
            return in_f64(rest, |t| self.wave(0, t) - self.wave(0, 1.0) * t);
        }
        // The usual amplitude has no sine.
        let turns = cast::<F>(1.0 / self.period);
        let shortfall = cos_turns(turns) * cast(1.0 / 1024.0);
        halvings(rest * cast(10.0)) * cos_turns(rest * turns) - shortfall * rest
    }
}

impl Curve for Elastic {
    fn slope(&self, x: f64) -> f64 {
        self.wave(0, 1.0) - self.wave(1, 1.0 - x)
    }

    fn bends(&self) -> usize {
        (2.0 / self.period) as usize + 1
    }

    fn bend(&self, index: usize) -> f64 {
        let [c, s] = self.weights(2);
        let first = fmod(atan2(-c, s) + TAU, PI) / PI;
        1.0 - (first + (self.bends() - 1 - index) as f64) * self.period / 2.0
    }
}

/// A spring of mass 1 that sets out from 0 for 1, in a time of 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Damped {
    pub(crate) stiffness: f64,
    pub(crate) damping: f64,
    pub(crate) velocity: f64,
    /// How far short of 1 the spring is at the end.
    pub(crate) shortfall: f64,
}

impl Damped {
    pub(crate) fn new(stiffness: f64, damping: f64, velocity: f64) -> Self {
        let spring = Self { stiffness, damping, velocity, shortfall: 0.0 };
        Self { shortfall: 1.0 - spring.position(1.0), ..spring }
    }

    pub(crate) fn oscillator(&self) -> Oscillator {
        Oscillator::new(self.stiffness, self.damping)
    }

    fn position(&self, x: f64) -> f64 {
        let response = self.oscillator().response(x);
        response.gone + self.velocity * response.carried
    }

    pub(super) fn at(&self, x: f64) -> f64 {
        if x == 1.0 { 1.0 } else { self.position(x) + self.shortfall * x }
    }
}

impl Curve for Damped {
    fn slope(&self, x: f64) -> f64 {
        let response = self.oscillator().response(x);
        self.stiffness * response.carried + self.velocity * response.kept + self.shortfall
    }

    fn bends(&self) -> usize {
        let oscillator = self.oscillator();
        1 + if oscillator.rings { (oscillator.frequency / PI) as usize } else { 0 }
    }

    fn bend(&self, index: usize) -> f64 {
        let oscillator = self.oscillator();
        let first = oscillator.first_inflection(-1.0, self.velocity).unwrap_or(1.0);
        if index == 0 { first } else { first + index as f64 * PI / oscillator.frequency }
    }
}
