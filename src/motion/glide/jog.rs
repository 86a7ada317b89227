//! Reaching a velocity and holding it. A stop is a jog to the velocity zero.

use super::axes::{self, ROUNDING, part};
use super::limits::Limits;
use super::plan::{Planned, Request, SMALL};
use super::profile::Profile;
use super::{Glide, TargetEstimate, shares};
use crate::base::math::max;
use crate::motion::law::Start;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector, checked_rate, moved};

impl<T: Animatable> Glide<T> {
    /// Reaches `velocity` in the least time and holds it, as for a joystick or a conveyor. One above the limit on speed
    /// is held to that. It can be called on every frame.
    ///
    /// The glide then has no target, and does not arrive, until [`stop`](Self::stop), `set_target` or
    /// [`track`](Self::track) takes over; meanwhile `target()` gives its [stopping point](Self::stopping_point). A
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
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Glide::new(0.0, 9.0, Limits::new(2.0, 1.0)?).target_velocity(), None);
    /// # Ok::<(), portamento::Error>(())
    /// ```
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
        self.estimate = TargetEstimate::AT_REST;
        let place = self.run.place();
        let is_small =
            before.jog.is_some_and(|old| goal.minus(old).length() <= SMALL * before.limits.speed());
        let request = self.run.law.next_request(
            self.run.rate(place),
            self.run.acceleration(place),
            is_small && goal != Vector::ZERO,
        );
        let start = self.run.anchor(place);
        let request =
            Request { jog: Some(goal), had_uneven_shares: before.shares_limits(), ..request };
        self.run.law = Planned::new(Vector::ZERO, request);
        self.begin_jog(start);
    }

    /// Sets out from `start` on the jog that has been planned. A stop's leg leads to where it ends.
    fn begin_jog(&mut self, start @ (from, residue): (T, T::Offset)) {
        let law = &self.run.law;
        let way = if law.is_endless() {
            Vector::ZERO
        } else {
            law.state(f64::INFINITY, Vector::ZERO)[0].saturated()
        };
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
            self.run.alter(|law, _| law.request.jog = None);
        }
    }
}

impl<V: Vector> Planned<V> {
    /// Plans to reach the velocity `goal`. The first axis lies along the change, so that this is the quickest way.
    pub(super) fn plan_jog(&mut self, goal: V) {
        let Request { velocity: v, earlier, keeps_axes, .. } = self.request;
        let (limits, top) = (self.request.axis_limits(), self.request.limits.speed());
        let goal = within_speed(goal, top);
        let course = [v.minus(goal).saturated(), v, self.request.lasting_acceleration(), V::ZERO];
        let keeps_axes = keeps_axes && limits.jerk().is_some();
        (self.veer, self.axes) = (
            (0.0, V::ZERO),
            axes::choose(course, earlier, keeps_axes, self.request.limits_for_turning()),
        );
        let (starts, goals) = (self.starts(), self.axes.map(|axis| part(goal, axis)));
        for (axis, profile) in self.profiles.as_mut().iter_mut().enumerate() {
            // What is left of a change across the first axis is rounding.
            let (start, a) = starts[axis];
            let start = if (start - goals[axis]).abs() > ROUNDING * v.length() {
                start
            } else {
                goals[axis]
            };
            *profile = stop_at(goals[axis], (start, a), None, limits);
        }
        if self.request.shares_limits() {
            let (wanted, committed) =
                (goals.each(f64::abs), starts.map(|(v, a)| limits.committed_speed(v, a)));
            let (speeds, profiles) =
                (shares::affordable(wanted, committed, top), self.profiles.as_mut());
            let slowing = (0..3).filter(|&axis| committed[axis] > wanted[axis]);
            let until = slowing.map(|axis| profiles[axis].duration).fold(0.0, max);
            for axis in (0..3).filter(|&axis| speeds[axis] < wanted[axis]) {
                let detour = (speeds[axis].copysign(goals[axis]), until);
                profiles[axis] = stop_at(goals[axis], starts[axis], Some(detour), limits);
            }
        }
    }

    /// The velocity at which the whole plan moves: that which a jog will hold.
    #[inline]
    pub(super) fn drift(&self) -> Option<V> {
        self.request.jog.map(|goal| within_speed(goal, self.request.limits.speed()))
    }

    /// Whether it is to hold a velocity other than zero, and so never arrives.
    pub(super) fn is_endless(&self) -> bool {
        self.request.jog.is_some_and(|goal| goal != V::ZERO)
    }
}

fn within_speed<V: Vector>(velocity: V, top: f64) -> V {
    let (direction, speed) = velocity.polar();
    if speed > top { direction.times(top) } else { velocity }
}

/// The quickest change of one axis to the velocity `goal`, as seen from something that has that velocity.
pub(super) fn stop_at(
    goal: f64,
    (v, a): (f64, f64),
    detour: Option<(f64, f64)>,
    limits: Limits,
) -> Profile {
    let detour = detour.map(|(velocity, until)| (velocity - goal, until));
    Profile::stop(v - goal, a, detour, &limits.on_axis(goal, [limits.speed(); 2]))
}
