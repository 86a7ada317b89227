//! Layer 0: errors, time and the private maths.

pub(crate) mod clock;
pub(crate) mod error;
pub(crate) mod math;
pub(crate) mod playhead;
pub(crate) mod seconds;
pub(crate) mod text;
