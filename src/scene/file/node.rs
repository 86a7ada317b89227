//! What a file holds, writing that out again, and reading other types from it.

use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::de::value::{
    Error as ValueError, MapAccessDeserializer, MapDeserializer, SeqDeserializer,
};
use serde::de::{self, IntoDeserializer, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, forward_to_deserialize_any};

use crate::base::error::Error;
use crate::ease::curve::Ease;
use crate::text::real::Real;

/// What a file holds, before it is given a meaning.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Node {
    Nothing,
    Flag(bool),
    Whole(i128),
    Number(f64),
    Text(String),
    /// Long text that is a curve. All its copies in a file share one, since YAML can repeat it at no cost.
    Curve(Arc<str>, Ease),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

impl Node {
    /// The node in words, for a message.
    fn describe(&self) -> String {
        match self {
            Self::Nothing => "nothing (a name needs quotes)".into(),
            Self::Flag(flag) => flag.to_string(),
            Self::Whole(whole) => whole.to_string(),
            Self::Number(number) => alloc::format!("{number:?}"),
            Self::Text(text) => alloc::format!("the text {}", super::Quoted(text)),
            Self::Curve(..) => "a curve".into(),
            Self::List(items) => alloc::format!("a list of {}", items.len()),
            Self::Map(_) => "a map".into(),
        }
    }

    pub(super) fn unexpected(&self, expected: &str) -> Error {
        Error::message(format_args!("found {}; expected {expected}", self.describe()))
    }

    pub(super) fn ease(&self) -> Result<Ease, Error> {
        if let Self::Curve(_, ease) = self { Ok(ease.clone()) } else { self.read() }
    }

    pub(crate) fn read<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Error> {
        T::deserialize(self).map_err(|error| match self {
            Self::Nothing => self.unexpected("a value"),
            _ => Error::message(error),
        })
    }
}

/// A long number is written as text, which every reader of a number here takes.
impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Nothing => serializer.serialize_unit(),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Whole(whole @ ..0) => serializer.serialize_i64(*whole as i64),
            Self::Whole(whole) => serializer.serialize_u64(*whole as u64),
            Self::Number(number) => Real(*number).serialize(serializer),
            Self::Text(text) => serializer.serialize_str(text),
            Self::Curve(text, _) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Map(fields) => {
                serializer.collect_map(fields.iter().map(|(name, value)| (name, value)))
            }
        }
    }
}

fn entries(
    fields: &[(String, Node)],
) -> MapDeserializer<'_, impl Iterator<Item = (&str, &Node)>, ValueError> {
    MapDeserializer::new(fields.iter().map(|(name, value)| (name.as_str(), value)))
}

impl<'de> Deserializer<'de> for &'de Node {
    type Error = ValueError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        match self {
            Node::Nothing => visitor.visit_unit(),
            Node::Flag(flag) => visitor.visit_bool(*flag),
            Node::Whole(whole @ ..0) => visitor.visit_i64(*whole as i64),
            Node::Whole(whole) => visitor.visit_u64(*whole as u64),
            Node::Number(number) => visitor.visit_f64(*number),
            Node::Text(text) => visitor.visit_borrowed_str(text),
            Node::Curve(text, _) => visitor.visit_borrowed_str(text),
            Node::List(items) => SeqDeserializer::new(items.iter()).deserialize_any(visitor),
            Node::Map(fields) => entries(fields).deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        if *self == Node::Nothing { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        match self {
            Node::Text(name) => visitor.visit_enum(name.as_str().into_deserializer()),
            Node::Map(fields) if fields.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(entries(fields)))
            }
            _ => Err(de::Error::custom(self.unexpected("the name of a variant, as text"))),
        }
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de> for &'de Node {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
