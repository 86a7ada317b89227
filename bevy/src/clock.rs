use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_reflect::Reflect;
use bevy_time::{Fixed, Real, Time, Virtual};
use portamento::Seconds;
use serde::{Deserialize, Serialize};

/// Which of Bevy's clocks a motion goes by.
#[derive(Reflect, Serialize, Deserialize, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clock {
    /// `Time<Virtual>`, which pauses and slows with the game.
    #[default]
    Virtual,
    /// `Time<Real>`, for a menu that moves while the game is paused.
    Real,
    /// `Time<Fixed>`, in step with `FixedUpdate`.
    Fixed,
}

impl Clock {
    /// Its place in a set of clocks.
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The set of the clocks that tick once a frame, and that of the fixed one.
pub(crate) const FRAME: u8 = Clock::Virtual.bit() | Clock::Real.bit();
pub(crate) const FIXED: u8 = Clock::Fixed.bit();

#[derive(SystemParam)]
pub(crate) struct Clocks<'w> {
    of_game: Res<'w, Time<Virtual>>,
    real: Res<'w, Time<Real>>,
    fixed: Res<'w, Time<Fixed>>,
}

impl Clocks<'_> {
    /// The last step of each clock in the set `clocks`.
    pub(crate) fn deltas(&self, clocks: u8) -> Deltas {
        let deltas = [
            (Clock::Virtual, self.of_game.delta()),
            (Clock::Real, self.real.delta()),
            (Clock::Fixed, self.fixed.delta()),
        ];
        Deltas(deltas.map(|(clock, delta)| (clocks & clock.bit() != 0).then(|| delta.into())))
    }
}

/// The time that a system has to give to each clock.
#[derive(Clone, Copy)]
pub(crate) struct Deltas([Option<Seconds>; 3]);

impl Deltas {
    #[inline]
    pub(crate) fn get(&self, clock: Clock) -> Option<Seconds> {
        self.0[clock as usize]
    }
}
