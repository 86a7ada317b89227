use core::fmt;
use core::iter::Sum;
use core::ops::{Add, AddAssign, Div, Mul, Sub, SubAssign};
use core::time::Duration;

use super::phase::Phase;
use super::tolerance::{BELOW_ZERO, End, MOST_OF_A_STRETCH, clear_of, margin_of_stamps};
use crate::base::error::{Error, non_negative};
use crate::base::math::{max, min};

/// A length of time. Wherever one is asked for, an `f32`, an `f64` or a [`Duration`] will do.
/// A whole number needs its point: `2.0`. Its arithmetic stops at zero.
///
/// A time that a combinator hands to a part also tells how much rounding the steps so far may
/// hold, so that the part ends on the frame that it is due. A motion of your own gets that right by
/// passing the `Seconds` on, to a [`Playhead`](crate::Playhead) or to the motion that it wraps,
/// instead of the number inside.
///
/// Comparisons see only [the number](Self::get). They ignore that allowance for rounding, and they take
/// [`BEFORE_START`](Self::BEFORE_START), a negative number and NaN all for zero. `+`, `max` and `min` give
/// the same in either order, and keep the larger allowance.
///
/// ```
/// # use portamento::prelude::*;
/// use core::time::Duration;
///
/// assert_eq!(Seconds::from(Duration::from_millis(250)), Seconds::from(0.25_f32));
/// assert_eq!(format!("{:.1} s", Seconds::from(2.0)), "2.0 s");
/// assert_eq!((Seconds::from(1.0) + 0.5) * 2.0, Seconds::from(3.0));
/// assert_eq!(Seconds::from(1.0) - 5.0, Seconds::ZERO);
/// ```
#[derive(Clone, Copy, Default)]
pub struct Seconds {
    number: f64,
    pub(super) phase: Phase,
}

impl Seconds {
    /// No time.
    pub const ZERO: Self = Self::new(0.0);

    /// For ever. As a step, it finishes whatever can finish, and takes any loops as far as that needed.
    pub const INFINITY: Self = Self::new(f64::INFINITY);

    /// The place on a timeline before its start, where not even a zero-duration tween has played.
    /// Its number is 0, so it equals [`ZERO`](Self::ZERO), though the two can sample differently.
    ///
    /// It can be sought and sampled. As a step, it sends a motion that has not started there, to
    /// wait until it is given time.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let cut = Tween::cosine(3.0, 8.0, 0.0);
    /// assert_eq!([cut.sample(Seconds::BEFORE_START), cut.sample(0.0)], [3.0, 8.0]);
    /// ```
    pub const BEFORE_START: Self = Self { number: 0.0, phase: Phase::BEFORE_START };

    /// A number of seconds, for a constant. Elsewhere the number itself will do, or `Seconds::from`.
    #[inline]
    #[must_use]
    pub const fn new(number: f64) -> Self {
        Self { number, phase: Phase::FRESH }
    }

    /// The number of seconds; 0 if it was given as negative or NaN.
    #[inline]
    #[must_use]
    pub const fn get(self) -> f64 {
        if self.number > 0.0 { self.number } else { 0.0 }
    }

    /// The longer of two times.
    #[must_use]
    pub fn max(self, other: impl Into<Self>) -> Self {
        self.combined(other.into(), max)
    }

    /// The shorter of two times.
    #[must_use]
    pub fn min(self, other: impl Into<Self>) -> Self {
        match (self, other.into()) {
            (waiting, _) | (_, waiting) if waiting.is_before_start() => waiting,
            (this, other) => this.combined(other, min),
        }
    }

    /// The shortest of some times; infinite if there are none.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let toasts = [4.0, 2.5].map(|wait| Tween::cosine(1.0, 0.0, 0.3).delay(wait));
    /// assert_eq!(Seconds::least(toasts.iter().map(Motion::idle)).get(), 2.5);
    /// ```
    #[must_use]
    pub fn least(times: impl IntoIterator<Item: Into<Self>>) -> Self {
        times.into_iter().fold(Self::INFINITY, Self::min)
    }

