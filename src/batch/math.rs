//! Arithmetic that fuses a multiplication with an addition where the processor can. It has no branch and no call, so
//! that the compiler turns a loop over it into vector instructions.

#[cfg(feature = "std")]
extern crate std;

/// The arithmetic of one instruction level.
pub trait Math {
    /// `a * b + c`, in the quickest way.
    fn mul_add(a: f32, b: f32, c: f32) -> f32;

    /// Horner's rule, for coefficients from the constant term up.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn polynomial<const N: usize>(x: f32, coefficients: &[f64; N]) -> f32 {
        let (mut sum, mut power) = (coefficients[N - 1] as f32, N - 1);
        while power > 0 {
            power -= 1;
            sum = Self::mul_add(sum, x, coefficients[power] as f32);
        }
        sum
    }

    /// `log2(x)` for a normal positive `x`.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn log2(x: f32) -> f32 {
        let exponent =
            (x.to_bits() as i32 - core::f32::consts::FRAC_1_SQRT_2.to_bits() as i32) >> 23;
        let mantissa = f32::from_bits(x.to_bits().wrapping_sub((exponent << 23) as u32));
        let q = (mantissa - 1.0) / (mantissa + 1.0);
        Self::mul_add(Self::polynomial(q * q, &super::fitted::LOG2), q, exponent as f32)
    }
}

/// With or without a fused multiply-add, which is a slow call where it is not an instruction.
pub(super) struct Arithmetic<const FUSED: bool>;

impl<const FUSED: bool> Math for Arithmetic<FUSED> {
    #[inline(always)]
    fn mul_add(a: f32, b: f32, c: f32) -> f32 {
        // Only `std` can ask for that instruction.
        #[cfg(feature = "std")]
        if FUSED {
            return a.mul_add(b, c);
        }
        a * b + c
    }
}
