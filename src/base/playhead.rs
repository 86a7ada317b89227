//! The one keeper of time: advancing, seeking, the margin at an end, laps and infinite steps.

use core::fmt;

use super::clock::{Clock, past};
use super::error::{Error, or_panic, within};
use super::math::{max, min};
use super::seconds::{LEAST_MARGIN, Seconds, margin_for};

/// The clock of a motion that you write yourself: a place on a timeline of a set duration.
///
/// It is the clock that the motions here use. It does not drift, takes any `dt`, hands on the time
/// that is left over, and ends on the frame that it is due, also inside combinators. As a
/// [`Motion`](crate::Motion), its value is its progress from 0 to 1. The
/// [manual](crate::manual::own_motion) shows a whole motion on top of it.
///
/// ```
/// # use portamento::{Playhead, prelude::*};
/// let mut head = Playhead::new(0.5);
/// for _ in 0..30 {
///     assert!(!head.arrived());
///     head.step(1.0_f32 / 60.0);
/// }
/// assert_eq!((head.value(), head.arrived()), (1.0, true));
/// ```
#[derive(Clone, Copy, PartialEq)]
#[must_use]
pub struct Playhead {
    /// The length of one lap, from 0 to infinity.
    lap: f64,
    /// The number of laps; `None` is for ever.
    plays: Option<u32>,
    laps_done: u64,
    /// The time into the present lap. It stays small, and so stays precise.
    clock: Clock,
}

impl Playhead {
    /// Creates a playhead at the start of a timeline that lasts for `duration`, which may be infinite.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    ///
    /// ```
    /// # use portamento::{Playhead, prelude::*};
    /// assert_eq!(Playhead::new(4.0).step(1.0), 0.25);
    /// ```
    #[track_caller]
    pub fn new(duration: impl Into<Seconds>) -> Self {
        or_panic(Self::try_new(duration))
    }

    /// Makes a playhead, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If `duration` is negative or NaN.
    ///
    /// ```
    /// assert!(portamento::Playhead::try_new(-1.0).is_err());
    /// ```
    pub fn try_new(duration: impl Into<Seconds>) -> Result<Self, Error> {
        within("duration", duration.into().signed(), 0.0.., "at least 0").map(Self::once)
    }

    /// A copy that has been moved to `time`, to answer [`sample_at`](crate::Seek::sample_at) with.
    ///
    /// ```
    /// # use portamento::{Playhead, prelude::*};
    /// assert_eq!(Playhead::new(4.0).at(3.0).value(), 0.75);
    /// ```
    pub fn at(self, time: impl Into<Seconds>) -> Self {
        let time = time.into();
        let stays = time == Seconds::INFINITY && self.total() == f64::INFINITY;
        let mut head = if stays { self } else { Self::looping(self.lap, self.plays) };
        head.pass(time);
        head
    }

    /// Whether the playhead has come to `time` from the start. Use it for whatever jumps: unlike a comparison
    /// of numbers, it is true on the frame that is due, and false before the start.
    ///
    /// ```
    /// # use portamento::{Playhead, prelude::*};
    /// let mut head = Playhead::new(2.0);
    /// (0..50).for_each(|_| _ = head.step(0.02_f32));
    /// assert!(head.elapsed().get() < 1.0 && head.has_reached(1.0));
    /// ```
    #[must_use]
    pub fn has_reached(&self, time: impl Into<Seconds>) -> bool {
        self.time().reaches(time.into().get())
    }
}

/// Making.
impl Playhead {
    pub(crate) const ENDLESS: Self = Self::once(f64::INFINITY);

    pub(crate) const fn once(duration: f64) -> Self {
        Self::looping(duration, Some(1))
    }

    pub(crate) const fn looping(lap: f64, plays: Option<u32>) -> Self {
        Self { lap, plays, laps_done: 0, clock: Clock { sum: 0.0, lost: 0.0, margin: 0.0 } }
    }

    /// Put at a time into the lap that follows `laps_done`. That time may be the whole lap.
    pub(crate) fn placed(self, laps_done: u64, clock: Clock) -> Self {
        Self { laps_done, clock, ..self }
    }
}

