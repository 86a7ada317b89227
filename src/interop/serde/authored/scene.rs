use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed};
use serde::{Deserialize, Deserializer};

use super::fields::{Fields, each, list, number, row, time};
use super::node::Budget;
use super::parts::Maker;
use super::tracks::{self, Labels, RELATIVE, moment};
use super::{Quoted, in_place, listed};
use crate::base::error::{Error, within};
use crate::base::math::max;
use crate::base::seconds::Seconds;
use crate::compose::engine::timed_by;
use crate::compose::engine::viewed::Viewed;
use crate::scene::clip::Node;
use crate::scene::playback::Playback;
use crate::scene::timeline::Timeline;
use crate::scene::timeline::track::{Clips, Track};
use crate::traits::{Motion, Seek};
use crate::value::Animatable;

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
    asked: Arc<Vec<Asked>>,
}

struct File {
    tracks: BTreeMap<String, Written>,
    labels: Labels,
    cues: Arc<[(f64, String)]>,
    /// The least duration, from the labels, the cues and the field of that name.
    duration: f64,
}

struct Written {
    node: Node,
    /// Its first numbers, moved as a plain vector, and how many those are. A switch has none.
    outline: Option<(Clips<[f64; 4]>, usize)>,
    /// Where it ends, as far as that can be known without its type.
    end: f64,
}

/// A track that the program has asked for.
#[derive(Clone)]
struct Asked {
    name: String,
    end: f64,
    install: Arc<Install>,
}

/// Puts a track of a file on a timeline, always under the same handle, and returns its end.
type Install = dyn Fn(&Node, &Labels, &mut Timeline) -> Result<f64, Error> + Send + Sync;

