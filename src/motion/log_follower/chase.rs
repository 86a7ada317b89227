//! Where a log follower is after a time in which its target has moved steadily.
//!
//! Time is counted as `spent`, the energy times the seconds. The follower's speed is then `ln(1 + gap)`, and that of the
//! target is its `drift`.
//!
//! # On a line
//!
//! With `u = 1 + gap`, the gap closes at the speed `w = ln u - drift`, so `w' = -w / u`. Write `w = w₀ exp(-s)`. Then
//! `s' = 1 / u`, and `u = u₀ exp(w - w₀)`, so the time at which `s` is reached is
//!
//! ```text
//! spent = u₀ exp(-w₀) (Ei(w₀) - Ei(w))
//! ```
//!
//! which is solved for `s`. A target that comes toward the follower passes through it, at `w = -drift`. From there on the
//! same holds in the mirror.
//!
//! # Across it
//!
//! The chase stays in the plane of the gap and the drift, but has no closed form. It is integrated until the follower has
//! fallen in behind its target, which is also before the equation can turn stiff. The rest is on a line.

use super::law::{is_early, slowing, spent_on_short_way};
use crate::base::math::{clamp, decay, li, ln, log1p, max, min, roots, saturate, sqrt};
use crate::value::Vector;
use crate::value::leg::Place;

/// A way or a time below this is covered by a few terms of a series.
const SHORT: f64 = 1.0 / 1024.0;

/// The way that the follower makes from a `gap`, and the gap that is left, while its target moves by `shift`. `log_of` gives
/// `ln(1 + x)`, which the follower mostly knows already for its gap.
#[inline]
pub(super) fn chase<V: Vector>(
    gap: V,
    shift: V,
    spent: f64,
    log_of: impl Fn(f64) -> f64,
) -> Place<V> {
    let ((along, length), spent) = (shift.polar(), min(spent, f64::MAX));
    if length >= 1e100 * spent {
        // The follower's way is lost beside the target's.
        return Place::start(gap.plus(shift).saturated());
    }
    let along = if length > 0.0 { along } else { gap.polar().0 };
    let ahead = saturate(gap.dot(along));
    if V::LEN == 1 {
        let Place { gone, left } = on_line(ahead, log_of(ahead.abs()), length / spent, spent);
        return Place::along(along, gone, left);
    }
    let (across, aside) = gap.minus(along.times(ahead)).saturated().polar();
    let Place { gone, left } = in_plane([ahead, aside], length / spent, spent);
    let [gone, left] = [gone, left].map(|[x, y]| along.times(x).plus(across.times(y)).saturated());
    Place { gone, left }
}

/// The target drifts upward, and is `gap` above the follower. `log` is `ln(1 + |gap|)`.
#[inline]
fn on_line(gap: f64, log: f64, drift: f64, spent: f64) -> Place<f64> {
    if gap >= 0.0 {
        return Approach::new(gap, log, drift).after(spent, || f64::MAX);
    }
    let oncoming = Approach::new(-gap, log, -drift);
    let meeting = || min(log1p(oncoming.log / drift), f64::MAX);
    let until = if spent * oncoming.closing < -gap {
        // Most frames are too short for a meeting even at the speed with which they begin.
        spent
    } else if -gap < min(drift, 1.0) * SHORT {
        spent_on_short_way(-gap, 0.0, -drift)
    } else {
        max(oncoming.closed_form()(meeting()).0 * (1.0 - gap), 0.0)
    };
    if until >= spent {
        let Place { gone, left } = oncoming.after(spent, meeting);
        return Place { gone: -gone, left: -left };
    }
    let gone_back = clamp(-gap - drift * until, 0.0, until * oncoming.log);
    let Place { gone, left } = Approach::new(0.0, 0.0, drift).after(spent - until, || f64::MAX);
    Place { gone: gone - gone_back, left }
}

/// A chase on a line, for as long as the gap stays positive.
struct Approach {
    gap: f64,
    /// `ln u₀`.
    log: f64,
    drift: f64,
    /// `w₀`.
    closing: f64,
}

impl Approach {
    #[inline]
    fn new(gap: f64, log: f64, drift: f64) -> Self {
        Self { gap, log, drift, closing: log - drift }
    }

    /// For any `s`: the time at which that is reached, over `u₀`; and the slope of that, which is `u / u₀`.
    #[inline]
    fn closed_form(&self) -> impl Fn(f64) -> (f64, f64) {
        let first = self.closing;
        let (scale, log_of_first) = (exp_of(-first), ln(first.abs()));
        // `exp(-w₀) Ei(w)`, in a form that neither overflows nor needs `w` to stay above 0.
        let level = move |s: f64, w: f64, growth: f64| match w.abs() {
            ..2.0 => scale * (log_of_first - s + li::ei_less_log(w)),
            _ => growth * li::scaled_ei(w),
        };
        let start = level(0.0, first, 1.0);
        move |s| {
            let (left, gone) = decay(s);
            let growth = exp_of(-first * gone);
            (start - level(s, first * left, growth), growth)
        }
    }

    /// The place after `spent`, in which `s` does not pass `most`.
    #[inline]
    fn after(&self, spent: f64, most: impl FnOnce() -> f64) -> Place<f64> {
        let (first, r) = (self.closing, spent / (1.0 + self.gap));
        let m = r * first;
        if is_early(r, m) || first == 0.0 {
            let correction = if first == 0.0 { 0.0 } else { m * slowing(r, m) };
            let gone = spent * (self.log + correction);
            return Place { gone, left: self.gap - spent * (first + correction) };
        }
        self.after_long(spent, most())
    }

