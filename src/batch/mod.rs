//! Many values at once, on the vector instructions that the processor has.
//!
//! [`ease()`] maps a slice through a curve. With the `alloc` feature, a `Pool` holds tweens,
//! springs or log followers, and steps them all in one pass.
//!
//! The instructions are chosen at run time with the `std` feature, and at compile time without.
//! Since some fuse a multiplication with an addition, the last bit of a result can differ between
//! processors. That is the one way in which this module is less exact than the scalar motions.
//!
//! ```
//! use portamento::{Ease, batch};
//!
//! let mut ys = [0.0; 3];
//! batch::ease(&Ease::Cosine, &[0.0, 0.5, 1.0], &mut ys);
//! assert_eq!(ys, [0.0, 0.5, 1.0]);
//! ```

mod curve;
#[cfg(feature = "alloc")]
mod fitted;
mod level;
mod math;
#[cfg(feature = "alloc")]
#[expect(missing_debug_implementations, reason = "the stores are public only to seal a trait")]
mod pool;
#[cfg(test)]
mod tests;

#[cfg(feature = "alloc")]
pub use pool::{Pool, element::Element, handles::Handle, store::Pooled};

use crate::ease::curve::Ease;

/// Sets each of `ys` to the curve at the same place of `xs`.
///
/// As for [`Warp::at`](crate::Warp::at), `x` clamps to `0..=1` and NaN counts as 0. The ends are
/// exact, and every other result is within 1e-6 of that of `at`; relatively so, where a curve
/// overshoots beyond ±2. Named curves, `back`, `cruise`, `steps` and `cubic_bezier` run on vector instructions, and
/// rarer ones at scalar speed.
///
/// # Panics
///
/// If the slices differ in length.
///
/// ```
/// # use portamento::{Ease, batch};
/// let ages = [-1.0, 0.25, 0.5, 7.0];
/// let mut sizes = [0.0; 4];
/// batch::ease(&Ease::QuadOut, &ages, &mut sizes);
/// assert_eq!(sizes, [0.0, 0.4375, 0.75, 1.0]);
/// ```
#[track_caller]
pub fn ease(ease: &Ease, xs: &[f32], ys: &mut [f32]) {
    let (inputs, outputs) = (xs.len(), ys.len());
    assert!(inputs == outputs, "`ys` has length {outputs}, but must be as long as `xs`: {inputs}");
    curve::map(level::best(), ease, xs, ys);
}
