//! That glide, with `least_time` and `arrive_in` before each step

#![no_std]
#![no_main]

use portamento::prelude::*;

firmware::program!(
    |to| Glide::try_new(0.0, to, Limits::new(1.0, 2.0)?.with_jerk(8.0)?),
    |glide, frame| {
        let time = glide.least_time() + (0.5 + frame as f32 / 64.0);
        glide.arrive_in(time);
        glide.step(0.01_f32)
    }
);
