mod plan;
mod reroute;

use core::fmt;

use plan::{Plan, Planner};

use super::glide::limits::{LEEWAY, Limits};
use crate::base::error::{Error, Readable, non_negative, or_panic, within};
use crate::base::math::min;
use crate::base::shared::Shared;
use crate::base::time::{Playhead, Seconds};
use crate::path::Path;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

/// Follows a [`Path`] from rest to rest in the least time that its [`Limits`] allow: a camera dolly, a guard, a
/// vehicle, a plotter. Its value is the point on the path.
///
/// The limit on acceleration holds for speeding up and turning together, so it slows for a bend, and stops at a corner.
/// [`Path::rounded`] and [`Path::smooth`] have no corners. Its time is exact on straight lines, and within 3% of the
/// least on curves.
///
/// It plans once, when it is made, and is then a function of time. The [manual](crate::manual::machines) has the rest.
///
/// ```
/// # use portamento::{Drive, prelude::*};
/// let corners = [[0.0, 0.0], [100.0, 0.0], [100.0, 100.0], [0.0, 100.0]];
/// let limits = Limits::new(100.0, 200.0)?;
/// assert_eq!(Drive::new(Path::polyline(corners)?, limits).duration().get(), 4.5);
///
/// let mut pen = Drive::new(Path::rounded(corners, 5.0)?, limits);
/// assert_eq!((pen.step(4.4), pen.arrived()), ([0.0, 100.0], true));
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
#[doc(alias("waypoints", "trajectory", "TOPP"))]
pub struct Drive<T: Animatable> {
    path: Path<T>,
    pub(crate) limits: Limits,
    /// The speeds that were asked for at the start and at the end.
    pub(crate) end_speeds: [f64; 2],
    plan: Shared<Plan>,
    pub(crate) head: Playhead,
}

/// Planning.
impl<T: Animatable> Drive<T> {
    /// Creates a drive that starts at rest at the start of `path`, and ends at rest at its end.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(path: Path<T>, limits: Limits) -> Self {
        or_panic(Self::try_new(path, limits))
    }

    /// Creates a drive, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If `limits` has a limit on jerk, which a drive cannot keep, or if it would take longer than an `f64` can hold.
    pub fn try_new(path: Path<T>, limits: Limits) -> Result<Self, Error> {
        Self::planned(path, limits, [0.0; 2])
    }

    pub(crate) fn planned(
        path: Path<T>,
        limits: Limits,
        end_speeds: [f64; 2],
    ) -> Result<Self, Error> {
        if let Some(jerk) = limits.jerk() {
            return Err(Error::number(
                "jerk",
                jerk,
                "left out, since a `Drive` cannot keep a limit on jerk",
            ));
        }
        let [start, end] = end_speeds;
        let plan = Planner::new(&path, limits)
            .plan([non_negative("speed", start)?, non_negative("speed", end)?]);
        if start > LEEWAY * plan.start_speed() {
            return Err(Error::message(format_args!(
                "the speed at the start is {}, but from more than {} the drive cannot keep its limits on this path",
                Readable(start),
                Readable(plan.start_speed())
            )));
        }
        let duration = within("the duration", plan.duration(), ..=f64::MAX, "finite")?;
        Ok(Self { path, limits, end_speeds, plan: plan.into(), head: Playhead::once(duration) })
    }

    /// Plans again, to start at `speed` along the path.
    ///
    /// # Errors
    ///
    /// If `speed` is negative, or above the [`top_start_speed`](Self::top_start_speed).
    pub fn with_start_speed(self, speed: impl Into<f64>) -> Result<Self, Error> {
        Self::planned(self.path, self.limits, [speed.into(), self.end_speeds[1]])
    }

    /// Plans again, to end at `speed`, or as near to it as the limits allow, so that another motion can go on from there.
    ///
    /// # Errors
    ///
    /// If `speed` is negative or not finite, or if it cannot brake to that from the speed at its start.
    pub fn with_end_speed(self, speed: impl Into<f64>) -> Result<Self, Error> {
        let speed = speed.into();
        Self::planned(self.path, self.limits, [self.end_speeds[0], speed])
    }

    /// Plans again, as a flying lap of a closed path: it starts and ends at the same speed, so that `forever` or `repeat`
    /// passes the seam without a stop, unless that is a corner.
    ///
    /// # Errors
    ///
    /// If the path is not [closed](Path::closed).
    ///
    /// ```
    /// # use portamento::{Drive, prelude::*};
    /// let track = Path::smooth([[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]])?.closed();
    /// let lap = Drive::new(track, Limits::new(2.0, 5.0)?).lapping()?;
    /// assert_eq!((lap.speed(), lap.forever().duration()), (2.0, Seconds::INFINITY));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn lapping(self) -> Result<Self, Error> {
        if !self.path.is_closed() {
            return Err(Error::message(
                "only a closed path can be lapped; call `closed` on it first",
            ));
        }
        let speed = Planner::new(&self.path, self.limits).seam_speed();
        Self::planned(self.path, self.limits, [speed; 2])
    }

    /// The most speed at which the drive can start, and still brake for all that follows. It takes as long as planning.
    #[must_use]
    pub fn top_start_speed(&self) -> f64 {
        Planner::new(&self.path, self.limits).top_start_speed(self.end_speeds[1])
    }
}

