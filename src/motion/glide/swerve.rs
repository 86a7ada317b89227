//! The quickest change of a vector's velocity to a `goal`, within its limits as a whole.
//!
//! A ramp first turns the acceleration `a` onto the line from the velocity to the goal, by dropping its part across that
//! line at full jerk. From there the change is [that of a number](super::change).
//!
//! A ramp of the time `t` from `a` to `b` is a parabola in velocity, whose tangents meet at the *corner* `c = v + a t / 2`.
//! So the line runs from `c` to the goal, and `J t` is the part of `a` across it, which gives `t`.
//!
//! # Why the limits hold
//!
//! The ramp only shortens the acceleration. Ramping it straight to zero would level the velocity off at
//! `u = v + a |a| / 2J`, and the velocity always heads for `u`. So the top speed holds, now and in any later plan, while
//! `u` is within it. The length `|a|` is convex along the ramp, which bounds `u` by a Bézier curve with the middle point
//! `q = c + (a |b| + b |a|) / 4J`. Its ends are the first `u` and a point on the way to the goal. A ramp whose `q` is too
//! fast is not taken: the acceleration is levelled off first, which leaves `u` where it is.

use super::limits::{LEEWAY, Limits};
use super::profile::Profile;
use crate::base::math::{max, min, roots};
use crate::value::Vector;

/// A part of a vector this small is rounding.
pub(super) const ROUNDING: f64 = 1e-14;

/// The part of `vector` across a unit `axis`.
#[inline]
pub(super) fn across<V: Vector>(vector: V, axis: V) -> V {
    vector.minus(axis.times(vector.dot(axis)))
}

/// The unit vector on whose line all of these lie, if there is one. It is zero if they all are.
#[inline]
pub(super) fn common_line<V: Vector>(vectors: [V; 3]) -> Option<V> {
    let axis = vectors.into_iter().find(|&vector| vector != V::ZERO).unwrap_or(V::ZERO).polar().0;
    // Undoing an error of rounding would take its cube root in time, so that counts as none.
    let is_on_line = |&vector: &V| across(vector, axis).length() <= ROUNDING * vector.length();
    (V::LEN == 1 || vectors.iter().all(is_on_line)).then_some(axis)
}

/// A stretch in which the acceleration goes steadily `from` one vector `to` another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ramp<V> {
    pub(super) time: f64,
    pub(super) from: V,
    pub(super) to: V,
}

impl<V: Vector> Ramp<V> {
    pub(super) const NONE: Self = Self { time: 0.0, from: V::ZERO, to: V::ZERO };

    pub(super) fn levels_off(&self) -> bool {
        self.time > 0.0 && self.to == V::ZERO
    }

    /// The offset, the velocity and the acceleration at `t`, if it starts at the velocity `v`.
    #[inline]
    pub(super) fn state(&self, v: V, t: f64) -> [V; 3] {
        if t == 0.0 {
            return [V::ZERO, v, self.from];
        }
        let gained = self.to.minus(self.from).times(t / self.time);
        let mean = |part: f64| self.from.plus(gained.times(part));
        [v.plus(mean(1.0 / 3.0).times(t / 2.0)).times(t), v.plus(mean(0.5).times(t)), mean(1.0)]
    }
}

/// A change of velocity, as seen from something that moves at the goal.
#[derive(Clone, Copy)]
pub(super) struct Swerve<V> {
    pub(super) ramp: Ramp<V>,
    pub(super) axis: V,
    pub(super) profile: Profile,
    /// The offset at its end.
    pub(super) way: V,
}

impl<V: Vector> Swerve<V> {
    /// From the velocity `v` and the acceleration `a`, which is zero unless there is a jerk limit.
    pub(super) fn to(goal: V, v: V, a: V, limits: Limits, levels_off: bool) -> Self {
        let behind = v.minus(goal).saturated();
        let (ramp, axis, [offset, behind, a]) = match common_line([behind, a, V::ZERO]) {
            Some(axis) => (Ramp::NONE, axis, [V::ZERO, behind, a]),
            None => {
                let ramp = turning_ramp(goal, v, a, limits, levels_off);
                let end = ramp.state(behind, ramp.time).map(V::saturated);
                (ramp, end[1].polar().0, end)
            }
        };
        let along = limits.on_axis(goal.dot(axis), [limits.speed(); 2]);
        let profile = Profile::stop(behind.dot(axis).saturated(), a.dot(axis).saturated(), &along);
        Self { ramp, axis, profile, way: offset.plus(axis.times(profile.target)).saturated() }
    }

    pub(super) fn duration(&self) -> f64 {
        self.ramp.time + self.profile.duration
    }
}

/// The ramp that turns `a` toward the goal, or levels it off where that is asked for or a limit needs it.
fn turning_ramp<V: Vector>(goal: V, v: V, a: V, limits: Limits, levels_off: bool) -> Ramp<V> {
    let (Some(jerk), (heading, size)) = (limits.jerk(), a.polar()) else { return Ramp::NONE };
    let levelling = Ramp { time: size / jerk, from: a, to: V::ZERO };
    let change = goal.minus(v);
    let (ahead, aside) = (change.dot(heading), across(change, heading).length());
    if !levelling.time.is_finite() {
        return Ramp::NONE;
    } else if levels_off || ahead <= size * levelling.time / 2.0 {
        return levelling;
    }
    // `J t |change - a t / 2|` is the cross product of `a` and the change.
    let guess = levelling.time * aside / change.length();
    let time = roots::solve(0.0, levelling.time, guess, |t| {
        let left = ahead - size * t / 2.0;
        let length = [left, aside].length();
        (t * length - levelling.time * aside, length - t * size * left / (2.0 * length))
    });
    let corner = v.plus(a.times(time / 2.0));
    let (axis, room) = goal.minus(corner).polar();
    let kept = a.dot(axis);
    let to = axis.times(kept);

    let middle = corner.plus(a.times(kept).plus(to.times(size)).over(4.0 * jerk));
    let top = max(limits.speed(), v.plus(a.times(levelling.time / 2.0)).length());
    let keeps_speed = kept * (time + kept / jerk) / 2.0 <= room && middle.length() <= top;
    // The velocity along the acceleration tells which limit that is under, and stays between these in the ramp.
    let [first, last] = [heading, axis].map(|direction| v.dot(direction));
    let along = limits.on_axis(0.0, [top; 2]);
    let is_allowed = |v: f64| size <= LEEWAY * along.most_acceleration(v, size / LEEWAY);
    let keeps_acceleration =
        is_allowed(min(first, last)) && is_allowed(max(first, last) + size * time);
    if keeps_speed && keeps_acceleration { Ramp { time, from: a, to } } else { levelling }
}
