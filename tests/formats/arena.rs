//! A third save game, of what takes input from a host.

use portamento::prelude::*;
use portamento::{CrossFade, Repeat};
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    pub ghosts: Vec<Keyframes<f64>>,
    pub camera: Glide<[f64; 2]>,
    pub list: Fling<f64>,
    pub heading: CrossFade<Repeat<Tween<Angle>>, Tween<Angle>>,
}

impl Arena {
    /// Steps everything, and returns all the numbers that a player would see.
    pub fn step(&mut self, dt: f64) -> Vec<f64> {
        let mut seen = Vec::from_iter(self.ghosts.iter_mut().map(|ghost| ghost.step(dt)));
        let [x, y] = self.camera.target();
        seen.extend(self.camera.track([x + 2.0 * dt, y], dt));
        seen.extend([self.list.step(dt), self.heading.sample(dt).to_radians()]);
        seen.push(self.heading.step(dt).to_radians());
        seen
    }
}
