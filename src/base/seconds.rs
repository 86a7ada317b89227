use core::fmt;
use core::time::Duration;

use super::error::{Error, non_negative};

/// A length of time. Wherever one is asked for, an `f32`, an `f64` or a [`Duration`] will do.
/// A whole number needs its point: `2.0`.
///
/// ```
/// # use portamento::prelude::*;
/// use core::time::Duration;
///
/// assert_eq!(Seconds::from(Duration::from_millis(250)), Seconds::from(0.25_f32));
/// assert_eq!(format!("{:.1} s", Seconds::from(2.0)), "2.0 s");
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Seconds(f64);

impl Seconds {
    /// No time.
    ///
    /// ```
    /// assert_eq!(portamento::Seconds::ZERO.get(), 0.0);
    /// ```
    pub const ZERO: Self = Self(0.0);

    /// For ever. As a step, it finishes whatever can finish.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::cosine(0.0, 5.0, 60.0).step(Seconds::INFINITY), 5.0);
    /// ```
    pub const INFINITY: Self = Self(f64::INFINITY);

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
        if self.0 > 0.0 { self.0 } else { 0.0 }
    }

    /// The number as it was given, for a constructor, which refuses what a frame forgives.
    #[inline]
    pub(crate) fn checked(self, name: &'static str) -> Result<f64, Error> {
        non_negative(name, self.0)
    }
}

impl From<f64> for Seconds {
    #[inline]
    fn from(seconds: f64) -> Self {
        Self(seconds)
    }
}

impl From<f32> for Seconds {
    #[inline]
    fn from(seconds: f32) -> Self {
        Self(seconds.into())
    }
}

impl From<Duration> for Seconds {
    #[inline]
    fn from(duration: Duration) -> Self {
        Self(duration.as_secs_f64())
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
