//! Reads any format into a [`Node`], within limits.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};
use core::fmt;

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::node::Node;
use super::place::Place;
use crate::base::error::Error;
use crate::ease::curve::Ease;
use crate::text::literal::parse_stored;
use crate::text::real::JSON_NUMBER;

/// How deep lists and maps may nest, and how many values a file may hold.
const DEEPEST: usize = 32;
const MOST: usize = 2_000_000;

/// How many bytes of text a file may come to, and from how many on a curve is shared.
const MOST_TEXT: usize = 64 << 20;
const LONG_CURVE: usize = 64;

/// How much deeper a file may nest, and how many more values and bytes of text it may hold. It has the long curves so far, too.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    depth: usize,
    values: &'a Cell<usize>,
    bytes: &'a Cell<usize>,
    curves: &'a RefCell<BTreeMap<Arc<str>, Ease>>,
}

impl Budget<'_> {
    /// Runs `read` with the limits, which `spare` raises for the wrapping of a save.
    pub(crate) fn with<R>(spare: usize, read: impl FnOnce(Budget<'_>) -> R) -> R {
        let (values, bytes) = (&Cell::new(MOST + 8 * spare), &Cell::new(MOST_TEXT));
        read(Budget { depth: DEEPEST + spare, values, bytes, curves: &RefCell::default() })
    }

    pub(crate) fn spend<E: de::Error>(self) -> Result<(), E> {
        let left = self.values.get().checked_sub(1);
        self.values
            .set(left.ok_or_else(|| E::custom("the file is past the limit of 2000000 values"))?);
        Ok(())
    }

    fn spend_bytes<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        let left = self.bytes.get().checked_sub(bytes);
        self.bytes
            .set(left.ok_or_else(|| E::custom("the file is past the limit of 64 MiB of text"))?);
        Ok(())
    }

    /// The node for some text. A curve that is shared costs only the comparison, which is counted as a small part.
    pub(crate) fn text<E: de::Error>(self, text: &str) -> Result<Node, E> {
        let mut curves = self.curves.borrow_mut();
        if let Some((text, ease)) = curves.get_key_value(text) {
            return self
                .spend_bytes(text.len() / 64)
                .map(|()| Node::Curve(text.clone(), ease.clone()));
        }
        self.spend_bytes(text.len())?;
        let Some(ease) =
            (text.len() >= LONG_CURVE).then(|| parse_stored::<Ease>(text).ok()).flatten()
        else {
            return Ok(Node::Text(text.into()));
        };
        let text = Arc::<str>::from(text);
        curves.insert(text.clone(), ease.clone());
        Ok(Node::Curve(text, ease))
    }

    pub(crate) fn deeper<E: de::Error>(self) -> Result<Self, E> {
        let depth = self.depth.checked_sub(1);
        Ok(Self {
            depth: depth
                .ok_or_else(|| E::custom("lists and maps nest past the limit of 32 deep"))?,
            ..self
        })
    }
}

/// Reads a whole file, or a part of one that has been read, which stands at `place`.
pub(crate) fn read<'de, D: Deserializer<'de>>(
    deserializer: D,
    place: &Place<'_>,
    spare: usize,
) -> Result<Node, D::Error> {
    let fault_length = &Cell::new(usize::MAX);
    Budget::with(spare, |budget| {
        Reader { budget, place, is_in_some: false, fault_length }.deserialize(deserializer)
    })
}

/// Reads one value, and has its place check it. The check is made inside the visitor, since that is where a format
/// adds the line to an error.
#[derive(Clone, Copy)]
struct Reader<'a> {
    budget: Budget<'a>,
    place: &'a Place<'a>,
    /// Whether the value stands directly in RON's `Some(..)`.
    is_in_some: bool,
    /// The length of the message of the fault that has been found, if any.
    fault_length: &'a Cell<usize>,
}

impl Reader<'_> {
    fn fail<E: de::Error>(self, error: Error) -> E {
        let message = self.place.locate(error).to_string();
        self.fault_length.set(message.len());
        E::custom(message)
    }

    fn checked<E: de::Error>(self, node: Node) -> Result<Node, E> {
        self.place.check(&node).map(|()| node).map_err(|error| self.fail(error))
    }

    fn inside<'b, E: de::Error>(&'b self, place: &'b Place<'b>) -> Result<Reader<'b>, E> {
        Ok(Reader {
            budget: self.budget.deeper()?,
            place,
            is_in_some: false,
            fault_length: self.fault_length,
        })
    }

    /// A fault in a file of a later version is most likely no fault, and TOML hands over `version` last. So look on
    /// for that, if the format has added its place to the error: else the looking would change the line.
    fn or_later_version<'de, A: MapAccess<'de>>(self, fault: A::Error, mut map: A) -> A::Error {
        if self.place.is_scene() && fault.to_string().len() > self.fault_length.get() {
            while let Ok(Some(name)) = map.next_key::<String>() {
                if super::fields::is_named(&name, "version") {
                    let place = self.place.field(&name, &[]);
                    self.fault_length.set(usize::MAX);
                    let error =
                        self.inside(&place).and_then(|reader| map.next_value_seed(reader)).err();
                    return error.filter(|_| self.fault_length.get() < usize::MAX).unwrap_or(fault);
                } else if map.next_value::<IgnoredAny>().is_err() {
                    break;
                }
            }
        }
        fault
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        self.budget.spend()?;
        self.place.check_name().map_err(|error| self.fail(error))?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, text, a list or a map")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        if self.is_in_some {
            // RON drops a bare name, so this would read as `None`.
            return Err(self.fail(Error::message("a name in `Some(..)` needs quotes")));
        }
        self.checked(Node::Nothing)
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.checked(Node::Nothing)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        Self { budget: self.budget.deeper()?, is_in_some: true, ..self }.deserialize(deserializer)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        Self { budget: self.budget.deeper()?, ..self }.deserialize(deserializer)
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Node, E> {
        self.checked(Node::Flag(flag))
    }

    fn visit_i64<E: de::Error>(self, whole: i64) -> Result<Node, E> {
        self.checked(Node::Whole(whole.into()))
    }

    fn visit_u64<E: de::Error>(self, whole: u64) -> Result<Node, E> {
        self.checked(Node::Whole(whole.into()))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Node, E> {
        self.checked(Node::Number(number))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.checked(self.budget.text(text)?)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.inside(&self.place.item(&items))?)? {
            items.push(item);
        }
        self.checked(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let mut fields = Vec::new();
        while let Some(name) = map.next_key::<String>()? {
            self.budget.spend_bytes(name.len())?;
            if name == JSON_NUMBER {
                let digits: String = map.next_value()?;
                let whole = digits
                    .parse()
                    .ok()
                    .filter(|whole: &i128| whole.unsigned_abs() <= u64::MAX.into());
                let number = || digits.parse().map(Node::Number).map_err(de::Error::custom);
                return self.checked(whole.map_or_else(number, |whole| Ok(Node::Whole(whole)))?);
            }
            match map.next_value_seed(self.inside(&self.place.field(&name, &fields))?) {
                Ok(value) => fields.push((name, value)),
                Err(fault) => return Err(self.or_later_version(fault, map)),
            }
        }
        self.checked(Node::Map(fields))
    }
}
