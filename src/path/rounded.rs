//! Straight stretches, joined by arcs of circles.
//!
//! An arc that takes the length `l` from each side of a corner that turns by `θ` has the radius `l / tan(θ / 2)`, and
//! passes the corner at the distance `l tan(θ / 4)`.

use alloc::vec::Vec;

use super::shape::{Circle, Segment, Shape};
use super::{FirstCorner, segments};
use crate::base::math::{atan2, clamp, max, min};
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

/// Two unit vectors that are this near are the same direction.
const SAME_DIRECTION: f64 = 1e-12;

/// Two points are one if they are within this part of the distance by which corners may be cut.
const SAME_POINT: f64 = 0.01;

/// A straight way from one corner to the next, over the legs up to the one numbered `end`.
struct Stretch<T: Animatable> {
    leg: Leg<T>,
    end: usize,
}

/// A corner, and the arc that takes its place.
#[derive(Clone, Copy)]
struct Corner<V> {
    onward: V,
    inward: V,
    /// `θ / 2`, `tan(θ / 2)` and `tan(θ / 4)`.
    half_turn: f64,
    half_slope: f64,
    quarter_slope: f64,
    /// `l`.
    cut: f64,
}

impl<V: Vector> Corner<V> {
    /// The corner between two ways, with as large an arc as `distance` allows. One that goes straight on or straight
    /// back has none.
    fn between(before: V, after: V, distance: f64) -> Option<Self> {
        let (before, after) = (before.polar().0, after.polar().0);
        let ((onward, cos), (inward, sin)) =
            (after.plus(before).polar(), after.minus(before).polar());
        let (half_slope, quarter_slope) = (sin / cos, sin / (2.0 + cos));
        let corner = Self {
            onward,
            inward,
            half_turn: atan2(sin, cos),
            half_slope,
            quarter_slope,
            cut: distance / quarter_slope,
        };
        (min(sin, cos) > SAME_DIRECTION && distance > 0.0).then_some(corner)
    }

    fn radius(&self) -> f64 {
        self.cut / self.half_slope
    }

    /// The part of its arc between two angles, for a corner at `place`.
    fn shape(&self, place: Place<V>, angles: [f64; 2]) -> Shape<V> {
        let middle = place.shifted(self.inward.times(self.cut * self.quarter_slope));
        Shape::Circle {
            circle: Circle {
                middle,
                onward: self.onward,
                inward: self.inward,
                radius: self.radius(),
            },
            angles,
        }
    }

    /// How much nearer to the corner a point is along the arc than along the side, where it is `way` from it.
    fn saving(&self, way: f64) -> f64 {
        let (radius, within) = (self.radius(), max(self.cut - way, 0.0));
        within - radius * atan2(within, radius)
    }
}

/// Joins the legs that go straight on, and passes over a point that is repeated, or is within `near` of the one before.
/// It also tells how far off such a point has been at most.
fn stretches<T: Animatable>(
    legs: &[Leg<T>],
    near: f64,
    first: FirstCorner,
) -> (Vec<Stretch<T>>, f64) {
    let (mut stretches, mut most_off) = (Vec::<Stretch<T>>::new(), 0.0);
    let extended = |from: Leg<T>, by: &Leg<T>| {
        Leg::near((from.from, Vector::ZERO), by.to, from.span.plus(by.span))
    };
    for index in segments::directed(legs) {
        let leg = extended(
            Leg::staying(stretches.last().map_or(legs[0].from, |last| last.leg.end())),
            &legs[index],
        );
        let (direction, length) = leg.span.polar();
        // A vehicle's lead must keep its heading and its length, so nothing is joined to it that is off its line.
        let is_at_lead = stretches.len() <= 1 && first != FirstCorner::AsAnyOther && length > 0.0;
        if length <= near && !is_at_lead && (index + 1 < legs.len() || !stretches.is_empty()) {
            most_off = max(most_off, length);
            continue;
        }
        let straight_on = stretches
            .pop_if(|last| last.leg.span.polar().0.minus(direction).length() <= SAME_DIRECTION);
        stretches.push(Stretch {
            leg: straight_on.map_or(leg, |last| extended(last.leg, &leg)),
            end: index + 1,
        });
    }
    if let (Some(last), Some(end)) = (stretches.last_mut(), legs.last()) {
        *last = Stretch {
            leg: extended(last.leg, &Leg { span: Vector::ZERO, ..*end }),
            end: legs.len(),
        };
    }
    (stretches, most_off)
}

