#![no_std]
#![no_main]

use portamento::prelude::*;

firmware::program!(|to| Spring::try_new(0.0, to, SpringParams::frequency(1.0, 0.3)?));
