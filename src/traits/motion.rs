use crate::base::time::Seconds;
use crate::value::{Animatable, Coordinates};

/// A value that changes as it is given time.
///
/// Any `dt` is safe. Negative or NaN counts as zero; infinite is a skip, which finishes whatever can finish
/// and takes loops as far as that needed. Two steps give what one step of their sum gives.
///
/// To write one, see [the manual](crate::manual::own_motion).
///
/// ```
/// # use portamento::prelude::*;
/// let mut door = Translation::new(0.0, 2.0, 4.0);
/// while !door.arrived() {
///     let x: f32 = door.step(1.0 / 60.0);
///     assert!(x <= 2.0);
/// }
/// assert_eq!(door.value(), 2.0);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a motion",
    note = "`try_new`, `Keyframes::new` and `Sequence::new` return a `Result`, which needs a `?` first"
)]
pub trait Motion {
    /// What moves.
    type Value;

    /// Moves on by `dt`, and returns the part of it that was left over after arriving.
    fn advance(&mut self, dt: Seconds) -> Seconds;

    /// The present value.
    fn value(&self) -> Self::Value;

    /// Whether the motion has come to its end.
    #[doc(alias("is_finished", "is_done", "is_complete"))]
    fn arrived(&self) -> bool;

    /// Moves on by `dt`, and returns the new value.
    ///
    /// It works on a `Box<dyn Motion>`; a bare `&mut dyn Motion` uses [`advance`](Self::advance).
    #[inline]
    fn step(&mut self, dt: impl Into<Seconds>) -> Self::Value
    where
        Self: Sized,
    {
        self.advance(dt.into());
        self.value()
    }

    /// Whether all that can end has ended. That is so once the motion has arrived, and for one that never does, after
    /// an infinite step. So a click can skip while this is `false`, and go on to the next line once it is `true`.
    ///
    /// Whatever never ends counts as a loop, such as an undamped spring or a speed of zero.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut hero = Tween::cosine(0.0, 100.0, 1.5).join(Tween::cosine(0.0, 4.0, 1.0).yoyo().forever());
    /// hero.step(0.1);
    /// assert!(!hero.only_loops_remain());
    /// assert_eq!(hero.step(Seconds::INFINITY), (100.0, 2.0));
    /// assert!(hero.only_loops_remain() && !hero.arrived());
    /// ```
    fn only_loops_remain(&self) -> bool {
        self.arrived()
    }

    /// How long a host can sleep without missing a change of value or the arrival.
    ///
    /// It is zero while moving, and infinite at rest or when held still. Values are never compared,
    /// so the end of a part or of a lap counts as a change.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut tooltip = Tween::cosine(0.0, 1.0, 0.2).delay(0.75);
    /// tooltip.step(0.25);
    /// assert_eq!(tooltip.idle().get(), 0.5);
    /// ```
    fn idle(&self) -> Seconds {
        if self.arrived() { Seconds::INFINITY } else { Seconds::ZERO }
    }

    /// Moves the whole motion so that what was at `from` is at `to`, as when a world's origin has moved. It goes on just as it
    /// would have. This is [`shift_to`](crate::Retarget::shift_to) for any motion, also one that has no target.
    ///
    /// It returns `false`, and changes nothing, if a value is not finite, or if a part cannot be moved: a `Map`, a `Clip`, a
    /// `Shake`, keys [in a list of your own](crate::Keyframes::from_list), or a motion of your own that lacks this method.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut patrol = Tween::cosine(0.0, 4.0, 1.0).then(Translation::new(4.0, 9.0, 1.0).yoyo());
    /// assert!(patrol.move_origin(5000.0, 0.0));
    /// assert_eq!(patrol.step(3.0), -4994.0);
    /// ```
    fn move_origin(&mut self, _from: Self::Value, _to: Self::Value) -> bool
    where
        Self::Value: Animatable,
    {
        false
    }

    /// The way from a fixed `mark`, summed over the parts of a chain and the laps of a loop. Its change tells how many whole
    /// turns an angle has made across a joint, where each side counts its own.
    #[doc(hidden)]
    fn travel(&self, mark: Self::Value) -> <Self::Value as Coordinates>::Offset
    where
        Self::Value: Animatable,
    {
        Coordinates::change(mark, self.value())
    }
}

super::impl_for_pointers!(Motion {
    type Value = M::Value;

    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        M::advance(self, dt)
    }

    #[inline]
    fn value(&self) -> M::Value {
        M::value(self)
    }

    fn move_origin(&mut self, from: M::Value, to: M::Value) -> bool
    where
        M::Value: Animatable,
    {
        M::move_origin(self, from, to)
    }

    fn travel(&self, mark: M::Value) -> <M::Value as Coordinates>::Offset
    where
        M::Value: Animatable,
    {
        M::travel(self, mark)
    }

    #[inline]
    fn arrived(&self) -> bool {
        M::arrived(self)
    }

    fn only_loops_remain(&self) -> bool {
        M::only_loops_remain(self)
    }

    fn idle(&self) -> Seconds {
        M::idle(self)
    }
});
