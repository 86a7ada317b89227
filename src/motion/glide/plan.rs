//! A glide in any number of dimensions: an optional veer, and then one profile for each of its axes.

use super::axes::{self, frame, part};
use super::limits::Limits;
use super::phase::State;
use super::profile::Profile;
use super::veer::{speeds_along, veer};
use crate::base::math::{clamp, max, min, sqrt};
use crate::motion::law::{Keeps, Law, Start};
use crate::value::Vector;
use crate::value::leg::Place;

/// A change is small if it is at most this part of the way or the velocity that it changes.
pub(super) const SMALL: f64 = 1.0 / 32.0;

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
    /// The velocity to reach and hold. The plan then takes no notice of its span.
    pub(crate) jog: Option<V>,
    /// Whether an axis may have been given more than an even [share](super::shares) of the top speed.
    pub(crate) had_uneven_shares: bool,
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
            jog: None,
            had_uneven_shares: false,
        }
    }

    /// Weak brakes could not hold down the speed on two axes, so a limit on braking makes it veer too.
    fn veers(&self) -> bool {
        let has_braking = self.limits.braking() != self.limits.acceleration();
        V::LEN > 1 && (self.strict || has_braking) && self.limits.jerk().is_none()
    }

    /// Under a jerk limit, strict limits are shared out among the axes so that their squares add up.
    pub(super) fn shares_limits(&self) -> bool {
        V::LEN > 1 && self.strict && self.limits.jerk().is_some()
    }

    /// The limits on each axis.
    pub(super) fn axis_limits(&self) -> Limits {
        if self.shares_limits() {
            self.limits.over(sqrt(V::LEN.min(3) as f64))
        } else {
            self.limits
        }
    }

    /// The limits that a state must be within, on each new axis, for the axes of a jog or a stop to turn. A noisy
    /// joystick keeps a glide a little over its top speed, and that must not decide how it brakes.
    pub(super) fn limits_for_turning(&self) -> Limits {
        if self.shares_limits() { self.axis_limits() } else { self.limits.with_speed_times(1.02) }
    }

    /// The acceleration at the start, which without a jerk limit does not last.
    pub(super) fn lasting_acceleration(&self) -> V {
        if self.limits.jerk().is_some() { self.acceleration } else { V::ZERO }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Planned<V: Vector> {
    pub(crate) request: Request<V>,
    /// How long it veers, and at what acceleration.
    pub(super) veer: (f64, V),
    /// Those not in use are zero.
    pub(super) axes: [V; 3],
    pub(super) profiles: V::PerAxis<Profile>,
}

impl<V: Vector> Planned<V> {
    #[inline]
    pub(crate) fn new(span: V, request: Request<V>) -> Self {
        let (veer, axes) = ((0.0, V::ZERO), Vector::ZERO);
        let mut law = Self { request, veer, axes, profiles: Default::default() };
        law.plan(span, V::ZERO);
        law
    }

    /// Plans the way over `span`, as seen from a target that moves at `pace`. Returns as much of that pace
    /// as it can match.
    pub(super) fn plan(&mut self, span: V, pace: V) -> V {
        self.plan_axes(span, pace, false)
    }

    /// Makes the quickest plan over `span`, which it has, last until `deadline`.
    pub(super) fn slow_to(&mut self, deadline: f64, span: V) {
        self.request.deadline = deadline;
        self.plan_axes(span, V::ZERO, true);
    }

    /// If it `has_quickest` profiles for this request already, they are only slowed.
    fn plan_axes(&mut self, span: V, pace: V, has_quickest: bool) -> V {
        let Request { velocity: v, earlier, keeps_axes, deadline, jog, .. } = self.request;
        if let Some(goal) = jog {
            self.plan_jog(goal);
            return V::ZERO;
        }
        let limits = self.request.axis_limits();
        let (speed, most) = (limits.speed(), ALMOST * limits.speed());
        if self.request.veers() {
            let pace = pace.times(min(most / pace.length(), 1.0));
            let veer = veer(span, v.minus(pace).saturated(), pace, limits);
            let along = limits.on_axis(pace.dot(veer.axis), speeds_along(veer.axis, pace, speed));
            self.profiles = Default::default();
            let profile = &mut self.profiles.as_mut()[0];
            *profile = Profile::plan(veer.left, veer.speed, 0.0, &along);
            profile.slow_to(deadline - veer.time, veer.speed, 0.0, &along);
            (self.veer, self.axes) =
                ((veer.time, veer.acceleration), [veer.axis, V::ZERO, V::ZERO]);
            return pace;
        }
        let a = self.request.lasting_acceleration();
        (self.veer, self.axes) =
            ((0.0, V::ZERO), axes::choose([span, v, a, pace], earlier, keeps_axes, limits));
        let (pace, speeds, waits) = match self.request.shares_limits() {
            true => self.shares(pace),
            false => (pace, [speed; 3], [0.0; 3]),
        };
        let mut matched = V::ZERO;
        for (index, (profile, axis)) in self.profiles.as_mut().iter_mut().zip(self.axes).enumerate()
        {
            if axis == V::ZERO {
                *profile = Profile::default();
                continue;
            }
            let speed = speeds[index];
            let u = clamp(pace.dot(axis), -ALMOST * speed, ALMOST * speed);
            let mut along = limits.on_axis(u, [speed + u, speed - u]);
            (along.wait, matched) = (waits[index], matched.plus(axis.times(u)));
            let (v, a) = (part(v, axis) - u, part(a, axis));
            if !has_quickest {
                *profile = Profile::plan(part(span, axis), v, a, &along);
            }
            profile.slow_to(deadline, v, a, &along);
        }
        matched
    }

    /// The velocity and the acceleration at the start, on each axis.
    pub(super) fn starts(&self) -> [(f64, f64); 3] {
        let (v, a) = (self.request.velocity, self.request.lasting_acceleration());
        self.axes.map(|axis| (part(v, axis), part(a, axis)))
    }

    /// The offset, the velocity and the acceleration at `t`.
    #[inline]
    fn true_state(&self, t: f64) -> [V; 3] {
        let [p, v, a] = self.state(t, V::ZERO);
        self.drift()
            .map_or([p, v, a], |drift| [p.plus(drift.times(t)).saturated(), v.plus(drift), a])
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

    /// Like [`state`](Self::state), after one frame of chasing a target whose velocity is known only to
    /// within `doubt`.
    ///
    /// Noise gives each frame's plan a small veer. Made first, that would take its time from the braking,
    /// and the glide would overshoot. A veer of the time `τ` pushes across the line, so it can share a frame
    /// `dt` with the time `√(dt² - τ²)` along it, within the same limit.
    pub(super) fn state_after_frame(&self, dt: f64, pace: V, doubt: f64) -> [V; 3] {
        let ((veer_time, _), limit) = (self.veer, self.request.limits.gentlest());
        if veer_time > 0.0 && veer_time < dt && veer_time * limit <= doubt {
            let shared = veer_time + sqrt(dt * dt - veer_time * veer_time);
            let before = self.request.velocity.minus(pace);
            let change = self.state(shared, pace)[1].minus(before);
            if shared < self.duration(V::ZERO) && change.length() <= limit * dt * (1.0 + 1e-12) {
                return [
                    before.plus(change.over(2.0)).times(dt),
                    before.plus(change),
                    change.over(dt),
                ];
            }
        }
        self.state(dt, pace)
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
            Some(_) => axes::choose(
                [V::ZERO, v, a, V::ZERO],
                self.axes,
                false,
                self.request.limits_for_turning(),
            ),
            None => frame(&[v]).unwrap_or(Vector::ZERO),
        };
        let along = limits.on_axis(0.0, [limits.speed(); 2]);
        let way =
            |axis: V| axis.times(Profile::stopping_distance(part(v, axis), part(a, axis), &along));
        axes.into_iter().map(way).fold(V::ZERO, V::plus).saturated()
    }
}

impl Planned<f64> {
    /// The first time from `now` on at which it has gone the `way` from its start.
    pub(super) fn time_at(&self, way: f64, now: f64) -> Option<f64> {
        let (axis, drift) = (self.axes[0], self.drift().unwrap_or(0.0));
        self.profiles[0].time_at(way * axis, drift * axis, now).filter(|_| axis != 0.0)
    }

    /// When it comes to rest, which a deadline does not put off if it must brake at once.
    pub(super) fn resting_time(&self) -> f64 {
        self.profiles[0].duration
    }
}

impl<V: Vector> Law<V> for Planned<V> {
    const KEEPS: Keeps = Keeps::Acceleration;

    #[inline]
    fn place(&self, span: V, t: f64) -> Place<V> {
        Place::start(span).shifted(self.true_state(t)[0])
    }

    fn velocity(&self, _: V, t: f64) -> V {
        if t == 0.0 { self.request.velocity } else { self.true_state(t)[1] }
    }

    fn acceleration(&self, _: V, t: f64) -> V {
        let given = t == 0.0 && self.request.limits.jerk().is_some();
        if given { self.request.acceleration } else { self.state(t, V::ZERO)[2] }
    }

    fn duration(&self, _: V) -> f64 {
        if self.is_endless() {
            return f64::INFINITY;
        }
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
            let reach = start.was_left.length() + speed * speed / self.request.limits.braking();
            speed > 0.0
                && start.span.minus(start.was_left).length() <= SMALL * reach
                && start.velocity.minus(start.was_velocity).length() <= SMALL * speed
        };
        self.request = self.next_request(start.velocity, start.acceleration, keeps_axes);
        self.set_span(start.span);
    }

    fn set_span(&mut self, span: V) {
        self.plan(span, V::ZERO);
    }
}
