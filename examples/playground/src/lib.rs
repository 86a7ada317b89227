//! Everything that the page shows is worked out here. It sends a [`Request`] as JSON, and gets JSON back.

pub mod choice;
pub mod export;
pub mod paste;
mod route;
mod scene;
mod scene_text;
mod take;
pub mod trip;

use std::sync::Mutex;

use portamento::{Ease, Warp};
use serde::Deserialize;
use serde_json::{Value, json};

use choice::{Choice, WAY};
use trip::Trip;

/// Its text is shown to the user.
pub type Failure = Box<dyn std::error::Error>;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum Request {
    Paste {
        text: String,
    },
    /// Gives it back with its fields by name, unless the crate refuses it.
    Check {
        choice: Choice,
    },
    Curve {
        curve: String,
        samples: u8,
    },
    Export {
        choice: Choice,
        #[serde(default)]
        trip: Trip,
    },
    Plan {
        route: route::Route,
    },
    Play(take::Take),
    LoadScene {
        text: String,
    },
    MoveScene(scene::Move),
}

/// The answer to a request: `{"ok": ...}` or `{"error": "..."}`.
pub fn answer(request: &[u8]) -> Value {
    let answer = || match serde_json::from_slice(request)? {
        Request::Paste { text } => Ok(json!(paste::read(&text)?)),
        Request::Check { choice } => Ok(choice.start(0.0, WAY, None).map(|_| json!(choice))?),
        Request::Curve { curve, samples } => {
            let curve = curve.parse::<Ease>()?;
            Ok((0..=samples).map(|index| curve.at(f64::from(index) / f64::from(samples))).collect())
        }
        Request::Export { choice, trip } => Ok(json!(export::Export::of(&choice, &trip)?)),
        Request::Plan { route } => route.plan(),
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
