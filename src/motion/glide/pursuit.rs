//! Catching a target that moves.

use super::Glide;
use super::plan::{Planned, Request};
use crate::base::seconds::Seconds;
use crate::motion::law::Law;
use crate::traits::{Motion, Retarget};
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

impl<T: Animatable> Glide<T> {
    /// Steps by `dt`, during which the target has moved steadily to `target`, and returns the new value.
    ///
    /// It reaches the target's position and velocity in the least time, and then stays on it, where
    /// `set_target` and `step` would trail behind for ever. It keeps its limits when the target jumps or
    /// is too fast. A vector with no jerk limit tracks by [strict limits](Self::with_strict_limits).
    ///
    /// A target that is not finite is ignored.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut turret = Glide::new(0.0, 1.0, Limits::new(2.0, 4.0)?);
    /// for frame in 1..=16 {
    ///     turret.track(1.0 + f64::from(frame) / 8.0, 0.125);
    /// }
    /// assert_eq!((turret.value(), turret.velocity()), (3.0, 1.0));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn track(&mut self, target: T, dt: impl Into<Seconds>) -> T {
        let (dt, old) = (dt.into(), self.target());
        let (seconds, target) = (dt.get(), if T::fault(target).is_some() { old } else { target });
        if seconds == 0.0 || seconds == f64::INFINITY || self.arrived() && T::same(old, target) {
            self.set_target(target);
            return self.step(dt);
        }
        let run = &mut self.run;
        let place = run.place();
        let (leg, shift) = (run.rest_of_leg(place), T::offset(old, target, None));
        let (velocity, pace) = (run.rate(place), shift.over(seconds).saturated());
        let request =
            run.law.next_request(velocity, run.acceleration(place), velocity != Vector::ZERO);
        let strict = request.strict || request.limits.jerk().is_none();
        let mut chase = run.law.clone();
        chase.request = Request { strict, ..request };
        let matched = chase.plan(leg.span, pace);

        // Once it has caught up, none of the gap is left, and rounding must not leave any.
        let [closed, closing, acceleration] = chase.state(seconds, matched);
        let slipped = pace.minus(matched).times(seconds);
        let caught =
            seconds >= chase.duration(leg.span) && slipped.length() <= 1e-12 * shift.length();
        let gone = closed.plus(matched.times(seconds));
        let left =
            if caught { Vector::ZERO } else { leg.span.minus(closed).plus(slipped).saturated() };
        let start = if caught {
            Leg::exactly(Leg::near((leg.from, leg.residue), target, gone).end())
        } else {
            Leg { to: target, ..leg }.locate(Place { gone, left })
        };
        let leg = Leg::new(start, target, Some(left));

        let [velocity, acceleration] =
            [closing.plus(matched), acceleration].map(|rate| T::value_rate(gone, rate).saturated());
        let request = Request {
            strict: request.strict,
            ..chase.next_request(velocity, acceleration, request.limits.jerk().is_some())
        };
        run.law = Planned::new(leg.span, request);
        run.law.target_velocity = pace;
        run.begin(leg);
        self.value()
    }

    /// Whether the glide is within `tolerance` of its target, and slow enough beside it to stay so. Ask after
    /// [`track`](Self::track), to know when to fire.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut turret = Glide::new(0.0, 1.0, Limits::new(2.0, 4.0)?);
    /// turret.track(1.5, 0.5);
    /// assert!(!turret.is_on_target(0.01));
    /// turret.track(4.0, 2.5);
    /// assert!(turret.is_on_target(0.01));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn is_on_target(&self, tolerance: f64) -> bool {
        let (run, place) = (&self.run, self.run.place());
        let pace = if run.clock.now() == 0.0 { run.law.target_velocity } else { Vector::ZERO };
        let overrun =
            run.law.stopping_way(run.rate(place).minus(pace).saturated(), run.acceleration(place));
        place.left.length() <= tolerance && place.left.minus(overrun).length() <= tolerance
    }
}
