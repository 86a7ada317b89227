//! Playbacks, timelines and what is written in files.

#[cfg(feature = "serde")]
mod files;
#[cfg(feature = "serde")]
mod games;
mod playback;
mod ranges;
mod timeline;

const FRAME: f64 = 1.0 / 60.0;
