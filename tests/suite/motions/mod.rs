//! What is particular to each motion.

mod actions;
mod blending;
mod blocks;
mod errors;
mod exactness;
mod fling;
mod glide;
mod key_lists;
mod keys;
mod log_follower;
mod machines;
mod pursuit;
mod spring;
mod tracking;
mod tween;
