use std::fmt;
use std::mem::{replace, take};
use std::sync::Arc;

use bevy_asset::Handle;
use bevy_ecs::prelude::*;
use bevy_reflect::{Reflect, std_traits::ReflectDefault};
use portamento::{Motion, Playback, Scene, Seconds};

use super::cast::Cast;
use super::file::{SceneFile, Script};
use crate::clock::Clock;
use crate::events::{Ending, Outbox};

/// Plays a [`SceneFile`], from when that has loaded. If it is loaded again, it goes on from the same position.
/// A file that cannot be read never plays: Bevy logs why, and `AssetServer::load_state` tells.
///
/// A track called `door.angle` drives the field `angle` of each entity whose `Name` is `door`, among this
/// entity and its descendants. One called `angle` drives this entity's own. An entity that is spawned while
/// the scene plays joins it, if its track had none. Each cue triggers a [`Cue`](crate::Cue) on this entity,
/// and the end an [`Arrived`](crate::Arrived).
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_portamento::prelude::*;
/// fn intro(mut commands: Commands, assets: Res<AssetServer>) {
///     commands
///         .spawn(ScenePlayer::new(assets.load("intro.motion.ron")).anywhere())
///         .observe(|cue: On<Cue>| println!("{}", cue.tag));
/// }
/// ```
#[derive(Component, Reflect)]
#[reflect(Component, Debug, Default)]
#[must_use]
pub struct ScenePlayer {
    file: Handle<SceneFile>,
    pub(crate) clock: Clock,
    speed: f64,
    looping: bool,
    anywhere: bool,
    /// An inspector scrubs by changing this.
    position: f64,
    #[reflect(ignore)]
    ending: Ending,
    /// Seeks, and for `None` a skip, that are yet to be made.
    #[reflect(ignore)]
    jumps: Vec<Option<Seconds>>,
    #[reflect(ignore)]
    stage: Option<Box<Stage>>,
}

/// What there is once the file has loaded.
struct Stage {
    script: Arc<Script>,
    playback: Playback<Scene, String>,
    cast: Cast,
    arrived: bool,
}

impl ScenePlayer {
    /// Plays `file` once, from its start.
    pub fn new(file: Handle<SceneFile>) -> Self {
        Self { file, ..Self::default() }
    }

    /// Looks for its entities in the whole world, not only among its descendants.
    pub fn anywhere(self) -> Self {
        Self { anywhere: true, ..self }
    }

    /// Makes it go round and round.
    pub fn looping(self) -> Self {
        Self { looping: true, ..self }
    }

    /// Chooses its clock. The default is [`Clock::Virtual`].
    pub fn on(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    /// Has it trigger [`Arrived<T>`](crate::Arrived) with this tag, in place of `Arrived<()>`.
    pub fn tag<T: Clone + Send + Sync + 'static>(mut self, tag: T) -> Self {
        self.ending.set_tag(tag);
        self
    }

    /// Despawns this entity, with its children, once its arrival has been observed.
    pub fn despawn_on_arrival(mut self) -> Self {
        self.ending.despawns = true;
        self
    }

    /// The file that it plays.
    #[must_use]
    pub fn file(&self) -> &Handle<SceneFile> {
        &self.file
    }

    /// How many of the scene's seconds pass in one of its clock's.
    #[must_use]
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// Pauses it with 0, and reverses it with a negative speed. One that is not finite is refused with `false`.
    pub fn set_speed(&mut self, speed: f64) -> bool {
        self.speed = if speed.is_finite() { speed } else { self.speed };
        speed.is_finite()
    }

    /// Turns looping on or off.
    pub fn set_looping(&mut self, looping: bool) {
        self.looping = looping;
    }

    /// Goes to a time, with no cues. It is shown at the end of this frame, also while paused.
    pub fn seek(&mut self, time: impl Into<Seconds>) {
        self.jumps.push(Some(time.into()));
    }

    /// Goes to the end, with every cue that remains, and stays there: it stops looping or playing backward.
    /// It is shown at the end of this frame, also while paused.
    pub fn skip(&mut self) {
        self.jumps.push(None);
    }

