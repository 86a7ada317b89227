use super::engine::in_order::Pair;
use super::engine::timing_methods;
use super::macros::{impl_debug_of_engine, parts_methods, shift_to_method};
use super::move_both_origins;
use crate::base::time::Seconds;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::{Animatable, Coordinates, Vector};

/// One motion after another. [`then`](crate::Compose::then) makes it.
///
/// It gives one value. To move several fields in turn, the usual way is a [`Script`](crate::Script).
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Then<A, B> {
    pub(crate) engine: Pair<A, B>,
}

impl<A, B> Then<A, B> {
    parts_methods!(
        /// If the first is sent on after it has arrived, it plays again, and the second stands still.
        borrowed: (A, B), owned: (A, B)
    );
}

impl<A: Motion, B: Motion<Value = A::Value>> Then<A, B> {
    shift_to_method!(A::Value);
}

impl<A: Motion, B: Motion<Value = A::Value>> Motion for Then<A, B> {
    type Value = A::Value;

    timing_methods!(engine as Motion);

    fn move_origin(&mut self, from: A::Value, to: A::Value) -> bool
    where
        A::Value: Animatable,
    {
        let (first, second) = self.engine.parts_in_place();
        move_both_origins((first, second), from, to)
    }

    fn travel(&self, mark: A::Value) -> <A::Value as Coordinates>::Offset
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
    timing_methods!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> A::Value {
        let ((first, second), (index, time)) = (self.parts(), self.engine.locate(time));
        if index == 0 { first.sample_at(time) } else { second.sample_at(time) }
    }
}

impl_debug_of_engine!([A, B] Then<A, B>, |it| { first: it.parts().0, second: it.parts().1 });
