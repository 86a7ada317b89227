//! The traits and the common types, for one `use portamento::prelude::*`.
//!
//! ```
//! use portamento::prelude::*;
//!
//! assert_eq!(Tween::new(0.0, 8.0, 1.0, Ease::QuadIn).delay(1.0).step(1.5), 2.0);
//! ```

#[cfg(feature = "alloc")]
#[doc(no_inline)]
pub use crate::{Actions, Cues, Group, Keyframes, Path, Sequence};
#[doc(no_inline)]
pub use crate::{
    Angle, Animatable, AnyMotion, Compose, Ease, Fling, Glide, Heartbeat, Kinematic, Limits,
    LogFollower, Motion, Retarget, Seconds, Seek, Smooth, Spring, SpringParams, Status,
    Translation, Tween, Warp, ease,
};
