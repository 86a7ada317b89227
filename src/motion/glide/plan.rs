//! A glide in any number of dimensions: an optional veer, and then one profile for each of its axes.

use super::axes::{self, frame, part};
use super::limits::Limits;
use super::profile::{Profile, State};
use super::veer::{speeds_along, veer};
use crate::base::math::{clamp, max, min, sqrt};
use crate::motion::law::{Keeps, Law, Start};
use crate::value::Vector;
use crate::value::leg::Place;

/// A change is small if it is at most this part of the way or the velocity that it changes.
const SMALL: f64 = 1.0 / 32.0;

/// The part of its limit on speed at which it can still match a target, with a little to spare.
pub(super) const ALMOST: f64 = 1.0 - 1e-9;

/// All that a plan follows from, beside its span.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Request<V> {
    pub(crate) limits: Limits,
    pub(crate) strict: bool,
    /// The state at the start.
    pub(crate) velocity: V,
    pub(crate) acceleration: V,
    /// The axes of the plan before, and whether to stay with them.
    pub(crate) earlier: [V; 3],
    pub(crate) keeps_axes: bool,
    /// The least duration.
    pub(crate) deadline: f64,
}

impl<V: Vector> Request<V> {
    pub(crate) fn at_rest(limits: Limits) -> Self {
        let (velocity, acceleration, earlier) = (V::ZERO, V::ZERO, Vector::ZERO);
        Self {
            limits,
            strict: false,
            velocity,
            acceleration,
            earlier,
            keeps_axes: false,
            deadline: 0.0,
        }
    }

    fn veers(&self) -> bool {
        V::LEN > 1 && self.strict && self.limits.jerk().is_none()
    }

