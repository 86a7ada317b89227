use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer};

use super::bindings::{Bindings, Builder};
use super::fields::{Fields, each, is_named, list, number, row, time};
use super::node::Node;
use super::parts::{self, Maker};
use super::place::Place;
use super::tracks::{self, Labels, RELATIVE, moment};
use super::{Quoted, in_place, listed};
use crate::base::error::{Error, within};
use crate::base::time::Seconds;
use crate::compose::engine::timing_methods;
use crate::compose::engine::viewed::Viewed;
use crate::scene::playback::Playback;
use crate::scene::timeline::Timeline;
use crate::scene::timeline::track::{Clips, Track};
use crate::traits::{Motion, Seek};
use crate::value::{Animatable, checked};

/// A scene file: named tracks, labels and cues, read through serde from RON, JSON or TOML.
///
/// The whole file is checked as it is read. The program then asks for each track by name and type, and
/// plays it. The [manual](crate::manual::scenes#scene-files) has the format.
///
/// ```
/// # use portamento::{Scene, prelude::*};
/// let mut scene: Scene = ron::from_str(r#"(
///     tracks: { "door": (at: "knock + 1s", from: 0, to: 90, duration: 2, ease: "cosine") },
///     labels: { "knock": 0.5 },
///     cues: [("knock", "knock.ogg")],
/// )"#)?;
/// let door = scene.track::<f32>("door")?;
/// let mut play = scene.play();
/// play.step(2.5);
/// assert!(play.get(door) == 45.0 && play.passed().eq(["knock.ogg"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Scene {
    engine: Viewed<Timeline>,
    file: Arc<File>,
    bindings: Arc<Bindings>,
}

struct File {
    tracks: BTreeMap<String, Written>,
    labels: Labels,
    cues: Arc<[(f64, String)]>,
    /// The least duration, from the labels, the cues and the field of that name.
    duration: Seconds,
}

struct Written {
    node: Node,
    /// Its first numbers, moved as a plain vector, and how many those are. A switch has none.
    outline: Option<(Clips<[f64; 4]>, usize)>,
    /// Where it ends, as far as that can be known without its type.
    end: f64,
}

