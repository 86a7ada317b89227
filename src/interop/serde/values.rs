//! How each value type is stored. No value type needs `serde` impls of its own.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, SeqAccess, Visitor};
use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::number::Real;
use crate::base::error::Error;
use crate::value::aggregate::for_each_tuple;
use crate::value::angle::{Angle, Route};
use crate::value::composite::Proxy;
use crate::value::rotation::Rotation;
use crate::value::{Animatable, Storable, checked};

/// A value or an offset in a form. It is checked on its way out.
#[derive(PartialEq)]
pub(super) struct Value<T>(pub(super) T);

impl<T: Animatable> Value<T> {
    pub(super) fn get(self, name: &'static str) -> Result<T, Error> {
        checked(name, self.0)
    }
}

impl<T: Animatable> Serialize for Value<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        T::store(self.0).serialize(serializer)
    }
}

impl<'de, T: Animatable> Deserialize<'de> for Value<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::Stored::deserialize(deserializer).map(T::restore).map(Self)
    }
}

/// Implements `Storable` from its two conversions.
macro_rules! storable {
    ([$($generics:tt)*] $type:ty => $stored:ty, |$value:ident| $store:expr, |$form:ident| $restore:expr) => {
        impl<$($generics)*> Storable for $type {
            type Stored = $stored;

            fn store($value: Self) -> $stored {
                $store
            }

            fn restore($form: $stored) -> Self {
                $restore
            }
        }
    };
    ($($plain:ty),*) => {
        $(storable!([] $plain => $plain, |value| value, |form| form);)*
    };
}

storable!(f32, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);
storable!([] f64 => Real, |value| Real(value), |form| form.0);
storable!([] Angle => Angle, |value| value, |form| form);
storable!(
    [T: Storable, const N: usize] [T; N] => Array<T::Stored, N>,
    |value| Array(value.map(T::store)),
    |form| form.0.map(T::restore)
);
storable!(
    [F: Storable] Rotation<F> => Array<F::Stored, 4>,
    |value| Storable::store(value.0),
    |form| Rotation(Storable::restore(form))
);
storable!(
    [T: Proxy] T => <T::Inner as Storable>::Stored,
    |value| T::Inner::store(value.written()),
    |form| T::from_written(T::Inner::restore(form))
);

macro_rules! tuple {
    ($($T:ident $i:tt),+) => {
        storable!(
            [$($T: Storable),+] ($($T,)+) => ($($T::Stored,)+),
            |value| ($($T::store(value.$i),)+),
            |form| ($($T::restore(form.$i),)+)
        );
    };
}
for_each_tuple!(tuple);

/// An array of any length, as a tuple; `serde` itself stops at 32.
#[derive(Debug)]
pub struct Array<T, const N: usize>([T; N]);

impl<T: Serialize, const N: usize> Serialize for Array<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(N)?;
        self.0.iter().try_for_each(|item| tuple.serialize_element(item))?;
        tuple.end()
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for Array<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(N, ArrayVisitor(PhantomData))
    }
}

struct ArrayVisitor<T, const N: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const N: usize> Visitor<'de> for ArrayVisitor<T, N> {
    type Value = Array<T, N>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{N} components")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Array<T, N>, A::Error> {
        let mut items = [const { None }; N];
        for (index, item) in items.iter_mut().enumerate() {
            *item =
                Some(seq.next_element()?.ok_or_else(|| de::Error::invalid_length(index, &self))?);
        }
        Ok(Array(items.map(|item| item.expect("the loop has filled every item"))))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Angle", deny_unknown_fields)]
struct AngleForm {
    radians: Real,
    #[serde(default)]
    turns_made: i32,
    #[serde(default, with = "RouteForm")]
    route: Route,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Route", rename_all = "snake_case")]
enum RouteForm {
    Short,
    Increasing(u32),
    Decreasing(u32),
}

impl Serialize for Angle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        AngleForm { radians: Real(self.radians), turns_made: self.dropped, route: self.route }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Angle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = AngleForm::deserialize(deserializer)?;
        Ok(Self { radians: form.radians.0, dropped: form.turns_made, route: form.route })
    }
}
