//! The stored form of everything that can be saved, as `docs/saving.md` describes it.
//!
//! A form holds a motion's inputs and its clock, never what is worked out from them. Loading goes
//! through the constructors, and so through their checks.

mod combinators;
#[cfg(feature = "alloc")]
mod lists;
mod motions;
mod number;
mod parameters;
mod time;
mod values;

use serde::{Deserialize, Serialize};

/// Tags a form with its version, in a way that binary formats can tell apart too.
#[derive(Serialize, Deserialize)]
enum Versioned<F> {
    #[serde(rename = "v1")]
    V1(F),
}

/// Implements `Serialize` and `Deserialize` through a versioned form. In brackets: the value type
/// if there is one, the type parameters that are saved as they are, and further bounds.
macro_rules! stored {
    (
        [$($T:ident)?] [$($part:ident),*] [$($bound:tt)*] $type:ty,
        |$it:ident| $save:expr,
        |$form:ident: $form_type:ty| $load:expr $(,)?
    ) => {
        impl<$($T: $crate::value::Animatable,)? $($part: ::serde::Serialize),*> ::serde::Serialize for $type
        where
            $($bound)*
        {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $it = self;
                ::serde::Serialize::serialize(&super::Versioned::V1($save), serializer)
            }
        }

        impl<'de, $($T: $crate::value::Animatable,)? $($part: ::serde::Deserialize<'de>),*> ::serde::Deserialize<'de> for $type
        where
            $($bound)*
        {
            fn deserialize<D: ::serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let load = |$form: $form_type| -> Result<Self, $crate::base::error::Error> { $load };
                let super::Versioned::V1(form) = ::serde::Deserialize::deserialize(deserializer)?;
                load(form).map_err(::serde::de::Error::custom)
            }
        }
    };
}
use stored;
