//! Transitions, pasted settings, gestures, and the values of user interfaces.

mod gestures;
mod pasted;
mod settings;
mod stamps;
mod transitions;
mod values;
