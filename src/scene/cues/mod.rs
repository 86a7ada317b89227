pub(crate) mod passed;

use alloc::vec::Vec;

use passed::Passed;

use crate::base::clock::{Clock, reached};
use crate::base::error::{Error, within};
use crate::base::laps::Laps;
use crate::base::math::max;
use crate::base::seconds::Seconds;

/// Markers on a timeline or a loop. Each is yielded once per pass, in order, however long the step.
///
/// Step it beside a motion with the same `dt`, or tie it to one with [`play_to`](Self::play_to).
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
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Cues<K> {
    /// In order of time.
    pub(crate) marks: Vec<(f64, K)>,
    pub(crate) laps: Laps,
    /// How many cues have been yielded since the present lap began.
    pub(crate) yielded: u64,
}

impl<K> Cues<K> {
    /// Cues at these times, played once. Those at the same time keep their order.
    ///
    /// # Errors
    ///
    /// If a time is negative or not finite. The error names its index.
    ///
    /// ```
    /// let error = portamento::Cues::new([(1.0, 'a'), (-2.0, 'b')]).unwrap_err();
    /// assert_eq!(error.position(), Some(1));
    /// ```
    pub fn new<S: Into<Seconds>>(marks: impl IntoIterator<Item = (S, K)>) -> Result<Self, Error> {
        let marks = Self::sorted(marks, f64::MAX)?;
        let end = marks.last().map_or(0.0, |(time, _)| *time);
        Ok(Self { marks, laps: Laps::new(end, Some(1)), yielded: 0 })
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
        Ok(Self { marks: Self::sorted(marks, period)?, laps: Laps::new(period, None), yielded: 0 })
    }

    fn sorted<S: Into<Seconds>>(
        marks: impl IntoIterator<Item = (S, K)>,
        end: f64,
    ) -> Result<Vec<(f64, K)>, Error> {
        let checked =
            |time: Seconds| within("time", time.checked("time")?, ..=end, "at most the period");
        let marks = marks.into_iter().enumerate().map(|(index, (time, key))| {
            Ok((checked(time.into()).map_err(|error| error.at_index(index))?, key))
        });
        let mut marks = marks.collect::<Result<Vec<_>, Error>>()?;
        marks.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(marks)
    }

    /// Starts again, to end after `plays` passes in all.
    ///
    /// ```
    /// let mut chimes = portamento::Cues::looping(2.0, [(0.0, "bong")])?.with_plays(12);
    /// assert_eq!(chimes.step(3600.0).count(), 12);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn with_plays(self, plays: u32) -> Self {
        Self { laps: Laps::new(self.laps.period, Some(plays)), yielded: 0, ..self }
    }

    /// Moves on by `dt`, and yields the cues passed.
    ///
    /// ```
    /// let mut scene = portamento::Cues::new([(1.0, "end")])?;
    /// assert_eq!([2.0, 2.0].map(|dt| scene.step(dt).count()), [1, 0]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn step(&mut self, dt: impl Into<Seconds>) -> Passed<'_, K> {
        let (_, laps) = self.laps.advance(dt.into().get());
        self.pass(laps)
    }

    /// Goes to `time` from the start, and yields the cues passed if that is forward. Given a
    /// motion's [`elapsed`](crate::Seek::elapsed), it follows its pauses and turns.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let (mut door, mut sounds) = (Tween::cosine(0.0, 1.0, 2.0), Cues::new([(2.0, "slam")])?);
    /// door.step(3.0);
    /// assert!(sounds.play_to(door.elapsed()).eq(&["slam"]));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn play_to(&mut self, time: impl Into<Seconds>) -> Passed<'_, K> {
        let before = self.laps.done;
        self.laps = self.laps.at(time.into().get());
        if self.laps.done < before {
            self.yielded = self.due();
        }
        self.pass(self.laps.done.saturating_sub(before))
    }

    /// Goes to `time` from the start in silence. A cue at just that time comes with the next step.
    ///
    /// ```
    /// let mut scene = portamento::Cues::new([(1.0, "a"), (2.0, "b"), (3.0, "c")])?;
    /// scene.seek(2.0);
    /// assert!(scene.step(5.0).eq(&["b", "c"]));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn seek(&mut self, time: impl Into<Seconds>) {
        let time = time.into().get();
        let laps = self.laps.at(time);
        if time == f64::INFINITY && !laps.arrived() {
            return;
        }
        // The very end is the end of the last lap, which leaves its last cues still to come.
        let on_end = time == laps.duration() && laps.done > 0;
        self.laps = if on_end {
            Laps { done: laps.done - 1, clock: Clock::at(laps.period), ..laps }
        } else {
            laps
        };
        self.yielded = match time > laps.duration() {
            true => self.due(),
            false => {
                self.marks.partition_point(|mark| !reached(mark.0, self.laps.clock.now())) as u64
            }
        };
    }

    /// The time since its start.
    ///
    /// ```
    /// let mut scene = portamento::Cues::new([(3.0, "end")])?;
    /// scene.seek(2.0);
    /// assert_eq!(scene.elapsed().get(), 2.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn elapsed(&self) -> Seconds {
        self.laps.elapsed().into()
    }

    /// How long a host can sleep before the next cue; infinite if none is left.
    ///
    /// ```
    /// assert_eq!(portamento::Cues::new([(3.0, "alarm")])?.idle().get(), 3.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn idle(&self) -> Seconds {
        let count = self.marks.len() as u64;
        let Some(lap) = self.yielded.checked_div(count) else { return Seconds::INFINITY };
        if self.laps.last().is_some_and(|last| self.laps.done.saturating_add(lap) >= last) {
            return Seconds::INFINITY;
        }
        let time = lap as f64 * self.laps.period + self.marks[(self.yielded % count) as usize].0;
        max(time - self.laps.clock.now(), 0.0).into()
    }

    /// How many cues lie between the start of the present lap and now.
    pub(crate) fn due(&self) -> u64 {
        let (laps, time) = self.laps.shown();
        let in_lap = if self.laps.arrived() {
            0
        } else {
            self.marks.partition_point(|mark| reached(time, mark.0))
        };
        laps.saturating_mul(self.marks.len() as u64).saturating_add(in_lap as u64)
    }

    fn pass(&mut self, laps: u64) -> Passed<'_, K> {
        let due = self.due();
        let end = laps.saturating_mul(self.marks.len() as u64).saturating_add(due);
        Passed { marks: &self.marks, range: core::mem::replace(&mut self.yielded, due)..end }
    }
}
