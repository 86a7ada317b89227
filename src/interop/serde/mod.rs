//! The stored form of everything that can be saved, as `docs/saving.md` describes it.
//!
//! A form holds a motion's inputs and its clock, never what is worked out from them. Loading goes
//! through the constructors, and so through their checks.

mod animated;
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
pub(crate) mod authored;
mod combinators;
#[cfg(feature = "alloc")]
mod lists;
mod motions;
mod number;
mod parameters;
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
mod playback;
mod settings;
mod time;
mod values;

use serde::{Deserialize, Serialize};

/// Tags a form with its version, in a way that binary formats can tell apart too.
///
/// Version 2 is the form of version 1 with something `added`. It is written only where that is needed.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum Versioned<F, A> {
    #[serde(rename = "v1")]
    V1(F),
    #[serde(rename = "v2")]
    V2 { form: F, added: A },
}

impl<F, A: Default + PartialEq> Versioned<F, A> {
    fn new(form: F, added: A) -> Self {
        if added == A::default() { Self::V1(form) } else { Self::V2 { form, added } }
    }

    fn split(self) -> (F, A) {
        match self {
            Self::V1(form) => (form, A::default()),
            Self::V2 { form, added } => (form, added),
        }
    }
}

/// Implements `Serialize` and `Deserialize` through a versioned form. In brackets: the value type
/// if there is one, the type parameters that are saved as they are, and further bounds.
macro_rules! stored {
    (
        $T:tt $parts:tt $bounds:tt $type:ty,
        |$it:ident| $save:expr,
        |$form:ident: $form_type:ty| $load:expr $(,)?
    ) => {
        stored!($T $parts $bounds $type, |$it| ($save, ()), |$form: $form_type, _nothing: ()| $load);
    };
    (
        [$($T:ident)?] [$($part:ident),*] [$($bound:tt)*] $type:ty,
        |$it:ident| $save:expr,
        |$form:ident: $form_type:ty, $added:ident: $added_type:ty| $load:expr $(,)?
    ) => {
        impl<$($T: $crate::value::Animatable,)? $($part: ::serde::Serialize),*> ::serde::Serialize for $type
        where
            $($bound)*
        {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $it = self;
                let (form, added): (_, $added_type) = $save;
                ::serde::Serialize::serialize(&super::Versioned::new(form, added), serializer)
            }
        }

        impl<'de, $($T: $crate::value::Animatable,)? $($part: ::serde::Deserialize<'de>),*> ::serde::Deserialize<'de> for $type
        where
            $($bound)*
        {
            fn deserialize<D: ::serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let load = |$form: $form_type, $added: $added_type| -> Result<Self, $crate::base::error::Error> { $load };
                let (form, added) = super::Versioned::split(::serde::Deserialize::deserialize(deserializer)?);
                load(form, added).map_err(::serde::de::Error::custom)
            }
        }
    };
}
use stored;
