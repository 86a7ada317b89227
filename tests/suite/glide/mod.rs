//! Glides.

mod braking;
mod jog;
mod machines;
mod plans;
pub mod pursuit;
mod turns;
