use super::Motion;

/// A motion that knows its velocity, and so can be taken over by one with inertia.
///
/// ```
/// # use portamento::prelude::*;
/// let slide = Translation::new(0.0, 10.0, 3.0);
/// assert_eq!(Fling::take_over(&slide, 2.0).target(), 1.5);
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` does not know its velocity")]
pub trait Kinematic: Motion {
    /// The value's own type for floats and vectors, `f64` for integers and angles, and a 3-vector
    /// for rotations.
    type Velocity;

    /// The exact rate of change, in the value's units a second. It is zero after arriving.
    fn velocity(&self) -> Self::Velocity;
}

super::impl_for_pointers!(Kinematic {
    type Velocity = M::Velocity;

    fn velocity(&self) -> M::Velocity {
        M::velocity(self)
    }
});
