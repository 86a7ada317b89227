//! Where a vector glide was that was saved before version 3.
//!
//! Those versions planned on up to three perpendicular axes, each with the whole of the limits or, if `strict`, with an even
//! share. A strict one with no jerk limit veered onto one axis instead. A save holds only the start of that plan, so it is made once more, and today's law goes on from its state.

use crate::base::error::Error;
use crate::base::math::{clamp, max, min, roots, sqrt};
use crate::motion::glide::limits::{LEEWAY, Limits};
use crate::motion::glide::phase::State;
use crate::motion::glide::plan::{Planned, Request};
use crate::motion::glide::profile::Profile;
use crate::motion::law::Law;
use crate::motion::run::Run;
use crate::value::leg::Place;
use crate::value::{Animatable, Vector};

/// A part of a vector this small is rounding.
const ROUNDING: f64 = 1e-14;

pub(super) struct OldPlan<V> {
    /// The axes of the plan before, and whether to stay with them.
    pub(super) axes: [V; 3],
    pub(super) keeps_axes: bool,
    pub(super) is_strict: bool,
}

impl<V: Vector> OldPlan<V> {
    /// Has `run`, which has today's plan from the saved start, set out again from where the old plan had it.
    pub(super) fn hand_over<T: Animatable<Offset = V>>(
        self,
        run: &mut Run<T, Planned<V>>,
    ) -> Result<(), Error> {
        let (request, span) = (run.law.request, run.leg.span);
        let has_jerk = request.limits.jerk().is_some();
        let is_straight = run.law.time_to_line() == 0.0 && !self.keeps_axes;
        let is_todays = is_straight && !(self.is_strict && has_jerk);
        if V::LEN == 1 || run.clock.now() == 0.0 || is_todays {
            return Ok(());
        }
        let old = Run::resume(run.leg, self.plan(span, request)?, run.clock);
        if old.arrived() {
            run.seek(run.duration().into());
            return Ok(());
        }
        let place = old.place();
        let (leg, deadline) = (old.rest_of_leg(place), max(request.deadline - old.elapsed(), 0.0));
        run.law = Planned::new(
            leg.span,
            Request { deadline, ..request.in_state(old.rate(place), old.acceleration(place)) },
        );
        run.begin(leg);
        Ok(())
    }

    fn plan(&self, span: V, request: Request<V>) -> Result<OnAxes<V>, Error> {
        let (v, a, whole) = (request.velocity, request.lasting_acceleration(), request.limits);
        if self.is_strict && whole.jerk().is_none() {
            return Ok(veered(span, request));
        }
        let shares = if self.is_strict { sqrt(V::LEN.min(3) as f64) } else { 1.0 };
        let limits = Limits::new(whole.speed() / shares, whole.acceleration() / shares)?;
        let limits = whole.jerk().map_or(Ok(limits), |jerk| limits.with_jerk(jerk / shares))?;
        let axes = self.choose([span, v, a], limits);
        let along = limits.on_axis(0.0, [limits.speed(); 2]);
        let profiles = axes.map(|axis| {
            let [way, v, a] = [span, v, a].map(|vector| part(vector, axis));
            let mut profile = Profile::plan(way, v, a, &along);
            if (way, v, a) != (0.0, 0.0, 0.0) {
                profile.slow_to(request.deadline, v, a, &along);
            }
            profile
        });
        Ok(OnAxes { veer: (0.0, [V::ZERO; 2]), axes, profiles, deadline: request.deadline })
    }

    /// Under a jerk limit, the axes turned only if the state was within the limits on each new one.
    fn choose(&self, [span, v, a]: [V; 3], limits: Limits) -> [V; 3] {
        let is_within = |axis: &V, jerk: f64| {
            let (v, a) = (v.dot(*axis), a.dot(*axis));
            max(v.abs(), (v + a * a.abs() / (2.0 * jerk)).abs()) <= LEEWAY * limits.speed()
                && a.abs() <= LEEWAY * limits.acceleration()
        };
        let (turned, [x, y, z]) = (frame(&[span, v, a]), self.axes);
        let preferred = match (self.keeps_axes, limits.jerk()) {
            (false, None) => turned,
            (false, Some(jerk)) => {
                turned.filter(|axes| axes.iter().all(|axis| is_within(axis, jerk)))
            }
            (true, None) => turned.map(|plane| tilted(self.axes, plane)),
            (true, Some(_)) => None,
        };
        preferred
            .or_else(|| frame(&[x, y, z, span, v, a]))
            .or_else(|| frame(&[v, a, span]))
            .unwrap_or(Vector::ZERO)
    }
}