/// Reading.
impl<T: Animatable> Drive<T> {
    /// How far along its path the drive is.
    #[must_use]
    pub fn distance(&self) -> f64 {
        self.distance_at(self.head)
    }

    fn distance_at(&self, head: Playhead) -> f64 {
        if head.is_over() { self.path.length() } else { self.plan.at(head.position()).0 }
    }

    /// The drive's speed along its path; 0 once it has arrived.
    #[must_use]
    pub fn speed(&self) -> f64 {
        if self.head.is_over() { 0.0 } else { self.plan.at(self.head.position()).1 }
    }

    /// The path's direction where the drive is, as a unit vector, also while it stands still.
    #[must_use]
    pub fn heading(&self) -> T::Velocity {
        self.path.heading(self.distance())
    }

    /// The time from the start at which the drive is `distance` along its path.
    #[must_use]
    pub fn time_at(&self, distance: impl Into<f64>) -> Seconds {
        let distance = distance.into();
        if distance >= self.path.length() {
            self.plan.duration()
        } else {
            self.plan.time_at(distance)
        }
        .into()
    }

    /// The time from the start at which the drive passes each of the path's [points](Path::distances), for cues.
    ///
    /// ```
    /// # use portamento::{Drive, prelude::*};
    /// let tram = Drive::new(Path::polyline([0.0, 4.0, 10.0])?, Limits::new(2.0, 1.0)?);
    /// let mut bell = Cues::new(tram.times().zip(["depot", "market", "harbour"]))?;
    /// assert!(bell.step(3.0).eq(&["depot", "market"]));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn times(&self) -> impl DoubleEndedIterator<Item = Seconds> + ExactSizeIterator {
        self.path.distances().iter().map(|&distance| self.time_at(distance))
    }

    /// The path that the drive follows.
    pub fn path(&self) -> &Path<T> {
        &self.path
    }
}

impl<T: Animatable> Motion for Drive<T> {
    type Value = T;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.head.advance(dt)
    }

    fn value(&self) -> T {
        self.path.at(self.distance())
    }

    fn arrived(&self) -> bool {
        self.head.arrived()
    }

    fn move_origin(&mut self, from: T, to: T) -> bool {
        let Some(path) = self.path.with_origin_moved(from, to) else { return false };
        // Rounding may leave a little less room to brake.
        let start = min(
            self.end_speeds[0],
            Planner::new(&path, self.limits).top_start_speed(self.end_speeds[1]),
        );
        let moved = Self::planned(path, self.limits, [start, self.end_speeds[1]]);
        let time = if self.arrived() { Seconds::INFINITY } else { self.head.time() };
        moved.map(|moved| *self = Self { head: moved.head.at(time), ..moved }).is_ok()
    }

    fn only_loops_remain(&self) -> bool {
        self.head.only_loops_remain()
    }
}

impl<T: Animatable> Kinematic for Drive<T> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        T::to_velocity(self.path.velocity(self.distance(), self.speed()))
    }
}

impl<T: Animatable> Seek for Drive<T> {
    fn duration(&self) -> Seconds {
        self.head.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.head.elapsed()
    }

    fn sample_at(&self, time: Seconds) -> T {
        self.path.at(self.distance_at(self.head.at(time)))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.head.seek_to(time);
    }
}

impl<T: Animatable + fmt::Debug> fmt::Debug for Drive<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Drive")
            .field("value", &self.value())
            .field("speed", &self.speed())
            .field("path", &self.path)
            .field("limits", &self.limits)
            .finish()
    }
}
