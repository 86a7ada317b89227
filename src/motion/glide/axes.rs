//! The axes of a glide in any number of dimensions: up to three perpendicular ones,
//! which between them hold the way to the target, the velocity and the acceleration.
//!
//! The first axis points at the target, so that a move from rest is straight.
//!
//! Without a jerk limit two axes are in use, and the speed stays within `√2 V`. Beyond that, one
//! axis is over `V`, and so brakes at `A`, while the other either does the same or is the slower
//! and gains at most `A`. So the speed cannot grow there.
//!
//! Under a jerk limit braking lags, and axes that turn on every frame could pump the speed up. So
//! the axes turn only if the state is within the limits on each new one. Every axis then always is,
//! which bounds speed and acceleration by `√3` times their limits. A motion in more than three
//! dimensions may outgrow the old axes; it then takes its velocity as its first axis.
//!
//! A plan on turned axes is another path, even to the same target, and axes that turn on every frame
//! can circle a target for a long time. So after a small change they stay as they are. Without a jerk
//! limit they only tilt, as far as is needed for two of them to hold the motion.

use super::limits::Limits;
use crate::value::Vector;

/// A part of a vector this small is rounding.
pub(super) const ROUNDING: f64 = 1e-14;

/// Perpendicular unit vectors that span these, taken in order, if three are enough.
#[inline]
pub(super) fn frame<V: Vector>(vectors: &[V]) -> Option<[V; 3]> {
    let (mut axes, mut count) = ([V::ZERO; 3], 0);
    for &vector in vectors {
        if count < V::LEN {
            // Twice, since one pass leaves a rounding error that is large beside a small rest.
            let known = axes[..count].iter().chain(&axes[..count]);
            let rest = known.fold(vector, |rest, &axis| rest.minus(axis.times(rest.dot(axis))));
            let (axis, size) = rest.saturated().polar();
            if size > ROUNDING * vector.length() {
                *axes.get_mut(count)? = axis;
                count += 1;
            }
        }
    }
    Some(axes)
}

/// The two axes in the plane of `x` and `y` that are nearest to two of the `earlier` ones.
fn tilted<V: Vector>(earlier: [V; 3], plane @ [x, y, _]: [V; 3]) -> [V; 3] {
    let [first, second] = [earlier[0], earlier[1]].map(|axis| [axis.dot(x), axis.dot(y)].polar());
    let ([cos, sin], length) = if first.1 >= second.1 { first } else { second };
    if y == V::ZERO || length == 0.0 {
        return plane;
    }
    [x.times(cos).plus(y.times(sin)), y.times(cos).minus(x.times(sin)), V::ZERO]
}

/// The axes for a move over `span` at `v` and `a`, after a target that moves at `pace`.
#[inline]
pub(super) fn choose<V: Vector>(
    [span, v, a, pace]: [V; 4],
    earlier: [V; 3],
    keep: bool,
    limits: Limits,
) -> [V; 3] {
    let [x, y, z] = earlier;
    let may_turn = |axes: &[V; 3]| {
        V::LEN == 1
            || limits.jerk().is_none()
            || axes.iter().all(|&axis| limits.allow(v.dot(axis), a.dot(axis)))
    };
    let turned = frame(&[span, v, a, pace]);
    let preferred = match (keep, limits.jerk()) {
        (false, _) => turned.filter(may_turn),
        (true, None) => turned.map(|plane| tilted(earlier, plane)),
        (true, Some(_)) => None,
    };
    preferred
        .or_else(|| frame(&[x, y, z, span, v, a, pace]))
        .or_else(|| frame(&[v, a, span]))
        .unwrap_or(Vector::ZERO)
}

/// The part of `vector` along `axis`. Undoing an error of rounding would take its cube root in time, so
/// that counts as none.
#[inline]
pub(super) fn part<V: Vector>(vector: V, axis: V) -> f64 {
    let part = vector.dot(axis).saturated();
    if part.abs() > ROUNDING * vector.length() { part } else { 0.0 }
}
