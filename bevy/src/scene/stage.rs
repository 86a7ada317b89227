//! Playing a scene, once its file has loaded.

use std::mem::replace;
use std::sync::Arc;

use bevy_ecs::prelude::*;
use portamento::{Motion, Playback, Scene, Seconds};

use super::cast::Cast;
use super::file::Script;
use super::names::NewNames;
use super::player::{Jump, Range, ScenePlayer};
use crate::events::Outbox;

/// In one frame, a scene stops for this many cues at most. It tells the rest together.
const MOST_STOPS: u32 = 1_000;

pub(super) struct Stage {
    pub(super) script: Arc<Script>,
    pub(super) playback: Playback<Scene, String>,
    pub(super) cast: Cast,
    /// The range that the playback has been given.
    pub(super) range: Range,
    is_skipping: bool,
    /// The time of this frame that is left after the cue that it has stopped for, and how often it has stopped.
    owed: Seconds,
    stops: u32,
    /// Up to this frame an entity can still join, though the scene is over: one that a late cue has had spawned.
    last_call: u64,
}

impl Stage {
    fn new(script: &Arc<Script>) -> Self {
        let (playback, cast) = (script.scene.play(), Cast::new(script));
        Self {
            script: script.clone(),
            playback,
            cast,
            range: Range::All,
            is_skipping: false,
            owed: Seconds::ZERO,
            stops: 0,
            last_call: 0,
        }
    }

    fn reload(&mut self, script: &Arc<Script>) {
        // The first call brings the new tracks, so that the second, which brings the cues, misses none.
        self.playback = self.playback.with_motion(script.scene.clone());
        self.playback
            .reload(script.written.clone())
            .expect("a scene has the tracks that it has given");
        (self.cast, self.script) = (Cast::new(script), script.clone());
        self.set_range(self.range.clone());
    }

    fn set_range(&mut self, range: Range) {
        let (from, to) = match &range {
            Range::All => (0.0, f64::INFINITY),
            &Range::Between(from, to) => (from, if to == f64::MAX { f64::INFINITY } else { to }),
            Range::UpToLabel(label) => (
                0.0,
                self.playback.inner().timeline().label(label).map_or(f64::INFINITY, Seconds::get),
            ),
        };
        self.playback.set_range(from, to);
        self.range = range;
    }

    pub(super) fn is_waiting(&self) -> bool {
        let (play, (from, to)) = (&self.playback, self.playback.range());
        play.arrived()
            && if play.speed() < 0.0 { from > Seconds::ZERO } else { to < play.duration() }
    }

    /// The time of its clock until it crosses a cue, if it goes on as it does.
    fn time_to_next_cue(&self) -> Option<f64> {
        let (play, (from, to)) = (&self.playback, self.playback.range());
        let (position, to) = (play.position(), to.min(play.duration()));
        let ways =
            play.cues().filter(|&(time, _)| from <= time && time <= to).filter_map(|(time, _)| {
                let way = (time.get() - position.get()) * play.speed().signum();
                if way > 0.0 {
                    Some(way)
                } else {
                    play.is_looping().then(|| way + to.get() - from.get())
                }
            });
        ways.reduce(f64::min).map(|way| way / play.speed().abs())
    }

    /// Plays the time that it is owed, but no further than the next cue.
    fn play_on(&mut self) {
        let to_cue = self.time_to_next_cue().filter(|_| self.stops < MOST_STOPS);
        let step = to_cue.map(Seconds::from).filter(|&step| step < self.owed).unwrap_or(self.owed);
        self.playback.advance(step);
        (self.owed, self.stops) =
            (if step < self.owed { self.owed - step } else { Seconds::ZERO }, self.stops + 1);
    }

    /// Skips to the next cue, or if there is none, to the end.
    fn skip_on(&mut self) {
        let (position, play) = (self.playback.position(), &mut self.playback);
        let next = play.cues().map(|(time, _)| time).find(|&time| time > position);
        play.set_range(0.0, next.unwrap_or(Seconds::INFINITY));
        play.skip();
        self.is_skipping = next.is_some() && play.position() > position;
    }
}

impl ScenePlayer {
    pub(super) fn is_due(&self, script: &Arc<Script>, is_given_time: bool) -> bool {
        let Some(stage) = &self.stage else { return true };
        let play = &stage.playback;
        (is_given_time || self.speed == 0.0) && !self.arrived
            || stage.cast.has_vacancy() && (!self.arrived || stage.last_call > 0)
            || !Arc::ptr_eq(script, &stage.script)
            || !self.jumps.is_empty()
            || (self.speed, self.looping, self.position, &self.range)
                != (play.speed(), play.is_looping(), play.position().get(), &stage.range)
    }

