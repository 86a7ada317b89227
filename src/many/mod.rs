//! Layer 4: many motions at once, and the timer that drives them.

#[cfg(feature = "alloc")]
pub(crate) mod actions;
pub(crate) mod heartbeat;
pub(crate) mod status;
