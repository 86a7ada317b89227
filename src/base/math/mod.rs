//! The only door to `libm`, so that every platform and feature set gives the same bits.

#[cfg(feature = "std")]
extern crate std;

mod contact;
mod decay;
#[allow(clippy::approx_constant, reason = "a table of powers of 2 holds 1 / √2")]
pub(crate) mod fitted;
pub(crate) mod float;
pub(crate) mod haversine;
pub(crate) mod li;
pub(crate) mod oscillator;
pub(crate) mod roots;
mod sin_cos;

pub(crate) use decay::{coast, decay, halvings};
#[cfg(feature = "alloc")]
pub(crate) use libm::sin;
pub(crate) use libm::{atan2, cbrt, exp, floor, fmod, hypot, log as ln, log1p, pow, round, sincos};
pub(crate) use sin_cos::{sin_cos_pi, sin_pi};

/// Adding this rounds a smaller number to a whole one, which is then in the sum's lowest bits.
const ROUNDER: f64 = (3_u64 << 51) as f64;

/// The lesser number, or `b` if `a` is NaN. Unlike `f64::min`, it is one instruction, and treats
/// signed zeros alike on every platform.
#[inline]
pub(crate) fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The greater number, or `b` if `a` is NaN.
#[inline]
pub(crate) fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// `x` held between `low` and `high`; NaN gives `low`.
#[inline]
pub(crate) fn clamp(x: f64, low: f64, high: f64) -> f64 {
    min(max(x, low), high)
}

/// The nearest finite number; NaN gives 0.
#[inline]
pub(crate) fn saturate(x: f64) -> f64 {
    /// A branch that is never taken costs less than a clamp, which everything after it would wait for.
    #[cold]
    #[inline(never)]
    fn replace(x: f64) -> f64 {
        if x.is_nan() { 0.0 } else { f64::MAX.copysign(x) }
    }
    if x.is_finite() { x } else { replace(x) }
}

/// The square root. Both are correctly rounded, but the compiler knows only that of `std`, and so can inline and vectorise it.
#[inline(always)]
pub(crate) fn sqrt(x: f64) -> f64 {
    #[cfg(feature = "std")]
    return x.sqrt();
    #[cfg(not(feature = "std"))]
    return libm::sqrt(x);
}

/// The square root of 0 or of a positive normal number, correctly rounded, for constants.
///
/// With an even exponent and 54 more bits, the whole root of the significand has one bit to spare. A
/// root is never exactly half way between two floats, so that bit alone decides the rounding.
pub(crate) const fn const_sqrt(x: f64) -> f64 {
    if x == 0.0 {
        return 0.0;
    }
    let (exponent, significand) =
        ((x.to_bits() >> 52) as i64 - 1023, x.to_bits() & ((1 << 52) - 1) | 1 << 52);
    let root = ((significand as u128) << (54 + (exponent & 1))).isqrt() as u64;
    f64::from_bits(((((exponent >> 1) + 1022) as u64) << 52) + root.div_ceil(2))
}
