use core::time::Duration;

use crate::base::error::{Error, or_panic};
use crate::base::time::Seconds;

/// Turns the ticks of a timer that stops and starts into time steps.
///
/// The host stops its timer when nothing moves, and says so with [`rest`](Self::rest). The time at
/// rest is then left out of the next step.
///
/// ```
/// # use portamento::prelude::*;
/// use std::time::Duration;
///
/// let mut heart = Heartbeat::new(0.02);
/// assert_eq!(heart.beat(Duration::from_millis(1000)).get(), 0.02);
/// assert_eq!(heart.beat(Duration::from_millis(1025)).get(), 0.025);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Heartbeat {
    period: f64,
    last: Option<Duration>,
}

impl Heartbeat {
    /// Creates a heartbeat for a timer that ticks about once in every `period`. It starts at rest.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[must_use]
    #[track_caller]
    pub fn new(period: impl Into<Seconds>) -> Self {
        or_panic(Self::try_new(period))
    }

    /// Creates a heartbeat, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If `period` is negative or not finite.
    pub fn try_new(period: impl Into<Seconds>) -> Result<Self, Error> {
        Ok(Self { period: period.into().checked("period")?, last: None })
    }

    /// The step for a tick at the time `now`, on any clock: the time since the last beat, or the
    /// period if it was at rest. A clock that has run backward gives zero.
    pub fn beat(&mut self, now: Duration) -> Seconds {
        self.last.replace(now).map_or(self.period(), |last| now.saturating_sub(last).into())
    }

    /// Notes that the host has stopped its timer.
    ///
    /// ```
    /// # use {portamento::prelude::*, std::time::Duration};
    /// let mut heart = Heartbeat::new(0.02);
    /// heart.beat(Duration::ZERO);
    /// heart.rest();
    /// assert_eq!(heart.beat(Duration::from_secs(3600)).get(), 0.02);
    /// ```
    pub fn rest(&mut self) {
        self.last = None;
    }

    /// Whether there has been no beat since it was made or put to rest.
    #[must_use]
    pub fn is_resting(&self) -> bool {
        self.last.is_none()
    }

    /// The period to give the timer.
    #[must_use]
    pub fn period(&self) -> Seconds {
        self.period.into()
    }
}
