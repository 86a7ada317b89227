use super::engine::side_by_side::SideBySide;
use super::engine::timed_by;
use super::macros::{debug_fields, parts};
use crate::base::time::Seconds;
use crate::traits::{Kinematic, Motion, Retarget, Seek};
use crate::value::Animatable;

/// Two motions side by side, giving a pair. [`join`](crate::Compose::join) makes it.
///
/// To move several fields at once, the usual way is a [`Script`](crate::Script). Use this when the pair must be sought or saved.
///
/// ```
/// # use portamento::{Join, prelude::*};
/// let both: Join<Tween<f32>, Tween<u8>> = Tween::cosine(0.0, 1.0, 1.0).join(Tween::cosine(0, 255, 3.0));
/// assert_eq!(both.duration().get(), 3.0);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Join<A, B> {
    pub(crate) engine: SideBySide<(A, B)>,
}

impl<A, B> Join<A, B> {
    parts!(borrowed: (A, B), owned: (A, B), made_by: "a.join(b)", first: ".0");
}

impl<A: Motion, B: Motion> Motion for Join<A, B> {
    type Value = (A::Value, B::Value);

    timed_by!(engine as Motion);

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
    timed_by!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> Self::Value {
        let (parts, time_of) = (self.parts(), self.engine.part_times(time));
        (parts.0.sample_at(time_of(parts, 0)), parts.1.sample_at(time_of(parts, 1)))
    }
}

/// Calls a setter on both parts, unless either half of the pair is not finite.
macro_rules! on_both {
    ($($set:ident)*) => {$(
        fn $set(&mut self, pair: Self::Value) -> bool {
            let (a, b) = self.parts_mut();
            Animatable::fault(pair).is_none() && (a.$set(pair.0) & b.$set(pair.1))
        }
    )*};
}

impl<A: Retarget<Value: Animatable>, B: Retarget<Value: Animatable>> Retarget for Join<A, B> {
    fn target(&self) -> Self::Value {
        (self.parts().0.target(), self.parts().1.target())
    }

    on_both!(set_target set_value jump_to shift_to);
}

debug_fields!([A, B] Join<A, B>, |it| { left: it.parts().0, right: it.parts().1 });
