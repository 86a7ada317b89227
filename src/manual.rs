//! The manual. These are the pages of `docs`, so that their code is tested.

macro_rules! pages {
    ($($(#[$cfg:meta])? $module:ident: $file:literal,)*) => {$(
        $(#[$cfg])?
        #[doc = include_str!($file)]
        pub mod $module {}
    )*};
}

pages! {
    motions: "../docs/motions.md",
    #[cfg(feature = "color")]
    colour: "../docs/colour.md",
    values: "../docs/values.md",
    curves: "../docs/curves.md",
    moving_over: "../docs/moving-over.md",
    own_motion: "../docs/own-motion.md",
    interfaces: "../docs/interfaces.md",
    #[cfg(all(feature = "alloc", feature = "glam034"))]
    games: "../docs/games.md",
    settings: "../docs/settings.md",
    #[cfg(all(feature = "alloc", feature = "serde"))]
    scenes: "../docs/scenes.md",
    laws: "../docs/laws.md",
    saving: "../docs/saving.md",
    #[cfg(all(feature = "alloc", feature = "batch"))]
    batch: "../docs/batch.md",
    firmware: "../docs/firmware.md",
    #[cfg(doctest)]
    readme: "../README.md",
}
