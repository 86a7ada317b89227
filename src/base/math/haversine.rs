//! `(1 - cos(πx)) / 2` as a polynomial with no branch, so that loops over it vectorise.

use num_traits::Float;

use super::fitted::{HAVERSINE, HAVERSINE_SHORT};

/// The constant `x` as an `F`.
#[inline]
pub(crate) fn cast<F: Float>(x: f64) -> F {
    F::from(x).unwrap_or_else(F::zero)
}

/// `(1 - cos(πx)) / 2`, to a few roundings of `F`. `x` clamps to `0..=1`, and NaN is 0.
///
/// It is exact at 0, 1/2 and 1 by its form, and keeps its relative precision near 0.
#[inline]
pub(crate) fn haversine<F: Float>(x: F) -> F {
    let mirrored = F::one() - x;
    let h = if x < mirrored { x } else { mirrored };
    let y = first_half(if h > F::zero() { h } else { F::zero() });
    if x > mirrored { F::one() - y } else { y }
}

/// The same for `h` from -1/2 to 1/2.
#[inline]
pub(crate) fn first_half<F: Float>(h: F) -> F {
    let s = h * h;
    let quarter_less = cast::<F>(0.25) - s;
    let pair = |c: &[f64], i: usize| cast::<F>(c[i]) + s * cast(c[i + 1]);
    if size_of::<F>() <= size_of::<f32>() {
        // The fewest operations, for loops over slices.
        let c = &HAVERSINE_SHORT;
        let remainder = cast::<F>(c[0]) + s * (cast::<F>(c[1]) + s * pair(c, 2));
        s * (cast::<F>(2.0) + quarter_less * remainder)
    } else {
        // The shortest chain of them, for one motion at a time.
        let (c, s2) = (&HAVERSINE, s * s);
        let remainder = (pair(c, 0) + s2 * pair(c, 2)) + (s2 * s2) * (pair(c, 4) + s2 * cast(c[6]));
        (s + s) + (s * quarter_less) * remainder
    }
}
