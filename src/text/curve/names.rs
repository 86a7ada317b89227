//! What each name means, in CSS, in Penner's tradition, in GSAP, d3 and Motion, and in Ren'Py.

use crate::base::error::Error;
use crate::ease::curve::Ease;
use crate::ease::formula::Formula;
use crate::ease::formula::steps::Jump;
use crate::text::reader::{Dialect, Word};

pub(super) static CSS: [(&str, Ease); 7] = [
    ("linear", Ease::Linear),
    ("ease", Ease::CssEase),
    ("ease-in", Ease::CssEaseIn),
    ("ease-out", Ease::CssEaseOut),
    ("ease-in-out", Ease::CssEaseInOut),
    ("step-start", Ease::StepStart),
    ("step-end", Ease::StepEnd),
];

pub(super) static OURS: [(&str, Ease); 4] = [
    ("cosine", Ease::Cosine),
    ("acdc", Ease::Acdc),
    ("smoothstep", Ease::Smoothstep),
    ("smootherstep", Ease::Smootherstep),
];

pub(super) static JUMPS: [(&str, Jump); 6] = [
    ("jump-start", Jump::Start),
    ("jump-end", Jump::End),
    ("jump-none", Jump::None),
    ("jump-both", Jump::Both),
    ("start", Jump::Start),
    ("end", Jump::End),
];

pub(super) const DIRECTIONS: [&str; 3] = ["in", "out", "in-out"];

pub(super) struct Family {
    pub(super) name: &'static str,
    other_names: &'static [&'static str],
    /// In the order of [`DIRECTIONS`].
    pub(super) curves: [Ease; 3],
    /// Why `easein_` and `easeout_` are refused before this name.
    ambiguities: [&'static str; 2],
}

macro_rules! ambiguity_message {
    ($renpy:expr, $others:expr) => {
        concat!(
            "that spelling is ambiguous: in Ren'Py it means `",
            $renpy,
            "`, but elsewhere `",
            $others,
            "`; write one of those, or use `Ease::from_renpy`"
        )
    };
}

macro_rules! family_table {
    ($($name:literal [$($other:literal)*] $($curve:ident)*,)*) => {[$(Family {
        name: $name,
        other_names: &[$($other),*],
        curves: [$(Ease::$curve),*],
        ambiguities: [
            ambiguity_message!(concat!("ease-out-", $name), concat!("ease-in-", $name)),
            ambiguity_message!(concat!("ease-in-", $name), concat!("ease-out-", $name)),
        ],
    }),*]};
}

pub(super) static FAMILIES: [Family; 10] = family_table![
    "sine" ["sinusoidal" "sin"] SineIn SineOut SineInOut,
    "quad" ["quadratic" "power1"] QuadIn QuadOut QuadInOut,
    "cubic" ["power2"] CubicIn CubicOut CubicInOut,
    "quart" ["quartic" "power3"] QuartIn QuartOut QuartInOut,
    "quint" ["quintic" "power4" "strong"] QuintIn QuintOut QuintInOut,
    "expo" ["exponential" "exp"] ExpoIn ExpoOut ExpoInOut,
    "circ" ["circular" "circle"] CircIn CircOut CircInOut,
    "back" [] BackIn BackOut BackInOut,
    "elastic" [] ElasticIn ElasticOut ElasticInOut,
    "bounce" [] BounceIn BounceOut BounceInOut,
];

fn look_up<T: Clone>(table: &[(&str, T)], word: Word<'_>) -> Option<T> {
    table.iter().find(|(name, _)| word.is(&[name])).map(|(_, meaning)| meaning.clone())
}

pub(super) fn jump(word: Word<'_>) -> Option<Jump> {
    look_up(&JUMPS, word)
}

/// The curve that a name without brackets stands for. A name with two meanings is an error.
#[inline]
pub(super) fn keyword(word: Word<'_>) -> Result<Option<Ease>, Error> {
    if word.dialect == Dialect::Css {
        return Ok(look_up(&CSS, word));
    }
    // With just this capital they are JavaScript's names for the curves of CSS, not Ren'Py's.
    if let Some(side) = ["easeIn", "easeOut"].iter().position(|&name| name == word.text) {
        return Ok(Some([Ease::CssEaseIn, Ease::CssEaseOut][side].clone()));
    }
    if let Some(message) = ambiguity(word) {
        return Err(word.error(message));
    }
    let known = look_up(&CSS, word).or_else(|| look_up(&OURS, word));
    Ok(known
        .or_else(|| gsap(word))
        .or_else(|| penner(word))
        .or_else(|| web(word))
        .or_else(|| renpy(word)))
}

