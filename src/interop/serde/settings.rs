//! Reads a [`Setting`] from any format that describes itself.

use core::fmt;
use core::marker::PhantomData;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};

use super::number::{JSON_NUMBER, Real};
use crate::base::error::Error;
use crate::base::text::reader::{Dialect, Word};
use crate::base::text::{self, FieldValue, LONGEST_LIST, Object, Setting};

pub(super) fn read<'de, T: Setting, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    Any { depth: 0, kind: PhantomData }.deserialize(deserializer)
}

/// For a setting that binary formats hold as text.
pub(super) fn read_text<'de, T: Setting, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        return read(deserializer);
    }
    // Some readers lend only short strings, and a `linear()` list may be long.
    deserializer.deserialize_string(Any { depth: 0, kind: PhantomData })
}

struct Any<T> {
    depth: u8,
    kind: PhantomData<T>,
}

impl<T: Setting> Any<T> {
    fn built<E: de::Error>(
        self,
        setting: Option<Result<T, Error>>,
        found: Unexpected<'_>,
    ) -> Result<T, E> {
        setting
            .ok_or_else(|| E::invalid_type(found, &self))?
            .map_err(|error| E::custom(error.without_place()))
    }
}

impl<'de, T: Setting> DeserializeSeed<'de> for Any<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        if self.depth == text::DEEPEST {
            return Err(de::Error::custom(text::TOO_DEEP));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de, T: Setting> Visitor<'de> for Any<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTED.trim_start_matches("expected "))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<T, E> {
        self.built(T::from_number(number), Unexpected::Float(number))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        self.visit_f64(number as f64)
    }

    fn visit_str<E: de::Error>(self, words: &str) -> Result<T, E> {
        text::parse(words).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<T, A::Error> {
        let (mut numbers, mut count) = ([0.0; LONGEST_LIST], 0);
        while let Some(Real(number)) = list.next_element()? {
            *numbers.get_mut(count).ok_or_else(|| de::Error::invalid_length(count + 1, &self))? =
                number;
            count += 1;
        }
        self.built(T::from_list(&numbers[..count]), Unexpected::Seq)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let (mut object, mut buffer) = (Object::EMPTY, [0; 32]);
        while let Some(text) = map.next_key_seed(Name(&mut buffer))? {
            let name = Word { text, position: 0, dialect: Dialect::Typed };
            if text == JSON_NUMBER {
                return self.visit_f64(map.next_value::<Real>()?.0);
            } else if Object::<T>::is_remark(name) {
                map.next_value::<IgnoredAny>()?;
            } else {
                object.field(
                    name,
                    InMap { map: &mut map, depth: self.depth + 1, input: PhantomData },
                )?;
            }
        }
        self.built(Some(object.finish()), Unexpected::Map)
    }
}

struct InMap<'a, 'de, A> {
    map: &'a mut A,
    depth: u8,
    input: PhantomData<&'de ()>,
}

impl<'de, A: MapAccess<'de>> FieldValue for InMap<'_, 'de, A> {
    type Error = A::Error;

    fn read<T: Setting>(self) -> Result<T, A::Error> {
        self.map.next_value_seed(Any { depth: self.depth, kind: PhantomData })
    }

    fn fail(error: Error) -> A::Error {
        de::Error::custom(error.without_place())
    }
}

/// Copies the name of a field, so as to need no allocator. No known name fills the buffer.
pub(super) struct Name<'a>(pub(super) &'a mut [u8; 32]);

impl<'a, 'de> DeserializeSeed<'de> for Name<'a> {
    type Value = &'a str;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<&'a str, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'a> Visitor<'_> for Name<'a> {
    type Value = &'a str;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a field")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<&'a str, E> {
        let length = (0..=self.0.len()).rfind(|&length| name.is_char_boundary(length)).unwrap_or(0);
        self.0[..length].copy_from_slice(&name.as_bytes()[..length]);
        core::str::from_utf8(&self.0[..length]).map_err(E::custom)
    }
}
