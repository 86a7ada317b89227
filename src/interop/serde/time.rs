//! The clocks inside motions.

use serde::{Deserialize, Serialize};

use super::number::Real;
use crate::base::clock::Clock;
use crate::base::error::{Error, within};
use crate::base::laps::Laps;
use crate::base::timer::Timer;
use crate::compose::chain::Grace;

/// Seconds, and a correction too small to add to them.
#[derive(Serialize, Deserialize)]
pub(super) struct Elapsed(Real, Real);

impl Elapsed {
    pub(super) fn of(clock: Clock) -> Self {
        Self(Real(clock.sum), Real(clock.lost))
    }

    pub(super) fn clock(self) -> Result<Clock, Error> {
        let sum = within("elapsed", self.0.0, 0.0..=Clock::END, "from 0 to 1e308")?;
        let most = 1e-3 * sum;
        let lost = within("the correction of elapsed", self.1.0, -most..=most, "tiny beside it")?;
        Ok(Clock { sum, lost })
    }

    pub(super) fn timer(self, duration: f64) -> Result<Timer, Error> {
        Ok(Timer { duration, clock: self.clock()? })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Whole", deny_unknown_fields)]
pub(super) struct GraceForm {
    elapsed: Elapsed,
    lent: Real,
}

impl GraceForm {
    pub(super) fn of(grace: Grace) -> Self {
        Self { elapsed: Elapsed::of(grace.clock), lent: Real(grace.owed) }
    }

    pub(super) fn grace(self) -> Result<Grace, Error> {
        let clock = self.elapsed.clock()?;
        let owed = within("lent", self.lent.0, 0.0..=1e-3 + 1e-9 * clock.sum, "a rounding error")?;
        Ok(Grace { clock, owed })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Laps", deny_unknown_fields)]
pub(super) struct LapsForm {
    plays: Option<u32>,
    done: u64,
    elapsed: Elapsed,
}

impl LapsForm {
    pub(super) fn of(laps: Laps) -> Self {
        Self { plays: laps.plays, done: laps.done, elapsed: Elapsed::of(laps.clock) }
    }

    pub(super) fn laps(self, period: f64) -> Result<Laps, Error> {
        let laps =
            Laps { period, plays: self.plays, done: self.done, clock: self.elapsed.clock()? };
        within(
            "done",
            self.done as f64,
            ..=laps.last().unwrap_or(u64::MAX) as f64,
            "at most `plays`",
        )?;
        Ok(laps)
    }
}
