//! A new route for a drive that is under way.

use alloc::vec::Vec;

use super::Drive;
use crate::base::error::{Error, non_negative};
use crate::base::math::{max, min, sqrt};
use crate::path::{FirstCorner, Joins, Path};
use crate::traits::Motion;
use crate::value::{Animatable, Vector, moved};

/// How many radii are tried for the first turn.
const ARCS: u32 = 8;

/// How far on the corner lies whose arc starts at once, has this `radius`, and ends facing a point that is so far `ahead` and
/// `aside`. There is none if the point is within the circle, or takes half a turn or more.
fn lead_for(radius: f64, ahead: f64, aside: f64) -> Option<f64> {
    let tangent = sqrt(ahead * ahead + aside * (aside - 2.0 * radius));
    (ahead + tangent > 0.0).then(|| radius * aside / (ahead + tangent))
}

impl<T: Animatable> Drive<T> {
    /// Drives on from where it is, with no jump in velocity, through `points` as a [rounded](Path::rounded) path of this
    /// `distance` does. It starts to turn at once, or brakes first if that is quicker. It can be called on every frame.
    ///
    /// Its timeline starts again, and its [`path`](Self::path) has one or two points of its own before those given.
    ///
    /// # Errors
    ///
    /// As for [`Path::rounded`]. The drive then goes on as it was.
    ///
    /// ```
    /// # use portamento::{Drive, prelude::*};
    /// let mut van = Drive::new(Path::polyline([[0.0, 0.0], [90.0, 0.0]])?, Limits::new(6.0, 2.0)?);
    /// van.step(5.0);
    /// van.reroute([[40.0, 30.0], [0.0, 30.0]], 1.0)?;
    /// assert_eq!((van.speed(), van.step(60.0)), (6.0, [0.0, 30.0]));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn reroute(
        &mut self,
        points: impl IntoIterator<Item = T>,
        distance: impl Into<f64>,
    ) -> Result<(), Error> {
        let distance = distance.into();
        let (route, distance) = (Path::polyline(points)?, non_negative("distance", distance)?);
        let (here, speed, points) = (self.value(), self.speed(), route.points());
        if self.has_route(points, distance) {
            return Ok(());
        }
        let heading = self.path.velocity(self.distance(), 1.0);
        // A shorter lead would be turned by the rounding of its end.
        let shortest = 1e3 * min(T::grain(here).length(), 1e-3);
        let drive = |lead: f64, first: FirstCorner| {
            let ahead = moved(here, heading.times(max(lead, shortest)));
            let points = Vec::from_iter([here, ahead].into_iter().chain(points.iter().copied()));
            Self::planned(
                Path::checked(points, Joins::Rounded(distance, first), false)?,
                self.limits,
                [speed, 0.0],
            )
        };
        *self = if speed == 0.0 {
            Self::try_new(
                Path::rounded([here].into_iter().chain(points.iter().copied()), distance)?,
                self.limits,
            )?
        } else {
            let rounding = 2.0 * T::grain(here).length();
            let stop = drive(
                speed * speed / (2.0 * self.limits.braking()) * (1.0 + 1e-6) + rounding,
                FirstCorner::Sharp,
            )?;
            // The tightest arc that its speed allows goes on with a turn that has begun. Wider ones let it speed up.
            let way = T::offset(here, points[0], None);
            let ahead = way.dot(heading);
            let aside = way.minus(heading.times(ahead)).length();
            let leads = (0..ARCS).filter_map(|arc| {
                let share = f64::from(arc) / f64::from(ARCS - 1);
                let on_arc = speed + (self.limits.speed() - speed) * share * share;
                lead_for(on_arc * on_arc / self.limits.acceleration() * (1.0 + 1e-6), ahead, aside)
            });
            let turns = leads
                .filter_map(|lead| drive(max(lead, 1e-6 * way.length()), FirstCorner::AtOnce).ok());
            turns.fold(
                stop,
                |best, turn| if turn.head.total() < best.head.total() { turn } else { best },
            )
        };
        Ok(())
    }

    /// Whether it was last rerouted through just these points, and has not yet passed the first.
    fn has_route(&self, points: &[T], distance: f64) -> bool {
        let Joins::Rounded(rounding, FirstCorner::Sharp | FirstCorner::AtOnce) = self.path.joins
        else {
            return false;
        };
        let route = self.path.points().get(2..).unwrap_or_default();
        rounding == distance
            && route.len() == points.len()
            && route.iter().zip(points).all(|(&old, &new)| T::same(old, new))
            && self.distance() < self.path.distances()[2]
    }
}
