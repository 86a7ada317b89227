//! Layer 0: errors, time and the private maths.

pub(crate) mod error;
pub(crate) mod math;
pub(crate) mod time;
