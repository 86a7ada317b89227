//! Telling what pasted text is.

use portamento::{Ease, Transition};
use serde_json::{Value, json};

use crate::Failure;

pub fn read(text: &str) -> Result<Value, Failure> {
    if text.to_lowercase().contains("tracks") {
        return Ok(json!({ "scene": text }));
    }
    match (text.parse::<Ease>(), text.parse::<Transition>()) {
        (Ok(curve), _) => Ok(json!({ "curve": curve.to_string() })),
        (_, Ok(transition)) => Ok(json!({ "transition": transition.to_string() })),
        // The reader that came further is the one that was meant. An error in the values has no position.
        (Err(curve), Err(transition)) => {
            let [a, b] = [&curve, &transition].map(|error| error.position().unwrap_or(usize::MAX));
            Err(if b > a { transition } else { curve }.into())
        }
    }
}
