//! Layer 4: what plays motions as a scene.

pub(crate) mod cues;
// These share their contents through an `Arc`.
#[cfg(all(feature = "serde", target_has_atomic = "ptr"))]
pub(crate) mod clip;
#[cfg(target_has_atomic = "ptr")]
pub(crate) mod playback;
#[cfg(target_has_atomic = "ptr")]
pub(crate) mod timeline;
