//! `(1 - cos(πx)) / 2` as a polynomial with no branch, so that loops over it vectorise.

use num_traits::Float;

use super::fitted::{HAVERSINE, HAVERSINE_SHORT};
use super::float::{cast, is_narrow, min, nearest, polynomial};

/// `(1 - cos(πx)) / 2` for `x` from 0 to 1, to a few roundings of `F`.
///
/// It is exact at 0, 1/2 and 1 by its form, and keeps its relative precision near 0.
#[inline(always)]
pub(crate) fn haversine<F: Float>(x: F) -> F {
    mirrored(x, F::one() - x, 1.0, first_half)
}

/// The curve that is its own reverse, and whose first half is `scale` times `half`. `rest` is `1 - x`.
#[inline(always)]
pub(crate) fn mirrored<F: Float>(x: F, rest: F, scale: f64, half: impl FnOnce(F) -> F) -> F {
    let (y, is_late) = (half(min(x, rest)), x > cast(0.5));
    if scale == 1.0 {
        return if is_late { F::one() - y } else { y };
    }
    // A product is needed anyway. With the sign in its factor, no choice waits for the curve.
    let end = if is_late { F::one() } else { F::zero() };
    end + (cast::<F>(scale) - end * cast(2.0 * scale)) * y
}

/// [`haversine`] for `h` from -1/2 to 1/2.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(crate) fn first_half<F: Float>(h: F) -> F {
    let s = h * h;
    let quarter_less = cast::<F>(0.25) - s;
    if is_narrow::<F>() {
        s * (cast::<F>(2.0) + quarter_less * polynomial(s, &HAVERSINE_SHORT))
    } else {
        // One operation more, but fewer that wait for the polynomial.
        (s + s) + (s * quarter_less) * polynomial(s, &HAVERSINE)
    }
}

/// `cos(2π turns)`, which is exact for whole turns.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(crate) fn cos_turns<F: Float>(turns: F) -> F {
    // The angle is doubled twice: `sin²(2a) = 4 sin²a (1 - sin²a)`, and `cos(4a) = 1 - 2 sin²(2a)`.
    let square = first_half(turns - nearest(turns));
    F::one() - cast::<F>(8.0) * square * (F::one() - square)
}
