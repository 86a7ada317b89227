//! Saves that releases have written, and the values that those releases went on to give.

mod arena;
mod cranes;
#[allow(dead_code, reason = "the suite and the fuzzer use the rest")]
mod game;
mod level;
mod old_tweens;
mod stops;
mod turns;

use portamento::prelude::*;
use serde::de::DeserializeOwned;

use arena::Arena;
use game::Game;
use level::Level;
use stops::Stops;
use turns::Turns;

/// The steps after which each line of a `.values` file was recorded.
const STEPS: [f64; 7] = [0.0, 1.0 / 60.0, 0.1, 0.27, 0.7, 2.0, 100.0];

fn golden(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/golden/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn copies<T: DeserializeOwned>(name: &str) -> [T; 3] {
    [
        serde_json::from_slice(&golden(&format!("{name}.json"))).unwrap(),
        ron::de::from_bytes(&golden(&format!("{name}.ron"))).unwrap(),
        postcard::from_bytes(&golden(&format!("{name}.postcard"))).unwrap(),
    ]
}

fn recorded(name: &str) -> String {
    String::from_utf8(golden(&format!("{name}.values"))).unwrap()
}

/// Only the program that wrote a save goes on from it bit for bit, which the suite checks. A later one goes on to 1e-9.
///
/// The columns of `turned` are those of a glide, or of a tween on a steep curve, that was saved in a turn. It loads where it
/// was and ends where it did, but goes there by a law that has been corrected.
fn goes_on_as_recorded<T: DeserializeOwned>(
    name: &str,
    step: fn(&mut T, f64) -> Vec<f64>,
    turned: impl Fn(usize) -> bool,
) {
    for mut copy in copies(name) {
        assert_eq!(recorded(name).lines().count(), STEPS.len());
        for (dt, line) in STEPS.into_iter().zip(recorded(name).lines()) {
            let (seen, expected): (_, Vec<f64>) =
                (step(&mut copy, dt), ron::from_str(line).unwrap());
            assert_eq!(seen.len(), expected.len());
            let is_on_the_way = dt != STEPS[0] && dt != STEPS[6];
            for column in (0..seen.len()).filter(|&column| !(is_on_the_way && turned(column))) {
                let (seen, expected) = (seen[column], expected[column]);
                let agrees =
                    approx::relative_eq!(seen, expected, epsilon = 0.0, max_relative = 1e-9);
                assert!(agrees, "{name}, column {column} after {dt}: {seen}, not {expected}");
            }
        }
    }
}

#[test]
fn version_1_goes_on_as_in_the_release_that_wrote_it() {
    goes_on_as_recorded("v1", Game::step, |column| matches!(column, 6..8));
    goes_on_as_recorded("v1-level", Level::step, |column| matches!(column, 2 | 8..14));
}

#[test]
fn version_2_goes_on_as_recorded() {
    goes_on_as_recorded("v2-level", Level::step, |column| matches!(column, 10..19));
}

#[test]
fn version_2_of_live_keys_a_chase_a_fling_and_a_fade_goes_on_as_the_same_motion() {
    for mut arena in copies::<Arena>("v2-arena") {
        assert_eq!(recorded("v2-arena").lines().count(), STEPS.len());
        for (dt, line) in STEPS.into_iter().zip(recorded("v2-arena").lines()) {
            let (seen, expected): (_, Vec<f64>) = (arena.step(dt), ron::from_str(line).unwrap());
            approx::assert_abs_diff_eq!(seen[..], expected[..], epsilon = 1e-9);
        }
    }
}

fn is_what_is_written<T: DeserializeOwned + serde::Serialize>(name: &str) {
    let [game, ..] = copies::<T>(name);
    assert_eq!(serde_json::to_vec(&game).unwrap(), golden(&format!("{name}.json")).trim_ascii());
    assert_eq!(postcard::to_allocvec(&game).unwrap(), golden(&format!("{name}.postcard")));
}

#[test]
fn version_3_goes_on_as_recorded_and_is_what_is_written() {
    goes_on_as_recorded("v3-arena", Arena::step, |_| false);
    is_what_is_written::<Arena>("v3-arena");
    goes_on_as_recorded("v3-stops", Stops::step, |_| false);
    is_what_is_written::<Stops>("v3-stops");
    goes_on_as_recorded("v3-turns", Turns::step, |_| false);
    is_what_is_written::<Turns>("v3-turns");
}

#[test]
fn damage_to_version_3_gives_an_error_or_finite_values() {
    assert!(refusals_of_damage("v3-arena", Arena::step) > 100);
    assert!(refusals_of_damage("v3-stops", Stops::step) > 20);
    assert!(refusals_of_damage("v3-turns", Turns::step) > 10);
}

/// Puts a bad number in place of each that a save holds, and counts how often it is refused.
fn refusals_of_damage<T: DeserializeOwned>(name: &str, step: fn(&mut T, f64) -> Vec<f64>) -> u32 {
    let text = String::from_utf8(golden(&format!("{name}.json"))).unwrap();
    let is_in_number = |c: char| c.is_ascii_digit() || "-.e".contains(c);
    let starts = text.match_indices([':', ',', '[', '"']).map(|(index, _)| index + 1);
    let mut refused = 0;
    for start in
        starts.filter(|&start| text[start..].starts_with(|c: char| c.is_ascii_digit() || c == '-'))
    {
        let rest = text[start..].trim_start_matches(is_in_number);
        for bad in ["-1", "0", "5e-324", "1e308", "-1e308", "99"] {
            let Ok(mut game) = serde_json::from_str::<T>(&format!("{}{bad}{rest}", &text[..start]))
            else {
                refused += 1;
                continue;
            };
            assert!(
                STEPS.iter().flat_map(|&dt| step(&mut game, dt)).all(f64::is_finite),
                "{bad} at {start}"
            );
        }
    }
    refused
}

#[test]
fn any_motion_goes_through_yaml_as_the_manual_says() {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Door(#[serde(with = "serde_yaml::with::singleton_map_recursive")] AnyMotion<f64>);

    let mut door = Door(Tween::cosine(0.0, 1.0, 2.0).into());
    door.0.step(1.0 / 3.0);
    door.0.set_target(5.0);
    assert_eq!(serde_yaml::from_str::<Door>(&serde_yaml::to_string(&door).unwrap()).unwrap(), door);
}