impl Scene {
    /// The handle of a track that moves, with its values read as `T`. Asking again gives the same handle.
    ///
    /// # Errors
    ///
    /// If there is no such track, or its values do not fit `T`. The error names the clip and the field.
    pub fn track<T: Animatable + Send + Sync + 'static>(
        &mut self,
        name: &str,
    ) -> Result<Track<T>, Error> {
        self.ask(name, false, |node, labels, maker| match tracks::switches(node) {
            Some(fields) => tracks::switching(fields, labels, |value| maker.value(value)),
            None => tracks::moving(node, labels, maker),
        })
    }

    /// Gives the value for a name, which a file uses as `"$door"`. A track with no first `from` starts from the value
    /// that has the track's own name, so give it where its actor is.
    ///
    /// Give each value before you ask for a track that needs it. Give it again before each [`play`](Self::play), and
    /// the handles stay good.
    ///
    /// # Errors
    ///
    /// If `value` is not finite, or does not fit a track that has been asked for. The scene then stays as it was.
    ///
    /// ```
    /// # use portamento::{Scene, prelude::*};
    /// let mut scene: Scene = ron::from_str(r#"(tracks: (hero: (to: "$door", speed: 2)))"#)?;
    /// scene.give("hero", [0.0, 0.0])?;
    /// scene.give("door", [6.0, 8.0])?;
    /// let hero = scene.track::<[f32; 2]>("hero")?;
    /// assert_eq!((scene.timeline().get_at(hero, 2.5), scene.duration().get()), ([3.0, 4.0], 5.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("set_value", "bind", "parameter"))]
    pub fn give<T: Animatable>(&mut self, name: &str, value: T) -> Result<(), Error> {
        let (name, mut numbers) = (name.trim().trim_start_matches('$'), Vec::new());
        T::give_numbers(checked("value", value)?, &mut |number| numbers.push(number));
        let old = Arc::make_mut(&mut self.bindings).given.insert(name.into(), numbers);
        let rebuilt = self.install(self.bindings.users_of(name));
        if let (Err(_), Some(old)) = (&rebuilt, old) {
            Arc::make_mut(&mut self.bindings).given.insert(name.into(), old);
        }
        rebuilt
    }

    /// The handle of a track whose values only switch, read through serde as `T`: a `bool`, an enum, text.
    ///
    /// # Errors
    ///
    /// If there is no such track, it moves, or its values do not fit `T`.
    ///
    /// ```
    /// let text = r#"{"tracks": {"lamp": {"switch": [[0, false], ["2s", true]]}}}"#;
    /// let mut scene: portamento::Scene = serde_json::from_str(text)?;
    /// let lamp = scene.switch::<bool>("lamp")?;
    /// assert!(scene.timeline().get_at(lamp, 2.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn switch<T: DeserializeOwned + Clone + Send + Sync + 'static>(
        &mut self,
        name: &str,
    ) -> Result<Track<T>, Error> {
        self.ask(name, true, |node, labels, _| {
            let fields = tracks::switches(node)
                .ok_or_else(|| Error::message("it moves, but the program asks for a `switch`"))?;
            tracks::switching(fields, labels, |value| value.read())
        })
    }

    /// A playback of the scene from its start, with its cues. Ask for the tracks and give the values first. All playbacks of a scene
    /// share its tracks and cues.
    pub fn play(&self) -> Playback<Self, String> {
        let mut scene = self.clone();
        scene.seek(Seconds::ZERO);
        Playback::new(scene).with_sorted_cues(self.file.cues.clone())
    }

    /// The scene's labels, and the tracks that have been asked for.
    pub fn timeline(&self) -> &Timeline {
        &self.engine.motion
    }

    /// The names of all the scene's tracks, in alphabetical order.
    pub fn track_names(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.file.tracks.keys().map(String::as_str)
    }

    /// For a tool that does not know the types: up to four numbers of a track at `time`, moved as a plain
    /// vector, with zeros for what the game gives. It is `None` for a switch, or if there is no such track.
    ///
    /// A game asks for the [`track`](Self::track) instead, and reads it from its playback.
    ///
    /// ```
    /// let text = r#"{"tracks": {"eye": {"from": [0, 0], "to": [4, 2], "duration": 1}}}"#;
    /// let scene: portamento::Scene = serde_json::from_str(text)?;
    /// assert_eq!(scene.preview("eye", 0.5), Some(vec![2.0, 1.0]));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    #[must_use]
    pub fn preview(&self, name: &str, time: impl Into<Seconds>) -> Option<Vec<f64>> {
        let (clips, count) = self.file.tracks.get(name)?.outline.as_ref()?;
        let time = self.timeline().head_at(time.into()).time();
        Some(clips.at(time)?.into_iter().take(*count).collect())
    }

    fn ask<T: 'static>(
        &mut self,
        name: &str,
        is_switch: bool,
        build: impl Fn(&Node, &Labels, &Maker<'_>) -> Result<(Clips<T>, f64), Error>
        + Send
        + Sync
        + 'static,
    ) -> Result<Track<T>, Error> {
        let asked = (core::any::TypeId::of::<T>(), is_switch);
        if let Some(track) = self.bindings.handle(name, asked) {
            return Ok(track);
        }
        let track = Track::unique();
        self.install(Vec::from([Builder::new(track, name, asked, build)])).map(|()| track)
    }

    /// Builds these tracks and puts them on the timeline: all of them, or after an error none.
    fn install(&mut self, builders: Vec<Builder>) -> Result<(), Error> {
        let build = |builder: Builder| {
            let Some(written) = self.file.tracks.get(&builder.name) else {
                let (name, known) = (Quoted(&builder.name), listed(self.track_names()));
                return Err(Error::message(format_args!(
                    "there is no track {name}; the tracks are {known}"
                )));
            };
            builder.build(&written.node, &self.file.labels, &self.bindings.given)
        };
        for built in builders.into_iter().map(build).collect::<Result<Vec<_>, _>>()? {
            Arc::make_mut(&mut self.bindings).install(built, &mut self.engine.motion);
        }
        self.engine.motion.set_duration(self.file.duration.max(self.bindings.latest_end()));
        Ok(())
    }

    fn read(node: Node) -> Result<Self, Error> {
        let Node::Map(mut fields) = node else {
            return Err(node.unexpected("a scene: a map of `tracks`, `labels` and `cues`"));
        };
        // The version has been checked as it was read. A field that is null is as good as left out.
        check_names(&fields)?;
        fields.retain(|(_, value)| *value != Node::Nothing);
        let top = Fields(&fields);
        let labels = labels(top.get("labels"))?;
        let cue = |node| cue(node, |at| moment(at, &labels, None));
        let cues = each("cue", top.optional("cues", list)?.unwrap_or(&[]), cue)?;
        let mut timeline = Timeline::new();
        timeline.last_until(top.optional("duration", Node::read::<Seconds>)?.unwrap_or_default());
        labels.iter().for_each(|(name, &time)| _ = timeline.set_label(name, time));
        cues.into_iter().for_each(|(time, name)| timeline.add_cue(time, name));

        fields.retain(|(name, _)| is_named(name, "tracks"));
        let tracks = named("track", fields.pop().map(|(_, tracks)| tracks), |_, node| {
            Written::of(node, &labels)
        })?;
        let bindings = Bindings::new(tracks.iter().map(|(name, track)| (name.clone(), track.end)));
        let file = File {
            tracks,
            labels,
            cues: timeline.sorted_cues().into(),
            duration: timeline.duration(),
        };
        let mut scene = Self {
            engine: Viewed::new(timeline),
            file: Arc::new(file),
            bindings: Arc::new(bindings),
        };
        scene.install(Vec::new()).map(|()| scene)
    }
}

