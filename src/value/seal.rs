//! Seals [`Animatable`](super::Animatable) when the `serde` feature is not there to do it.

use super::aggregate::for_each_tuple;
use super::angle::Angle;
use super::composite::Proxy;
use super::rotation::Rotation;

pub trait Storable {}

macro_rules! plain {
    ($($type:ty),*) => { $(impl Storable for $type {})* };
}
plain!(f32, f64, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, Angle);

macro_rules! sealed_tuple {
    ($($T:ident $i:tt),+) => { impl<$($T: Storable),+> Storable for ($($T,)+) {} };
}
for_each_tuple!(sealed_tuple);

impl<T: Storable, const N: usize> Storable for [T; N] {}
impl<F> Storable for Rotation<F> {}
impl<T: Proxy> Storable for T {}
