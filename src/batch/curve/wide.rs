//! The curves that need `f64`: those with jumps, fast waves, or parameters of any size.

use core::f64::consts::{LOG2_E, TAU};

use super::Kernel;
use crate::base::math::{atan2, hypot};
use crate::batch::math::{Math, max, min, nearest, unit};
use crate::ease::curve::Ease;
use crate::ease::formula::penner::{Back, Power};
#[cfg(feature = "alloc")]
use crate::ease::formula::points::Points;
use crate::ease::formula::ringing::{Damped, Elastic};
use crate::ease::formula::steps::Steps;
use crate::traits::Warp;

/// The vectorised `exp2` and cosine are off by up to 1e-10. A curve whose parameters would multiply that error by
/// more than this gets no kernel, and is left to the scalar code.
const MOST_ERROR_GAIN: f64 = 1e3;

/// Exponents are clamped to this, since smaller powers of two add nothing, and subnormal numbers are slow.
const NEGLIGIBLE_EXPONENT: f64 = -100.0;

/// A function on `0..=1`.
pub(super) trait SimdFormula: Copy {
    fn at<M: Math>(&self, x: f64) -> f64;

    /// The function as it is read in the first or the `second_half` of an in-out form.
    #[inline(always)]
    fn in_half<M: Math>(&self, x: f64, _second_half: bool) -> f64 {
        self.at::<M>(x)
    }
}

/// A formula as a whole curve: plain, reversed or in-out. Its input is rounded as the scalar curve rounds it, so
/// that both jump at the same `x`.
#[derive(Clone, Copy)]
pub(super) struct Folded<F> {
    formula: F,
    /// Where the second half begins; never, unless it is an in-out form.
    middle: f64,
    halves: [Half; 2],
    /// The exact values at 0 and at 1.
    ends: [f64; 2],
}

/// The lines, as intercept and slope, that take `x` to the formula's input and the formula's output to `y`.
#[derive(Clone, Copy)]
struct Half {
    input: [f64; 2],
    output: [f64; 2],
}

impl<F: SimdFormula> Folded<F> {
    pub(super) fn new(formula: F, ease: &Ease) -> Self {
        let (middle, count) = if ease.in_out { (0.5, 2.0) } else { (f64::INFINITY, 1.0) };
        let half = |done: f64, turned: bool| match turned {
            false => Half { input: [-done, count], output: [done / count, 1.0 / count] },
            true => {
                Half { input: [1.0 + done, -count], output: [(1.0 + done) / count, -1.0 / count] }
            }
        };
        let halves = [half(0.0, ease.reversed), half(1.0, !ease.reversed)];
        Self { formula, middle, halves, ends: [0.0, 1.0].map(|x| ease.at(x)) }
    }
}

impl<F: SimdFormula> Kernel for Folded<F> {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32) -> f32 {
        let x = unit(f64::from(x));
        let ([first, second], [start, end]) = (self.halves, self.ends);
        let (early, late) = (M::polynomial(x, &first.input), M::polynomial(x, &second.input));
        let y =
            self.formula.in_half::<M>(if x < self.middle { early } else { late }, x >= self.middle);
        let (early, late) = (M::polynomial(y, &first.output), M::polynomial(y, &second.output));
        let y = if x < self.middle { early } else { late };
        let y = if x == 0.0 { start } else { y };
        (if x == 1.0 { end } else { y }) as f32
    }
}

impl SimdFormula for Back {
    #[inline(always)]
    fn at<M: Math>(&self, x: f64) -> f64 {
        x * x * M::mul_add(x - 1.0, self.overshoot, x)
    }
}

impl SimdFormula for Power {
    #[inline(always)]
    fn at<M: Math>(&self, x: f64) -> f64 {
        let y = M::exp2(max(M::log2(x) * self.exponent, NEGLIGIBLE_EXPONENT));
        if x > 0.0 { y } else { 0.0 }
    }
}

impl SimdFormula for Steps {
    #[inline(always)]
    fn at<M: Math>(&self, x: f64) -> f64 {
        let ((at_start, all), steps) = (self.jumps(), x * f64::from(self.count));
        let floor = nearest(steps) - if nearest(steps) > steps { 1.0 } else { 0.0 };
        min(floor + at_start, all) * (1.0 / all)
    }
}

/// A staircase is never marked as reversed, so without an in-out form there is nothing to fold.
impl Kernel for Steps {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32) -> f32 {
        SimdFormula::at::<M>(self, unit(x).into()) as f32
    }
}

/// A staircase whose second half climbs its reverse, so that the later value holds at each jump.
#[derive(Clone, Copy)]
pub(super) struct InOutSteps(pub(super) Steps);

impl SimdFormula for InOutSteps {
    #[inline(always)]
    fn at<M: Math>(&self, x: f64) -> f64 {
        SimdFormula::at::<M>(&self.0, x)
    }

    #[inline(always)]
    fn in_half<M: Math>(&self, x: f64, second_half: bool) -> f64 {
        let (first, second) = (self.at::<M>(x), 1.0 - Self(self.0.reverse()).at::<M>(1.0 - x));
        if second_half { second } else { first }
    }
}

/// A cosine under an exponential envelope, added to a straight line. Each array is an intercept and a slope in `x`.
#[derive(Clone, Copy)]
pub(super) struct Wave {
    amplitude: f64,
    log2_envelope: [f64; 2],
    phase_in_turns: [f64; 2],
    line: [f64; 2],
}