    /// This time for a host's timer: `None` if it is infinite, so that no timer is needed. A time of over a century
    /// counts as infinite, so the result can always be added to an `Instant`.
    ///
    /// ```
    /// # use portamento::Seconds;
    /// assert_eq!(Seconds::new(0.25).timeout(), Some(core::time::Duration::from_millis(250)));
    /// assert_eq!(Seconds::INFINITY.timeout(), None);
    /// ```
    #[must_use]
    pub fn timeout(self) -> Option<Duration> {
        const CENTURY: f64 = 100.0 * 365.25 * 86_400.0;
        (self.get() <= CENTURY).then(|| self.into())
    }
}

/// Making times.
impl Seconds {
    /// Time 0, with whatever jumps there having jumped.
    pub(crate) const JUST_BEGUN: Self = Self { number: 0.0, phase: Phase::JUST_BEGUN };

    /// The number as it was given, for a constructor, which refuses what a frame forgives.
    #[inline]
    pub(crate) fn checked(self, name: &'static str) -> Result<f64, Error> {
        non_negative(name, self.rounded_up())
    }

    /// The number as it was given, which may be negative or NaN.
    pub(crate) fn signed(self) -> f64 {
        self.number
    }

    /// The same, but zero if only rounding has made it negative, as in `0.3 - 0.1 - 0.2`.
    #[inline]
    pub(crate) fn rounded_up(self) -> f64 {
        if (-BELOW_ZERO..0.0).contains(&self.number) { 0.0 } else { self.number }
    }

    /// Whether this time [`reaches`](Self::reaches) the `end` of a stretch that begins at `start`.
    #[inline]
    pub(crate) fn finishes(self, start: f64, end: f64) -> bool {
        self.reaches(end) && (end <= start || self.get() >= end - MOST_OF_A_STRETCH * (end - start))
    }

    /// Another number of seconds, in the same phase.
    #[inline]
    pub(crate) fn with_number(self, number: f64) -> Self {
        Self { number, ..self }
    }

    /// This place on a timeline, moved on by `time`. A frame's places need none of the care that `+` takes of a finite part.
    #[inline]
    pub(crate) fn later(self, time: f64) -> Self {
        self.with_number(self.get() + time)
    }

    /// This place on a timeline, moved on to `time` if it is before that.
    #[inline]
    pub(crate) fn at_least(self, time: f64) -> Self {
        self.with_number(max(self.get(), time))
    }

    /// This time of a whole, as its parts are told it: with at least the margin that it has earned.
    #[inline]
    pub(crate) fn for_parts(self) -> Self {
        if self.get() == 0.0 {
            return self;
        }
        Self { phase: self.phase.begun_with(End::Due.margin(self.get())), ..self }
    }

    /// This time of a whole, on the timeline of a part that begins at `start`. At the part's end in the whole,
    /// it is the part's own end, however the sum has rounded.
    #[inline]
    pub(crate) fn in_part(self, start: f64, duration: f64) -> Self {
        let local = self - start;
        if self.get() < start + duration { local } else { local.at_least(duration) }
    }

    /// The step from an `earlier` time stamp to this one, with a margin for the rounding of both.
    pub(crate) fn since_stamp(self, earlier: f64) -> Self {
        match self - earlier {
            dt if dt == Self::ZERO || dt == Self::INFINITY => dt,
            dt => Self { phase: Phase::begun(margin_of_stamps(self.get())), ..dt },
        }
    }

    #[inline]
    fn combined(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        let number = combine(self.get(), other.get());
        if number == f64::INFINITY {
            return Self::endless(combine(self.finite_part().get(), other.finite_part().get()));
        }
        Self { number, phase: self.phase.or(other.phase) }
    }

    /// The same time on a clock that `scale` converts to.
    #[inline]
    fn scaled(self, scale: impl Fn(f64) -> f64) -> Self {
        Self { number: max(scale(self.get()), 0.0), phase: self.phase.scaled(scale) }
    }
}

/// Comparing times.
impl Seconds {
    #[inline]
    pub(crate) fn is_before_start(self) -> bool {
        self.phase == Phase::BEFORE_START && self.get() == 0.0
    }

    /// Whether the start lies behind this time, if only by no time at all.
    #[inline]
    pub(crate) fn is_past_start(self) -> bool {
        self.get() > 0.0 || self.phase.is_begun()
    }

    /// Whether this time counts as having reached `moment`. This is the one rule for every end.
    #[inline]
    pub(crate) fn reaches(self, moment: f64) -> bool {
        self.reaches_end(moment, End::Due)
    }

