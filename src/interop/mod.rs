//! Layer 5: other crates' types and traits, a file or folder for each crate.

#[cfg(feature = "color")]
mod color;
mod glam;
#[cfg(feature = "mint")]
mod mint;
#[cfg(feature = "serde")]
pub(crate) mod serde;

/// Makes `$type` move as `$inner`, given the conversions to it and back. The velocity, `$rate`,
/// converts to and from an array.
#[allow(unused_macros, reason = "only some features use it")]
macro_rules! proxy {
    ($type:ty, $inner:ty, $rate:ty, $to_inner:expr, $to_outer:expr $(, { $($more:tt)* })?) => {
        impl $crate::value::composite::Proxy for $type {
            type Inner = $inner;
            type Rate = $rate;

            #[inline]
            fn inner(self) -> $inner {
                $to_inner(self)
            }

            #[inline]
            fn outer(inner: $inner) -> Self {
                $to_outer(inner)
            }

            #[inline]
            fn inner_rate(rate: $rate) -> <$inner as $crate::value::Animatable>::Velocity {
                rate.into()
            }

            #[inline]
            fn outer_rate(rate: <$inner as $crate::value::Animatable>::Velocity) -> $rate {
                rate.into()
            }

            $($($more)*)?
        }
    };
}
#[allow(unused_imports, reason = "only some features use it")]
use proxy;
