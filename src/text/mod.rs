//! Layer 4: curves, times, springs and transitions, to and from text.
//!
//! Each of those is a [`Setting`](setting::Setting), which says once what its words, its numbers and its
//! fields mean. Two readers feed it:
//!
//! | Input | Reader |
//! |---|---|
//! | a string, as CSS, JSON or JavaScript | [`literal`], with the tokenizer of [`reader`] |
//! | any text format of `serde` | `deserialize`, which hands each string to [`literal`] |
//!
//! Neither needs an allocator, and `str::parse` needs no `serde`.

mod curve;
#[cfg(feature = "serde")]
pub(crate) mod deserialize;
pub(crate) mod literal;
mod motion_dev;
pub(crate) mod reader;
#[cfg(feature = "serde")]
pub(crate) mod real;
mod setting;
pub(crate) mod spring;
pub(crate) mod time;
mod transition;
