//! The types of motions that are made of other motions.
//!
//! You seldom name these, since the methods of [`Compose`](crate::Compose) make them. Name one to keep it in a struct; they are at the
//! crate's root too. To move several fields in turn, the usual way is a [`Script`](crate::Script).
//!
//! ```
//! use portamento::{Repeat, prelude::*};
//!
//! let mut pulse: Repeat<Tween<f32>> = Tween::cosine(1.0, 2.0, 0.5).forever().alternating();
//! assert_eq!(pulse.step(1.5), 2.0);
//! ```

pub use crate::compose::{
    additive::Additive, cross_fade::CrossFade, delay::Delay, hold::Hold, join::Join, map::Map,
    relative::Relative, repeat::Repeat, reversible::Reversible, then::Then, time_scale::TimeScale,
};
#[cfg(feature = "alloc")]
pub use crate::compose::{along::Along, group::Group, sequence::Sequence};
