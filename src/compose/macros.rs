//! The methods and impls that are the same for many combinators. Each expects a field named `engine`.

/// `inner`, `inner_mut` and `into_inner`, for a wrapper of `M`. `$wrap` is the call that makes one, for the
/// examples. The engine has the field `motion`, and the method `motion_mut`.
macro_rules! inner {
    ($(#[$doc:meta])* $wrap:literal) => {
        /// The motion inside.
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("let motion = Translation::new(0.0, 4.0, 1.0).", $wrap, ";")]
        /// assert_eq!(motion.inner().target(), 4.0);
        /// # Ok::<(), portamento::Error>(())
        /// ```
        pub fn inner(&self) -> &M {
            &self.engine.motion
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
            self.engine.motion_mut()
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
            self.engine.motion
        }
    };
}

/// `parts`, `parts_mut` and `into_parts`, from the engine's methods of those names. In the examples, `made_by`
/// makes a combinator of `a` and `b`, and `first` picks its first part.
macro_rules! parts {
    ($(#[$doc:meta])* borrowed: $type:ty, owned: $owned:ty, made_by: $example:literal, first: $first:literal) => {
        /// The motions that it is made of.
        ///
        /// ```
        /// # use portamento::prelude::*;
        /// # let [a, b] = [1.0, 2.0].map(|to| Tween::cosine(0.0, to, 1.0));
        #[doc = concat!("assert_eq!(", $example, ".parts()", $first, ".target(), 1.0);")]
        /// # Ok::<(), portamento::Error>(())
        /// ```
        pub fn parts(&self) -> &$type {
            self.engine.parts()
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
            self.engine.parts_mut()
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
            self.engine.into_parts()
        }
    };
}

/// `Debug`, which shows these fields. Each of the type parameters in brackets must have it too.
macro_rules! debug_fields {
    ([$($M:ident),*] $([$($generics:tt)*])? $name:ident<$($all:ident),*>, |$it:ident| { $($field:ident: $value:expr),* }) => {
        impl<$($M: core::fmt::Debug,)* $($($generics)*)?> core::fmt::Debug for $name<$($all),*> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let $it = &self.engine;
                f.debug_struct(stringify!($name))$(.field(stringify!($field), &$value))*.finish()
            }
        }
    };
}

/// `Retarget`, passed on to `inner`. `on_jump` is what else `jump_to` must do.
macro_rules! retarget_inner {
    ($name:ident, on_jump: |$it:ident| $jumped:expr) => {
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

/// `move_origin` and `travel`, for a wrapper of `M`. The motion inside keeps its timeline, so the engine need not be told.
/// `travel` gives the motion or the engine that counts the way.
macro_rules! moves_with_inner {
    (inner: $($inner:ident).+, travel: $($counter:ident).+) => {
        fn move_origin(&mut self, from: M::Value, to: M::Value) -> bool
        where
            M::Value: $crate::value::Animatable,
        {
            self.$($inner).+.move_origin(from, to)
        }

        fn travel(&self, mark: M::Value) -> <M::Value as $crate::value::Animatable>::Offset
        where
            M::Value: $crate::value::Animatable,
        {
            self.$($counter).+.travel(mark)
        }
    };
}

/// `shift_to`, for what has no target. `$example` makes one whose value is 0 now, and 2 after a second.
macro_rules! shift_to {
    ($value:ty, $example:literal) => {
        /// Puts the motion on `value`, and moves all the rest of it by as much, as
        /// [`Retarget::shift_to`](crate::Retarget::shift_to) does. It is `false` where [`move_origin`](crate::Motion::move_origin) is.
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("let mut motion = ", $example, ";")]
        /// assert!(motion.shift_to(100.0));
        /// assert_eq!(motion.step(1.0), 102.0);
        /// # Ok::<(), portamento::Error>(())
        /// ```
        pub fn shift_to(&mut self, value: $value) -> bool
        where
            $value: $crate::value::Animatable,
        {
            self.move_origin(self.value(), value)
        }
    };
}

/// `Motion`, `Kinematic` and `Seek` for a combinator whose engine is `Replayed`.
macro_rules! replays {
    ($name:ident) => {
        impl<M: $crate::traits::Seek> $crate::traits::Motion for $name<M> {
            type Value = M::Value;

            $crate::compose::engine::timed_by!(engine as Motion);

            $crate::compose::macros::moves_with_inner!(inner: engine.motion, travel: engine);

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
                $crate::compose::scaled::<T>(self.inner().velocity(), self.engine.direction())
            }
        }

        impl<M: $crate::traits::Seek> $crate::traits::Seek for $name<M> {
            $crate::compose::engine::timed_by!(engine as Seek);

            fn sample_at(&self, time: $crate::base::time::Seconds) -> M::Value {
                self.engine.sample_at(time)
            }
        }
    };
}

pub(crate) use {debug_fields, inner, moves_with_inner, parts, replays, retarget_inner, shift_to};
