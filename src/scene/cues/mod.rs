pub(crate) mod crossing;
pub(crate) mod passed;

use alloc::vec::Vec;
use core::fmt;

use crossing::Crossing;
use passed::{Crossed, Passed};

use crate::base::error::{Error, or_panic, within};
use crate::base::math::max;
use crate::base::time::{Clock, Playhead, Seconds};
use crate::traits::Seek;

/// Markers on a timeline or a loop. Each is yielded once per pass, in order, however long the step.
///
/// The usual place for cues is a [`Playback`](crate::Playback), where they stay with their motion as it is paused, slowed or
/// turned round. Use this beside a motion that only plays forward, and step both with the same `dt`.
///
/// | Call | Yields |
/// |---|---|
/// | [`step`](Self::step), or `play_to` a later time | the cues passed, those at the new time included |
/// | `step(Seconds::INFINITY)`, to skip | all that remain; nothing for an endless loop |
/// | `play_to` an earlier time, playing backward | nothing; the cues after that time are due again |
/// | [`seek`](Self::seek), to scrub | nothing; the cues from that time on are due again |
///
/// ```
/// # use portamento::prelude::*;
/// let mut scene = Cues::new([(0.0, "music"), (2.0, "door"), (5.0, "scream")])?;
/// assert!(scene.step(2.5).eq(&["music", "door"]));
/// assert!(scene.step(Seconds::INFINITY).eq(&["scream"]));
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
#[doc(alias("event", "marker", "callback"))]
pub struct Cues<K> {
    /// In order of time.
    pub(crate) marks: Vec<(f64, K)>,
    pub(crate) head: Playhead,
    /// How many cues have been yielded since the present lap began.
    pub(crate) yielded: u64,
}

impl<K> Cues<K> {
    /// Cues at these times, played once. Those at the same time keep their order.
    ///
    /// # Errors
    ///
    /// If a time is negative or not finite. The error names its index.
    pub fn new<S: Into<Seconds>>(marks: impl IntoIterator<Item = (S, K)>) -> Result<Self, Error> {
        let marks = Self::sorted(marks, f64::MAX)?;
        let end = marks.last().map_or(0.0, |(time, _)| *time);
        Ok(Self { marks, head: Playhead::looping(end, Some(1)), yielded: 0 })
    }

    /// Cues that come round in every `period`, for ever. A period of 0 plays once.
    ///
    /// # Errors
    ///
    /// If a time is negative or not finite, or a cue lies beyond the period.
    ///
    /// ```
    /// let mut footsteps = portamento::Cues::looping(0.25, [(0.125, "step")])?;
    /// assert_eq!(footsteps.step(1.0625).count(), 4);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn looping<S: Into<Seconds>>(
        period: impl Into<Seconds>,
        marks: impl IntoIterator<Item = (S, K)>,
    ) -> Result<Self, Error> {
        let period = period.into().checked("period")?;
        Ok(Self {
            marks: Self::sorted(marks, period)?,
            head: Playhead::looping(period, None),
            yielded: 0,
        })
    }

    /// In order of time. None may lie after `end`.
    pub(crate) fn sorted<S: Into<Seconds>>(
        marks: impl IntoIterator<Item = (S, K)>,
        end: f64,
    ) -> Result<Vec<(f64, K)>, Error> {
        let checked =
            |time: Seconds| within("time", time.checked("time")?, ..=end, "no later than the end");
        let marks = marks.into_iter().enumerate().map(|(index, (time, key))| {
            Ok((checked(time.into()).map_err(|error| error.at_index(index))?, key))
        });
        let mut marks = marks.collect::<Result<Vec<_>, Error>>()?;
        marks.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(marks)
    }

    /// Starts again, to end after `plays` passes in all.
    pub fn with_plays(self, plays: u32) -> Self {
        Self { head: Playhead::looping(self.head.lap_length(), Some(plays)), yielded: 0, ..self }
    }

    /// Moves on by `dt`, and yields the cues passed.
    pub fn step(&mut self, dt: impl Into<Seconds>) -> Passed<'_, K> {
        let (_, laps) = self.head.pass(dt.into());
        self.pass(laps)
    }

    /// Goes to `time` from the start, and yields the cues passed if that is forward.
    ///
    /// A motion's [`elapsed`](crate::Seek::elapsed) will do as `time` only while it plays forward at one
    /// speed: a pause, a new speed or a turn gives it a new timeline.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let (mut door, mut sounds) = (Tween::cosine(0.0, 1.0, 2.0), Cues::new([(2.0, "slam")])?);
    /// door.step(3.0);
    /// assert!(sounds.play_to(door.elapsed()).eq(&["slam"]));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn play_to(&mut self, time: impl Into<Seconds>) -> Passed<'_, K> {
        let before = self.head.place().0;
        self.head = self.head.at(time);
        let after = self.head.place().0;
        if after < before {
            self.yielded = self.due();
        }
        self.pass(after.saturating_sub(before))
    }

    /// Goes to `time` from the start in silence. A cue at just that time comes with the next step.
    pub fn seek(&mut self, time: impl Into<Seconds>) {
        let time = time.into();
        let head = self.head.at(time);
        if time == Seconds::INFINITY && !head.is_over() {
            return;
        }
        self.head = head;
        if time.get() > *head.duration().same_moments().end() {
            self.yielded = self.due();
            return;
        }
        // The seam between two laps is the end of the earlier, whose last cues are still to come.
        let (laps, mut clock) = head.place();
        if laps > 0 && head.in_lap(clock.now()).same_moments().contains(&0.0) {
            clock = Clock::at(Seconds::new(head.lap_length()));
            self.head = head.placed(laps - 1, clock);
        }
        self.yielded = Crossing::forward(&self.marks).passed_by(head.in_lap(clock.now())) as u64;
    }

    /// The time of each cue, and its key, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Seconds, &K)> + ExactSizeIterator {
        self.marks.iter().map(|(time, key)| ((*time).into(), key))
    }

    /// The time since the start of the first pass.
    #[must_use]
    pub fn elapsed(&self) -> Seconds {
        self.head.position().into()
    }

    /// How long a host can sleep before the next cue; infinite if none is left.
    #[must_use]
    pub fn idle(&self) -> Seconds {
        let count = self.marks.len() as u64;
        let Some(lap) = self.yielded.checked_div(count) else { return Seconds::INFINITY };
        let (done, clock) = self.head.place();
        if self.head.lap_count().is_some_and(|last| done.saturating_add(lap) >= last) {
            return Seconds::INFINITY;
        }
        let time =
            lap as f64 * self.head.lap_length() + self.marks[(self.yielded % count) as usize].0;
        max(time - clock.now(), 0.0).into()
    }

    /// How many cues lie between the start of the present lap and now.
    fn due(&self) -> u64 {
        let (laps, behind) = Crossing::forward(&self.marks).reached(&self.head);
        Crossing::forward(&self.marks).count(laps.saturating_sub(self.head.place().0), behind)
    }

    /// Yields what has become due, now that the playhead has moved and so many `laps` have ended.
    fn pass(&mut self, laps: u64) -> Passed<'_, K> {
        let due = self.due();
        let end = Crossing::forward(&self.marks).count(laps, 0).saturating_add(due);
        let counts = core::mem::replace(&mut self.yielded, due)..end;
        Passed { marks: &self.marks, crossed: Crossed { counts, ..Crossed::default() } }
    }
}