impl Written {
    fn of(node: Node, labels: &Labels) -> Result<Self, Error> {
        if let Some(fields) = tracks::switches(&node) {
            let (_, end) = tracks::switching(fields, labels, |_| Ok(()))?;
            return Ok(Self { node, outline: None, end });
        }
        let (clips, end) = tracks::moving(&node, labels, &Maker::for_outline(&node))?;
        let count = parts::opening_count(&node).unwrap_or_else(|| parts::widest(&node).max(1));
        Ok(Self { outline: Some((clips, count)), node, end })
    }
}

pub(super) fn check_version(node: &Node) -> Result<(), Error> {
    let check = |version| {
        within("the version", version, 1.0..=1.0, "1, the only version that this release knows")
    };
    number(node).and_then(check).map(drop).map_err(in_place("`version`"))
}

pub(super) fn check_names(fields: &[(String, Node)]) -> Result<(), Error> {
    let known = ["tracks", "labels", "cues", "duration", "version", "$schema"];
    Fields(fields).only("a scene", known.into_iter()).map(drop)
}

pub(super) fn labels(map: Option<&Node>) -> Result<Labels, Error> {
    named("label", map.filter(|&map| *map != Node::Nothing).cloned(), |name, node| {
        label(name, &node)
    })
}

pub(super) fn label(name: &str, node: &Node) -> Result<f64, Error> {
    match RELATIVE.iter().any(|word| word.eq_ignore_ascii_case(name)) {
        true => Err(Error::message("that name stands for the clip before; choose another")),
        false => time(node).map_err(|error| match node {
            Node::Text(text) if text.trim_start().starts_with(char::is_alphabetic) => {
                node.unexpected("a time, since a label cannot stand on another")
            }
            _ => error,
        }),
    }
}

/// One cue: its time as `when` reads it, and its name.
pub(super) fn cue<A>(
    node: &Node,
    when: impl Fn(&Node) -> Result<A, Error>,
) -> Result<(A, String), Error> {
    let (at, name, _) = row(node, "a cue", &["at", "name"])?;
    Ok((when(at).map_err(in_place("`at`"))?, name.read().map_err(in_place("`name`"))?))
}

/// Reads a map of things by name. Spaces around a name are not part of it.
fn named<T>(
    noun: &str,
    map: Option<Node>,
    read: impl Fn(&str, Node) -> Result<T, Error>,
) -> Result<BTreeMap<String, T>, Error> {
    let entries = match map {
        Some(Node::Map(entries)) => entries,
        Some(other) => {
            return Err(in_place(format_args!("`{noun}s`"))(other.unexpected("a map by name")));
        }
        None => Vec::new(),
    };
    let mut things = BTreeMap::new();
    for (name, node) in entries {
        let name = name.trim();
        let thing = if things.contains_key(name) {
            Err(Error::message("that name is given twice"))
        } else {
            read(name, node)
        };
        things
            .insert(name.into(), thing.map_err(in_place(format_args!("{noun} {}", Quoted(name))))?);
    }
    Ok(things)
}

impl Playback<Scene, String> {
    /// Swaps in a scene that has been read again. It goes on from the same position, with the new cues,
    /// and every handle and given value stays good. If the times of the cues have changed, `passed` is empty until the next step.
    ///
    /// # Errors
    ///
    /// If a track that was asked for is gone, or no longer fits its type. The old scene then plays on.
    ///
    /// ```
    /// # use portamento::{Scene, prelude::*};
    /// let file = |to: u8| ron::from_str::<Scene>(&format!("(tracks: (x: (from: 0, to: {to}, duration: 2)))"));
    /// let mut scene = file(10)?;
    /// let (x, mut play) = (scene.track::<f32>("x")?, scene.play());
    /// play.step(1.0);
    /// play.reload(file(50)?)?;
    /// assert_eq!(play.get(x), 25.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reload(&mut self, mut scene: Scene) -> Result<(), Error> {
        let (old, given) = (&self.inner().bindings, &mut Arc::make_mut(&mut scene.bindings).given);
        for (name, numbers) in &old.given {
            given.entry(name.clone()).or_insert_with(|| numbers.clone());
        }
        scene.install(old.builders())?;
        let cues = scene.file.cues.clone();
        *self = self.with_motion(scene);
        self.replace_cues(cues);
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Scene {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(super::read::read(deserializer, &Place::SCENE, 0)?).map_err(de::Error::custom)
    }
}

impl Motion for Scene {
    type Value = ();

    timing_methods!(engine as Motion);

    fn value(&self) {}
}

impl Seek for Scene {
    timing_methods!(engine as Seek);

    fn sample_at(&self, _: Seconds) {}
}

impl AsRef<Timeline> for Scene {
    fn as_ref(&self) -> &Timeline {
        self.timeline()
    }
}

impl fmt::Debug for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scene")
            .field("tracks", &self.file.tracks.keys())
            .field("timeline", self.timeline())
            .finish()
    }
}
