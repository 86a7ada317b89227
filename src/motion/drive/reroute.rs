//! A new route for a drive that is under way.

use alloc::vec::Vec;

use super::Drive;
use crate::base::error::{Error, non_negative};
use crate::base::math::{max, min};
use crate::path::{FirstCorner, Joins, Path};
use crate::traits::Motion;
use crate::value::{Animatable, Vector, moved};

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
        distance: f64,
    ) -> Result<(), Error> {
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
            // From a few degrees to nearly a half turn, at the tightest radius that its speed allows.
            let radius = speed * speed / self.limits.acceleration();
            let leads =
                core::iter::successors(Some(radius / 50.0), |lead| Some(1.4 * lead)).take(18);
            let turns = leads.filter_map(|lead| drive(lead, FirstCorner::AtOnce).ok());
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
