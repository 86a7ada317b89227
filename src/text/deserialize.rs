//! Reads a [`Setting`] from any text format of `serde`.

use core::fmt;
use core::marker::PhantomData;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};

use super::literal;
use super::reader::{Dialect, Word};
use super::real::{FieldName, JSON_NUMBER, Real};
use super::setting::{DEEPEST, FieldValue, LONGEST_LIST, Object, Setting, TOO_DEEP};
use crate::base::error::Error;

pub(crate) fn read<'de, T: Setting, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    SettingVisitor { depth: 0, kind: PhantomData }.deserialize(deserializer)
}

/// For a setting that binary formats hold as text.
pub(crate) fn read_text<'de, T: Setting, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        return read(deserializer);
    }
    // Some readers lend only short strings, and a `linear()` list may be long.
    deserializer.deserialize_string(SettingVisitor { depth: 0, kind: PhantomData })
}

struct SettingVisitor<T> {
    depth: u8,
    kind: PhantomData<T>,
}

impl<T: Setting> SettingVisitor<T> {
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

impl<'de, T: Setting> DeserializeSeed<'de> for SettingVisitor<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        if self.depth == DEEPEST {
            return Err(de::Error::custom(TOO_DEEP));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de, T: Setting> Visitor<'de> for SettingVisitor<T> {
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
        literal::parse(words).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<T, A::Error> {
        let (mut numbers, mut count) = ([0.0; LONGEST_LIST], 0);
        while let Some(Real(number)) = list.next_element()? {
            *numbers.get_mut(count).ok_or_else(|| de::Error::invalid_length(count + 1, &self))? =
                number;
            count += 1;
        }
        let saved = T::from_saved_list(&numbers[..count]).filter(|_| self.depth == 0);
        self.built(saved.or_else(|| T::from_list(&numbers[..count])), Unexpected::Seq)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let (mut object, mut buffer) = (Object::EMPTY, [0; 32]);
        while let Some(text) = map.next_key_seed(FieldName(&mut buffer))? {
            let name = Word { text, position: 0, dialect: Dialect::Typed };
            if text == JSON_NUMBER {
                return self.visit_f64(map.next_value::<Real>()?.0);
            }
            object
                .field(name, InMap { map: &mut map, depth: self.depth + 1, input: PhantomData })?;
        }
        let saved = object.as_save().filter(|_| self.depth == 0);
        self.built(Some(saved.unwrap_or_else(|| object.finish())), Unexpected::Map)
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
        self.map.next_value_seed(SettingVisitor { depth: self.depth, kind: PhantomData })
    }

    fn skip(self) -> Result<(), A::Error> {
        self.map.next_value().map(|IgnoredAny| ())
    }

    fn fail(error: Error) -> A::Error {
        de::Error::custom(error.without_place())
    }
}
