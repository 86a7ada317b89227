//! Catching a target that moves.

use super::Glide;
use super::estimate::TargetEstimate;
use super::plan::{Planned, Request};
use super::turn::is_small_change;
use crate::base::time::Seconds;
use crate::motion::law::Law;
use crate::traits::{Motion, Retarget};
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector, checked_rate};

impl<T: Animatable> Glide<T> {
    /// Steps by `dt`, during which the target has moved to `target`, and returns the new value.
    ///
    /// It reaches the target's position and velocity in the least time, and then stays on it, where
    /// `set_target` and `step` would trail behind for ever. It keeps its limits when the target jumps or
    /// is too fast.
    ///
    /// Call it on every frame, with the target as you have it. For a steady target the chase is the same at
    /// any frame rate. One that moves on another tick, jitters or is rounded is smoothed over up to 0.3 s,
    /// and a clean one not at all. If you know its velocity, use [`track_with`](Self::track_with).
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
        self.pursue(target, None, dt.into())
    }

    /// Like [`track`](Self::track), for a target whose `velocity` you know, as from a physics engine. The glide
    /// then has no need to estimate it, and so answers a turn at once, also on slow ticks.
    ///
    /// A `velocity` that is not finite is ignored, and so estimated.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut turret = Glide::new(0.0, 0.0, Limits::new(2.0, 4.0)?);
    /// for frame in 1..=32 {
    ///     turret.track_with(f64::from(frame) / 8.0, 1.0, 0.125);
    /// }
    /// assert_eq!((turret.value(), turret.velocity()), (4.0, 1.0));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn track_with(&mut self, target: T, velocity: T::Velocity, dt: impl Into<Seconds>) -> T {
        let known = checked_rate::<T>("velocity", velocity).ok();
        self.pursue(target, known.filter(|_| T::fault(target).is_none()), dt.into())
    }

    /// What is known of the target. A plain step since the last tracked frame says that it has stopped.
    fn present_estimate(&self) -> TargetEstimate<T::Offset> {
        if self.run.clock.now() == 0.0 { self.estimate } else { TargetEstimate::AT_REST }
    }

    fn pursue(&mut self, target: T, known_velocity: Option<T::Offset>, dt: Seconds) -> T {
        if self.run.law.request.jog.is_some() {
            if T::fault(target).is_some() {
                return self.step(dt);
            }
            self.send_to(target);
        }
        let (old, seconds) = (self.target(), dt.get());
        let target = if T::fault(target).is_some() { old } else { target };
        let shift = if T::same(old, target) { Vector::ZERO } else { T::offset(old, target, None) };
        let top_speed = self.limits().speed();
        if seconds == 0.0 || seconds == f64::INFINITY {
            let before = self.present_estimate();
            self.set_target(target);
            if seconds == 0.0 && shift != Vector::ZERO {
                self.estimate = before.after_no_time(shift, top_speed);
            }
            return self.step(dt);
        }
        let before = self.present_estimate();
        self.estimate = before.after(shift, seconds, known_velocity, top_speed);
        self.chase = self.chase.filter(|_| {
            let TargetEstimate { offset, velocity, .. } = self.estimate;
            let (expected, left) =
                (before.offset.plus(velocity.times(seconds)), self.run.leg.span.length());
            self.run.clock.now() == 0.0
                && is_small_change(before.velocity, velocity, velocity.length())
                && is_small_change(expected, shift.plus(offset), left)
        });
        if self.estimate == TargetEstimate::AT_REST && self.arrived() {
            self.run.set_target(target);
            return self.step(dt);
        }
        self.chase(target, shift, seconds);
        self.value()
    }

    /// Chases the estimated line for `seconds`, in which the target has moved by `shift` to `target`.
    fn chase(&mut self, target: T, shift: T::Offset, seconds: f64) {
        let (run, TargetEstimate { offset, velocity: pace, .. }) = (&mut self.run, self.estimate);
        let place = run.place();
        let (leg, velocity) = (run.rest_of_leg(place), run.rate(place));
        // The way to the line as the frame began. For a steady target, that is the way to the old target.
        let gap = leg.span.plus(shift.plus(offset).minus(pace.times(seconds))).saturated();
        let request = run.law.request.in_state(velocity, run.acceleration(place));
        let plan = Planned::chasing(gap, pace, Request { intention: self.chase, ..request });
        let (matched, is_over) = (plan.pace, seconds >= plan.duration(gap));
        self.chase = plan.intention_at(seconds).filter(|_| matched == pace && !is_over);

        // Once it has caught up, none of the gap is left, and rounding must not leave any.
        let [closed, closing, acceleration] = plan.state(seconds);
        let slipped = pace.minus(matched).times(seconds);
        let caught =
            is_over && slipped.length() <= 1e-12 * shift.length() && offset == Vector::ZERO;
        let gone = closed.plus(matched.times(seconds));
        let left = match caught {
            true => Vector::ZERO,
            false => gap.minus(closed).plus(slipped).minus(offset).saturated(),
        };
        let start = if caught {
            Leg::exactly(Leg::near((leg.from, leg.residue), target, gone).end())
        } else {
            Leg { to: target, ..leg }.locate(Place { gone, left })
        };
        let leg = Leg::new(start, target, Some(left));

        let [velocity, acceleration] =
            [closing.plus(matched), acceleration].map(|rate| T::value_rate(gone, rate).saturated());
        let intention = self.chase.filter(|_| pace == Vector::ZERO);
        run.law = Planned::new(
            leg.span,
            Request { intention, ..request.in_state(velocity, acceleration) },
        );
        run.begin(leg);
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
    pub fn is_on_target(&self, tolerance: impl Into<f64>) -> bool {
        let tolerance = tolerance.into();
        let (run, place) = (&self.run, self.run.place());
        let pace = self.present_estimate().velocity;
        let overrun =
            run.law.stopping_way(run.rate(place).minus(pace).saturated(), run.acceleration(place));
        !run.law.is_endless()
            && place.left.length() <= tolerance
            && place.left.minus(overrun).length() <= tolerance
    }
}
