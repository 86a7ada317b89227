//! What the fuzz targets check. The crate's own tests run the same checks on seeded input.

pub mod authored;
pub mod calls;
pub mod game;
pub mod text;
