//! How a curve sets out, which decides how a tween on it changes speed when it is interrupted.

use crate::base::math::{clamp, max, min};
use crate::ease::curve::Ease;
use crate::ease::formula::Formula;
use crate::traits::Warp;

/// The part of its time in which a tween changes speed, if its curve has no ramp.
const QUARTER: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Onset {
    /// It is infinite where the curve starts vertically.
    pub(crate) first_slope: f64,
    /// The part of the time in which the speed changes.
    pub(crate) length: f64,
    /// Whether that is the ramp of [`Ease::cruise`], which the old speed must mirror as it dies away.
    pub(crate) is_cruise: bool,
}

impl Onset {
    pub(crate) fn of(warp: &impl Warp) -> Self {
        let plain = Self::with_no_ramp(warp);
        let Some(ease) = warp.as_ease() else { return plain };
        match (ramp(ease, plain.first_slope), &ease.formula) {
            (Some(length), formula) => {
                Self { length, is_cruise: matches!(formula, Formula::Cruise(_)), ..plain }
            }
            (None, Formula::Cruise(cruise)) if cruise.ramp_out > 0.0 => {
                Self { length: min(cruise.ramp_out, QUARTER), ..plain }
            }
            _ => plain,
        }
    }

    pub(crate) fn with_no_ramp(warp: &impl Warp) -> Self {
        Self { first_slope: warp.slope(0.0), length: QUARTER, is_cruise: false }
    }

    /// Over what part of the time the first slope is faded in, as its inverse; 0 if there is none to fade.
    /// A steep start has a shorter fade, since it would be over by then.
    #[inline]
    pub(crate) fn fade_rate(self) -> f64 {
        match self.first_slope.abs() {
            0.0 => 0.0,
            slope => max(clamp(slope, 4.0, 16.0), 1.0 / max(self.length, f64::MIN_POSITIVE)),
        }
    }

    /// The speed with which a coast starts, over its mean speed.
    #[inline]
    pub(crate) fn peak_over_mean(self) -> f64 {
        if self.is_cruise { 2.0 } else { 3.0 }
    }
}

/// The part of the time for which a curve speeds up from its start. A wobble, or a gain of under a half, is no ramp.
fn ramp(ease: &Ease, first_slope: f64) -> Option<f64> {
    let (_, end) = ease.pieces().next()?;
    let mean_slope = (ease.at(end) - ease.at(0.0)) / end;
    (mean_slope > max(1.5 * first_slope, 0.25)).then_some(end)
}
