//! The velocity at the newest of some samples, by least squares.
//!
//! A fit is a sum of polynomials that are orthogonal over the sample times, so each has its own
//! coefficient: `1`, `u = t - mean`, and `u² - skew u - spread`.

use crate::value::Vector;

/// A time, and an offset from the newest sample.
pub(super) type Point<V> = (f64, V);

/// Samples that span less than this many seconds tell that the finger has moved, but not how fast.
const SHORTEST: f64 = 0.003;

/// A sample is left out if the others fit this many times as well without it, by their squared misses.
const OUTLIER: f64 = 16.0;

/// Misses that amount to less than this many seconds of the finger's way are no reason to leave one out.
const HARMLESS: f64 = 0.001;

struct Fit<V> {
    velocity: V,
    /// The sum of the squared misses.
    error: f64,
}

/// The velocity at the first of `points`, which go back in time. One that disagrees with all the others,
/// as a wrong time stamp does, is left out.
pub(super) fn velocity<V: Vector>(points: &[Point<V>]) -> V {
    let Some(whole) = fit(points.iter().copied()) else { return V::ZERO };
    // Any two of three samples agree, so it takes four to tell which one is wrong.
    let suspects = if points.len() < 4 { 0 } else { points.len() };
    let without = |index: usize| fit(points[..index].iter().chain(&points[index + 1..]).copied());
    let best = (0..suspects).filter_map(without).min_by(|a, b| a.error.total_cmp(&b.error));
    let is_better = |rest: &Fit<V>| {
        let harmless = rest.velocity.times(HARMLESS);
        whole.error > OUTLIER * rest.error && whole.error > harmless.dot(harmless)
    };
    best.filter(is_better).map_or(whole.velocity, |rest| rest.velocity).saturated()
}

/// A parabola through the points, or a line through fewer than four, if they tell a velocity.
fn fit<V: Vector>(points: impl Iterator<Item = Point<V>> + Clone) -> Option<Fit<V>> {
    let (newest, second) = (points.clone().next()?, points.clone().nth(1)?);
    if newest.0 - points.clone().last()?.0 < SHORTEST {
        return None;
    }
    let sum = |term: &dyn Fn(f64) -> f64| points.clone().map(|(time, _)| term(time)).sum::<f64>();
    let coefficient = |basis: &dyn Fn(f64) -> f64| {
        let weighted = points.clone().map(|(time, offset)| offset.times(basis(time)));
        weighted.fold(V::ZERO, V::plus).over(sum(&|time| basis(time) * basis(time)))
    };
    let count = sum(&|_| 1.0);
    let mean = sum(&|time| time) / count;
    let u = |time: f64| time - mean;
    let squares = sum(&|time| u(time) * u(time));
    let skew = sum(&|time| u(time) * u(time) * u(time)) / squares;
    let curve = |time: f64| u(time) * (u(time) - skew) - squares / count;

    let (level, line) = (coefficient(&|_| 1.0), coefficient(&u));
    // Three samples always lie on a parabola, however noisy they are.
    let bend = if count < 4.0 { V::ZERO } else { coefficient(&curve) };
    let miss = |(time, offset): Point<V>| {
        offset.minus(level).minus(line.times(u(time))).minus(bend.times(curve(time)))
    };
    let error = points.map(miss).map(|miss| miss.dot(miss)).sum();

    // A parabola through a sudden stop turns back, though the finger did not.
    let (slope, last_step) =
        (line.plus(bend.times(2.0 * u(newest.0) - skew)), newest.1.minus(second.1));
    let turns_back = slope.dot(last_step) < 0.0 && line.dot(last_step) > 0.0;
    Some(Fit { velocity: if turns_back { V::ZERO } else { slope }, error })
}
