//! Clips and scenes as people write them, which `docs/scenes.md` describes.
//!
//! A file is first read whole into a [`Node`](node::Node), within limits, and only then given a meaning.
//! So the order of its fields does not matter, a track can wait for its type, and an error can name its
//! place in the same words in every format. What can be checked sooner is also checked as it is read, by
//! [`place`], since only then can the format tell the line.

mod bindings;
pub(crate) mod fields;
pub(crate) mod node;
mod numbers;
pub(super) mod parts;
pub(crate) mod place;
pub(crate) mod read;
pub(crate) mod scene;
mod tracks;

use core::fmt::Display;

use crate::base::error::Error;

/// Puts a place in front of an error.
fn in_place<E: Display>(place: impl Display) -> impl FnOnce(E) -> Error {
    move |error| Error::message(format_args!("{place}: {error}"))
}

/// A user's name or text for a message: in backticks, and cut short if it is long.
struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let end = self.0.char_indices().nth(40).map_or(self.0.len(), |(end, _)| end);
        write!(
            f,
            "`{}`{}",
            self.0[..end].escape_debug(),
            if end < self.0.len() { "..." } else { "" }
        )
    }
}

/// The first of some names, for a message.
fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> alloc::string::String {
    let mut names = names.into_iter();
    let first = alloc::vec::Vec::from_iter(
        names.by_ref().take(24).map(|name| alloc::format!("{}", Quoted(name))),
    );
    let more = if names.next().is_some() { ", ..." } else { "" };
    if first.is_empty() { "none".into() } else { first.join(", ") + more }
}
