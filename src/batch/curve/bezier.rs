//! The cubic Bézier curve in `f32`, with a fixed number of steps and a check of each result.
//!
//! As in the scalar curve, the parameter `t` is found from the nearer end. Two steps each move to
//! the root of the parabola that touches `x(t)`. Unlike Newton's, such a step is not slowed by an
//! end where the point stands still, which CSS's `ease-in` and `ease-out` have. The tangent then
//! covers what is left. A result whose error may be too large is left to the scalar curve.

use super::narrow::Shape;
use crate::batch::math::{Math, max, min, sqrt};
use crate::ease::shape::bezier;

/// Keeps 0 / 0 away, where the point stands still.
const TINY: f32 = 1e-18;

/// Three times the inner control points `[x1, x2, y1, y2]`, as seen from each end.
#[derive(Clone, Copy)]
pub(super) struct Bezier([[f32; 4]; 2]);

impl Bezier {
    /// Passes a curve whose `y` is small enough for the rounding that the check allows.
    pub(super) fn new(curve: bezier::Bezier) -> Option<Self> {
        let points = |bezier::Bezier { x, y }| [x[0], x[1], y[0], y[1]].map(|p| (3.0 * p) as f32);
        let modest = curve.y.iter().all(|y| (-1.0..=2.0).contains(y));
        modest.then(|| Self([points(curve), points(curve.reverse())]))
    }
}

/// One coordinate, by three times its inner control points.
#[derive(Clone, Copy)]
struct Cubic(f32, f32);

impl Cubic {
    /// In Bernstein's form, whose terms do not cancel.
    #[inline(always)]
    fn at<M: Math>(self, t: f32) -> f32 {
        let u = 1.0 - t;
        t * M::mul_add(u, M::mul_add(u, self.0, t * self.1), t * t)
    }

    /// The first derivative, and half the second.
    #[inline(always)]
    fn derivatives<M: Math>(self, t: f32) -> (f32, f32) {
        let square = M::mul_add(self.0, -2.0, self.1);
        let bend = M::mul_add(3.0 * (self.0 - self.1 + 1.0), t, square);
        (M::mul_add(bend + square, t, self.0), bend)
    }

    /// A `t` nearer to where the coordinate is `goal`.
    #[inline(always)]
    fn improve<M: Math>(self, t: f32, goal: f32) -> f32 {
        let (miss, (rate, bend)) = (goal - self.at::<M>(t), self.derivatives::<M>(t));
        let half = 0.5 * rate;
        t + miss / (half + sqrt(max(M::mul_add(half, half, bend * miss), TINY * TINY)))
    }
}

impl Shape for Bezier {
    const DOUBTS: bool = true;

    #[inline(always)]
    fn at<M: Math>(&self, x: f32, rest: f32) -> f32 {
        let (turned, near) = (x > rest, min(x, rest));
        let [[a, b, c, d], [p, q, r, s]] = self.0;
        let (across, up) =
            if turned { (Cubic(p, q), Cubic(r, s)) } else { (Cubic(a, b), Cubic(c, d)) };

        let t = across.improve::<M>(across.improve::<M>(near, near), near);
        let per_x = 1.0 / max(across.derivatives::<M>(t).0, TINY);
        let (step, rise) = ((near - across.at::<M>(t)) * per_x, up.derivatives::<M>(t).0);
        let y = M::mul_add(rise, step, up.at::<M>(t));
        let y = if turned { 1.0 - y } else { y };

        // The slope magnifies the rounding of `x(t)`. The tangent misses by half of `step²` times
        // the second derivatives, which are at most 12 for `x` and 30 for `y`.
        let (slope, square) = ((rise * per_x).abs(), step * step);
        let error = M::mul_add(slope, M::mul_add(square, 6.0, 2.4e-7 * near), 15.0 * square);
        if error <= 5e-7 { y } else { f32::NAN }
    }
}
