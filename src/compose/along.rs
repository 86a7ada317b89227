use core::fmt;

use super::engine::timing_methods;
use super::engine::viewed::Viewed;
use super::macros::inner_methods;
use super::scaled;
use crate::base::time::Seconds;
use crate::path::Path;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

/// A motion whose value is a distance along a [`Path`]. [`along`](crate::Compose::along) makes it.
///
/// Use it to cover a path in a set time. To keep within a speed and an acceleration, use a [`Drive`](crate::Drive).
///
/// ```
/// # use portamento::{Along, prelude::*};
/// let rail = Path::smooth([[0.0, 0.0], [40.0, 10.0], [80.0, 0.0]])?;
/// let mut camera: Along<Tween<f64>, [f32; 2]> = Tween::acdc(0.0, rail.length(), 30.0).along(rail);
/// assert_eq!(camera.step(15.0), [40.0, 10.0]);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Along<M, T: Animatable> {
    pub(crate) engine: Viewed<M>,
    pub(crate) path: Path<T>,
}

impl<M: Motion<Value: Into<f64>>, T: Animatable> Along<M, T> {
    /// The path's direction where the motion is, as a unit vector.
    #[must_use]
    pub fn heading(&self) -> T::Velocity {
        self.path.heading(self.inner().value().into())
    }

    /// The way that the motion is travelling, as a unit vector: the [heading](Self::heading), turned round on the
    /// way back. It is zero while it stands still, so keep the last one for a figure's facing.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut guard = Translation::new(0.0, 5.0, 1.0).yoyo().along(Path::polyline([[0, 0], [3, 4]])?);
    /// guard.step(6.0);
    /// assert_eq!(guard.direction(), [-0.6, -0.8]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn direction(&self) -> T::Velocity
    where
        M: Kinematic<Velocity: Into<f64>>,
    {
        let speed = self.speed();
        scaled::<T>(self.heading(), if speed == 0.0 { 0.0 } else { speed.signum() })
    }

    /// Its speed along the path, which is negative on the way back.
    fn speed(&self) -> f64
    where
        M: Kinematic<Velocity: Into<f64>>,
    {
        if self.path.covers(self.inner().value().into()) {
            self.inner().velocity().into()
        } else {
            0.0
        }
    }

    /// The path that the motion follows.
    pub fn path(&self) -> &Path<T> {
        &self.path
    }

    inner_methods!();
}

impl<M: Motion<Value: Into<f64>>, T: Animatable> Motion for Along<M, T> {
    type Value = T;

    timing_methods!(engine as Motion);

    fn move_origin(&mut self, from: T, to: T) -> bool {
        self.path.with_origin_moved(from, to).map(|path| self.path = path).is_some()
    }

    fn value(&self) -> T {
        self.path.at(self.inner().value().into())
    }
}

impl<M: Kinematic<Value: Into<f64>, Velocity: Into<f64>>, T: Animatable> Kinematic for Along<M, T> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        scaled::<T>(self.heading(), self.speed())
    }
}

impl<M: Seek<Value: Into<f64>>, T: Animatable> Seek for Along<M, T> {
    timing_methods!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> T {
        self.path.at(self.engine.sample_at(time).into())
    }
}

impl<M: fmt::Debug, T: Animatable + fmt::Debug> fmt::Debug for Along<M, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Along")
            .field("motion", &self.engine.motion)
            .field("path", &self.path)
            .finish()
    }
}
