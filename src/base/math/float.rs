//! Arithmetic in the precision of any [`Float`]. Nothing here branches or calls, so loops over it vectorise.

use num_traits::Float;

use super::fitted::EXP2_SHORT;

/// Whether `F` is no more precise than an `f32`, and so can do with shorter polynomials.
#[inline(always)]
pub(crate) const fn is_narrow<F>() -> bool {
    size_of::<F>() <= size_of::<f32>()
}

/// The constant `x` as an `F`.
#[inline(always)]
pub(crate) fn cast<F: Float>(x: f64) -> F {
    match F::from(x) {
        Some(x) => x,
        None => F::zero(),
    }
}

/// `f` of `x`, worked out in `f64`.
#[inline(always)]
pub(crate) fn in_f64<F: Float>(x: F, f: impl FnOnce(f64) -> f64) -> F {
    cast(f(x.to_f64().unwrap_or(0.0)))
}

/// `narrow` of `x` in `f32` if that is precise enough for an `F`, or else `wide` of it in `f64`.
#[inline(always)]
fn in_either<F: Float>(x: F, narrow: impl FnOnce(f32) -> f32, wide: impl FnOnce(f64) -> f64) -> F {
    if is_narrow::<F>() { in_f64(x, |x| narrow(x as f32).into()) } else { in_f64(x, wide) }
}

/// The lesser number, or `b` if `a` is NaN.
#[inline(always)]
pub(crate) fn min<F: Float>(a: F, b: F) -> F {
    if a < b { a } else { b }
}

/// The greater number, or `b` if `a` is NaN.
#[inline(always)]
pub(crate) fn max<F: Float>(a: F, b: F) -> F {
    if a > b { a } else { b }
}

/// `x` held to `0..=1`; NaN gives 0.
#[inline(always)]
pub(crate) fn unit<F: Float>(x: F) -> F {
    min(max(x, F::zero()), F::one())
}

/// The nearest whole number, for an `x` that is far less than `1 / epsilon`.
#[inline(always)]
pub(crate) fn nearest<F: Float>(x: F) -> F {
    let rounder = cast::<F>(1.5) / F::epsilon();
    (x + rounder) - rounder
}

/// A polynomial of up to 12 terms, from the constant one up.
///
/// Horner's rule has the fewest operations, which suits loops over `f32`s. For the longer polynomials of an `f64`, Estrin's
/// scheme adds the terms in pairs, and those in pairs again, so that few operations wait for each other.
#[inline(always)]
pub(crate) fn polynomial<F: Float, const N: usize>(x: F, c: &[f64; N]) -> F {
    const { assert!(N <= 12) };
    if is_narrow::<F>() {
        let (mut sum, mut power) = (cast::<F>(c[N - 1]), N - 1);
        while power > 0 {
            power -= 1;
            sum = sum * x + cast(c[power]);
        }
        return sum;
    }
    #[inline(always)]
    fn two<F: Float>(x: F, c: &[f64], i: usize) -> F {
        if i + 1 < c.len() { cast::<F>(c[i]) + x * cast(c[i + 1]) } else { cast(c[i]) }
    }
    #[inline(always)]
    fn four<F: Float>(x: F, c: &[f64], i: usize) -> F {
        if i + 2 < c.len() { two(x, c, i) + (x * x) * two(x, c, i + 2) } else { two(x, c, i) }
    }
    let fourth = (x * x) * (x * x);
    match N {
        ..=4 => four(x, c, 0),
        5..=8 => four(x, c, 0) + fourth * four(x, c, 4),
        _ => four(x, c, 0) + fourth * (four(x, c, 4) + fourth * four(x, c, 8)),
    }
}

/// The square root, correctly rounded.
#[inline(always)]
pub(crate) fn sqrt<F: Float>(x: F) -> F {
    // Rounding a root twice is harmless with so many digits between, so the compiler takes that of an `f32`.
    in_f64(x, super::sqrt)
}

/// The greatest power of two that is at most `x`, which is positive and normal.
#[inline(always)]
pub(crate) fn power_of_two_below<F: Float>(x: F) -> F {
    in_either(
        x,
        |x| f32::from_bits(x.to_bits() & f32::INFINITY.to_bits()),
        |x| f64::from_bits(x.to_bits() & f64::INFINITY.to_bits()),
    )
}

/// `2^-x` for `x` from 0 to 100, which is exact for a whole number.
#[inline(always)]
pub(crate) fn halvings<F: Float>(x: F) -> F {
    in_either(x, short_halvings, super::halvings)
}

/// The same to 3e-7 of itself, with no table.
#[inline(always)]
fn short_halvings(x: f32) -> f32 {
    // Adding this rounds to a whole number, and leaves the biased exponent of that power of two in the lowest bits.
    const ROUNDER: f32 = 1.5 / f32::EPSILON + 127.0;
    let shifted = ROUNDER - x;
    let (whole, part) = (f32::from_bits(shifted.to_bits() << 23), (ROUNDER - shifted) - x);
    whole + (whole * part) * polynomial(part, &EXP2_SHORT)
}
