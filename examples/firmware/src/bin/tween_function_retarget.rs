//! That tween, with a `set_target` before each step

#![no_std]
#![no_main]

use portamento::prelude::*;

firmware::program!(|to| Tween::try_new(0.0, to, 1.0, ease::cosine::<f64>), |tween, frame| {
    tween.set_target(1.0 + frame as f32 / 64.0);
    tween.step(0.01_f32)
});
