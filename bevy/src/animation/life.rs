//! The life of an animation: replacing others, starting, running, arriving, and making way for the next.

use std::mem::{replace, take};

use bevy_ecs::prelude::*;
use portamento::Seconds;

use super::{Animation, Body, Errand, Life, Rare};
use crate::driver::before::Before;
use crate::driver::{Progress, Visit};
use crate::events::Outbox;
use crate::field::pen::AnyPen;
use crate::field::{Host, Key, Owner};
use crate::saving::Driven;
use crate::tag::Tag;

/// What an animation and all its parts share in one visit.
pub(super) struct Stage<'a> {
    world: &'a mut World,
    outbox: &'a mut Outbox,
    host: Entity,
    /// The speed of the whole.
    speed: f64,
    /// The animations that it replaces, and the pen that last wrote each field.
    before: Vec<Animation>,
    pens: Vec<Box<dyn AnyPen>>,
    pub(super) is_finishing: bool,
    /// How long an infinite step has taken so far, in the seconds of the part that is playing.
    pub(super) skipped: Seconds,
    /// Whether parts keep their arrivals to themselves.
    is_silent: bool,
    /// Whether nothing comes after the part that is playing, so that a follower can stay with its leader.
    is_last: bool,
    /// Whether any part has done more than stay where the animation before it had arrived.
    pub(super) has_news: bool,
    /// Set by a part that follows an entity.
    leader: Option<Entity>,
}

pub(super) enum Outcome {
    Moving,
    /// With the time that is left over.
    Arrived(Seconds),
    /// It is on the end that it had arrived on already.
    Stayed(Seconds),
    /// It cannot play, and never will.
    Failed,
}

/// Replacing.
impl Animation {
    /// Makes way for `new`, at once or after all that is queued.
    pub(crate) fn yield_to(&mut self, new: Self) {
        if new.is_queued() && !self.is_resting() {
            return self.rare().queue.push_back(new);
        }
        let old = replace(self, new);
        self.succeed(old);
    }

    /// Keeps `old` until it has started, to go on from that.
    pub(crate) fn succeed(&mut self, mut old: Self) {
        if self.driver().is_none_or(|driver| driver.motion().is_none()) {
            let earlier =
                old.v1.rare.as_mut().map(|rare| take(&mut rare.before)).unwrap_or_default();
            let is_made = old.driver().map_or(!old.is_new(), |driver| driver.motion().is_some());
            if is_made { self.rare().before.push(old) } else { self.rare().before.extend(earlier) }
        }
    }

    /// Makes it take over nothing from the animations that it replaces.
    pub(crate) fn start_from_field(&mut self) {
        self.rare().before.clear();
    }

    /// The animation of `key` within it that has written last, and how many of that one's seconds pass in one of its clock's.
    pub(super) fn writer_of(&mut self, key: Key) -> Option<(&mut Self, f64)> {
        let direction = if self.v1.life == Life::Rewinding { -1.0 } else { 1.0 };
        let pace = if self.paused { 0.0 } else { direction * self.speed };
        if self.driver().is_some_and(|driver| driver.key() == key && driver.pen().is_some()) {
            return Some((self, pace));
        }
        let Body::Group(group) = &mut self.v1.body else { return None };
        let mut started = group.parts.iter_mut().rev().filter(|part| !part.is_new());
        started.find_map(|part| part.writer_of(key)).map(|(writer, own)| (writer, own * pace))
    }

    /// Returns whether one that was queued has taken its place.
    fn start_next(&mut self, unused: Seconds) -> bool {
        let mut queue = self.v1.rare.as_mut().map(|rare| take(&mut rare.queue)).unwrap_or_default();
        let Some(mut next) = queue.pop_front() else { return false };
        next.rare().queue = queue;
        next.speed *= self.speed;
        if next.clock == self.clock && next.v1.leader.is_none() && !next.paused {
            next.v1.owed = (unused / self.speed * next.speed).get();
        }
        let old = replace(self, next);
        self.succeed(old);
        true
    }
}

/// Running.
impl Animation {
    /// Gives it time. Returns whether it now needs a [`visit`](Self::visit), unless it waits for its leader.
    #[inline]
    pub(crate) fn step(&mut self, dt: Seconds, host: Option<&mut Host<'_, '_>>) -> bool {
        if self.is_resting() || self.paused {
            return false;
        }
        let (dt, work) = (dt * self.speed, &mut self.v1);
        let is_routine = work.life == Life::Moving
            && work.leader.is_none()
            && work.rare.as_ref().is_none_or(|rare| rare.errands.is_empty());
        let owed = match (host, &mut work.body) {
            (Some(host), Body::Field(Driven::Driver(driver))) if is_routine => {
                driver.run_on_host(host, dt)
            }
            _ => Some(dt),
        };
        let Some(owed) = owed else { return false };
        work.owed += owed.get();
        work.leader.is_none()
    }

