//! Layer 0: errors, time and the private maths.

pub(crate) mod clock;
pub(crate) mod error;
pub(crate) mod laps;
pub(crate) mod math;
pub(crate) mod seconds;
pub(crate) mod timer;
