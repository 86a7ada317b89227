//! Keyframes.

mod lists;
mod live;
mod sampling;
mod storage;
mod tangents;