    /// Its position, duration and labels, once the file has loaded.
    #[must_use]
    pub fn playback(&self) -> Option<&Playback<Scene, String>> {
        self.stage.as_ref().map(|stage| &stage.playback)
    }

    /// Why tracks do not play: a field that is unknown or does not fit, or an entity that is not there.
    #[must_use]
    pub fn problems(&self) -> Vec<String> {
        let Some(stage) = &self.stage else { return Vec::new() };
        let scope = if self.anywhere { "in the world" } else { "among the player's descendants" };
        let vacant = stage.cast.vacant(&stage.script).map(|part| match &part.actor {
            Some(name) => format!(
                "track `{}`: no entity {scope} is named `{name}` and has that field",
                part.track
            ),
            None => {
                format!("track `{}`: the player's own entity does not have that field", part.track)
            }
        });
        stage.script.errors.iter().cloned().chain(vacant).collect()
    }

    pub(super) fn is_due(&self, script: &Arc<Script>, is_given_time: bool) -> bool {
        let Some(stage) = &self.stage else { return true };
        let play = &stage.playback;
        is_given_time && self.speed != 0.0 && !stage.arrived
            || !Arc::ptr_eq(script, &stage.script)
            || !self.jumps.is_empty()
            || (self.speed, self.looping, self.position)
                != (play.speed(), play.is_looping(), play.position().get())
    }

    pub(super) fn run(
        &mut self,
        script: Arc<Script>,
        dt: Seconds,
        world: &mut World,
        host: Entity,
        outbox: &mut Outbox,
    ) {
        let is_new = !self.stage.as_ref().is_some_and(|stage| Arc::ptr_eq(&script, &stage.script));
        // The time before the file was there does not count.
        let dt = if self.stage.is_some() { dt } else { Seconds::ZERO };
        let stage = self.stage.get_or_insert_with(|| Stage::new(script.clone()).into());
        let scrubbed = (self.position != stage.playback.position().get())
            .then_some(Some(self.position.into()));
        if !Arc::ptr_eq(&script, &stage.script) {
            stage.reload(script);
        }
        let play = &mut stage.playback;
        play.set_speed(self.speed);
        play.set_looping(self.looping);
        let has_jumped = scrubbed.is_some() || !self.jumps.is_empty();
        for jump in scrubbed.into_iter().chain(take(&mut self.jumps)) {
            match jump {
                Some(time) => play.seek(time),
                None => {
                    play.set_speed(play.speed().abs());
                    play.skip();
                }
            }
            stage.arrived &= play.arrived();
            outbox.cues(host, play.passed());
        }
        play.advance(dt);
        outbox.cues(host, play.passed());
        (self.speed, self.looping, self.position) =
            (play.speed(), play.is_looping(), play.position().get());

        stage.cast.fill(&stage.script, world, host, self.anywhere);
        stage.cast.show(&stage.script, play.inner().timeline(), world, has_jumped);
        if !replace(&mut stage.arrived, play.arrived()) && stage.arrived {
            self.ending.report(host, outbox);
        }
        if is_new {
            let known = stage.script.errors.len();
            self.problems().iter().skip(known).for_each(|problem| log::warn!("{problem}, so far"));
        }
    }
}

impl Stage {
    fn new(script: Arc<Script>) -> Self {
        Self { playback: script.scene.play(), cast: Cast::new(&script), script, arrived: false }
    }

    fn reload(&mut self, script: Arc<Script>) {
        // The first call brings the new tracks, so that the second, which brings the cues, misses none.
        self.playback = self.playback.with_motion(script.scene.clone());
        self.playback
            .reload(script.written.clone())
            .expect("a scene has the tracks that it has given");
        (self.cast, self.script) = (Cast::new(&script), script);
    }
}

impl Default for ScenePlayer {
    fn default() -> Self {
        Self {
            file: Handle::default(),
            clock: Clock::default(),
            speed: 1.0,
            looping: false,
            anywhere: false,
            position: 0.0,
            ending: Ending::default(),
            jumps: Vec::new(),
            stage: None,
        }
    }
}

impl fmt::Debug for ScenePlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ScenePlayer")
            .field("file", &self.file)
            .field("clock", &self.clock)
            .field("speed", &self.speed)
            .field("position", &self.position)
            .finish_non_exhaustive()
    }
}
