//! Layer 3: motions made of motions.

#[cfg(feature = "alloc")]
pub(crate) mod along;
pub(crate) mod chain;
pub(crate) mod delay;
mod extension;
#[cfg(feature = "alloc")]
pub(crate) mod group;
pub(crate) mod hold;
pub(crate) mod join;
pub(crate) mod map;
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
fn scaled<T: Animatable>(velocity: T::Velocity, factor: f64) -> T::Velocity {
    T::to_velocity(T::from_velocity(velocity).times(factor))
}

/// The methods of `Motion` or of `Seek` that concern time alone, passed on to a field.
macro_rules! pass_on {
    (Motion to $field:ident) => {
        #[inline]
        fn advance(
            &mut self,
            dt: $crate::base::seconds::Seconds,
        ) -> $crate::base::seconds::Seconds {
            self.$field.advance(dt)
        }

        #[inline]
        fn arrived(&self) -> bool {
            self.$field.arrived()
        }

        fn idle(&self) -> $crate::base::seconds::Seconds {
            self.$field.idle()
        }

        fn scheduled(&self) -> $crate::base::seconds::Seconds {
            self.$field.scheduled()
        }
    };
    (Seek to $field:ident) => {
        fn duration(&self) -> $crate::base::seconds::Seconds {
            self.$field.duration()
        }

        fn elapsed(&self) -> $crate::base::seconds::Seconds {
            self.$field.elapsed()
        }

        fn seek_to(&mut self, time: $crate::base::seconds::Seconds) {
            self.$field.seek_to(time);
        }
    };
}

/// `inner` and `inner_mut` for a wrapper of `M`. `$wrap` is the call that makes one.
macro_rules! inner {
    ($($field:ident).+, $wrap:literal) => {
        /// The motion inside.
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("let motion = Translation::new(0.0, 4.0, 1.0).", $wrap, ";")]
        /// assert_eq!(motion.inner().target(), 4.0);
        /// # Ok::<(), portamento::Error>(())
        /// ```
        pub fn inner(&self) -> &M {
            &self.$($field).+
        }

        /// The motion inside, to change it in flight.
        ///
        /// ```
        /// # use portamento::prelude::*;
        #[doc = concat!("let mut motion = Translation::new(0.0, 4.0, 1.0).", $wrap, ";")]
        /// assert!(motion.inner_mut().set_target(2.0));
        /// # Ok::<(), portamento::Error>(())
        /// ```
        pub fn inner_mut(&mut self) -> &mut M {
            &mut self.$($field).+
        }
    };
}

use {inner, pass_on};
