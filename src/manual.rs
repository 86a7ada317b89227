//! The manual. Start with the [`guide`]; the other pages are for looking things up.

/// Makes a module of each page of `docs`, whose code is tested if the features that it `needs` are on.
macro_rules! declare_pages {
    ($($module:ident: $file:literal $(needs $($feature:literal)+)?,)*) => {$(
        $(#[cfg(any(not(doctest), all($(feature = $feature),+)))])?
        #[cfg_attr(not(doctest), doc = include_str!("../docs/rustdoc/links.md"))]
        #[doc = include_str!($file)]
        pub mod $module {}
    )*};
}

declare_pages! {
    guide: "../docs/guide.md" needs "alloc" "serde",
    motions: "../docs/motions.md",
    colour: "../docs/colour.md" needs "color",
    values: "../docs/values.md",
    curves: "../docs/curves.md",
    moving_over: "../docs/moving-over.md",
    own_motion: "../docs/own-motion.md",
    interfaces: "../docs/interfaces.md",
    games: "../docs/games.md" needs "alloc" "glam034",
    machines: "../docs/machines.md" needs "alloc",
    settings: "../docs/settings.md",
    scenes: "../docs/scenes.md" needs "alloc" "serde",
    scripts: "../docs/scripts.md" needs "alloc",
    laws: "../docs/laws.md",
    saving: "../docs/saving.md",
    batch: "../docs/batch.md" needs "alloc" "batch",
    firmware: "../docs/firmware.md",
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
