//! A game loop whose frames are uneven, and whose simulation has a fixed step of its own.

use super::Dice;

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// The time at the frame's end.
    pub now: f64,
    pub dt: f64,
}

impl Frame {
    /// The time of the last tick that a simulation at this `rate` has made.
    pub fn last_tick(self, rate: f64) -> f64 {
        (self.now * rate).floor() / rate
    }
}

/// The frames of so many `seconds`. Each is off its usual length by up to the part `unevenness`.
pub fn frames(rate: f64, unevenness: f64, seconds: f64, seed: u64) -> impl Iterator<Item = Frame> {
    let (mut dice, mut now) = (Dice(seed), 0.0);
    std::iter::from_fn(move || {
        let dt = (1.0 + dice.within(unevenness)) / rate;
        now += dt;
        (now <= seconds).then_some(Frame { now, dt })
    })
}