    /// Does all that needs the world. Returns whether the animation is to be kept.
    pub(crate) fn visit(&mut self, world: &mut World, host: Entity, outbox: &mut Outbox) -> bool {
        while !self.is_resting() {
            let before =
                self.v1.rare.as_mut().map(|rare| take(&mut rare.before)).unwrap_or_default();
            let pens = if let Body::Group(group) = &mut self.v1.body {
                take(&mut group.pens)
            } else {
                Vec::new()
            };
            let repeats_the_last = self.is_new()
                && !self.is_queued()
                && before
                    .iter()
                    .any(|old| old.arrived() && ending(&old.v1.rare) == ending(&self.v1.rare));
            let mut stage = Stage {
                world,
                outbox,
                host,
                speed: self.speed,
                before,
                pens,
                is_finishing: false,
                skipped: Seconds::ZERO,
                is_silent: false,
                is_last: true,
                has_news: false,
                leader: None,
            };
            let outcome = self.play_whole(&mut stage);
            let Stage { mut before, pens, leader, has_news, .. } = stage;
            if let Body::Group(group) = &mut self.v1.body {
                (group.pens, self.v1.leader) = (pens, leader);
            }
            match outcome {
                Outcome::Moving if self.is_new() && !before.is_empty() => {
                    self.rare().before = before
                }
                Outcome::Moving => {}
                Outcome::Arrived(unused) | Outcome::Stayed(unused) => {
                    if matches!(outcome, Outcome::Arrived(_)) && (has_news || !repeats_the_last) {
                        self.report(host, outbox);
                    }
                    if self.start_next(unused) {
                        continue;
                    }
                }
                Outcome::Failed => {
                    let mut queue =
                        self.v1.rare.as_mut().map(|rare| take(&mut rare.queue)).unwrap_or_default();
                    let Some(mut heir) = before.pop().or_else(|| queue.pop_front()) else {
                        return false;
                    };
                    heir.rare().queue.append(&mut queue);
                    heir.wake();
                    heir.v1.owed += self.v1.owed;
                    *self = heir;
                    continue;
                }
            }
            break;
        }
        !self.has_lost_its_entity(world, host)
    }

    fn has_lost_its_entity(&self, world: &World, host: Entity) -> bool {
        self.driver().is_some_and(|driver| world.get_entity(driver.key().2.entity(host)).is_err())
    }

    fn report(&self, host: Entity, outbox: &mut Outbox) {
        let rare = self.v1.rare.as_deref();
        outbox.arrival(
            host,
            self.first_key(),
            rare.and_then(|rare| rare.tag.as_ref()),
            rare.filter(|rare| rare.despawns).map(|_| self.subject(host).unwrap_or(host)),
        );
    }

    /// Plays as a whole animation, not as a part.
    fn play_whole(&mut self, stage: &mut Stage<'_>) -> Outcome {
        // A follower is not yet at the present when a system replaces it.
        for mut old in take(&mut stage.before) {
            if old.v1.leader.is_some() {
                let (earlier, dt) = (take(&mut stage.before), take(&mut old.v1.owed));
                stage.quietly(|stage| old.play(stage, dt.into()));
                (stage.before, stage.leader) = (earlier, None);
            }
            stage.before.push(old);
        }
        self.do_errands(stage)
    }

    /// Does what systems have asked for, and plays the time that it is owed.
    fn do_errands(&mut self, stage: &mut Stage<'_>) -> Outcome {
        let errands = self.v1.rare.as_mut().map(|rare| take(&mut rare.errands)).unwrap_or_default();
        let mut dt = self.v1.owed;
        if !errands.is_empty() && (self.is_new() || self.v1.leader.is_some()) {
            let (life, early) =
                (self.v1.life, if self.v1.leader.is_some() { take(&mut dt) } else { 0.0 });
            if let Outcome::Failed = self.play(stage, early.into()) {
                return Outcome::Failed;
            } else if self.is_new() {
                self.rare().errands = errands;
                return Outcome::Moving;
            }
            self.set_life(if life == Life::OnLeader { Life::Woken } else { Life::Moving });
        }
        for errand in errands {
            match errand {
                Errand::Obey(order) => {
                    if self
                        .driver_mut()
                        .is_some_and(|driver| driver.obey(&*order, Some((stage.world, stage.host))))
                    {
                        self.v1.leader = None;
                    }
                }
                Errand::Seek(time) => self.go_to(stage, time),
                Errand::Skip => dt = f64::INFINITY,
                Errand::Finish => (dt, stage.is_finishing) = (f64::INFINITY, true),
            }
        }
        let outcome = self.play(stage, dt.into());
        if !matches!(outcome, Outcome::Failed) {
            self.v1.owed = 0.0;
        }
        outcome
    }

