//! The quickest way to rest on a target along one axis, under limits `V`, `A` and `J` on speed,
//! acceleration and jerk.
//!
//! # The quickest change of velocity
//!
//! Bringing an acceleration `a` to zero takes `|a| / J`, and leaves the velocity at
//! `w = v + a |a| / 2J`. To reach a goal above `w` (below is the mirror image), raise the
//! acceleration to a peak `p` at full jerk, hold it for a time `h`, and lower it at full jerk. The
//! area under that trapezium is the change `Δ = goal - v`:
//!
//! ```text
//! Δ = (p² - a²) / 2J + p h + p² / 2J
//! ```
//!
//! With `p = A` this gives `h`. If that is negative the limit is never met: `h = 0` gives `p`.
//!
//! # The quickest move
//!
//! Let `S` be where the quickest change of velocity to 0 comes to rest. The target lies to one side
//! of `S`; call that forward. No motion gets forward faster than the quickest change to `V`,
//! followed by a cruise, and none can brake later than one that then makes the quickest stop. So
//! the plan is: push forward like that until the time `τ` at which `S` is the target, then stop.
//! This covers a start that is moving away, that must overshoot, or that is too fast, since its
//! change to `V` then brakes. A start above `A` first ramps down to it.
//!
//! Pushing never moves `S` back, so `τ` is the root of a rising function. In the cruise that is
//! linear. Before it, Newton's method finds the root. Were the push's jerk `j` the stop's own
//! `-J`, `S` would stay put, so `dS/dτ = (j + J) ∂S/∂a`. An extra `δa` lasts through the stop's
//! first ramp `t₁`, and so gains the velocity `t₁ δa` at the middle of that ramp; the stop takes it
//! back at the middle of its last ramp `t₃`. Hence `∂S/∂a = t₁ (t₁ / 2 + h + t₃ / 2)`.
//!
//! Forward and backward may have different limits on speed. Seen from a target that moves at `u`, they
//! are `V - u` and `V + u`, and catching it is a move to rest.
//!
//! Without a jerk limit `1 / J` is 0, the ramps take no time, and all of this still holds.

use core::array::from_fn;

use crate::base::math::{cbrt, max, roots, sqrt};

/// Position, velocity and acceleration.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct State {
    pub(super) p: f64,
    pub(super) v: f64,
    pub(super) a: f64,
}

/// A stretch of constant jerk, with the velocity and the acceleration at its start.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Phase {
    time: f64,
    v: f64,
    a: f64,
    jerk: f64,
}

impl Phase {
    #[inline]
    fn after(&self, p: f64, t: f64) -> State {
        let gained = self.jerk * t;
        State {
            p: p + t * (self.v + t * (self.a / 2.0 + gained * (1.0 / 6.0))),
            v: self.v + t * (self.a + gained / 2.0),
            a: self.a + gained,
        }
    }
}

/// A change of velocity from `v` and `a`: a ramp to the `peak` acceleration, a hold, and a ramp to none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Change {
    v: f64,
    a: f64,
    peak: f64,
    /// The velocity at the end of the hold.
    held: f64,
    times: [f64; 3],
}

impl Change {
    /// Its phases, under this limit on jerk.
    #[inline(always)]
    fn phases(&self, jerk: f64) -> [Phase; 3] {
        let (Self { v, a, peak, held, times: [up, hold, down] }, jerk) =
            (*self, jerk.copysign(self.peak));
        [
            Phase { time: up, v, a, jerk },
            Phase { time: hold, v: v + up * (a + peak) / 2.0, a: peak, jerk: 0.0 },
            Phase { time: down, v: held, a: peak, jerk: -jerk },
        ]
    }

    fn times(self, sign: f64) -> Self {
        Self {
            v: sign * self.v,
            a: sign * self.a,
            peak: sign * self.peak,
            held: sign * self.held,
            ..self
        }
    }
}

/// The limits on one axis.
#[derive(Clone, Copy)]
pub(super) struct AxisLimits {
    /// Backward and forward. Both are positive.
    pub(super) speeds: [f64; 2],
    pub(super) acceleration: f64,
    pub(super) jerk: Option<f64>,
}

