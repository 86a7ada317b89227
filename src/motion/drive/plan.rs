//! The quickest speeds along a path.
//!
//! Let `b` be the square of the speed, `s` the distance, and `κ` the curvature. The acceleration along the path is
//! `b' / 2`, and that across it `κ b`. With the limits `A` on acceleration and `L` along the path, which is `A` or that
//! on braking, the two must lie in an ellipse:
//!
//! ```text
//! (b' / 2L)² + (κ b / A)² ≤ 1
//! ```
//!
//! The path comes in [cells](Cell) of one curvature each. A pass from the end finds the most `b` at each border from
//! which it can still brake for all that follows, and a pass from the start the most that it can reach. Within a cell it
//! speeds up, cruises and brakes, each evenly. What is left for that is judged at the cell's highest speed and
//! curvature, so the limits hold everywhere, and on a straight line the plan is exact.

use alloc::vec::Vec;

use crate::base::math::{clamp, max, min, saturate, sqrt};
use crate::motion::glide::limits::Limits;
use crate::path::Path;
use crate::path::bends::Cell;
use crate::value::Animatable;

/// A bend that takes less than this part of the acceleration leaves 99.5% of it for speeding up.
const SLIGHT_LOAD: f64 = 0.1;

/// A moment of the plan. The acceleration along the path is steady from one to the next.
#[derive(Clone, Copy, PartialEq)]
struct Knot {
    time: f64,
    distance: f64,
    speed: f64,
}

/// Works out the speeds for one path.
pub(super) struct Planner {
    cells: Vec<Cell>,
    limits: Limits,
}

impl Planner {
    pub(super) fn new<T: Animatable>(path: &Path<T>, limits: Limits) -> Self {
        let slight = SLIGHT_LOAD * limits.acceleration() / limits.speed() / limits.speed();
        Self { cells: path.cells(slight), limits }
    }

    fn length(&self, index: usize) -> f64 {
        self.cells[index].end - index.checked_sub(1).map_or(0.0, |before| self.cells[before].end)
    }

    /// The most `b` in a cell, and the `κ / A` by which `b` gives the part of the acceleration that turning takes.
    fn bounds(&self, index: usize) -> (f64, f64) {
        let load = self.cells[index].curvature / self.limits.acceleration();
        (min(1.0 / load, saturate(self.limits.speed() * self.limits.speed())), load)
    }

    /// The most that `b` can grow to over a cell, under this `limit` along the path.
    fn reach(&self, index: usize, b: f64, limit: f64) -> f64 {
        let ((most, load), gain) = (self.bounds(index), saturate(2.0 * self.length(index) * limit));
        // The root `p` of `p = b + gain √(1 - (load p)²)`.
        let (turn, taken) = (gain * load, min(b * load, 1.0));
        let reached =
            (b + gain * sqrt(turn * turn + (1.0 - taken) * (1.0 + taken))) / (1.0 + turn * turn);
        min(max(reached, b), most)
    }

    /// The most `b` at each border of the cells, for a drive that has at most these speeds at its two ends.
    fn borders(&self, [start, end]: [f64; 2]) -> Vec<f64> {
        let (count, top) = (self.cells.len(), self.limits.speed());
        let square = |speed: f64| saturate(min(speed, top) * min(speed, top));
        let mut borders = alloc::vec![square(end); count + 1];
        for (index, cell) in self.cells.iter().enumerate().rev() {
            let most =
                if cell.ends_in_a_corner && index + 1 < count { 0.0 } else { self.bounds(index).0 };
            borders[index + 1] = min(borders[index + 1], most);
            borders[index] = self.reach(index, borders[index + 1], self.limits.braking());
        }
        borders[0] = min(borders[0], square(start));
        for index in 0..count {
            borders[index + 1] = min(
                borders[index + 1],
                self.reach(index, borders[index], self.limits.acceleration()),
            );
        }
        borders
    }

    /// The most speed at the start, for a drive that may end at up to the speed `end`.
    pub(super) fn top_start_speed(&self, end: f64) -> f64 {
        sqrt(self.borders([f64::MAX, end])[0])
    }