    /// Plays `dt` of its own seconds, in the direction that it is going.
    fn play(&mut self, stage: &mut Stage<'_>, dt: Seconds) -> Outcome {
        if self.v1.life == Life::Rewinding {
            let elapsed = self.timeline().map_or(0.0, |timeline| timeline.elapsed);
            // Bevy's clocks count in nanoseconds, so less than one is rounding.
            let (is_back, unused) = (elapsed - dt.get() < 1e-9, dt - elapsed);
            self.go_to(stage, if is_back { 0.0 } else { elapsed - dt.get() });
            stage.has_news = true;
            stage.note_skip(dt, elapsed.into());
            self.set_life(if is_back { Life::Resting } else { Life::Rewinding });
            return if is_back { Outcome::Arrived(unused) } else { Outcome::Moving };
        }
        let Body::Group(group) = &mut self.v1.body else {
            let outcome = self.drive(stage, dt);
            stage.has_news |= !matches!(outcome, Outcome::Stayed(_));
            return outcome;
        };
        let (outcome, has_told) =
            (group.play(stage, dt), matches!(self.v1.life, Life::OnLeader | Life::Woken));
        let Outcome::Arrived(unused) = outcome else {
            self.set_life(Life::Moving);
            return outcome;
        };
        let follows_on = group.parts.iter().any(|part| part.v1.life == Life::OnLeader);
        self.set_life(if follows_on { Life::OnLeader } else { Life::Resting });
        if has_told { Outcome::Stayed(unused) } else { outcome }
    }

    /// Plays as a part of a group, in which nothing comes after it if it `is_last`. Tells the time that is left over
    /// once it has arrived.
    pub(super) fn play_as_part(
        &mut self,
        stage: &mut Stage<'_>,
        dt: Seconds,
        is_last: bool,
    ) -> Option<Seconds> {
        if self.is_resting() {
            return Some(dt);
        }
        let group_is_last = stage.is_last;
        stage.is_last &= is_last;
        let skipped_before = take(&mut stage.skipped);
        let outcome = if self.v1.rare.as_ref().is_some_and(|rare| !rare.errands.is_empty()) {
            self.v1.owed = (dt * self.speed).get();
            self.do_errands(stage)
        } else {
            self.play(stage, dt * self.speed)
        };
        stage.skipped = skipped_before + stage.skipped / self.speed;
        let follows_on =
            replace(&mut stage.is_last, group_is_last) && self.v1.life == Life::OnLeader;
        if matches!(outcome, Outcome::Arrived(_))
            && !stage.is_silent
            && ending(&self.v1.rare) != (None, false)
        {
            self.report(stage.host, stage.outbox);
        }
        let unused = match outcome {
            Outcome::Moving if !stage.is_finishing => None,
            Outcome::Moving | Outcome::Failed => Some(dt),
            Outcome::Arrived(unused) | Outcome::Stayed(unused) => Some(unused / self.speed),
        };
        if unused.is_none() || follows_on {
            stage.leader = stage.leader.or(self.v1.leader);
            return unused;
        }
        self.set_life(Life::Resting);
        if let Some(pen) = self.driver().and_then(|driver| driver.pen()) {
            stage.pens.retain(|other| other.key() != pen.key());
            stage.pens.push(pen.copy());
        }
        unused
    }

    /// Shows it as it is at `time` from its start. A group is played again from there.
    fn go_to(&mut self, stage: &mut Stage<'_>, time: f64) {
        let life = if self.v1.life == Life::Rewinding { Life::Rewinding } else { Life::Moving };
        stage.quietly(|stage| {
            if let Body::Group(group) = &mut self.v1.body {
                group.rewind(stage);
                group.play(stage, time.into());
            } else {
                if self.driver().is_some_and(|driver| driver.motion().is_none()) {
                    self.drive(stage, Seconds::ZERO);
                }
                self.driver_mut().into_iter().for_each(|driver| driver.seek(time));
                self.drive(stage, Seconds::ZERO);
            }
        });
        self.set_life(life);
    }

    /// Puts its fields back as it found them, if it has started, and makes it new.
    pub(super) fn rewind(&mut self, stage: &mut Stage<'_>) {
        if self.is_new() {
            return;
        }
        if let Body::Group(group) = &mut self.v1.body {
            group.rewind(stage);
        } else {
            self.go_to(stage, 0.0);
            // It writes its start again when its turn comes.
            self.driver_mut().into_iter().for_each(|driver| driver.seek(0.0));
        }
        self.set_life(Life::New);
    }

