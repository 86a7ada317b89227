//! An `f64` that keeps its bits in every format.

use core::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::math::round;

/// With its `arbitrary_precision` feature, `serde_json` gives a number as a map with this one key.
pub(crate) const JSON_NUMBER: &str = "$serde_json::private::Number";

/// In text formats, a number if it is short, and otherwise a string of its digits.
///
/// JSON has no infinity, and `serde_json` by default reads a long number to the wrong last bit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Real(pub(crate) f64);

impl Real {
    /// Fifteen digits over a small power of ten are read exactly by the simplest of parsers.
    pub(crate) fn is_short(self) -> bool {
        self.0.abs() < 1e9 && round(self.0 * 1e6) / 1e6 == self.0
    }

    /// Reads the number of a newtype.
    pub(crate) fn in_newtype<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RealVisitor { may_be_wrapped: true }.read(deserializer)
    }
}

impl Serialize for Real {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_short() || !serializer.is_human_readable() {
            serializer.serialize_f64(self.0)
        } else {
            serializer.collect_str(&format_args!("{:?}", self.0))
        }
    }
}

impl<'de> Deserialize<'de> for Real {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RealVisitor { may_be_wrapped: false }.read(deserializer)
    }
}

struct RealVisitor {
    may_be_wrapped: bool,
}

impl RealVisitor {
    fn read<'de, D: Deserializer<'de>>(self, deserializer: D) -> Result<Real, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(self).map(Real)
        } else {
            f64::deserialize(deserializer).map(Real)
        }
    }
}

impl<'de> Visitor<'de> for RealVisitor {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, or a string that holds one")
    }

    fn visit_f64<E>(self, number: f64) -> Result<f64, E> {
        Ok(number)
    }

    fn visit_i64<E>(self, number: i64) -> Result<f64, E> {
        Ok(number as f64)
    }

    fn visit_u64<E>(self, number: u64) -> Result<f64, E> {
        Ok(number as f64)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<f64, E> {
        text.parse().map_err(|_| E::invalid_value(Unexpected::Str(text), &self))
    }

    /// RON writes a newtype around a number as `(0.0)`. In a tagged enum or under `flatten`, that comes back as a list.
    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<f64, A::Error> {
        match list.size_hint() {
            Some(1) if self.may_be_wrapped => {
                list.next_element().map(|it| it.map_or(f64::NAN, |Real(number)| number))
            }
            _ => Err(de::Error::invalid_type(Unexpected::Seq, &self)),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<f64, A::Error> {
        match map.next_key_seed(FieldName(&mut [0; 32])) {
            Ok(Some(JSON_NUMBER)) => map.next_value().map(|Real(number)| number),
            _ => Err(de::Error::invalid_type(Unexpected::Map, &self)),
        }
    }
}

/// Copies the name of a field, so as to need no allocator. No known name fills the buffer.
pub(super) struct FieldName<'a>(pub(super) &'a mut [u8; 32]);

impl<'a, 'de> DeserializeSeed<'de> for FieldName<'a> {
    type Value = &'a str;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<&'a str, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'a> Visitor<'_> for FieldName<'a> {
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
