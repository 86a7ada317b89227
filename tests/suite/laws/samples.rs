//! The value types that the laws are checked on, each measured without the crate's help.

use std::f64::consts::{PI, TAU};
use std::fmt::Debug;

use portamento::prelude::*;

/// Four numbers from -10 to 10, from which any sample is made.
pub type Seed = [f64; 4];

pub trait Sample: Animatable + Debug + PartialEq + 'static {
    /// How far rounding may put a value from where it should be.
    const GRAIN: f64;
    /// The relative precision of a velocity.
    const SPEED_GRAIN: f64 = 1e-9;

    fn make(seed: Seed) -> Self;

    /// The way from one value to another nearby.
    fn way(from: Self, to: Self) -> Vec<f64>;

    fn speeds(velocity: Self::Velocity) -> Vec<f64>;

    /// A value that no motion may accept.
    fn bad() -> Option<Self> {
        None
    }

    fn distance(a: Self, b: Self) -> f64 {
        length(&Self::way(a, b))
    }
}

pub fn length(vector: &[f64]) -> f64 {
    vector.iter().map(|x| x * x).sum::<f64>().sqrt()
}

pub fn difference(a: &[f64], b: &[f64]) -> f64 {
    length(&a.iter().zip(b).map(|(a, b)| a - b).collect::<Vec<_>>())
}

macro_rules! number {
    ($($type:ty: $grain:expr, $speed_grain:expr, $make:expr, $bad:expr;)*) => {$(
        impl Sample for $type {
            const GRAIN: f64 = $grain;
            const SPEED_GRAIN: f64 = $speed_grain;

            fn make(seed: Seed) -> Self {
                $make(seed[0])
            }

            fn way(from: Self, to: Self) -> Vec<f64> {
                let size = (from.max(to) - from.min(to)) as f64;
                vec![if to < from { -size } else { size }]
            }

            fn speeds(velocity: Self::Velocity) -> Vec<f64> {
                vec![velocity as f64]
            }

            fn bad() -> Option<Self> {
                $bad
            }
        }
    )*};
}

number! {
    f64: 1e-11, 1e-9, |x| x, Some(f64::NAN);
    f32: 4e-6, 1e-6, |x| x as f32, Some(f32::INFINITY);
    u8: 1.0, 1e-9, |x| (128.0 + 2.0 * x) as u8, None;
    i64: 1.0, 1e-9, |x| (1 << 62) + (3.0 * x) as i64, None;
}

impl Sample for Angle {
    const GRAIN: f64 = 1e-11;

    fn make(seed: Seed) -> Self {
        Self::radians(seed[0])
    }

    fn way(from: Self, to: Self) -> Vec<f64> {
        vec![(to.to_radians() - from.to_radians() + PI).rem_euclid(TAU) - PI]
    }

    fn speeds(velocity: f64) -> Vec<f64> {
        vec![velocity]
    }

    fn bad() -> Option<Self> {
        Some(Self::degrees(f64::NAN))
    }
}

impl<T: Sample, const N: usize> Sample for [T; N] {
    const GRAIN: f64 = 2.0 * T::GRAIN;
    const SPEED_GRAIN: f64 = T::SPEED_GRAIN;

    fn make(seed: Seed) -> Self {
        std::array::from_fn(|i| T::make([seed[i]; 4]))
    }

    fn way(from: Self, to: Self) -> Vec<f64> {
        (0..N).flat_map(|i| T::way(from[i], to[i])).collect()
    }

    fn speeds(velocity: Self::Velocity) -> Vec<f64> {
        velocity.into_iter().flat_map(T::speeds).collect()
    }

    fn bad() -> Option<Self> {
        let mut value = Self::make([0.0; 4]);
        value[N - 1] = T::bad()?;
        Some(value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    at: [f64; 2],
    facing: Angle,
}
portamento::animatable!(Pose { at: [f64; 2], facing: Angle => 3.0 });

impl Sample for Pose {
    const GRAIN: f64 = 1e-10;

    fn make(seed: Seed) -> Self {
        Self { at: Sample::make(seed), facing: Angle::radians(seed[2]) }
    }

    fn way(from: Self, to: Self) -> Vec<f64> {
        [Sample::way(from.at, to.at), Angle::way(from.facing, to.facing)].concat()
    }

    fn speeds(([x, y], turn): Self::Velocity) -> Vec<f64> {
        vec![x, y, turn]
    }

    fn bad() -> Option<Self> {
        Some(Self { at: [0.0; 2], facing: Angle::bad()? })
    }
}

/// Another crate's vector, which converts to and from an array.
#[allow(unused_macros, reason = "only some features use it")]
macro_rules! vector {
    ($type:ty, $array:ty) => {
        impl Sample for $type {
            const GRAIN: f64 = <$array>::GRAIN;
            const SPEED_GRAIN: f64 = <$array>::SPEED_GRAIN;

            fn make(seed: Seed) -> Self {
                <$array>::make(seed).into()
            }

            fn way(from: Self, to: Self) -> Vec<f64> {
                <$array>::way(from.into(), to.into())
            }

            fn speeds(velocity: Self::Velocity) -> Vec<f64> {
                <$array>::speeds(velocity.into())
            }

            fn bad() -> Option<Self> {
                <$array>::bad().map(Self::from)
            }
        }
    };
}

#[cfg(feature = "glam034")]
vector!(glam034::Vec3, [f32; 3]);
#[cfg(feature = "mint")]
vector!(mint::Point2<f64>, [f64; 2]);

#[cfg(feature = "glam034")]
macro_rules! quaternion {
    ($type:ident, $float:ty, $grain:expr) => {
        impl Sample for glam034::$type {
            const GRAIN: f64 = $grain;
            const SPEED_GRAIN: f64 = <$float>::SPEED_GRAIN;

            fn make([x, y, z, w]: Seed) -> Self {
                Self::from_array([x, y, z, w + 0.01].map(|part| part as $float)).normalize()
            }

            fn way(from: Self, to: Self) -> Vec<f64> {
                let [from, to] =
                    [from, to].map(|q| glam034::DQuat::from_array(q.to_array().map(f64::from)));
                assert!((to.length() - 1.0).abs() < $grain, "{to} is not normalised");
                let turn = to * from.conjugate();
                let sin = turn.xyz().length();
                let angle = 2.0 * sin.atan2(turn.w.abs()) * turn.w.signum();
                (turn.xyz() * if sin > 0.0 { angle / sin } else { 0.0 }).to_array().to_vec()
            }

            fn speeds(velocity: Self::Velocity) -> Vec<f64> {
                velocity.to_array().map(f64::from).to_vec()
            }

            fn bad() -> Option<Self> {
                Some(Self::from_array([0.0; 4]))
            }
        }
    };
}

#[cfg(feature = "glam034")]
quaternion!(Quat, f32, 1e-6);
#[cfg(feature = "glam034")]
quaternion!(DQuat, f64, 1e-11);
