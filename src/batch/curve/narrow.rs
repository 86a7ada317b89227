//! The curves that `f32` can compute, and their reversed and in-out forms. Each is exact at its
//! ends.

use core::f64::consts::TAU;
use core::ops::RangeInclusive;

use super::Kernel;
use crate::base::math::atan2;
use crate::base::math::fitted::HAVERSINE_SHORT;
use crate::batch::fitted::RAMP;
use crate::batch::math::{Math, max, min, sqrt, unit};
use crate::ease::formula::{cruise, ringing};

/// A continuous function on `0..=1`.
pub(super) trait SimdFormula: Copy {
    /// `rest` is `1 - x`. The lesser of the two is exact, which a steep end needs.
    fn at<M: Math>(&self, x: f32, rest: f32) -> f32;

    /// `1 - f(1 - x)`.
    #[inline(always)]
    fn reversed<M: Math>(&self, x: f32, rest: f32) -> f32 {
        1.0 - self.at::<M>(rest, x)
    }
}

/// The first half of a curve that is its own reverse.
pub(super) trait Half: Copy {
    fn at<M: Math>(&self, h: f32) -> f32;
}

/// A formula as it is.
#[derive(Clone, Copy)]
pub(super) struct In<F>(pub(super) F);

impl<F: SimdFormula> Kernel for In<F> {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32) -> f32 {
        let x = unit(x);
        self.0.at::<M>(x, 1.0 - x)
    }
}

/// A half, and its reverse after it.
#[derive(Clone, Copy)]
pub(super) struct Mirrored<H>(pub(super) H);

impl<H: Half> Kernel for Mirrored<H> {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32) -> f32 {
        // One bound does all the clamping.
        let y = self.0.at::<M>(max(min(x, 1.0 - x), 0.0));
        if x > 0.5 { 1.0 - y } else { y }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reversed<F>(pub(super) F);

impl<F: SimdFormula> SimdFormula for Reversed<F> {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32, rest: f32) -> f32 {
        self.0.reversed::<M>(x, rest)
    }
}

/// A formula at half its size.
#[derive(Clone, Copy)]
pub(super) struct Squeezed<F>(pub(super) F);

impl<F: SimdFormula> Half for Squeezed<F> {
    #[inline(always)]
    fn at<M: Math>(&self, h: f32) -> f32 {
        self.0.at::<M>(h + h, 1.0 - (h + h)) * 0.5
    }
}

/// A finished kernel, as the formula of another.
#[derive(Clone, Copy)]
pub(super) struct Whole<K>(pub(super) K);

impl<K: Kernel> SimdFormula for Whole<K> {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32, _: f32) -> f32 {
        self.0.at::<M>(x)
    }
}

/// Declares a curve without parameters by its formula.
macro_rules! formula {
    ($name:ident: $trait:ident, |$($input:tt),+| $body:expr) => {
        #[derive(Clone, Copy)]
        pub(super) struct $name;

        impl $trait for $name {
            #[inline(always)]
            fn at<M: Math>(&self, $($input: f32),+) -> f32 {
                $body
            }
        }
    };
}

formula!(Cosine: Half, |h| {
    let s = h * h;
    s * M::mul_add(M::polynomial(s, &HAVERSINE_SHORT), 0.25 - s, 2.0)
});

formula!(Acdc: Half, |h| {
    let (ramp, line) = (Cosine.at::<M>(5.0 * h) * (1.0 / 9.0), M::mul_add(h - 0.5, 10.0 / 9.0, 0.5));
    if h < 0.1 { ramp } else { line }
});

formula!(Smootherstep: Half, |h| h * h * h * M::polynomial(h, &[10.0, -15.0, 6.0]));

formula!(Smoothstep: SimdFormula, |x, _| x * x * (3.0 - 2.0 * x));

formula!(Sine: SimdFormula, |x, _| 2.0 * Cosine.at::<M>(0.5 * x));

formula!(Expo: SimdFormula, |_, rest| (M::exp2_short(-10.0 * rest) - 1.0 / 1024.0) * (1024.0 / 1023.0));

formula!(Circ: SimdFormula, |x, rest| 1.0 - sqrt(M::mul_add(rest, x, rest)));

// In `v = 2.75 x + 0.25`, the arcs meet at powers of two: one runs from `p` to `2 p`, where `p` is
// `v` without its fraction bits.
formula!(Bounce: SimdFormula, |x, _| {
    let v = M::mul_add(x, 2.75, 0.25);
    let p = f32::from_bits(v.to_bits() & f32::INFINITY.to_bits());
    (v - p) * (p - (v - p))
});

