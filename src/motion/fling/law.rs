//! Where a fling is at any time: it coasts, and then perhaps a spring takes over.

use crate::base::error::{Error, non_negative};
use crate::base::math::oscillator::Oscillator;
use crate::base::math::{clamp, coast, decay, log1p, max, min, sqrt};
use crate::motion::law::Law;
use crate::motion::smooth::Exponential;
use crate::motion::spring::law::Oscillating;
use crate::motion::tolerance::{Approach, Tolerance};
use crate::value::Vector;
use crate::value::leg::Place;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Coasting<V> {
    /// The velocity at the start.
    pub(crate) velocity: V,
    pub(crate) friction: f64,
    pub(crate) tolerance: Tolerance,
    /// When a spring to the target takes over on each axis, and which spring.
    pub(crate) catch: Option<(V, Oscillator)>,
    /// The ways from the target to the lower and the upper hard bound, on which that spring stops dead.
    pub(crate) walls: Option<[V; 2]>,
}

/// The time of the catch on an axis that coasts all the way.
pub(crate) const NEVER: f64 = -1.0;

/// A change of the way to go is small if it is at most this part of the motion's reach.
pub(super) const SMALL: f64 = 1e-3;

/// The spring that does not ring, within the bounds of `SpringParams`. A coast is the same as this
/// spring at an `omega` of its friction, with the natural resting point as the target.
fn critical(omega: f64) -> Oscillator {
    let omega = clamp(omega, 1e-14, 1e14);
    Oscillator::new(omega * omega, 2.0 * omega)
}

impl<V: Vector> Coasting<V> {
    pub(crate) fn new(velocity: V, friction: f64, tolerance: Tolerance) -> Result<Self, Error> {
        let friction = non_negative("friction", friction)?;
        Ok(Self { velocity, friction, tolerance, catch: None, walls: None })
    }

    /// The same law from the time `t` on, when it has `velocity`.
    pub(super) fn after(self, t: f64, velocity: V) -> Self {
        let sooner = move |time: f64| if time < 0.0 { NEVER } else { max(time - t, 0.0) };
        Self {
            velocity,
            catch: self.catch.map(|(times, spring)| (times.each(sooner), spring)),
            ..self
        }
    }

    /// Aimed over `span`, by the spring that is the same as its coast. If that would pass the target,
    /// the frequency rises to `speed / gap`, the least that does not, but no more than tenfold: harder
    /// braking would look like a wall.
    pub(crate) fn aimed(self, span: V) -> Self {
        let (direction, gap) = span.polar();
        self.sprung(critical(clamp(
            self.velocity.dot(direction) / gap,
            self.friction,
            10.0 * self.friction,
        )))
    }

    /// With `spring` in charge from the start.
    pub(super) fn sprung(self, spring: Oscillator) -> Self {
        Self { catch: Some((V::ZERO, spring)), ..self }
    }

    /// 1 on each axis that a spring has from the start, and 0 on the others.
    pub(super) fn caught_axes(&self) -> V {
        self.catch.map_or(V::ZERO, |(times, _)| times.each(|time| f64::from(time == 0.0)))
    }

    /// About how far it moves on each axis under its spring, with the way `left` to go.
    pub(super) fn reach(&self, left: V) -> V {
        let omega = self.catch.map_or(self.friction, |(_, spring)| sqrt(spring.stiffness));
        left.zip(self.velocity, |left, velocity| left.abs() + velocity.abs() / omega)
    }

    /// Whether it has a spring, and the way to the target changes little, from `old` to `new`. Choosing
    /// the spring afresh would then change the path far more.
    pub(super) fn keeps_spring(&self, old: V, new: V) -> bool {
        self.catch.is_some() && new.minus(old).length() <= SMALL * self.reach(old).length()
    }

    pub(super) fn endless(&self) -> bool {
        self.friction == 0.0 && self.velocity != V::ZERO && self.catch.is_none()
    }

    /// How long it takes for a way that would take `unbraked` seconds with no friction: the root of
    /// `(1 - exp(-friction t)) / friction = unbraked`.
    pub(super) fn time_to_cover(&self, unbraked: f64) -> f64 {
        let part = clamp(self.friction * unbraked, 0.0, 1_f64.next_down());
        clamp(
            if part < f64::EPSILON { unbraked } else { -log1p(-part) / self.friction },
            0.0,
            f64::MAX,
        )
    }

    fn gone(&self, t: f64) -> V {
        self.velocity.times(coast(self.friction, t))
    }

    fn speed(&self, t: f64) -> V {
        self.velocity.times(decay(self.friction * t).0)
    }

    /// Whether its axes are caught at different times, or may hit walls, and so must be worked out one by one.
    #[inline]
    fn is_split(&self) -> bool {
        V::LEN > 1
            && self.catch.is_some_and(|(times, _)| {
                self.walls.is_some() || times != times.each(|_| times.component(0))
            })
    }

