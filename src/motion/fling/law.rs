//! Where a fling is at any time: it coasts, and then perhaps a spring takes over.

use crate::base::error::{Error, non_negative};
use crate::base::math::oscillator::Oscillator;
use crate::base::math::{clamp, coast, decay, log1p, max, sqrt};
use crate::motion::law::Law;
use crate::motion::smooth::Exponential;
use crate::motion::spring::Oscillating;
use crate::value::Vector;
use crate::value::leg::Place;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Coasting<V> {
    /// The velocity at the start.
    pub(crate) velocity: V,
    pub(crate) friction: f64,
    pub(crate) tolerance: f64,
    /// When a spring to the target takes over, and which.
    pub(crate) catch: Option<(f64, Oscillator)>,
}

impl<V: Vector> Coasting<V> {
    pub(crate) fn new(velocity: V, friction: f64, tolerance: f64) -> Result<Self, Error> {
        let (friction, tolerance) =
            (non_negative("friction", friction)?, non_negative("tolerance", tolerance)?);
        Ok(Self { velocity, friction, tolerance, catch: None })
    }

    /// The same law from the time `t` on, when it has `velocity`.
    pub(super) fn after(self, t: f64, velocity: V) -> Self {
        let catch = self.catch.map(|(time, spring)| (max(time - t, 0.0), spring));
        Self { velocity, catch, ..self }
    }

    /// Aimed over `span`, by the critically damped spring that is the same as its coast. If that
    /// would pass the target, the frequency rises to `speed / gap`, the least that does not, but no
    /// more than tenfold: harder braking would look like a wall.
    pub(crate) fn aimed(self, span: V) -> Self {
        let (direction, gap) = span.polar();
        let needed = self.velocity.dot(direction) / gap;
        // The outer bounds are those of `SpringParams`.
        let omega = clamp(clamp(needed, self.friction, 10.0 * self.friction), 1e-14, 1e14);
        Self { catch: Some((0.0, Oscillator::new(omega * omega, 2.0 * omega))), ..self }
    }

    /// Whether a spring has it from the start.
    pub(super) fn is_caught(&self) -> bool {
        matches!(self.catch, Some((0.0, _)))
    }

    /// Whether it has a spring, and the way to the target changes from `old` to `new` by under a
    /// thousandth of its reach. Choosing the spring afresh would then change the path far more.
    pub(super) fn keeps_spring(&self, old: V, new: V) -> bool {
        self.catch.is_some_and(|(_, spring)| {
            let reach = old.length() + self.velocity.length() / sqrt(spring.stiffness);
            new.minus(old).length() <= 1e-3 * reach
        })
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

    /// If a spring has taken over by the time `t`: when, where, and its law.
    fn caught(&self, t: f64) -> Option<(f64, V, Oscillating<V>)> {
        let (time, oscillator) = self.catch.filter(|(time, _)| t >= *time)?;
        let spring =
            Oscillating { oscillator, velocity: self.speed(time), tolerance: self.tolerance };
        Some((time, self.gone(time).saturated(), spring))
    }
}

impl<V: Vector> Law<V> for Coasting<V> {
    #[inline]
    fn place(&self, span: V, t: f64) -> Place<V> {
        let Some((time, gone, spring)) = self.caught(t) else {
            return Place::start(span).shifted(self.gone(t));
        };
        let place = spring.place(span.minus(gone), t - time);
        Place { gone: gone.plus(place.gone), ..place }
    }

    fn velocity(&self, span: V, t: f64) -> V {
        match self.caught(t) {
            Some((time, gone, spring)) => spring.velocity(span.minus(gone), t - time),
            None => self.speed(t),
        }
    }

    /// A free coast heads for a point that its target only rounds, so no distance rules arrival out.
    fn arrival_radius(&self) -> Option<f64> {
        Some(if self.catch.is_some() { self.tolerance } else { f64::INFINITY })
    }

    fn duration(&self, span: V) -> f64 {
        match self.caught(f64::INFINITY) {
            Some((time, gone, spring)) => time + spring.duration(span.minus(gone).saturated()),
            None => Exponential { rate: self.friction, tolerance: self.tolerance }
                .time_for(max(self.velocity.length() / self.friction, 0.0)),
        }
    }
}
