//! How a vector with no jerk limit keeps its limits strictly: it first veers onto a straight line to its
//! target, and then moves along that line as a number would.
//!
//! Seen from the target, it veers at a constant acceleration from its velocity `r` to `w d`, for a unit
//! vector `d`. The velocities within the limit form a ball, so all that lie between two of them do too.
//!
//! In the time `T` that covers `(r + w d) T / 2`. What is left of the `gap` must lie along `d`, so `d` is
//! the direction of `gap - r T / 2`. The nearest velocity on that line has `w = r · d`, held within the
//! limit, and reaching it takes `|w d - r| / A`. The least `T` that is enough for that is the plan.
//! Under a limit on braking, `A` is the lesser of the two.

use super::axes::ROUNDING;
use super::limits::Limits;
use crate::base::math::{clamp, max, roots, sqrt};
use crate::value::Vector;

pub(super) struct Veer<V> {
    pub(super) time: f64,
    pub(super) acceleration: V,
    /// `d`, `w`, and the way that is left along `d`.
    pub(super) axis: V,
    pub(super) speed: f64,
    pub(super) left: f64,
}

/// How fast it may go backward and forward along `axis`, seen from a target at `pace`: the two roots of
/// `|pace + w axis| = limit`.
pub(super) fn speeds_along<V: Vector>(axis: V, pace: V, limit: f64) -> [f64; 2] {
    let (along, whole) = (pace.dot(axis) / limit, pace.length() / limit);
    let half_chord = sqrt(max((1.0 - whole) * (1.0 + whole) + along * along, 0.0));
    [half_chord + along, half_chord - along].map(|part| limit * max(part, f64::EPSILON))
}

pub(super) fn veer<V: Vector>(gap: V, r: V, pace: V, limits: Limits) -> Veer<V> {
    let line = |time: f64| {
        let axis = gap.minus(r.times(time / 2.0)).saturated().polar().0;
        let [backward, forward] = speeds_along(axis, pace, limits.speed());
        (axis, clamp(r.dot(axis), -backward, forward))
    };
    let needed = |time: f64| {
        let (axis, speed) = line(time);
        axis.times(speed).minus(r).length() / limits.gentlest()
    };
    let axis = if gap == V::ZERO { r } else { gap }.polar().0;
    let across = r.minus(axis.times(r.dot(axis))).length();
    let (mut low, mut high) = (0.0, if across > ROUNDING * r.length() { needed(0.0) } else { 0.0 });
    // Small strides, so as not to pass the least root: a later one would brake needlessly.
    while high > 0.0 && high < needed(high) {
        (low, high) = (high, max(needed(high), 1.25 * high));
    }
    if !(high > 0.0 && high.is_finite()) {
        return Veer {
            time: 0.0,
            acceleration: V::ZERO,
            axis,
            speed: r.dot(axis).saturated(),
            left: gap.dot(axis).saturated(),
        };
    }
    let time = roots::first(low, high, |time| time >= needed(time));
    let (axis, speed) = line(time);
    let left = (gap.minus(r.times(time / 2.0)).dot(axis) - speed * time / 2.0).saturated();
    Veer {
        time,
        acceleration: axis.times(speed).minus(r).over(time).saturated(),
        axis,
        speed,
        left,
    }
}
