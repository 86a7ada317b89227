//! Finds the traits of a motion whose type has been erased, if it is one of portamento's that have a target.

use std::any::Any;

use portamento::{
    Animatable, Animated, AnyMotion, Delay, Fling, Glide, Kinematic, LogFollower, Retarget, Smooth,
    Spring, Translation, Tween,
};

use crate::curve::BevyEase;

macro_rules! known {
    ($($motion:ty),*) => {
        pub(crate) fn retarget<T: Animatable + 'static>(motion: &mut dyn Any) -> Option<&mut dyn Retarget<Value = T>> {
            $(if motion.is::<$motion>() {
                return motion.downcast_mut::<$motion>().map(|motion| motion as _);
            })*
            None
        }

        pub(crate) fn kinematic<T: Animatable + 'static>(
            motion: &dyn Any,
        ) -> Option<&dyn Kinematic<Value = T, Velocity = T::Velocity>> {
            None$(.or(motion.downcast_ref::<$motion>().map(|motion| motion as _)))*
        }
    };
}

known!(
    Animated<T>, Spring<T>, Glide<T>, Smooth<T>, LogFollower<T>, Translation<T>, Fling<T>, Tween<T>,
    Tween<T, BevyEase>, AnyMotion<T>, Delay<Spring<T>>, Delay<Tween<T>>
);
