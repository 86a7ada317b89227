use std::any::{Any, TypeId};

use bevy_time::{Fixed, Time};
use portamento::{
    Animatable, AnyMotion, Error, Glide, Kinematic, Limits, LogFollower, Motion, Retarget, Seconds,
    Smooth, Spring, SpringParams, Transition, Tween, mix,
};
use serde::{Deserialize, Serialize};

use super::before::{Before, distance, take_over};
use super::known::retarget;
use super::played::{Played, Value, copied_as_made, motion_in, step};
use super::playing::Playing;
use super::ways::Made;
use super::{Driver, Progress, Visit};
use crate::field::Field;
use crate::field::pen::Pen;

/// How to [follow](Field::follow) another entity.
///
/// | Give | For |
/// |---|---|
/// | `SpringParams` | a spring, which trails a leader that moves |
/// | `Limits` | a glide, which catches the leader within a top speed and acceleration, and stays on it |
/// | a timed `Transition` | landing on the leader in just that time, along its curve. For a delay, use [`delay`](crate::Animation::delay). |
/// | a `Spring`, `Glide`, `Smooth` or `LogFollower` | that motion as you have set it up, from its own value |
///
/// The first three start from the field's value, and the first two keep the velocity of the motion that they replace.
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
    LogFollower<T> => LogFollower, |_, _, own| own;
}

impl<T: Animatable + Send + Sync + 'static> Follower<T> for Transition {
    type Motion = AnyMotion<T>;

    fn start(self, before: &dyn Kinematic<Value = T, Velocity = T::Velocity>) -> AnyMotion<T> {
        let here = before.value();
        match self.duration().zip(self.ease()) {
            Some((duration, ease)) => Tween::new(here, here, duration, ease.clone()).into(),
            None => {
                Spring::take_over(before, here, self.spring_params().unwrap_or_default()).into()
            }
        }
    }

    fn track(motion: &mut AnyMotion<T>, target: T, dt: Seconds) {
        match motion {
            AnyMotion::Spring(spring) => _ = spring.track(target, dt),
            AnyMotion::Tween(tween) => _ = (tween.move_end(target), tween.step(dt)),
            other => _ = (other.set_target(target), other.step(dt)),
        }
    }
}

/// One of the followers above, as plain data.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Pursuit<T: Animatable> {
    Spring(SpringParams),
    Glide(Limits),
    Transition(Transition),
    Own(Box<AnyMotion<T>>),
}

/// A copy of a motion that follows, whatever its type says.
fn any_motion<T: Animatable + 'static>(motion: &dyn Any) -> Option<AnyMotion<T>> {
    let spring = motion.downcast_ref::<Spring<T>>().cloned().map(AnyMotion::from);
    spring
        .or_else(|| motion.downcast_ref::<Glide<T>>().cloned().map(AnyMotion::from))
        .or_else(|| motion.downcast_ref::<Smooth<T>>().cloned().map(AnyMotion::from))
        .or_else(|| motion.downcast_ref::<LogFollower<T>>().cloned().map(AnyMotion::from))
        .or_else(|| motion.downcast_ref().cloned())
}

impl<T: Animatable + Value> Pursuit<T> {
    pub(crate) fn of(follower: &dyn Any) -> Option<Self> {
        let spring = follower.downcast_ref().copied().map(Self::Spring);
        spring
            .or_else(|| follower.downcast_ref().copied().map(Self::Glide))
            .or_else(|| follower.downcast_ref().cloned().map(Self::Transition))
            .or_else(|| any_motion(follower).map(|motion| Self::Own(Box::new(motion))))
    }

    pub(super) fn start<O>(
        self,
        field: Field<O, T>,
        value: T,
        before: Option<Before<'_>>,
    ) -> Result<Box<dyn Driver>, Error> {
        let motion = match self {
            Self::Spring(params) => take_over(value, before, |before| params.start(before))?.into(),
            Self::Glide(limits) => take_over(value, before, |before| limits.start(before))?.into(),
            Self::Transition(transition) => {
                take_over(value, before, |before| transition.start(before))?
            }
            Self::Own(motion) => *motion,
        };
        Ok(Following::resumed(field, motion, false))
    }
}

/// From the leader's value to the follower's target.
pub(crate) type Aim<T> = dyn FnMut(T) -> T + Send + Sync;

/// What a leader has done in the last tick of the fixed clock.
#[derive(Clone, Copy)]
struct Tick<T> {
    from: T,
    to: T,
    /// How far it went in the tick before.
    way_before: f64,
}

/// Tracks a leader while it has one, and plays on without.
pub(crate) struct Following<T: Animatable, F: Follower<T>> {
    motion: F::Motion,
    aim: Option<Box<Aim<T>>>,
    /// The leader's value on the frame before.
    last_seen: Option<T>,
    /// How far the follower went in that frame.
    last_way: f64,
    tick: Option<Tick<T>>,
    has_caught: bool,
}

impl<T: Animatable + Value> Following<T, Transition> {
    /// A driver for a built-in follower, under the type that its motion is found by.
    pub(super) fn resumed<O>(
        field: Field<O, T>,
        motion: AnyMotion<T>,
        is_shown: bool,
    ) -> Box<dyn Driver> {
        match motion {
            AnyMotion::Spring(it) => {
                Playing::resumed(field, Following::<T, Spring<T>>::new(it, None), is_shown)
            }
            AnyMotion::Glide(it) => {
                Playing::resumed(field, Following::<T, Glide<T>>::new(it, None), is_shown)
            }
            AnyMotion::Smooth(it) => {
                Playing::resumed(field, Following::<T, Smooth<T>>::new(it, None), is_shown)
            }
            AnyMotion::LogFollower(it) => {
                Playing::resumed(field, Following::<T, LogFollower<T>>::new(it, None), is_shown)
            }
            other => Playing::resumed(field, Self::new(other, None), is_shown),
        }
    }
}

