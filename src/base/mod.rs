//! Layer 0: errors, time and the private maths.

pub(crate) mod error;
pub(crate) mod math;
#[cfg(feature = "alloc")]
pub(crate) mod shared;
pub(crate) mod time;