    /// One axis of a law that is split. The tolerance is shared out so that the whole keeps it.
    fn on_axis(&self, axis: usize) -> Coasting<f64> {
        let catch = self.catch.map(|(times, spring)| match times.component(axis) {
            NEVER => (0.0, if self.friction > 0.0 { critical(self.friction) } else { spring }),
            time => (time, spring),
        });
        let tolerance =
            Tolerance { radius: self.tolerance.radius / sqrt(V::LEN as f64), ..self.tolerance };
        Coasting {
            velocity: self.velocity.component(axis),
            friction: self.friction,
            tolerance,
            catch,
            walls: self.walls.map(|walls| walls.map(|wall| wall.component(axis))),
        }
    }

    fn by_axis(&self, span: V, part: impl Fn(Coasting<f64>, f64) -> f64) -> V {
        V::from_components(|axis| part(self.on_axis(axis), span.component(axis)))
    }

    /// If a spring has taken over by the time `t`: when it last set out, from where, and its law.
    fn caught(&self, span: V, t: f64) -> Option<(f64, V, Oscillating<V>)> {
        let (time, oscillator) = self
            .catch
            .map(|(times, spring)| (times.component(0), spring))
            .filter(|(time, _)| t >= *time)?;
        let spring = Oscillating {
            oscillator,
            velocity: self.speed(time),
            tolerance: self.tolerance,
            has_hard_stop: false,
        };
        let gone = self.gone(time).saturated();
        let hit = self.walls.and_then(|walls| {
            let [gap, velocity] =
                [gone.minus(span), spring.velocity].map(|vector| vector.component(0));
            last_hit(oscillator, gap, velocity, walls.map(|wall| wall.component(0)), t - time)
        });
        Some(match hit {
            Some((after, wall)) => (
                time + after,
                span.each(|span| span + wall),
                Oscillating { velocity: V::ZERO, ..spring },
            ),
            None => (time, gone, spring),
        })
    }
}

/// When a spring that starts `gap` beyond its target has last stopped on a wall by the time `t`, and on which.
///
/// From rest on one wall it can reach the other only if that is nearer to the target, so it stops twice at most.
#[inline]
fn last_hit(
    spring: Oscillator,
    gap: f64,
    velocity: f64,
    [low, high]: [f64; 2],
    t: f64,
) -> Option<(f64, f64)> {
    let next_hit = |gap: f64, velocity: f64| {
        let up = spring.time_to_wall(gap, velocity, high).map(|time| (time, high));
        let down = spring.time_to_wall(-gap, -velocity, -low).map(|time| (time, low));
        up.into_iter().chain(down).min_by(|a, b| a.0.total_cmp(&b.0))
    };
    let (first, wall) = next_hit(clamp(gap, low, high), velocity).filter(|(time, _)| *time <= t)?;
    let second = next_hit(wall, 0.0).map(|(time, other)| (first + time, other));
    second.filter(|&(time, other)| time <= t && other != wall).or(Some((first, wall)))
}

impl<V: Vector> Law<V> for Coasting<V> {
    #[inline]
    fn place(&self, span: V, t: f64) -> Place<V> {
        if self.is_split() {
            let left = self.by_axis(span, |law, span| law.place(span, t).left);
            return Place { gone: self.by_axis(span, |law, span| law.place(span, t).gone), left };
        }
        let Some((time, gone, spring)) = self.caught(span, t) else {
            return Place::start(span).shifted(self.gone(t));
        };
        let place = spring.place(span.minus(gone), t - time);
        Place { gone: gone.plus(place.gone), ..place }
    }

    fn velocity(&self, span: V, t: f64) -> V {
        match self.caught(span, t) {
            _ if self.is_split() => self.by_axis(span, |law, span| law.velocity(span, t)),
            Some((time, gone, spring)) => spring.velocity(span.minus(gone), t - time),
            None => self.speed(t),
        }
    }

    /// A free coast heads for a point that its target only rounds, so no distance rules arrival out.
    fn arrival_radius(&self) -> Option<f64> {
        Some(if self.catch.is_some() { self.tolerance.radius } else { f64::INFINITY })
    }

    #[inline]
    fn tolerance(&self) -> Option<Tolerance> {
        Some(self.tolerance)
    }

    #[inline]
    fn set_tolerance(&mut self, tolerance: Tolerance) {
        self.tolerance = tolerance;
    }

    fn approach(&self, span: V) -> Approach<V> {
        let Some((_, spring)) = self.catch else {
            let reach = self.velocity.over(self.friction).saturated();
            return Approach { beyond: reach.minus(span).saturated(), ..Approach::straight(reach) };
        };
        let size = max(self.velocity.length() * spring.reach_per_speed(), span.length());
        Approach { size, line: V::ZERO, beyond: V::ZERO }
    }

    fn duration(&self, span: V) -> f64 {
        match self.caught(span, f64::INFINITY) {
            _ if self.is_split() => {
                self.by_axis(span, |law, span| law.duration(span)).fold(0.0, max)
            }
            Some((time, gone, spring)) => {
                let settled = time + spring.duration(span.minus(gone).saturated());
                // It may have settled long before it touches a wall that its target is on.
                self.walls
                    .map_or(settled, |_| min(settled, Self { walls: None, ..*self }.duration(span)))
            }
            None => Exponential { rate: self.friction, tolerance: self.tolerance }
                .time_for(max(self.velocity.length() / self.friction, 0.0)),
        }
    }
}
