//! An animation that is made of others.
//!
//! A `Script` must know when each part will end, and is made of closures. Here a part may be any motion or a follower,
//! and the whole is saved and sought. So a group is plain data, and hands on the time that each part leaves over.

use std::mem::take;

use portamento::{Motion, Playhead, Seconds, Seek};
use serde::{Deserialize, Serialize};

use super::life::{Outcome, Stage};
use super::{Animation, Life};
use crate::driver::Timeline;
use crate::field::pen::AnyPen;

/// The most laps that a loop begins in one frame.
const MOST_LAPS: u32 = 100_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Order {
    Wait(Playhead),
    InTurn {
        playing: usize,
    },
    Together,
    /// Its parts are a pattern that never plays, the first lap, and any later lap that is playing or was the last.
    Laps {
        plays: Option<u32>,
        done: u32,
        time_done: f64,
    },
    ThereAndBack {
        is_back: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Group {
    pub(super) order: Order,
    pub(super) parts: Vec<Animation>,
    /// For the outermost group: the pen that last wrote each field.
    #[serde(skip)]
    pub(super) pens: Vec<Box<dyn AnyPen>>,
}

impl Clone for Group {
    fn clone(&self) -> Self {
        Self {
            pens: self.pens.iter().map(|pen| pen.copy()).collect(),
            ..Self::new(self.order.clone(), self.parts.clone())
        }
    }
}

/// A part's timeline in the seconds of its group.
fn timeline_of(part: &Animation) -> Option<Timeline> {
    part.timeline()
        .map(|it| Timeline { elapsed: it.elapsed / part.speed, duration: it.duration / part.speed })
}

/// Gives each part an infinite step, and then takes those that go on as far as the longest has gone.
fn skip_together(parts: &mut [Animation], stage: &mut Stage<'_>) -> Outcome {
    let before = take(&mut stage.skipped);
    let skips = Vec::from_iter(parts.iter_mut().map(|part| {
        let has_arrived = part.play_as_part(stage, Seconds::INFINITY, true).is_some();
        (has_arrived, take(&mut stage.skipped))
    }));
    let longest = skips.iter().fold(Seconds::ZERO, |longest, skip| longest.max(skip.1));
    let mut outcome = Outcome::Arrived(Seconds::INFINITY);
    for (part, (has_arrived, skipped)) in parts.iter_mut().zip(skips) {
        if !has_arrived && part.play_as_part(stage, longest - skipped, true).is_none() {
            outcome = Outcome::Moving;
        }
    }
    stage.skipped = before + longest;
    outcome
}

impl Group {
    pub(super) fn new(order: Order, parts: Vec<Animation>) -> Self {
        Self { order, parts, pens: Vec::new() }
    }

    pub(super) fn play(&mut self, stage: &mut Stage<'_>, mut dt: Seconds) -> Outcome {
        let is_skip = dt == Seconds::INFINITY && !stage.is_finishing;
        if is_skip && self.goes_round() {
            // It only starts, if it has yet to. What plays beside it tells how far it is to go.
            return match self.play(stage, Seconds::ZERO) {
                Outcome::Arrived(_) => Outcome::Arrived(dt),
                outcome => outcome,
            };
        }
        let parts = &mut self.parts;
        match &mut self.order {
            Order::Wait(head) => {
                stage.has_news |= !head.arrived();
                let unused = head.advance(dt);
                stage.note_skip(dt, unused.finite_part());
                if head.arrived() || stage.is_finishing {
                    Outcome::Arrived(unused)
                } else {
                    Outcome::Moving
                }
            }
            Order::InTurn { playing } => {
                let count = parts.len();
                while let Some(part) = parts.get_mut(*playing) {
                    let Some(unused) = part.play_as_part(stage, dt, *playing + 1 == count) else {
                        return Outcome::Moving;
                    };
                    if !part.is_resting() {
                        // A follower, which goes on.
                        return Outcome::Arrived(unused);
                    }
                    (*playing, dt) = (*playing + 1, unused);
                }
                Outcome::Arrived(dt)
            }
            Order::Together if is_skip => skip_together(parts, stage),
            Order::Together => {
                let mut least = Some(dt);
                for part in parts {
                    least = least
                        .zip(part.play_as_part(stage, dt, true))
                        .map(|(least, unused)| least.min(unused));
                }
                least.map_or(Outcome::Moving, Outcome::Arrived)
            }
            Order::Laps { plays, done, time_done } => {
                for _ in 0..MOST_LAPS {
                    let Some(pattern) =
                        parts.first().filter(|_| plays.is_none_or(|plays| *done < plays))
                    else {
                        return Outcome::Arrived(dt);
                    };
                    let is_fresh = parts.len() == 1 || parts[parts.len() - 1].is_resting();
                    if is_fresh {
                        let lap = pattern.clone();
                        parts.truncate(2);
                        parts.push(lap);
                    }
                    let last = parts.len() - 1;
                    let Some(unused) = parts[last].play_as_part(stage, dt, false) else {
                        return Outcome::Moving;
                    };
                    let time = timeline_of(&parts[last]).map_or(0.0, |lap| lap.elapsed);
                    (*done, *time_done) =
                        (done.saturating_add(1), (*time_done + time).min(f64::MAX));
                    if plays.is_none() && (stage.is_finishing || is_fresh && unused >= dt) {
                        return Outcome::Arrived(unused);
                    }
                    dt = unused;
                }
                if stage.is_finishing { Outcome::Arrived(dt) } else { Outcome::Moving }
            }
            Order::ThereAndBack { is_back } => {
                let Some(part) = parts.first_mut() else { return Outcome::Arrived(dt) };
                let mut unused = part.play_as_part(stage, dt, false);
                if let Some(rest) = unused.filter(|_| !*is_back) {
                    *is_back = true;
                    part.set_life(Life::Rewinding);
                    unused = part.play_as_part(stage, rest, false);
                }
                unused.map_or(Outcome::Moving, Outcome::Arrived)
            }
        }
    }

    /// Whether it is a `forever` whose laps end.
    fn goes_round(&self) -> bool {
        let is_endless =
            |lap: &Animation| lap.timeline().is_some_and(|it| it.duration == f64::INFINITY);
        matches!(self.order, Order::Laps { plays: None, .. })
            && !self.parts.last().is_some_and(is_endless)
    }

    /// For one that has started, and has not arrived.
    pub(super) fn only_loops_remain(&self) -> bool {
        let loops = |part: Option<&Animation>| {
            part.is_some_and(|part| !part.arrived() && part.only_loops_remain())
        };
        match self.order {
            Order::Wait(_) => false,
            Order::InTurn { playing } => loops(self.parts.get(playing)),
            Order::Together => self.parts.iter().all(Animation::only_loops_remain),
            Order::Laps { .. } | Order::ThereAndBack { .. } => {
                self.goes_round() || loops(self.parts.last())
            }
        }
    }

    /// Puts every field back as the group found it, and gets ready to play again.
    pub(super) fn rewind(&mut self, stage: &mut Stage<'_>) {
        self.parts.iter_mut().rev().for_each(|part| part.rewind(stage));
        match &mut self.order {
            Order::Wait(head) => head.seek(0.0),
            Order::InTurn { playing } => *playing = 0,
            Order::Together => {}
            Order::Laps { done, time_done, .. } => {
                (*done, *time_done) = (0, 0.0);
                self.parts.truncate(2);
            }
            Order::ThereAndBack { is_back } => *is_back = false,
        }
    }

    pub(super) fn timeline(&self) -> Option<Timeline> {
        let mut parts = self.parts.iter().map(timeline_of);
        let mut all = |combine: fn(f64, f64) -> f64| {
            parts.try_fold((0.0, 0.0), |(elapsed, duration), part| {
                part.map(|it| (combine(elapsed, it.elapsed), combine(duration, it.duration)))
            })
        };
        let (elapsed, duration) = match self.order {
            Order::Wait(head) => (head.elapsed().get(), head.duration().get()),
            Order::InTurn { .. } => all(|a, b| a + b)?,
            Order::Together => all(f64::max)?,
            Order::Laps { plays, done, time_done } => {
                let last = self.parts.last()?;
                let lap = timeline_of(last)?;
                let to_come =
                    plays.map_or(f64::INFINITY, |plays| f64::from(plays.saturating_sub(done)));
                let rest = if to_come == 0.0 || lap.duration == 0.0 {
                    0.0
                } else {
                    to_come * lap.duration
                };
                (time_done + if last.is_resting() { 0.0 } else { lap.elapsed }, time_done + rest)
            }
            Order::ThereAndBack { is_back } => {
                let (elapsed, duration) = all(f64::max)?;
                (if is_back { 2.0 * duration - elapsed } else { elapsed }, 2.0 * duration)
            }
        };
        Some(Timeline { elapsed, duration })
    }
}
