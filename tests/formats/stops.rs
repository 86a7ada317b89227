//! A fourth save game, of what stops dead or brakes.

use portamento::Drive;
use portamento::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Stops {
    pub latch: Spring<[f64; 2]>,
    pub lists: Vec<Fling<f64>>,
    pub carts: Vec<Glide<[f64; 2]>>,
    pub drives: Vec<Drive<[f64; 2]>>,
}

impl Stops {
    /// Steps everything, and returns all the numbers that a player would see.
    pub fn step(&mut self, dt: f64) -> Vec<f64> {
        let lists = self.lists.iter_mut().map(|list| list.step(dt));
        let carts = self.carts.iter_mut().flat_map(|cart| cart.step(dt));
        let drives = self.drives.iter_mut().flat_map(|drive| drive.step(dt));
        self.latch.step(dt).into_iter().chain(lists).chain(carts).chain(drives).collect()
    }
}