    /// The same for either kind of `end`.
    #[inline]
    pub(crate) fn reaches_end(self, moment: f64, end: End) -> bool {
        // Most times are far from it, and need no margin worked out.
        match self.get() {
            now if now < clear_of(moment) => false,
            now if now > max(moment, 0.0) => true,
            now => now >= self.first_to_reach(moment, end),
        }
    }

    /// The least number at which a time in this phase counts as having reached an `end` at `moment`.
    #[inline]
    pub(crate) fn first_to_reach(self, moment: f64, end: End) -> f64 {
        let first =
            moment - max(min(self.phase.margin(), MOST_OF_A_STRETCH * moment), end.margin(moment));
        if self.phase == Phase::BEFORE_START { max(first, 0_f64.next_up()) } else { first }
    }

    /// The latest moment that this time may stand for, by the margin that it carries.
    #[inline]
    pub(crate) fn latest(self) -> f64 {
        self.get() + self.phase.margin()
    }

    /// The moments that cannot be told from this time. Any other is clearly before it, or clearly after.
    #[cfg(any(feature = "alloc", feature = "serde"))]
    pub(crate) fn same_moments(self) -> core::ops::RangeInclusive<f64> {
        let margin = max(self.phase.margin(), End::Due.margin(self.get()));
        self.get() - margin..=self.get() + margin
    }
}

impl Seconds {
    /// Its number, if that is all that it holds, as for any time that a host gives.
    #[inline(always)]
    pub(crate) fn plain(self) -> Option<f64> {
        (self.phase == Phase::FRESH).then_some(self.number)
    }
}

impl From<f64> for Seconds {
    #[inline]
    fn from(seconds: f64) -> Self {
        Self::new(seconds)
    }
}

impl From<f32> for Seconds {
    #[inline]
    fn from(seconds: f32) -> Self {
        Self::new(seconds.into())
    }
}

impl From<Duration> for Seconds {
    #[inline]
    fn from(duration: Duration) -> Self {
        Self::new(duration.as_secs_f64())
    }
}

/// A time too long for a `Duration` gives [`Duration::MAX`]. For a host's timer, use [`Seconds::timeout`].
impl From<Seconds> for Duration {
    fn from(seconds: Seconds) -> Self {
        Self::try_from_secs_f64(seconds.get()).unwrap_or(Self::MAX)
    }
}

/// The number alone, with any precision that the format asks for.
impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl fmt::Debug for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_before_start() {
            return f.write_str("Seconds::BEFORE_START");
        }
        f.debug_tuple("Seconds").field(&self.number).finish()
    }
}

impl PartialEq for Seconds {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl PartialOrd for Seconds {
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        self.get().partial_cmp(&other.get())
    }
}

impl<T: Into<Seconds>> Add<T> for Seconds {
    type Output = Self;

    #[inline]
    fn add(self, other: T) -> Self {
        self.combined(other.into(), f64::add)
    }
}

impl<T: Into<Seconds>> Sub<T> for Seconds {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        let less = other.into().get();
        let rest = Self { number: max(self.get() - less, 0.0), ..self };
        if let Some(time) = self.phase.finite_time() {
            rest.having_skipped(time - less)
        } else {
            rest
        }
    }
}

impl<T: Into<Seconds>> AddAssign<T> for Seconds {
    fn add_assign(&mut self, other: T) {
        *self = *self + other;
    }
}

impl<T: Into<Seconds>> SubAssign<T> for Seconds {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl<F: Into<f64>> Mul<F> for Seconds {
    type Output = Self;

    #[inline]
    fn mul(self, factor: F) -> Self {
        let factor = factor.into();
        self.scaled(|time| time * factor)
    }
}

impl<F: Into<f64>> Div<F> for Seconds {
    type Output = Self;

    #[inline]
    fn div(self, divisor: F) -> Self {
        let divisor = divisor.into();
        self.scaled(|time| time / divisor)
    }
}

/// The ratio of two times.
impl Div for Seconds {
    type Output = f64;

    fn div(self, other: Self) -> f64 {
        self.get() / other.get()
    }
}

impl Sum for Seconds {
    fn sum<I: Iterator<Item = Self>>(times: I) -> Self {
        times.fold(Self::ZERO, Add::add)
    }
}
