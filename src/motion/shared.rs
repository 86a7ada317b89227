//! The trait impls and methods that are the same for every wrapper of a `Run`.

/// `Motion`, `Kinematic` and `Seek`.
macro_rules! impl_motion {
    ($name:ident<T $(, $W:ident)?>) => {
        impl<T: $crate::value::Animatable $(, $W: $crate::traits::Warp)?> $crate::traits::Motion for $name<T $(, $W)?> {
            type Value = T;

            #[inline]
            fn advance(&mut self, dt: $crate::base::time::Seconds) -> $crate::base::time::Seconds {
                self.run.advance(dt)
            }

            #[inline]
            fn value(&self) -> T {
                self.run.value()
            }

            #[inline(always)]
            fn step(&mut self, dt: impl Into<$crate::base::time::Seconds>) -> T {
                self.run.step(dt.into())
            }

            fn move_origin(&mut self, from: T, to: T) -> bool {
                $crate::traits::shift_origin(self, from, to)
            }

            #[inline]
            fn arrived(&self) -> bool {
                self.run.arrived()
            }

            fn only_loops_remain(&self) -> bool {
                self.run.arrived() || self.run.duration() == f64::INFINITY
            }

            fn idle(&self) -> $crate::base::time::Seconds {
                self.run.idle().into()
            }
        }

        impl<T: $crate::value::Animatable $(, $W: $crate::traits::Warp)?> $crate::traits::Kinematic for $name<T $(, $W)?> {
            type Velocity = T::Velocity;

            fn velocity(&self) -> T::Velocity {
                self.run.velocity()
            }
        }

        impl<T: $crate::value::Animatable $(, $W: $crate::traits::Warp)?> $crate::traits::Seek for $name<T $(, $W)?> {
            #[inline]
            fn duration(&self) -> $crate::base::time::Seconds {
                self.run.duration().into()
            }

            fn elapsed(&self) -> $crate::base::time::Seconds {
                self.run.elapsed().into()
            }

            #[inline]
            fn sample_at(&self, time: $crate::base::time::Seconds) -> T {
                self.run.sample(time)
            }

            #[inline]
            fn seek_to(&mut self, time: $crate::base::time::Seconds) {
                self.run.seek(time);
            }

            fn idle_backward(&self) -> $crate::base::time::Seconds {
                self.run.idle_backward().into()
            }
        }
    };
}

/// `Retarget`.
macro_rules! impl_retarget {
    ($name:ident) => {
        impl<T: $crate::value::Animatable> $crate::traits::Retarget for $name<T> {
            fn target(&self) -> T {
                self.run.leg.to
            }

            #[inline]
            fn set_target(&mut self, target: T) -> bool {
                self.run.set_target(target)
            }

            fn set_value(&mut self, value: T) -> bool {
                self.run.set_value(value)
            }

            fn jump_to(&mut self, value: T) -> bool {
                self.run.jump_to(value)
            }

            fn shift_to(&mut self, value: T) -> bool {
                self.run.shift_to(value)
            }
        }
    };
}

/// `Debug`, which shows the value, the velocity, the target and what these getters give.
macro_rules! impl_debug {
    ($name:ident: $($getter:ident),*) => {
        impl<T: $crate::value::Animatable + core::fmt::Debug> core::fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name))
                    .field("value", &self.run.value())
                    .field("velocity", &self.run.velocity())
                    .field("target", &$crate::traits::Retarget::target(self))
                    $(.field(stringify!($getter), &self.$getter()))*
                    .finish()
            }
        }
    };
}

/// The tolerance of a law that has that field.
macro_rules! tolerance_methods {
    () => {
        /// Sets how near the motion must stay to its target to have arrived, in the value's units. With 0 it
        /// never snaps. The default [fits each move](crate::manual::laws#arriving).
        ///
        /// # Panics
        ///
        /// If `tolerance` is negative or not finite.
        #[track_caller]
        pub fn with_tolerance(mut self, tolerance: impl Into<f64>) -> Self {
            use $crate::base::error::{non_negative, or_panic};
            self.set_tolerance(or_panic(non_negative("tolerance", tolerance.into())));
            self
        }

        /// How near the motion must stay to its target to have arrived: what was given, or what fits its present move.
        #[must_use]
        pub fn tolerance(&self) -> f64 {
            self.run.law.tolerance.radius
        }

        /// Changes the tolerance; `false`, and no change, if it is negative or not finite.
        pub fn set_tolerance(&mut self, tolerance: impl Into<f64>) -> bool {
            let Ok(tolerance) = Tolerance::given(tolerance.into()) else {
                return false;
            };
            self.run.law.tolerance = tolerance;
            self.run.update_arrival();
            true
        }
    };
}

/// The getter and setter of a law's one rate, and `distance`.
macro_rules! rate_methods {
    ($rate:ident, $set_rate:ident) => {
        #[doc = concat!("The ", stringify!($rate), ", as [`new`](Self::new) takes it.")]
        #[must_use]
        pub fn $rate(&self) -> f64 {
            self.run.law.$rate
        }

        #[doc = concat!("Changes its ", stringify!($rate), " from now on; 0 holds it still.")]
        /// One that is negative or not finite is refused with `false`.
        pub fn $set_rate(&mut self, $rate: impl Into<f64>) -> bool {
            let Ok($rate) = $crate::base::error::non_negative(stringify!($rate), $rate.into())
            else {
                return false;
            };
            if $rate != self.run.law.$rate {
                self.run.alter(|law, _| law.$rate = $rate);
            }
            true
        }

        /// How far the motion still has to go.
        #[must_use]
        pub fn distance(&self) -> f64 {
            self.run.distance()
        }
    };
}

/// `with_velocity` and `set_velocity`. `$alter` is the method that sets the motion out again.
macro_rules! velocity_methods {
    ($alter:ident) => {
        /// Gives the motion a velocity to start with.
        ///
        /// # Panics
        ///
        /// If `velocity` is not finite.
        #[track_caller]
        pub fn with_velocity(mut self, velocity: T::Velocity) -> Self {
            $crate::base::error::or_panic($crate::value::checked_rate::<T>("velocity", velocity));
            self.set_velocity(velocity);
            self
        }

        /// Changes the motion's velocity at once; `false`, and no change, if that is not finite.
        pub fn set_velocity(&mut self, velocity: T::Velocity) -> bool {
            $crate::value::checked_rate::<T>("velocity", velocity)
                .map(|velocity| self.$alter(|_, start| start.velocity = velocity))
                .is_ok()
        }
    };
}

pub(super) use {
    impl_debug, impl_motion, impl_retarget, rate_methods, tolerance_methods, velocity_methods,
};
