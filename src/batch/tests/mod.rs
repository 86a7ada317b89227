//! Tests that hold the vector code to the scalar code, at each instruction level of this machine.
//! Those that need only the public interface are in `tests/batch`.

extern crate std;

mod curves;
#[cfg(feature = "alloc")]
mod pools;

use std::vec::Vec;

use fearless_simd::Level;
use proptest::test_runner::{Config, RngSeed};

use crate::ease::curve::Ease;
use crate::ease::formula::steps::Jump;

fn levels() -> Vec<Level> {
    std::vec![Level::baseline(), super::level::best()]
}

/// The environment sets the seed and multiplies the count, as for the tests in `tests/suite`.
fn seeded(cases: u32) -> Config {
    let setting = |name: &str| std::env::var(name).ok().map(|text| text.parse().expect(name));
    Config {
        cases: cases * setting("PORTAMENTO_CASES_TIMES").unwrap_or(1_u32),
        max_shrink_iters: 32,
        rng_seed: RngSeed::Fixed(setting("PORTAMENTO_SEED").unwrap_or(6).into()),
        failure_persistence: None,
        ..Config::default()
    }
}

/// One curve of each continuous formula, with everyday parameters.
fn continuous() -> Vec<Ease> {
    std::vec![
        Ease::Linear,
        Ease::Cosine,
        Ease::Acdc,
        Ease::Smoothstep,
        Ease::Smootherstep,
        Ease::SineIn,
        Ease::QuadIn,
        Ease::CubicIn,
        Ease::QuartIn,
        Ease::QuintIn,
        Ease::ExpoIn,
        Ease::CircIn,
        Ease::BackIn,
        Ease::ElasticIn,
        Ease::BounceIn,
        Ease::CssEase,
        Ease::CssEaseIn,
        Ease::CssEaseOut,
        Ease::CssEaseInOut,
        "anticipate".parse().unwrap(),
        "expo.in".parse().unwrap(),
        Ease::power(2.5).unwrap(),
        Ease::cruise(0.1, 0.3).unwrap(),
        Ease::damped(200.0, 12.0, 3.0).unwrap(),
        Ease::damped(169.0, 26.0, 0.0).unwrap(),
    ]
}

const JUMPS: [Jump; 4] = [Jump::Start, Jump::End, Jump::None, Jump::Both];
