//! A glide in any number of dimensions: one profile for each of up to three perpendicular axes,
//! which between them hold the way to the target, the velocity and the acceleration.
//!
//! The first axis points at the target, so that a move from rest is straight.
//!
//! Without a jerk limit two axes are in use, and the speed stays within `√2 V`. Beyond that, one
//! axis is over `V`, and so brakes at `A`, while the other either does the same or is the slower
//! and gains at most `A`. So the speed cannot grow there.
//!
//! Under a jerk limit braking lags, and axes that turn on every frame could pump the speed up. So
//! the axes turn only if the state is within the limits on each new one. Every axis then always is,
//! which bounds speed and acceleration by `√3` times their limits. A motion in more than three
//! dimensions may outgrow the old axes; it then takes its velocity as its first axis.
//!
//! A plan on turned axes is another path, even to the same target, and axes that turn on every frame
//! can circle a target for a long time. So after a small change they stay as they are. Without a jerk
//! limit they only tilt, as far as is needed for two of them to hold the motion.

use super::limits::Limits;
use super::profile::{Profile, State};
use crate::base::math::max;
use crate::motion::law::{Keeps, Law, Start};
use crate::value::Vector;
use crate::value::leg::Place;

/// A part of a vector this small is rounding.
const ROUNDING: f64 = 1e-14;

/// A change is small if it is at most this part of the way or the velocity that it changes.
const SMALL: f64 = 1.0 / 32.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Planned<V: Vector> {
    pub(crate) limits: Limits,
    /// The state at the start.
    pub(crate) velocity: V,
    pub(crate) acceleration: V,
    /// The axes of the plan before.
    pub(crate) earlier: [V; 3],
    pub(crate) keeps_axes: bool,
    /// Those not in use are zero.
    axes: [V; 3],
    profiles: V::PerAxis<Profile>,
}

/// Perpendicular unit vectors that span these, taken in order, if three are enough.
#[inline]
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

impl<V: Vector> Planned<V> {
    #[inline]
    pub(crate) fn new(
        span: V,
        [velocity, acceleration]: [V; 2],
        (earlier, keeps_axes): ([V; 3], bool),
        limits: Limits,
    ) -> Self {
        let mut law = Self {
            limits,
            velocity,
            acceleration,
            earlier,
            keeps_axes,
            axes: Vector::ZERO,
            profiles: Default::default(),
        };
        law.plan(span);
        law
    }

    fn plan(&mut self, span: V) {
        let (limits, v, [x, y, z]) = (self.limits, self.velocity, self.earlier);
        let a = if limits.jerk().is_some() { self.acceleration } else { V::ZERO };
        let may_turn = |axes: &[V; 3]| {
            V::LEN == 1
                || limits.jerk().is_none()
                || axes.iter().all(|&axis| limits.allow(v.dot(axis), a.dot(axis)))
        };
        let turned = frame(&[span, v, a]);
        let preferred = match (self.keeps_axes, limits.jerk()) {
            (false, _) => turned.filter(may_turn),
            (true, None) => turned.map(|plane| tilted(self.earlier, plane)),
            (true, Some(_)) => None,
        };
        self.axes = preferred
            .or_else(|| frame(&[x, y, z, span, v, a]))
            .or_else(|| frame(&[v, a, span]))
            .unwrap_or(Vector::ZERO);
        for (profile, axis) in self.profiles.as_mut().iter_mut().zip(self.axes) {
            // Undoing an error of rounding would take its cube root in time.
            let [span, v, a] = [span, v, a].map(|vector| {
                let part = vector.dot(axis).saturated();
                if part.abs() > ROUNDING * vector.length() { part } else { 0.0 }
            });
            *profile = if axis == V::ZERO {
                Profile::default()
            } else {
                Profile::plan(span, v, a, &limits)
            };
        }
    }

    #[inline]
    fn total(&self, t: f64, part: impl Fn(State) -> f64) -> V {
        let parts = self.axes.iter().zip(self.profiles.as_ref()).take(V::LEN);
        parts.fold(V::ZERO, |sum, (axis, profile)| sum.plus(axis.times(part(profile.at(t)))))
    }
}

impl<V: Vector> Law<V> for Planned<V> {
    const KEEPS: Keeps = Keeps::Acceleration;

    #[inline]
    fn place(&self, span: V, t: f64) -> Place<V> {
        Place::start(span).shifted(self.total(t, |state| state.p))
    }

    fn velocity(&self, _: V, t: f64) -> V {
        if t == 0.0 { self.velocity } else { self.total(t, |state| state.v) }
    }

    fn acceleration(&self, _: V, t: f64) -> V {
        if t == 0.0 && self.limits.jerk().is_some() {
            self.acceleration
        } else {
            self.total(t, |state| state.a)
        }
    }

    fn duration(&self, _: V) -> f64 {
        self.profiles.as_ref().iter().fold(0.0, |longest, profile| max(profile.duration, longest))
    }

    fn restart(&mut self, start: Start<V>) {
        self.keeps_axes = V::LEN > 1 && (start.was_under_way || self.keeps_axes) && {
            let speed = start.was_velocity.length();
            let reach = start.was_left.length() + speed * speed / self.limits.acceleration();
            speed > 0.0
                && start.span.minus(start.was_left).length() <= SMALL * reach
                && start.velocity.minus(start.was_velocity).length() <= SMALL * speed
        };
        (self.velocity, self.acceleration, self.earlier) =
            (start.velocity, start.acceleration, self.axes);
        self.plan(start.span);
    }
}
