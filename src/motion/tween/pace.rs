//! A pan that is timed by its cruising speed.

use crate::base::error::{Error, positive};
use crate::base::math::{max, min, saturate, sqrt};
use crate::base::time::Seconds;
use crate::ease::curve::Ease;
use crate::value::Vector;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pace {
    pub(crate) speed: f64,
    /// In and out, in seconds.
    pub(crate) ramps: [f64; 2],
}

impl Pace {
    pub(crate) fn new(speed: f64, ramp_in: Seconds, ramp_out: Seconds) -> Result<Self, Error> {
        let ramps = [ramp_in.checked("ramp_in")?, ramp_out.checked("ramp_out")?];
        Ok(Self { speed: positive("speed", speed)?, ramps })
    }

    /// The duration and the curve of a pan over `span` that sets out at `velocity`.
    pub(super) fn plan<V: Vector>(self, span: V, velocity: V) -> (f64, Ease) {
        // A ramp makes half the way that its time would at full speed, and so does the coast in which `velocity` dies away.
        let way = span.minus(velocity.times(self.ramps[0] / 2.0)).saturated().length();
        let (unramped, lost) = (way / self.speed, self.ramps[0].midpoint(self.ramps[1]));
        let duration = if unramped >= lost {
            unramped + lost
        } else {
            // The way of a ramp that is cut short goes as its time squared. It must still be long enough to brake in.
            2.0 * lost * max(sqrt(unramped / lost), min(velocity.length() / self.speed, 1.0))
        };
        let duration = saturate(duration);
        (duration, cruise(duration, self.ramps).unwrap_or_default())
    }
}

/// The curve of a pan whose `ramps` are in seconds. Ramps that do not fit into the duration shrink in proportion.
pub(super) fn cruise(duration: f64, ramps: [f64; 2]) -> Result<Ease, Error> {
    let [ramp_in, ramp_out] = ramps.over(max(max(duration, ramps.sum()), f64::MIN_POSITIVE));
    Ease::cruise(ramp_in, ramp_out)
}
