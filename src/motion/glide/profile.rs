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

    fn times(self, sign: f64) -> Self {
        Self { time: self.time, v: sign * self.v, a: sign * self.a, jerk: sign * self.jerk }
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
    fn change(&self, State { v, a, .. }: State, goal: f64) -> [Phase; 3] {
        let sign = if goal >= v + a * a.abs() * self.per_jerk / 2.0 { 1.0 } else { -1.0 };
        let (rise, from, limit) = (sign * (goal - v), sign * a, self.acceleration);
        let hold = rise * self.per_acceleration
            - (limit - from * (from * self.per_acceleration) / 2.0) * self.per_jerk;
        let peak = if hold >= 0.0 { limit } else { sqrt(max(rise * self.jerk + a * a / 2.0, 0.0)) };
        let (up, down) = (max(peak - from, 0.0) * self.per_jerk, peak * self.per_jerk);
        let (peak, jerk) = (sign * peak, sign * self.jerk);
        [
            Phase { time: up, v, a, jerk },
            Phase { time: max(hold, 0.0), v: v + up * (a + peak) / 2.0, a: peak, jerk: 0.0 },
            Phase { time: down, v: goal - down * peak / 2.0, a: peak, jerk: -jerk },
        ]
    }

    /// `S`, and `J ∂S/∂a`.
    #[inline(always)]
    fn rest(&self, state: State) -> (f64, f64) {
        let stop @ [up, hold, down] = self.change(state, 0.0);
        (travel(state.p, &stop), (state.a - hold.a) * (hold.time + (up.time + down.time) / 2.0))
    }

    /// Fills `phases` with the push and the cruise that put `S` on a `target` ahead of it.
    /// Returns the state in which they end.
    #[inline]
    fn push(&self, start: State, mut rest: f64, target: f64, phases: &mut [Phase]) -> State {
        let push = self.change(start, self.speed);
        let cruising = State { p: travel(start.p, &push), v: self.speed, a: 0.0 };
        let cruise = (target - self.rest(cruising).0) / self.speed;
        let mut state = start;
        for (phase, slot) in push.into_iter().zip(&mut *phases) {
            *slot = phase;
            if phase.time == 0.0 || cruise >= 0.0 {
                continue;
            }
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
            slot.time = roots::solve(0.0, phase.time, guess, |t| {
                let (rest, slope) = self.rest(phase.after(state.p, t));
                (rest - target, (1.0 + phase.jerk * self.per_jerk) * slope)
            });
            return phase.after(state.p, slot.time);
        }
        phases[3] = Phase { time: max(cruise, 0.0), v: self.speed, a: 0.0, jerk: 0.0 };
        cruising
    }
}

/// The position after these phases.
#[inline]
fn travel(from: f64, phases: &[Phase; 3]) -> f64 {
    phases.iter().fold(from, |p, phase| phase.after(p, phase.time).p)
}

/// A plan that starts at 0: one phase to get within `A`, three to push, a cruise, three to stop.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Profile {
    phases: [Phase; 8],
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
        let (mut planner, first, mut state, rest) = Self::begin(v, a, limits);
        let mut phases = [Phase::default(); 8];
        phases[0] = first;
        planner.speed = limits.speeds[usize::from(target >= rest)];
        let sign = if target < rest { -1.0 } else { 1.0 };
        state = State { p: sign * state.p, v: sign * state.v, a: sign * state.a };
        if rest != target {
            state = planner.push(state, sign * rest, sign * target, &mut phases[1..5]);
        }
        phases[5..].copy_from_slice(&planner.change(state, 0.0));
        for phase in &mut phases[1..] {
            *phase = phase.times(sign);
        }

        let duration: f64 = phases.iter().map(|phase| phase.time).sum();
        // Only a state whose stopping distance overflows has no plan; it lands at once.
        let sound = rest.is_finite() && duration >= 0.0;
        Self { phases, duration: if sound { duration } else { 0.0 }, target }
    }

    #[inline]
    pub(super) fn at(&self, mut t: f64) -> State {
        if t < self.duration {
            let mut p = 0.0;
            for phase in &self.phases {
                if t < phase.time {
                    return phase.after(p, t);
                }
                if phase.time > 0.0 {
                    p = phase.after(p, phase.time).p;
                    t -= phase.time;
                }
            }
        }
        State { p: self.target, v: 0.0, a: 0.0 }
    }
}
