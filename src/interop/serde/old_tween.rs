//! Turns a tween that version 1 saved in mid-turn into today's state.
//!
//! With the span `s`, the duration `T`, the velocity `v` that it was turned at, and a curve `G` whose first slope is `k`,
//! that version was at
//!
//! ```text
//! s G + B,    B = (v T - s k r²) x (1 - x)²,    r = max(1 - n x, 0) / (1 - x),    n = max(|k|, 1)
//! ```
//!
//! Today a coast that brakes for the whole time, and gives back all that it gains, adds `e T x (1 - x)² (1 - G)`. A lag adds a
//! cubic times `G`. With `e = v - s k r² / T` and `B` as that cubic, the two add up to `B`. So the tween keeps its clock and its
//! deadline, and where `r` is steady and the curve does not overshoot, its whole path. Early on a steep curve, `r` changes
//! faster than a lag can follow, so such a tween sets out again from where it is, as for a new target.

use crate::base::math::{max, saturate};
use crate::ease::curve::Ease;
use crate::motion::run::Run;
use crate::motion::tween::blend::{Blend, Lag, finite_or_zero};
use crate::motion::tween::law::Warped;
use crate::motion::tween::onset::Onset;
use crate::traits::Warp;
use crate::value::{Animatable, Vector};

/// The most spans a duration that the lag may make up for a changing `r`. A cubic that steep swings by up to 0.3 spans.
const STEEPEST_LAG: f64 = 2.0;

/// The coast that sets out at `velocity`, brakes for the whole `duration`, and gives back all that it gains.
pub(super) fn whole_time_coast<V: Vector>(velocity: V, duration: f64) -> Blend<V> {
    Blend {
        velocity,
        fresh: velocity.times(-1.0),
        coast: velocity.times(duration / 3.0).saturated(),
        onset: Onset { first_slope: 0.0, length: 1.0, is_cruise: false },
    }
}

/// Gives `run` the blend and the lag that put it where version 1 had it after a turn at `velocity`, and as fast.
pub(super) fn hand_over<T: Animatable>(
    run: &mut Run<T, Warped<T::Offset, Ease>>,
    velocity: T::Offset,
) {
    let (span, duration, ease) = (run.leg.span, run.law.duration, &run.law.warp);
    let x = saturate(run.now() / duration).min(1_f64.next_down());
    let (gone, slope) = (ease.at(x), finite_or_zero(ease.slope(x)));
    let first_slope = finite_or_zero(ease.slope(0.0));
    let (rest, narrowness) = (1.0 - x, max(first_slope.abs(), 1.0));
    let r = if x == 0.0 { 0.0 } else { max(1.0 - narrowness * x, 0.0) / rest };
    let coasting = velocity.minus(span.times(first_slope * r * r / duration)).saturated();
    let [bump, bump_slope] =
        [x * rest * rest, rest * (1.0 - 3.0 * x)].map(|part| coasting.times(duration * part));

    // Beyond `0..=1`, the coast's share is not `1 - G`, but stays at 1 or 0.
    let share = if gone > 1.0 { 1.0 / gone } else { f64::from(gone >= 0.0) };
    let share_slope = if gone > 1.0 { -slope * share * share } else { 0.0 };
    let steepness = saturate(2.0 * first_slope * x * r * (narrowness - 1.0) / gone);
    let (offset, growth) = Lag::of(run.law.lag, x);
    let growth = growth
        .plus(bump_slope.times(share))
        .plus(bump.times(share_slope))
        .plus(span.times(steepness));

    run.law.blend = Some(whole_time_coast(coasting, duration));
    run.law.lag = Some(Lag {
        since: x,
        offset: offset.plus(bump.times(share)).saturated(),
        slope: growth.saturated(),
    });
    run.update_arrival();
    if !run.arrived() && (x == 0.0 && first_slope != 0.0 || steepness.abs() > STEEPEST_LAG) {
        run.change(duration, None);
    }
}
