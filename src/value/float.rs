//! `f32` and `f64` as values. Both are worked on in `f64`, and rounded once.

use super::Animatable;
use crate::base::math::{clamp, saturate};

macro_rules! float {
    ($($float:ty),*) => {$(
        impl Animatable for $float {
            type Velocity = Self;
            type Offset = f64;

            const ROUNDING: f64 = Self::EPSILON as f64;

            #[inline]
            fn fault(value: Self) -> Option<(f64, &'static str)> {
                (!value.is_finite()).then_some((value.into(), "finite"))
            }

            #[inline]
            fn offset(from: Self, to: Self, _: Option<f64>) -> f64 {
                clamp(f64::from(to) - f64::from(from), f64::MIN, f64::MAX)
            }

            #[inline]
            fn between(from: Self, to: Self, gone: f64, left: f64) -> (Self, f64) {
                let (from, to) = (f64::from(from), f64::from(to));
                // With no branch for `f32`, so that a loop over this is vectorised.
                let (end, mut by) = if gone.abs() < left.abs() { (from, gone) } else { (to, -left) };
                if size_of::<Self>() == 8 && (to - from).is_infinite() {
                    by *= stretch(from, to);
                }
                let value = clamp(end + by, Self::MIN.into(), Self::MAX.into()) as Self;
                (value, by - (f64::from(value) - end))
            }

            #[inline]
            fn to_velocity(rate: f64) -> Self {
                clamp(saturate(rate), Self::MIN.into(), Self::MAX.into()) as Self
            }

            #[inline]
            fn from_velocity(velocity: Self) -> f64 {
                velocity.into()
            }
        }
    )*};
}

float!(f32, f64);

/// How many times further apart two ends are than their offset can say: 1, unless it has saturated.
#[cold]
fn stretch(from: f64, to: f64) -> f64 {
    (to / f64::MAX - from / f64::MAX).abs().max(1.0)
}
