//! A curve as a loop that the compiler vectorises.
//!
//! The formulas are those of the scalar curves. Only the Bézier curve has one of its own here, since the scalar one
//! searches for as long as it needs. Rare curves run at scalar speed.

mod bezier;

use fearless_simd::Level;

use super::level::match_level;
use crate::base::math::float::{in_f64, unit};
use crate::ease::curve::Ease;
use crate::ease::formula::{Formula, Shape};
use crate::ease::named::CurveJob;

/// Maps slices of equal length.
pub(super) fn map(level: Level, ease: &Ease, xs: &[f32], ys: &mut [f32]) {
    let Some(job) = ease.tag.run(Job { level, xs, ys }) else { return };
    match ease.formula {
        Formula::Bezier(bezier) => match bezier::Bezier::new(bezier, ease) {
            Some(bezier) => job.bezier(bezier, ease),
            None => job.scalar(ease),
        },
        Formula::Cruise(cruise) if !ease.in_out => job.run(
            #[inline(always)]
            move |x| cruise.at(unit(x), 1.0 - unit(x)),
        ),
        // In `f32`, a staircase would jump elsewhere, and an overshoot could be too large.
        Formula::Steps(steps) if !ease.in_out => job.run(
            #[inline(always)]
            move |x| in_f64(unit(x), |x| steps.at(x)),
        ),
        Formula::Back(back) => job.run(
            #[inline(always)]
            move |x| ease.in_form(unit(x).into(), |x, rest| back.at(x, rest)) as f32,
        ),
        _ => job.scalar(ease),
    }
}

struct Job<'a> {
    level: Level,
    xs: &'a [f32],
    ys: &'a mut [f32],
}

impl CurveJob for Job<'_> {
    #[inline(never)]
    fn run(self, curve: impl Fn(f32) -> f32) {
        let Self { level, xs, ys } = self;
        match_level!(level, |_, _Math| each(curve, xs, ys));
    }
}

impl Job<'_> {
    fn scalar(self, ease: &Ease) {
        each(|x| ease.sample(x), self.xs, self.ys);
    }

    fn bezier(self, bezier: bezier::Bezier, ease: &Ease) {
        let Self { level, xs, ys } = self;
        if match_level!(level, |_, M| bezier.map::<M>(xs, ys)) {
            for (x, y) in xs.iter().zip(ys).filter(|(_, y)| y.is_nan()) {
                *y = ease.sample(*x);
            }
        }
    }
}

#[inline(always)]
fn each(curve: impl Fn(f32) -> f32, xs: &[f32], ys: &mut [f32]) {
    for (x, y) in xs.iter().zip(ys) {
        *y = curve(*x);
    }
}
