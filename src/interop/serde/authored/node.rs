//! Reading any format into a [`Node`], writing one out, and reading other types from one.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cell::Cell;
use core::fmt;

use serde::de::value::{
    Error as ValueError, MapAccessDeserializer, MapDeserializer, SeqDeserializer,
};
use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, forward_to_deserialize_any};

use crate::base::error::Error;
use crate::interop::serde::number::{JSON_NUMBER, Real};
use crate::scene::clip::Node;

/// How deep lists and maps may nest, and how many values a file may hold.
const DEEPEST: usize = 32;
const MOST: usize = 2_000_000;

/// What may still be read.
#[derive(Clone, Copy)]
pub(super) struct Budget<'a> {
    depth: usize,
    values: &'a Cell<usize>,
}

impl Budget<'_> {
    /// Runs `read` with the limits, which `spare` raises for the wrapping of a save.
    pub(super) fn with<R>(spare: usize, read: impl FnOnce(Budget<'_>) -> R) -> R {
        read(Budget { depth: DEEPEST + spare, values: &Cell::new(MOST + 8 * spare) })
    }

    fn spend<E: de::Error>(self) -> Result<(), E> {
        let left = self.values.get().checked_sub(1);
        self.values
            .set(left.ok_or_else(|| E::custom("the file is past the limit of 2000000 values"))?);
        Ok(())
    }

    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        let depth = self.depth.checked_sub(1);
        Ok(Self {
            depth: depth
                .ok_or_else(|| E::custom("lists and maps nest past the limit of 32 deep"))?,
            ..self
        })
    }

    /// Passes a node that is within this budget.
    pub(super) fn check<E: de::Error>(self, node: &Node) -> Result<(), E> {
        self.spend()?;
        match node {
            Node::List(items) => {
                self.deeper().and_then(|inner| items.iter().try_for_each(|item| inner.check(item)))
            }
            Node::Map(fields) => self
                .deeper()
                .and_then(|inner| fields.iter().try_for_each(|(_, value)| inner.check(value))),
            _ => Ok(()),
        }
    }

    /// Takes one node from the front of `tokens`.
    pub(super) fn assemble<E: de::Error>(
        self,
        tokens: &mut impl Iterator<Item = Token<String>>,
    ) -> Result<Node, E> {
        self.spend()?;
        Ok(match tokens.next().ok_or_else(|| E::custom("the clip is cut short"))? {
            Token::Nothing => Node::Nothing,
            Token::Flag(flag) => Node::Flag(flag),
            Token::Whole(negative, size) => {
                Node::Whole(if negative { -i128::from(size) } else { size.into() })
            }
            Token::Number(number) => Node::Number(number),
            Token::Text(text) => Node::Text(text),
            Token::List(count) => Node::List(
                (0..count).map(|_| self.deeper()?.assemble(tokens)).collect::<Result<_, E>>()?,
            ),
            Token::Map(count) => {
                let mut field = || match tokens.next() {
                    Some(Token::Text(name)) => Ok((name, self.deeper()?.assemble(tokens)?)),
                    _ => Err(E::custom("a field has no name")),
                };
                Node::Map((0..count).map(|_| field()).collect::<Result<_, E>>()?)
            }
        })
    }
}

/// A node for binary formats: a flat list of these, so that no reader recurses without a limit.
#[derive(Serialize, Deserialize)]
pub(super) enum Token<S> {
    Nothing,
    Flag(bool),
    /// Whether it is negative, and its size.
    Whole(bool, u64),
    Number(f64),
    Text(S),
    List(usize),
    Map(usize),
}

impl Node {
    pub(super) fn flatten<'a>(&'a self, tokens: &mut Vec<Token<&'a str>>) {
        match self {
            Self::Nothing => tokens.push(Token::Nothing),
            Self::Flag(flag) => tokens.push(Token::Flag(*flag)),
            Self::Whole(whole) => {
                tokens.push(Token::Whole(*whole < 0, whole.unsigned_abs() as u64))
            }
            Self::Number(number) => tokens.push(Token::Number(*number)),
            Self::Text(text) => tokens.push(Token::Text(text)),
            Self::List(items) => {
                tokens.push(Token::List(items.len()));
                items.iter().for_each(|item| item.flatten(tokens));
            }
            Self::Map(fields) => {
                tokens.push(Token::Map(fields.len()));
                for (name, value) in fields {
                    tokens.push(Token::Text(name));
                    value.flatten(tokens);
                }
            }
        }
    }

    /// What it is, for a message.
    pub(super) fn describe(&self) -> String {
        match self {
            Self::Nothing => "nothing (a name needs quotes)".into(),
            Self::Flag(flag) => flag.to_string(),
            Self::Whole(whole) => whole.to_string(),
            Self::Number(number) => alloc::format!("{number:?}"),
            Self::Text(text) => alloc::format!("the text {}", super::Quoted(text)),
            Self::List(items) => alloc::format!("a list of {}", items.len()),
            Self::Map(_) => "a map".into(),
        }
    }

    pub(super) fn unexpected(&self, expected: &str) -> Error {
        Error::message(format_args!("found {}; expected {expected}", self.describe()))
    }

    pub(super) fn read<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Error> {
        T::deserialize(self).map_err(Error::message)
    }
}

impl<'de> DeserializeSeed<'de> for Budget<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        self.spend()?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Budget<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, text, a list or a map")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Nothing)
    }

    fn visit_none<E>(self) -> Result<Node, E> {
        Ok(Node::Nothing)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        self.deeper()?.deserialize(deserializer)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        self.visit_some(deserializer)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Node, E> {
        Ok(Node::Flag(flag))
    }

    fn visit_i64<E>(self, whole: i64) -> Result<Node, E> {
        Ok(Node::Whole(whole.into()))
    }

    fn visit_u64<E>(self, whole: u64) -> Result<Node, E> {
        Ok(Node::Whole(whole.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Node, E> {
        Ok(Node::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(Node::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let inner = self.deeper()?;
        core::iter::from_fn(|| list.next_element_seed(inner).transpose())
            .collect::<Result<_, _>>()
            .map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let mut fields = Vec::new();
        while let Some(name) = map.next_key::<String>()? {
            if name == JSON_NUMBER {
                let digits: String = map.next_value()?;
                let whole = digits
                    .parse()
                    .ok()
                    .filter(|whole: &i128| whole.unsigned_abs() <= u64::MAX.into());
                return whole.map_or_else(
                    || digits.parse().map(Node::Number).map_err(de::Error::custom),
                    |whole| Ok(Node::Whole(whole)),
                );
            }
            fields.push((name, map.next_value_seed(self.deeper()?)?));
        }
        Ok(Node::Map(fields))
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
