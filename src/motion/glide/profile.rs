//! The quickest way to rest on a target along one axis, under a limit `V` on speed and those of a
//! [change of velocity](super::change).
//!
//! Let `S` be where the quickest change of velocity to 0 comes to rest. The target lies to one side
//! of `S`; call that forward. No motion gets forward faster than the quickest change to `V`,
//! followed by a cruise, and none can brake later than one that then makes the quickest stop. So
//! the plan is: push forward like that until the time `τ` at which `S` is the target, then stop.
//! This covers a start that is moving away, that must overshoot, or that is too fast, since its
//! change to `V` then brakes. A start with too much acceleration first ramps that down.
//!
//! Pushing never moves `S` back, so `τ` is the root of a rising function. In the cruise that is
//! linear. Before it, Newton's method finds the root. Were the push's jerk `j` the stop's own
//! `-J`, `S` would stay put, so `dS/dτ = (j + J) ∂S/∂a`.
//!
//! Forward and backward may have different limits on speed. Seen from a target that moves at `u`, they
//! are `V - u` and `V + u`, and catching it is a move to rest. So is reaching the velocity `u`.
//!
//! Planning is fastest with everything inlined. On a bare chip, where flash is scarce, that is left to the compiler.

use core::cell::Cell;
use core::ops::ControlFlow;

use super::change::{Change, Changer, Sign};
use super::limits::AxisLimits;
use super::phase::{Phase, State, travel};
use crate::base::math::{cbrt, max, min, roots, sqrt};

#[derive(Clone, Copy)]
struct Planner {
    speed: f64,
    changer: Changer,
}

impl Planner {
    /// The push and the time of the cruise that put `S` on a `target` ahead of it, and the state in
    /// which they end.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn push(
        &self,
        start: State,
        (mut rest, mut slope): (f64, f64),
        target: f64,
    ) -> (Change, f64, State) {
        let mut push = self.changer.change(start, self.speed);
        let phases = push.phases(self.changer.jerk);
        let cruising = State { p: travel(start.p, &phases), v: self.speed, a: 0.0 };
        let spare = target - self.changer.rest(cruising).0;
        if spare >= 0.0 {
            return (push, spare / self.speed, cruising);
        }
        let mut state = start;
        for (index, phase) in phases.iter().enumerate().filter(|(_, phase)| phase.time != 0.0) {
            let end = phase.after(state.p, phase.time);
            let (rest_after, slope_after) = self.changer.rest(end);
            if rest_after < target {
                (state, rest, slope) = (end, rest_after, slope_after);
                continue;
            }
            let gain = 1.0 + phase.jerk * self.changer.per_jerk;
            let slopes = [slope, slope_after].map(|slope| gain * slope * phase.time);
            let guess = phase.time * root_of_cubic(rest_after - rest, slopes, target - rest);
            let time = roots::solve(0.0, phase.time, guess, |t| {
                let (rest, slope) = self.changer.rest(phase.after(state.p, t));
                (rest - target, gain * slope)
            });
            push.times[index..].fill(0.0);
            push.times[index] = time;
            return (push, 0.0, phase.after(state.p, time));
        }
        (push, 0.0, cruising)
    }
}

/// About where, from 0 to 1, a cubic that rises by `rise` and has these `slopes` at its ends has risen by `wanted`. It is exact
/// for a parabola, which `S` mostly is in a hold.
#[inline]
fn root_of_cubic(rise: f64, [first, last]: [f64; 2], wanted: f64) -> f64 {
    let (square, cube) = (3.0 * rise - 2.0 * first - last, first + last - 2.0 * rise);
    let x = 2.0 * wanted / (first + sqrt(first * first + 4.0 * (rise - first) * wanted));
    x - (x * (first + x * (square + x * cube)) - wanted)
        / (first + x * (2.0 * square + 3.0 * x * cube))
}

/// A plan that starts at 0: a ramp to get within the limits, a push, a cruise at `speed`, and a stop.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    first: Phase,
    push: Change,
    speed: f64,
    cruise: f64,
    stop: Change,
    pub(crate) duration: f64,
    pub(super) target: f64,
}

