//! That spring, with a `set_target` before each step

#![no_std]
#![no_main]

use portamento::prelude::*;

firmware::program!(
    |to| Spring::try_new(0.0, to, SpringParams::frequency(1.0, 0.3)?),
    |spring, frame| {
        spring.set_target(1.0 + frame as f32 / 64.0);
        spring.step(0.01_f32)
    }
);