    /// Plays one round, of which the first of a frame is given its script and time. Tells whether it needs another.
    pub(super) fn run(
        &mut self,
        first: Option<(&Arc<Script>, Seconds)>,
        world: &mut World,
        host: Entity,
        outbox: &mut Outbox,
    ) -> bool {
        let is_fresh = self.stage.is_none();
        let Some(mut stage) = self.stage.take().or_else(|| Some(Box::new(Stage::new(first?.0))))
        else {
            return false;
        };
        let is_new =
            is_fresh || first.is_some_and(|(script, _)| !Arc::ptr_eq(script, &stage.script));
        let (mut has_jumped, mut has_cues) = (stage.is_skipping, false);
        let is_scrubbed = self.position != stage.playback.position().get();
        if let Some((script, dt)) = first {
            if !Arc::ptr_eq(script, &stage.script) {
                stage.reload(script);
            }
            // The time before the file was there does not count.
            (stage.owed, stage.stops) =
                (if is_fresh && !is_scrubbed { Seconds::ZERO } else { dt }, 0);
        }
        // The starts of its tracks come first, since its duration may depend on them.
        self.cast(&mut stage, world, host);
        let is_playing = first.is_some() || stage.owed > Seconds::ZERO;
        if is_playing {
            has_jumped = self.take_orders(&mut stage, is_scrubbed, is_fresh);
            if stage.is_skipping {
                stage.owed = Seconds::ZERO;
            } else {
                stage.play_on();
                has_cues = outbox.cues(host, stage.playback.passed(), false);
                (self.speed, self.looping) = (stage.playback.speed(), stage.playback.is_looping());
            }
        }
        if stage.is_skipping {
            stage.skip_on();
            has_cues = outbox.cues(host, stage.playback.passed(), true);
            stage.set_range(Range::All);
        }
        if is_playing || has_jumped {
            self.position = stage.playback.position().get();
        }
        stage.cast.show(&stage.script, stage.playback.inner().timeline(), world, has_jumped);

        let has_more = has_cues || stage.is_skipping || stage.owed > Seconds::ZERO;
        let (is_over, frame) =
            (stage.playback.arrived() && !stage.is_waiting(), world.resource::<NewNames>().frame);
        if !has_more && !replace(&mut self.arrived, is_over) && is_over {
            outbox.arrival(host, None, self.tag.as_ref(), self.despawns.then_some(host));
            stage.last_call = frame + 1;
        } else if frame > stage.last_call {
            stage.last_call = 0;
        }
        let known = stage.script.errors.len();
        self.stage = Some(stage);
        if is_new {
            self.problems().iter().skip(known).for_each(|problem| log::warn!("{problem}, so far"));
        }
        has_more
    }

    fn cast(&mut self, stage: &mut Stage, world: &mut World, host: Entity) {
        stage.cast.look(&stage.script, world, host, self.anywhere);
        stage.cast.release_moved(
            &stage.script,
            stage.playback.inner().timeline(),
            world,
            &mut self.starts,
        );
        stage.cast.fill(&stage.script, world, &mut self.starts, &mut stage.playback);
    }

    /// Hands its settings to the playback, and makes its jumps up to the first skip. Tells whether there were any.
    fn take_orders(&mut self, stage: &mut Stage, is_scrubbed: bool, is_fresh: bool) -> bool {
        if is_scrubbed && is_fresh {
            // It has been saved or cloned here, so any cue that stands here has been told.
            stage.playback.set_range(0.0, self.position);
            stage.playback.skip();
        } else if is_scrubbed {
            stage.playback.seek(self.position);
        }
        stage.playback.set_speed(self.speed);
        stage.playback.set_looping(self.looping);
        if is_fresh || self.range != stage.range {
            stage.set_range(self.range.clone());
        }
        let count = self
            .jumps
            .iter()
            .position(|&jump| jump == Jump::Skip)
            .map_or(self.jumps.len(), |index| index + 1);
        for jump in self.jumps.drain(..count) {
            match jump {
                Jump::To(time) => stage.playback.seek(time),
                Jump::Skip => {
                    (self.speed, self.range, stage.is_skipping) =
                        (self.speed.abs(), Range::All, true);
                    self.looping &= stage.playback.duration() == Seconds::INFINITY;
                    stage.playback.set_speed(self.speed);
                    stage.playback.set_looping(self.looping);
                    stage.set_range(Range::All);
                }
            }
            self.arrived &= stage.playback.arrived();
        }
        is_scrubbed || count > 0
    }
}
