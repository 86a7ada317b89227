//! The integration tests, in one binary so that they link once.

mod choreography;
mod curves;
mod laws;
mod motions;
mod pictures;
#[cfg(feature = "serde")]
mod saving;
mod support;
mod values;