    /// The same for a time that is not early.
    #[inline]
    fn after_long(&self, spent: f64, most: f64) -> Place<f64> {
        let (first, r) = (self.closing, spent / (1.0 + self.gap));
        let m = r * first;
        // The first terms of the series of `s` mostly come so near that the series of the gap can go the rest.
        let (time, most) = (self.closed_form(), if first < 0.0 { r } else { most });
        let guess = clamp(r * (1.0 + m / 2.0 + m * (2.0 * m - r) / 6.0), 0.0, most);
        let excess = |s: f64| {
            let (time, growth) = time(s);
            (time - r, growth)
        };
        let (log, left) = self.finished(guess, excess(guess)).unwrap_or_else(|| {
            let s = roots::solve(0.0, most, guess, excess);
            self.finished(s, excess(s)).unwrap_or_else(|| self.at(s).1)
        });
        // The follower's speed has stayed between those at the two ends.
        let [least, most] = [min(log, self.log), max(log, self.log)].map(|speed| speed * spent);
        Place { gone: clamp(self.gap - left + self.drift * spent, least, most), left }
    }

    /// `w` at `s`; and there `ln u` and the gap.
    #[inline]
    fn at(&self, s: f64) -> (f64, (f64, f64)) {
        let ((left, gone), first) = (decay(s), self.closing);
        let log =
            max(if left < 0.5 { self.drift + first * left } else { self.log - first * gone }, 0.0);
        let (inverse, rest) = decay(log);
        (first * left, (log, min(rest / inverse, f64::MAX)))
    }

    /// `ln u` and the gap at the time that is wanted, if `s` is reached only a little `late` for that.
    #[inline]
    fn finished(&self, s: f64, (late, growth): (f64, f64)) -> Option<(f64, f64)> {
        let (r, (closing, (log, gap))) = (-late / growth, self.at(s));
        (r.abs() * (1.0 + closing.abs()) < SHORT).then(|| {
            let closed = r * closing * (1.0 + r * slowing(r, r * closing));
            // `ln u` is only a bound on the speed, so two terms of it will do.
            (log - closed * (1.0 + closed / 2.0), gap - (1.0 + gap) * closed)
        })
    }
}

/// `exp(x)`, which saturates.
#[inline]
fn exp_of(x: f64) -> f64 {
    let fallen = decay(x.abs()).0;
    if x > 0.0 { min(1.0 / fallen, f64::MAX) } else { fallen }
}

type Point = [f64; 2];

/// The error that one step of the integration may make, and the offset that counts as on the line, as parts of the way.
const TOLERANCE: f64 = 1e-6;

/// The most steps of the integration, counting those that are tried again shorter.
const MOST_STEPS: u32 = 200;

/// The target drifts along the first axis.
#[inline]
fn in_plane(gap: Point, drift: f64, spent: f64) -> Place<Point> {
    let gap_at = |time: f64, gone: Point| gap.minus(gone).plus([drift * time, 0.0]);
    // The follower's velocity is the gap times this, which is also the rate at which it falls in behind the target.
    let pull = |gap: Point| match gap.length() {
        0.0 => 1.0,
        length => log1p(length) / length,
    };
    let velocity = |time: f64, gone: Point| {
        let gap = gap_at(time, gone);
        gap.times(pull(gap))
    };
    let widest = gap.length() + drift * spent;
    let top_speed = log1p(widest);
    let allowed = TOLERANCE * min(widest, spent * top_speed);
    let (mut time, mut gone, mut step) = (0.0, Point::ZERO, spent);
    for _ in 0..MOST_STEPS {
        let (left, rest) = (gap_at(time, gone), spent - time);
        if left[1].abs() <= allowed {
            break;
        }
        let pull = pull(left);
        // A step that spans a near miss can fool the estimate of its error, so none changes the gap by more than
        // half. Within a gap of a thousandth the law is linear, and a miss is nothing special.
        let gentle = 0.5 * (1e-3 + left.length()) / left.times(pull).minus([drift, 0.0]).length();
        step = min(min(step, rest), min(max(gentle, allowed / top_speed), 2.0 / pull));
        let (way, error) =
            merson(left.times(pull), step, |at, way| velocity(time + at, gone.plus(way)));
        if error <= allowed {
            (time, gone) = (time + step, gone.plus(way));
            if step == rest {
                return Place { gone, left: gap_at(spent, gone) };
            }
        }
        step *= clamp(0.9 * sqrt(sqrt(allowed / error)), 0.2, 4.0);
    }
    let ([ahead, aside], rest) = (gap_at(time, gone), spent - time);
    let line = on_line(ahead, log1p(ahead.abs()), drift, rest);
    let (kept, closed) = decay(rest * pull([line.left, aside]));
    Place { gone: gone.plus([line.gone, aside * closed]), left: [line.left, aside * kept] }
}

/// One step of Merson's method, of the fourth order: the way made, and an estimate of its error. `velocity` takes a time
/// into the step and the way so far, and is `first` at the start.
#[inline]
fn merson(first: Point, step: f64, velocity: impl Fn(f64, Point) -> Point) -> (Point, f64) {
    let sum = |terms: &[(f64, Point)]| {
        terms.iter().fold(Point::ZERO, |sum, &(weight, term)| sum.plus(term.times(weight * step)))
    };
    let second = velocity(step / 3.0, sum(&[(1.0 / 3.0, first)]));
    let third = velocity(step / 3.0, sum(&[(1.0 / 6.0, first), (1.0 / 6.0, second)]));
    let fourth = velocity(step / 2.0, sum(&[(0.125, first), (0.375, third)]));
    let rough = sum(&[(0.5, first), (-1.5, third), (2.0, fourth)]);
    let way = sum(&[(1.0 / 6.0, first), (2.0 / 3.0, fourth), (1.0 / 6.0, velocity(step, rough))]);
    (way, way.minus(rough).length() / 5.0)
}
