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

/// The largest factor by which a kernel may magnify the 1e-10 of the elementary functions.
const GAIN: f64 = 1e3;

/// An exponent below which a power of two counts for nothing, and is still a normal `f32`.
const FADED: f64 = -100.0;

/// A function on `0..=1`.
pub(super) trait SimdFormula: Copy {
    fn at<M: Math>(&self, x: f64) -> f64;

    /// As it is read in the first or the `second_half` of an in-out form.
    #[inline(always)]
    fn in_half<M: Math>(&self, x: f64, _second_half: bool) -> f64 {
        self.at::<M>(x)
    }
}

/// A formula in any form. It rounds as the scalar curve does, and so jumps at the same `x`.
#[derive(Clone, Copy)]
pub(super) struct Folded<F> {
    formula: F,
    /// Where the second half begins; never, unless it is an in-out form.
    middle: f64,
    halves: [Half; 2],
    ends: [f64; 2],
}

/// The lines that take `x` to the formula's input, and the formula's output to `y`.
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
        let y = M::exp2(max(M::log2(x) * self.exponent, FADED));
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

/// A fading or swelling cosine on a straight line. Each array is a polynomial in `x`.
#[derive(Clone, Copy)]
pub(super) struct Wave {
    amplitude: f64,
    octaves: [f64; 2],
    turns: [f64; 2],
    line: [f64; 2],
}

impl Wave {
    pub(super) fn elastic(elastic: &Elastic) -> Option<Self> {
        let ([cos, sin], miss) = (elastic.weights(0), elastic.wave(0, 1.0));
        let cycles = 1.0 / elastic.period;
        (elastic.amplitude.abs() <= GAIN).then(|| Self {
            amplitude: elastic.amplitude.abs(),
            octaves: [-10.0, 10.0],
            turns: [cycles - atan2(sin, cos) / TAU, -cycles],
            line: [-miss, miss],
        })
    }

    /// For a spring that rings.
    pub(super) fn spring(spring: &Damped) -> Option<Self> {
        let oscillator = spring.oscillator();
        let sin = (oscillator.fade - spring.velocity) / oscillator.beat;
        (sin.abs() <= GAIN).then(|| Self {
            amplitude: -hypot(1.0, sin),
            octaves: [0.0, -LOG2_E * oscillator.fade],
            turns: [-atan2(sin, 1.0) / TAU, oscillator.beat / TAU],
            line: [1.0, spring.miss],
        })
    }
}

impl SimdFormula for Wave {
    #[inline(always)]
    fn at<M: Math>(&self, x: f64) -> f64 {
        let envelope = self.amplitude * M::exp2(max(M::polynomial(x, &self.octaves), FADED));
        let wave = M::cos_turns(M::polynomial(x, &self.turns));
        M::mul_add(envelope, wave, M::polynomial(x, &self.line))
    }
}

/// A spring that does not ring: `1 - exp(-s x) (1 + (s - velocity) φ)` and a straight line, in the
/// terms of [`oscillator`](crate::base::math::oscillator).
#[derive(Clone, Copy)]
pub(super) struct Creep {
    fade: f64,
    beat: f64,
    velocity: f64,
    miss: f64,
}

impl Creep {
    /// Below this `2 b x`, `φ` comes from its series, which does not cancel.
    const SMALL: f64 = 0.02;

    pub(super) fn new(spring: &Damped) -> Option<Self> {
        let (oscillator, Damped { velocity, miss, .. }) = (spring.oscillator(), *spring);
        (velocity.abs() <= GAIN * Self::SMALL * max(oscillator.fade, 1.0)).then_some(Self {
            fade: oscillator.fade,
            beat: oscillator.beat,
            velocity,
            miss,
        })
    }
}

impl SimdFormula for Creep {
    #[inline(always)]
    fn at<M: Math>(&self, x: f64) -> f64 {
        let z = x * self.beat;
        let series = x * M::polynomial(z, &[1.0, -0.5, 1.0 / 6.0, -1.0 / 24.0, 1.0 / 120.0]);
        let closed = (1.0 - M::exp2(max(-LOG2_E * z, FADED))) * (1.0 / self.beat);
        let phi = if z < Self::SMALL { series } else { closed };
        let envelope = M::exp2(max(-LOG2_E * self.fade * x, 2.0 * FADED));
        M::mul_add(x, self.miss, 1.0) - envelope * M::mul_add(phi, self.fade - self.velocity, 1.0)
    }
}

/// A list of points that is short enough for comparing with each to beat a binary search.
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
            if y.abs() > GAIN || slope.abs() > GAIN * GAIN || first.x == last.x {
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
