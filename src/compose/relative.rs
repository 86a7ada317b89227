use super::inner;
use crate::base::seconds::Seconds;
use crate::traits::Motion;
use crate::value::Animatable;

/// A motion whose value is the change that its last step made, for hosts that apply relative
/// transforms. [`relative`](crate::Compose::relative) makes it, and is best called last.
///
/// The changes add up to the whole move, whole turns included. A change has the type of a velocity:
/// radians for an angle, and a rotation vector for a quaternion.
///
/// ```
/// # use portamento::{Relative, prelude::*};
/// let up = Angle::degrees(0.0);
/// let mut wheel: Relative<Tween<Angle>> = Tween::cosine(up, up.increasing(2), 1.0).relative();
/// let turned = wheel.step(0.1) + wheel.step(5.0);
/// assert_eq!(turned.to_degrees().round(), 720.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Relative<M: Motion> {
    pub(crate) motion: M,
    /// The motion's value before and after the last step.
    pub(crate) values: [M::Value; 2],
}

impl<M: Motion<Value: Animatable>> Relative<M> {
    pub(crate) fn new(motion: M) -> Self {
        Self { values: [motion.value(); 2], motion }
    }

    inner!(motion, "relative()");
}

impl<T: Animatable, M: Motion<Value = T>> Motion for Relative<M> {
    type Value = T::Velocity;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        let unused = self.motion.advance(dt);
        self.values = [self.values[1], self.motion.value()];
        unused
    }

    fn value(&self) -> T::Velocity {
        T::to_velocity(T::change(self.values[0], self.values[1]))
    }

    fn arrived(&self) -> bool {
        self.motion.arrived()
    }

    fn idle(&self) -> Seconds {
        self.motion.idle()
    }

    fn scheduled(&self) -> Seconds {
        self.motion.scheduled()
    }
}