impl Scene {
    /// The handle of a track that moves, with its values read as `T`.
    ///
    /// # Errors
    ///
    /// If there is no such track, or its values do not fit `T`. The error names the clip and the field.
    ///
    /// ```
    /// let text = r#"{"tracks": {"eye": {"from": [0, 0], "to": [4, 2], "duration": 1}}}"#;
    /// let mut scene: portamento::Scene = serde_json::from_str(text)?;
    /// assert!(scene.track::<[f32; 2]>("eye").is_ok() && scene.track::<f32>("eye").is_err());
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn track<T: Animatable + Send + Sync + 'static>(
        &mut self,
        name: &str,
    ) -> Result<Track<T>, Error> {
        self.ask(name, |node, labels| {
            let maker = Maker::typed(node);
            match tracks::switches(node) {
                Some(fields) => tracks::switching(fields, labels, |value| maker.value(value)),
                None => tracks::moving(node, labels, &maker),
            }
        })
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
        self.ask(name, |node, labels| {
            let fields = tracks::switches(node)
                .ok_or_else(|| Error::message("it moves, but the program asks for a `switch`"))?;
            tracks::switching(fields, labels, |value| value.read())
        })
    }

    /// A playback of the scene from its start, with its cues. Ask for the tracks first. All playbacks of a scene
    /// share its tracks and cues.
    ///
    /// ```
    /// let scene: portamento::Scene = serde_json::from_str(r#"{"cues": [[3, "bell"]]}"#)?;
    /// assert_eq!(scene.play().duration().get(), 3.0);
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn play(&self) -> Playback<Self, String> {
        let mut scene = self.clone();
        scene.seek(Seconds::ZERO);
        Playback::new(scene).with_sorted_cues(self.file.cues.clone())
    }

    /// The scene's labels, and the tracks that have been asked for.
    ///
    /// ```
    /// let scene: portamento::Scene = serde_json::from_str(r#"{"labels": {"end": "2s"}}"#)?;
    /// assert_eq!(scene.timeline().label("end"), Some(2.0.into()));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn timeline(&self) -> &Timeline {
        &self.engine.motion
    }

    /// The names of all the scene's tracks, in alphabetical order.
    ///
    /// ```
    /// let scene: portamento::Scene = serde_json::from_str(r#"{"tracks": {"lamp": {"switch": [[0, 1]]}}}"#)?;
    /// assert!(scene.track_names().eq(["lamp"]));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn track_names(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.file.tracks.keys().map(String::as_str)
    }

    /// For a tool that does not know the types: up to four numbers of a track at `time`, moved as a plain
    /// vector. It is `None` for a switch, or if there is no such track.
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
        let time = crate::base::playhead::Playhead::once(self.duration().get()).at(time).time();
        Some(clips.at(time)?.into_iter().take(*count).collect())
    }

    fn ask<T: 'static>(
        &mut self,
        name: &str,
        build: impl Fn(&Node, &Labels) -> Result<(Clips<T>, f64), Error> + Send + Sync + 'static,
    ) -> Result<Track<T>, Error> {
        let track = Track::unique();
        let install = move |node: &Node, labels: &Labels, timeline: &mut Timeline| {
            build(node, labels).map(|(clips, end)| (timeline.put(track, clips), end).1)
        };
        self.install(name, Arc::new(install))?;
        // Only a track that may have been the longest, and is now shorter, needs all measured again.
        let (old, duration) = (self.file.tracks[name].end, self.duration().get());
        match self.asked.last().map_or(old, |asked| asked.end) {
            end if end < old && old >= duration => self.measure(),
            end => self.engine.motion.set_duration(max(end, duration)),
        }
        Ok(track)
    }

    fn install(&mut self, name: &str, install: Arc<Install>) -> Result<(), Error> {
        let Some(written) = self.file.tracks.get(name) else {
            let (name, known) = (Quoted(name), listed(self.track_names()));
            return Err(Error::message(format_args!(
                "there is no track {name}; the tracks are {known}"
            )));
        };
        let end = install(&written.node, &self.file.labels, &mut self.engine.motion)
            .map_err(in_track(name))?;
        Arc::make_mut(&mut self.asked).push(Asked { name: name.into(), end, install });
        Ok(())
    }

    /// Sets its duration. Where a track's type is known, so is its true end.
    fn measure(&mut self) {
        let mut ends =
            BTreeMap::from_iter(self.file.tracks.iter().map(|(name, track)| (name, track.end)));
        ends.extend(self.asked.iter().map(|asked| (&asked.name, asked.end)));
        self.engine.motion.set_duration(ends.into_values().fold(self.file.duration, max));
    }

    fn read(node: Node) -> Result<Self, Error> {
        let Node::Map(mut fields) = node else {
            return Err(node.unexpected("a scene: a map of `tracks`, `labels` and `cues`"));
        };
        let top = Fields(&fields)
            .only("a scene", ["tracks", "labels", "cues", "duration", "version"].into_iter())?;
        top.optional("version", |node| {
            within("it", number(node)?, 1.0..=1.0, "1, the only version that this release knows")
        })?;
        let labels = named("label", top.get("labels").cloned(), |name, node| {
            match RELATIVE.iter().any(|word| word.eq_ignore_ascii_case(name)) {
                true => Err(Error::message("that name stands for the clip before; choose another")),
                false => time(&node),
            }
        })?;
        let mut cues = each("cue", top.optional("cues", list)?.unwrap_or(&[]), |cue| {
            let (at, name, _) = row(cue, "a cue", &["at", "name"])?;
            Ok((
                moment(at, &labels, None).map_err(in_place("`at`"))?,
                name.read().map_err(in_place("`name`"))?,
            ))
        })?;
        cues.sort_by(|a, b| a.0.total_cmp(&b.0));
        let least = top.optional("duration", Node::read::<Seconds>)?.unwrap_or_default().get();
        let duration =
            labels.values().chain(cues.iter().map(|cue| &cue.0)).copied().fold(least, max);

        fields.retain(|(name, _)| super::fields::is_named(name, "tracks"));
        let tracks = named("track", fields.pop().map(|(_, tracks)| tracks), |_, node| {
            Written::of(node, &labels)
        })?;
        let mut timeline = Timeline::new();
        labels.iter().for_each(|(name, &time)| _ = timeline.set_label(name, time));
        let file = Arc::new(File { tracks, labels, cues: cues.into(), duration });
        let mut scene = Self { engine: Viewed::new(timeline), file, asked: Arc::default() };
        scene.measure();
        Ok(scene)
    }
}

impl Written {
    fn of(node: Node, labels: &Labels) -> Result<Self, Error> {
        if let Some(fields) = tracks::switches(&node) {
            let (_, end) = tracks::switching(fields, labels, |_| Ok(()))?;
            return Ok(Self { node, outline: None, end });
        }
        let maker = Maker::untyped(&node);
        let (clips, end) = tracks::moving(&node, labels, &maker)?;
        Ok(Self { outline: maker.untyped.map(|count| (clips, count)), node, end })
    }
}

fn in_track(name: &str) -> impl FnOnce(Error) -> Error {
    move |error| in_place(format_args!("track {}", Quoted(name)))(error)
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
    /// and every handle stays good. If the times of the cues have changed, `passed` is empty until the next step.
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
        self.inner()
            .asked
            .iter()
            .try_for_each(|asked| scene.install(&asked.name, asked.install.clone()))?;
        scene.measure();
        let cues = scene.file.cues.clone();
        *self = self.with_motion(scene);
        self.replace_cues(cues);
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Scene {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(Budget::with(0, |budget| budget.deserialize(deserializer))?)
            .map_err(de::Error::custom)
    }
}

impl Motion for Scene {
    type Value = ();

    timed_by!(engine as Motion);

    fn value(&self) {}
}

impl Seek for Scene {
    timed_by!(engine as Seek);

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
