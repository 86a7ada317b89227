use std::any::Any;

use bevy_ecs::prelude::*;
use portamento::{
    Animatable, Glide, Kinematic, Limits, Motion, Seconds, Smooth, Spring, SpringParams,
};

use super::known::retarget;
use super::playing::{Playing, passed_on_to};
use super::{Driver, Progress, Visit};
use crate::field::{Field, Key};

/// How to [follow](Field::follow) another entity.
///
/// | Give | For |
/// |---|---|
/// | `SpringParams` | a spring, which trails a leader that moves |
/// | `Limits` | a glide, which catches the leader within a top speed and acceleration, and stays on it |
/// | a `Spring`, `Glide` or `Smooth` | that motion as you have set it up, from its own value |
///
/// The first two start from the field's value, and keep the velocity of the motion that they replace.
pub trait Follower<T: Animatable>: Send + Sync + 'static {
    /// The motion that follows.
    type Motion: Motion<Value = T> + Send + Sync + 'static;

    /// Makes the motion. `before` has the field's value and velocity.
    fn start(self, before: &dyn Kinematic<Value = T, Velocity = T::Velocity>) -> Self::Motion;

    /// Steps it by `dt`, during which its target has moved steadily to `target`.
    fn track(motion: &mut Self::Motion, target: T, dt: Seconds);
}

macro_rules! follower {
    ($($follower:ty => $motion:ident, $start:expr;)*) => {$(
        impl<T: Animatable + Send + Sync + 'static> Follower<T> for $follower {
            type Motion = $motion<T>;

            fn start(self, before: &dyn Kinematic<Value = T, Velocity = T::Velocity>) -> $motion<T> {
                $start(before, before.value(), self)
            }

            fn track(motion: &mut $motion<T>, target: T, dt: Seconds) {
                motion.track(target, dt);
            }
        }
    )*};
}

follower! {
    SpringParams => Spring, Spring::take_over;
    Limits => Glide, Glide::take_over;
    Spring<T> => Spring, |_, _, own| own;
    Glide<T> => Glide, |_, _, own| own;
    Smooth<T> => Smooth, |_, _, own| own;
}

/// Tracks a leader while it has one, and plays on without.
pub(crate) struct Following<O: 'static, T: Animatable, F: Follower<T>, A> {
    playing: Playing<O, T, F::Motion>,
    aim: A,
    /// The leader's value on the frame before.
    last_seen: Option<T>,
}

impl<O, T: Animatable + PartialEq + 'static, F: Follower<T>, A> Following<O, T, F, A> {
    pub(crate) fn new(field: Field<O, T>, motion: F::Motion, aim: A) -> Self {
        Self { playing: Playing::new(field, motion), aim, last_seen: None }
    }
}

impl<O, T, F, A> Driver for Following<O, T, F, A>
where
    T: Animatable + PartialEq + Send + Sync + 'static,
    F: Follower<T>,
    A: Fn(T) -> T + Send + Sync + 'static,
{
    passed_on_to!(playing);

    fn run(&mut self, visit: &mut Visit<'_>, dt: Seconds) -> Progress {
        let displaced = self.playing.displaced(visit.world, visit.host);
        let Playing { field, motion, .. } = &mut self.playing;
        let near = self.last_seen.unwrap_or_else(|| motion.value());
        let seen = visit
            .leader
            .and_then(|leader| field.read_leader(visit.world, visit.host, leader, near));
        let was_seen = std::mem::replace(&mut self.last_seen, seen).is_some();
        let Some(target) = seen.map(&self.aim) else { return self.playing.run(visit, dt) };
        if let Some((value, motion)) = displaced.zip(retarget(motion)) {
            motion.set_value(value);
        }
        // At first, the way from the motion's target to the leader is no movement of the leader's.
        if !was_seen {
            F::track(motion, target, Seconds::ZERO);
        }
        F::track(motion, target, dt);
        match self.playing.show(visit, [dt, Seconds::ZERO], true) {
            // A leader that creeps moves it without its ever being away.
            Progress::Arrived { unused, .. } => Progress::Arrived { unused, anew: false },
            progress => progress,
        }
    }
}
