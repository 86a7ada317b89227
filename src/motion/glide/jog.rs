//! Reaching a velocity and holding it. A stop is a jog to the velocity zero.

use super::plan::{Planned, Request};
use super::{Glide, TargetEstimate};
use crate::motion::law::Start;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector, checked_rate, moved};

impl<T: Animatable> Glide<T> {
    /// Reaches `velocity` in the least time and holds it, as for a joystick or a conveyor. One above the limit on speed
    /// is held to that. It can be called on every frame.
    ///
    /// The glide then has no target, and does not arrive, until [`stop`](Self::stop), `set_target` or
    /// [`track`](Self::track) takes over. Meanwhile `target()` gives its [stopping point](Self::stopping_point), and
    /// writing that back changes nothing. A
    /// `velocity` of zero is a stop. One that is not finite is refused with `false`.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut belt = Glide::new(0.0, 0.0, Limits::new(2.0, 1.0)?);
    /// belt.set_target_velocity(1.0);
    /// assert_eq!((belt.step(60.0), belt.velocity()), (59.5, 1.0));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[doc(alias("jog", "joystick"))]
    pub fn set_target_velocity(&mut self, velocity: T::Velocity) -> bool {
        checked_rate::<T>("velocity", velocity).map(|goal| self.jog(goal)).is_ok()
    }

    /// The velocity that the glide was last told to reach, unless it has a target. It is zero after a stop.
    #[must_use]
    pub fn target_velocity(&self) -> Option<T::Velocity> {
        self.run.law.request.jog.map(T::to_velocity)
    }

    /// Comes to rest as soon as the limits allow, and arrives there. Unlike a move to the
    /// [`stopping_point`](Self::stopping_point), which is rounded, it does not reverse.
    ///
    /// Only a jerk limit can force it to: if it is turning back, and has too little speed left to ease off its brakes.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut lift = Glide::new(0.0, 30.0, Limits::new(2.0, 1.0)?);
    /// lift.step(3.0);
    /// lift.stop();
    /// assert_eq!((lift.step(2.0), lift.arrived()), (6.0, true));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[doc(alias("brake", "halt"))]
    pub fn stop(&mut self) {
        self.jog(Vector::ZERO);
    }

    fn jog(&mut self, goal: T::Offset) {
        let before = self.run.law.request;
        if before.jog == Some(goal) {
            return;
        }
        (self.estimate, self.chase) = (TargetEstimate::AT_REST, None);
        let place = self.run.place();
        let request = Request {
            jog: Some(goal),
            ..before.in_state(self.run.rate(place), self.run.acceleration(place))
        };
        let start = Leg::shown(self.run.anchor(place));
        self.run.law = Planned::new(Vector::ZERO, request);
        self.begin_jog(start);
    }

    /// Sets out from `start` on the jog that has been planned. A stop's leg leads to where it ends.
    fn begin_jog(&mut self, start @ (from, residue): (T, T::Offset)) {
        let law = &self.run.law;
        let way =
            if law.is_endless() { Vector::ZERO } else { law.state(f64::INFINITY)[0].saturated() };
        let end =
            if way == Vector::ZERO { from } else { moved(from, residue.plus(way).saturated()) };
        self.run.begin(Leg::near(start, end, way));
    }

    /// Sets out again after `change` has had the law and the state. A jog goes on, and so does a stop until it is over.
    pub(super) fn alter(
        &mut self,
        change: impl FnOnce(&mut Planned<T::Offset>, &mut Start<T::Offset>),
    ) {
        let has_arrived = self.run.arrived();
        self.chase = None;
        self.run.alter(|law, start| {
            law.request.jog = law.request.jog.filter(|_| !has_arrived);
            change(law, start);
        });
        if self.run.law.request.jog.is_some() {
            self.begin_jog((self.run.leg.from, self.run.leg.residue));
        }
    }

    /// Makes the end of the leg the target again, if it is jogging or stopping.
    pub(super) fn end_jog(&mut self) {
        if self.run.law.request.jog.is_some() {
            self.run.alter(|law, _| (law.request.jog, law.is_outdated) = (None, true));
        }
    }
}
