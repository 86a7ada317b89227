#![no_main]

#[path = "../../tests/formats/arena.rs"]
mod arena;
#[path = "../../tests/formats/level.rs"]
mod level;
#[path = "../../tests/formats/stops.rs"]
mod stops;

use std::fmt::Debug;

use portamento_fuzz::game::{Game, check_saves_again};
use serde::{Serialize, de::DeserializeOwned};

/// What the bytes hold, as JSON or as postcard.
fn open<T: DeserializeOwned>(bytes: &[u8]) -> impl Iterator<Item = T> {
    serde_json::from_slice(bytes).ok().into_iter().chain(postcard::from_bytes(bytes).ok())
}

/// A save that opens must give finite numbers, and save again.
fn play<T: Debug + Serialize + DeserializeOwned>(bytes: &[u8], step: fn(&mut T, f64) -> Vec<f64>) {
    for mut save in open(bytes) {
        for dt in [0.0, 1.0 / 60.0, 3.0, 1000.0] {
            assert!(step(&mut save, dt).iter().all(|number| number.is_finite()), "{save:?}");
        }
        check_saves_again(&save);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    open(bytes).for_each(|mut game: Game| game.check());
    play(bytes, level::Level::step);
    play(bytes, arena::Arena::step);
    play(bytes, stops::Stops::step);
});
