//! Elapsed time that does not drift.

use super::math;
use super::seconds::Seconds;

/// A compensated sum of time steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Clock {
    pub(crate) sum: f64,
    /// What rounding has left out of `sum`.
    pub(crate) lost: f64,
    /// The margin that came with the latest step or seek. See [`Seconds`].
    pub(crate) margin: f64,
}

impl Clock {
    /// The latest time that a clock shows, so that it is always finite.
    pub(crate) const END: f64 = 1e308;

    #[inline]
    pub(crate) fn at(time: Seconds) -> Self {
        Self { sum: math::min(time.get(), Self::END), lost: 0.0, margin: time.margin() }
    }

    #[inline]
    pub(crate) fn now(self) -> f64 {
        self.sum
    }

    /// The present, with its margin.
    #[inline]
    pub(crate) fn time(self) -> Seconds {
        Seconds::new(self.sum).with_margin(self.margin)
    }

    /// Takes on the margin of a step, if it has one. What has started cannot be sent to wait.
    #[inline]
    pub(crate) fn take_margin(&mut self, dt: Seconds, started: bool) {
        if dt.margin() > 0.0 || dt.margin() < 0.0 && !started {
            self.margin = dt.margin();
        }
    }

    /// Adds `dt`, from 0 to infinity.
    #[inline]
    pub(crate) fn add(&mut self, dt: f64) {
        if self.sum + dt < Self::END {
            self.add_short(dt);
        } else {
            (self.sum, self.lost) = (Self::END, 0.0);
        }
    }

    /// Adds a `dt` that is known to leave the sum below [`Clock::END`].
    ///
    /// This is Kahan's method with Knuth's exact two-sum, so `sum` is always the nearest float to
    /// the time, and a step of 0 changes nothing.
    #[inline]
    pub(crate) fn add_short(&mut self, dt: f64) {
        let dt = dt + self.lost;
        let sum = self.sum + dt;
        let taken = sum - self.sum;
        (self.sum, self.lost) = (sum, (self.sum - (sum - taken)) + (dt - taken));
    }

    /// Takes out every whole `period` (more than 0), and tells how many there were.
    #[inline]
    pub(crate) fn wrap(&mut self, period: f64) -> u64 {
        let before = self.sum;
        if before < period {
            return 0;
        }
        // A remainder is exact, so nothing is lost however many laps go by.
        let (rest, lost) = (math::fmod(before, period), self.lost);
        (self.sum, self.lost) = (rest, 0.0);
        // This fails only within a rounding of a lap's end, or after a step that is itself too
        // coarse to tell where in the lap it ends.
        if (0.0..period).contains(&(rest + lost)) {
            self.add_short(lost);
        }
        ((before - rest) / period + 0.5) as u64
    }
}

/// The part of a step of `dt`, begun at `before`, that lies past `end`.
#[inline]
pub(crate) fn past(before: f64, dt: f64, end: f64) -> f64 {
    math::max(dt - math::max(end - before, 0.0), 0.0)
}
