//! The cubic Bézier curve of CSS, from (0, 0) to (1, 1).

use super::Curve;
use crate::base::math::{clamp, max, min, roots, sqrt};

/// The two inner control points. Both `x`s are in `0..=1`, so `x` never falls along the curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bezier {
    pub(crate) x: [f64; 2],
    pub(crate) y: [f64; 2],
}

/// One coordinate at the parameter `t`.
#[inline]
fn coordinate([a, b]: [f64; 2], t: f64) -> f64 {
    let u = 1.0 - t;
    t * (3.0 * u * (u * a + t * b) + t * t)
}

/// Its first, second and third derivatives by `t`, over 3, 6 and 6.
#[inline]
fn derivatives([a, b]: [f64; 2], t: f64) -> [f64; 3] {
    let (u, d) = (1.0 - t, [a, b - a, 1.0 - b]);
    [
        u * u * d[0] + 2.0 * u * t * d[1] + t * t * d[2],
        u * (d[1] - d[0]) + t * (d[2] - d[1]),
        d[2] - 2.0 * d[1] + d[0],
    ]
}

/// The parameter at which a coordinate is `x`, in two or three steps; `None` if those cannot vouch for it.
///
/// The first goes to the root of the parabola that touches the cubic, which is not slowed by an end where the point stands
/// still. The others reverse the series `h = d + a d² + b d³` of the cubic about `t`, where `h` is Newton's step.
#[inline]
fn quick_root([first, second]: [f64; 2], x: f64) -> Option<f64> {
    let (line, square, cube) =
        (3.0 * first, 3.0 * second - 6.0 * first, 1.0 + 3.0 * (first - second));
    let series = |t: f64| {
        let bend = square + 3.0 * cube * t;
        ((x - t * line) - t * t * (square + t * cube), line + t * (square + bend), bend)
    };
    let (short, rate, bend) = series(x);
    let mut t = x + 2.0 * short / (rate + sqrt(max(rate * rate + 4.0 * bend * short, 0.0)));
    for _ in 0..3 {
        let (short, rate, bend) = series(t);
        let per_rate = 1.0 / rate;
        let h = short * per_rate;
        let (a, b) = (bend * per_rate * h, cube * per_rate * h * h);
        t += h * ((1.0 - a) + (2.0 * a * a - b) + 5.0 * a * (b - a * a));
        // The next term is under `21 (a² + |b|)² h`. A slow rate would magnify the rounding of `x`.
        let next = a * a + b.abs();
        if next * next * h.abs() <= 5e-18 * t && 8.0 * rate * t >= x {
            return (t <= 1.0).then_some(t);
        }
    }
    None
}

#[inline(never)]
fn searched_root(points: [f64; 2], x: f64) -> f64 {
    roots::solve(0.0, 1.0, x, |t| (coordinate(points, t) - x, 3.0 * derivatives(points, t)[0]))
}

impl Bezier {
    pub(crate) const fn new(x1: f64, y1: f64, x2: f64, y2: f64) -> Self {
        Self { x: [x1, x2], y: [y1, y2] }
    }

    /// The reverse, to rounding.
    pub(crate) fn reverse(self) -> Self {
        Self::new(1.0 - self.x[1], 1.0 - self.y[1], 1.0 - self.x[0], 1.0 - self.y[0])
    }

    /// The curve as seen from the end that is nearer to `x`, and the parameter of `x` on it. From
    /// there the root has full relative precision, even under a vertical tangent at that end.
    #[inline]
    fn locate(self, x: f64) -> (Self, f64) {
        let (curve, x) = if x > 0.5 { (self.reverse(), 1.0 - x) } else { (self, x) };
        (curve, quick_root(curve.x, x).unwrap_or_else(|| searched_root(curve.x, x)))
    }

    pub(super) fn at(&self, x: f64) -> f64 {
        let (curve, t) = self.locate(x);
        let y = coordinate(curve.y, t) + 0.0;
        if x > 0.5 { 1.0 - y } else { y }
    }
}

impl Curve for Bezier {
    fn slope(&self, x: f64) -> f64 {
        let (curve, t) = self.locate(x);
        let (dx, dy) = (derivatives(curve.x, t), derivatives(curve.y, t));
        // Where the point stands still, the first derivative that is not zero gives the tangent.
        let order = (0..2).find(|&i| dx[i] != 0.0 || dy[i] != 0.0).unwrap_or(2);
        dy[order] / dx[order].abs()
    }

    fn bends(&self) -> usize {
        2
    }

    /// It bends the other way where `x' y'' - y' x''`, a quadratic in `t`, changes sign.
    fn bend(&self, index: usize) -> f64 {
        let (dx, dy) = (derivatives(self.x, 0.0), derivatives(self.y, 0.0));
        let cross = |i: usize, j: usize| dx[i] * dy[j] - dx[j] * dy[i];
        let (a, b, c) = (cross(1, 2), cross(0, 2), cross(0, 1));
        let q = -(b + sqrt(max(b * b - 4.0 * a * c, 0.0)).copysign(b)) / 2.0;
        let [s, t] = [q / a, c / q].map(|t| coordinate(self.x, clamp(t, 0.0, 1.0)));
        [min(s, t), max(s, t)][index]
    }
}
