use core::fmt;
use core::iter::Sum;
use core::ops::{Add, AddAssign, Div, Mul, Sub, SubAssign};
use core::time::Duration;

use super::error::{Error, non_negative};
use super::math::{max, min};

/// A length of time. Wherever one is asked for, an `f32`, an `f64` or a [`Duration`] will do.
/// A whole number needs its point: `2.0`. Its arithmetic stops at zero.
///
/// A time that a combinator hands to a part also tells how much rounding the steps so far may
/// hold, so that the part ends on the frame that it is due. A motion of your own gets that right by
/// passing the `Seconds` on, to a [`Playhead`](crate::Playhead) or to the motion that it wraps,
/// instead of the number inside.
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
    /// How far ahead of this time a moment counts as reached. At time 0 its sign tells three places
    /// apart: negative is before the start, zero is a motion as it was made, and positive is at the
    /// start, where whatever jumps there has jumped.
    margin: f64,
}

/// The margin that a time has earned, so that sixty steps of a rounded 1/60 s make a second.
///
/// An `f32` step is off by up to 6e-8 of itself, and one in whole nanoseconds by up to 1.5e-7 at
/// 144 frames a second. The cap keeps the margin far below any frame.
#[inline]
pub(crate) fn margin_for(time: f64) -> f64 {
    min(2e-7 * time, 1e-4)
}

/// The margin that only says that the start has been passed.
pub(crate) const LEAST_MARGIN: f64 = f64::MIN_POSITIVE;

impl Seconds {
    /// No time.
    ///
    /// ```
    /// assert_eq!(portamento::Seconds::ZERO.get(), 0.0);
    /// ```
    pub const ZERO: Self = Self::new(0.0);

    /// For ever. As a step, it finishes whatever can finish.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::cosine(0.0, 5.0, 60.0).step(Seconds::INFINITY), 5.0);
    /// ```
    pub const INFINITY: Self = Self::new(f64::INFINITY);

    /// The place on a timeline before its start, where not even a zero-duration tween has played.
    /// Its number is 0.
    ///
    /// It can be sought and sampled. As a step, it sends a motion that has not started there, to
    /// wait until it is given time.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let cut = Tween::cosine(3.0, 8.0, 0.0);
    /// assert_eq!([cut.sample(Seconds::BEFORE_START), cut.sample(0.0)], [3.0, 8.0]);
    /// ```
    pub const BEFORE_START: Self = Self { number: 0.0, margin: -1.0 };

    /// A number of seconds, for a constant. Elsewhere the number itself will do.
    ///
    /// ```
    /// # use portamento::Seconds;
    /// const QUICK: Seconds = Seconds::new(0.15);
    /// assert_eq!("150ms".parse(), Ok(QUICK));
    /// ```
    #[inline]
    #[must_use]
    pub const fn new(number: f64) -> Self {
        Self { number, margin: 0.0 }
    }

    /// The number of seconds; 0 if it was given as negative or NaN.
    ///
    /// ```
    /// # use portamento::Seconds;
    /// assert_eq!(Seconds::from(1.5).get(), 1.5);
    /// assert_eq!(Seconds::from(f64::NAN).get(), 0.0);
    /// ```
    #[inline]
    #[must_use]
    pub const fn get(self) -> f64 {
        if self.number > 0.0 { self.number } else { 0.0 }
    }

    /// The longer of two times.
    ///
    /// ```
    /// assert_eq!(portamento::Seconds::new(2.0).max(3.0).get(), 3.0);
    /// ```
    #[must_use]
    pub fn max(self, other: impl Into<Self>) -> Self {
        Self { number: max(self.get(), other.into().get()), ..self }
    }

    /// The shorter of two times.
    ///
    /// ```
    /// assert_eq!(portamento::Seconds::new(2.0).min(3.0).get(), 2.0);
    /// ```
    #[must_use]
    pub fn min(self, other: impl Into<Self>) -> Self {
        Self { number: min(self.get(), other.into().get()), ..self }
    }

    /// The number as it was given, for a constructor, which refuses what a frame forgives.
    #[inline]
    pub(crate) fn checked(self, name: &'static str) -> Result<f64, Error> {
        non_negative(name, self.number)
    }

    /// The number as it was given, which may be negative or NaN.
    pub(crate) fn signed(self) -> f64 {
        self.number
    }

    #[inline]
    pub(crate) fn margin(self) -> f64 {
        self.margin
    }

    #[inline]
    pub(crate) fn with_margin(self, margin: f64) -> Self {
        Self { margin, ..self }
    }

    /// With a margin no less than this time has earned, for handing to the parts of a whole.
    #[inline]
    pub(crate) fn with_own_margin(self) -> Self {
        if self.get() == 0.0 {
            return self;
        }
        self.with_margin(max(self.margin, max(margin_for(self.get()), LEAST_MARGIN)))
    }

    #[inline]
    pub(crate) fn is_before_start(self) -> bool {
        self.margin < 0.0 && self.get() == 0.0
    }

    /// Whether the start lies behind it, if only by no time at all.
    #[inline]
    pub(crate) fn is_past_start(self) -> bool {
        self.get() > 0.0 || self.margin > 0.0
    }

    /// Whether this time counts as having reached `moment`. This is the one rule for every end.
    #[inline]
    pub(crate) fn reaches(self, moment: f64) -> bool {
        self.get() >= moment - max(self.margin, margin_for(moment)) && !self.is_before_start()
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

/// For a host's timer. A time too long for a `Duration` gives [`Duration::MAX`].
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
        Self { number: self.get() + other.into().get(), ..self }
    }
}

impl<T: Into<Seconds>> Sub<T> for Seconds {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        Self { number: max(self.get() - other.into().get(), 0.0), ..self }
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

impl Seconds {
    /// The same time on a clock that `scale` converts to.
    #[inline]
    fn scaled(self, scale: impl Fn(f64) -> f64) -> Self {
        let margin = match self.margin > 0.0 {
            true => min(max(scale(self.margin), LEAST_MARGIN), f64::MAX),
            false => self.margin,
        };
        Self { number: max(scale(self.get()), 0.0), margin }
    }
}

impl Mul<f64> for Seconds {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        self.scaled(|time| time * factor)
    }
}

impl Div<f64> for Seconds {
    type Output = Self;

    #[inline]
    fn div(self, divisor: f64) -> Self {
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