/// The corner at the start of each stretch. Two that want more than the stretch between them get half each, unless one
/// needs less. An open end counts as wanting its half.
fn corners<T: Animatable>(
    stretches: &[Stretch<T>],
    distance: f64,
    first: FirstCorner,
    closed: bool,
) -> Vec<Option<Corner<T::Offset>>> {
    let count = stretches.len();
    let span = |index: usize| stretches[index % count].leg.span;
    // A first line that goes straight on has no corner of its own.
    let first = if stretches.first().is_some_and(|lead| lead.end == 1) {
        first
    } else {
        FirstCorner::AsAnyOther
    };
    let wanted = |index: usize| match first {
        FirstCorner::Sharp if index == 1 => None,
        FirstCorner::AtOnce if index == 1 => Corner::between(span(0), span(1), 1.0)
            .map(|corner| Corner { cut: span(0).length(), ..corner }),
        _ => Corner::between(span(index + count - 1), span(index), distance),
    };
    let is_end = |index: usize| !closed && index.is_multiple_of(count);
    let room = |stretch: usize, other: usize| {
        let length = span(stretch).length();
        let taken =
            if is_end(other) { length } else { wanted(other).map_or(0.0, |corner| corner.cut) };
        max(length - taken, length / 2.0)
    };
    let fitted = |index: usize| {
        // A turn that is to start at once gives way to nothing.
        let room = match (index, first) {
            (1, FirstCorner::AtOnce) => span(1).length(),
            (2, FirstCorner::AtOnce) => {
                min(max(span(1).length() - span(0).length(), 0.0), room(2, 3))
            }
            _ => min(room(index + count - 1, index + count - 1), room(index, index + 1)),
        };
        wanted(index)
            .filter(|_| !is_end(index))
            .map(|corner| Corner { cut: min(corner.cut, room), ..corner })
    };
    (0..count).map(fitted).collect()
}

/// The segments of a rounded path, and the distance of the place nearest to each point.
pub(super) fn through<T: Animatable>(
    points: &[T],
    distance: f64,
    first: FirstCorner,
    closed: bool,
) -> (Vec<Segment<T>>, Vec<f64>) {
    let legs = segments::legs(points, 1, closed);
    let (stretches, most_off) = stretches(&legs, SAME_POINT * distance, first);
    let corners = corners(&stretches, distance - most_off, first, closed);
    let (mut segments, mut distances, mut length) = (Vec::new(), alloc::vec![0.0], 0.0);
    for (index, &Stretch { leg, end }) in stretches.iter().enumerate() {
        let ([first, last], side) =
            ([index, (index + 1) % corners.len()].map(|index| corners[index]), leg.span.length());
        let [start_cut, end_cut] =
            [first, last].map(|corner| corner.map_or(0.0, |corner| corner.cut / side));
        let is_all_arcs = start_cut + end_cut > 1.0 - SAME_DIRECTION;
        let shapes = [
            first.map(|corner| corner.shape(Place::start(leg.span), [0.0, corner.half_turn])),
            (!is_all_arcs)
                .then_some(Shape::Line { parts: [start_cut, 1.0 - end_cut], heading: leg.span }),
            last.map(|corner| {
                corner.shape(Place::along(leg.span, 1.0, 0.0), [-corner.half_turn, 0.0])
            }),
        ];
        let start = length;
        for segment in shapes
            .into_iter()
            .flatten()
            .map(|shape| Segment { leg, shape })
            .filter(|it| it.size() > 0.0)
        {
            length += segment.size();
            segments.push(segment);
        }
        let saving = |corner: Option<Corner<T::Offset>>, way: f64| {
            corner.map_or(0.0, |corner| corner.saving(way))
        };
        let mut way = 0.0;
        for between in &legs[distances.len() - 1..end - 1] {
            way += between.span.length();
            let saved = saving(first, 0.0) - saving(first, way) + saving(last, side - way);
            distances.push(clamp(start + way - saved, start, length));
        }
        distances.push(length);
    }
    distances.resize(points.len(), length);
    (segments, distances)
}
