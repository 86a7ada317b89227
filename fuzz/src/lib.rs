//! What the fuzz targets check. The crate's own tests hold these checks, and run them on seeded input.

#[path = "../../tests/suite/fuzzed/authored.rs"]
pub mod authored;
#[path = "../../tests/suite/fuzzed/calls.rs"]
pub mod calls;
#[path = "../../tests/formats/game.rs"]
pub mod game;
#[path = "../../tests/suite/fuzzed/text.rs"]
pub mod text;
