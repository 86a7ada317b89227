//! Layer 2: ways through points.

mod arc;
pub(crate) mod bends;
mod rounded;
mod segments;
mod shape;

use alloc::vec::Vec;
use core::fmt;

use arc::Arc;
use shape::{Segment, Shape};

use crate::base::error::{Error, non_negative, within};
use crate::base::math::{clamp, fmod, saturate};
use crate::base::shared::Shared;
use crate::value::leg::{Leg, carry};
use crate::value::{Animatable, Vector, checked};

/// A way through points, read by distance. A [`Drive`](crate::Drive) follows it within limits, and
/// [`along`](crate::Compose::along) moves over it by any motion of a number.
///
/// Repeated points are harmless, also those that differ by a rounding error. Reading it takes
/// logarithmic time, and its clones share it.
///
/// ```
/// # use portamento::prelude::*;
/// let beat = Path::polyline([[0.0, 0.0], [3.0, 0.0], [3.0, 4.0]])?.closed();
/// assert_eq!(beat.length(), 12.0);
/// assert_eq!(beat.at(13.0), [1.0, 0.0]);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Path<T: Animatable> {
    pub(crate) joins: Joins,
    pub(crate) closed: bool,
    points: Shared<[T]>,
    /// Those that have a length.
    segments: Shared<[Segment<T>]>,
    arcs: Shared<[Arc]>,
    distances: Shared<[f64]>,
}

/// What leads from one point to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Joins {
    Straight,
    Smooth,
    Bezier,
    /// With arcs that keep within this distance of each corner.
    Rounded(f64, FirstCorner),
}

/// How a rounded path takes the end of its first line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FirstCorner {
    AsAnyOther,
    Sharp,
    /// On an arc that starts where the path does.
    AtOnce,
}

/// Adds the `arcs` by which distances are found on the segment at `index`.
fn measure<T: Animatable>(arcs: &mut Vec<Arc>, index: usize, segment: &Segment<T>, joins: Joins) {
    match &segment.shape {
        Shape::Cubic(cubic) => {
            let size = if joins == Joins::Bezier { cubic.size() } else { cubic.span.length() };
            Arc::divide(arcs, index, cubic, (0.0, 1.0), size);
        }
        _ => Arc::push(arcs, index, (0.0, 1.0), segment.size()),
    }
}

impl<T: Animatable> Path<T> {
    /// Straight lines from point to point.
    ///
    /// # Errors
    ///
    /// If there are no points, or one is not finite or is more than 1e290 from the one before.
    /// The error names its index.
    pub fn polyline(points: impl IntoIterator<Item = T>) -> Result<Self, Error> {
        Self::checked(points.into_iter().collect(), Joins::Straight, false)
    }

