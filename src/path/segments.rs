//! The cubic from each point of a path to the next.

use alloc::vec::Vec;

use super::Joins;
use super::shape::{Segment, Shape};
use crate::base::math::{max, sqrt};
use crate::value::cubic::Cubic;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector, moved};

/// The legs from each of `points` to the next.
pub(super) fn legs<T: Animatable>(points: &[T], stride: usize, closed: bool) -> Vec<Leg<T>> {
    let mut here = Leg::staying(points[0]).end();
    let ends = points.iter().step_by(stride).skip(1).chain(closed.then_some(&points[0]));
    Vec::from_iter(ends.map(|&point| {
        let leg = Leg::new((here, Vector::ZERO), point, None);
        here = leg.end();
        leg
    }))
}

/// The segment from each point that the path passes through to the next, if it has a length.
pub(super) fn between<T: Animatable>(
    points: &[T],
    joins: Joins,
    closed: bool,
) -> Vec<Option<Segment<T>>> {
    let legs = legs(points, if joins == Joins::Bezier { 3 } else { 1 }, closed);
    let directed = directed(&legs);
    let segment = |(index, &leg): (usize, &Leg<T>)| {
        if let (Joins::Bezier, Some(&[from, first, second, to])) =
            (joins, points.get(3 * index..3 * index + 4))
        {
            let [leaving, arriving] =
                [(from, first), (second, to)].map(|(a, b)| T::offset(a, b, None).times(3.0));
            let cubic =
                Cubic { span: leg.span, tangents: [leaving, T::offset_rate(leg.span, arriving)] };
            return (cubic.size() > 0.0).then_some(Segment { leg, shape: Shape::Cubic(cubic) });
        }
        let before = directed[..directed.partition_point(|&other| other < index)].last();
        let after = directed[directed.partition_point(|&other| other <= index)..].first();
        let neighbours = [
            before.or(directed.last().filter(|_| closed)),
            after.or(directed.first().filter(|_| closed)),
        ];
        let neighbours = neighbours.map(|other| other.map(|&other| legs[other].span));
        (leg.span != Vector::ZERO).then(|| {
            among(leg, neighbours, joins == Joins::Smooth, directed.binary_search(&index).is_ok())
        })
    };
    legs.iter().enumerate().map(segment).collect()
}

/// The segment on `leg`, between the nearest legs that have a direction.
fn among<T: Animatable>(
    leg: Leg<T>,
    [before, after]: [Option<T::Offset>; 2],
    smooth: bool,
    directed: bool,
) -> Segment<T> {
    let tangents = match after.or(before).filter(|_| !directed) {
        // It takes the direction of the way on, or at the end that of the way there.
        Some(other) => {
            let way = before
                .zip(after)
                .filter(|_| smooth)
                .map_or(other, |(before, after)| tangent(before, after));
            [way.polar().0.times(leg.span.length()); 2]
        }
        None if smooth => [
            before.map_or(leg.span, |other| tangent(leg.span, other)),
            after.map_or(leg.span, |other| T::offset_rate(leg.span, tangent(leg.span, other))),
        ],
        None => [leg.span; 2],
    };
    let shape = match smooth && directed {
        true => Shape::Cubic(Cubic { span: leg.span, tangents }),
        false => Shape::Line { parts: [0.0, 1.0], heading: tangents[0] },
    };
    Segment { leg, shape }
}

/// The indices of the legs that have a direction: all but those between two points that were meant
/// to be the same. Such a leg is within a few roundings of the path's size or of its own place, and
/// under a hundredth of the longest leg.
pub(super) fn directed<T: Animatable>(legs: &[Leg<T>]) -> Vec<usize> {
    let most = |length: &dyn Fn(&Leg<T>) -> f64| legs.iter().map(length).fold(0.0, max);
    let size = most(&|leg| T::offset(legs[0].from, leg.to, None).length());
    let longest = most(&|leg| leg.span.length());
    let is_rounding = |leg: &Leg<T>| {
        let length = leg.span.length();
        let too_fine = T::ROUNDING > 0.0 && T::same(leg.from, moved(leg.from, leg.span.over(8.0)));
        length == 0.0
            || (length <= 16.0 * T::ROUNDING * size || too_fine) && length < 0.01 * longest
    };
    (0..legs.len()).filter(|&index| !is_rounding(&legs[index])).collect()
}

/// The derivative of a segment's cubic where it meets a neighbour. It is that of the parabola
/// through the three points, reached at times as far apart as the square roots of their distances.
fn tangent<V: Vector>(own: V, other: V) -> V {
    let (a, b) = (sqrt(own.length()), sqrt(other.length()));
    own.times(b / (a + b)).plus(other.over(b).times(a * (a / (a + b))))
}
