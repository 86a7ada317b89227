//! Saves that releases have written, and the values that those releases went on to give.

#[allow(dead_code, reason = "the suite and the fuzzer use the rest")]
#[path = "../../fuzz/src/game.rs"]
mod game;
mod level;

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
