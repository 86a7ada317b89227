//! Small simulated hosts, which give input as real ones do: late, noisy, rounded, or on another tick.

pub mod frames;
pub mod network;
pub mod pointer;

use portamento::prelude::*;

/// Seeded random numbers, by SplitMix64. A host draws far too many for `proptest` to shrink.
pub struct Dice(pub u64);

impl Dice {
    /// From 0 to 1.
    pub fn unit(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let x = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((x ^ x >> 31) >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// From `-size` to `size`.
    pub fn within(&mut self, size: f64) -> f64 {
        size * (2.0 * self.unit() - 1.0)
    }
}

/// The float in which a host keeps its positions and its times.
pub trait Float:
    Animatable<Velocity = Self> + Into<f64> + Into<Seconds> + std::fmt::Debug + PartialEq + 'static
{
    fn of(number: f64) -> Self;

    fn wide(self) -> f64 {
        self.into()
    }
}

impl Float for f32 {
    fn of(number: f64) -> Self {
        number as Self
    }
}

impl Float for f64 {
    fn of(number: f64) -> Self {
        number
    }
}

/// Where a host's positions lie: about the origin, or where an `f32` has steps of half a millimetre.
pub const ORIGINS: [f64; 2] = [0.0, 5000.0];

/// Makes a test of each function on `f32` and on `f64`.
macro_rules! on_both_floats {
    ($($test:ident)*) => {$(
        mod $test {
            #[test]
            fn on_f32() {
                super::$test::<f32>();
            }

            #[test]
            fn on_f64() {
                super::$test::<f64>();
            }
        }
    )*};
}
pub(crate) use on_both_floats;