/// It veered at its full acceleration, for the least time after which the nearest velocity that points at the target was reached.
fn veered<V: Vector>(
    gap: V,
    Request { limits, velocity: v, deadline, .. }: Request<V>,
) -> OnAxes<V> {
    let line = |time: f64| {
        let axis = gap.minus(v.times(time / 2.0)).saturated().polar().0;
        (axis, clamp(v.dot(axis), -limits.speed(), limits.speed()))
    };
    let change = |time: f64| line(time).0.times(line(time).1).minus(v);
    let needed = |time: f64| change(time).length() / limits.acceleration();
    let (mut low, mut high) = (0.0, needed(0.0));
    while high > 0.0 && high < needed(high) {
        (low, high) = (high, max(needed(high), 1.25 * high));
    }
    let time =
        if high.is_finite() { roots::first(low, high, |time| time >= needed(time)) } else { 0.0 };
    let ((axis, speed), along) = (line(time), limits.on_axis(0.0, [limits.speed(); 2]));
    let left = gap.minus(v.times(time / 2.0)).dot(axis) - speed * time / 2.0;
    let mut profiles = [
        Profile::plan(left.saturated(), speed, 0.0, &along),
        Profile::default(),
        Profile::default(),
    ];
    profiles[0].slow_to(deadline - time, speed, 0.0, &along);
    OnAxes {
        veer: (time, [v, change(time).over(time).saturated()]),
        axes: [axis, V::ZERO, V::ZERO],
        profiles,
        deadline,
    }
}

struct OnAxes<V> {
    /// For how long it veers, from what velocity, and at what acceleration.
    veer: (f64, [V; 2]),
    axes: [V; 3],
    profiles: [Profile; 3],
    deadline: f64,
}

impl<V: Vector> OnAxes<V> {
    /// The offset, the velocity and the acceleration at `t`.
    fn state(&self, t: f64) -> [V; 3] {
        let (time, [v, a]) = self.veer;
        let veered = v.plus(a.times(min(t, time) / 2.0)).times(min(t, time));
        if t < time {
            return [veered, v.plus(a.times(t)), a];
        }
        self.axes.iter().zip(&self.profiles).fold(
            [veered, V::ZERO, V::ZERO],
            |sums, (axis, profile)| {
                let State { p, v, a } = profile.at(t - time);
                sums.plus([p, v, a].map(|part| axis.times(part)))
            },
        )
    }
}

impl<V: Vector> Law<V> for OnAxes<V> {
    fn place(&self, span: V, t: f64) -> Place<V> {
        Place::start(span).shifted(self.state(t)[0])
    }

    fn velocity(&self, _: V, t: f64) -> V {
        self.state(t)[1]
    }

    fn acceleration(&self, _: V, t: f64) -> V {
        self.state(t)[2]
    }

    fn duration(&self, _: V) -> f64 {
        self.profiles
            .iter()
            .fold(self.deadline, |longest, profile| max(self.veer.0 + profile.duration, longest))
    }
}

/// Perpendicular unit vectors that span these, taken in order, if three are enough.
fn frame<V: Vector>(vectors: &[V]) -> Option<[V; 3]> {
    let (mut axes, mut count) = ([V::ZERO; 3], 0);
    for &vector in vectors {
        if count < V::LEN {
            // Twice, since one pass leaves a rounding error that is large beside a small rest.
            let known = axes[..count].iter().chain(&axes[..count]);
            let rest = known.fold(vector, |rest, &axis| rest.minus(axis.times(rest.dot(axis))));
            let (axis, size) = rest.saturated().polar();
            if size > ROUNDING * vector.length() {
                *axes.get_mut(count)? = axis;
                count += 1;
            }
        }
    }
    Some(axes)
}

/// The two axes in the plane of `x` and `y` that are nearest to two of the `earlier` ones.
fn tilted<V: Vector>(earlier: [V; 3], plane @ [x, y, _]: [V; 3]) -> [V; 3] {
    let [first, second] = [earlier[0], earlier[1]].map(|axis| [axis.dot(x), axis.dot(y)].polar());
    let ([cos, sin], length) = if first.1 >= second.1 { first } else { second };
    if y == V::ZERO || length == 0.0 {
        return plane;
    }
    [x.times(cos).plus(y.times(sin)), y.times(cos).minus(x.times(sin)), V::ZERO]
}

/// The part of `vector` along `axis`, unless that is rounding.
fn part<V: Vector>(vector: V, axis: V) -> f64 {
    let part = vector.dot(axis).saturated();
    if part.abs() > ROUNDING * vector.length() { part } else { 0.0 }
}
