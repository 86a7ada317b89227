#![no_std]
#![no_main]

use portamento::prelude::*;

firmware::program!(|to| Keyframes::from_list([(0.0, 0.0), (0.3, to), (1.0, 0.0)]));
