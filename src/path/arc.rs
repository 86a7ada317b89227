//! Arc length along a cubic, and its inverse.

use alloc::vec::Vec;

use crate::base::math::{clamp, min, roots, sqrt};
use crate::value::Vector;
use crate::value::cubic::Cubic;

/// A part of a segment, short enough for one quadrature to give any length within it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Arc {
    pub(super) segment: usize,
    /// The cubic's parameter at its two ends.
    pub(super) from: f64,
    pub(super) to: f64,
    /// The distance along the whole path at its two ends.
    pub(super) start: f64,
    pub(super) end: f64,
}

/// The length between two parameters, by five-point Gauss-Legendre quadrature.
pub(super) fn length<V: Vector>(cubic: &Cubic<V>, from: f64, to: f64) -> f64 {
    let (middle, half) = (from.midpoint(to), (to - from) / 2.0);
    let speed = |node: f64| cubic.slope(middle + half * node).length();
    let pair = |sign: f64| {
        let node = sqrt(5.0 + sign * 2.0 * sqrt(10.0 / 7.0)) / 3.0;
        (322.0 - sign * 13.0 * sqrt(70.0)) / 900.0 * (speed(node) + speed(-node))
    };
    half * (128.0 / 225.0 * speed(0.0) + pair(-1.0) + pair(1.0))
}

impl Arc {
    /// Adds the arc that comes next on the path.
    pub(super) fn push(arcs: &mut Vec<Self>, segment: usize, (from, to): (f64, f64), length: f64) {
        let start = arcs.last().map_or(0.0, |arc| arc.end);
        arcs.push(Self { segment, from, to, start, end: start + length });
    }

    /// Halves a stretch of a cubic until halving no longer changes its length beside its `size`, and
    /// adds the parts.
    pub(super) fn divide<V: Vector>(
        arcs: &mut Vec<Self>,
        segment: usize,
        cubic: &Cubic<V>,
        (from, to): (f64, f64),
        size: f64,
    ) {
        let middle = from.midpoint(to);
        let whole = length(cubic, from, to);
        let halves = length(cubic, from, middle) + length(cubic, middle, to);
        let allowed = 1e-11 * (to - from) * size + f64::MIN_POSITIVE;
        if (whole - halves).abs() > allowed && to - from > 1e-6 {
            Self::divide(arcs, segment, cubic, (from, middle), size);
            Self::divide(arcs, segment, cubic, (middle, to), size);
        } else {
            Self::push(arcs, segment, (from, to), whole);
        }
    }

    /// The cubic's parameter at a distance along the path.
    pub(super) fn parameter<V: Vector>(&self, cubic: &Cubic<V>, distance: f64) -> f64 {
        let way = distance - self.start;
        let (width, whole) = (self.to - self.from, self.end - self.start);
        let speed = |x: f64| cubic.slope(x).length();
        // The parameter is about a cubic in the distance, with the slopes that the speeds at the two ends give.
        let tangents = [self.from, self.to].map(|x| min(whole / speed(x), 3.0 * width));
        let guess = self.from + Cubic { span: width, tangents }.place(way / whole).gone;
        let guess = clamp(guess, self.from, self.to);
        let (excess, first_speed) = (length(cubic, self.from, guess) - way, speed(guess));
        roots::solve(self.from, self.to, guess - excess / first_speed, |x| {
            // So near the guess, Simpson's rule is right to rounding.
            let (is_near, last_speed) = ((x - guess).abs() < 1e-3 * width, speed(x));
            let onward = match is_near {
                true => {
                    (x - guess) * (first_speed + 4.0 * speed(guess.midpoint(x)) + last_speed) / 6.0
                }
                false => length(cubic, guess, x),
            };
            (excess + onward, last_speed)
        })
    }
}
