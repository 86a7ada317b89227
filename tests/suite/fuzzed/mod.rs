//! The checks that the fuzz targets share with this suite.

#[cfg(feature = "serde")]
pub mod authored;
pub mod calls;
pub mod text;
