//! A second save game, of the states that are hardest to store.

use portamento::prelude::*;
use portamento::{Delay, Hold, Repeat, Reversible, Then};
use serde::{Deserialize, Serialize};

type Fade = Tween<f64>;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub singles: Vec<AnyMotion<f64>>,
    pub turned: Vec<AnyMotion<[f64; 3]>>,
    pub dial: AnyMotion<Angle>,
    /// One that waits, and one that is on its start.
    pub cuts: [Delay<Fade>; 2],
    /// Its first part has arrived a rounding error early.
    pub early: Then<Delay<Fade>, Fade>,
    pub held: Hold<Spring<f64>>,
    pub looped: Repeat<Sequence<Fade>>,
    pub back: Reversible<Keyframes<f64>>,
}

impl Level {
    /// Steps everything, and returns all the numbers that a player would see.
    pub fn step(&mut self, dt: f64) -> Vec<f64> {
        let mut seen = Vec::from_iter(self.cuts.iter().map(Motion::value));
        seen.extend(self.singles.iter_mut().map(|motion| motion.step(dt)));
        seen.extend(self.turned.iter_mut().flat_map(|motion| motion.step(dt)));
        seen.extend(self.cuts.iter_mut().map(|motion| motion.step(dt)));
        seen.extend([self.dial.step(dt).to_radians(), self.early.step(dt), self.held.step(dt)]);
        seen.extend([self.looped.step(dt), self.back.step(dt)]);
        seen
    }
}