/// Reading.
impl Playhead {
    pub(crate) fn lap(&self) -> f64 {
        self.lap
    }

    pub(crate) fn plays(&self) -> Option<u32> {
        self.plays
    }

    /// The laps that are truly over, and the clock of the present one.
    #[cfg(any(feature = "alloc", feature = "serde"))]
    pub(crate) fn place(&self) -> (u64, Clock) {
        (self.laps_done, self.clock)
    }

    /// How many laps it makes, if it ends. A loop that takes no time is over after one.
    #[inline]
    pub(crate) fn last_lap(&self) -> Option<u64> {
        self.plays.map(u64::from).or((self.lap == 0.0).then_some(1))
    }

    /// Unlike a plain product, this is 0 for no laps of infinite length.
    #[inline]
    fn time_of(&self, laps: u64) -> f64 {
        if laps == 0 { 0.0 } else { laps as f64 * self.lap }
    }

    /// The duration of all its laps.
    #[inline]
    pub(crate) fn total(&self) -> f64 {
        self.last_lap().map_or(f64::INFINITY, |last| self.time_of(last))
    }

    /// The true time since the start, with its margin.
    #[inline]
    pub(crate) fn time(&self) -> Seconds {
        self.clock.time() + self.time_of(self.laps_done)
    }

    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        let total = self.total();
        total < f64::INFINITY && self.time().reaches(total)
    }

    /// The time since the start, as it is reported: the whole of it once it is over.
    #[inline]
    pub(crate) fn position(&self) -> f64 {
        if self.is_over() { self.total() } else { self.time().get() }
    }

    /// The time that it will still use.
    pub(crate) fn left(&self) -> f64 {
        match self.total() {
            f64::INFINITY => f64::INFINITY,
            total => max(total - self.time().get(), 0.0),
        }
    }

    /// The margin for what happens within a lap of a loop. The margin of a long wait before it could
    /// swallow a short lap, so that counts only up to what fifty laps earn.
    #[inline]
    pub(crate) fn lap_margin(&self) -> f64 {
        let own = if self.lap < f64::INFINITY { margin_for(self.lap) } else { 0.0 };
        max(min(self.clock.margin, 1e-5 * self.lap), max(own, LEAST_MARGIN))
    }

    /// How it is reported: the laps that count as over, and the time into the next.
    #[inline]
    pub(crate) fn laps_and_rest(&self) -> (u64, f64) {
        let in_lap = self.clock.time().with_margin(self.lap_margin());
        match self.last_lap() {
            _ if self.time().is_before_start() => (0, 0.0),
            Some(last) if self.is_over() => (last, 0.0),
            _ if in_lap.reaches(self.lap) => (self.laps_done.saturating_add(1), 0.0),
            _ => (self.laps_done, self.clock.now()),
        }
    }
}

/// Passing time.
impl Playhead {
    /// Moves on by `dt`. Returns the unused time, and how many laps ended.
    #[inline]
    pub(crate) fn pass(&mut self, dt: Seconds) -> (Seconds, u64) {
        let (before, total) = (self.time(), self.total());
        self.clock.take_margin(dt, before.is_past_start());
        let dt = dt.get();
        if total == 0.0 || dt == f64::INFINITY && total == dt {
            // The clock stays where it is, so only the margin can tell that time has passed.
            if dt > 0.0 && !self.time().is_past_start() {
                self.clock.margin = LEAST_MARGIN;
            }
            return (if total == 0.0 { dt.into() } else { Seconds::ZERO }, 0);
        }
        self.clock.add(dt);
        let ended = self.clock.wrap(self.lap);
        match self.last_lap().map(|last| last.saturating_sub(self.laps_done)) {
            Some(to_go) if ended >= to_go => {
                self.laps_done += to_go;
                (self.clock.sum, self.clock.lost) = (0.0, 0.0);
                (past(before.get(), dt, total).into(), to_go)
            }
            _ => {
                self.laps_done = self.laps_done.saturating_add(ended);
                (Seconds::ZERO, ended)
            }
        }
    }
}

impl fmt::Debug for Playhead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playhead")
            .field("duration", &self.total())
            .field("elapsed", &self.position())
            .finish()
    }
}
