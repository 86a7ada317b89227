//! Everything that the page shows is worked out here. It sends a [`Request`] as JSON, and gets JSON back.

pub mod choice;
pub mod export;
mod paste;
mod scene;
mod take;

use std::sync::Mutex;

use serde::Deserialize;
use serde_json::{Value, json};

use choice::Choice;

/// Its text is shown to the user.
pub type Failure = Box<dyn std::error::Error>;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum Request {
    Paste { text: String },
    Export { choice: Choice },
    Play(take::Take),
    LoadScene { text: String },
    MoveScene(scene::Move),
}

/// The answer to a request: `{"ok": ...}` or `{"error": "..."}`.
pub fn answer(request: &[u8]) -> Value {
    let answer = || match serde_json::from_slice(request)? {
        Request::Paste { text } => paste::read(&text),
        Request::Export { choice } => Ok(serde_json::to_value(export::Export::of(&choice)?)?),
        Request::Play(take) => take.play(),
        Request::LoadScene { text } => scene::load(&text),
        Request::MoveScene(change) => change.apply(),
    };
    answer().map_or_else(|error| json!({ "error": error.to_string() }), |ok| json!({ "ok": ok }))
}

/// Holds a request, and then its answer with a zero after it.
static MESSAGE: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Where the page is to write a request of this length.
#[unsafe(no_mangle)]
pub extern "C" fn make_room(length: usize) -> *mut u8 {
    let mut message = MESSAGE.lock().unwrap();
    *message = vec![0; length];
    message.as_mut_ptr()
}

/// Answers the request, and tells where the answer is.
#[unsafe(no_mangle)]
pub extern "C" fn respond() -> *const u8 {
    let mut message = MESSAGE.lock().unwrap();
    *message = format!("{}\0", answer(&message)).into_bytes();
    message.as_ptr()
}

#[cfg(doctest)]
#[doc = include_str!("../tests/exports.md")]
struct ExportedRustCompilesAndMovesAsShown;
