//! Finds the traits of a motion that was given to `play`, if it is one of portamento's that have a target.
//!
//! `play` takes any `Motion` of any value, so it cannot name these types, nor ask what more its motion can do.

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

/// A new target, for a driver that does not know that its value can be animated.
#[derive(Clone, Copy)]
pub(crate) struct Order<T> {
    /// `None` once the motion has been given it.
    pub(crate) target: Option<T>,
    pub(crate) find: fn(&mut dyn Any) -> Option<&mut dyn Retarget<Value = T>>,
}
