//! A clock with an end: advancing, seeking, laps and infinite steps.

use core::fmt;

use super::clock::{Clock, past};
use super::phase::Phase;
use super::seconds::Seconds;
use super::tolerance::margin_in_lap;
use crate::base::error::{Error, or_panic, within};
use crate::base::math::{max, min};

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
/// for _ in 0..25 {
///     assert!(!head.arrived());
///     head.step(0.02_f32);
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
    #[track_caller]
    pub fn new(duration: impl Into<Seconds>) -> Self {
        or_panic(Self::try_new(duration))
    }

    /// Makes a playhead, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If `duration` is negative or NaN.
    pub fn try_new(duration: impl Into<Seconds>) -> Result<Self, Error> {
        within("duration", duration.into().rounded_up(), 0.0.., "at least 0").map(Self::once)
    }

    /// A copy that has been moved to `time`, to answer [`sample_at`](crate::Seek::sample_at) with.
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
        Self { lap, plays, laps_done: 0, clock: Clock::ZERO }
    }

    /// Put at a time into the lap that follows `laps_done`. That time may be the whole lap.
    pub(crate) fn placed(self, laps_done: u64, clock: Clock) -> Self {
        Self { laps_done, clock, ..self }
    }
}

/// Reading.
impl Playhead {
    pub(crate) fn lap_length(&self) -> f64 {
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

    /// How many laps the playhead makes, if it ends. A loop that takes no time is over after one.
    #[inline]
    pub(crate) fn lap_count(&self) -> Option<u64> {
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
        self.lap_count().map_or(f64::INFINITY, |last| self.time_of(last))
    }

    /// The true time since the start, with its phase.
    #[inline]
    pub(crate) fn time(&self) -> Seconds {
        self.clock.time().later(self.time_of(self.laps_done))
    }

    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        let total = self.total();
        self.is_spent() || total < f64::INFINITY && self.time().reaches(total)
    }

    /// Whether it has played its one lap to the true end, as a wait that is over has. That is quick to ask.
    #[inline]
    fn is_spent(&self) -> bool {
        self.plays == Some(1)
            && if self.lap > 0.0 { self.laps_done == 1 } else { self.clock.phase.is_begun() }
    }

    /// Whether all that can end has ended, in what it plays. That may have an infinite `duration` with a finite part.
    pub(crate) fn only_loops_remain_in(&self, duration: impl FnOnce() -> Seconds) -> bool {
        match self.total() {
            ..f64::INFINITY => self.is_over(),
            _ => self.lap < f64::INFINITY || self.time().reaches(duration().finite_part().get()),
        }
    }

    /// The time since the start, as it is reported: the whole of it once it is over.
    #[inline]
    pub(crate) fn position(&self) -> f64 {
        if self.is_over() { self.total() } else { self.time().get() }
    }

    /// The time that is left until the end.
    pub(crate) fn left(&self) -> f64 {
        match self.total() {
            f64::INFINITY => f64::INFINITY,
            total => max(total - self.time().get(), 0.0),
        }
    }

    /// A `time` into a lap, in the phase that what plays in the lap is given: the loop is under way there.
    #[inline]
    pub(crate) fn in_lap(&self, time: f64) -> Seconds {
        let mut time = Seconds::new(time);
        time.phase = Phase::begun(margin_in_lap(self.lap, self.clock.phase.margin()));
        time
    }

    /// The place as it is reported: the laps that count as over, and the time into the next.
    #[inline]
    pub(crate) fn laps_and_rest(&self) -> (u64, f64) {
        match self.lap_count() {
            _ if self.time().is_before_start() => (0, 0.0),
            Some(last) if self.is_over() => (last, 0.0),
            _ if self.in_lap(self.clock.now()).reaches(self.lap) => {
                (self.laps_done.saturating_add(1), 0.0)
            }
            _ => (self.laps_done, self.clock.now()),
        }
    }
}

/// Passing time.
impl Playhead {
    /// [`pass`](Self::pass), for what may have an infinite `duration` with a finite part, to which an infinite step goes.
    #[inline]
    pub(crate) fn pass_in(&mut self, dt: Seconds, duration: impl FnOnce() -> Seconds) -> Seconds {
        if dt < Seconds::INFINITY { self.pass(dt).0 } else { self.skip(duration) }
    }

    #[cold]
    fn skip(&mut self, duration: impl FnOnce() -> Seconds) -> Seconds {
        if self.lap < f64::INFINITY || self.total() == 0.0 {
            return self.pass(Seconds::INFINITY).0;
        }
        let way = (duration().finite_part() - self.time()).get();
        self.pass(if way > 0.0 { way.into() } else { Seconds::INFINITY });
        Seconds::ZERO.having_skipped(way)
    }

    /// [`at`](Self::at), likewise.
    #[inline]
    pub(crate) fn at_in(mut self, time: Seconds, duration: impl FnOnce() -> Seconds) -> Self {
        if time < Seconds::INFINITY || self.total() < f64::INFINITY {
            return self.at(time);
        }
        self.skip(duration);
        self
    }

    /// Moves on by `dt` and returns `true`, if that is a plain step well inside its first lap.
    #[inline(always)]
    pub(crate) fn pass_within_first_lap(&mut self, dt: Seconds) -> bool {
        self.laps_done == 0
            && dt.plain().is_some_and(|dt| self.clock.add_if_within(dt, min(self.lap, Clock::END)))
    }

    /// [`time`](Self::time), when no lap has ended.
    #[inline(always)]
    pub(crate) fn time_in_first_lap(&self) -> Seconds {
        self.clock.time()
    }

    /// Moves on by `dt`. Returns the unused time, and how many laps ended.
    #[inline]
    pub(crate) fn pass(&mut self, dt: Seconds) -> (Seconds, u64) {
        if self.is_spent() && self.clock.now() == 0.0 && dt < Seconds::INFINITY {
            self.clock.take_phase(dt, true);
            return (dt.get().into(), 0);
        }
        // Most other steps stay within a lap.
        let mut clock = self.clock;
        clock.add_short(dt.get());
        if clock.now() < min(self.lap, Clock::END)
            && self.plays.is_none_or(|plays| self.laps_done < plays.into())
        {
            clock.take_phase(dt, self.time().is_past_start());
            self.clock = clock;
            return (Seconds::ZERO, 0);
        }
        self.pass_an_end(dt)
    }

    fn pass_an_end(&mut self, dt: Seconds) -> (Seconds, u64) {
        let (before, total) = (self.time(), self.total());
        self.clock.take_phase(dt, before.is_past_start());
        let dt = dt.get();
        if total == 0.0 || dt == f64::INFINITY && total == dt {
            // The clock stays where it is, so only its phase can tell that time has passed.
            if dt > 0.0 && !self.time().is_past_start() {
                self.clock.phase = Phase::JUST_BEGUN;
            }
            return (if total == 0.0 { dt.into() } else { Seconds::ZERO }, 0);
        }
        self.clock.add(dt);
        let ended = self.clock.wrap(self.lap);
        match self.lap_count().map(|last| last.saturating_sub(self.laps_done)) {
            Some(to_go) if ended >= to_go => {
                self.laps_done += to_go;
                self.clock = Clock::at(self.clock.time().with_number(0.0));
                (past(before.get(), dt, total), to_go)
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
