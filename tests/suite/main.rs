//! The integration tests, in one binary so that they link once.

mod cases;
mod choreography;
mod curves;
mod laws;
mod layers;
mod motions;
mod pictures;
mod recipes;
#[cfg(feature = "serde")]
mod saving;
mod scenes;
mod support;
mod ui;
mod values;
