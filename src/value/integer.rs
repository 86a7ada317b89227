//! Integers as values. Only the offset passes through `f64`, so 64-bit ends stay exact.

use super::{Animatable, Coordinates};
use crate::base::math::saturate;

/// The nearest whole number. Ties go up, so that it is the same from either end of a move.
#[inline]
fn nearest(x: f64) -> i128 {
    // A wider conversion is a library call, and a number that needs it is whole already.
    if x.abs() >= 1e18 {
        return x as i128;
    }
    let whole = x as i64;
    let rest = x - whole as f64;
    (whole + i64::from(rest >= 0.5) - i64::from(rest < -0.5)).into()
}

macro_rules! impl_for_integers {
    ($($integer:ty),*) => {$(
        impl Coordinates for $integer {
            type Offset = f64;
            super::coordinates::plain_form_items!();

            const ROUNDING: f64 = 0.0;

            #[inline]
            fn fault(_: Self) -> Option<(f64, &'static str)> {
                None
            }

            #[inline]
            fn grain(_: Self) -> f64 {
                0.5
            }

            #[inline]
            fn offset(from: Self, to: Self, _: Option<f64>) -> f64 {
                let distance = from.abs_diff(to) as f64;
                if to < from { -distance } else { distance }
            }

            #[inline]
            fn between(from: Self, to: Self, gone: f64, left: f64) -> (Self, f64) {
                let (end, by) = if gone.abs() < left.abs() { (from, gone) } else { (to, -left) };
                let wide = (end as i128).saturating_add(nearest(by));
                let value = wide.clamp(Self::MIN as i128, Self::MAX as i128) as Self;
                (value, by - Self::offset(end, value, None))
            }
        }

        impl Animatable for $integer {
            type Velocity = f64;

            #[inline]
            fn to_velocity(rate: f64) -> f64 {
                saturate(rate)
            }

            #[inline]
            fn from_velocity(velocity: f64) -> f64 {
                velocity
            }
        }
    )*};
}

impl_for_integers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);
