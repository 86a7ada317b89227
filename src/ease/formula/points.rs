//! The `linear()` function of CSS: straight lines between stops.

use alloc::vec::Vec;

use super::{Curve, LARGEST};
use crate::base::math::{clamp, max};
use crate::base::shared::Shared;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub(crate) x: f64,
    pub(crate) y: f64,
    /// The percentage as it was written, so that the list prints no longer than it was read.
    pub(crate) percent: Option<f64>,
}

impl PartialEq for Stop {
    fn eq(&self, other: &Self) -> bool {
        (self.x, self.y) == (other.x, other.y)
    }
}

/// Two or more stops, in order of `x`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Points {
    pub(crate) stops: Shared<[Stop]>,
}

impl Points {
    /// Sets each `x` as CSS does: the ends default to 0% and 100%, no stop lies before an earlier
    /// one, and stops without a percentage are spread evenly between their neighbours.
    pub(crate) fn new(mut stops: Vec<Stop>) -> Self {
        let last = stops.len() - 1;
        stops[0].x = stops[0].percent.unwrap_or(0.0) / 100.0;
        let mut placed = 0;
        for index in 1..=last {
            let Some(percent) = stops[index].percent.or((index == last).then_some(100.0)) else {
                continue;
            };
            let from = stops[placed].x;
            let to = max(percent / 100.0, from);
            for (count, stop) in stops[placed..index].iter_mut().enumerate() {
                let part = count as f64 / (index - placed) as f64;
                stop.x = clamp(from + (to - from) * part, from, to);
            }
            stops[index].x = to;
            placed = index;
        }
        Self { stops: stops.into() }
    }

    /// The line that starts at the last stop that is `passed`. The outer lines run on for ever.
    fn line(&self, passed: impl Fn(f64) -> bool) -> (Stop, Stop) {
        let next = self.stops.partition_point(|stop| passed(stop.x)).clamp(1, self.stops.len() - 1);
        (self.stops[next - 1], self.stops[next])
    }

    pub(super) fn at(&self, x: f64) -> f64 {
        let (a, b) = self.line(|stop| stop <= x);
        if a.x == b.x || x == b.x {
            return if x < b.x { a.y } else { b.y };
        }
        a.y + (b.y - a.y) * clamp((x - a.x) / (b.x - a.x), -LARGEST, LARGEST)
    }
}

impl Curve for Points {
    fn slope(&self, x: f64) -> f64 {
        let (a, b) = self.line(|stop| stop <= x && stop < 1.0);
        if a.x == b.x { 0.0 } else { (b.y - a.y) / (b.x - a.x) }
    }

    fn bends(&self) -> usize {
        self.stops.len()
    }

    fn bend(&self, index: usize) -> f64 {
        self.stops[index].x
    }
}
