//! Transitions, pasted settings, gestures, and the values of user interfaces.

mod gestures;
mod settings;
mod transitions;
mod values;