#[derive(Clone, Copy)]
pub(super) struct Monomial<const POWER: u8>;

impl<const POWER: u8> Monomial<POWER> {
    /// Two factors of the power, so that a reverse can fuse their product with its subtraction.
    #[inline(always)]
    fn factors(x: f32) -> (f32, f32) {
        let square = x * x;
        match POWER {
            1 => (x, 1.0),
            2 => (x, x),
            3 => (square, x),
            4 => (square, square),
            _ => (square * square, x),
        }
    }
}

impl<const POWER: u8> SimdFormula for Monomial<POWER> {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32, _: f32) -> f32 {
        let (a, b) = Self::factors(x);
        a * b
    }

    #[inline(always)]
    fn reversed<M: Math>(&self, _: f32, rest: f32) -> f32 {
        let (a, b) = Self::factors(rest);
        M::mul_add(-a, b, 1.0)
    }
}

/// Holds the exponent.
#[derive(Clone, Copy)]
pub(super) struct Power(pub(super) f32);

impl Power {
    /// Below these, a denormal `x` would show. Above, the slope magnifies the rounding of `1 - x`.
    pub(super) const EXPONENTS: RangeInclusive<f64> = 0.2..=12.0;
}

impl SimdFormula for Power {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32, _: f32) -> f32 {
        let y = M::exp2_short(max(M::log2_short(x) * self.0, -100.0));
        if x > 0.0 { y } else { 0.0 }
    }
}

/// Each pair is for speeding up and for slowing down.
#[derive(Clone, Copy)]
pub(super) struct Cruise {
    speed: f32,
    slows_from: f32,
    ramps: [f32; 2],
    per_ramp: [f32; 2],
}

impl Cruise {
    pub(super) fn new(cruise: cruise::Cruise) -> Self {
        /// A ramp this short changes no `f32`, and nothing is divided by 0.
        const SHORTEST: f64 = 1e-20;
        let ramps = [cruise.ramp_in, cruise.ramp_out];
        Self {
            speed: cruise.speed() as f32,
            slows_from: max(1.0 - cruise.ramp_out, SHORTEST) as f32,
            ramps: ramps.map(|ramp| ramp as f32),
            per_ramp: ramps.map(|ramp| (1.0 / max(ramp, SHORTEST)) as f32),
        }
    }
}

impl Kernel for Cruise {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32) -> f32 {
        let (Self { ramps, per_ramp, .. }, slowing) = (*self, x >= self.slows_from);
        let (t, ramp, per_ramp) =
            if slowing { (1.0 - x, ramps[1], per_ramp[1]) } else { (x, ramps[0], per_ramp[0]) };
        let t = max(t, 0.0);
        let in_ramp = min(t, ramp);
        let square = (in_ramp * per_ramp) * (in_ramp * per_ramp);
        let y =
            self.speed * M::mul_add(in_ramp * square, M::polynomial(square, &RAMP), t - in_ramp);
        if slowing { 1.0 - y } else { y }
    }
}

/// Holds the overshoot.
#[derive(Clone, Copy)]
pub(super) struct Back(pub(super) f32);

impl Back {
    /// The largest overshoot at which `f32` keeps well within 1e-6.
    pub(super) const MOST: f64 = 5.0;
}

impl SimdFormula for Back {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32, rest: f32) -> f32 {
        x * x * M::mul_add(rest, -self.0, x)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Elastic {
    amplitude: f32,
    cycles: f32,
    /// In turns.
    phase: f32,
    /// How far from 0 the bare wave starts.
    shortfall: f32,
}

impl Elastic {
    /// Passes a curve whose cycles are small and slow enough for `f32`.
    pub(super) fn new(elastic: &ringing::Elastic) -> Option<Self> {
        let [cos, sin] = elastic.weights(0);
        (elastic.amplitude.abs() <= 1.25 && elastic.period >= 0.2).then(|| Self {
            amplitude: elastic.amplitude.abs() as f32,
            cycles: (1.0 / elastic.period) as f32,
            phase: (-atan2(sin, cos) / TAU) as f32,
            shortfall: elastic.wave(0, 1.0) as f32,
        })
    }
}

impl SimdFormula for Elastic {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32, rest: f32) -> f32 {
        let wave = self.amplitude * M::cos_turns(M::mul_add(rest, self.cycles, self.phase));
        let y = M::mul_add(M::exp2_short(-10.0 * rest), wave, -self.shortfall * rest);
        if x * rest == 0.0 { x } else { y }
    }
}
