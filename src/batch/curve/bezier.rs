//! The cubic Bézier curve in `f32`, with a fixed number of steps and a check of each result.
//!
//! As in the scalar curve, the parameter `t` is found from the nearer end. The first step moves to
//! the root of the parabola that touches `x(t)`. Unlike Newton's, it is not slowed by an end where
//! the point stands still, which CSS's `ease-in` and `ease-out` have. The second step is Halley's,
//! and the tangent covers what is left. A result whose error may be too large is left to the
//! scalar curve.

use crate::base::math::float::{max, min, sqrt};
use crate::batch::math::Math;
use crate::ease::curve::Ease;
use crate::ease::formula::bezier;

/// Keeps 0 / 0 away, where the point stands still.
const TINY: f32 = 1e-30;

/// How many values go through each step before the next. All steps in one loop would be a chain
/// too long for a processor to overlap with the next value's.
const CHUNK: usize = 1024;

#[derive(Clone, Copy)]
pub(super) struct Bezier {
    /// The `x` and the `y` of the curve, as seen from each end.
    views: [[Cubic; 2]; 2],
    in_out: bool,
}

impl Bezier {
    /// Passes a curve whose `y` is small enough for the rounding that the check allows.
    pub(super) fn new(curve: bezier::Bezier, ease: &Ease) -> Option<Self> {
        let cubic = |[a, b]: [f64; 2]| Cubic((3.0 * a) as f32, (3.0 * b) as f32);
        let [ahead, back] = [curve, curve.reverse()].map(|view| [view.x, view.y].map(cubic));
        let views = if ease.reversed { [back, ahead] } else { [ahead, back] };
        let modest = curve.y.iter().all(|y| (-1.0..=2.0).contains(y));
        modest.then_some(Self { views, in_out: ease.in_out })
    }

    /// Maps slices, and tells whether it has left a NaN for the scalar curve to replace.
    #[inline(always)]
    pub(super) fn map<M: Math>(self, xs: &[f32], ys: &mut [f32]) -> bool {
        // Each form gets loops of its own.
        match self.in_out {
            false => Self { in_out: false, ..self }.passes::<M>(xs, ys),
            true => Self { in_out: true, ..self }.passes::<M>(xs, ys),
        }
    }

    #[inline(always)]
    fn passes<M: Math>(self, xs: &[f32], ys: &mut [f32]) -> bool {
        let [[a, b, c], [p, q, r]] = [self.views[0][0].powers(), self.views[1][0].powers()];
        let mut doubts = false;
        for (xs, ys) in xs.chunks(CHUNK).zip(ys.chunks_mut(CHUNK)) {
            for (x, t) in xs.iter().zip(&mut *ys) {
                let (turned, near) = self.locate(*x);
                let powers = if turned { [p, q, r] } else { [a, b, c] };
                let [residual, rate, bend] = parabola::<M>(powers, near, near);
                let half = 0.5 * rate;
                *t = near
                    + residual / (half + sqrt(max(M::mul_add(half, half, bend * residual), TINY)));
            }
            for (x, t) in xs.iter().zip(&mut *ys) {
                let (turned, near) = self.locate(*x);
                let powers = if turned { [p, q, r] } else { [a, b, c] };
                let [residual, rate, bend] = parabola::<M>(powers, *t, near);
                *t += residual * rate / max(M::mul_add(rate, rate, bend * residual), TINY);
            }
            for (x, y) in xs.iter().zip(ys) {
                *y = self.finish::<M>(*x, *y);
                doubts |= y.is_nan();
            }
        }
        doubts
    }

    /// Whether `x` is nearer to the curve's end than to its start, and how near. An in-out form
    /// is read in its first half.
    #[inline(always)]
    fn locate(self, x: f32) -> (bool, f32) {
        let x = if self.in_out { 2.0 * min(x, 1.0 - x) } else { x };
        (x > 0.5, max(min(x, 1.0 - x), 0.0))
    }

    /// The curve at `x`, from a `t` close to the root; NaN if it may be too far off.
    #[inline(always)]
    fn finish<M: Math>(self, x: f32, t: f32) -> f32 {
        let ((turned, near), [[a, b], [p, q]]) = (self.locate(x), self.views);
        let (across, up) = if turned { (p, q) } else { (a, b) };
        let per_x = 1.0 / max(across.rate::<M>(t), TINY);
        let (step, rise) = ((near - across.at::<M>(t)) * per_x, up.rate::<M>(t));
        let y = M::mul_add(rise, step, up.at::<M>(t));
        let y = if turned { 1.0 - y } else { y };
        let halved = if x > 0.5 { 1.0 - 0.5 * y } else { 0.5 * y };
        let y = if self.in_out { halved } else { y };

        // The slope magnifies the rounding of `x(t)`. The tangent misses by half of `step²` times
        // the second derivatives, which are at most 12 for `x` and 30 for `y`.
        let (slope, square) = ((rise * per_x).abs(), step * step);
        let error = M::mul_add(slope, M::mul_add(square, 6.0, 2.4e-7 * near), 15.0 * square);
        if error <= 5e-7 { y } else { f32::NAN }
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

    /// Its derivative.
    #[inline(always)]
    fn rate<M: Math>(self, t: f32) -> f32 {
        let [first, second, third] = self.powers();
        M::mul_add(M::mul_add(3.0 * third, t, 2.0 * second), t, first)
    }

    /// The coefficients of `t`, `t²` and `t³`.
    #[inline(always)]
    fn powers(self) -> [f32; 3] {
        [self.0, self.1 - 2.0 * self.0, self.0 - self.1 + 1.0]
    }
}

/// How far the cubic with these [powers](Cubic::powers) is short of `goal` at `t`, its derivative
/// there, and half its second. Horner's rule, repeated, gives them together.
#[inline(always)]
fn parabola<M: Math>([first, second, third]: [f32; 3], t: f32, goal: f32) -> [f32; 3] {
    let inner = M::mul_add(third, t, second);
    let (outer, middle) = (M::mul_add(inner, t, first), M::mul_add(third, t, inner));
    [M::mul_add(-outer, t, goal), M::mul_add(middle, t, outer), M::mul_add(third, t, middle)]
}
