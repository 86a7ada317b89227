//! Layer 2: ways through points.

mod arc;

use alloc::vec::Vec;
use core::fmt;

use arc::Arc;

use crate::base::error::{Error, within};
use crate::base::math::{clamp, fmod, max, saturate, sqrt};
use crate::value::cubic::Cubic;
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector, checked, moved};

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
    pub(crate) smooth: bool,
    pub(crate) closed: bool,
    /// Those that have a length.
    segments: Vec<Segment<T>>,
    arcs: Vec<Arc>,
}

#[derive(Clone, PartialEq)]
struct Segment<T: Animatable> {
    leg: Leg<T>,
    /// A straight segment has its heading as both tangents.
    cubic: Cubic<T::Offset>,
    curved: bool,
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
        Self::checked(points.into_iter().collect(), false, false)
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
        Self::checked(points.into_iter().collect(), true, false)
    }

    /// Leads on from the last point to the first. Distances then go round and round, either way.
    ///
    /// ```
    /// let ring = portamento::Path::polyline([[0, 0], [4, 0], [4, 4], [0, 4]])?.closed();
    /// assert_eq!(ring.at(-1.0), [0, 1]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn closed(self) -> Self {
        Self::through(self.points, self.smooth, true)
    }

    pub(crate) fn checked(points: Vec<T>, smooth: bool, closed: bool) -> Result<Self, Error> {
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
        Ok(Self::through(points, smooth, closed))
    }

    fn through(points: Vec<T>, smooth: bool, closed: bool) -> Self {
        let mut here = Leg::staying(points[0]).end();
        let mut legs = Vec::new();
        for &point in points[1..].iter().chain(closed.then_some(&points[0])) {
            let leg = Leg::new((here, Vector::ZERO), point, None);
            here = leg.end();
            legs.extend((leg.span != Vector::ZERO).then_some(leg));
        }

        let directed = directed(&legs);
        let (mut segments, mut arcs) = (Vec::with_capacity(legs.len()), Vec::new());
        for (index, &leg) in legs.iter().enumerate() {
            let before = directed[..directed.partition_point(|&other| other < index)].last();
            let after = directed[directed.partition_point(|&other| other <= index)..].first();
            let neighbours = [
                before.or(directed.last().filter(|_| closed)),
                after.or(directed.first().filter(|_| closed)),
            ];
            let [before, after] = neighbours.map(|other| other.map(|&other| legs[other].span));
            let tangents = match (directed.binary_search(&index), after.or(before)) {
                // It takes the direction of the way on, or at the end that of the way there.
                (Err(_), Some(other)) => {
                    let way = match (smooth, before, after) {
                        (true, Some(before), Some(after)) => tangent(before, after),
                        _ => other,
                    };
                    [way.polar().0.times(leg.span.length()); 2]
                }
                _ if smooth => [
                    before.map_or(leg.span, |other| tangent(leg.span, other)),
                    after.map_or(leg.span, |other| {
                        T::offset_rate(leg.span, tangent(leg.span, other))
                    }),
                ],
                _ => [leg.span; 2],
            };
            let cubic = Cubic { span: leg.span, tangents };
            let curved = smooth && directed.binary_search(&index).is_ok();
            if curved {
                Arc::divide(&mut arcs, index, &cubic, (0.0, 1.0));
            } else {
                Arc::push(&mut arcs, index, (0.0, 1.0), leg.span.length());
            }
            segments.push(Segment { leg, cubic, curved });
        }
        Self { points, smooth, closed, segments, arcs }
    }

    /// The points that it was made from.
    ///
    /// ```
    /// assert_eq!(portamento::Path::polyline([[0, 0], [3, 4]])?.points(), [[0, 0], [3, 4]]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn points(&self) -> &[T] {
        &self.points
    }

    /// Whether it curves through its points.
    ///
    /// ```
    /// assert!(portamento::Path::smooth([[0, 0], [3, 4]])?.is_smooth());
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn is_smooth(&self) -> bool {
        self.smooth
    }

    /// Whether it leads on from its last point to its first.
    ///
    /// ```
    /// assert!(portamento::Path::polyline([[0, 0], [3, 4]])?.closed().is_closed());
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The distance from its start to its end, or once round.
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
            .field("smooth", &self.smooth)
            .field("closed", &self.closed)
            .finish()
    }
}

/// The indices of the legs that have a direction: all but those between two points that were meant
/// to be the same. Such a leg is within a few roundings of the path's size or of its own place, and
/// under a hundredth of the longest leg.
fn directed<T: Animatable>(legs: &[Leg<T>]) -> Vec<usize> {
    let most = |length: &dyn Fn(&Leg<T>) -> f64| legs.iter().map(length).fold(0.0, max);
    let size = most(&|leg| T::offset(legs[0].from, leg.to, None).length());
    let longest = most(&|leg| leg.span.length());
    let is_rounding = |leg: &Leg<T>| {
        let length = leg.span.length();
        let too_fine = T::ROUNDING > 0.0 && T::same(leg.from, moved(leg.from, leg.span.over(8.0)));
        (length <= 16.0 * T::ROUNDING * size || too_fine) && length < 0.01 * longest
    };
    (0..legs.len()).filter(|&index| !is_rounding(&legs[index])).collect()
}

/// The derivative of a segment's cubic where it meets a neighbour. It is that of the parabola
/// through the three points, reached at times as far apart as the square roots of their distances.
fn tangent<V: Vector>(own: V, other: V) -> V {
    let (a, b) = (sqrt(own.length()), sqrt(other.length()));
    own.times(b / (a + b)).plus(other.over(b).times(a * (a / (a + b))))
}
