//! Playbacks, timelines and what is written in files.

#[cfg(feature = "serde")]
mod files;
mod playback;
mod timeline;

use portamento::prelude::*;

const FRAME: f64 = 1.0 / 60.0;

fn line(from: f64, to: f64, seconds: f64) -> Tween<f64> {
    Tween::new(from, to, seconds, Ease::Linear)
}