    /// The limits on each axis. Under a jerk limit, strict ones are shared out so that their squares add up.
    pub(super) fn axis_limits(&self) -> Limits {
        let shared = V::LEN > 1 && self.strict && self.limits.jerk().is_some();
        if shared { self.limits.over(sqrt(V::LEN.min(3) as f64)) } else { self.limits }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Planned<V: Vector> {
    pub(crate) request: Request<V>,
    /// The velocity of the target in the frame that it has just tracked.
    pub(crate) target_velocity: V,
    /// How long it veers, and at what acceleration.
    veer: (f64, V),
    /// Those not in use are zero.
    axes: [V; 3],
    profiles: V::PerAxis<Profile>,
}

impl<V: Vector> Planned<V> {
    #[inline]
    pub(crate) fn new(span: V, request: Request<V>) -> Self {
        let (target_velocity, veer, axes) = (V::ZERO, (0.0, V::ZERO), Vector::ZERO);
        let mut law = Self { request, target_velocity, veer, axes, profiles: Default::default() };
        law.plan(span, V::ZERO);
        law
    }

    /// Plans the way over `span`, as seen from a target that moves at `pace`. Returns as much of that pace
    /// as it can match.
    pub(super) fn plan(&mut self, span: V, pace: V) -> V {
        let Request { velocity: v, earlier, keeps_axes, deadline, .. } = self.request;
        let limits = self.request.axis_limits();
        let (speed, most) = (limits.speed(), ALMOST * limits.speed());
        if self.request.veers() {
            let pace = pace.times(min(most / pace.length(), 1.0));
            let veer = veer(span, v.minus(pace).saturated(), pace, limits);
            let along = limits.on_axis(speeds_along(veer.axis, pace, speed));
            self.profiles = Default::default();
            self.profiles.as_mut()[0] =
                Profile::plan_for(deadline - veer.time, veer.left, veer.speed, 0.0, &along);
            (self.veer, self.axes) =
                ((veer.time, veer.acceleration), [veer.axis, V::ZERO, V::ZERO]);
            return pace;
        }
        let a = if limits.jerk().is_some() { self.request.acceleration } else { V::ZERO };
        (self.veer, self.axes) =
            ((0.0, V::ZERO), axes::choose([span, v, a, pace], earlier, keeps_axes, limits));
        let mut matched = V::ZERO;
        for (profile, axis) in self.profiles.as_mut().iter_mut().zip(self.axes) {
            let u = clamp(pace.dot(axis), -most, most);
            let along = limits.on_axis([speed + u, speed - u]);
            matched = matched.plus(axis.times(u));
            *profile = match axis == V::ZERO {
                true => Profile::default(),
                false => Profile::plan_for(
                    deadline,
                    part(span, axis),
                    part(v, axis) - u,
                    part(a, axis),
                    &along,
                ),
            };
        }
        matched
    }

    /// The offset, the velocity and the acceleration at `t`, seen from a target at `pace`.
    #[inline]
    pub(super) fn state(&self, t: f64, pace: V) -> [V; 3] {
        let (veer_time, veering) = self.veer;
        let mut sums = [V::ZERO; 3];
        if veer_time > 0.0 {
            let (r, time) = (self.request.velocity.minus(pace), min(t, veer_time));
            sums[0] = r.plus(veering.times(time / 2.0)).times(time);
            if t < veer_time {
                return [sums[0], r.plus(veering.times(t)), veering];
            }
        }
        for (axis, profile) in self.axes.iter().zip(self.profiles.as_ref()).take(V::LEN) {
            let State { p, v, a } = profile.at(t - veer_time);
            sums = [
                sums[0].plus(axis.times(p)),
                sums[1].plus(axis.times(v)),
                sums[2].plus(axis.times(a)),
            ];
        }
        sums
    }

    /// The request to go on from this plan's axes in another state.
    pub(super) fn next_request(
        &self,
        velocity: V,
        acceleration: V,
        keeps_axes: bool,
    ) -> Request<V> {
        Request {
            velocity,
            acceleration,
            earlier: self.axes,
            keeps_axes,
            deadline: 0.0,
            ..self.request
        }
    }

    /// The way to where the quickest stop from this state comes to rest.
    pub(super) fn stopping_way(&self, v: V, a: V) -> V {
        let limits = self.request.axis_limits();
        let a = if limits.jerk().is_some() { a } else { V::ZERO };
        let axes = match limits.jerk() {
            Some(_) => axes::choose([V::ZERO, v, a, V::ZERO], self.axes, false, limits),
            None => frame(&[v]).unwrap_or(Vector::ZERO),
        };
        let along = limits.on_axis([limits.speed(); 2]);
        let way =
            |axis: V| axis.times(Profile::stopping_distance(part(v, axis), part(a, axis), &along));
        axes.into_iter().map(way).fold(V::ZERO, V::plus).saturated()
    }
}

impl<V: Vector> Law<V> for Planned<V> {
    const KEEPS: Keeps = Keeps::Acceleration;

    #[inline]
    fn place(&self, span: V, t: f64) -> Place<V> {
        Place::start(span).shifted(self.state(t, V::ZERO)[0])
    }

    fn velocity(&self, _: V, t: f64) -> V {
        if t == 0.0 { self.request.velocity } else { self.state(t, V::ZERO)[1] }
    }

    fn acceleration(&self, _: V, t: f64) -> V {
        let given = t == 0.0 && self.request.limits.jerk().is_some();
        if given { self.request.acceleration } else { self.state(t, V::ZERO)[2] }
    }

    fn duration(&self, _: V) -> f64 {
        let longest = self
            .profiles
            .as_ref()
            .iter()
            .fold(0.0, |longest, profile| max(profile.duration, longest));
        max(self.veer.0 + longest, self.request.deadline)
    }

    fn restart(&mut self, start: Start<V>) {
        let keeps_axes = V::LEN > 1 && (start.was_under_way || self.request.keeps_axes) && {
            let speed = start.was_velocity.length();
            let reach =
                start.was_left.length() + speed * speed / self.request.limits.acceleration();
            speed > 0.0
                && start.span.minus(start.was_left).length() <= SMALL * reach
                && start.velocity.minus(start.was_velocity).length() <= SMALL * speed
        };
        self.request = self.next_request(start.velocity, start.acceleration, keeps_axes);
        self.target_velocity = V::ZERO;
        self.plan(start.span, V::ZERO);
    }
}
