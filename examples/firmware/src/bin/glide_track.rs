//! That glide, with `track` in place of each step

#![no_std]
#![no_main]

use portamento::prelude::*;

firmware::program!(
    |to| Glide::try_new(0.0, to, Limits::new(1.0, 2.0)?.with_jerk(8.0)?),
    |glide, frame| { glide.track(1.0 + frame as f32 / 256.0, 0.01_f32) }
);
