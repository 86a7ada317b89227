//! How a vector gets onto a straight line to its target: it [swerves](super::swerve) to a *cruise*, a
//! velocity that points at the target from where that swerve ends. From there it moves as a number would.
//!
//! A swerve to the velocity `g` covers `c x + g y - a t² / 6`, for its corner `c`, the time `t` of its ramp, and two times
//! `x` and `y` that add up to its duration. So `g` must point along `gap - c x + a t² / 6`. Those depend only a little
//! on the direction of `g`, which is found by iteration.
//!
//! Its speed is the greatest that leaves room to stop. A speed of zero always does, so there is always a plan.

use super::plan::Request;
use super::profile::Profile;
use super::swerve::{Swerve, across};
use crate::base::math::{cbrt, clamp, max, min, sqrt};
use crate::value::Vector;

/// How fast it may go backward and forward along `axis`, seen from a target at `pace`: the two roots of
/// `|pace + w axis| = limit`.
pub(super) fn speeds_along<V: Vector>(axis: V, pace: V, limit: f64) -> [f64; 2] {
    let (along, whole) = (pace.dot(axis) / limit, pace.length() / limit);
    let half_chord = sqrt(max((1.0 - whole) * (1.0 + whole) + along * along, 0.0));
    [half_chord + along, half_chord - along].map(|part| limit * max(part, f64::EPSILON))
}

/// What a vector's plan is about to do.
///
/// A turn is only nearly the quickest, so one that is sought afresh from a later state can be quite another path. After
/// a small change it keeps to its intention instead. So it does not depend on how often it is planned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Intention<V> {
    /// The next velocity at which it has no acceleration, as seen from the target.
    pub(crate) cruise: V,
    /// Whether it levels off its acceleration before it changes to that.
    pub(crate) levels_off: bool,
}

/// Whether two ways or two velocities differ so little, beside this `size`, that an intention still holds.
pub(super) fn is_small_change<V: Vector>(old: V, new: V, size: f64) -> bool {
    new.minus(old).length() <= 1e-4 * size
}

/// What is asked of a turn. The gap and the cruise are as seen from a target that moves at `pace`.
pub(super) struct Course<V> {
    pub(super) gap: V,
    pub(super) pace: V,
    pub(super) request: Request<V>,
}

#[derive(Clone, Copy)]
pub(super) struct Turn<V> {
    pub(super) swerve: Swerve<V>,
    /// The direction and the speed of the cruise, and the way that is left along it.
    pub(super) axis: V,
    pub(super) speed: f64,
    pub(super) left: f64,
}

/// How closely a turn is aimed, as a part of its size: while its speed is sought, and then to be driven.
const ROUGHLY: f64 = 1e-5;
const EXACTLY: f64 = 1e-14;

impl<V: Vector> Course<V> {
    pub(super) fn turn(mut self) -> Turn<V> {
        let kept = self.request.intention.and_then(|intention| self.kept(intention.cruise));
        kept.unwrap_or_else(|| {
            self.request.intention = None;
            let stop = self.stop();
            let Turn { speed, axis, .. } = self.fastest(stop);
            (speed > 0.0).then(|| self.aimed(speed, axis, EXACTLY)).flatten().unwrap_or(stop)
        })
    }

    fn stop(&self) -> Turn<V> {
        let swerve = self.request.swerve_to(self.pace);
        let (axis, left) = self.gap.minus(swerve.way).saturated().polar();
        Turn { swerve, axis, speed: 0.0, left }
    }

    /// The turn to the `cruise` of the plan before, aimed anew, unless that would now overshoot.
    fn kept(&self, cruise: V) -> Option<Turn<V>> {
        let (axis, speed) = cruise.polar();
        if speed == 0.0 {
            return Some(self.stop());
        }
        // In the last ramp of a swerve there is no jerk to spare, so another aim would add a second swerve, whose time
        // goes with the root of the change. A little more change along the acceleration makes room in the first.
        let levels_off = self.request.intention.is_some_and(|intention| intention.levels_off);
        let is_whole = |Turn { swerve, left, .. }: &Turn<V>| {
            levels_off
                || !swerve.ramp.levels_off()
                || speed * swerve.profile.duration <= 1e-5 * left
        };
        let room = (1e-6 * speed).copysign(self.request.acceleration.dot(axis));
        let same = self.aimed(speed, axis, EXACTLY);
        let whole = same
            .filter(is_whole)
            .or_else(|| self.aimed(speed + room, axis, EXACTLY).filter(is_whole));
        whole.or(same).filter(|turn| self.spare(turn) >= -1e-4 * turn.left)
    }

