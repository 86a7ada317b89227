#![no_std]
#![no_main]

use portamento::prelude::*;

firmware::program!(|to| Fling::try_new(0.0_f32, to, 2.0));
