use std::fmt;

use bevy_asset::Handle;
use bevy_ecs::prelude::*;
use bevy_reflect::{Reflect, std_traits::ReflectDefault};
use portamento::{Motion, Playback, Scene, Seconds};

use super::cast::Starts;
use super::file::SceneFile;
use super::stage::Stage;
use crate::clock::Clock;
use crate::tag::Tag;

/// Plays a [`SceneFile`], from when that has loaded. If it is loaded again, it goes on from the same position.
/// A file that cannot be read never plays: Bevy logs why, and `AssetServer::load_state` tells.
///
/// A track called `door.angle` drives the field `angle` of each entity whose `Name` is `door`, among this
/// entity and its descendants. One called `angle` drives this entity's own. An entity that is spawned while
/// the scene plays joins it, if its track had none. Each cue triggers a [`Cue`](crate::Cue) on this entity,
/// and the end an [`Arrived`](crate::Arrived). A track with no first `from` starts from the value that its entity has.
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
#[reflect(Component, Clone, Debug, Default)]
#[must_use]
pub struct ScenePlayer {
    file: Handle<SceneFile>,
    pub(crate) clock: Clock,
    pub(super) speed: f64,
    pub(super) looping: bool,
    pub(super) anywhere: bool,
    /// An inspector scrubs by changing this.
    pub(super) position: f64,
    #[reflect(default)]
    pub(super) range: Range,
    #[reflect(default)]
    pub(super) starts: Starts,
    #[reflect(default)]
    pub(super) despawns: bool,
    /// Whether its arrival has been told.
    #[reflect(default)]
    pub(super) arrived: bool,
    #[reflect(default)]
    #[entities]
    pub(super) tag: Option<Tag>,
    /// Those that are yet to be made.
    #[reflect(ignore)]
    pub(super) jumps: Vec<Jump>,
    #[reflect(ignore)]
    pub(super) stage: Option<Box<Stage>>,
}

/// The part of a scene that may be played.
#[derive(Reflect, Clone, Default, PartialEq)]
pub(super) enum Range {
    #[default]
    All,
    /// An end of `f64::MAX` is open.
    Between(f64, f64),
    UpToLabel(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Jump {
    To(Seconds),
    Skip,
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
        self.tag = Some(Tag::new(tag));
        self
    }

    /// Despawns this entity, with its children, once its arrival has been observed.
    pub fn despawn_on_arrival(mut self) -> Self {
        self.despawns = true;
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
    pub fn set_speed(&mut self, speed: impl Into<f64>) -> bool {
        let speed = speed.into();
        self.speed = if speed.is_finite() { speed } else { self.speed };
        speed.is_finite()
    }

    /// Turns looping on or off.
    pub fn set_looping(&mut self, looping: bool) {
        self.looping = looping;
    }

    /// Goes to a time, with no cues. It is shown at the end of this frame, also while paused.
    pub fn seek(&mut self, time: impl Into<Seconds>) {
        self.jumps.push(Jump::To(time.into()));
    }

    /// Goes to the end of the whole scene, and stays there: it stops looping or playing backward. Each cue that remains
    /// is triggered as [`skipped`](crate::Cue::skipped), with the tracks as they are at its time.
    /// It is shown at the end of this frame, also while paused.
    ///
    /// A scene whose duration is `"inf"` goes to the end of its last clip, label or cue, and its loops play on from there.
    pub fn skip(&mut self) {
        self.jumps.push(Jump::Skip);
    }

    /// Whether all in the scene that can end has ended: it has arrived, or only loops are left. One that
    /// [waits](Self::is_waiting) has more to come.
    #[must_use]
    pub fn only_loops_remain(&self) -> bool {
        self.stage
            .as_ref()
            .is_some_and(|stage| !stage.is_waiting() && stage.playback.only_loops_remain())
    }

    /// Has it play only between two times. It waits on the end of that range, or loops within it, and `to` may be
    /// infinite. A range that ends before it starts is refused with `false`.
    pub fn set_range(&mut self, from: impl Into<Seconds>, to: impl Into<Seconds>) -> bool {
        let (from, to) = (from.into().get(), to.into().get());
        let fit = from <= to && from.is_finite();
        if fit {
            self.range = Range::Between(from, to.min(f64::MAX));
        }
        fit
    }

    /// Has it play up to a label of the file and wait there, as for the player's answer, in place of any range.
    pub fn wait_at(&mut self, label: impl Into<String>) {
        self.range = Range::UpToLabel(label.into());
    }

    /// Lifts its range or label, so that it plays on to its end.
    pub fn go_on(&mut self) {
        self.range = Range::All;
    }

    /// Whether it is waiting on its label, or on the end of its range, short of the scene's own end.
    #[must_use]
    pub fn is_waiting(&self) -> bool {
        self.stage.as_ref().is_some_and(|stage| stage.range == self.range && stage.is_waiting())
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
        let idle =
            stage.cast.idle_parts(&stage.script).map(|(part, error)| match (error, &part.actor) {
                (Some(error), _) => error.clone(),
                (None, Some(name)) => format!(
                    "track `{}`: no entity {scope} is named `{name}` and has that field",
                    part.track
                ),
                (None, None) => format!(
                    "track `{}`: the player's own entity does not have that field",
                    part.track
                ),
            });
        let label = match &self.range {
            Range::UpToLabel(label) if stage.playback.inner().timeline().label(label).is_none() => {
                Some(format!("there is no label `{label}` to wait at"))
            }
            _ => None,
        };
        stage.script.errors.iter().cloned().chain(idle).chain(label).collect()
    }
}

/// The clone plays on from the same position, and finds its own entities.
impl Clone for ScenePlayer {
    fn clone(&self) -> Self {
        let (file, range, starts) = (self.file.clone(), self.range.clone(), self.starts.clone());
        Self {
            file,
            range,
            starts,
            tag: self.tag.clone(),
            jumps: self.jumps.clone(),
            stage: None,
            ..*self
        }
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
            range: Range::All,
            starts: Starts::new(),
            despawns: false,
            arrived: false,
            tag: None,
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
