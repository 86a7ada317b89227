use bevy_curve::{Curve, easing::EaseFunction};
use portamento::{Ease, Warp};

/// An easing curve: portamento's `Easing`, or Bevy's `EaseFunction`.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_portamento::prelude::*;
/// assert_eq!(Tween::new(0.0, 8.0, 1.0, EaseFunction::QuadraticIn.into_warp()).step(0.5), 2.0);
/// ```
pub trait IntoWarp {
    /// The curve as a `Tween` takes it.
    type Warp: Warp + Send + Sync + 'static;

    /// Makes it fit for `Tween::new`.
    fn into_warp(self) -> Self::Warp;
}

impl IntoWarp for Ease {
    type Warp = Self;

    fn into_warp(self) -> Self {
        self
    }
}

impl IntoWarp for EaseFunction {
    type Warp = BevyEase;

    fn into_warp(self) -> BevyEase {
        BevyEase(self)
    }
}

/// Bevy's `EaseFunction` as the curve of a `Tween`. [`IntoWarp::into_warp`] makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BevyEase(EaseFunction);

impl Warp for BevyEase {
    #[inline]
    fn at(&self, x: f64) -> f64 {
        self.0.sample_clamped(x.max(0.0) as f32).into()
    }

    /// The default's step is too fine for a curve that is rounded to `f32`.
    fn slope(&self, x: f64) -> f64 {
        const STEP: f64 = 1.0 / 1024.0;
        if !(0.0..=1.0).contains(&x) || matches!(self.0, EaseFunction::Steps(..)) {
            return 0.0;
        }
        let [before, after] = [(x - STEP).max(0.0), (x + STEP).min(1.0)];
        (self.at(after) - self.at(before)) / (after - before)
    }
}
