//! A value as a person writes it: a number, or a list of as many as its type has.

use alloc::vec::Vec;
use core::f64::consts::TAU;

use serde::de::value::Error as ValueError;
use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use crate::base::error::Error;
use crate::base::math::floor;
use crate::scene::clip::Node;
use crate::value::{Animatable, checked};

#[derive(Clone, Copy)]
enum Number {
    Whole(i128),
    Float(f64),
}

/// The numbers of one value, in order. Brackets inside it only group them.
pub(super) struct Numbers {
    numbers: Vec<Number>,
    /// How many a type has asked for. It is given zeros beyond the end.
    taken: usize,
}

/// A number, with an angle's unit if it has one.
fn from_text(text: &str) -> Option<f64> {
    let text = text.trim().to_ascii_lowercase();
    let number = |digits: &str| digits.trim_end().parse::<f64>().ok();
    let with = |unit: &str| text.strip_suffix(unit).and_then(number);
    let degrees = with("deg").or_else(|| with("°")).map(f64::to_radians);
    degrees
        .or_else(|| with("turn").map(|turns| turns * TAU))
        .or_else(|| with("rad"))
        .or_else(|| number(&text))
}

impl Numbers {
    pub(super) fn of(node: &Node) -> Result<Self, Error> {
        let mut numbers = Self { numbers: Vec::new(), taken: 0 };
        numbers.gather(node).map(|()| numbers)
    }

    fn gather(&mut self, node: &Node) -> Result<(), Error> {
        let number = match node {
            Node::List(items) if !items.is_empty() => {
                return items.iter().try_for_each(|item| self.gather(item));
            }
            Node::Whole(whole) => Some(Number::Whole(*whole)),
            Node::Number(number) => Some(Number::Float(*number)),
            Node::Text(text) => from_text(text).map(Number::Float),
            _ => None,
        };
        let expected = "a number, an angle such as `90deg`, or a list of those";
        self.numbers.push(number.ok_or_else(|| node.unexpected(expected))?);
        Ok(())
    }

    pub(super) fn count(&self) -> usize {
        self.numbers.len()
    }

    /// The value that the first of them make, with zeros for any that are missing.
    pub(super) fn padded<T: Animatable>(&mut self) -> Result<T, Error> {
        checked("the value", T::restore(T::Stored::deserialize(self).map_err(Error::message)?))
    }

    /// The value that all of them make.
    pub(super) fn exactly<T: Animatable>(mut self) -> Result<T, Error> {
        let value = self.padded();
        let (found, needed) = (self.count(), self.taken);
        if found == needed || value.is_err() && found > needed {
            return value;
        }
        Err(Error::message(format_args!(
            "found {found} numbers, but the type that the program asks for has {needed}"
        )))
    }
}

impl<'de> Deserializer<'de> for &mut Numbers {
    type Error = ValueError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        self.taken += 1;
        match self.numbers.get(self.taken - 1).copied().unwrap_or(Number::Whole(0)) {
            Number::Whole(whole @ ..0) => visitor.visit_i64(whole as i64),
            Number::Whole(whole) => visitor.visit_u64(whole as u64),
            // So that `2.0` does for an integer too.
            Number::Float(number) if floor(number) == number && number.abs() < 1e15 => {
                visitor.visit_i64(number as i64)
            }
            Number::Float(number) => visitor.visit_f64(number),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        left: usize,
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        visitor.visit_seq(Several { numbers: self, left })
    }

    /// The only struct among the stored values is an angle, of which only the radians are needed.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        self.deserialize_tuple(1, visitor)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple_struct map enum identifier ignored_any
    }
}

struct Several<'a> {
    numbers: &'a mut Numbers,
    left: usize,
}

impl<'de> SeqAccess<'de> for Several<'_> {
    type Error = de::value::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, ValueError> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        seed.deserialize(&mut *self.numbers).map(Some)
    }
}
