//! The quickest change of velocity along one axis, under limits `A`, `B` and `J` on speeding up, braking and jerk.
//!
//! Bringing an acceleration `a` to zero takes `|a| / J`, and leaves the velocity at
//! `w = v + a |a| / 2J`. To reach a goal above `w` (below is the mirror image), raise the
//! acceleration to a peak `p` at full jerk, hold it for a time `h`, and lower it at full jerk to its
//! end `e`, which is 0. The area under that trapezium is the change `Δ = goal - v`:
//!
//! ```text
//! Δ = (p² - a²) / 2J + p h + (p² - e²) / 2J
//! ```
//!
//! With `p` at its limit this gives `h`. If that is negative the limit is never met: `h = 0` gives `p`.
//!
//! The limit is `B` until the motion stands still, and `A` after that. Acceleration cannot jump, so at the
//! standstill it is at most the lesser of the two. Where that binds, the change is two trapezia, which meet there.
//!
//! Without a jerk limit `1 / J` is 0, the ramps take no time, and all of this still holds.

use core::ops::Mul;

use super::limits::AxisLimits;
use super::phase::{Phase, State, travel};
use crate::base::math::{max, min, sqrt};

/// 1 or -1.
#[derive(Clone, Copy)]
pub(super) struct Sign(f64);

impl Sign {
    #[inline]
    pub(super) fn plus_if(is_positive: bool) -> Self {
        Self(if is_positive { 1.0 } else { -1.0 })
    }
}

impl Mul<f64> for Sign {
    type Output = f64;

    /// A chip with no `f64` unit multiplies in software, but flips a bit at once.
    #[inline]
    fn mul(self, x: f64) -> f64 {
        match cfg!(target_os = "none") {
            true => f64::from_bits(x.to_bits() ^ (self.0.to_bits() & 1 << 63)),
            false => self.0 * x,
        }
    }
}

/// A change of velocity from `v` and `a`: a ramp to the first peak, a hold, a ramp to the second peak, a hold, and a
/// ramp to no acceleration. Unless it turns round under a limit on braking, the two peaks are one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Change {
    v: f64,
    a: f64,
    peaks: [f64; 2],
    /// The velocity at the end of the last hold.
    held: f64,
    pub(super) times: [f64; 5],
}

impl Change {
    /// From `v` to `goal`, with no acceleration at either: a `ramp` to the `peak`, a `hold`, and a ramp back.
    #[inline]
    pub(super) fn symmetric([v, goal]: [f64; 2], peak: f64, ramp: f64, hold: f64) -> Self {
        let (held, times) = (goal - ramp * peak / 2.0, [ramp, hold, 0.0, 0.0, ramp]);
        Self { v, a: 0.0, peaks: [peak; 2], held, times }
    }

    /// Its phases, under this limit on jerk.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn phases(&self, jerk: f64) -> [Phase; 5] {
        let Self {
            v,
            a,
            peaks: [first, second],
            held,
            times: [up, hold, between, second_hold, down],
        } = *self;
        let (jerk, none) = (jerk.copysign(first), Phase::default());
        let mut phases = [
            Phase { time: up, v, a, jerk },
            Phase { time: hold, v: v + up * (a + first) / 2.0, a: first, jerk: 0.0 },
            none,
            none,
            Phase { time: down, v: held, a: second, jerk: -jerk },
        ];
        if self.has_two_peaks() {
            let v = phases[1].v + hold * first;
            phases[2] = Phase { time: between, v, a: first, jerk: jerk.copysign(second - first) };
            phases[3] = Phase {
                time: second_hold,
                v: v + between * (first + second) / 2.0,
                a: second,
                jerk: 0.0,
            };
        }
        phases
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn has_two_peaks(&self) -> bool {
        self.times[2] != 0.0 || self.times[3] != 0.0
    }

    /// `J` times how far the end moves for each unit of acceleration at the start, if the change is a stop. With two
    /// peaks and a jerk limit it is only about that.
    ///
    /// An extra `δa` lasts through the first ramp `t₁`, and so gains the velocity `t₁ δa` at the middle of that ramp.
    /// The stop takes it back at the middle of its last ramp `t₃`, which gives `t₁ (t₁ / 2 + h + t₃ / 2)`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn leverage(&self) -> f64 {
        let Self {
            a,
            peaks: [first, second],
            times: [up, mut hold, between, second_hold, down],
            ..
        } = *self;
        if self.has_two_peaks() {
            hold += (between + second_hold) * second / first;
        }
        (a - first) * (hold + (up + down) / 2.0)
    }

    pub(super) fn times(self, sign: Sign) -> Self {
        Self {
            v: sign * self.v,
            a: sign * self.a,
            peaks: self.peaks.map(|peak| sign * peak),
            held: sign * self.held,
            ..self
        }
    }
}

/// A limit on acceleration, and 1 over it.
type Bound = (f64, f64);