struct Planner {
    speed: f64,
    /// `A` and `1 / A`.
    acceleration: f64,
    per_acceleration: f64,
    /// `J` and `1 / J`; both are 0 without a jerk limit.
    jerk: f64,
    per_jerk: f64,
}

impl Planner {
    /// The quickest change of velocity to `goal`, from an acceleration within the limit.
    #[inline(always)]
    fn change(&self, State { v, a, .. }: State, goal: f64) -> Change {
        let sign = if goal >= v + a * a.abs() * self.per_jerk / 2.0 { 1.0 } else { -1.0 };
        let (rise, from, limit) = (sign * (goal - v), sign * a, self.acceleration);
        let hold = rise * self.per_acceleration
            - (limit - from * (from * self.per_acceleration) / 2.0) * self.per_jerk;
        let peak = if hold >= 0.0 { limit } else { sqrt(max(rise * self.jerk + a * a / 2.0, 0.0)) };
        let (up, down) = (max(peak - from, 0.0) * self.per_jerk, peak * self.per_jerk);
        let peak = sign * peak;
        Change { v, a, peak, held: goal - down * peak / 2.0, times: [up, max(hold, 0.0), down] }
    }

    /// `S`, and `J ∂S/∂a`.
    #[inline(always)]
    fn rest(&self, state: State) -> (f64, f64) {
        let stop @ [up, hold, down] = self.change(state, 0.0).phases(self.jerk);
        (travel(state.p, &stop), (state.a - hold.a) * (hold.time + (up.time + down.time) / 2.0))
    }

    /// The push and the time of the cruise that put `S` on a `target` ahead of it, and the state in
    /// which they end.
    #[inline]
    fn push(&self, start: State, mut rest: f64, target: f64) -> (Change, f64, State) {
        let mut push = self.change(start, self.speed);
        let phases = push.phases(self.jerk);
        let cruising = State { p: travel(start.p, &phases), v: self.speed, a: 0.0 };
        let cruise = (target - self.rest(cruising).0) / self.speed;
        if cruise >= 0.0 {
            return (push, cruise, cruising);
        }
        let mut state = start;
        for (index, phase) in phases.iter().enumerate().filter(|(_, phase)| phase.time != 0.0) {
            let end = phase.after(state.p, phase.time);
            let (rest_after, slope) = self.rest(end);
            if rest_after < target {
                (state, rest) = (end, rest_after);
                continue;
            }
            // The first two guesses are exact from rest: `S` is cubic in the ramp, and in the hold
            // a parabola of curvature `2 A`.
            let (part, excess) = ((target - rest) / (rest_after - rest), rest_after - target);
            let guess = if phase.jerk == 0.0 {
                let root = sqrt(max(slope * slope - 4.0 * self.acceleration * excess, 0.0));
                phase.time - 2.0 * excess / (slope + root)
            } else {
                phase.time * if state.v == 0.0 { cbrt(part) } else { sqrt(part) }
            };
            let time = roots::solve(0.0, phase.time, guess, |t| {
                let (rest, slope) = self.rest(phase.after(state.p, t));
                (rest - target, (1.0 + phase.jerk * self.per_jerk) * slope)
            });
            push.times = from_fn(|i| {
                if i < index {
                    push.times[i]
                } else if i == index {
                    time
                } else {
                    0.0
                }
            });
            return (push, 0.0, phase.after(state.p, time));
        }
        (push, 0.0, cruising)
    }
}

/// The position after these phases.
#[inline]
fn travel(from: f64, phases: &[Phase; 3]) -> f64 {
    phases.iter().fold(from, |p, phase| phase.after(p, phase.time).p)
}

/// A plan that starts at 0: a ramp to get within `A`, a push, a cruise at `speed`, and a stop.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Profile {
    first: Phase,
    push: Change,
    speed: f64,
    cruise: f64,
    stop: Change,
    pub(super) duration: f64,
    target: f64,
}