    /// Runs the driver of its one field, which is first made if need be.
    fn drive(&mut self, stage: &mut Stage<'_>, dt: Seconds) -> Outcome {
        self.v1.leader.take_if(|leader| stage.world.get_entity(*leader).is_err());
        let Some((key, progress)) = self.run_driver(stage, dt) else { return Outcome::Failed };
        match progress {
            Progress::Started(driver) => self.v1.body = Body::Field(Driven::Driver(driver)),
            Progress::Needless => {
                let Some((old, _)) = stage.before.iter_mut().find_map(|old| old.writer_of(key))
                else {
                    return Outcome::Failed;
                };
                let has_told = old.arrived()
                    && !self.is_queued()
                    && ending(&old.v1.rare) == ending(&self.v1.rare);
                self.v1.body = replace(&mut old.v1.body, Body::Field(Driven::Lost));
                self.set_life(if has_told { Life::Woken } else { Life::Moving });
            }
            Progress::Moving(unused) => {
                stage.note_skip(dt, unused.finite_part());
                self.set_life(Life::Moving);
                return Outcome::Moving;
            }
            Progress::Arrived { unused, anew } => {
                stage.note_skip(dt, unused.finite_part());
                let has_told = !anew && matches!(self.v1.life, Life::OnLeader | Life::Woken);
                self.set_life(if self.v1.leader.is_some() {
                    Life::OnLeader
                } else {
                    Life::Resting
                });
                return if has_told { Outcome::Stayed(unused) } else { Outcome::Arrived(unused) };
            }
            Progress::Missing(owner) => {
                // An asset that is still loading is no mistake.
                if !matches!(key.2, Owner::Asset(_)) && !replace(&mut self.rare().has_warned, true)
                {
                    log::warn!(
                        "the animation of `{}` on {} finds no `{owner}`",
                        key.1,
                        key.2.entity(stage.host)
                    );
                }
                return Outcome::Moving;
            }
            Progress::Failed(error) => {
                log::error!("the animation of `{}` on {} is dropped: {error}", key.1, stage.host);
                return Outcome::Failed;
            }
        }
        self.drive(stage, dt)
    }

    /// `None` if it has no driver, or the entity of its field is gone.
    fn run_driver(&mut self, stage: &mut Stage<'_>, dt: Seconds) -> Option<(Key, Progress)> {
        let (leader, radius) = (self.v1.leader, self.v1.rare.as_ref().and_then(|rare| rare.radius));
        let Stage { world, outbox, host, speed, before, pens, .. } = stage;
        let driver = self.driver_mut()?;
        let key = driver.key();
        world.get_entity(key.2.entity(*host)).ok()?;
        let mut visit =
            Visit { world, outbox, host: *host, leader, radius, pen_before: None, before: None };
        if driver.motion().is_none() {
            visit.pen_before = pens.iter().find(|pen| pen.key() == key).map(|pen| pen.copy());
            if let Some((old, pace)) = before
                .iter_mut()
                .find_map(|old| old.writer_of(key))
                .filter(|_| visit.pen_before.is_none())
            {
                let pace = if old.is_resting() { 1.0 } else { pace / *speed };
                let is_as_it_seems =
                    !old.is_resting() || old.timeline().is_none_or(|it| it.elapsed >= it.duration);
                let old = old.driver_mut()?;
                visit.pen_before = old.pen().map(AnyPen::copy);
                visit.before = (is_as_it_seems && pace.is_finite() && pace != 0.0)
                    .then_some(Before { driver: old, pace });
            }
        }
        Some((key, driver.run(&mut visit, dt)))
    }
}

/// What tells one way to end from another.
fn ending(rare: &Option<Box<Rare>>) -> (Option<std::any::TypeId>, bool) {
    rare.as_ref().map_or((None, false), |rare| (rare.tag.as_ref().map(Tag::kind), rare.despawns))
}

impl Stage<'_> {
    /// Counts the `time` that a part has taken, if its step `dt` was infinite.
    pub(super) fn note_skip(&mut self, dt: Seconds, time: Seconds) {
        if dt == Seconds::INFINITY {
            self.skipped += time;
        }
    }

    /// Does `work` with no events, and at its own pace even if the whole is being finished.
    fn quietly<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let was = (replace(&mut self.is_silent, true), take(&mut self.is_finishing));
        let result = work(self);
        (self.is_silent, self.is_finishing) = was;
        result
    }
}