/// Makes changes under the limits of one axis.
#[derive(Clone, Copy)]
pub(super) struct Changer {
    acceleration: Bound,
    /// If it differs from the acceleration.
    braking: Option<Bound>,
    pub(super) standstill: f64,
    /// `J` and `1 / J`; both are 0 without a jerk limit.
    pub(super) jerk: f64,
    pub(super) per_jerk: f64,
}

impl Changer {
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn new(limits: &AxisLimits) -> Self {
        let AxisLimits { acceleration, braking, jerk, standstill, .. } = *limits;
        let (jerk, per_jerk) = jerk.map_or((0.0, 0.0), |jerk| (jerk, 1.0 / jerk));
        let braking = (braking != acceleration).then(|| (braking, 1.0 / braking));
        Self {
            acceleration: (acceleration, 1.0 / acceleration),
            braking,
            standstill,
            jerk,
            per_jerk,
        }
    }

    /// The quickest change of velocity to `goal`, from an acceleration within the limits.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn change(&self, State { v, a, .. }: State, goal: f64) -> Change {
        let sign = Sign::plus_if(goal >= v + a * a.abs() * self.per_jerk / 2.0);
        let (peaks, times) = match self.braking {
            None => self.one_peak(sign * (goal - v), sign * a, self.acceleration),
            Some(braking) => self.with_braking(
                [self.standstill - v, goal - self.standstill].map(|rise| sign * rise),
                sign * a,
                braking,
            ),
        };
        let peaks = peaks.map(|peak| sign * peak);
        Change { v, a, peaks, held: goal - times[4] * peaks[1] / 2.0, times }
    }

    /// Where the quickest stop from a state ends, and its [`leverage`](Change::leverage).
    ///
    /// Under one limit this has a short closed form. The first ramp lies on a parabola whose top is the velocity
    /// `q = v + a² / 2J`. It takes `a / J` to get there, which may be in the past, and the stop from there is symmetric: its
    /// way is `q` times half its time.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn rest(&self, state: State) -> (f64, f64) {
        if self.braking.is_some() {
            return self.rest_with_braking(state);
        }
        let (limit, per_limit) = self.acceleration;
        let sign = Sign::plus_if(state.v + state.a * state.a.abs() * self.per_jerk / 2.0 > 0.0);
        let (v, a) = (sign * state.v, sign * state.a);
        let (to_top, ramp) = (a * self.per_jerk, limit * self.per_jerk);
        let top = max(v + a * to_top / 2.0, 0.0);
        // Half the time of the stop from the top, and the slope of its way by `q`.
        let (half_time, slope) = if top * per_limit >= ramp {
            ((top * per_limit + ramp) / 2.0, top * per_limit + ramp / 2.0)
        } else {
            let time = sqrt(top * self.jerk) * self.per_jerk;
            (time, 1.5 * time)
        };
        let way = to_top * (v + a * to_top * (1.0 / 3.0)) + top * half_time;
        (state.p + sign * way, sign * (v + a * (to_top + slope)))
    }

    #[inline(never)]
    fn rest_with_braking(&self, state: State) -> (f64, f64) {
        let stop = self.change(state, 0.0);
        (travel(state.p, &stop.phases(self.jerk)), stop.leverage())
    }

    /// The peak of a trapezium with the area `rise`, and the time for which it is held.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn peak(&self, rise: f64, [from, to]: [f64; 2], (limit, per_limit): Bound) -> (f64, f64) {
        let ramps = limit - (from * (from * per_limit) + to * (to * per_limit)) / 2.0;
        match rise * per_limit - ramps * self.per_jerk {
            hold if hold >= 0.0 => (limit, hold),
            _ => (sqrt(max(rise * self.jerk + (from * from + to * to) / 2.0, 0.0)), 0.0),
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn one_peak(&self, rise: f64, from: f64, limit: Bound) -> ([f64; 2], [f64; 5]) {
        let (peak, hold) = self.peak(rise, [from, 0.0], limit);
        ([peak; 2], [max(peak - from, 0.0) * self.per_jerk, hold, 0.0, 0.0, peak * self.per_jerk])
    }

    /// A change that rises by `before` to the standstill, and by `after` from there. Either may be negative.
    fn with_braking(
        &self,
        [before, after]: [f64; 2],
        from: f64,
        braking: Bound,
    ) -> ([f64; 2], [f64; 5]) {
        let lesser = min(self.acceleration.0, braking.0);
        let rise_of_ramp = |from: f64| (lesser - from) * (lesser + from) * self.per_jerk / 2.0;
        if before <= rise_of_ramp(from) || before <= 0.0 && from >= 0.0 {
            return self.one_peak(before + after, from, self.acceleration);
        }
        if after <= rise_of_ramp(0.0) {
            return self.one_peak(before + after, from, braking);
        }
        let (first, hold) = self.peak(before, [from, lesser], braking);
        let (second, second_hold) = self.peak(after, [lesser, 0.0], self.acceleration);
        let [up, between, down] = [max(first - from, 0.0), (second - first).abs(), second]
            .map(|step| step * self.per_jerk);
        ([first, second], [up, hold, between, second_hold, down])
    }
}
