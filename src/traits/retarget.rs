use super::Motion;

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
    note = "a wrapper such as `Delay`, `Map` or `TimeScale` gives the motion inside it by `inner_mut()`",
    note = "to mix kinds of motion and still retarget them, use `AnyMotion`"
)]
pub trait Retarget: Motion {
    /// Where it is going.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Translation::new(0.0, 8.0, 1.0).target(), 8.0);
    /// ```
    fn target(&self) -> Self::Value;

    /// Sends it to a new target from where it is. The same target again changes nothing.
    ///
    /// A value that is not finite is refused with `false`, and the motion stays as it was.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut slide = Translation::new(0.0, 8.0, 1.0);
    /// assert!(slide.set_target(-8.0) && !slide.set_target(f64::NAN));
    /// assert_eq!(slide.step(2.0), -2.0);
    /// ```
    fn set_target(&mut self, target: Self::Value) -> bool;

    /// Puts it somewhere else, for a respawn or a push from outside. It goes on to the same target,
    /// and a motion with inertia keeps its velocity.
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
}

super::through_pointers!(Retarget {
    fn target(&self) -> M::Value {
        M::target(self)
    }

    fn set_target(&mut self, target: M::Value) -> bool {
        M::set_target(self, target)
    }

    fn set_value(&mut self, value: M::Value) -> bool {
        M::set_value(self, value)
    }
});