    /// The turn of the greatest speed that has way to spare, by false position.
    fn fastest(&self, stop: Turn<V>) -> Turn<V> {
        let (limits, a) = (self.request.limits, self.request.lasting_acceleration());
        let jerk = limits.jerk().unwrap_or(f64::INFINITY);
        let levelled = self
            .request
            .velocity
            .minus(self.pace)
            .plus(a.times(a.length() / (2.0 * jerk)))
            .length();
        // No stop from a greater speed fits into the way that it has.
        let way = self.gap.length() + stop.swerve.way.length();
        let hardest = max(limits.acceleration(), limits.braking());
        let stoppable = min(sqrt(2.0 * hardest * way), cbrt(jerk * way * way));
        let most = min(levelled + stoppable, limits.speed() + self.pace.length());

        // The turn that fits and the speed that does not, each with its way to spare.
        let (mut best, mut too_fast) = ((stop, stop.left), (most, f64::NAN));
        let (mut speed, mut has_missed) = (most, false);
        for _ in 0..12 {
            let turn = self.aimed(speed, best.0.axis, ROUGHLY);
            // The last aim may take a little of the way.
            let spare =
                turn.map_or(f64::NAN, |turn| self.spare(&turn) - 10.0 * ROUGHLY * turn.left);
            // Halving the end that stays keeps the search from creeping up on one side.
            match turn {
                Some(turn) if spare >= 0.0 && (speed == most || spare <= 2e-3 * turn.left) => {
                    return turn;
                }
                Some(turn) if spare >= 0.0 => {
                    (best, too_fast.1, has_missed) = ((turn, spare), too_fast.1 / 2.0, false)
                }
                _ => {
                    best.1 /= if has_missed { 2.0 } else { 1.0 };
                    (too_fast, has_missed) = ((turn.map_or(speed, |turn| turn.speed), spare), true);
                }
            }
            let ((low, high), part) = ((best.0.speed, too_fast.0), best.1 / (best.1 - too_fast.1));
            speed = low + (high - low) * if part > 0.0 { min(part, 0.999) } else { 0.5 };
            // A speed just below its own has to be braked for twice, so the range above that is tried first.
            // At the top speed, and at the end of a stop, its own is on an end of the range: rounding must not choose the path.
            if min(levelled - low, high - levelled) > 1e-9 * high {
                speed = levelled;
            }
        }
        best.0
    }

    /// The way that a turn has left for its cruise, less what it needs so as not to arrive before the deadline.
    fn spare(&self, turn: &Turn<V>) -> f64 {
        let Request { limits, deadline, .. } = self.request;
        let along = limits.on_axis(self.pace.dot(turn.axis), [limits.speed(); 2]);
        let stop = Profile::stop(turn.speed, 0.0, &along);
        let to_fill = deadline - turn.swerve.duration() - stop.duration;
        turn.left - stop.target - turn.speed * max(to_fill, 0.0)
    }

    /// The turn to a cruise of up to `speed` that points at the target, from a first guess at its `axis`.
    fn aimed(&self, speed: f64, mut axis: V, precision: f64) -> Option<Turn<V>> {
        let mut before: Option<(V, V)> = None;
        for _ in 0..16 {
            let speed = min(speed, speeds_along(axis, self.pace, self.request.limits.speed())[1]);
            let goal = self.pace.plus(axis.times(speed));
            let swerve = self.request.swerve_to(goal);
            let rest = self.gap.minus(swerve.way).minus(axis.times(speed * swerve.duration()));
            let size = self.gap.length() + swerve.way.length();
            if across(rest, axis).length() <= precision * size {
                return Some(Turn { swerve, axis, speed, left: rest.dot(axis) });
            }
            let ramp = swerve.ramp;
            let corner = self.request.velocity.plus(ramp.from.times(ramp.time / 2.0));
            let aside = ramp.from.times(ramp.time * ramp.time / 6.0);
            let x = swerve.way.plus(aside).length()
                / max(corner.minus(goal).length(), f64::MIN_POSITIVE);
            let next = self.gap.plus(aside).minus(corner.minus(self.pace).times(x)).polar().0;
            // The secant method, along the way by which the last step has changed the miss.
            let miss = next.minus(axis);
            let correction = before.map_or(V::ZERO, |(last_next, last_miss)| {
                let change = miss.minus(last_miss);
                next.minus(last_next).times(clamp(miss.dot(change) / change.dot(change), -8.0, 1.0))
            });
            (axis, before) = (next.minus(correction).polar().0, Some((next, miss)));
        }
        None
    }
}