impl Profile {
    /// A planner, a plan with only its first ramp, and the state after that.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn begin(v: f64, a: f64, limits: &AxisLimits) -> (Planner, Self, State) {
        let AxisLimits { speeds: [_, speed], .. } = *limits;
        let changer = Changer::new(limits);
        let allowed = limits.most_acceleration(v, a);
        let excess = max(a.abs() - allowed, 0.0);
        let first =
            Phase { time: excess * changer.per_jerk, v, a, jerk: -changer.jerk.copysign(a) };
        let mut state =
            if excess > 0.0 { first.after(0.0, first.time) } else { State { p: 0.0, v, a } };
        state.a = a.clamp(-allowed, allowed);
        (Planner { speed, changer }, Self { first, ..Self::default() }, state)
    }

    /// The quickest stop, wherever that ends.
    pub(super) fn stop(v: f64, a: f64, limits: &AxisLimits) -> Self {
        let (Planner { changer, .. }, mut plan, state) = Self::begin(v, a, limits);
        plan.stop = changer.change(state, 0.0);
        let (duration, target) =
            (plan.total_time(), travel(state.p, &plan.stop.phases(changer.jerk)));
        // Only a state whose stopping distance overflows has no plan; it stops at once.
        if target.is_finite() && duration.is_finite() {
            Self { duration, target, ..plan }
        } else {
            Self::default()
        }
    }

    /// Makes this quickest plan from `v` and `a` take `time`, unless it takes longer already.
    ///
    /// A lower limit `V` on speed makes a plan longer, without end and without a jump, so Newton's method finds the one
    /// that fits. A little more speed gains its way in the cruise, and in half of the ramp on either side of that, so
    /// the duration falls by those times over `V`. Only a motion that must brake at once has no longer plan; it then waits.
    #[inline]
    pub(crate) fn slow_to(&mut self, time: f64, v: f64, a: f64, limits: &AxisLimits) {
        if self.duration < time {
            *self = self.slowed(time, v, a, limits);
        }
    }

    #[inline]
    fn slowed(self, time: f64, v: f64, a: f64, limits: &AxisLimits) -> Self {
        let (quickest, target) = (self, self.target);
        let start @ (planner, _, state) = Self::begin(v, a, limits);
        let (rest, slope) = planner.changer.rest(state);
        let slowed = |part: f64| {
            Self::finish(start, (rest, slope), target, limits.speeds.map(|speed| speed * part))
        };
        // Below this part, a cruise would be lost in the rounding of the other phases' velocities.
        const LEAST: f64 = 1e-30;
        let mean_speed = (target - rest).abs() / (time - quickest.duration / 2.0);
        let guess = mean_speed / limits.speeds[usize::from(target >= rest)];
        let last = Cell::new(quickest);
        let part = if guess <= LEAST {
            LEAST
        } else {
            roots::solve(LEAST, 1.0, guess, |part| {
                let plan = slowed(part);
                last.set(plan);
                let gaining = if plan.cruise > 0.0 {
                    plan.cruise + plan.push.times[4].midpoint(plan.stop.times[0])
                } else {
                    0.0
                };
                let spare = time - plan.duration;
                let miss = if spare.abs() <= 4.0 * f64::EPSILON * time { 0.0 } else { spare };
                // The duration is nearly linear in `1 / V`. Adding `spare` makes the step Newton's for that.
                (miss, (gaining + spare) / part)
            })
        };
        let plan = if (last.get().duration - time).abs() <= 4.0 * f64::EPSILON * time {
            last.get()
        } else {
            slowed(part)
        };
        Self { duration: min(plan.duration, time), ..plan }
    }

    /// The quickest way to `target`.
    #[inline]
    pub(crate) fn plan(target: f64, v: f64, a: f64, limits: &AxisLimits) -> Self {
        let is_symmetric = (v, a) == (0.0, 0.0) && limits.braking == limits.acceleration;
        if is_symmetric && let Some(plan) = Self::symmetric(target, limits) {
            return plan;
        }
        Self::search(target, v, a, limits)
    }

    /// A plan from rest whose stop mirrors its push, in closed form; `None` if that overflows or underflows.
    ///
    /// A push of two ramps `t` and a hold `h`, at the peak `p`, reaches the speed `p (t + h)`. With its stop it makes the
    /// way of `2 t + h` at that speed.
    #[inline]
    fn symmetric(target: f64, limits: &AxisLimits) -> Option<Self> {
        let Changer { jerk, per_jerk, .. } = Changer::new(limits);
        let (way, top) = (target.abs(), limits.speeds[usize::from(target >= 0.0)]);
        let (hardest, per_hardest) = (limits.acceleration, 1.0 / limits.acceleration);
        let full_ramp = hardest * per_jerk;
        let ramp_only = |ramp: f64| (jerk * ramp, ramp, 0.0);
        let (mut peak, mut ramp, mut hold) = match top * per_hardest - full_ramp {
            hold if hold >= 0.0 => (hardest, full_ramp, hold),
            _ => ramp_only(sqrt(top * per_jerk)),
        };
        let (mut speed, mut cruise) = (top, way / top - (2.0 * ramp + hold));
        if cruise < 0.0 {
            (peak, ramp, hold) = if way * per_hardest >= 2.0 * full_ramp * full_ramp {
                let root = sqrt(full_ramp * full_ramp / 4.0 + way * per_hardest);
                (hardest, full_ramp, max(root - 1.5 * full_ramp, 0.0))
            } else {
                ramp_only(cbrt(way * per_jerk / 2.0))
            };
            (speed, cruise) = (peak * (ramp + hold), 0.0);
        }
        let time_at_speed = 2.0 * ramp + hold + cruise;
        if (speed * time_at_speed - way).abs() < 1e-14 * way {
            let (speed, peak) = (speed.copysign(target), peak.copysign(target));
            let plan = Self {
                first: Phase { jerk: -jerk, ..Phase::default() },
                push: Change::symmetric([0.0, speed], peak, ramp, hold),
                speed,
                cruise,
                stop: Change::symmetric([speed, 0.0], -peak, ramp, hold),
                duration: 0.0,
                target,
            };
            return Some(Self { duration: plan.total_time(), ..plan });
        }
        None
    }

    fn search(target: f64, v: f64, a: f64, limits: &AxisLimits) -> Self {
        let start @ (planner, _, state) = Self::begin(v, a, limits);
        Self::finish(start, planner.changer.rest(state), target, limits.speeds)
    }

    /// Adds the push, the cruise and the stop to what [`begin`](Self::begin) gave. `rest` and `slope` are from [`Planner::rest`], and `speeds` are the
    /// limits backward and forward.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn finish(
        (mut planner, mut plan, state): (Planner, Self, State),
        (rest, slope): (f64, f64),
        target: f64,
        speeds: [f64; 2],
    ) -> Self {
        let is_forward = target >= rest;
        let sign = Sign::plus_if(is_forward);
        planner.speed = speeds[usize::from(is_forward)];
        planner.changer.standstill = sign * planner.changer.standstill;
        let state = State { p: sign * state.p, v: sign * state.v, a: sign * state.a };
        let (push, cruise, state) = match rest == target {
            true => (Change::default(), 0.0, state),
            false => planner.push(state, (sign * rest, sign * slope), sign * target),
        };
        (plan.push, plan.stop) = (push.times(sign), planner.changer.change(state, 0.0).times(sign));
        (plan.speed, plan.cruise, plan.target) = (sign * planner.speed, cruise, target);

        // Only a state whose stopping distance overflows has no plan; it lands at once.
        let duration = plan.total_time();
        plan.duration = if rest.is_finite() && duration >= 0.0 { duration } else { 0.0 };
        plan
    }

    /// The next velocity after `t` at which it has no acceleration, as far as it can be said.
    pub(super) fn next_peak(&self, t: f64) -> f64 {
        let [ramp @ Phase { v, a, jerk, .. }, ..] = self.stop.phases(self.first.jerk);
        let to_peak = if a * jerk < 0.0 { min(-a / jerk, ramp.time) } else { 0.0 };
        let until = self.total_time() - self.stop.times.iter().sum::<f64>() + to_peak;
        if t < until { v + a * to_peak / 2.0 } else { 0.0 }
    }

    #[inline]
    fn total_time(&self) -> f64 {
        let sum = |from: f64, [a, b, c, d, e]: [f64; 5]| from + a + b + c + d + e;
        sum(sum(self.first.time, self.push.times) + self.cruise, self.stop.times)
    }

    fn phases(&self) -> [Phase; 12] {
        let mut phases = [self.first; 12];
        phases[1..6].copy_from_slice(&self.push.phases(self.first.jerk));
        phases[6] = Phase::steady(self.cruise, self.speed);
        phases[7..].copy_from_slice(&self.stop.phases(self.first.jerk));
        phases
    }

    #[inline]
    pub(crate) fn at(&self, t: f64) -> State {
        let state = if t < self.duration { self.in_phases(t).break_value() } else { None };
        state.unwrap_or(State { p: self.target, v: 0.0, a: 0.0 })
    }

    /// Breaks with the state in the phase that `t` falls in. The phases are written out, so that they stay in registers.
    #[inline(always)]
    fn in_phases(&self, t: f64) -> ControlFlow<State, (f64, f64)> {
        let at = self.first.pass((0.0, t))?;
        let [a, b, c, d, e] = self.push.phases(self.first.jerk);
        let at = e.pass(d.pass(c.pass(b.pass(a.pass(at)?)?)?)?)?;
        let at = Phase::steady(self.cruise, self.speed).pass(at)?;
        let [a, b, c, d, e] = self.stop.phases(self.first.jerk);
        e.pass(d.pass(c.pass(b.pass(a.pass(at)?)?)?)?)
    }

    /// The first time from `now` on at which it is on `place`, if the whole plan moves at `pace`.
    #[inline]
    pub(super) fn time_at(&self, place: f64, pace: f64, now: f64) -> Option<f64> {
        let side = (place - self.at(now).p - pace * now).signum();
        let (mut p, mut start) = (-place, 0.0);
        for phase in
            self.phases().into_iter().filter(|phase| phase.time > 0.0 && now < self.duration)
        {
            let phase = Phase { v: phase.v + pace, ..phase };
            let since = max(now - start, 0.0);
            if let Some(time) =
                (since < phase.time).then(|| phase.time_to_zero(p, side, since)).flatten()
            {
                return Some(start + time);
            }
            (p, start) = (phase.after(p, phase.time).p, start + phase.time);
        }
        (side * pace > 0.0).then(|| max((place - self.target) / pace, self.duration))
    }
}
