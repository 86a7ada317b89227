//! Exponential decay, which most frames of most motions need. One short computation gives
//! what would take both `exp` and `expm1`.

use core::f64::consts::LN_2;

use super::fitted::HALVINGS;
use super::{ROUNDER, exp};

/// `exp(-x)` and `1 - exp(-x)` for `x >= 0`. They are good to `(1 + x)` roundings and to 1e-14 of
/// themselves.
#[inline]
pub(crate) fn decay(x: f64) -> (f64, f64) {
    if x > 700.0 {
        return (exp(-x), 1.0);
    }
    let shifted = x * (64.0 / LN_2) + ROUNDER;
    let (whole, rest) = in_64ths(shifted, (shifted - ROUNDER) * (LN_2 / 64.0) - x);
    (whole + rest, (1.0 - whole) - rest)
}

/// `2^-x` for `x` from 0 to 1,000, which is exact for a whole number.
#[inline]
pub(crate) fn halvings(x: f64) -> f64 {
    let shifted = x * 64.0 + ROUNDER;
    let (whole, rest) = in_64ths(shifted, ((shifted - ROUNDER) - x * 64.0) * (LN_2 / 64.0));
    whole + rest
}

/// The decay over the whole number of 64ths of a halving in the low bits of `shifted`, and what the small factor `exp(r)`
/// adds to that. Five terms cover it.
#[inline]
fn in_64ths(shifted: f64, r: f64) -> (f64, f64) {
    let count = shifted.to_bits() & 0xffff;
    let whole =
        f64::from_bits(HALVINGS[(count % 64) as usize].to_bits().wrapping_sub((count / 64) << 52));
    let r2 = r * r;
    let rest = (whole * r)
        * ((1.0 + 0.5 * r) + r2 * ((1.0 / 6.0 + r * (1.0 / 24.0)) + r2 * (1.0 / 120.0)));
    (whole, rest)
}

/// How far a unit speed goes in time `t` while it decays at `rate`: `(1 - exp(-rate t)) / rate`.
#[inline]
pub(crate) fn coast(rate: f64, t: f64) -> f64 {
    let x = rate * t;
    if x < f64::EPSILON { t } else { decay(x).1 / rate }
}
