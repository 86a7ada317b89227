use bevy_ecs::world::World;
use bevy_reflect::Reflect;
use bevy_time::{Fixed, Real, Time, Virtual};
use portamento::Seconds;

/// Which of Bevy's clocks a motion goes by.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

/// The time that a system has to give to each clock.
#[derive(Clone, Copy)]
pub(crate) struct Deltas([Option<Seconds>; 3]);

impl Deltas {
    pub(crate) fn of(world: &World, clocks: u8) -> Self {
        let deltas = [
            (Clock::Virtual, world.resource::<Time<Virtual>>().delta()),
            (Clock::Real, world.resource::<Time<Real>>().delta()),
            (Clock::Fixed, world.resource::<Time<Fixed>>().delta()),
        ];
        Self(deltas.map(|(clock, delta)| (clocks & clock.bit() != 0).then(|| delta.into())))
    }

    #[inline]
    pub(crate) fn get(&self, clock: Clock) -> Option<Seconds> {
        self.0[clock as usize]
    }
}
