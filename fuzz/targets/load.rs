#![no_main]

use portamento_fuzz::game::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let games: [Option<Game>; 2] =
        [serde_json::from_slice(bytes).ok(), postcard::from_bytes(bytes).ok()];
    games.into_iter().flatten().for_each(|mut game| game.check());
});
