//! The integration tests, in one binary so that they link once.

mod cases;
mod choreography;
#[cfg(feature = "serde")]
mod containers;
mod curves;
mod fixtures;
mod hosts;
mod laws;
mod layers;
mod motions;
mod pictures;
mod recipes;
#[cfg(feature = "serde")]
mod saving;
mod scenes;
mod scripts;
mod support;
mod ui;
mod values;
