use super::{inner, pass_on, scaled};
use crate::base::seconds::Seconds;
use crate::path::Path;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

/// A motion whose value is a distance along a [`Path`]. [`along`](crate::Compose::along) makes it.
///
/// ```
/// # use portamento::{Along, prelude::*};
/// let rail = Path::smooth([[0.0, 0.0], [40.0, 10.0], [80.0, 0.0]])?;
/// let mut camera: Along<Tween<f64>, [f32; 2]> = Tween::acdc(0.0, rail.length(), 30.0).along(rail);
/// assert_eq!(camera.step(15.0), [40.0, 10.0]);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Along<M, T: Animatable> {
    pub(crate) motion: M,
    pub(crate) path: Path<T>,
}

impl<M: Motion<Value: Into<f64>>, T: Animatable> Along<M, T> {
    /// The path's direction where it is, as a unit vector.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut guard = Translation::new(0.0, 7.0, 1.0).along(Path::polyline([[0, 0], [3, 0], [3, 4]])?);
    /// guard.step(4.0);
    /// assert_eq!(guard.heading(), [0.0, 1.0]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn heading(&self) -> T::Velocity {
        self.path.heading(self.motion.value().into())
    }

    inner!(motion, "along(Path::polyline([[0.0, 0.0], [3.0, 4.0]])?)");
}

impl<M: Motion<Value: Into<f64>>, T: Animatable> Motion for Along<M, T> {
    type Value = T;

    pass_on!(Motion to motion);

    fn value(&self) -> T {
        self.path.at(self.motion.value().into())
    }

    fn waiting(&self) -> T {
        self.path.at(self.motion.waiting().into())
    }
}

impl<M: Kinematic<Value: Into<f64>, Velocity: Into<f64>>, T: Animatable> Kinematic for Along<M, T> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        let on_path = self.path.covers(self.motion.value().into());
        scaled::<T>(self.heading(), if on_path { self.motion.velocity().into() } else { 0.0 })
    }
}

impl<M: Seek<Value: Into<f64>>, T: Animatable> Seek for Along<M, T> {
    pass_on!(Seek to motion);

    fn sample_at(&self, time: Seconds) -> T {
        self.path.at(self.motion.sample_at(time).into())
    }
}
