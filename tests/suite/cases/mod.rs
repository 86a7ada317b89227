//! Small inputs at the places where two features meet, each with its right answer.

mod arrival;
mod builds;
mod interruption;
mod live;
mod real_input;
mod rough_times;
mod shapes;
mod sharing;
mod time;
mod values;

use portamento::prelude::*;

use crate::fixtures::line;

const FRAME: f64 = 1.0 / 60.0;

/// A tween of no duration.
fn cut() -> Tween<f64> {
    line(0.0, 1.0, 0.0)
}
