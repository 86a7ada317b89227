//! What each crate does in the cases that portamento's laws are about. Nothing here is timed.

mod accuracy;
mod time;
mod waypoints;

pub use time::{LEAP, leap};

use crate::bench::Bench;

pub fn run(bench: &mut Bench) {
    time::run(bench);
    accuracy::run(bench);
    waypoints::run(bench);
}
