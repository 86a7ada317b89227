//! The stored form of everything that can be saved, as `docs/saved-form.md` describes it.
//!
//! A form holds a motion's inputs and its clock, never what is worked out from them. Loading goes
//! through each type's constructors, which hold its checks; one that only a save needs is named `resumed`.

mod animated;
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
mod clip;
mod combinators;
mod cross_fade;
mod glide;
#[cfg(feature = "alloc")]
mod keyframes;
mod limits;
#[cfg(feature = "alloc")]
mod lists;
mod motions;
mod old_glide;
mod old_tween;
mod parameters;
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
mod playback;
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

/// [`Versioned`], for a type that has a version 3 too: version 2 with something `more`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Versioned", deny_unknown_fields)]
enum VersionedTo3<F, A, M> {
    #[serde(rename = "v1")]
    V1(F),
    #[serde(rename = "v2")]
    V2 { form: F, added: A },
    #[serde(rename = "v3")]
    V3 { form: F, added: A, more: M },
}

impl<F, A: Default + PartialEq, M> VersionedTo3<F, A, M> {
    fn new(form: F, (added, more): (A, Option<M>)) -> Self {
        match more {
            Some(more) => Self::V3 { form, added, more },
            None if added == A::default() => Self::V1(form),
            None => Self::V2 { form, added },
        }
    }

    fn split(self) -> (F, (A, Option<M>)) {
        match self {
            Self::V1(form) => (form, (A::default(), None)),
            Self::V2 { form, added } => (form, (added, None)),
            Self::V3 { form, added, more } => (form, (added, Some(more))),
        }
    }
}

/// Implements `Serialize` and `Deserialize` through a versioned form.
///
/// The braces may name the type parameter that is the `value`, those that are `parts` and so are saved as they
/// are, and further bounds. `save` makes the form. `load` takes it, and then what versions 2 and 3 add, if anything.
macro_rules! impl_serde {
    (for $type:ty { $($generics:tt)* } save: |$it:ident| $save:expr, load: |$form:ident: $form_type:ty| $load:expr,) => {
        impl_serde!(for $type { $($generics)* } save: |$it| ($save, ()), load: |$form: $form_type, _nothing: ()| $load,);
    };
    (
        for $type:ty { $($generics:tt)* } save: |$it:ident| $save:expr,
        load: |$form:ident: $form_type:ty, $added:ident: $added_type:ty| $load:expr,
    ) => {
        impl_serde!(as Versioned for $type { $($generics)* } save: |$it| $save, load: |$form: $form_type, $added: $added_type| $load);
    };
    (
        for $type:ty { $($generics:tt)* } save: |$it:ident| $save:expr,
        load: |$form:ident: $form_type:ty, $added:ident: $added_type:ty, $more:ident: $more_type:ty| $load:expr,
    ) => {
        impl_serde!(
            as VersionedTo3 for $type { $($generics)* }
            save: |$it| { let (form, added, more) = $save; (form, (added, more)) },
            load: |$form: $form_type, both: ($added_type, $more_type)| { let ($added, $more) = both; $load }
        );
    };
    (
        as $versioned:ident for $type:ty {
            $(value: $T:ident $(,)?)? $(parts: [$($part:ident),*] $(,)?)? $(where: [$($bound:tt)*])?
        }
        save: |$it:ident| $save:expr,
        load: |$form:ident: $form_type:ty, $added:ident: $added_type:ty| $load:expr
    ) => {
        impl<$($T: $crate::value::Animatable,)? $($($part: ::serde::Serialize),*)?> ::serde::Serialize for $type
        $(where $($bound)*)?
        {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $it = self;
                let (form, added): (_, $added_type) = $save;
                ::serde::Serialize::serialize(&super::$versioned::new(form, added), serializer)
            }
        }

        impl<'de, $($T: $crate::value::Animatable,)? $($($part: ::serde::Deserialize<'de>),*)?> ::serde::Deserialize<'de> for $type
        $(where $($bound)*)?
        {
            fn deserialize<D: ::serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let load = |$form: $form_type, $added: $added_type| -> Result<Self, $crate::base::error::Error> { $load };
                let (form, added) = super::$versioned::split(::serde::Deserialize::deserialize(deserializer)?);
                load(form, added).map_err(::serde::de::Error::custom)
            }
        }
    };
}
use impl_serde;
