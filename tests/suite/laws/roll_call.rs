//! No motion is left out of the laws. Each type at the crate's root is in one of the suite's subjects, or
//! is listed here as no motion, which the compiler then checks.

use portamento::*;

use super::subjects::{Case, Entry, combined, directed, plain};

/// Has two impls for a motion, so that naming it without its parameter is ambiguous and does not compile.
trait UnlessMotion<Which> {
    const HOLDS: () = ();
}

impl<T> UnlessMotion<()> for T {}
impl<T: Motion> UnlessMotion<u8> for T {}

macro_rules! no_motions {
    ($($name:ident $(<$($parameter:ty),*>)?),*) => {
        const NO_MOTIONS: &[&str] = &[$(stringify!($name)),*];
        $(const _: () = <$name $(<$($parameter),*>)? as UnlessMotion<_>>::HOLDS;)*
    };
}

no_motions! {
    Actions<u8, Tween<f64>>, Angle, Cues<u8>, Ease, Error, Heartbeat, Jump, Limits, OwnedKeys<f64>,
    Passed<u8>, Path<f64>, Rotation<f64>, RubberBand<f64>, Script<f64>, Scripts<f64>, Seconds,
    SpringParams, Status, Track<f64>,
    Transition, VelocityTracker<f64>
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// The types that `root`, the text of `lib.rs`, exports, but that are in no subject and may be motions.
fn left_out<'a>(root: &'a str, subjects: &[Entry<f64>]) -> Vec<&'a str> {
    let source = crate::recipes::text("src");
    let is_trait = |name: &str| {
        source.split("pub trait ").skip(1).any(|rest| words(rest).next() == Some(name))
    };
    let is_subject =
        |name: &str| subjects.iter().any(|(it, ..)| words(it.type_name()).any(|word| word == name));
    let exports = root.split("\npub use ").skip(1).filter_map(|rest| rest.split(';').next());
    let types = exports.flat_map(words).filter(|name| name.starts_with(char::is_uppercase));
    types
        .filter(|name| !NO_MOTIONS.contains(name) && !is_trait(name) && !is_subject(name))
        .collect()
}

#[test]
fn every_motion_is_under_the_laws() {
    let case = Case { seeds: [[1.0; 4], [2.0; 4], [4.0; 4]], pace: 1.0, times: [1.0; 2] };
    let root = crate::recipes::text("src/lib.rs");
    let mut subjects = Vec::from_iter([plain, combined].into_iter().flat_map(|kind| kind(&case)));
    assert!(left_out(&root, &subjects).contains(&"Shake"), "the roll call misses no one");

    subjects.extend(directed(&case));
    subjects.extend(super::subjects::of_floats(&case));
    let needs_serde: &[&str] = if cfg!(feature = "serde") { &[] } else { &["Clip", "Scene"] };
    assert_eq!(left_out(&root, &subjects), needs_serde);
}
