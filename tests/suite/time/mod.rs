//! Times, clocks and ends.

mod exactness;
mod jumps;
mod rough;
