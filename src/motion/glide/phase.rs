//! A stretch of constant jerk along one axis.

use core::ops::ControlFlow;

use crate::base::math::{clamp, max, min, roots, sqrt};

/// Position, velocity and acceleration.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) p: f64,
    pub(crate) v: f64,
    pub(crate) a: f64,
}

/// How long the stretch lasts, the velocity and the acceleration at its start, and its jerk.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Phase {
    pub(super) time: f64,
    pub(super) v: f64,
    pub(super) a: f64,
    pub(super) jerk: f64,
}

impl Phase {
    pub(super) fn steady(time: f64, v: f64) -> Self {
        Self { time, v, a: 0.0, jerk: 0.0 }
    }

    /// The state at the time `t`, if it starts at the position `p`.
    #[inline]
    pub(super) fn after(&self, p: f64, t: f64) -> State {
        let gained = self.jerk * t;
        State {
            p: p + t * (self.v + t * (self.a / 2.0 + gained * (1.0 / 6.0))),
            v: self.v + t * (self.a + gained / 2.0),
            a: self.a + gained,
        }
    }

    /// Takes the position `p` at its start, and the time `t` since then. It breaks with the state at that time, if that is within
    /// it, and else gives the two for the next phase.
    #[inline(always)]
    pub(super) fn pass(&self, (p, t): (f64, f64)) -> ControlFlow<State, (f64, f64)> {
        if t < self.time {
            return ControlFlow::Break(self.after(p, t));
        }
        ControlFlow::Continue(if self.time > 0.0 {
            (self.after(p, self.time).p, t - self.time)
        } else {
            (p, t)
        })
    }

    /// The first time from `since` on at which it is on 0 or past it, if it starts at `p`. `side` is 1 if past is
    /// above, and -1 if below.
    pub(super) fn time_to_zero(&self, p: f64, side: f64, mut since: f64) -> Option<f64> {
        // The position is monotone between the roots of the velocity.
        let sum = -(self.a + sqrt(self.a * self.a - 2.0 * self.jerk * self.v).copysign(self.a));
        let [one, other] =
            [sum / self.jerk, 2.0 * self.v / sum].map(|t| clamp(t, since, self.time));
        let past = |t: f64| (side * self.after(p, t).p, side * self.after(p, t).v);
        for until in [min(one, other), max(one, other), self.time] {
            if past(until).0 >= 0.0 {
                return Some(roots::solve(since, until, since.midpoint(until), past));
            }
            since = until;
        }
        None
    }
}

/// The position after these phases.
#[inline]
pub(super) fn travel(from: f64, phases: &[Phase]) -> f64 {
    phases
        .iter()
        .filter(|phase| phase.time != 0.0)
        .fold(from, |p, phase| phase.after(p, phase.time).p)
}
