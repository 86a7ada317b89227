//! Transitions, pasted settings and gestures.

mod gestures;
mod pasted;
mod settings;
mod stamps;
mod transitions;
