//! The named fields of a clip, a key, a cue or a scene.

use alloc::string::String;

use super::node::Node;
use super::{Quoted, in_place, listed};
use crate::base::error::Error;
use crate::base::time::Seconds;
use crate::text::reader::{Dialect, Word};
use crate::text::time::SignedTime;

/// Letter case, and `-`, `_` or a space between words, make no difference to a field's name.
pub(super) fn is_named(written: &str, name: &str) -> bool {
    written.len() <= 64 && Word { text: written, position: 0, dialect: Dialect::Typed }.is(&[name])
}

#[derive(Clone, Copy)]
pub(crate) struct Fields<'a>(pub(crate) &'a [(String, Node)]);

impl<'a> Fields<'a> {
    /// Passes if each field is one of `known`, and is there only once.
    pub(super) fn only(
        self,
        owner: &str,
        known: impl Iterator<Item = &'static str> + Clone,
    ) -> Result<Self, Error> {
        for (index, (written, _)) in self.0.iter().enumerate() {
            let Some(name) = known.clone().find(|name| is_named(written, name)) else {
                let (written, known) = (Quoted(written), listed(known));
                return Err(Error::message(format_args!(
                    "{owner} has no field {written}; its fields are {known}"
                )));
            };
            if Self(&self.0[..index]).get(name).is_some() {
                return Err(Error::message(format_args!("`{name}` is given twice")));
            }
        }
        Ok(self)
    }

    pub(crate) fn get(self, name: &str) -> Option<&'a Node> {
        self.0.iter().find(|(written, _)| is_named(written, name)).map(|(_, value)| value)
    }

    pub(super) fn optional<T>(
        self,
        name: &str,
        read: impl FnOnce(&'a Node) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.get(name).map(read).transpose().map_err(in_place(Quoted(name)))
    }

    pub(super) fn required<T>(
        self,
        name: &str,
        read: impl FnOnce(&'a Node) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.optional(name, read)?
            .ok_or_else(|| Error::message(format_args!("`{name}` is missing")))
    }
}

/// A finite time that is not negative.
pub(super) fn time(node: &Node) -> Result<f64, Error> {
    node.read::<Seconds>()?.checked("the time")
}

/// A finite time, which may be before the start.
pub(super) fn key_time(node: &Node) -> Result<f64, Error> {
    let signed =
        crate::text::deserialize::read::<SignedTime, _>(node).ok().map(|time| time.seconds);
    signed.filter(|time| time.is_finite()).map_or_else(|| time(node), Ok)
}

pub(super) fn number(node: &Node) -> Result<f64, Error> {
    node.read().map(|crate::text::real::Real(number)| number)
}

pub(super) fn list(node: &Node) -> Result<&[Node], Error> {
    match node {
        Node::List(items) => Ok(items),
        _ => Err(node.unexpected("a list")),
    }
}

/// Reads each item of a list. An error says which it is, counting from 1.
pub(super) fn each<'a, T>(
    noun: &str,
    items: &'a [Node],
    mut read: impl FnMut(&'a Node) -> Result<T, Error>,
) -> Result<alloc::vec::Vec<T>, Error> {
    let numbered = items.iter().zip(1_usize..);
    numbered
        .map(|(item, number)| {
            read(item).map_err(|error| in_place(format_args!("{noun} {number}"))(error))
        })
        .collect()
}

/// A few things in a row, of which the first two must be there: a list, or a map with these `names`.
pub(super) fn row<'a>(
    node: &'a Node,
    owner: &str,
    names: &[&'static str],
) -> Result<(&'a Node, &'a Node, Option<&'a Node>), Error> {
    match node {
        Node::List(items) if (2..=names.len()).contains(&items.len()) => {
            Ok((&items[0], &items[1], items.get(2)))
        }
        Node::Map(fields) => {
            let fields = Fields(fields).only(owner, names.iter().copied())?;
            Ok((
                fields.required(names[0], Ok)?,
                fields.required(names[1], Ok)?,
                names.get(2).and_then(|name| fields.get(name)),
            ))
        }
        _ => Err(node
            .unexpected(&alloc::format!("a list or a map of {}", listed(names.iter().copied())))),
    }
}
