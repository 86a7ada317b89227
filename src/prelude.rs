//! The traits and the common types, for one `use portamento::prelude::*`.
//!
//! ```
//! use portamento::prelude::*;
//!
//! assert_eq!(Tween::new(0.0, 8.0, 1.0, Ease::QuadIn).delay(1.0).step(1.5), 2.0);
//! ```

#[cfg(feature = "alloc")]
#[doc(no_inline)]
pub use crate::{Actions, Cues, Path, combinators::Group, combinators::Sequence};
#[doc(no_inline)]
pub use crate::{
    Angle, Animatable, AnyMotion, Compose, Ease, Fling, Glide, Heartbeat, Keyframes, Kinematic,
    Limits, LogFollower, Motion, Retarget, Seconds, Seek, Smooth, Spring, SpringParams, Status,
    Translation, Tween, Warp, ease,
};
// A name that two globs both bring, as `std::io::prelude` does `Seek`, hides both traits. Unnamed
// imports keep their methods in scope.
#[doc(no_inline)]
pub use crate::{Compose as _, Kinematic as _, Motion as _, Retarget as _, Seek as _, Warp as _};