impl<T: Animatable + Value, F: Follower<T>> Following<T, F> {
    fn new(motion: F::Motion, aim: Option<Box<Aim<T>>>) -> Self {
        Self { motion, aim, last_seen: None, last_way: 0.0, tick: None, has_caught: false }
    }

    pub(crate) fn start<O>(
        field: Field<O, T>,
        follower: F,
        aim: Option<Box<Aim<T>>>,
        value: T,
        before: Option<Before<'_>>,
    ) -> Result<Box<dyn Driver>, Error> {
        let motion = take_over(value, before, |before| follower.start(before))?;
        Ok(Playing::boxed(field, Self::new(motion, aim)))
    }

    fn made(&self) -> Option<Made<T>> {
        let built_in = [
            TypeId::of::<Spring<T>>(),
            TypeId::of::<Glide<T>>(),
            TypeId::of::<Smooth<T>>(),
            TypeId::of::<LogFollower<T>>(),
            TypeId::of::<Transition>(),
        ];
        let is_plain = self.aim.is_none() && built_in.contains(&TypeId::of::<F>());
        any_motion(&self.motion)
            .filter(|_| is_plain)
            .map(|motion| Made::Following(Box::new(motion)))
    }

    /// Where a leader that has been `seen` is by now. One that moves on the fixed clock has gone on for a `part` of its
    /// next tick. A tick that was far longer than the one before is a leap, which does not go on.
    fn at_present(&self, seen: T, part: f64) -> T {
        match self.tick {
            Some(Tick { from, to, way_before })
                if to == seen && from != to && distance(from, to) <= 2.0 * way_before =>
            {
                mix(from, to, 1.0 + part)
            }
            _ => seen,
        }
    }

    /// Goes on from a value that the game has written. That is a cut, unless it is no more than taking back the last
    /// frame's move, as a clamp to the edge of a level does. Tells whether it was a cut.
    fn take_written(&mut self, value: T) -> bool {
        let is_cut = distance(self.motion.value(), value) > 2.0 * self.last_way;
        if let Some(motion) = retarget(&mut self.motion) {
            _ = if is_cut { motion.jump_to(value) } else { motion.set_value(value) };
        }
        is_cut
    }

    /// Whether it is on its `target`. Once it is, it has to fall back by as much again to be off it.
    fn is_on(&self, target: T, radius: Option<f64>) -> bool {
        const CAUGHT: f64 = 1e-3;
        let glide = (&self.motion as &dyn Any).downcast_ref::<Glide<T>>();
        let gap = || distance(self.motion.value(), target);
        self.motion.arrived()
            || match (radius, glide) {
                (Some(radius), _) => gap() <= if self.has_caught { 2.0 * radius } else { radius },
                (None, Some(_)) if self.has_caught => gap() <= CAUGHT + self.last_way,
                (None, Some(glide)) => glide.is_on_target(CAUGHT + 0.01 * self.last_way),
                (None, None) => false,
            }
    }
}

impl<T: Animatable + Value, F: Follower<T>> Played<T> for Following<T, F> {
    motion_in!(motion: F::Motion);
    copied_as_made!();

    fn play<O>(&mut self, pen: &mut Pen<O, T>, visit: &mut Visit<'_>, dt: Seconds) -> Progress {
        let near = self.last_seen.unwrap_or_else(|| self.motion.value());
        let seen = visit
            .leader
            .and_then(|leader| pen.field.read_leader(visit.world, visit.host, leader, near));
        let was_seen = std::mem::replace(&mut self.last_seen, seen).is_some();
        let Some(seen) = seen else { return step(self, dt) };
        let present =
            self.at_present(seen, visit.world.resource::<Time<Fixed>>().overstep_fraction_f64());
        let target = self.aim.as_mut().map_or(present, |aim| aim(present));
        let written = pen.displaced(visit.world, visit.host);
        let is_cut = written.is_some_and(|value| self.take_written(value));
        if written.is_some() {
            pen.forget();
        }
        // At first and after a cut, the way from the motion's target to the leader is no movement of the leader's.
        if is_cut || !was_seen && pen.shown().is_none() && written.is_none() {
            F::track(&mut self.motion, target, Seconds::ZERO);
        }
        let from = self.motion.value();
        F::track(&mut self.motion, target, dt);
        if dt > Seconds::ZERO {
            self.last_way = distance(from, self.motion.value());
        }
        self.has_caught = self.is_on(target, visit.radius);
        if self.has_caught {
            Progress::Arrived { unused: Seconds::ZERO, anew: false }
        } else {
            Progress::Moving(Seconds::ZERO)
        }
    }

    fn watch_tick(&mut self, read_leader: impl FnOnce(T) -> Option<T>, is_end: bool) {
        let last = self.tick;
        self.tick = self.last_seen.and_then(read_leader).map(|now| match last {
            Some(tick) if is_end => Tick { to: now, ..tick },
            _ => Tick {
                from: now,
                to: now,
                way_before: last.map_or(0.0, |tick| distance(tick.from, tick.to)),
            },
        });
    }
}
