//! What is particular to each of the simpler motions.

mod arrival;
mod blocks;
mod fling;
mod hard_stops;
mod interruption;
mod log_follower;
mod log_pursuit;
mod quick_steps;
mod spring;
mod tracking;
mod tween;
mod tween_targets;