/// No cues.
impl<K> Default for Cues<K> {
    fn default() -> Self {
        Self { marks: Vec::new(), head: Playhead::once(0.0), yielded: 0 }
    }
}

/// It panics where [`Cues::new`] gives an error.
impl<S: Into<Seconds>, K> FromIterator<(S, K)> for Cues<K> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = (S, K)>>(marks: I) -> Self {
        or_panic(Self::new(marks))
    }
}

/// Cues that lie behind its [`elapsed`](Cues::elapsed) time, which stops at the last cue, are not yielded
/// in this pass. It panics on a time that is negative, not finite, or beyond the period of a loop.
impl<S: Into<Seconds>, K> Extend<(S, K)> for Cues<K> {
    #[track_caller]
    fn extend<I: IntoIterator<Item = (S, K)>>(&mut self, marks: I) {
        let once = self.head.plays() == Some(1);
        let more =
            or_panic(Self::sorted(marks, if once { f64::MAX } else { self.head.lap_length() }));
        let (old, count) = (self.head, self.marks.len() as u64);
        // A fresh list with no length counts as over, but has yielded nothing.
        let over = old.is_over() && (old.time().is_past_start() || self.yielded > 0);
        let (laps, time) =
            if old.is_over() { (old.place().0, old.lap_length()) } else { old.laps_and_rest() };
        let laps_ahead = laps - old.place().0;
        let behind = Crossing::forward(&more).passed_by(old.in_lap(time)) as u64;
        let in_lap = if over && self.yielded == 0 {
            count
        } else {
            self.yielded.saturating_sub(laps_ahead * count)
        };
        self.marks.extend(more);
        self.marks.sort_by(|a, b| a.0.total_cmp(&b.0));
        if let Some(&(end, _)) = self.marks.last().filter(|_| once) {
            self.head = Playhead::once(max(end, old.lap_length())).at(old.time());
        }
        self.yielded = match over && self.head.is_over() {
            true => self.due(),
            false => laps_ahead * self.marks.len() as u64 + in_lap + behind,
        };
    }
}

impl<K: fmt::Debug> fmt::Debug for Cues<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cues")
            .field("cues", &self.marks)
            .field("period", &self.head.lap_length())
            .field("plays", &self.head.plays())
            .field("elapsed", &self.head.position())
            .finish()
    }
}
