//! The trait impls and methods that are the same for every wrapper of a `Run`.

/// `Motion`, `Kinematic` and `Seek`.
macro_rules! timeline {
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

            fn waiting(&self) -> T {
                if self.run.arrived() && self.run.clock.now() == 0.0 { self.run.leg.from } else { self.value() }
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
macro_rules! retarget {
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
macro_rules! debug {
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

/// The tolerance of a law that has that field. `$example` makes a motion that goes from 0 to 1.
macro_rules! tolerance {
    ($example:literal) => {
        /// Sets how near the motion must stay to its target to have arrived, in the value's units. With 0 it
        /// never snaps. The default [fits each move](crate::manual::laws#arriving).
        ///
        /// # Panics
        ///
        /// If `tolerance` is negative or not finite.
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("assert!(", $example, ".with_tolerance(2.0).arrived());")]
        /// ```
        #[track_caller]
        pub fn with_tolerance(mut self, tolerance: f64) -> Self {
            use $crate::base::error::{non_negative, or_panic};
            self.set_tolerance(or_panic(non_negative("tolerance", tolerance)));
            self
        }

        /// How near the motion must stay to its target to have arrived: what was given, or what fits its present move.
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("assert_eq!(", $example, ".tolerance(), 1e-4);")]
        /// ```
        #[must_use]
        pub fn tolerance(&self) -> f64 {
            self.run.law.tolerance.radius
        }

        /// Changes the tolerance; `false`, and no change, if it is negative or not finite.
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("let mut motion = ", $example, ";")]
        /// assert!(motion.set_tolerance(0.0) && !motion.set_tolerance(-1.0));
        /// assert_eq!(motion.duration(), Seconds::INFINITY);
        /// ```
        pub fn set_tolerance(&mut self, tolerance: f64) -> bool {
            let Ok(tolerance) = Tolerance::given(tolerance) else {
                return false;
            };
            self.run.law.tolerance = tolerance;
            self.run.update_arrival();
            true
        }
    };
}

/// The getter and setter of a law's one rate, and `distance`. `new` takes the rate last.
macro_rules! rate {
    ($name:ident, $rate:ident, $set_rate:ident) => {
        #[doc = concat!("Its ", stringify!($rate), ".")]
        ///
        /// ```
        #[doc = concat!("assert_eq!(portamento::", stringify!($name), "::new(0.0, 1.0, 3.0).", stringify!($rate), "(), 3.0);")]
        /// ```
        #[must_use]
        pub fn $rate(&self) -> f64 {
            self.run.law.$rate
        }

        #[doc = concat!("Changes its ", stringify!($rate), " from now on; 0 holds it still.")]
        /// One that is negative or not finite is refused with `false`.
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("let mut motion = ", stringify!($name), "::new(0.0, 1.0, 3.0);")]
        /// let before = motion.step(0.1);
        #[doc = concat!("assert!(motion.", stringify!($set_rate), "(0.0));")]
        /// assert_eq!(motion.step(10.0), before);
        /// ```
        pub fn $set_rate(&mut self, $rate: f64) -> bool {
            let Ok($rate) = $crate::base::error::non_negative(stringify!($rate), $rate) else {
                return false;
            };
            if $rate != self.run.law.$rate {
                self.run.alter(|law, _| law.$rate = $rate);
            }
            true
        }

        /// How far the motion still has to go.
        ///
        /// ```
        #[doc = concat!("assert_eq!(portamento::", stringify!($name), "::new([0.0, 0.0], [3.0, 4.0], 1.0).distance(), 5.0);")]
        /// ```
        #[must_use]
        pub fn distance(&self) -> f64 {
            self.run.distance()
        }
    };
}

/// `with_velocity` and `set_velocity`. `$example` makes a motion at rest, and `$alter` sets it out again.
macro_rules! velocity {
    ($example:literal, $alter:ident) => {
        /// Gives the motion a velocity to start with.
        ///
        /// # Panics
        ///
        /// If `velocity` is not finite.
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("assert!(", $example, ".with_velocity(-5.0).step(0.01) < 0.0);")]
        /// # Ok::<(), portamento::Error>(())
        /// ```
        #[track_caller]
        pub fn with_velocity(mut self, velocity: T::Velocity) -> Self {
            $crate::base::error::or_panic($crate::value::checked_rate::<T>("velocity", velocity));
            self.set_velocity(velocity);
            self
        }

        /// Changes the motion's velocity at once; `false`, and no change, if that is not finite.
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("let mut motion = ", $example, ";")]
        /// assert!(motion.set_velocity(0.5));
        /// assert_eq!(motion.velocity(), 0.5);
        /// # Ok::<(), portamento::Error>(())
        /// ```
        pub fn set_velocity(&mut self, velocity: T::Velocity) -> bool {
            $crate::value::checked_rate::<T>("velocity", velocity)
                .map(|velocity| self.$alter(|_, start| start.velocity = velocity))
                .is_ok()
        }
    };
}

pub(super) use {debug, rate, retarget, timeline, tolerance, velocity};
