use super::engine::in_order::Pair;
use super::engine::timed_by;
use super::macros::{debug_fields, parts, shift_to};
use super::move_both_origins;
use crate::base::time::Seconds;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::{Animatable, Vector};

/// One motion after another. [`then`](crate::Compose::then) makes it.
///
/// It gives one value. To move several fields in turn, the usual way is a [`Script`](crate::Script).
///
/// ```
/// # use portamento::{Then, prelude::*};
/// let hop: Then<Tween<f32>, Tween<f32>> = Tween::cosine(0.0, 1.0, 0.25).then(Tween::cosine(1.0, 0.0, 0.5));
/// assert_eq!(hop.duration().get(), 0.75);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Then<A, B> {
    pub(crate) engine: Pair<A, B>,
}

impl<A, B> Then<A, B> {
    parts!(
        /// If the first is sent on after it has arrived, it plays again, and the second stands still.
        borrowed: (A, B), owned: (A, B), made_by: "a.then(b)", first: ".0"
    );
}

impl<A: Motion, B: Motion<Value = A::Value>> Then<A, B> {
    shift_to!(A::Value, "Tween::cosine(0.0, 1.0, 0.5).then(Tween::cosine(1.0, 2.0, 0.5))");
}

impl<A: Motion, B: Motion<Value = A::Value>> Motion for Then<A, B> {
    type Value = A::Value;

    timed_by!(engine as Motion);

    fn move_origin(&mut self, from: A::Value, to: A::Value) -> bool
    where
        A::Value: Animatable,
    {
        let (first, second) = self.engine.parts_in_place();
        move_both_origins((first, second), from, to)
    }

    fn travel(&self, mark: A::Value) -> <A::Value as Animatable>::Offset
    where
        A::Value: Animatable,
    {
        self.parts().0.travel(mark).plus(self.parts().1.travel(mark))
    }

    #[inline]
    fn value(&self) -> A::Value {
        let (first, second) = self.parts();
        if self.engine.playing() == 0 { first.value() } else { second.value() }
    }
}

impl<A: Kinematic, B: Kinematic<Value = A::Value, Velocity = A::Velocity>> Kinematic
    for Then<A, B>
{
    type Velocity = A::Velocity;

    fn velocity(&self) -> A::Velocity {
        let (first, second) = self.parts();
        if self.engine.playing() == 0 { first.velocity() } else { second.velocity() }
    }
}

impl<A: Seek, B: Seek<Value = A::Value>> Seek for Then<A, B> {
    timed_by!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> A::Value {
        let ((first, second), (index, time)) = (self.parts(), self.engine.locate(time));
        if index == 0 { first.sample_at(time) } else { second.sample_at(time) }
    }
}

debug_fields!([A, B] Then<A, B>, |it| { first: it.parts().0, second: it.parts().1 });
