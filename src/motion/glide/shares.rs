//! How the axes of a strict glide with a jerk limit share its top speed.
//!
//! An axis never goes faster than its share or its *committed speed*, whichever is more: that is the speed which it
//! has, or will come to before it can level off. So the top speed holds while the squares of those add up to no more
//! than its square. The shares are even, except to match a moving target or to reach a velocity. An axis whose share
//! has grown may use it only as the others give theirs up.

use super::jog::stop_at;
use super::limits::LEEWAY;
use super::plan::{ALMOST, Planned};
use crate::base::math::{clamp, max, min, roots, sqrt};
use crate::value::Vector;

/// The shares of the first `count` axes for catching a target at `pace`, which is below the `top` speed. Each axis
/// gets the target's speed along it, and all get the same to spare.
fn for_catching(pace: [f64; 3], count: usize, top: f64) -> [f64; 3] {
    let needed = pace.each(f64::abs).over(top);
    let (sum, room) = (needed.sum(), max(1.0 - needed.dot(needed), 0.0));
    let spare = room / (sum + sqrt(sum * sum + count as f64 * room));
    Vector::from_components(|axis| if axis < count { top * (needed[axis] + spare) } else { 0.0 })
}

/// As much of the `wanted` shares as the `committed` speeds leave room for now.
pub(super) fn affordable(wanted: [f64; 3], committed: [f64; 3], top: f64) -> [f64; 3] {
    let taken = |part: f64| wanted.times(part).zip(committed, max);
    let is_too_much = |part: f64| taken(part).length() > top * (1.0 + 1e-12);
    if is_too_much(1.0) {
        taken(roots::first(f64::EPSILON, 1.0, is_too_much)).zip(wanted, min)
    } else {
        wanted
    }
}

impl<V: Vector> Planned<V> {
    /// For axes that share the limits: as much of `pace` as they can match, the limit on speed of each, and how long
    /// each must wait for the others to get within theirs.
    pub(super) fn shares(&self, pace: V) -> (V, [f64; 3], [f64; 3]) {
        let (top, limits, starts) =
            (self.request.limits.speed(), self.request.axis_limits(), self.starts());
        let committed = starts.map(|(v, a)| limits.committed_speed(v, a));
        if pace != V::ZERO {
            let pace = pace.times(min(ALMOST * ALMOST * top / pace.length(), 1.0));
            let wanted = for_catching(self.axes.map(|axis| pace.dot(axis)), V::LEN.min(3), top);
            return (pace, affordable(wanted, committed, top), [0.0; 3]);
        }
        let even = limits.speed();
        let is_over =
            committed.map(|speed| self.request.had_uneven_shares && speed > LEEWAY * even);
        let time_to_slow = |(v, a): (f64, f64)| {
            stop_at(clamp(limits.levelled(v, a), -even, even), (v, a), None, limits).duration
        };
        let wait = (0..3)
            .filter(|&axis| is_over[axis])
            .map(|axis| time_to_slow(starts[axis]))
            .fold(0.0, max);
        (pace, [even; 3], is_over.map(|is_over| if is_over { 0.0 } else { wait }))
    }
}
