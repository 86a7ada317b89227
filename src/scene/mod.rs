//! Layer 4: what plays motions as a scene.

pub(crate) mod cues;