fn ambiguity(word: Word<'_>) -> Option<&'static str> {
    let side = ["easein", "easeout"].iter().position(|first| word.starts_with(first))?;
    if word.is(&["ease", DIRECTIONS[side]]) {
        return Some(
            [
                ambiguity_message!("ease-out-sine", "ease-in"),
                ambiguity_message!("ease-in-sine", "ease-out"),
            ][side],
        );
    }
    let family =
        FAMILIES.iter().find(|family| word.is(&["ease", DIRECTIONS[side], family.name]))?;
    Some(family.ambiguities[side])
}

/// The names with a dot, which only GSAP has, where its curve is not Penner's.
#[inline]
fn gsap(word: Word<'_>) -> Option<Ease> {
    let families =
        [("back", Ease::BackIn), ("expo", Ease::of(Formula::GsapExpo)), ("linear", Ease::Linear)];
    let mut dotted = families.into_iter().filter(|_| word.text.contains('.'));
    dotted.find_map(|(family, curve)| direction_of(family, word).map(|direction| direction(curve)))
}

/// A family's name and a direction in either order, with an `ease` before them or before the direction.
#[inline]
fn penner(word: Word<'_>) -> Option<Ease> {
    let mut room = [0; "easeexponentialinout".len()];
    let spelling = word.spelling(&mut room)?;
    let bare = spelling.strip_prefix(b"ease").unwrap_or(spelling);
    FAMILIES.iter().find_map(|family| {
        let names = [&family.name].into_iter().chain(family.other_names);
        names.map(|name| name.as_bytes()).find_map(|name| {
            let direction =
                (spelling.strip_prefix(name).and_then(|rest| rest.strip_prefix(b"ease")))
                    .or_else(|| bare.strip_prefix(name))
                    .or_else(|| bare.strip_suffix(name))?;
            match direction {
                b"in" => Some(family.curves[0].clone()),
                b"out" => Some(family.curves[1].clone()),
                b"inout" => Some(family.curves[2].clone()),
                b"outin" => Some(family.curves[1].clone().in_out()),
                _ => None,
            }
        })
    })
}

/// The names that have no direction. GSAP's powers are then "out".
#[inline]
fn web(word: Word<'_>) -> Option<Ease> {
    if word.is(&["anticipate"]) {
        return Some(Ease::of(Formula::Anticipate));
    }
    let straight = ["none", "ease-linear", "power0", "linear-ease-none", "power0-ease-none"];
    if word.is_one_of(&straight) || DIRECTIONS.iter().any(|way| word.is(&["power0", way])) {
        return Some(Ease::Linear);
    }
    let power =
        ["power1", "power2", "power3", "power4"].iter().position(|name| word.is(&[name]))?;
    Some(FAMILIES[power + 1].curves[1].clone())
}

/// What turns an "in" curve into the form that `word` asks for, if that is GSAP's `family.direction`.
pub(super) fn direction_of(family: &str, word: Word<'_>) -> Option<fn(Ease) -> Ease> {
    let forms: [fn(Ease) -> Ease; 3] = [|ease| ease, Ease::reversed, Ease::in_out];
    let spelt =
        |direction: &&str| ["", "ease"].iter().any(|ease| word.is(&[family, ease, direction]));
    DIRECTIONS
        .iter()
        .position(spelt)
        .filter(|_| word.dialect == Dialect::Typed)
        .map(|index| forms[index])
}

#[inline]
pub(super) fn renpy(word: Word<'_>) -> Option<Ease> {
    // `acdc_warp` is not built in, but is the name under which public scripts register that curve.
    let fixed = [
        ("linear", Ease::Linear),
        ("pause", Ease::StepEnd),
        ("instant", Ease::StepStart),
        ("acdc_warp", Ease::Acdc),
    ];
    look_up(&fixed, word).or_else(|| {
        FAMILIES.iter().find_map(|family| {
            let name = if family.name == "sine" { "" } else { family.name };
            // Ren'Py's overshoot is one digit shorter than Penner's.
            let slow_start =
                if name == "back" { Ease::back(1.7015).ok()? } else { family.curves[0].clone() };
            // Its names have no joiner inside `easein`, and `ease-in` must not be taken for that.
            let spelt = |first: &str| word.starts_with(first) && word.is(&[first, name]);
            if spelt("easeout") {
                Some(slow_start)
            } else if spelt("easein") {
                Some(slow_start.reversed())
            } else {
                spelt("ease").then(|| slow_start.in_out())
            }
        })
    })
}