impl Profile {
    /// A planner, the first phase, the state after it, and `S` from there.
    #[inline(always)]
    fn begin(v: f64, a: f64, limits: &AxisLimits) -> (Planner, Phase, State, f64) {
        let (jerk, per_jerk) = limits.jerk.map_or((0.0, 0.0), |jerk| (jerk, 1.0 / jerk));
        let AxisLimits { speeds: [_, speed], acceleration, .. } = *limits;
        let planner =
            Planner { speed, acceleration, per_acceleration: 1.0 / acceleration, jerk, per_jerk };

        let excess = max(a.abs() - acceleration, 0.0);
        let first = Phase { time: excess * per_jerk, v, a, jerk: -jerk.copysign(a) };
        let mut state =
            if excess > 0.0 { first.after(0.0, first.time) } else { State { p: 0.0, v, a } };
        state.a = a.clamp(-acceleration, acceleration);
        let rest = if (v, a) == (0.0, 0.0) { 0.0 } else { planner.rest(state).0 };
        (planner, first, state, rest)
    }

    /// Where the quickest stop comes to rest.
    pub(super) fn stopping_distance(v: f64, a: f64, limits: &AxisLimits) -> f64 {
        Self::begin(v, a, limits).3
    }

    /// The plan that takes `time`, or the quickest if that takes longer.
    ///
    /// A lower limit on speed makes a plan longer, without end and without a jump, so bisection finds
    /// the one that fits. Only a motion that must brake at once has no longer plan; it then waits.
    pub(super) fn plan_for(time: f64, target: f64, v: f64, a: f64, limits: &AxisLimits) -> Self {
        let slowed = |part: f64| {
            Self::plan(
                target,
                v,
                a,
                &AxisLimits { speeds: limits.speeds.map(|speed| speed * part), ..*limits },
            )
        };
        let quickest = Self::plan(target, v, a, limits);
        if quickest.duration >= time {
            return quickest;
        }
        // Below this part, a cruise would be lost in the rounding of the other phases' velocities.
        slowed(roots::first(1e-30, 1.0, |part| slowed(part).duration <= time))
    }

    fn plan(target: f64, v: f64, a: f64, limits: &AxisLimits) -> Self {
        let (mut planner, first, state, rest) = Self::begin(v, a, limits);
        planner.speed = limits.speeds[usize::from(target >= rest)];
        let sign = if target < rest { -1.0 } else { 1.0 };
        let state = State { p: sign * state.p, v: sign * state.v, a: sign * state.a };
        let (push, cruise, state) = match rest == target {
            true => (Change::default(), 0.0, state),
            false => planner.push(state, sign * rest, sign * target),
        };
        let (push, stop) = (push.times(sign), planner.change(state, 0.0).times(sign));

        let times = push.times.into_iter().chain([cruise]).chain(stop.times);
        let duration = times.fold(first.time, |sum, time| sum + time);
        // Only a state whose stopping distance overflows has no plan; it lands at once.
        let sound = rest.is_finite() && duration >= 0.0;
        let (speed, duration) = (sign * planner.speed, if sound { duration } else { 0.0 });
        Self { first, push, speed, cruise, stop, duration, target }
    }

    #[inline]
    pub(super) fn at(&self, mut t: f64) -> State {
        let (mut p, jerk) = (0.0, self.first.jerk);
        // Written out, so that the phases stay in registers.
        macro_rules! through {
            ($($phase:expr),*) => {$(
                if t < $phase.time {
                    return $phase.after(p, t);
                }
                if $phase.time > 0.0 {
                    (p, t) = ($phase.after(p, $phase.time).p, t - $phase.time);
                }
            )*};
        }
        #[expect(unused_assignments, reason = "nothing follows the last phase")]
        if t < self.duration {
            let (push, stop) = (self.push.phases(jerk), self.stop.phases(jerk));
            let cruise = Phase { time: self.cruise, v: self.speed, a: 0.0, jerk: 0.0 };
            through!(self.first, push[0], push[1], push[2], cruise, stop[0], stop[1], stop[2]);
        }
        State { p: self.target, v: 0.0, a: 0.0 }
    }
}
