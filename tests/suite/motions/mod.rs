//! What is particular to each motion.

mod actions;
mod errors;
mod exactness;
mod fling;
mod glide;
mod log_follower;
mod spring;
mod tracking;
mod tween;
