//! How sharply a path bends, cut into cells for a plan of speeds.

use alloc::vec::Vec;

use super::Path;
use super::arc::{Arc, length};
use super::shape::{Segment, Shape};
use crate::base::math::{clamp, max, min};
use crate::value::cubic::Cubic;
use crate::value::{Animatable, Vector, moved};

/// A short part of a path, over which its curvature is taken to be the greatest that it has there.
///
/// That slows a motion by about the angle that the cell turns by, in radians, or by half of how much the curvature
/// varies, whichever is less.
pub(crate) struct Cell {
    /// The distance along the path at which it ends.
    pub(crate) end: f64,
    pub(crate) curvature: f64,
    pub(crate) ends_in_a_corner: bool,
}

/// The most that any cell turns by, and the most if its curvature varies by more than [`EVEN`].
const TURNS: [f64; 2] = [0.05, 0.02];
const EVEN: f64 = 0.02;

/// The most that a cubic's slope changes from the middle of a cell, so that no peak of curvature can hide in it.
const STEADY_SLOPE: f64 = 0.25;

/// A part of a cubic this narrow is not halved again. If it still turns by this angle, it holds a cusp.
const NARROWEST: f64 = 1e-6;
const CUSP: f64 = 0.5;

/// A turn by less than this angle is no corner. Up to the second, it is none if rounding can explain it.
const NO_CORNER: [f64; 2] = [1e-5, 0.01];

/// Adds cells to a list. Any curvature below `slight` is too little to matter.
struct Cutter {
    cells: Vec<Cell>,
    slight: f64,
}

impl Cutter {
    fn start(&self) -> f64 {
        self.cells.last().map_or(0.0, |cell| cell.end)
    }

    fn push(&mut self, end: f64, curvature: f64) {
        self.cells.push(Cell { end: max(end, self.start()), curvature, ends_in_a_corner: false });
    }

    fn mark_corner(&mut self) {
        if let Some(last) = self.cells.last_mut() {
            last.ends_in_a_corner = true;
        }
    }

    fn circle(&mut self, arc: &Arc, radius: f64, turn: f64) {
        let count = if 1.0 / radius < self.slight { 1 } else { 1 + (turn / TURNS[0]) as u32 };
        for left in (0..count).rev() {
            self.push(
                arc.end - (arc.end - arc.start) * (f64::from(left) / f64::from(count)),
                1.0 / radius,
            );
        }
    }

    fn cubic<V: Vector>(&mut self, arc: &Arc, cubic: &Cubic<V>, [from, to]: [f64; 2]) {
        let xs = [from, from.midpoint(to), to];
        let slopes = xs.map(|x| cubic.slope(x));
        let [first, middle, last] =
            [0, 1, 2].map(|index| curvature(cubic, xs[index], slopes[index]));
        // A parabola rises above three of its points by at most an eighth of their second difference.
        let most = max(max(first, middle), last) + (first - 2.0 * middle + last).abs() / 4.0;
        let is_even = min(min(first, middle), last) >= (1.0 - EVEN) * most;
        let turn = most * slopes[1].length() * (to - from);
        let change = max(slopes[0].minus(slopes[1]).length(), slopes[2].minus(slopes[1]).length());
        let is_fine = change <= STEADY_SLOPE * slopes[1].length()
            && (most < self.slight || turn <= TURNS[usize::from(!is_even)]);
        if !is_fine && to - from > NARROWEST {
            self.cubic(arc, cubic, [from, xs[1]]);
            self.cubic(arc, cubic, [xs[1], to]);
            return;
        }
        let end = if to == arc.to {
            arc.end
        } else {
            clamp(arc.start + length(cubic, arc.from, to), arc.start, arc.end)
        };
        // The slope is no guide on the cusp itself, which may be an end of the cell.
        let [before, after] = [
            max(from - NARROWEST / 4.0, NARROWEST / 4.0),
            min(to + NARROWEST / 4.0, 1.0 - NARROWEST / 4.0),
        ];
        if !is_fine
            && cubic.slope(before).polar().0.minus(cubic.slope(after).polar().0).length() > CUSP
        {
            self.mark_corner();
            self.push(end, 0.0);
            self.mark_corner();
        } else {
            self.push(end, most);
        }
    }
}

/// The curvature at `x`, where the cubic has this `slope`; 0 where that has no direction.
fn curvature<V: Vector>(cubic: &Cubic<V>, x: f64, slope: V) -> f64 {
    let ((along, speed), bend) = (slope.polar(), cubic.bend(x));
    if speed <= 1e-13 * cubic.size() {
        return 0.0;
    }
    // Where the slope is small, its rounding turns it by this angle.
    let noise = 16.0 * f64::EPSILON * cubic.size() / speed;
    max(bend.minus(along.times(bend.dot(along))).length() - noise * bend.length(), 0.0)
        / speed
        / speed
}

impl<T: Animatable> Path<T> {
    /// The path in cells. Any curvature below `slight` is too little to matter. The last cell of a closed path tells
    /// whether the seam is a corner.
    pub(crate) fn cells(&self, slight: f64) -> Vec<Cell> {
        let mut cutter = Cutter { cells: Vec::with_capacity(self.arcs.len()), slight };
        let extent = self
            .points
            .iter()
            .map(|&point| T::offset(self.points[0], point, None).length())
            .fold(0.0, max);
        for arc in &*self.arcs {
            let segment = &self.segments[arc.segment];
            match &segment.shape {
                Shape::Line { .. } => cutter.push(arc.end, 0.0),
                Shape::Cubic(cubic) => cutter.cubic(arc, cubic, [arc.from, arc.to]),
                Shape::Circle { circle, angles: [from, to] } => {
                    cutter.circle(arc, circle.radius, to - from)
                }
            }
            let next = self
                .segments
                .get(arc.segment + 1)
                .or(self.segments.first().filter(|_| self.closed));
            if arc.to == 1.0 && next.is_some_and(|next| is_corner(segment, next, extent)) {
                cutter.mark_corner();
            }
        }
        cutter.cells
    }
}

/// Whether the way turns between two segments, by more than the rounding of points that were meant to be in line.
fn is_corner<T: Animatable>(before: &Segment<T>, after: &Segment<T>, extent: f64) -> bool {
    let turn = before.heading(1.0).minus(after.heading(0.0)).length();
    let is_rounding = || {
        let (point, miss) = (after.leg.from, turn * min(lever(before, 1), lever(after, 0)));
        let nudged = T::offset(point, moved(point, T::Offset::ZERO.each(|_| miss / 8.0)), None);
        miss <= 4.0 * T::ROUNDING * extent
            || nudged.fold(1.0, |least, way| min(way.abs(), least)) == 0.0
    };
    turn > NO_CORNER[0] && !(turn < NO_CORNER[1] && T::ROUNDING > 0.0 && is_rounding())
}

/// How far apart the two given points are that set the direction at the start (0) or the end (1) of a segment.
fn lever<T: Animatable>(segment: &Segment<T>, end: usize) -> f64 {
    match segment.shape {
        Shape::Cubic(cubic) if cubic.tangents[end] != Vector::ZERO => {
            cubic.tangents[end].length() / 3.0
        }
        _ => segment.leg.span.length(),
    }
}
