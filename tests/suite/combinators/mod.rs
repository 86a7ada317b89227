//! Chains, loops, lists and fades.

mod blending;
mod corners;
mod loops;
mod sequences;
