//! Layer 3: the motions.
//!
//! Each motion with a target is a [`run::Run`] of its own [`law::Law`] over a
//! [`Leg`](crate::value::leg::Leg).

pub(crate) mod any;
#[cfg(feature = "alloc")]
pub(crate) mod drive;
pub(crate) mod fling;
pub(crate) mod glide;
pub(crate) mod keyframes;
pub(crate) mod law;
pub(crate) mod log_follower;
pub(crate) mod run;
pub(crate) mod shake;
mod shared;
pub(crate) mod smooth;
pub(crate) mod spring;
pub(crate) mod tolerance;
pub(crate) mod translation;
pub(crate) mod tween;
