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
    SettingVisitor::WHOLE.deserialize(deserializer)
}

/// For a setting that binary formats hold as text.
pub(crate) fn read_text<'de, T: Setting, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        return read(deserializer);
    }
    // Some readers lend only short strings, and a `linear()` list may be long.
    deserializer.deserialize_string(SettingVisitor::WHOLE)
}

struct SettingVisitor<T> {
    depth: u8,
    /// A program stores a setting as one piece of text, and never as the field of another.
    is_whole: bool,
    kind: PhantomData<T>,
}

impl<T: Setting> SettingVisitor<T> {
    const WHOLE: Self = Self { depth: 0, is_whole: true, kind: PhantomData };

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
        let parse = if self.is_whole { literal::parse_stored } else { literal::parse };
        parse(words).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<T, A::Error> {
        // Only a binary format stores a list, and it says how long that is.
        let may_be_stored = self.depth == 0 && list.size_hint().is_some();
        let (mut numbers, mut count) = ([0.0; LONGEST_LIST], 0);
        while let Some(Real(number)) = list.next_element()? {
            *numbers.get_mut(count).ok_or_else(|| de::Error::invalid_length(count + 1, &self))? =
                number;
            count += 1;
        }
        let saved = T::from_saved_list(&numbers[..count]).filter(|_| may_be_stored);
        self.built(saved.map(Ok).or_else(|| T::from_list(&numbers[..count])), Unexpected::Seq)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let (mut object, mut buffer) = (Object::EMPTY, [0; 32]);
        while let Some(text) = map.next_key_seed(FieldName(&mut buffer))? {
            let name = Word { text, position: 0, dialect: Dialect::Typed };
            if text == JSON_NUMBER {
                return self.visit_f64(map.next_value::<Real>()?.0);
            }
            let (depth, is_whole) = (self.depth + 1, self.is_whole && text == "$value");
            object.field(name, InMap { map: &mut map, depth, is_whole, input: PhantomData })?;
        }
        let saved = object.as_save().filter(|_| self.depth == 0);
        self.built(Some(saved.map_or_else(|| object.finish(), Ok)), Unexpected::Map)
    }
}

struct InMap<'a, 'de, A> {
    map: &'a mut A,
    depth: u8,
    is_whole: bool,
    input: PhantomData<&'de ()>,
}

impl<'de, A: MapAccess<'de>> FieldValue for InMap<'_, 'de, A> {
    type Error = A::Error;

    fn read<T: Setting>(self) -> Result<T, A::Error> {
        self.map.next_value_seed(SettingVisitor {
            depth: self.depth,
            is_whole: self.is_whole,
            kind: PhantomData,
        })
    }

    fn skip(self) -> Result<(), A::Error> {
        self.map.next_value().map(|IgnoredAny| ())
    }

    fn fail(error: Error) -> A::Error {
        de::Error::custom(error.without_place())
    }
}