    /// A curve through the points: the centripetal Catmull-Rom spline, which makes no loops or
    /// cusps between them.
    ///
    /// # Errors
    ///
    /// As for [`polyline`](Self::polyline).
    ///
    /// ```
    /// let arch = portamento::Path::smooth([[0.0_f32, 0.0], [3.0, 4.0], [6.0, 0.0]])?;
    /// assert!(arch.length() > 10.0);
    /// assert_eq!(arch.at(arch.length() / 2.0), [3.0, 4.0]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn smooth(points: impl IntoIterator<Item = T>) -> Result<Self, Error> {
        Self::checked(points.into_iter().collect(), Joins::Smooth, false)
    }

    /// Straight lines, with an arc of a circle in place of each corner. The arc passes within `distance` of the corner:
    /// at just that distance, unless the lines are too short for it. Then it takes half of a line, or all that the next
    /// corner leaves. A corner that leads straight back stays as it is. Points within a hundredth of `distance` of
    /// each other count as one.
    ///
    /// If the path is [closed](Self::closed), it starts in the middle of the first point's arc.
    ///
    /// # Errors
    ///
    /// As for [`polyline`](Self::polyline), or if `distance` is negative or not finite.
    ///
    /// ```
    /// let street = portamento::Path::rounded([[0.0, 0.0], [10.0, 0.0], [10.0, 10.0]], 0.5)?;
    /// let [x, y] = street.at(street.distances()[1]);
    /// assert!((f64::hypot(x - 10.0, y) - 0.5).abs() < 1e-12);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[doc(alias("fillet", "blend"))]
    pub fn rounded(
        points: impl IntoIterator<Item = T>,
        distance: impl Into<f64>,
    ) -> Result<Self, Error> {
        Self::checked(
            points.into_iter().collect(),
            Joins::Rounded(non_negative("distance", distance.into())?, FirstCorner::AsAnyOther),
            false,
        )
    }

    /// Cubic Bézier curves from their control points, as in SVG and drawing tools: a start, and then two
    /// handles and an end for each curve.
    ///
    /// # Errors
    ///
    /// As for [`polyline`](Self::polyline), or unless there are 1, 4, 7, ... points.
    ///
    /// ```
    /// let arch = portamento::Path::bezier([[0.0_f32, 0.0], [0.0, 4.0], [4.0, 4.0], [4.0, 0.0]])?;
    /// assert_eq!((arch.length() as f32, arch.at(4.0)), (8.0, [2.0, 3.0]));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn bezier(points: impl IntoIterator<Item = T>) -> Result<Self, Error> {
        Self::checked(points.into_iter().collect(), Joins::Bezier, false)
    }

    /// Leads on from the last point to the first. Distances then go round and round, either way.
    pub fn closed(self) -> Self {
        Self::through(self.points.to_vec(), self.joins, true)
    }

    pub(crate) fn checked(points: Vec<T>, joins: Joins, closed: bool) -> Result<Self, Error> {
        if points.is_empty() {
            return Err(
                Error::number("the number of points", 0.0, "at least 1, not empty").at_index(0)
            );
        }
        for (index, &point) in points.iter().enumerate() {
            let step = T::offset(points[index.saturating_sub(1)], point, None).length();
            checked("point", point)
                .and_then(|_| {
                    within("the distance from the point before", step, ..=1e290, "at most 1e290")
                })
                .map_err(|error| error.at_index(index))?;
        }
        if joins == Joins::Bezier && points.len() % 3 != 1 {
            return Err(Error::number(
                "the number of points",
                points.len() as f64,
                "one more than a multiple of 3",
            ));
        }
        Ok(Self::through(points, joins, closed))
    }

    fn through(points: Vec<T>, joins: Joins, closed: bool) -> Self {
        let (mut segments, mut arcs, mut distances) = (Vec::new(), Vec::new(), alloc::vec![0.0]);
        if let Joins::Rounded(distance, first) = joins {
            (segments, distances) = rounded::through(&points, distance, first, closed);
            segments
                .iter()
                .enumerate()
                .for_each(|(index, segment)| measure(&mut arcs, index, segment, joins));
        } else {
            for between in segments::between(&points, joins, closed) {
                if let Some(segment) = between {
                    measure(&mut arcs, segments.len(), &segment, joins);
                    segments.push(segment);
                }
                distances.push(arcs.last().map_or(0.0, |arc| arc.end));
            }
            distances.truncate(distances.len() - usize::from(closed));
        }
        Self {
            joins,
            closed,
            points: points.into(),
            segments: segments.into(),
            arcs: arcs.into(),
            distances: distances.into(),
        }
    }

    /// The same path, in a world in which what was at `from` is at `to`.
    pub(crate) fn with_origin_moved(&self, from: T, to: T) -> Option<Self> {
        let points =
            self.points.iter().map(|&point| carry(point, from, to)).collect::<Option<_>>()?;
        Self::checked(points, self.joins, self.closed).ok()
    }

    /// The distance from its start at which each of the given points lies; for a Bézier path, each of
    /// those that it passes through. For a rounded corner it is that of the middle of its arc.
    #[must_use]
    pub fn distances(&self) -> &[f64] {
        &self.distances
    }

    /// The points that the path was made from.
    #[must_use]
    pub fn points(&self) -> &[T] {
        &self.points
    }

    /// Whether the path was made with curves, and not as a polyline.
    #[must_use]
    pub fn is_smooth(&self) -> bool {
        self.joins != Joins::Straight
    }

    /// Whether the path leads on from its last point to its first.
    #[must_use]
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The distance from the path's start to its end, or once round.
    #[must_use]
    pub fn length(&self) -> f64 {
        self.arcs.last().map_or(0.0, |arc| arc.end)
    }

    /// The point at `distance` from the start. An open path stops at its ends; NaN counts as 0.
    #[must_use]
    pub fn at(&self, distance: impl Into<f64>) -> T {
        let Some((segment, x)) = self.locate(distance.into()) else {
            return Leg::staying(self.points[0]).end();
        };
        match segment.place(x) {
            place if x == 0.0 && place.gone == Vector::ZERO => segment.leg.from,
            place if x == 1.0 && place.left == Vector::ZERO => segment.leg.end(),
            place => segment.leg.locate(place).0,
        }
    }

    /// The direction at `distance` from the start, as a unit vector. At a corner it is that of the
    /// way on. It is zero only on a path of no length.
    #[must_use]
    pub fn heading(&self, distance: impl Into<f64>) -> T::Velocity {
        T::to_velocity(
            self.locate(distance.into()).map_or(Vector::ZERO, |(segment, x)| segment.heading(x)),
        )
    }

    /// The velocity at `distance`, when that grows at `speed`.
    pub(crate) fn velocity(&self, distance: f64, speed: f64) -> T::Offset {
        let velocity = |(segment, x): (&Segment<T>, f64)| {
            segment.value_rate(x, segment.direction(x).polar().0.times(speed))
        };
        self.locate(distance).map_or(Vector::ZERO, velocity)
    }

    /// Whether a change of this distance moves the point.
    pub(crate) fn covers(&self, distance: f64) -> bool {
        self.closed || (0.0..=self.length()).contains(&distance)
    }

    /// The segment at a distance, and the parameter there.
    fn locate(&self, distance: f64) -> Option<(&Segment<T>, f64)> {
        let length = self.arcs.last()?.end;
        let turned = if self.closed { fmod(saturate(distance), length) } else { distance };
        let distance =
            clamp(if self.closed && turned < 0.0 { turned + length } else { turned }, 0.0, length);
        let arc = &self.arcs[self.arcs.partition_point(|arc| arc.start <= distance) - 1];
        let segment = &self.segments[arc.segment];
        let x = match &segment.shape {
            _ if distance == length => 1.0,
            Shape::Cubic(cubic) => arc.parameter(cubic, distance),
            _ => (distance - arc.start) / (arc.end - arc.start),
        };
        Some((segment, x))
    }
}

impl<T: Animatable + fmt::Debug> fmt::Debug for Path<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Path")
            .field("points", &self.points)
            .field("joins", &self.joins)
            .field("closed", &self.closed)
            .finish()
    }
}
