//! The motions and steps that tests of several kinds are built from.

use portamento::{Ease, Tween};

pub const FRAME: f64 = 1.0 / 60.0;

/// Steps, and how many of each add up to a little less than a second, to one, and to a little more.
pub const STEPS_OF_A_SECOND: [(f32, u32); 3] = [(0.04, 25), (0.25, 4), (0.1, 10)];

/// A tween at constant speed.
pub fn line(from: f64, to: f64, seconds: f64) -> Tween<f64> {
    Tween::new(from, to, seconds, Ease::Linear)
}

/// A tween of no duration.
pub fn cut() -> Tween<f64> {
    line(0.0, 1.0, 0.0)
}
