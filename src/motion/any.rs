use crate::base::time::Seconds;
use crate::motion::fling::Fling;
use crate::motion::glide::Glide;
use crate::motion::log_follower::LogFollower;
use crate::motion::smooth::Smooth;
use crate::motion::spring::Spring;
use crate::motion::translation::Translation;
use crate::motion::tween::Tween;
use crate::traits::{Kinematic, Motion, Retarget, Seek};
use crate::value::Animatable;

/// Declares the enum, and `match_motion!`, which runs one expression on whichever motion it holds.
macro_rules! declare_any_motion {
    ($(#[$doc:meta])* $($kind:ident)*) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        #[must_use]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant, reason = "a box would need an allocator")]
        pub enum AnyMotion<T: Animatable> {$(
            #[doc = concat!("A [`", stringify!($kind), "`].")]
            $kind($kind<T>),
        )*}

        $(impl<T: Animatable> From<$kind<T>> for AnyMotion<T> {
            fn from(motion: $kind<T>) -> Self {
                Self::$kind(motion)
            }
        })*

        macro_rules! match_motion {
            ($any:expr, $motion:ident => $body:expr) => {
                match $any {
                    $(AnyMotion::$kind($motion) => $body,)*
                }
            };
        }
    };
}

declare_any_motion! {
    /// Any of the motions that have a target, so that one field or list can hold them all, and
    /// still retarget and save them. It needs no allocator, and so is as large as a [`Glide`].
    ///
    /// To mix in loops and sequences as well, hold a `Box<dyn Motion<Value = T> + Send + Sync>`.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut door: AnyMotion<f32> = Tween::cosine(0.0, 1.0, 2.0).into();
    /// door.step(1.0);
    /// door = Spring::take_over(&door, 0.0, SpringParams::default()).into();
    /// door.set_target(0.25);
    /// assert_eq!(door.step(10.0), 0.25);
    /// ```
    Tween LogFollower Translation Spring Smooth Fling Glide
}

impl<T: Animatable> Motion for AnyMotion<T> {
    type Value = T;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        match_motion!(self, motion => motion.advance(dt))
    }

    fn value(&self) -> T {
        match_motion!(self, motion => motion.value())
    }

    fn move_origin(&mut self, from: T, to: T) -> bool {
        crate::traits::shift_origin(self, from, to)
    }

    fn arrived(&self) -> bool {
        match_motion!(self, motion => motion.arrived())
    }

    fn only_loops_remain(&self) -> bool {
        match_motion!(self, motion => motion.only_loops_remain())
    }

    fn idle(&self) -> Seconds {
        match_motion!(self, motion => motion.idle())
    }
}

impl<T: Animatable> Retarget for AnyMotion<T> {
    fn target(&self) -> T {
        match_motion!(self, motion => motion.target())
    }

    fn set_target(&mut self, target: T) -> bool {
        match_motion!(self, motion => motion.set_target(target))
    }

    fn set_value(&mut self, value: T) -> bool {
        match_motion!(self, motion => motion.set_value(value))
    }

    fn jump_to(&mut self, value: T) -> bool {
        match_motion!(self, motion => motion.jump_to(value))
    }

    fn shift_to(&mut self, value: T) -> bool {
        match_motion!(self, motion => motion.shift_to(value))
    }
}

impl<T: Animatable> Kinematic for AnyMotion<T> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        match_motion!(self, motion => motion.velocity())
    }
}

impl<T: Animatable> Seek for AnyMotion<T> {
    fn duration(&self) -> Seconds {
        match_motion!(self, motion => motion.duration())
    }

    fn elapsed(&self) -> Seconds {
        match_motion!(self, motion => motion.elapsed())
    }

    fn sample_at(&self, time: Seconds) -> T {
        match_motion!(self, motion => motion.sample_at(time))
    }

    fn seek_to(&mut self, time: Seconds) {
        match_motion!(self, motion => motion.seek_to(time));
    }

    fn idle_backward(&self) -> Seconds {
        match_motion!(self, motion => motion.idle_backward())
    }
}
