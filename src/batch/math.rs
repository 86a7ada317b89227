//! Elementary functions with no branch and no call, so that the compiler turns a loop over them
//! into vector instructions.

#[cfg(feature = "std")]
extern crate std;

use core::f64::consts::FRAC_1_SQRT_2;

use num_traits::Float;

use super::fitted::{EXP2, EXP2_SHORT, LOG2, LOG2_SHORT, SINE};

/// `f32` or `f64`.
pub trait Real: Float {
    /// Adding this rounds to a whole number, and leaves that in the low bits.
    const ROUND: Self;

    fn of(number: f64) -> Self;

    /// `self * factor + term`; rounded once, if `std` is there to ask for that instruction.
    fn fused(self, factor: Self, term: Self) -> Self;
}

macro_rules! real {
    ($($float:ty),*) => {$(
        impl Real for $float {
            const ROUND: Self = 1.5 / Self::EPSILON;

            #[inline(always)]
            fn of(number: f64) -> Self {
                number as Self
            }

            #[inline(always)]
            fn fused(self, factor: Self, term: Self) -> Self {
                if cfg!(feature = "std") { self.mul_add(factor, term) } else { self * factor + term }
            }
        }
    )*};
}

real!(f32, f64);

/// The lesser number, or `b` if `a` is NaN.
#[inline(always)]
pub(super) fn min<F: Real>(a: F, b: F) -> F {
    if a < b { a } else { b }
}

/// The greater number, or `b` if `a` is NaN.
#[inline(always)]
pub(super) fn max<F: Real>(a: F, b: F) -> F {
    if a > b { a } else { b }
}

/// `x` held to `0..=1`; NaN gives 0.
#[inline(always)]
pub(super) fn unit<F: Real>(x: F) -> F {
    min(max(x, F::zero()), F::one())
}

/// Only `std` has a square root that the compiler knows, and so can vectorise.
#[inline(always)]
pub(super) fn sqrt(x: f32) -> f32 {
    #[cfg(feature = "std")]
    return x.sqrt();
    #[cfg(not(feature = "std"))]
    return crate::base::math::sqrt(x.into()) as f32;
}

/// The nearest whole number, for an `x` that is small beside [`Real::ROUND`].
#[inline(always)]
pub(super) fn nearest<F: Real>(x: F) -> F {
    (x + F::ROUND) - F::ROUND
}

/// The arithmetic of one instruction level.
pub trait Math {
    /// `a * b + c`, in the quickest way.
    fn mul_add<F: Real>(a: F, b: F, c: F) -> F;

    /// Horner's rule, for coefficients from the constant term up.
    #[inline(always)]
    fn polynomial<F: Real, const N: usize>(x: F, coefficients: &[f64; N]) -> F {
        let (mut sum, mut power) = (F::of(coefficients[N - 1]), N - 1);
        while power > 0 {
            power -= 1;
            sum = Self::mul_add(sum, x, F::of(coefficients[power]));
        }
        sum
    }

    /// `2^x` where that is a normal number, to 1e-11 of itself.
    #[inline(always)]
    fn exp2(x: f64) -> f64 {
        let part = x - nearest(x);
        let power = Self::mul_add(Self::polynomial(part, &EXP2), part, 1.0);
        f64::from_bits(power.to_bits().wrapping_add((x + f64::ROUND).to_bits() << 52))
    }

    /// The same to the precision of `f32`. It is exact for a whole `x`.
    #[inline(always)]
    fn exp2_short(x: f32) -> f32 {
        let part = x - nearest(x);
        let power = Self::mul_add(Self::polynomial(part, &EXP2_SHORT), part, 1.0);
        f32::from_bits(power.to_bits().wrapping_add((x + f32::ROUND).to_bits() << 23))
    }

    /// `log2(x)` for a normal positive `x`, to 1e-11 of itself.
    #[inline(always)]
    fn log2(x: f64) -> f64 {
        const ONE: u64 = 1_f64.to_bits();
        let biased = (x.to_bits() + (ONE - FRAC_1_SQRT_2.to_bits())) >> 52;
        let mantissa = f64::from_bits(x.to_bits().wrapping_add(ONE).wrapping_sub(biased << 52));
        let exponent = f64::from_bits(biased + f64::ROUND.to_bits()) - (f64::ROUND + 1023.0);
        let q = (mantissa - 1.0) / (mantissa + 1.0);
        Self::mul_add(Self::polynomial(q * q, &LOG2), q, exponent)
    }

    /// The same to the precision of `f32`.
    #[inline(always)]
    fn log2_short(x: f32) -> f32 {
        let exponent = (x.to_bits() as i32 - (FRAC_1_SQRT_2 as f32).to_bits() as i32) >> 23;
        let mantissa = f32::from_bits(x.to_bits().wrapping_sub((exponent << 23) as u32));
        let q = (mantissa - 1.0) / (mantissa + 1.0);
        Self::mul_add(Self::polynomial(q * q, &LOG2_SHORT), q, exponent as f32)
    }

    /// `cos(2π turns)`, to 1e-10 or to rounding.
    #[inline(always)]
    fn cos_turns<F: Real>(turns: F) -> F {
        let u = F::of(0.25) - (turns - nearest(turns)).abs();
        u * Self::polynomial(u * u, &SINE)
    }
}

/// With or without a fused multiply-add, which is a slow call where it is not an instruction.
pub(super) struct Arithmetic<const FUSED: bool>;

impl<const FUSED: bool> Math for Arithmetic<FUSED> {
    #[inline(always)]
    fn mul_add<F: Real>(a: F, b: F, c: F) -> F {
        if FUSED { a.fused(b, c) } else { a * b + c }
    }
}
