//! The types that can move.

mod colours_and_integers;
mod edges;
mod shapes;
mod types;
