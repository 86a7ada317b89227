//! `f32` and `f64` as values. Both are worked on in `f64`, and rounded once.

use super::{Animatable, Coordinates};
use crate::base::math::{clamp, saturate};

macro_rules! impl_for_floats {
    ($($float:ty),*) => {$(
        impl Coordinates for $float {
            type Offset = f64;
            super::coordinates::plain_form_items!();

            const ROUNDING: f64 = Self::EPSILON as f64;
            const IS_ALL_F32: bool = size_of::<Self>() == 4;

            #[inline]
            fn fault(value: Self) -> Option<(f64, &'static str)> {
                (!value.is_finite()).then_some((value.into(), "finite"))
            }

            #[inline]
            fn sound(value: Self, other: Self) -> Self {
                [value, other].into_iter().find(|it| !it.is_nan()).unwrap_or(0.0)
            }

            #[inline]
            fn grain(value: Self) -> f64 {
                // The power of two that is next below it, from the bits of the exponent.
                let below = f64::from(value.abs()).to_bits().saturating_sub(1) & f64::INFINITY.to_bits();
                f64::from_bits(below) * (Self::ROUNDING / 2.0)
            }

            #[inline]
            fn same(a: Self, b: Self) -> bool {
                a == b
            }

            #[inline]
            fn offset(from: Self, to: Self, _: Option<f64>) -> f64 {
                clamp(f64::from(to) - f64::from(from), f64::MIN, f64::MAX)
            }

            #[inline]
            fn between(from: Self, to: Self, gone: f64, left: f64) -> (Self, f64) {
                let (from, to) = (f64::from(from), f64::from(to));
                let (mut gone, mut left, is_early) = (gone, left, gone.abs() < left.abs());
                if size_of::<Self>() == 8 && (to - from).is_infinite() {
                    (gone, left) = (gone * stretch(from, to), left * stretch(from, to));
                }
                // Both sums come before the choice, so that nothing waits for that, and a loop over this is vectorised.
                let (early, late) = (from + gone, to - left);
                let value = clamp(if is_early { early } else { late }, Self::MIN.into(), Self::MAX.into()) as Self;
                let (end, by) = if is_early { (from, gone) } else { (to, -left) };
                (value, by - (f64::from(value) - end))
            }

            #[inline(always)]
            fn onward(from: Self, _: Self, residue: f64, gone: f64) -> Self {
                ((f64::from(from) + residue) + gone) as Self
            }

            #[inline]
            fn part_way(from: Self, to: Self, x: f64) -> Self {
                if !Self::IS_ALL_F32 {
                    return super::coordinates::part_way(from, to, x);
                }
                (f64::from(from) * (1.0 - x) + f64::from(to) * x) as Self
            }
        }

        impl Animatable for $float {
            type Velocity = Self;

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

impl_for_floats!(f32, f64);

/// How many times further apart two ends are than their offset can say: 1, unless it has saturated.
#[cold]
fn stretch(from: f64, to: f64) -> f64 {
    (to / f64::MAX - from / f64::MAX).abs().max(1.0)
}
