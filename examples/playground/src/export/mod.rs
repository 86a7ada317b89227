//! A move on the stage as Rust, as CSS, and as text for a file.

mod css;
mod file;
pub(crate) mod rust;
mod traced;

use portamento::Error;
use serde::Serialize;

use crate::choice::Choice;
use crate::trip::Trip;

#[derive(Debug, PartialEq, Serialize)]
pub struct Export {
    pub rust: String,
    pub css: String,
    pub file: String,
}

impl Export {
    pub fn of(choice: &Choice, trip: &Trip) -> Result<Self, Error> {
        choice.start(trip.from, trip.to, trip.thrown)?;
        Ok(Self {
            rust: rust::motion(choice, trip)?,
            css: css::rule(choice, trip)
                .unwrap_or_else(|error| format!("/* CSS cannot hold this: {error} */")),
            file: file::clip(choice, trip)
                .unwrap_or_else(|error| format!("A file cannot hold this: {error}")),
        })
    }
}
