mod build;
mod clock;
mod cues;
pub(crate) mod track;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt;

use track::{AnyClips, Clips, Track};

use crate::base::math::{max, min};
use crate::base::time::{Playhead, Seconds};
use crate::traits::{Motion, Seek};

/// The timeline of a scene: tracks of any value types on one clock, each read through a typed [`Track`] handle.
///
/// The usual way to make one is a [`Scene`](crate::Scene) from a file. Build it in code when the game works the moves out.
///
/// | A track shows | When |
/// |---|---|
/// | the start of its first clip | before that clip |
/// | the clip that started last, or of two that start together the one added last | where clips overlap |
/// | the end of the clip that started last | between clips, and after them |
///
/// It ends with its last clip or label. A clip that has no end counts up to where only its loops remain, and those play
/// for as long as the timeline [lasts](Self::last_until).
///
/// A step only moves its clock, and reading a track takes logarithmic time in its clips. A clone shares
/// all the tracks, so each of many entities can have a [`Playback`](crate::Playback) of its own.
///
/// ```
/// # use portamento::{Timeline, prelude::*};
/// let mut scene = Timeline::new();
/// let door = scene.add(1.0, Tween::cosine(0.0, 90.0, 2.0));
/// let camera = scene.add(scene.previous_start() + 0.5, Translation::new([0, 0], [30, 40], 10.0));
/// scene.step(2.0);
/// assert_eq!((scene.get(door), scene.get(camera)), (45.0, [3, 4]));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Timeline {
    contents: Arc<Contents>,
    head: Playhead,
}

#[derive(Default)]
struct Contents {
    tracks: BTreeMap<usize, Box<dyn AnyClips>>,
    labels: BTreeMap<String, f64>,
    /// In the order of adding. Those of a nested loop with no end can lie beyond the timeline's end.
    cues: Vec<(f64, String)>,
    /// The start and the end of the clip that was added last.
    previous: [f64; 2],
    /// The time from which only loops remain, if the timeline has no end.
    finite_part: f64,
}

impl Clone for Contents {
    #[inline]
    fn clone(&self) -> Self {
        let tracks = self.tracks.iter().map(|(&id, clips)| (id, clips.share())).collect();
        Self { tracks, labels: self.labels.clone(), cues: self.cues.clone(), ..*self }
    }
}

/// The panic for a handle that a timeline does not know.
#[cold]
#[track_caller]
fn unknown_track() -> ! {
    panic!(
        "the track must be of this timeline. Either the track was made after the timeline or scene was played, \
         cloned or nested: ask for every track first. Or it is of another timeline: nest that with `add`, or with \
         `nest` if it is to be delayed, looped or slowed"
    )
}

impl Timeline {
    /// A timeline with no tracks.
    #[inline]
    pub fn new() -> Self {
        Self { contents: Arc::default(), head: Playhead::once(0.0) }
    }

    /// The present value of a track.
    ///
    /// # Panics
    ///
    /// If `track` is not of this timeline, nor of one that is nested in it.
    #[track_caller]
    pub fn get<T: 'static>(&self, track: Track<T>) -> T {
        self.read(track, self.head)
    }

    /// The value of a track at `time`, without going there.
    ///
    /// The usual way is to step, and then [`get`](Self::get) it. Use this to look ahead, or to draw the track.
    ///
    /// # Panics
    ///
    /// As [`get`](Self::get) does.
    #[track_caller]
    pub fn get_at<T: 'static>(&self, track: Track<T>, time: impl Into<Seconds>) -> T {
        self.read(track, self.head_at(time.into()))
    }

    /// The time that has this name, if any.
    #[must_use]
    #[inline]
    pub fn label(&self, name: &str) -> Option<Seconds> {
        self.contents.labels.get(name).map(|&time| time.into())
    }

    /// Every label and its time, in the order of their names.
    pub fn labels(&self) -> impl DoubleEndedIterator<Item = (&str, Seconds)> + ExactSizeIterator {
        self.contents.labels.iter().map(|(name, &time)| (name.as_str(), time.into()))
    }

    /// When the clip that was added last starts, to start another with it.
    #[must_use]
    pub fn previous_start(&self) -> Seconds {
        self.contents.previous[0].into()
    }

    /// When the clip that was added last ends, to start another after it. If it has no end, this is
    /// its start.
    ///
    /// ```
    /// # use portamento::{Timeline, prelude::*};
    /// let mut scene = Timeline::new();
    /// scene.add(1.0, Tween::cosine(0.0, 1.0, 2.0));
    /// assert_eq!(scene.previous_end().get(), 3.0);
    /// ```
    #[must_use]
    pub fn previous_end(&self) -> Seconds {
        self.contents.previous[1].into()
    }

    pub(crate) fn head_at(&self, time: Seconds) -> Playhead {
        self.head.at_in(time, || self.duration())
    }

    #[track_caller]
    fn read<T: 'static>(&self, track: Track<T>, head: Playhead) -> T {
        let clips = self.contents.tracks.get(&track.id);
        let clips = clips.and_then(|clips| (&**clips as &dyn Any).downcast_ref::<Arc<Clips<T>>>());
        let Some(value) = clips.and_then(|clips| clips.at(clock::time_of(head))) else {
            unknown_track()
        };
        value
    }

    /// The times between which no track changes.
    fn still_between(&self) -> [f64; 2] {
        let each = self
            .contents
            .tracks
            .values()
            .map(|clips| clips.still_between(clock::time_of(self.head)));
        each.fold([0.0, self.head.lap_length()], |[since, until], [from, to]| {
            [max(from, since), min(to, until)]
        })
    }
}

impl Motion for Timeline {
    type Value = ();

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.head.pass_in(dt, || Seconds::endless(self.contents.finite_part))
    }

    fn value(&self) {}

    fn arrived(&self) -> bool {
        self.head.arrived()
    }

    fn only_loops_remain(&self) -> bool {
        self.head.only_loops_remain_in(|| self.duration())
    }

    /// The time until a clip starts, or zero while one plays.
    fn idle(&self) -> Seconds {
        if self.arrived() {
            Seconds::INFINITY
        } else {
            Seconds::from(self.still_between()[1]) - self.elapsed()
        }
    }
}

impl Seek for Timeline {
    fn duration(&self) -> Seconds {
        match self.head.lap_length() {
            f64::INFINITY => Seconds::endless(self.contents.finite_part),
            length => length.into(),
        }
    }

    fn elapsed(&self) -> Seconds {
        self.head.elapsed()
    }

    fn sample_at(&self, _: Seconds) {}

    fn seek_to(&mut self, time: Seconds) {
        self.head = self.head_at(time);
    }

    fn idle_backward(&self) -> Seconds {
        self.elapsed() - self.still_between()[0]
    }
}

impl Default for Timeline {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl AsRef<Self> for Timeline {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl fmt::Debug for Timeline {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Timeline")
            .field("tracks", &self.contents.tracks.len())
            .field("labels", &self.contents.labels)
            .field("duration", &self.head.lap_length())
            .field("elapsed", &self.head.position())
            .finish()
    }
}
