//! Elapsed time that does not drift, and the rule for when an end counts as reached.

use super::math;

/// A compensated sum of time steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Clock {
    pub(crate) sum: f64,
    /// What rounding has left out of `sum`.
    pub(crate) lost: f64,
}

impl Clock {
    /// The latest time that a clock shows, so that it is always finite.
    pub(crate) const END: f64 = 1e308;

    #[inline]
    pub(crate) fn at(time: f64) -> Self {
        Self { sum: math::min(time, Self::END), lost: 0.0 }
    }

    #[inline]
    pub(crate) fn now(self) -> f64 {
        self.sum
    }

    /// Adds `dt`, from 0 to infinity.
    #[inline]
    pub(crate) fn add(&mut self, dt: f64) {
        if self.sum + dt < Self::END {
            self.add_short(dt);
        } else {
            *self = Self::at(Self::END);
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
        *self = Self { sum, lost: (self.sum - (sum - taken)) + (dt - taken) };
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
        *self = Self { sum: rest, lost: 0.0 };
        // This fails only within a rounding of a lap's end, or after a step that is itself too
        // coarse to tell where in the lap it ends.
        if (0.0..period).contains(&(rest + lost)) {
            self.add_short(lost);
        }
        ((before - rest) / period + 0.5) as u64
    }
}

/// How early an end may be reported, so that sixty steps of a rounded 1/60 s make a second.
#[inline]
pub(crate) fn slack(duration: f64) -> f64 {
    math::min(2e-7 * duration, 1e-4)
}

/// Whether `time` counts as having reached `end`.
#[inline]
pub(crate) fn reached(time: f64, end: f64) -> bool {
    time >= end - slack(end)
}

/// The part of a step of `dt`, begun at `before`, that lies past `end`.
#[inline]
pub(crate) fn past(before: f64, dt: f64, end: f64) -> f64 {
    math::max(dt - math::max(end - before, 0.0), 0.0)
}
