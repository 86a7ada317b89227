//! Small inputs at the places where two features meet, each with its right answer.

mod builds;
mod interruption;
mod shapes;
mod time;

use portamento::prelude::*;

const FRAME: f64 = 1.0 / 60.0;

fn line(from: f64, to: f64, seconds: f64) -> Tween<f64> {
    Tween::new(from, to, seconds, Ease::Linear)
}

/// A tween of no duration.
fn cut() -> Tween<f64> {
    line(0.0, 1.0, 0.0)
}
