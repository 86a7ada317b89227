//! `(1 - cos(πx)) / 2` as a polynomial with no branch, so that loops over it vectorise.

use num_traits::Float;

use super::fitted::{HAVERSINE, HAVERSINE_SHORT};

/// The constant `x` as an `F`.
#[inline]
pub(crate) fn cast<F: Float>(x: f64) -> F {
    F::from(x).unwrap_or_else(F::zero)
}

/// `(1 - cos(πx)) / 2` for `x` from 0 to 1, to a few roundings of `F`.
///
/// It is exact at 0, 1/2 and 1 by its form, and keeps its relative precision near 0.
#[inline]
pub(crate) fn haversine<F: Float>(x: F) -> F {
    let mirrored = F::one() - x;
    let h = if x < mirrored { x } else { mirrored };
    let s = h * h;
    let s2 = s * s;
    let pair = |c: &[f64], i: usize| cast::<F>(c[i]) + s * cast(c[i + 1]);
    let remainder = if size_of::<F>() <= size_of::<f32>() {
        pair(&HAVERSINE_SHORT, 0) + s2 * pair(&HAVERSINE_SHORT, 2)
    } else {
        let c = &HAVERSINE;
        (pair(c, 0) + s2 * pair(c, 2)) + (s2 * s2) * (pair(c, 4) + s2 * cast(c[6]))
    };
    let y = (s + s) + (s * (cast::<F>(0.25) - s)) * remainder;
    if x < mirrored { y } else { F::one() - y }
}
