//! What is particular to each motion.

mod actions;
mod blending;
mod blocks;
mod braking;
mod drive;
mod errors;
mod exactness;
mod fling;
mod glide;
mod hard_stops;
mod jog;
mod key_lists;
mod key_storage;
mod keys;
mod log_follower;
mod log_pursuit;
mod machines;
pub mod pursuit;
mod quick_steps;
mod spring;
mod tracking;
mod turns;
mod tween;
mod tween_targets;
