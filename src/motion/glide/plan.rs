//! A glide in any number of dimensions: a vector first gets onto a straight line to its target, and then moves along that
//! as a number would.

use super::limits::Limits;
use super::phase::State;
use super::profile::Profile;
use super::swerve::{Ramp, Swerve, common_line};
use super::turn::{Course, Intention, is_small_change, speeds_along};
use crate::base::math::{clamp, max, min};
use crate::motion::law::{Keeps, Law, Start};
use crate::value::Vector;
use crate::value::leg::Place;

/// The part of its limit on speed at which it can still match a target, with a little to spare.
const ALMOST: f64 = 1.0 - 1e-9;

/// All that a plan follows from, beside its span.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Request<V> {
    pub(crate) limits: Limits,
    /// The state at the start.
    pub(crate) velocity: V,
    pub(crate) acceleration: V,
    /// The least duration.
    pub(crate) deadline: f64,
    /// The velocity to reach and hold. The plan then takes no notice of its span.
    pub(crate) jog: Option<V>,
    pub(crate) intention: Option<Intention<V>>,
}

impl<V: Vector> Request<V> {
    pub(crate) fn at_rest(limits: Limits) -> Self {
        Self {
            limits,
            velocity: V::ZERO,
            acceleration: V::ZERO,
            deadline: 0.0,
            jog: None,
            intention: None,
        }
    }

    /// The request to go on in another state, with no deadline or intention.
    pub(crate) fn in_state(self, velocity: V, acceleration: V) -> Self {
        Self { velocity, acceleration, deadline: 0.0, intention: None, ..self }
    }

    /// The acceleration at the start, which without a jerk limit does not last.
    pub(crate) fn lasting_acceleration(&self) -> V {
        if self.limits.jerk().is_some() { self.acceleration } else { V::ZERO }
    }

    /// The quickest change from its state to the velocity `goal`.
    pub(super) fn swerve_to(&self, goal: V) -> Swerve<V> {
        let levels_off = self.intention.is_some_and(|intention| intention.levels_off);
        Swerve::to(goal, self.velocity, self.lasting_acceleration(), self.limits, levels_off)
    }
}

/// A ramp, the rest of a swerve, and a move along a line. Only a vector has the first two.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Planned<V: Vector> {
    pub(crate) request: Request<V>,
    /// The velocity of the target, or of the jog, from which all else is seen.
    pub(super) pace: V,
    pub(super) ramp: Ramp<V>,
    /// The velocity that the swerve reaches, and from which that is seen.
    cruise: V,
    /// Those of the line, and then of the swerve.
    axes: [V; 2],
    profiles: V::OneOrTwo<Profile>,
    /// Whether its request has changed so much that the next plan must be sought afresh.
    pub(super) is_outdated: bool,
}

impl<V: Vector> Planned<V> {
    #[inline]
    pub(crate) fn new(span: V, request: Request<V>) -> Self {
        Self::chasing(span, V::ZERO, request)
    }

    /// Plans the way over `span`, as seen from a target that moves at `pace`, or at as much of that as it can match.
    #[inline]
    pub(super) fn chasing(span: V, pace: V, request: Request<V>) -> Self {
        let (ramp, cruise, axes) = (Ramp::NONE, V::ZERO, Vector::ZERO);
        let mut law = Self {
            request,
            pace,
            ramp,
            cruise,
            axes,
            profiles: Default::default(),
            is_outdated: false,
        };
        law.plan(span, false);
        law
    }

    /// Makes the quickest plan over `span`, which it has, last until `deadline`.
    pub(super) fn slow_to(&mut self, deadline: f64, span: V) {
        (self.request.deadline, self.request.intention) = (deadline, None);
        self.plan(span, V::LEN == 1);
    }

    /// If it `has_quickest` profile for this request already, that is only slowed.
    fn plan(&mut self, span: V, has_quickest: bool) {
        let Request { limits, velocity, deadline, jog, .. } = self.request;
        if let Some(goal) = jog {
            self.pace = within_speed(goal, limits.speed());
            let Swerve { ramp, axis, profile, .. } = self.request.swerve_to(self.pace);
            (self.ramp, self.axes[0], self.profiles.as_mut()[0]) = (ramp, axis, profile);
            return;
        }
        self.pace = within_speed(self.pace, ALMOST * limits.speed());
        let (v, a) = (velocity.minus(self.pace).saturated(), self.request.lasting_acceleration());
        let (axis, [left, v, a]) = match common_line([span, v, a]) {
            Some(axis) => (axis, [span, v, a].map(|vector| vector.dot(axis).saturated())),
            None => self.plan_turn(span),
        };
        let (u, top) = (self.pace.dot(axis), limits.speed());
        let speeds =
            if V::LEN == 1 { [top + u, top - u] } else { speeds_along(axis, self.pace, top) };
        let (along, time) = (limits.on_axis(u, speeds), deadline - self.time_to_line());
        let line = &mut self.profiles.as_mut()[0];
        if !has_quickest {
            *line = Profile::plan(left, v, a, &along);
        }
        line.slow_to(time, v, a, &along);
        self.axes[0] = axis;
    }

