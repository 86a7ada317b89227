//! The steps of CONTRIBUTING.md that the compiler cannot insist on.

use std::path::Path;

use crate::curves::every_curve;
use crate::layers::files;

/// The text of a file, or of all in a folder.
pub fn text(path: &str) -> String {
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

/// Whether `name` stands in `text` as a word of code, in just that spelling. In a page, code is between backticks.
fn is_named(name: &str, text: &str, is_page: bool) -> bool {
    let code = match is_page {
        true => Vec::from_iter(text.split('`').skip(1).step_by(2)),
        false => text.lines().filter_map(|line| line.split("//").next()).collect(),
    };
    let mut words =
        code.iter().flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.any(|word| word == name)
}

fn assert_named(names: &[&str], places: &[&str]) {
    for place in places {
        let (text, is_page) = (text(place), place.ends_with(".md"));
        let missing = Vec::from_iter(names.iter().filter(|name| !is_named(name, &text, is_page)));
        assert!(missing.is_empty(), "{missing:?} missing from {place}");
    }
}

#[test]
fn a_name_in_a_comment_in_prose_or_in_another_case_does_not_count() {
    assert!(is_named("Then", "let chain: Then<A, B>; // a chain", false));
    assert!(!is_named("Then", "a.then(b); // Then it plays", false));
    assert!(is_named("Map", "All but `Map`", true));
    assert!(!is_named("Map", "Map it with `map`", true));
}

/// `laws/roll_call.rs` checks that each is under the laws.
#[test]
fn every_motion_can_be_held_and_saved_and_is_in_the_manual() {
    let source = text("src/motion");
    let places = [
        "src/motion/any.rs",
        "src/interop/serde/motions.rs",
        "docs/saved-form.md",
        "docs/motions.md",
    ];
    assert_named(&names_after("\ntimeline!(", &source), &places);
}

#[test]
fn every_combinator_is_exported_and_can_be_saved() {
    let source = text("src/compose");
    let mut combinators = names_after("\npub struct ", &source);
    assert_named(&combinators, &["src/lib.rs", "docs/saved-form.md"]);
    // A closure cannot be saved.
    combinators.retain(|&name| name != "Map");
    assert_named(&combinators, &["src/interop/serde"]);
}

#[test]
fn every_formula_is_tested_and_drawn() {
    let curves = String::from_iter(every_curve().iter().map(|curve| format!("{curve} ")));
    let places = [
        ("`every_curve`", curves),
        ("the gallery", text("docs/gallery.md")),
        ("src/batch/tests", text("src/batch/tests")),
    ];
    for formula in names_after("Formula::", &text("src/text/curve/display.rs")) {
        let name = match formula {
            "Points" => "linear(".into(),
            "GsapExpo" => "expo.in".into(),
            _ => formula.to_lowercase(),
        };
        for (place, text) in &places {
            assert!(text.to_lowercase().contains(&name), "`{formula}` is missing from {place}");
        }
    }
}
