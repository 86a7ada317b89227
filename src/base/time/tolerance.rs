//! Every allowance for rounding in a time, with its reason.

use crate::base::math::{max, min};

/// The part of itself by which a sum of a host's steps may be off. An `f32` step is off by up to 6e-8, and
/// one in whole nanoseconds by up to 1.5e-7 at 144 frames a second.
const STEP_ROUNDING: f64 = 2e-7;

/// The most seconds by which an end is reported early, which is far less than any frame.
const MOST_MARGIN: f64 = 1e-4;

/// The part of a stretch of time by which its end may be reported early, however late it starts. Audio has ramps
/// that are not much longer than [`MOST_MARGIN`].
pub(super) const MOST_OF_A_STRETCH: f64 = 0.01;

/// A duration that is below zero by up to this is what rounding has made of none, in an `f32` too.
pub(super) const BELOW_ZERO: f64 = 1e-6;

/// A time that is this long before an end does not count as that end, whatever margin it carries.
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
pub(crate) const CLEAR_OF_ANY_END: f64 = 2.0 * MOST_MARGIN;

/// The margin that only says that the start has been passed.
pub(super) const LEAST_MARGIN: f64 = f64::MIN_POSITIVE;

/// The part of a duration beyond which its end is surely not yet reached, also when that is judged in `f32`.
#[cfg(all(feature = "alloc", feature = "batch"))]
pub(crate) const SURELY_NOT_DUE: f32 = 1.5 * STEP_ROUNDING as f32;

/// A time before which `end` is not reached, whatever the margin.
#[inline(always)]
pub(crate) fn clear_of(end: f64) -> f64 {
    (1.0 - 2.0 * MOST_OF_A_STRETCH) * end
}

/// What kind of end a motion has.
#[derive(Clone, Copy)]
pub(crate) enum End {
    /// It is due at a set time, on which a host's frames should land.
    Due,
    /// The motion approaches for ever, and ends when it is within its tolerance. No frame is due then, so it
    /// is allowed only the rounding of a sum of durations, and is never reported outside that tolerance.
    Approached,
}

impl End {
    /// How early an end of this kind at `time` counts as reached, unless a whole around it allows more.
    #[inline]
    pub(super) fn margin(self, time: f64) -> f64 {
        match self {
            Self::Due => min(STEP_ROUNDING * time, MOST_MARGIN),
            Self::Approached => min(1e-12 * time, 1e-9),
        }
    }
}

/// The margin within a `lap` of a loop that has been `handed` one. That of a long wait before the loop could
/// swallow a short lap, so it counts only up to what fifty laps earn. Nor does it grow as laps go by, so steps that
/// are all a rounding short can show a seam a frame late. No time is lost by that.
#[inline]
pub(super) fn margin_in_lap(lap: f64, handed: f64) -> f64 {
    let own = if lap < f64::INFINITY { End::Due.margin(lap) } else { 0.0 };
    max(min(handed, 1e-5 * lap), own)
}

/// The margin of a step between two time stamps, the later of which is `now`. Each is off by a rounding.
pub(super) fn margin_of_stamps(now: f64) -> f64 {
    min(2.0 * f64::EPSILON * now, MOST_MARGIN)
}

/// Whether a `difference` from `time` is no more than a host's steps up to then may be off by.
#[inline]
pub(crate) fn is_step_rounding(difference: f64, time: f64) -> bool {
    difference <= End::Due.margin(time)
}

/// The times that are `time` but for the order in which a few hundred durations were added up.
#[cfg(feature = "alloc")]
pub(crate) fn same_sums(time: f64) -> core::ops::RangeInclusive<f64> {
    max(time - 1e-13 * time, 0.0)..=time + 1e-13 * time
}

/// Whether `time` is longer than `other` by more than two plans for one glide can differ, from rounding.
pub(crate) fn is_longer_plan(time: f64, other: f64) -> bool {
    time - other > 1e-9
}

/// Whether `time` is what a host has left of the time `exact`, after counting it down in an `f32`. Each frame adds up to half
/// a rounding, which makes a millisecond in a quarter of a minute.
pub(crate) fn is_countdown_of(time: f64, exact: f64) -> bool {
    f64::from(time as f32) == time && (time - exact).abs() <= 1e-3
}