    /// Plans to get onto a line. Returns that, and the way, the velocity and the acceleration along it.
    fn plan_turn(&mut self, gap: V) -> (V, [f64; 3]) {
        let turn = Course { gap, pace: self.pace, request: self.request }.turn();
        (self.ramp, self.cruise) = (turn.swerve.ramp, turn.axis.times(turn.speed));
        (self.axes[1], self.profiles.as_mut()[1]) = (turn.swerve.axis, turn.swerve.profile);
        (turn.axis, [turn.left, turn.speed, 0.0])
    }

    /// When it is on its last line.
    #[inline]
    pub(crate) fn time_to_line(&self) -> f64 {
        self.profiles.as_ref().get(1).map_or(0.0, |swerve| self.ramp.time + swerve.duration)
    }

    /// The offset, the velocity and the acceleration at `t`.
    #[inline]
    fn true_state(&self, t: f64) -> [V; 3] {
        let [p, v, a] = self.state(t);
        match self.request.jog {
            Some(_) => [p.plus(self.pace.times(t)).saturated(), v.plus(self.pace), a],
            None => [p, v, a],
        }
    }

    /// The offset, the velocity and the acceleration at `t`, as seen from its pace.
    #[inline]
    pub(super) fn state(&self, t: f64) -> [V; 3] {
        let along = |index: usize, t: f64| {
            let State { p, v, a } = self.profiles.as_ref()[index].at(t);
            [p, v, a].map(|part| self.axes[index].times(part))
        };
        let (mut before, to_line) = (V::ZERO, self.time_to_line());
        if to_line > 0.0 {
            let start = self.request.velocity.minus(self.pace);
            let ramped = self.ramp.state(start, min(t, self.ramp.time));
            if t < self.ramp.time {
                return ramped;
            }
            let [p, v, a] = along(1, if t < to_line { t - self.ramp.time } else { f64::INFINITY });
            before = ramped[0].plus(p).plus(self.cruise.times(min(t, to_line) - self.ramp.time));
            if t < to_line {
                return [before, v.plus(self.cruise), a];
            }
        }
        let [p, v, a] = along(0, t - to_line);
        [before.plus(p), V::ZERO.plus(v), V::ZERO.plus(a)]
    }

    /// What a vector is about to do at `t`.
    pub(super) fn intention_at(&self, t: f64) -> Option<Intention<V>> {
        (V::LEN > 1 && !self.is_outdated).then(|| {
            let line = &self.profiles.as_ref()[0];
            let cruise = match t - self.time_to_line() {
                ..0.0 => self.cruise,
                on_line => self.axes[0].times(line.next_peak(on_line)),
            };
            Intention { cruise, levels_off: t < self.ramp.time && self.ramp.levels_off() }
        })
    }

    /// Whether `start` is so near to where this plan has led that its intention holds.
    fn leads_to(&self, start: &Start<V>) -> bool {
        let [gone, velocity, acceleration] = self.true_state(start.elapsed);
        let left = self.state(f64::INFINITY)[0].minus(gone);
        let hardest = self.request.limits.acceleration();
        (self.request.jog.is_some() || is_small_change(left, start.span, left.length()))
            && is_small_change(velocity, start.velocity, velocity.length())
            && (self.request.limits.jerk().is_none()
                || is_small_change(acceleration, start.acceleration, hardest))
    }

    /// The way to where the quickest stop from this state comes to rest.
    pub(super) fn stopping_way(&self, v: V, a: V) -> V {
        self.request.in_state(v, a).swerve_to(V::ZERO).way
    }

    /// Whether it is to hold a velocity other than zero, and so never arrives.
    pub(super) fn is_endless(&self) -> bool {
        self.request.jog.is_some_and(|goal| goal != V::ZERO)
    }
}

#[inline]
fn within_speed<V: Vector>(velocity: V, top: f64) -> V {
    if V::LEN == 1 {
        return velocity.each(|speed| clamp(speed, -top, top));
    }
    let (direction, speed) = velocity.polar();
    if speed > top { direction.times(top) } else { velocity }
}

impl Planned<f64> {
    /// The first time from `now` on at which it has gone the `way` from its start.
    #[inline]
    pub(super) fn time_at(&self, way: f64, now: f64) -> Option<f64> {
        // A jog that has its velocity already has no axis.
        let axis = if self.axes[0] == 0.0 { 1.0 } else { self.axes[0] };
        self.profiles[0].time_at(way * axis, self.pace * axis, now)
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
        if given { self.request.acceleration } else { self.state(t)[2] }
    }

    fn duration(&self, _: V) -> f64 {
        if self.is_endless() {
            return f64::INFINITY;
        }
        max(self.time_to_line() + self.profiles.as_ref()[0].duration, self.request.deadline)
    }

    /// A deadline holds until it has passed.
    fn restart(&mut self, start: Start<V>) {
        let deadline = max(self.request.deadline - start.elapsed, 0.0);
        let intention = self.intention_at(start.elapsed).filter(|_| self.leads_to(&start));
        self.request = Request {
            deadline,
            intention,
            ..self.request.in_state(start.velocity, start.acceleration)
        };
        self.set_span(start.span);
    }

    fn set_span(&mut self, span: V) {
        (self.pace, self.is_outdated) = (V::ZERO, false);
        (self.ramp, self.cruise, self.axes) = (Ramp::NONE, V::ZERO, Vector::ZERO);
        self.profiles.as_mut()[1..].fill(Profile::default());
        self.plan(span, false);
    }
}
