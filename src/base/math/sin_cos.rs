//! The sine and cosine of springs and curves. Counted in half turns, an angle needs no reduction that is costly in time
//! and in code.

use super::fitted::SINE;
use super::float::polynomial;
use super::haversine::first_half;
use super::{ROUNDER, fmod, saturate};

/// `sin(πx)` and `cos(πx)` for `x >= 0`, to a few roundings.
#[inline]
pub(crate) fn sin_cos_pi(x: f64) -> (f64, f64) {
    let x = if x < 1e15 { x } else { fmod(saturate(x), 2.0) };
    let shifted = x + ROUNDER;
    let h = x - (shifted - ROUNDER);
    let sin = h * polynomial(h * h, &SINE);
    let cos = 1.0 - 2.0 * first_half(h);
    if shifted.to_bits() & 1 == 0 { (sin, cos) } else { (-sin, -cos) }
}

/// `sin(πx)` for `x >= 0`.
#[inline]
pub(crate) fn sin_pi(x: f64) -> f64 {
    sin_cos_pi(x).0
}
