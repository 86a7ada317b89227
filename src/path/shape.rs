//! One piece of a path, as its parameter `x` goes from 0 to 1.

use crate::base::math::{max, sin, sincos};
use crate::value::cubic::Cubic;
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

#[derive(Clone, PartialEq)]
pub(super) struct Segment<T: Animatable> {
    /// The way between two given points, from which its places are measured.
    pub(super) leg: Leg<T>,
    pub(super) shape: Shape<T::Offset>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Shape<V> {
    /// The leg between these two parts of it. A leg that is only a rounding error has the `heading` of its neighbours.
    Line {
        parts: [f64; 2],
        heading: V,
    },
    Cubic(Cubic<V>),
    /// A rounded corner between these two angles from its middle.
    Circle {
        circle: Circle<V>,
        angles: [f64; 2],
    },
}

/// The circle of a rounded corner.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Circle<V> {
    /// Its point nearest to the corner.
    pub(super) middle: Place<V>,
    /// Unit vectors there: the way on, and the way to the centre.
    pub(super) onward: V,
    pub(super) inward: V,
    pub(super) radius: f64,
}

fn between([from, to]: [f64; 2], x: f64) -> f64 {
    from * (1.0 - x) + to * x
}

impl<T: Animatable> Segment<T> {
    pub(super) fn place(&self, x: f64) -> Place<T::Offset> {
        match self.shape {
            Shape::Line { parts, .. } => {
                Place::along(self.leg.span, between(parts, x), 1.0 - between(parts, x))
            }
            Shape::Cubic(cubic) => cubic.place(x),
            Shape::Circle { circle: Circle { middle, onward, inward, radius }, angles } => {
                let angle = between(angles, x);
                let half = sin(angle / 2.0);
                middle.shifted(
                    onward
                        .times(radius * sin(angle))
                        .plus(inward.times(2.0 * radius * half * half)),
                )
            }
        }
    }

    /// A vector along the way on, or at the end along the way there.
    pub(super) fn direction(&self, x: f64) -> T::Offset {
        let direction = match self.shape {
            Shape::Line { heading, .. } => heading,
            // At a cusp, or where a handle lies on its point, the direction is that of the curve beside it.
            Shape::Cubic(cubic) => [0.0, 1e-9, 1e-4]
                .into_iter()
                .map(|aside| cubic.slope(if x + aside < 1.0 { x + aside } else { x - aside }))
                .find(|slope| slope.length() > 1e-13 * cubic.size())
                .unwrap_or(Vector::ZERO),
            Shape::Circle { circle, angles } => {
                let (sin, cos) = sincos(between(angles, x));
                circle.onward.times(cos).plus(circle.inward.times(sin))
            }
        };
        if direction == Vector::ZERO { self.leg.span } else { direction }
    }

    /// The rate of the value at `x`, when its offset changes at `rate`.
    pub(super) fn value_rate(&self, x: f64, rate: T::Offset) -> T::Offset {
        if T::GOES_ROUND { T::value_rate(self.place(x).gone, rate) } else { rate }
    }

    /// The direction of the value at `x`, as a unit vector.
    pub(super) fn heading(&self, x: f64) -> T::Offset {
        self.value_rate(x, self.direction(x)).polar().0
    }

    /// Its length, or for a cubic a length that it is about as long as.
    pub(super) fn size(&self) -> f64 {
        match self.shape {
            Shape::Line { parts: [from, to], .. } => self.leg.span.length() * max(to - from, 0.0),
            Shape::Cubic(cubic) => cubic.size(),
            Shape::Circle { circle, angles: [from, to] } => circle.radius * (to - from),
        }
    }
}
