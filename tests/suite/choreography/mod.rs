//! Sequences, loops, keys, paths and cues.

mod cues;
mod edges;
mod keyframes;
mod loops;
mod paths;
mod sequences;

use portamento::prelude::*;

fn line(from: f64, to: f64, seconds: f64) -> Tween<f64> {
    Tween::new(from, to, seconds, Ease::Linear)
}
