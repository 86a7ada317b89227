//! Layer 2: ways through points.

mod arc;

use alloc::vec::Vec;

use arc::Arc;

use crate::base::error::{Error, within};
use crate::base::math::{clamp, fmod, saturate, sqrt};
use crate::value::cubic::Cubic;
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector, checked};

/// A way through points, read by distance, so that any motion of a number can drive it: see
/// [`along`](crate::Compose::along).
///
/// Repeated points are harmless. Reading it takes logarithmic time.
///
/// ```
/// # use portamento::prelude::*;
/// let beat = Path::polyline([[0.0, 0.0], [3.0, 0.0], [3.0, 4.0]])?.closed();
/// assert_eq!(beat.length(), 12.0);
/// assert_eq!(beat.at(13.0), [1.0, 0.0]);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Path<T: Animatable> {
    pub(crate) points: Vec<T>,
    pub(crate) smooth: bool,
    pub(crate) closed: bool,
    /// Those that have a length.
    segments: Vec<Segment<T>>,
    arcs: Vec<Arc>,
}

type Segment<T> = (Leg<T>, Cubic<<T as Animatable>::Offset>);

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

        let (mut segments, mut arcs) = (Vec::with_capacity(legs.len()), Vec::new());
        for (index, &leg) in legs.iter().enumerate() {
            let before = legs.get(index.wrapping_sub(1)).or(legs.last().filter(|_| closed));
            let after = legs.get(index + 1).or(legs.first().filter(|_| closed));
            let tangents = [before, after].map(|other| match other {
                Some(other) if smooth => tangent(leg.span, other.span),
                _ => leg.span,
            });
            let cubic = Cubic { span: leg.span, tangents };
            if smooth {
                Arc::divide(&mut arcs, index, &cubic, (0.0, 1.0));
            } else {
                Arc::push(&mut arcs, index, (0.0, 1.0), leg.span.length());
            }
            segments.push((leg, cubic));
        }
        Self { points, smooth, closed, segments, arcs }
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
            Some(((leg, _), 0.0)) => leg.from,
            Some(((leg, _), 1.0)) => leg.end(),
            Some(((leg, cubic), x)) if self.smooth => leg.locate(cubic.place(x)).0,
            Some(((leg, _), x)) => leg.locate(Place::along(leg.span, x, 1.0 - x)).0,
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
        T::to_velocity(self.locate(distance).map_or(Vector::ZERO, |((leg, cubic), x)| {
            let slope = if self.smooth { cubic.slope(x) } else { leg.span };
            T::value_rate(cubic.place(x).gone, if slope == Vector::ZERO { leg.span } else { slope })
                .polar()
                .0
        }))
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
        let x = match (distance == length, self.smooth) {
            (true, _) => 1.0,
            (false, true) => arc.parameter(&segment.1, distance),
            (false, false) => (distance - arc.start) / (arc.end - arc.start),
        };
        Some((segment, x))
    }
}

/// The derivative of a segment's cubic where it meets a neighbour. It is that of the parabola
/// through the three points, reached at times as far apart as the square roots of their distances.
fn tangent<V: Vector>(own: V, other: V) -> V {
    let (a, b) = (sqrt(own.length()), sqrt(other.length()));
    own.times(b / (a + b)).plus(other.over(b).times(a * (a / (a + b))))
}
