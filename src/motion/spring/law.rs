//! Where a spring is at any time.

use super::params::SpringParams;
use crate::base::math::oscillator::{Oscillator, Response};
use crate::base::math::{max, min};
use crate::motion::law::{Keeps, Law, Start};
use crate::motion::tolerance::{Approach, Tolerance};
use crate::value::Vector;
use crate::value::leg::Place;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Oscillating<V> {
    pub(crate) oscillator: Oscillator,
    /// The velocity at the start.
    pub(crate) velocity: V,
    pub(crate) tolerance: Tolerance,
    /// Each axis stops dead when it first reaches its target.
    pub(crate) has_hard_stop: bool,
}

impl<V: Vector> Oscillating<V> {
    pub(crate) fn new(params: SpringParams, velocity: V, tolerance: Tolerance) -> Self {
        Self { oscillator: params.0, velocity, tolerance, has_hard_stop: false }
    }

    /// 1 on each axis that a hard stop has not yet stopped, and 0 on the others.
    fn moving_axes(&self, span: V, response: Response, t: f64) -> V {
        span.zip(self.velocity, |span, velocity| {
            f64::from(!self.oscillator.has_crossed(-span, velocity, response, t))
        })
    }

    fn settling_time(&self, span: V, velocity: V) -> f64 {
        let (direction, gap) = span.polar();
        let closing = velocity.dot(direction).saturated();
        let across = velocity.minus(direction.times(closing)).saturated().length();
        self.oscillator.settling_time(gap, -closing, across, self.tolerance.radius)
    }

    /// When each axis has either reached its target or, if it never does, settled.
    fn stopping_time(&self, span: V) -> f64 {
        let crossings = span.zip(self.velocity, |span, velocity| match (span, velocity) {
            (0.0, 0.0) => 0.0,
            _ => self.oscillator.first_crossing(-span, velocity).unwrap_or(f64::INFINITY),
        });
        let creeping = crossings.each(|time| f64::from(time == f64::INFINITY));
        let settled = self.settling_time(only(creeping, span), only(creeping, self.velocity));
        crossings.fold(
            settled,
            |latest, time| if time == f64::INFINITY { latest } else { max(latest, time) },
        )
    }
}

/// `vector` on the `axes` that are not 0, and 0 on the others.
fn only<V: Vector>(axes: V, vector: V) -> V {
    axes.zip(vector, |kept, number| if kept == 0.0 { 0.0 } else { number })
}

impl<V: Vector> Law<V> for Oscillating<V> {
    const KEEPS: Keeps = Keeps::Velocity;

    #[inline]
    fn place(&self, span: V, t: f64) -> Place<V> {
        let response = self.oscillator.response(t);
        let free = Place::along(span, response.gone, response.left)
            .shifted(self.velocity.times(response.carried));
        if !self.has_hard_stop {
            return free;
        }
        let moving = self.moving_axes(span, response, t);
        Place {
            gone: only(moving, free.gone).plus(span.minus(only(moving, span))),
            left: only(moving, free.left),
        }
    }

    #[inline]
    fn velocity(&self, span: V, t: f64) -> V {
        if t == 0.0 {
            return self.velocity;
        }
        let response = self.oscillator.response(t);
        let free = span
            .times(self.oscillator.stiffness * response.carried)
            .plus(self.velocity.times(response.kept));
        if self.has_hard_stop { only(self.moving_axes(span, response, t), free) } else { free }
    }

    fn duration(&self, span: V) -> f64 {
        let settled = self.settling_time(span, self.velocity);
        if self.has_hard_stop { min(self.stopping_time(span), settled) } else { settled }
    }

    #[inline]
    fn restart(&mut self, start: Start<V>) {
        self.velocity = start.velocity;
    }

    #[inline]
    fn arrival_radius(&self) -> Option<f64> {
        Some(self.tolerance.radius)
    }

    #[inline]
    fn tolerance(&self) -> Option<Tolerance> {
        Some(self.tolerance)
    }

    #[inline]
    fn set_tolerance(&mut self, tolerance: Tolerance) {
        self.tolerance = tolerance;
    }

    #[inline]
    fn approach(&self, span: V) -> Approach<V> {
        let size = max(self.velocity.length() * self.oscillator.reach_per_speed(), span.length());
        let is_straight = self.velocity == V::ZERO && !self.has_hard_stop;
        Approach { size, line: if is_straight { span } else { V::ZERO }, beyond: V::ZERO }
    }

    fn period(&self) -> Option<f64> {
        self.oscillator.period()
    }
}
