//! Layer 3: motions made of motions.

pub(crate) mod additive;
#[cfg(feature = "alloc")]
pub(crate) mod along;
pub(crate) mod cross_fade;
pub(crate) mod delay;
pub(crate) mod engine;
mod extension;
#[cfg(feature = "alloc")]
pub(crate) mod group;
pub(crate) mod hold;
pub(crate) mod join;
pub(crate) mod map;
pub(crate) mod pause;
pub(crate) mod relative;
pub(crate) mod repeat;
pub(crate) mod reversible;
#[cfg(feature = "alloc")]
pub(crate) mod sequence;
pub(crate) mod then;
pub(crate) mod time_scale;

pub use extension::Compose;

use crate::value::{Animatable, Vector};

/// A velocity, on a clock that runs `factor` times as fast.
pub(crate) fn scaled<T: Animatable>(velocity: T::Velocity, factor: f64) -> T::Velocity {
    T::to_velocity(T::from_velocity(velocity).times(factor))
}

/// `inner`, `inner_mut` and `into_inner` for a wrapper of `M`. `$wrap` is the call that makes one,
/// and the closures reach the motion from the engine.
macro_rules! inner {
    ($wrap:literal) => {
        inner!($wrap, |it| &it.motion, |it| &mut it.motion, |it| it.motion);
    };
    ($(#[$doc:meta])* $wrap:literal, |$a:ident| $get:expr, |$b:ident| $get_mut:expr, |$c:ident| $take:expr) => {
        /// The motion inside.
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("let motion = Translation::new(0.0, 4.0, 1.0).", $wrap, ";")]
        /// assert_eq!(motion.inner().target(), 4.0);
        /// # Ok::<(), portamento::Error>(())
        /// ```
        pub fn inner(&self) -> &M {
            let $a = &self.engine;
            $get
        }

        /// The motion inside, to change it in flight.
        $(#[$doc])*
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("let mut motion = Translation::new(0.0, 4.0, 1.0).", $wrap, ";")]
        /// assert!(motion.inner_mut().set_target(2.0));
        /// # Ok::<(), portamento::Error>(())
        /// ```
        pub fn inner_mut(&mut self) -> &mut M {
            let $b = &mut self.engine;
            $get_mut
        }

        /// Unwraps the motion inside, where it is now.
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("let motion = Translation::new(0.0, 4.0, 1.0).", $wrap, ";")]
        /// assert_eq!(motion.into_inner().speed(), 1.0);
        /// # Ok::<(), portamento::Error>(())
        /// ```
        pub fn into_inner(self) -> M {
            let $c = self.engine;
            $take
        }
    };
}

/// `parts`, `parts_mut` and `into_parts`. `$example` makes a combinator whose first part is `$first`.
macro_rules! parts {
    ($type:ty, $owned:ty, $example:literal, $first:literal,
     $(#[$doc:meta])* |$a:ident| $get:expr, |$b:ident| $get_mut:expr, |$c:ident| $take:expr) => {
        /// The motions that it is made of.
        ///
        /// ```
        /// # use portamento::prelude::*;
        /// # let [a, b] = [1.0, 2.0].map(|to| Tween::cosine(0.0, to, 1.0));
        #[doc = concat!("assert_eq!(", $example, ".parts()", $first, ".target(), 1.0);")]
        /// # Ok::<(), portamento::Error>(())
        /// ```
        pub fn parts(&self) -> &$type {
            let $a = &self.engine;
            $get
        }

        /// The motions that it is made of, to change them in flight.
        $(#[$doc])*
        ///
        /// ```
        /// # use portamento::prelude::*;
        /// # let [a, b] = [1.0, 2.0].map(|to| Tween::cosine(0.0, to, 1.0));
        #[doc = concat!("assert!(", $example, ".parts_mut()", $first, ".set_target(5.0));")]
        /// # Ok::<(), portamento::Error>(())
        /// ```
        pub fn parts_mut(&mut self) -> &mut $type {
            let $b = &mut self.engine;
            $get_mut
        }

        /// Unwraps the parts, where they are now.
        ///
        /// ```
        /// # use portamento::prelude::*;
        /// # let [a, b] = [1.0, 2.0].map(|to| Tween::cosine(0.0, to, 1.0));
        #[doc = concat!("assert_eq!(", $example, ".into_parts()", $first, ".target(), 1.0);")]
        /// # Ok::<(), portamento::Error>(())
        /// ```
        pub fn into_parts(self) -> $owned {
            let $c = self.engine;
            $take
        }
    };
}

/// `Debug`, which shows these fields. Each of the type parameters in brackets must have it too.
macro_rules! debug {
    ([$($M:ident),*] $([$($generics:tt)*])? $name:ident<$($all:ident),*>, |$it:ident| { $($field:ident: $value:expr),* }) => {
        impl<$($M: core::fmt::Debug,)* $($($generics)*)?> core::fmt::Debug for $name<$($all),*> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let $it = &self.engine;
                f.debug_struct(stringify!($name))$(.field(stringify!($field), &$value))*.finish()
            }
        }
    };
}

/// `Retarget`, passed on to `inner`. `$jumped` is what else a jump must do.
macro_rules! retarget_inner {
    ($name:ident, |$it:ident| $jumped:expr) => {
        impl<M: $crate::traits::Retarget> $crate::traits::Retarget for $name<M> {
            fn target(&self) -> M::Value {
                self.inner().target()
            }

            fn set_target(&mut self, target: M::Value) -> bool {
                self.inner_mut().set_target(target)
            }

            fn set_value(&mut self, value: M::Value) -> bool {
                self.inner_mut().set_value(value)
            }

            fn jump_to(&mut self, value: M::Value) -> bool {
                let $it = self;
                $it.inner_mut().jump_to(value).then(|| $jumped).is_some()
            }

            fn shift_to(&mut self, value: M::Value) -> bool
            where
                M::Value: $crate::value::Animatable,
            {
                self.inner_mut().shift_to(value)
            }
        }
    };
}

/// `Motion`, `Kinematic` and `Seek` for a combinator whose engine is `Replayed`.
macro_rules! replays {
    ($name:ident) => {
        impl<M: $crate::traits::Seek> $crate::traits::Motion for $name<M> {
            type Value = M::Value;

            $crate::compose::engine::timed_by!(engine as Motion);

            #[inline]
            fn value(&self) -> M::Value {
                self.inner().value()
            }
        }

        impl<T: $crate::value::Animatable, M> $crate::traits::Kinematic for $name<M>
        where
            M: $crate::traits::Seek + $crate::traits::Kinematic<Value = T, Velocity = T::Velocity>,
        {
            type Velocity = T::Velocity;

            fn velocity(&self) -> T::Velocity {
                super::scaled::<T>(self.inner().velocity(), self.engine.direction())
            }
        }

        impl<M: $crate::traits::Seek> $crate::traits::Seek for $name<M> {
            $crate::compose::engine::timed_by!(engine as Seek);

            fn sample_at(&self, time: $crate::base::seconds::Seconds) -> M::Value {
                self.engine.sample_at(time)
            }
        }
    };
}

use {debug, inner, parts, replays, retarget_inner};
