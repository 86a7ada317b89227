//! The integration tests, in one binary so that they link once.

mod actions;
mod combinators;
#[cfg(feature = "serde")]
mod containers;
mod curves;
mod errors;
mod f32_games;
mod fixtures;
mod fuzzed;
mod glide;
mod hosts;
mod imports;
mod keyframes;
mod laws;
mod layers;
mod memory;
mod motions;
mod paths;
#[cfg(feature = "serde")]
mod saving;
mod scenes;
mod scripts;
mod settings;
mod support;
mod time;
mod ui;
mod values;
