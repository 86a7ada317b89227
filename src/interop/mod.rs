//! Layer 5: other crates' types and traits, a file or folder for each crate.

#[cfg(feature = "color")]
mod color;
mod glam;
#[cfg(feature = "mint")]
mod mint;
#[cfg(feature = "serde")]
mod serde;

/// Makes `$type` move as `$inner`, given the conversions `into` that and `from` it. The `velocity` converts to and
/// from an array. The conversions are `Into` and `From` if they are left out.
#[allow(unused_macros, reason = "only some features use it")]
macro_rules! impl_proxy {
    ($type:ty as $inner:ty, velocity: $rate:ty) => {
        impl_proxy!($type as $inner, velocity: $rate, into: Into::into, from: From::from);
    };
    ($type:ty as $inner:ty, velocity: $rate:ty, into: $to_inner:expr, from: $to_outer:expr $(, also: { $($more:tt)* })?) => {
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
use impl_proxy;
