#![no_std]
#![no_main]

use portamento::prelude::*;

firmware::program!(|to| LogFollower::try_new(0.0, to, 3.0));
