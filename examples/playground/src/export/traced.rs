//! Any move as a tween along a `linear()` list.

use crate::Failure;
use crate::choice::{Choice, WAY};
use crate::trip::{ROUND_TRIP, Trip, rounded};

/// How far a list may be from the motion, as a part of the way.
pub(super) const TOLERANCE: f64 = 0.002;

pub(super) struct Traced {
    pub(super) duration: f64,
    pub(super) curve: String,
    /// The places that are 0 and 1 in the curve.
    pub(super) ends: [f64; 2],
}

impl Traced {
    /// Keeps only the samples that a straight line would miss.
    pub(super) fn of(choice: &Choice, trip: &Trip) -> Result<Self, Failure> {
        const SAMPLES: usize = 4000;
        const ANY_SLOPE: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];
        let duration = trip.duration(choice)?.ok_or("it takes more than a minute")?;
        let values = trip.values(
            choice,
            (0..=SAMPLES).map(|index| duration * (index as f64 / SAMPLES as f64)),
        )?;
        let (first, last) = (trip.from, rounded(values[SAMPLES], 2));
        // A move that ends where it began has no way to measure by, so it is given one.
        let is_round = !trip.is_plain() && (last - first).abs() < ROUND_TRIP;
        let [zero, one] = [
            if is_round { (0.5 * WAY).copysign(0.5 * WAY - last) + last } else { first },
            if trip.is_plain() { trip.to } else { last },
        ];
        let ys = Vec::from_iter(values.iter().map(|value| (value - zero) / (one - zero)));

        // A line from the last kept sample passes near all since then, if its slope is between these two.
        let (mut list, mut kept, mut slopes) =
            (format!("linear({}", rounded(ys[0], 4)), 0, ANY_SLOPE);
        for index in 1..=SAMPLES {
            let slope_from =
                |kept: usize, above: f64| (ys[index] + above - ys[kept]) / (index - kept) as f64;
            if !(slopes[0]..=slopes[1]).contains(&slope_from(kept, 0.0)) {
                (kept, slopes) = (index - 1, ANY_SLOPE);
                list += &format!(
                    ", {} {}%",
                    rounded(ys[kept], 4),
                    (100 * kept) as f64 / SAMPLES as f64
                );
            }
            slopes = [
                slopes[0].max(slope_from(kept, -0.8 * TOLERANCE)),
                slopes[1].min(slope_from(kept, 0.8 * TOLERANCE)),
            ];
        }
        Ok(Self { duration, curve: list + ", 1)", ends: [rounded(zero, 2), one] })
    }
}
