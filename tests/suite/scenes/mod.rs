//! Playbacks, timelines and what is written in files.

mod cues;
#[cfg(feature = "serde")]
mod files;
#[cfg(feature = "serde")]
mod games;
mod playback;
mod ranges;
mod timeline;
