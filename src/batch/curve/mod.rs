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
use crate::ease::shape::Shape;
use crate::{Ease, Warp};

/// A whole curve, for any `x`.
trait Kernel: Copy {
    fn at<M: Math>(&self, x: f32) -> f32;
}

/// Maps slices of equal length.
pub(super) fn map(level: Level, ease: &Ease, xs: &[f32], ys: &mut [f32]) {
    let job = Job { level, ease, xs, ys };
    match &ease.shape {
        Shape::Linear => job.run(narrow::In(narrow::Monomial::<1>)),
        Shape::Cosine => job.run(narrow::Mirrored(narrow::Cosine)),
        Shape::Acdc => job.symmetric(narrow::Mirrored(narrow::Acdc)),
        Shape::Smoothstep => job.symmetric(narrow::In(narrow::Smoothstep)),
        Shape::Smootherstep => job.symmetric(narrow::Mirrored(narrow::Smootherstep)),
        Shape::Sine => job.narrow(narrow::Sine),
        Shape::Quad => job.narrow(narrow::Monomial::<2>),
        Shape::Cubic => job.narrow(narrow::Monomial::<3>),
        Shape::Quart => job.narrow(narrow::Monomial::<4>),
        Shape::Quint => job.narrow(narrow::Monomial::<5>),
        Shape::Expo => job.narrow(narrow::Expo),
        Shape::Circ => job.narrow(narrow::Circ),
        Shape::Bounce => job.narrow(narrow::Bounce),
        Shape::Back(back) if back.overshoot <= narrow::Back::MOST => {
            job.narrow(narrow::Back(back.overshoot as f32));
        }
        Shape::Back(back) => job.wide(Some(*back)),
        Shape::Bezier(bezier) => match bezier::Bezier::new(*bezier, ease) {
            Some(bezier) => job.bezier(bezier),
            None => job.scalar(),
        },
        Shape::Power(power) => job.wide(Some(*power)),
        Shape::Cruise(cruise) => job.wide(Some(*cruise)),
        Shape::Steps(steps) if ease.in_out => job.wide(Some(wide::InOutSteps(*steps))),
        // The second half of a folded staircase holds the later value at a jump, unlike its mirror.
        Shape::Steps(_) if ease.in_out => job.scalar(),
        Shape::Steps(steps) => job.wide(Some(*steps)),
        Shape::Elastic(elastic) => match narrow::Elastic::new(elastic) {
            Some(elastic) => job.narrow(elastic),
            None => job.wide(wide::Wave::elastic(elastic)),
        },
        Shape::Damped(spring) if spring.oscillator().rings => {
            job.wide(wide::Wave::spring(spring));
        }
        Shape::Damped(spring) => job.wide(wide::Creep::new(spring)),
        #[cfg(feature = "alloc")]
        Shape::Points(points) => job.wide(wide::Lines::new(points)),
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
    fn narrow(self, shape: impl narrow::Shape) {
        match (self.ease.reversed, self.ease.in_out) {
            (false, false) => self.run(narrow::In(shape)),
            (true, false) => self.run(narrow::In(narrow::Reversed(shape))),
            (false, true) => self.run(narrow::Mirrored(narrow::Squeezed(shape))),
            (true, true) => self.run(narrow::Mirrored(narrow::Squeezed(narrow::Reversed(shape)))),
        }
    }

    /// A curve that is its own reverse has only two forms.
    fn symmetric(self, kernel: impl Kernel) {
        if self.ease.in_out {
            self.run(narrow::Mirrored(narrow::Squeezed(narrow::Whole(kernel))));
        } else {
            self.run(kernel);
        }
    }

    fn wide(self, shape: Option<impl wide::Shape>) {
        match shape.map(|shape| wide::Folded::new(shape, self.ease)) {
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
