//! Where a curve jumps, and where it is flat. Only `steps()` and `linear()` do either.

use super::Ease;
use super::formula::Formula;
use super::inverse::INSET;
use crate::base::math::{floor, max, min};
use crate::base::time::Seconds;
use crate::traits::Warp;

impl Ease {
    #[inline]
    pub(crate) fn can_jump(&self) -> bool {
        match self.formula {
            Formula::Steps(_) => true,
            #[cfg(feature = "alloc")]
            Formula::Points(_) => true,
            _ => false,
        }
    }

    /// Whether it does jump, which a list need not.
    #[cfg(all(feature = "alloc", feature = "batch"))]
    pub(crate) fn jumps(&self) -> bool {
        match &self.formula {
            Formula::Points(points) => points.stops.windows(2).any(|pair| pair[0].x == pair[1].x),
            _ => self.can_jump(),
        }
    }

    /// The time at which to read a move along this curve: `time`, or the end of its margin if a jump
    /// lies within that. So a jump comes on the frame that it is due, as an end does.
    #[inline]
    pub(crate) fn read_time(&self, time: Seconds, duration: f64) -> f64 {
        if self.can_jump() { self.past_jump(time.for_parts(), duration) } else { time.get() }
    }

    #[inline(never)]
    fn past_jump(&self, time: Seconds, duration: f64) -> f64 {
        let late = time.latest();
        let (x, late_x) = (time.get() / duration, late / duration);
        let rise = (self.at(late_x) - if x == 0.0 { 0.0 } else { self.at(x) }).abs();
        let steepest =
            max(self.slope_between_jumps(x).abs(), self.slope_between_jumps(late_x).abs());
        if rise > 2.0 * steepest * (late_x - x) + INSET { late } else { time.get() }
    }

    /// The slope of a curve that can jump. Unlike [`Warp::slope`], it links no other curve's into a program.
    fn slope_between_jumps(&self, _x: f64) -> f64 {
        match self.formula {
            #[cfg(feature = "alloc")]
            Formula::Points(_) => self.slope(_x),
            _ => 0.0,
        }
    }

    /// The widest stretch around `x` on which the curve keeps its value, if it is flat there.
    #[inline]
    pub(crate) fn flat_around(&self, x: f64) -> Option<[f64; 2]> {
        if !self.can_jump() || self.slope(x) != 0.0 {
            return None;
        }
        let y = self.at(x);
        if let Formula::Steps(steps) = self.formula {
            let count = f64::from(steps.count) * if self.in_out { 2.0 } else { 1.0 };
            let step = min(floor(x * count), count - 1.0);
            // The two steps in the middle of an in-out form can be level.
            let level = |step: f64| f64::from(self.at((step + 0.5) / count) == y);
            let (from, to) = (step - level(step - 1.0), step + 1.0 + level(step + 1.0));
            return Some([max(from / count, 0.0), min(to / count, 1.0)]);
        }
        let mut flat: Option<[f64; 2]> = None;
        for (from, to) in self.pieces() {
            let middle = from.midpoint(to);
            match flat {
                _ if self.at(middle) == y && self.slope(middle) == 0.0 => {
                    flat = Some([flat.map_or(from, |[from, _]| from), to]);
                }
                _ if from > x => break,
                _ => flat = None,
            }
        }
        flat.filter(|&[from, _]| from <= x)
    }
}
