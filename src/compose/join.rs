use super::engine::side_by_side::SideBySide;
use super::engine::timing_methods;
use super::macros::{impl_debug_of_engine, parts_methods};
use crate::base::time::Seconds;
use crate::traits::{Kinematic, Motion, Retarget, Seek};
use crate::value::{Animatable, Coordinates};

/// Two motions side by side, giving a pair. [`join`](crate::Compose::join) makes it.
///
/// To move several fields at once, the usual way is a [`Script`](crate::Script). Use this when the pair must be sought or saved.
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Join<A, B> {
    pub(crate) engine: SideBySide<(A, B)>,
}

impl<A, B> Join<A, B> {
    parts_methods!(borrowed: (A, B), owned: (A, B));
}

impl<A: Motion, B: Motion> Motion for Join<A, B> {
    type Value = (A::Value, B::Value);

    timing_methods!(engine as Motion);

    fn value(&self) -> Self::Value {
        (self.parts().0.value(), self.parts().1.value())
    }
}

impl<A: Kinematic, B: Kinematic> Kinematic for Join<A, B> {
    type Velocity = (A::Velocity, B::Velocity);

    fn velocity(&self) -> Self::Velocity {
        (self.parts().0.velocity(), self.parts().1.velocity())
    }
}

impl<A: Seek, B: Seek> Seek for Join<A, B> {
    timing_methods!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> Self::Value {
        let (parts, time_of) = (self.parts(), self.engine.part_times(time));
        (parts.0.sample_at(time_of(parts, 0)), parts.1.sample_at(time_of(parts, 1)))
    }
}

impl<A: Retarget<Value: Animatable>, B: Retarget<Value: Animatable>> Join<A, B> {
    /// Calls a setter on each part, unless either half of the pair is not finite.
    fn set_both(
        &mut self,
        pair: (A::Value, B::Value),
        set_a: fn(&mut A, A::Value) -> bool,
        set_b: fn(&mut B, B::Value) -> bool,
    ) -> bool {
        let (a, b) = self.parts_mut();
        Coordinates::fault(pair).is_none() && (set_a(a, pair.0) & set_b(b, pair.1))
    }
}

impl<A: Retarget<Value: Animatable>, B: Retarget<Value: Animatable>> Retarget for Join<A, B> {
    fn target(&self) -> Self::Value {
        (self.parts().0.target(), self.parts().1.target())
    }

    fn set_target(&mut self, pair: Self::Value) -> bool {
        self.set_both(pair, A::set_target, B::set_target)
    }

    fn set_value(&mut self, pair: Self::Value) -> bool {
        self.set_both(pair, A::set_value, B::set_value)
    }

    fn jump_to(&mut self, pair: Self::Value) -> bool {
        self.set_both(pair, A::jump_to, B::jump_to)
    }

    fn shift_to(&mut self, pair: Self::Value) -> bool {
        self.set_both(pair, A::shift_to, B::shift_to)
    }
}

impl_debug_of_engine!([A, B] Join<A, B>, |it| { left: it.parts().0, right: it.parts().1 });
