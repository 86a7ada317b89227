//! When a damped oscillator first touches its target, a wall, or a target that moves.
//!
//! Each looks at one axis. `gap` is the value less the target, as in [`oscillator`](super::oscillator).

use core::f64::consts::PI;

use super::oscillator::{Oscillator, Response};
use super::{fmod, max, min, roots, saturate};

impl Oscillator {
    /// The first time after 0 at which a solution is 0. If it rings, that recurs every `π / b`.
    pub(crate) fn first_crossing(&self, gap: f64, velocity: f64) -> Option<f64> {
        if gap == 0.0 {
            return self.rings.then(|| PI / self.frequency);
        }
        let size = max(gap.abs(), velocity.abs());
        let [p, q] = self.weights(gap / size, velocity / size);
        // Without ringing, `φ` never comes to `1 / frequency`.
        self.time_of_ratio(-p, q).filter(|_| self.rings || self.frequency * p.abs() < q.abs())
    }

    /// Whether the time `t`, which has this `response`, is past the first crossing. It needs no angle.
    #[inline]
    pub(crate) fn has_crossed(&self, gap: f64, velocity: f64, response: Response, t: f64) -> bool {
        /// A crossing within this part of `t` counts as made. Rounding could not tell which side the value is on, so
        /// a spring that set out again from there might swing through.
        const EARLY: f64 = 1e-11;
        let side = if gap == 0.0 { velocity } else { gap }.signum();
        let (now, rate) = self.state(gap, velocity, response);
        self.rings && self.frequency * t >= PI || side * now <= EARLY * t * rate.abs()
    }

    /// The gap and the velocity after a `response`.
    #[inline]
    fn state(&self, gap: f64, velocity: f64, response: Response) -> (f64, f64) {
        let Response { left, carried, kept, .. } = response;
        (gap * left + velocity * carried, velocity * kept - gap * (self.stiffness * carried))
    }

    fn acceleration(&self, gap: f64, velocity: f64) -> f64 {
        saturate(-self.damping * velocity - self.stiffness * gap)
    }

    /// The first time up to `until` at which `beyond` turns positive. That gives a value and its rate, which is a
    /// solution that first crosses 0 at the time `turn`.
    ///
    /// Between turns the value is monotone, and each swing is smaller than the last. So if it has not touched by the
    /// second turn, it never does.
    fn first_touch(
        &self,
        turn: Option<f64>,
        until: f64,
        beyond: impl Fn(f64) -> (f64, f64),
    ) -> Option<f64> {
        let second_turn = turn.filter(|_| self.rings).map(|t| t + PI / self.frequency);
        let mut from = 0.0;
        for to in [turn, second_turn, Some(until)].into_iter().flatten().map(|to| min(to, until)) {
            if to.is_finite() && beyond(to).0 > 0.0 {
                return Some(roots::solve(from, to, from.midpoint(to), &beyond));
            }
            from = to;
        }
        None
    }

    /// When a solution first runs into the `upper` wall, which is at 0 or more and not below the `gap`.
    pub(crate) fn time_to_wall(&self, gap: f64, velocity: f64, upper: f64) -> Option<f64> {
        if gap == upper && velocity >= 0.0 && (velocity > 0.0 || upper == 0.0) {
            return Some(0.0);
        }
        if upper == 0.0 {
            return self.first_crossing(gap, velocity);
        }
        let turn = self.first_crossing(velocity, self.acceleration(gap, velocity));
        self.first_touch(turn, f64::INFINITY, |t| {
            let (now, rate) = self.state(gap, velocity, self.response(t));
            (now - upper, rate)
        })
    }

    /// The gap and the velocity after `dt`, while the target moves steadily by `shift`, for a spring that stops dead
    /// whenever it touches the target.
    ///
    /// Each touch leaves the same state, so from the first one on the motion repeats.
    pub(crate) fn chase(&self, gap: f64, velocity: f64, shift: f64, dt: f64) -> (f64, f64) {
        let speed = saturate(shift / dt);
        let state = |gap: f64, velocity: f64, t: f64| {
            let response = self.response(t);
            let (held, rate) = self.state(gap, velocity, response);
            let behind = (response.carried + self.damping * response.gone / self.stiffness) / dt;
            (held - shift * behind, rate + speed * response.gone)
        };
        let touch = |gap: f64, velocity: f64| {
            let closing = saturate(velocity - speed);
            let side = if gap == 0.0 { closing } else { gap }.signum();
            self.first_touch(
                self.first_crossing(closing, self.acceleration(gap, velocity)),
                dt,
                |t| {
                    let (now, rate) = state(gap, velocity, t);
                    (-side * now, -side * (rate - speed))
                },
            )
        };
        let Some(first) = touch(gap, velocity) else { return state(gap, velocity, dt) };
        let since = touch(0.0, 0.0)
            .filter(|&period| period > 0.0)
            .map_or(dt - first, |period| fmod(dt - first, period));
        state(0.0, 0.0, since)
    }
}
