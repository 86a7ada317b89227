//! The parts of the suite that need no allocator, for when the crate has none. With one, `suite` runs them.

#![cfg(not(feature = "alloc"))]

#[path = "suite/motions/blocks.rs"]
mod blocks;
#[path = "suite/glide/plans.rs"]
mod glide;
#[path = "suite/motions/log_follower.rs"]
mod log_follower;
#[path = "suite/support.rs"]
mod support;
