//! Every curve as a loop that the compiler vectorises, and which kernel each gets.
//!
//! A kernel has no branch but choices between numbers. It is in `f32` where that is enough for
//! 1e-6, and in `f64` where it is not.

mod bezier;
mod narrow;
mod wide;

use fearless_simd::Level;

use super::level::at_level;
use super::math::Math;
use crate::ease::curve::Ease;
use crate::ease::formula::Formula;
use crate::traits::Warp;

/// A whole curve, for any `x`.
trait Kernel: Copy {
    fn at<M: Math>(&self, x: f32) -> f32;
}

/// Maps slices of equal length.
pub(super) fn map(level: Level, ease: &Ease, xs: &[f32], ys: &mut [f32]) {
    let job = Job { level, ease, xs, ys };
    match &ease.formula {
        Formula::Linear => job.run(narrow::In(narrow::Monomial::<1>)),
        Formula::Cosine => job.run(narrow::Mirrored(narrow::Cosine)),
        Formula::Acdc => job.unreversed(narrow::Mirrored(narrow::Acdc)),
        Formula::Smoothstep => job.unreversed(narrow::In(narrow::Smoothstep)),
        Formula::Smootherstep => job.unreversed(narrow::Mirrored(narrow::Smootherstep)),
        Formula::Sine => job.narrow(narrow::Sine),
        Formula::Quad => job.narrow(narrow::Monomial::<2>),
        Formula::Cubic => job.narrow(narrow::Monomial::<3>),
        Formula::Quart => job.narrow(narrow::Monomial::<4>),
        Formula::Quint => job.narrow(narrow::Monomial::<5>),
        Formula::Expo => job.narrow(narrow::Expo),
        Formula::Circ => job.narrow(narrow::Circ),
        Formula::Bounce => job.narrow(narrow::Bounce),
        Formula::Anticipate | Formula::GsapExpo => job.scalar(),
        Formula::Back(back) if back.overshoot <= narrow::Back::MOST => {
            job.narrow(narrow::Back(back.overshoot as f32));
        }
        Formula::Back(back) => job.wide(Some(*back)),
        Formula::Bezier(bezier) => match bezier::Bezier::new(*bezier, ease) {
            Some(bezier) => job.bezier(bezier),
            None => job.scalar(),
        },
        Formula::Power(power) if narrow::Power::EXPONENTS.contains(&power.exponent) => {
            job.narrow(narrow::Power(power.exponent as f32));
        }
        Formula::Power(power) => job.wide(Some(*power)),
        Formula::Cruise(cruise) => job.unreversed(narrow::Cruise::new(*cruise)),
        Formula::Steps(steps) if ease.in_out => job.wide(Some(wide::InOutSteps(*steps))),
        Formula::Steps(steps) => job.run(*steps),
        Formula::Elastic(elastic) => match narrow::Elastic::new(elastic) {
            Some(elastic) => job.narrow(elastic),
            None => job.wide(wide::Wave::elastic(elastic)),
        },
        Formula::Damped(spring) if spring.oscillator().rings => {
            job.wide(wide::Wave::spring(spring));
        }
        Formula::Damped(spring) => job.wide(wide::Overdamped::new(spring)),
        #[cfg(feature = "alloc")]
        Formula::Points(points) => job.wide(wide::Lines::new(points)),
    }
}

struct Job<'a> {
    level: Level,
    ease: &'a Ease,
    xs: &'a [f32],
    ys: &'a mut [f32],
}

impl Job<'_> {
    /// These kernels are so short that each form is worth a loop of its own.
    fn narrow(self, formula: impl narrow::SimdFormula) {
        match (self.ease.reversed, self.ease.in_out) {
            (false, false) => self.run(narrow::In(formula)),
            (true, false) => self.run(narrow::In(narrow::Reversed(formula))),
            (false, true) => self.run(narrow::Mirrored(narrow::Squeezed(formula))),
            (true, true) => self.run(narrow::Mirrored(narrow::Squeezed(narrow::Reversed(formula)))),
        }
    }

    /// A curve whose reverse is itself, or one with other parameters, has only two forms.
    fn unreversed(self, kernel: impl Kernel) {
        if self.ease.in_out {
            self.run(narrow::Mirrored(narrow::Squeezed(narrow::Whole(kernel))));
        } else {
            self.run(kernel);
        }
    }

    fn wide(self, formula: Option<impl wide::SimdFormula>) {
        match formula.map(|formula| wide::Folded::new(formula, self.ease)) {
            Some(kernel) => self.run(kernel),
            None => self.scalar(),
        }
    }

    fn scalar(self) {
        for (x, y) in self.xs.iter().zip(self.ys) {
            *y = self.ease.at(f64::from(*x)) as f32;
        }
    }

    #[inline(never)]
    fn run(self, kernel: impl Kernel) {
        let Self { level, xs, ys, .. } = self;
        at_level!(level, |_, M| each::<M>(kernel, xs, ys));
    }

    fn bezier(self, bezier: bezier::Bezier) {
        let Self { level, ease, xs, ys } = self;
        if at_level!(level, |_, M| bezier.map::<M>(xs, ys)) {
            for (x, y) in xs.iter().zip(ys).filter(|(_, y)| y.is_nan()) {
                *y = ease.at(f64::from(*x)) as f32;
            }
        }
    }
}

#[inline(always)]
fn each<M: Math>(kernel: impl Kernel, xs: &[f32], ys: &mut [f32]) {
    for (x, y) in xs.iter().zip(ys) {
        *y = kernel.at::<M>(*x);
    }
}
