//! A finger or a mouse, as a window system reports it.

use proptest::prelude::*;

use super::Dice;

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// Events a second.
    pub rate: f64,
    /// How far off a position may be, in pixels.
    pub noise: f64,
    pub whole_pixels: bool,
    pub seed: u64,
}

pub fn pointers() -> impl Strategy<Value = Pointer> {
    let rates = prop::sample::select(vec![60.0, 90.0, 120.0, 240.0, 1000.0]);
    (rates, prop::sample::select(vec![0.0, 0.5]), any::<bool>(), any::<u64>())
        .prop_map(|(rate, noise, whole_pixels, seed)| Pointer { rate, noise, whole_pixels, seed })
}

impl Pointer {
    /// The time and the position of each event, while the finger follows `path` for so many `seconds`.
    pub fn events(self, seconds: f64, path: impl Fn(f64) -> f64) -> Vec<(f64, f64)> {
        let mut dice = Dice(self.seed);
        let event = |index: u32| {
            let time = f64::from(index) / self.rate;
            let position = path(time) + dice.within(self.noise);
            (time, if self.whole_pixels { position.round() } else { position })
        };
        (0..=(seconds * self.rate) as u32).map(event).collect()
    }
}
