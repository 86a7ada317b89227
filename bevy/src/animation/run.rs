//! The life of an animation: replacing another, starting, running, arriving, and making way for the next.

use std::mem::{replace, take};

use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use portamento::{Animatable, Animated, Seconds, Transition};

use super::Animation;
use crate::driver::known::retarget;
use crate::driver::{Progress, Visit};
use crate::events::{Ending, Outbox};
use crate::field::Owner;

impl Animation {
    /// Makes way for `new`, at once or after all that is queued.
    pub(crate) fn yield_to(&mut self, new: Self) {
        if new.is_queued() && !self.resting {
            return self.rare().queue.push_back(new);
        }
        let mut old = replace(self, new);
        let earlier = old.rare.as_mut().and_then(|rare| rare.before.take());
        if self.driver.motion().is_none() {
            self.rare().before = if old.driver.motion().is_some() { Some(old) } else { earlier };
        }
    }

    /// Makes it take over nothing from the animation that it replaces.
    pub(crate) fn start_from_field(&mut self) {
        self.rare().before = None;
    }

    pub(crate) fn set_target<T: Animatable + Send + Sync + 'static>(&mut self, target: T) -> bool {
        let is_made = self.driver.motion().is_some();
        let motion = self.driver.motion_mut().and_then(retarget::<T>);
        if Animated::try_new(target, Transition::INSTANT).is_err() || is_made && motion.is_none() {
            return false;
        }
        match motion.filter(|_| self.leader.is_none()) {
            Some(motion) => _ = motion.set_target(target),
            None => {
                self.rare().leave = Some(Box::new(move |motion| {
                    _ = retarget(motion).map(|it| it.set_target(target))
                }))
            }
        }
        self.resting = false;
        self.rare().catch_up = Some(|motion, value| {
            retarget::<T>(motion).zip(value.downcast_ref()).map(|(it, &value)| it.set_value(value));
        });
        true
    }

    /// Gives it time. Returns whether it now needs a [`visit`](Self::visit), unless it waits for its leader.
    #[inline]
    pub(crate) fn step(&mut self, dt: Seconds, transform: Option<&mut Mut<'_, Transform>>) -> bool {
        if self.resting || self.paused {
            return false;
        }
        let dt = dt * self.speed;
        let owed = match transform {
            // Only a visit can tell that it has left its end.
            Some(transform) if !self.arrived && self.leader.is_none() => {
                self.driver.run_on_transform(transform, dt)
            }
            _ => Some(dt),
        };
        let Some(owed) = owed else { return false };
        self.owed += owed.get();
        self.leader.is_none()
    }

    /// Does all that needs the world. Returns whether the animation is to be kept.
    pub(crate) fn visit(&mut self, world: &mut World, host: Entity, outbox: &mut Outbox) -> bool {
        if world.get_entity(self.key().2.entity(host)).is_err() {
            return false;
        }
        while !self.resting {
            self.leader.take_if(|leader| world.get_entity(*leader).is_err());
            match self.run(world, host, outbox) {
                Progress::Started(driver) => {
                    let before = self.rare.as_mut().and_then(|rare| rare.before.take());
                    match (driver, before) {
                        (Some(driver), _) => self.driver = driver,
                        (None, Some(before)) => {
                            (self.driver, self.arrived) = (before.driver, before.arrived)
                        }
                        (None, None) => return false,
                    }
                }
                Progress::Moving => {
                    self.arrived = false;
                    break;
                }
                Progress::Arrived { unused, anew } => {
                    if !replace(&mut self.arrived, true) || anew {
                        self.rare
                            .as_ref()
                            .map_or(&Ending::default(), |rare| &rare.ending)
                            .report(host, outbox);
                    }
                    self.resting = self.leader.is_none();
                    if !self.start_next(unused / self.speed) {
                        break;
                    }
                }
                Progress::Missing(owner) => {
                    self.warn_of(owner, host);
                    break;
                }
                Progress::Failed(error) => {
                    log::error!("the animation of `{}` on {host} is dropped: {error}", self.field);
                    let rare = self.rare();
                    let (mut queue, Some(mut before)) = (take(&mut rare.queue), rare.before.take())
                    else {
                        return false;
                    };
                    before.rare().queue.append(&mut queue);
                    *self = Self { resting: false, ..before };
                }
                Progress::Empty => return false,
            }
        }
        true
    }

    fn run(&mut self, world: &mut World, host: Entity, outbox: &mut Outbox) -> Progress {
        let is_made = self.driver.motion().is_some();
        let (mut before, leave, catch_up) = match self.rare.as_deref_mut() {
            Some(rare) => {
                (rare.before.as_mut(), rare.leave.take_if(|_| is_made), rare.catch_up.take())
            }
            None => (None, None, None),
        };
        // A follower is not yet at the present when a system replaces it.
        if let Some(before) = before.as_mut().filter(|before| before.leader.is_some()) {
            before.run(world, host, outbox);
        }
        let before = before.filter(|it| it.driver.is_in_place(world, host));
        let is_steady =
            before.as_ref().is_some_and(|it| it.arrived || !it.paused && it.speed == self.speed);
        let mut visit = Visit {
            world,
            outbox,
            host,
            leader: self.leader,
            value_before: before.as_ref().and_then(|it| it.driver.shown()),
            motion_before: before.as_ref().filter(|_| is_steady).and_then(|it| it.driver.motion()),
            catch_up,
        };
        let mut progress = self.driver.run(&mut visit, self.owed.into());
        if !matches!(progress, Progress::Started(_)) {
            self.owed = 0.0;
        }
        if let Some((leave, motion)) = leave.zip(self.driver.motion_mut()) {
            leave(motion);
            (self.leader, visit.leader) = (None, None);
            progress = self.driver.run(&mut visit, Seconds::ZERO);
        }
        progress
    }

    /// Returns whether one that was queued has taken its place.
    fn start_next(&mut self, unused: Seconds) -> bool {
        let mut queue = self.rare.as_mut().map(|rare| take(&mut rare.queue)).unwrap_or_default();
        let Some(mut next) = queue.pop_front() else { return false };
        next.rare().queue = queue;
        next.speed *= self.speed;
        if next.clock == self.clock && next.leader.is_none() && !next.paused {
            next.owed = (unused * next.speed).get();
        }
        next.rare().is_queued = false;
        self.yield_to(next);
        true
    }

    /// An asset that is still loading is no mistake.
    fn warn_of(&mut self, owner: &str, host: Entity) {
        let whose = self.key().2;
        if !matches!(whose, Owner::Asset(_)) && !replace(&mut self.rare().has_warned, true) {
            log::warn!(
                "the animation of `{}` on {} finds no `{owner}`",
                self.field,
                whose.entity(host)
            );
        }
    }
}
