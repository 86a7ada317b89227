//! That glide, with a `set_target` before each step

#![no_std]
#![no_main]

use portamento::prelude::*;

firmware::program!(
    |to| Glide::try_new(0.0, to, Limits::new(1.0, 2.0)?.with_jerk(8.0)?),
    |glide, frame| {
        glide.set_target(1.0 + frame as f32 / 64.0);
        glide.step(0.01_f32)
    }
);
