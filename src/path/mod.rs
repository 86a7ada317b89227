//! Layer 2: ways through points.

mod arc;
mod segments;

use alloc::vec::Vec;
use core::fmt;

use arc::Arc;
use segments::Segment;

use crate::base::error::{Error, within};
use crate::base::math::{clamp, fmod, saturate};
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector, checked};

/// A way through points, read by distance, so that any motion of a number can drive it: see
/// [`along`](crate::Compose::along).
///
/// Repeated points are harmless, also those that differ by a rounding error. Reading it takes
/// logarithmic time.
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
    pub(crate) points: Vec<T>,
    pub(crate) joins: Joins,
    pub(crate) closed: bool,
    /// Those that have a length.
    segments: Vec<Segment<T>>,
    arcs: Vec<Arc>,
    distances: Vec<f64>,
}

/// What leads from one point to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Joins {
    Straight,
    Smooth,
    Bezier,
}

impl<T: Animatable> Path<T> {
    /// Straight lines from point to point.
    ///
    /// # Errors
    ///
    /// If there are no points, or one is not finite or is more than 1e290 from the one before.
    /// The error names its index.
    ///
    /// ```
    /// let error = portamento::Path::polyline([[0.0, 0.0], [1.0, f32::NAN]]).unwrap_err();
    /// assert_eq!(error.position(), Some(1));
    /// ```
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
    ///
    /// ```
    /// let ring = portamento::Path::polyline([[0, 0], [4, 0], [4, 4], [0, 4]])?.closed();
    /// assert_eq!(ring.at(-1.0), [0, 1]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn closed(self) -> Self {
        Self::through(self.points, self.joins, true)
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
        let segments = segments::between(&points, joins, closed);
        let (mut arcs, mut distances) = (Vec::<Arc>::new(), alloc::vec![0.0]);
        let mut count = 0;
        for segment in &segments {
            if let Some(Segment { leg, cubic, curved }) = segment {
                match curved {
                    true => Arc::divide(
                        &mut arcs,
                        count,
                        cubic,
                        (0.0, 1.0),
                        if joins == Joins::Bezier { cubic.size() } else { leg.span.length() },
                    ),
                    false => Arc::push(&mut arcs, count, (0.0, 1.0), leg.span.length()),
                }
                count += 1;
            }
            distances.push(arcs.last().map_or(0.0, |arc| arc.end));
        }
        distances.truncate(distances.len() - usize::from(closed));
        Self {
            points,
            joins,
            closed,
            segments: segments.into_iter().flatten().collect(),
            arcs,
            distances,
        }
    }

    /// The distance from its start at which each of the given points lies; for a Bézier path, each of
    /// those that it passes through.
    ///
    /// ```
    /// let beat = portamento::Path::polyline([[0, 0], [3, 0], [3, 4]])?;
    /// assert_eq!(beat.distances(), [0.0, 3.0, 7.0]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn distances(&self) -> &[f64] {
        &self.distances
    }

    /// The points that the path was made from.
    ///
    /// ```
    /// assert_eq!(portamento::Path::polyline([[0, 0], [3, 4]])?.points(), [[0, 0], [3, 4]]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn points(&self) -> &[T] {
        &self.points
    }

    /// Whether the path curves through its points.
    ///
    /// ```
    /// assert!(portamento::Path::smooth([[0, 0], [3, 4]])?.is_smooth());
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn is_smooth(&self) -> bool {
        self.joins != Joins::Straight
    }

    /// Whether the path leads on from its last point to its first.
    ///
    /// ```
    /// assert!(portamento::Path::polyline([[0, 0], [3, 4]])?.closed().is_closed());
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The distance from the path's start to its end, or once round.
    ///
    /// ```
    /// assert_eq!(portamento::Path::polyline([[0, 0], [3, 4], [3, 4]])?.length(), 5.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn length(&self) -> f64 {
        self.arcs.last().map_or(0.0, |arc| arc.end)
    }

    /// The point at `distance` from the start. An open path stops at its ends; NaN counts as 0.
    ///
    /// ```
    /// assert_eq!(portamento::Path::polyline([[0, 0], [30, 40]])?.at(5.0), [3, 4]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn at(&self, distance: f64) -> T {
        match self.locate(distance) {
            None => Leg::staying(self.points[0]).end(),
            Some((Segment { leg, .. }, 0.0)) => leg.from,
            Some((Segment { leg, .. }, 1.0)) => leg.end(),
            Some((Segment { leg, cubic, curved: true }, x)) => leg.locate(cubic.place(x)).0,
            Some((Segment { leg, .. }, x)) => leg.locate(Place::along(leg.span, x, 1.0 - x)).0,
        }
    }

    /// The direction at `distance` from the start, as a unit vector. At a corner it is that of the
    /// way on. It is zero only on a path of no length.
    ///
    /// ```
    /// assert_eq!(portamento::Path::polyline([[0, 0], [30, 40]])?.heading(5.0), [0.6, 0.8]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn heading(&self, distance: f64) -> T::Velocity {
        T::to_velocity(self.locate(distance).map_or(
            Vector::ZERO,
            |(Segment { leg, cubic, curved }, x)| {
                let slope = if *curved { cubic.slope(x) } else { cubic.tangents[0] };
                // A handle that lies on its point leaves the direction to the curve beside it.
                let beside = || cubic.slope(clamp(x, 1e-9, 1.0 - 1e-9));
                let slope = if slope == Vector::ZERO && *curved { beside() } else { slope };
                T::value_rate(
                    cubic.place(x).gone,
                    if slope == Vector::ZERO { leg.span } else { slope },
                )
                .polar()
                .0
            },
        ))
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
        let x = match (distance == length, segment.curved) {
            (true, _) => 1.0,
            (false, true) => arc.parameter(&segment.cubic, distance),
            (false, false) => (distance - arc.start) / (arc.end - arc.start),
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
