//! Elapsed time that does not drift.

use super::phase::Phase;
use super::seconds::Seconds;
use crate::base::math;

/// A compensated sum of time steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub(crate) struct Clock {
    /// The phase that came with the latest step or seek.
    pub(super) phase: Phase,
    sum: f64,
    /// What rounding has left out of `sum`.
    lost: f64,
}

impl Clock {
    pub(crate) const ZERO: Self = Self { sum: 0.0, lost: 0.0, phase: Phase::FRESH };

    /// The latest time that a clock shows, so that it is always finite.
    pub(crate) const END: f64 = 1e308;

    #[inline]
    pub(crate) fn at(time: Seconds) -> Self {
        match time.get() {
            sum @ ..Self::END => Self { sum, lost: 0.0, phase: time.phase },
            // What an infinite time carries is nothing for a clock to keep.
            _ => Self { sum: Self::END, ..Self::ZERO },
        }
    }

    #[inline]
    pub(crate) fn now(self) -> f64 {
        self.sum
    }

    /// The present, with its phase.
    #[inline]
    pub(crate) fn time(self) -> Seconds {
        let mut time = Seconds::new(self.sum);
        time.phase = self.phase;
        time
    }

    /// A clock for a new timeline. If this one is waiting before its start, so is the new one.
    #[inline]
    pub(crate) fn restarted(self) -> Self {
        if self.time().is_before_start() { self } else { Self::ZERO }
    }

    /// Takes on the phase of a step. `BEFORE_START` is ignored once the
    /// timeline `has_started`.
    #[inline]
    pub(crate) fn take_phase(&mut self, dt: Seconds, has_started: bool) {
        if dt.phase.is_begun() || dt.phase == Phase::BEFORE_START && !has_started {
            self.phase = dt.phase;
        }
    }

    /// Adds `dt` if that is more than 0, and leaves the time below `until`, which is at most [`Clock::END`].
    #[inline(always)]
    pub(crate) fn add_if_within(&mut self, dt: f64, until: f64) -> bool {
        let is_within = dt > 0.0 && self.sum + (dt + self.lost) < until;
        if is_within {
            self.add_short(dt);
        }
        is_within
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

/// The stored form: the sum, its correction, and the phase as a margin that is -1 for `BEFORE_START`. Only a
/// build with `serde` has these, so nothing else can come to depend on a margin.
#[cfg(feature = "serde")]
impl Clock {
    pub(crate) fn to_stored(self) -> [f64; 3] {
        [
            self.sum,
            self.lost,
            if self.phase == Phase::BEFORE_START { -1.0 } else { self.phase.margin() },
        ]
    }

    pub(crate) fn from_stored(
        [sum, lost, margin]: [f64; 3],
    ) -> Result<Self, crate::base::error::Error> {
        use crate::base::error::within;
        let sum = within("elapsed", sum, 0.0..=Self::END, "from 0 to 1e308")?;
        let lost =
            within("the correction of elapsed", lost, -1e-3 * sum..=1e-3 * sum, "tiny beside it")?;
        let phase = match within("margin", margin, -1.0..f64::INFINITY, "finite and at least -1")? {
            ..0.0 => Phase::BEFORE_START,
            0.0 => Phase::FRESH,
            margin => Phase::begun(margin),
        };
        Ok(Self { sum, lost, phase })
    }
}

/// The part of a step of `dt`, begun at `before`, that lies past `end`.
#[inline]
pub(crate) fn past(before: f64, dt: f64, end: f64) -> Seconds {
    let needed = math::max(end - before, 0.0);
    let unused = Seconds::new(math::max(dt - needed, 0.0));
    if dt == f64::INFINITY { unused.having_skipped(needed) } else { unused }
}
