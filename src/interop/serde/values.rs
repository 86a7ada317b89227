//! How each value type is stored. No value type needs `serde` impls of its own.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, SeqAccess, Visitor};
use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::error::Error;
use crate::text::real::Real;
use crate::value::aggregate::for_each_tuple;
use crate::value::angle::{Angle, Route};
use crate::value::composite::Proxy;
use crate::value::rotation::Rotation;
use crate::value::{Animatable, NumberSource, Storable, checked};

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

/// Implements `Storable` from its four conversions.
macro_rules! impl_storable {
    (
        impl[$($generics:tt)*] for $type:ty as $stored:ty,
        store: |$value:ident| $store:expr,
        restore: |$form:ident| $restore:expr,
        take: |$numbers:ident| $take:expr,
        give: |$given:ident, $to:ident| $give:expr
    ) => {
        impl<$($generics)*> Storable for $type {
            type Stored = $stored;

            fn store($value: Self) -> $stored {
                $store
            }

            fn restore($form: $stored) -> Self {
                $restore
            }

            fn take_numbers($numbers: &mut impl NumberSource) -> Self {
                $take
            }

            fn give_numbers($given: Self, $to: &mut dyn FnMut(f64)) {
                $give
            }
        }
    };
    ($($plain:ty),*) => {
        $(impl_storable!(impl[] for $plain as $plain, store: |x| x, restore: |x| x, take: |row| row.take(), give: |x, to| to(x as f64));)*
    };
}

impl_storable!(f32, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);
impl_storable!(impl[] for f64 as Real, store: |x| Real(x), restore: |x| x.0, take: |row| row.take(), give: |x, to| to(x));
impl_storable!(
    impl[] for Angle as Angle, store: |x| x, restore: |x| x,
    take: |row| Angle::radians(row.take_angle()),
    give: |angle, to| to(angle.to_radians())
);
impl_storable!(
    impl[T: Storable, const N: usize] for [T; N] as Array<T::Stored, N>,
    store: |value| Array(value.map(T::store)),
    restore: |form| form.0.map(T::restore),
    take: |row| core::array::from_fn(|_| T::take_numbers(row)),
    give: |value, to| value.into_iter().for_each(|part| T::give_numbers(part, to))
);
impl_storable!(
    impl[F: Storable] for Rotation<F> as Array<F::Stored, 4>,
    store: |value| Storable::store(value.0),
    restore: |form| Rotation(Storable::restore(form)),
    take: |row| Rotation(Storable::take_numbers(row)),
    give: |value, to| Storable::give_numbers(value.0, to)
);
impl_storable!(
    impl[T: Proxy] for T as <T::Inner as Storable>::Stored,
    store: |value| T::Inner::store(value.written()),
    restore: |form| T::from_written(T::Inner::restore(form)),
    take: |row| {
        let written = T::from_written(T::Inner::take_numbers(row));
        T::FROM_SRGB.zip(row.colour()).map_or(written, |(from_srgb, colour)| from_srgb(colour))
    },
    give: |value, to| T::Inner::give_numbers(value.written(), to)
);

macro_rules! impl_storable_for_tuple {
    ($($T:ident $i:tt),+) => {
        impl_storable!(
            impl[$($T: Storable),+] for ($($T,)+) as ($($T::Stored,)+),
            store: |value| ($($T::store(value.$i),)+),
            restore: |form| ($($T::restore(form.$i),)+),
            take: |row| ($($T::take_numbers(row),)+),
            give: |value, to| { $($T::give_numbers(value.$i, to);)+ }
        );
    };
}
for_each_tuple!(impl_storable_for_tuple);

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
