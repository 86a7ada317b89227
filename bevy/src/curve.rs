use std::any::Any;
use std::fmt;
use std::sync::Arc;

use bevy_curve::Curve as _;
use bevy_curve::easing::{EaseFunction, JumpAt};
use portamento::{Ease, Jump, Warp};
use serde::{Deserialize, Serialize};

/// An easing curve: portamento's `Easing`, Bevy's `EaseFunction`, or a closure such as `|x: f32| x * x`.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_portamento::prelude::*;
/// assert_eq!(Tween::new(0.0, 8.0, 1.0, EaseFunction::QuadraticIn.into_warp()).step(0.5), 2.0);
/// let hover = Transition::new(0.2, EaseFunction::BackOut.into_easing());
/// ```
pub trait IntoWarp {
    /// The curve as a `Tween` takes it.
    type Warp: Warp + Send + Sync + 'static;

    /// Makes it fit for `Tween::new`.
    fn into_warp(self) -> Self::Warp;

    /// Makes it fit for whatever takes only an `Easing`, such as a `Transition` or a key. A curve that portamento does
    /// not have becomes 512 straight pieces, so keep the result instead of making it on every frame.
    ///
    /// # Panics
    ///
    /// If the curve is not finite.
    fn into_easing(self) -> Ease
    where
        Self: Sized,
    {
        sampled(&self.into_warp())
    }
}

fn sampled(warp: &dyn Warp) -> Ease {
    const PIECES: u16 = 512;
    let stops = (0..=PIECES).map(|stop| warp.at(f64::from(stop) / f64::from(PIECES)).to_string());
    format!("linear({})", Vec::from_iter(stops).join(", ")).parse().expect("a curve must be finite")
}

impl IntoWarp for Ease {
    type Warp = Self;

    fn into_warp(self) -> Self {
        self
    }

    fn into_easing(self) -> Self {
        self
    }
}

impl IntoWarp for EaseFunction {
    type Warp = BevyEase;

    fn into_warp(self) -> BevyEase {
        BevyEase(self)
    }

    fn into_easing(self) -> Ease {
        macro_rules! same {
            ($($theirs:ident $ours:ident,)*) => {
                match self {
                    $(Self::$theirs => Some(Ease::$ours),)*
                    Self::Steps(count, jump) => u32::try_from(count).ok().and_then(|count| {
                        Ease::steps(count, match jump {
                            JumpAt::Start => Jump::Start,
                            JumpAt::End => Jump::End,
                            JumpAt::None => Jump::None,
                            JumpAt::Both => Jump::Both,
                        }).ok()
                    }),
                    _ => None,
                }
            };
        }
        let same = same! {
            Linear Linear, SmoothStep Smoothstep, SmootherStep Smootherstep, BackIn BackIn, BackOut BackOut,
            QuadraticIn QuadIn, QuadraticOut QuadOut, QuadraticInOut QuadInOut,
            CubicIn CubicIn, CubicOut CubicOut, CubicInOut CubicInOut,
            QuarticIn QuartIn, QuarticOut QuartOut, QuarticInOut QuartInOut,
            QuinticIn QuintIn, QuinticOut QuintOut, QuinticInOut QuintInOut,
            SineIn SineIn, SineOut SineOut, SineInOut Cosine,
            CircularIn CircIn, CircularOut CircOut, CircularInOut CircInOut,
            ExponentialIn ExpoIn, ExponentialOut ExpoOut, ExponentialInOut ExpoInOut,
        };
        same.unwrap_or_else(|| sampled(&BevyEase(self)))
    }
}

impl<F: Fn(f32) -> f32 + Send + Sync + 'static> IntoWarp for F {
    type Warp = ClosureEase;

    fn into_warp(self) -> ClosureEase {
        ClosureEase(Arc::new(self))
    }
}

/// Bevy's `EaseFunction` as the curve of a `Tween`. [`IntoWarp::into_warp`] makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BevyEase(pub(crate) EaseFunction);

impl Warp for BevyEase {
    #[inline]
    fn at(&self, x: f64) -> f64 {
        self.0.sample_clamped(x.max(0.0) as f32).into()
    }

    fn slope(&self, x: f64) -> f64 {
        if matches!(self.0, EaseFunction::Steps(..)) { 0.0 } else { coarse_slope(self, x) }
    }
}

/// A closure as the curve of a `Tween`. [`IntoWarp::into_warp`] makes it.
#[derive(Clone)]
pub struct ClosureEase(Arc<dyn Fn(f32) -> f32 + Send + Sync>);

impl Warp for ClosureEase {
    fn at(&self, x: f64) -> f64 {
        self.0(x.clamp(0.0, 1.0) as f32).into()
    }

    fn slope(&self, x: f64) -> f64 {
        coarse_slope(self, x)
    }
}

impl fmt::Debug for ClosureEase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ClosureEase").finish_non_exhaustive()
    }
}

/// The default's step is too fine for a curve that is rounded to `f32`.
fn coarse_slope(warp: &impl Warp, x: f64) -> f64 {
    const STEP: f64 = 1.0 / 1024.0;
    let [before, after] = [(x - STEP).max(0.0), (x + STEP).min(1.0)];
    if (0.0..=1.0).contains(&x) {
        (warp.at(after) - warp.at(before)) / (after - before)
    } else {
        0.0
    }
}

/// One of the curves above, which can be copied and, but for a closure, saved.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Curve {
    Easing(Ease),
    Bevy(EaseFunction),
    #[serde(skip)]
    Closure(ClosureEase),
}

impl Curve {
    pub(crate) fn of(warp: &dyn Any) -> Option<Self> {
        let easing = warp.downcast_ref().cloned().map(Self::Easing);
        easing
            .or_else(|| warp.downcast_ref().map(|&BevyEase(function)| Self::Bevy(function)))
            .or_else(|| warp.downcast_ref().cloned().map(Self::Closure))
    }
}
