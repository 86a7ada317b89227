#![no_std]
#![no_main]

use portamento::prelude::*;

firmware::program!(|to| Tween::try_new(0.0, to, 1.0, Ease::Cosine));
