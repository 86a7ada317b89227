//! A fifth save game, of tweens that have been given new targets.

use portamento::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Turns {
    pub tweens: Vec<Tween<[f64; 2]>>,
    pub pans: Vec<Tween<f64>>,
}

impl Turns {
    /// Steps everything, sends the pans on, and returns all the numbers that a player would see.
    pub fn step(&mut self, dt: f64) -> Vec<f64> {
        let tweens = self.tweens.iter_mut().flat_map(|tween| tween.step(dt));
        let pans = self.pans.iter_mut().map(|pan| (pan.step(dt), pan.set_target(dt)).0);
        tweens.chain(pans).collect()
    }
}
