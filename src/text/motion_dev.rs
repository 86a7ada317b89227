//! What the options of Motion, the JavaScript library at motion.dev, mean.

use super::reader::Reader;
use super::setting::Setting;
use crate::base::error::{Error, non_negative, positive, within};
use crate::base::math::{clamp, ln, sqrt};
use crate::ease::curve::Ease;
use crate::ease::formula::Formula;
use crate::ease::formula::anticipate::BACK_OUT;
use crate::motion::spring::params::SpringParams;
use crate::ui::transition::Transition;

/// The `type` that marks an object as Motion's.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Spring,
    Tween,
}

impl Setting for Kind {
    type Fields = ();

    const EXPECTED: &'static str = "expected `spring` or `tween`";

    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        match reader.letters(|word| word.is_one_of(&["spring", "tween"]))? {
            Some(word) => Ok(if word.is(&["spring"]) { Self::Spring } else { Self::Tween }),
            None => Err(reader.unexpected(Self::EXPECTED)),
        }
    }
}

/// A spring looks done after five sixths of its undamped period.
pub(super) const PERIOD_PER_VISUAL_DURATION: f64 = 1.2;

pub(super) fn tween(duration: Option<f64>, ease: Option<Ease>) -> Result<Transition, Error> {
    let back_out = Ease::of(Formula::Bezier(BACK_OUT));
    let ease = match ease.unwrap_or(Ease::CssEaseOut) {
        Ease::BackOut => back_out,
        Ease::BackIn => back_out.reversed(),
        Ease::BackInOut => back_out.reversed().in_out(),
        other => other,
    };
    Transition::try_new(duration.unwrap_or(0.3), ease)
}

pub(super) fn physical_spring(
    mass: Option<f64>,
    stiffness: Option<f64>,
    damping: Option<f64>,
) -> Result<SpringParams, Error> {
    SpringParams::physical(mass.unwrap_or(1.0), stiffness.unwrap_or(100.0), damping.unwrap_or(10.0))
}

pub(super) fn visual_spring(visual_duration: f64, bounce: f64) -> Result<SpringParams, Error> {
    let period = PERIOD_PER_VISUAL_DURATION * positive("visualDuration", visual_duration)?;
    SpringParams::frequency(1.0 / period, damping_ratio(bounce)?)
}

/// The spring that has settled to a thousandth after `duration`.
///
/// With the damping ratio `z`, the angular frequency `w` solves `z / √(1 - z²) exp(-z w duration) = 0.001`, or
/// `(1 + w duration) exp(-w duration) = 0.001` where `z` is 1.
pub(super) fn settling_spring(
    duration: Option<f64>,
    bounce: Option<f64>,
) -> Result<SpringParams, Error> {
    /// The root of `(1 + x) exp(-x) = 0.001`.
    const CRITICAL_SETTLES_AT: f64 = 9.233_413_476_451_586;
    let duration = clamp(non_negative("duration", duration.unwrap_or(0.8))?, 0.01, 10.0);
    let z = damping_ratio(bounce.unwrap_or(0.3))?;
    let phase = if z == 1.0 { CRITICAL_SETTLES_AT } else { ln(1000.0 * z / sqrt(1.0 - z * z)) / z };
    SpringParams::angular(phase / duration, z)
}

fn damping_ratio(bounce: f64) -> Result<f64, Error> {
    Ok(clamp(1.0 - within("bounce", bounce, f64::MIN..=f64::MAX, "finite")?, 0.05, 1.0))
}
