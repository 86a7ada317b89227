//! Saves that releases have written, and the values that those releases went on to give.

#[allow(dead_code, reason = "the suite and the fuzzer use the rest")]
#[path = "../../fuzz/src/game.rs"]
mod game;
mod level;

use portamento::prelude::*;
use serde::de::DeserializeOwned;

use game::Game;
use level::Level;

/// The steps after which each line of a `.values` file was recorded.
const STEPS: [f64; 7] = [0.0, 1.0 / 60.0, 0.1, 0.27, 0.7, 2.0, 100.0];

fn golden(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/golden/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn goes_on_as_recorded<T: DeserializeOwned>(name: &str, step: fn(&mut T, f64) -> Vec<f64>) {
    let recorded = String::from_utf8(golden(&format!("{name}.values"))).unwrap();
    let copies: [T; 3] = [
        serde_json::from_slice(&golden(&format!("{name}.json"))).unwrap(),
        ron::de::from_bytes(&golden(&format!("{name}.ron"))).unwrap(),
        postcard::from_bytes(&golden(&format!("{name}.postcard"))).unwrap(),
    ];
    for mut copy in copies {
        let seen = STEPS.map(|dt| format!("{:?}", step(&mut copy, dt)));
        assert_eq!(Vec::from_iter(recorded.lines()), seen);
    }
}

#[test]
fn version_1_goes_on_bit_for_bit_as_in_the_release_that_wrote_it() {
    goes_on_as_recorded("v1", Game::step);
    goes_on_as_recorded("v1-level", Level::step);
}

#[test]
fn version_2_goes_on_bit_for_bit_and_is_what_is_written() {
    goes_on_as_recorded("v2-level", Level::step);
    let level: Level = postcard::from_bytes(&golden("v2-level.postcard")).unwrap();
    assert_eq!(serde_json::to_vec(&level).unwrap(), golden("v2-level.json").trim_ascii());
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
