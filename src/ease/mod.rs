//! Time warps as plain functions, for `f32` and `f64`.
//!
//! Each takes the part of the time that has passed and gives the part of the way that is done.
//! It works in the precision of its argument: the ends are exact, and an `f32` is within 1e-6 of an `f64`.
//! The input clamps to `0..=1`, and NaN counts as 0. "In" starts slowly, and "out" ends slowly.
//! [`Ease`] holds the same curves as values, beside those that take parameters.
//!
//! In the pictures the solid line is the curve, and the dashed line is its speed, scaled to fit.
//!
//! ```
//! use portamento::ease;
//!
//! assert_eq!(ease::cosine(0.5_f32), 0.5);
//! assert_eq!(ease::quad_out(0.5_f64), 0.75);
//! ```

pub(crate) mod curve;
pub(crate) mod formula;
pub(crate) mod inverse;
mod jumps;
pub(crate) mod named;
mod parametric;

use curve::Ease;
use formula::steps::Jump;
pub use named::*;
