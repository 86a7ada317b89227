//! Layer 4: transitions and gestures, for user interfaces.

pub(crate) mod animated;
pub(crate) mod rubber_band;
pub(crate) mod transition;
pub(crate) mod velocity_tracker;
