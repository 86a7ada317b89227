//! The methods and impls that are the same for many combinators. Each expects a field named `engine`.

/// `inner`, `inner_mut` and `into_inner`, for a wrapper of `M`. The engine has the field `motion`, and the method `motion_mut`.
macro_rules! inner_methods {
    ($(#[$doc:meta])*) => {
        /// The motion inside.
        pub fn inner(&self) -> &M {
            &self.engine.motion
        }

        /// The motion inside, to change it in flight.
        $(#[$doc])*
        pub fn inner_mut(&mut self) -> &mut M {
            self.engine.motion_mut()
        }

        /// Unwraps the motion inside, where it is now.
        pub fn into_inner(self) -> M {
            self.engine.motion
        }
    };
}

/// `parts`, `parts_mut` and `into_parts`, from the engine's methods of those names.
macro_rules! parts_methods {
    ($(#[$doc:meta])* borrowed: $type:ty, owned: $owned:ty) => {
        /// The motions that it is made of.
        pub fn parts(&self) -> &$type {
            self.engine.parts()
        }

        /// The motions that it is made of, to change them in flight.
        $(#[$doc])*
        pub fn parts_mut(&mut self) -> &mut $type {
            self.engine.parts_mut()
        }

        /// Unwraps the parts, where they are now.
        pub fn into_parts(self) -> $owned {
            self.engine.into_parts()
        }
    };
}

/// `Debug`, which shows these fields. Each of the type parameters in brackets must have it too.
macro_rules! impl_debug_of_engine {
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
macro_rules! impl_retarget_by_inner {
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
macro_rules! origin_methods {
    (inner: $($inner:ident).+, travel: $($counter:ident).+) => {
        fn move_origin(&mut self, from: M::Value, to: M::Value) -> bool
        where
            M::Value: $crate::value::Animatable,
        {
            self.$($inner).+.move_origin(from, to)
        }

        fn travel(&self, mark: M::Value) -> <M::Value as $crate::value::Coordinates>::Offset
        where
            M::Value: $crate::value::Animatable,
        {
            self.$($counter).+.travel(mark)
        }
    };
}

/// `shift_to`, for what has no target.
macro_rules! shift_to_method {
    ($value:ty) => {
        /// Puts the motion on `value`, and moves all the rest of it by as much, as
        /// [`Retarget::shift_to`](crate::Retarget::shift_to) does. It is `false` where [`move_origin`](crate::Motion::move_origin) is.
        pub fn shift_to(&mut self, value: $value) -> bool
        where
            $value: $crate::value::Animatable,
        {
            self.move_origin(self.value(), value)
        }
    };
}

/// `Motion`, `Kinematic` and `Seek` for a combinator whose engine is `Replayed`.
macro_rules! impl_motion_by_replay {
    ($name:ident) => {
        impl<M: $crate::traits::Seek> $crate::traits::Motion for $name<M> {
            type Value = M::Value;

            $crate::compose::engine::timing_methods!(engine as Motion);

            $crate::compose::macros::origin_methods!(inner: engine.motion, travel: engine);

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
            $crate::compose::engine::timing_methods!(engine as Seek);

            fn sample_at(&self, time: $crate::base::time::Seconds) -> M::Value {
                self.engine.sample_at(time)
            }
        }
    };
}

pub(crate) use {
    impl_debug_of_engine, impl_motion_by_replay, impl_retarget_by_inner, inner_methods,
    origin_methods, parts_methods, shift_to_method,
};