impl Wave {
    pub(super) fn elastic(elastic: &Elastic) -> Option<Self> {
        let ([cos, sin], shortfall) = (elastic.weights(0), elastic.wave(0, 1.0));
        let cycles = 1.0 / elastic.period;
        (elastic.amplitude.abs() <= MOST_ERROR_GAIN).then(|| Self {
            amplitude: elastic.amplitude.abs(),
            log2_envelope: [-10.0, 10.0],
            phase_in_turns: [cycles - atan2(sin, cos) / TAU, -cycles],
            line: [-shortfall, shortfall],
        })
    }

    /// For a spring that rings.
    pub(super) fn spring(spring: &Damped) -> Option<Self> {
        let oscillator = spring.oscillator();
        let sin = (oscillator.decay_rate - spring.velocity) / oscillator.frequency;
        (sin.abs() <= MOST_ERROR_GAIN).then(|| Self {
            amplitude: -hypot(1.0, sin),
            log2_envelope: [0.0, -LOG2_E * oscillator.decay_rate],
            phase_in_turns: [-atan2(sin, 1.0) / TAU, oscillator.frequency / TAU],
            line: [1.0, spring.shortfall],
        })
    }
}

impl SimdFormula for Wave {
    #[inline(always)]
    fn at<M: Math>(&self, x: f64) -> f64 {
        let envelope = self.amplitude
            * M::exp2(max(M::polynomial(x, &self.log2_envelope), NEGLIGIBLE_EXPONENT));
        let wave = M::cos_turns(M::polynomial(x, &self.phase_in_turns));
        M::mul_add(envelope, wave, M::polynomial(x, &self.line))
    }
}

/// A spring that is critically damped or overdamped: `1 - exp(-s x) (1 + (s - velocity) φ) + shortfall x`, in the
/// terms of [`oscillator`](crate::base::math::oscillator), where `s` is the `decay_rate` and `2 b` the `rate_gap`.
#[derive(Clone, Copy)]
pub(super) struct Overdamped {
    decay_rate: f64,
    rate_gap: f64,
    velocity: f64,
    shortfall: f64,
}

impl Overdamped {
    /// Below this `2 b x`, `φ` comes from its Taylor series, since the closed form loses its digits there.
    const SERIES_BELOW: f64 = 0.02;

    pub(super) fn new(spring: &Damped) -> Option<Self> {
        let (oscillator, Damped { velocity, shortfall, .. }) = (spring.oscillator(), *spring);
        (velocity.abs() <= MOST_ERROR_GAIN * Self::SERIES_BELOW * max(oscillator.decay_rate, 1.0))
            .then_some(Self {
                decay_rate: oscillator.decay_rate,
                rate_gap: oscillator.frequency,
                velocity,
                shortfall,
            })
    }
}

impl SimdFormula for Overdamped {
    #[inline(always)]
    fn at<M: Math>(&self, x: f64) -> f64 {
        let z = x * self.rate_gap;
        let series = x * M::polynomial(z, &[1.0, -0.5, 1.0 / 6.0, -1.0 / 24.0, 1.0 / 120.0]);
        let closed = (1.0 - M::exp2(max(-LOG2_E * z, NEGLIGIBLE_EXPONENT))) * (1.0 / self.rate_gap);
        let phi = if z < Self::SERIES_BELOW { series } else { closed };
        let envelope = M::exp2(max(-LOG2_E * self.decay_rate * x, 2.0 * NEGLIGIBLE_EXPONENT));
        M::mul_add(x, self.shortfall, 1.0)
            - envelope * M::mul_add(phi, self.decay_rate - self.velocity, 1.0)
    }
}

/// A list of points that is short enough for comparing with each to rate_gap a binary search.
#[cfg(feature = "alloc")]
#[derive(Clone, Copy)]
pub(super) struct Lines {
    /// Where each line takes over, its height at 0, and its slope.
    lines: [[f64; 3]; 16],
}

#[cfg(feature = "alloc")]
impl Lines {
    pub(super) fn new(Points { stops }: &Points) -> Option<Self> {
        let mut lines = [[f64::INFINITY, 0.0, 0.0]; _];
        let (first, last) = (stops[0], stops[stops.len() - 1]);
        for (index, (a, b)) in stops.iter().zip(&stops[1..]).enumerate() {
            // A jump is reached only as the first or the last line, and holds the outer value.
            let held = if index == 0 { first.y } else { last.y };
            let (y, slope) =
                if a.x == b.x { (held, 0.0) } else { (a.y, (b.y - a.y) / (b.x - a.x)) };
            *lines.get_mut(index)? = [a.x, y - slope * a.x, slope];
            if y.abs() > MOST_ERROR_GAIN
                || slope.abs() > MOST_ERROR_GAIN * MOST_ERROR_GAIN
                || first.x == last.x
            {
                return None;
            }
        }
        Some(Self { lines })
    }
}

#[cfg(feature = "alloc")]
impl SimdFormula for Lines {
    #[inline(always)]
    fn at<M: Math>(&self, x: f64) -> f64 {
        let mut y = M::mul_add(x, self.lines[0][2], self.lines[0][1]);
        for &[start, height, slope] in &self.lines[1..] {
            let on_line = M::mul_add(x, slope, height);
            y = if x >= start { on_line } else { y };
        }
        y
    }
}
