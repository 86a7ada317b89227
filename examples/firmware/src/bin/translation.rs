#![no_std]
#![no_main]

use portamento::prelude::*;

firmware::program!(|to| Translation::try_new(0.0, to, 0.5));
