//! The steps of CONTRIBUTING.md that the compiler cannot insist on.

use std::path::Path;

use crate::curves::every_curve;
use crate::layers::files;

/// The text of a file, or of all in a folder.
fn text(path: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    let paths = if path.is_dir() { files(&path) } else { vec![path] };
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

/// The name that follows each `mark`.
fn names_after<'a>(mark: &str, text: &'a str) -> Vec<&'a str> {
    let names = text
        .split(mark)
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next());
    let names = Vec::from_iter(names.filter(|name| !name.is_empty()));
    assert!(names.len() >= 7, "only {names:?} follow `{mark}`");
    names
}

fn is_named(name: &str, text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .any(|word| word.replace('_', "").eq_ignore_ascii_case(name))
}

#[test]
fn every_motion_can_be_held_and_saved_and_is_under_the_laws() {
    for place in [
        "src/motion/any.rs",
        "src/interop/serde/motions.rs",
        "tests/suite/laws/subjects.rs",
        "docs/saving.md",
        "docs/motions.md",
    ] {
        for motion in names_after("\ntimeline!(", &text("src/motion")) {
            assert!(is_named(motion, &text(place)), "`{motion}` is missing from {place}");
        }
    }
}

#[test]
fn every_combinator_can_be_saved_and_is_under_the_laws() {
    for place in ["src/lib.rs", "src/interop/serde", "tests/suite/laws", "docs/saving.md"] {
        for combinator in names_after("\npub struct ", &text("src/compose")) {
            let holds_a_closure = combinator == "Map" && place.contains("serde");
            assert!(
                holds_a_closure || is_named(combinator, &text(place)),
                "`{combinator}` is missing from {place}"
            );
        }
    }
}

#[test]
fn every_formula_is_tested_and_drawn() {
    let curves = String::from_iter(every_curve().iter().map(|curve| format!("{curve} ")));
    let places = [
        ("`every_curve`", curves),
        ("the gallery", text("docs/gallery.md")),
        ("src/batch/tests", text("src/batch/tests")),
    ];
    for formula in names_after("Formula::", &text("src/ease/text/display/mod.rs")) {
        let name = if formula == "Points" { "linear(".into() } else { formula.to_lowercase() };
        for (place, text) in &places {
            assert!(text.to_lowercase().contains(&name), "`{formula}` is missing from {place}");
        }
    }
}
