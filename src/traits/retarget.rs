use super::Motion;
use crate::value::leg::carry;
use crate::value::{Animatable, Coordinates, moved};

/// A motion whose target can change in flight.
///
/// ```
/// # use portamento::prelude::*;
/// let mut throttle = LogFollower::new(0.0, 100.0, 30.0);
/// let before = throttle.step(0.5);
/// throttle.set_target(20.0);
/// assert_eq!(throttle.value(), before);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no target to change",
    note = "a wrapper such as `Map`, `Along` or `Repeat` gives the motion inside it by `inner_mut()`",
    note = "to mix kinds of motion and still retarget them, use `AnyMotion`"
)]
pub trait Retarget: Motion {
    /// Where the motion is going.
    fn target(&self) -> Self::Value;

    /// Sends the motion to a new target from where it is. The same target again changes nothing.
    ///
    /// This is the usual way to interrupt a motion.
    ///
    /// A value that is not finite is refused with `false`, and the motion stays as it was.
    fn set_target(&mut self, target: Self::Value) -> bool;

    /// Puts the motion somewhere else, for a push from outside. It goes on to the same target, and a
    /// motion with inertia keeps its velocity. Its own value changes nothing.
    ///
    /// The usual way to interrupt is [`set_target`](Self::set_target). Use this when something else has moved the value, as a collision does.
    ///
    /// A value that is not finite is refused with `false`, and the motion stays as it was.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut slide = Translation::new(0.0, 8.0, 1.0);
    /// slide.set_value(20.0);
    /// assert_eq!(slide.step(2.0), 18.0);
    /// ```
    fn set_value(&mut self, value: Self::Value) -> bool;

    /// Puts the motion at rest on `value`, which is now its target too. For a respawn or a camera cut.
    ///
    /// The usual way to interrupt is [`set_target`](Self::set_target). Use this when no movement is to be seen.
    ///
    /// A value that is not finite is refused with `false`, and the motion stays as it was. The
    /// default sets the target and the value; a motion of your own with inertia must also stop.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut camera = Spring::new(0.0, 8.0, SpringParams::default());
    /// camera.step(0.1);
    /// camera.jump_to(50.0);
    /// assert_eq!((camera.step(0.1), camera.arrived()), (50.0, true));
    /// ```
    #[doc(alias("reset", "snap", "teleport"))]
    fn jump_to(&mut self, value: Self::Value) -> bool {
        self.set_target(value) && self.set_value(self.target())
    }

    /// Puts the motion on `value`, and moves its target by as much, so that it carries on just as it would
    /// have. For a world whose origin has moved, or a list that has gained rows above the view.
    ///
    /// The usual way to interrupt is [`set_target`](Self::set_target). Use this when only the coordinates have changed.
    ///
    /// The motions of this crate move their whole timeline, so their elapsed time, their deadline and any
    /// loop around them stay as they were. In flight, their value is then `value` to rounding.
    ///
    /// A value that is not finite is refused with `false`, and the motion stays as it was.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut slide = Translation::new(0.0, 8.0, 1.0);
    /// slide.step(3.0);
    /// slide.shift_to(103.0);
    /// assert_eq!((slide.step(1.0), slide.target()), (104.0, 108.0));
    /// ```
    fn shift_to(&mut self, value: Self::Value) -> bool
    where
        Self::Value: Animatable,
    {
        let target = moved(value, Coordinates::offset(self.value(), self.target(), None));
        Coordinates::fault(value).is_none() && self.set_target(target) && self.set_value(value)
    }
}

/// [`Motion::move_origin`], for a motion that has a target.
pub(crate) fn shift_origin<M: Retarget<Value: Animatable>>(
    motion: &mut M,
    from: M::Value,
    to: M::Value,
) -> bool {
    carry(motion.value(), from, to).is_some_and(|value| motion.shift_to(value))
}

super::impl_for_pointers!(Retarget {
    fn target(&self) -> M::Value {
        M::target(self)
    }

    fn set_target(&mut self, target: M::Value) -> bool {
        M::set_target(self, target)
    }

    fn set_value(&mut self, value: M::Value) -> bool {
        M::set_value(self, value)
    }

    fn jump_to(&mut self, value: M::Value) -> bool {
        M::jump_to(self, value)
    }

    fn shift_to(&mut self, value: M::Value) -> bool
    where
        M::Value: Animatable,
    {
        M::shift_to(self, value)
    }
});
