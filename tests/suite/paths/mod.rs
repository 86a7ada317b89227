//! Paths, and drives along them.

mod drive;
mod shapes;
