//! The vectors, points and quaternions of `mint`.

use mint::{Point2, Point3, Quaternion, Vector2, Vector3, Vector4};

use super::impl_proxy;
use crate::value::rotation::Rotation;

macro_rules! impl_proxy_for_vectors {
    ($Rate:ty: $($N:ty),*) => {$(
        impl_proxy!(Vector2<$N> as [$N; 2], velocity: Vector2<$Rate>);
        impl_proxy!(Vector3<$N> as [$N; 3], velocity: Vector3<$Rate>);
        impl_proxy!(Vector4<$N> as [$N; 4], velocity: Vector4<$Rate>);
        impl_proxy!(Point2<$N> as [$N; 2], velocity: Vector2<$Rate>);
        impl_proxy!(Point3<$N> as [$N; 3], velocity: Vector3<$Rate>);
    )*};
}

impl_proxy_for_vectors!(f32: f32);
impl_proxy_for_vectors!(f64: f64, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

impl_proxy!(Quaternion<f32> as Rotation<f32>, velocity: Vector3<f32>, into: Rotation::from_outer, from: |r: Self::Inner| Self::from(r.0));
impl_proxy!(Quaternion<f64> as Rotation<f64>, velocity: Vector3<f64>, into: Rotation::from_outer, from: |r: Self::Inner| Self::from(r.0));
