//! No motion is left out of the laws: each that the listing of the public API has is in one of the suite's subjects.

use std::collections::BTreeSet;

use super::subjects::{Case, Entry, combined, directed, of_floats, plain};

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// The public types that are motions, but are in no subject.
fn left_out(subjects: &[Entry<f64>]) -> BTreeSet<&'static str> {
    let impls = include_str!("../../../api/portamento.txt")
        .lines()
        .filter_map(|line| line.split_once(" Motion for "));
    let types = impls.filter_map(|(_, rest)| words(rest).next());
    let is_subject =
        |name: &str| subjects.iter().any(|(it, ..)| words(it.type_name()).any(|word| word == name));
    types.filter(|&name| !["", "Box"].contains(&name) && !is_subject(name)).collect()
}

#[test]
fn every_motion_is_under_the_laws() {
    let case = Case { seeds: [[1.0; 4], [2.0; 4], [4.0; 4]], pace: 1.0, times: [1.0; 2] };
    let mut subjects = Vec::from_iter([plain, combined].into_iter().flat_map(|kind| kind(&case)));
    assert!(left_out(&subjects).contains(&"Shake"), "the roll call misses no one");

    subjects.extend(directed(&case));
    subjects.extend(of_floats(&case));
    let needs_serde: &[&str] = if cfg!(feature = "serde") { &[] } else { &["Clip", "Scene"] };
    assert_eq!(Vec::from_iter(left_out(&subjects)), needs_serde);
}