    /// The most speed at which one lap of a closed path can both start and end.
    pub(super) fn seam_speed(&self) -> f64 {
        let borders = self.borders([f64::MAX; 2]);
        let has_corner = self.cells.last().is_none_or(|last| last.ends_in_a_corner);
        if has_corner { 0.0 } else { sqrt(min(borders[0], borders[self.cells.len()])) }
    }

    /// The plan with at most these speeds at its two ends.
    #[inline]
    pub(super) fn plan(&self, speeds: [f64; 2]) -> Plan {
        let (borders, up, down) =
            (self.borders(speeds), self.limits.acceleration(), self.limits.braking());
        let mut plan =
            Plan(alloc::vec![Knot { time: 0.0, distance: 0.0, speed: sqrt(borders[0]) }]);
        // Speeding up and then braking gains as much as one of them would, from a mean `b` and under a mean limit.
        let share = 1.0 / (1.0 + up / down);
        for (index, cell) in self.cells.iter().enumerate() {
            let (first, last, length) = (borders[index], borders[index + 1], self.length(index));
            let peak = self.reach(index, share * first + (1.0 - share) * last, share * up);
            // A bump of a mere rounding would only take memory.
            let peak =
                if peak > max(first, last) * (1.0 + 1e-12) { peak } else { max(first, last) };
            let taken = min(peak * self.bounds(index).1, 1.0);
            let (rise, fall) = ((peak - first) / up, (peak - last) / down);
            if rise + fall > 0.0 {
                let needed = (rise + fall) / (2.0 * sqrt((1.0 - taken) * (1.0 + taken)));
                let used = if needed < length * (1.0 - 1e-9) { needed } else { length };
                let (rising, falling) =
                    (used * (rise / (rise + fall)), used * (fall / (rise + fall)));
                plan.push(cell.end - (length - rising), rising, peak);
                plan.push(cell.end - falling, length - used, peak);
                plan.push(cell.end, falling, last);
            } else {
                plan.push(cell.end, length, last);
            }
        }
        plan.0.shrink_to_fit();
        plan
    }
}

/// The distance as a function of time. It has at least one knot.
#[derive(Clone, PartialEq)]
pub(super) struct Plan(Vec<Knot>);

impl Plan {
    fn last(&self) -> Knot {
        self.0[self.0.len() - 1]
    }

    /// Goes on over `length` to `distance`, where the square of the speed is `b`.
    fn push(&mut self, distance: f64, length: f64, b: f64) {
        let (last, speed) = (self.last(), sqrt(b));
        if length > 0.0 {
            if matches!(self.0[..], [.., before, _] if before.speed == speed && last.speed == speed)
            {
                self.0.pop();
            }
            let time = last.time + length / last.speed.midpoint(speed);
            self.0.push(Knot { time, distance: max(distance, last.distance), speed });
        }
    }

    pub(super) fn duration(&self) -> f64 {
        self.last().time
    }

    pub(super) fn start_speed(&self) -> f64 {
        self.0[0].speed
    }

    /// The distance and the speed at a `time` from 0 on.
    pub(super) fn at(&self, time: f64) -> (f64, f64) {
        let next = self.0.partition_point(|knot| knot.time <= time).max(1);
        let (from, Some(to)) = (self.0[next - 1], self.0.get(next)) else {
            return (self.last().distance, self.last().speed);
        };
        let since = time - from.time;
        let speed = from.speed + (to.speed - from.speed) * (since / (to.time - from.time));
        (min(from.distance + since * from.speed.midpoint(speed), to.distance), speed)
    }

    /// The time at a `distance`, which is held within the path.
    pub(super) fn time_at(&self, distance: f64) -> f64 {
        let next = self.0.partition_point(|knot| knot.distance < distance);
        let (Some(from), Some(to)) =
            (next.checked_sub(1).map(|index| self.0[index]), self.0.get(next))
        else {
            return if next == 0 { 0.0 } else { self.duration() };
        };
        let (way, whole) = (distance - from.distance, to.distance - from.distance);
        let speed = sqrt(
            from.speed * from.speed * ((whole - way) / whole) + to.speed * to.speed * (way / whole),
        );
        if way == whole {
            to.time
        } else {
            clamp(from.time + way / from.speed.midpoint(speed), from.time, to.time)
        }
    }
}
