//! The vectors, points and quaternions of `mint`.

use mint::{Point2, Point3, Quaternion, Vector2, Vector3, Vector4};

use super::proxy;
use crate::value::rotation::Rotation;

macro_rules! vectors {
    ($Rate:ty: $($N:ty),*) => {$(
        proxy!(Vector2<$N>, [$N; 2], Vector2<$Rate>, Into::into, From::from);
        proxy!(Vector3<$N>, [$N; 3], Vector3<$Rate>, Into::into, From::from);
        proxy!(Vector4<$N>, [$N; 4], Vector4<$Rate>, Into::into, From::from);
        proxy!(Point2<$N>, [$N; 2], Vector2<$Rate>, Into::into, From::from);
        proxy!(Point3<$N>, [$N; 3], Vector3<$Rate>, Into::into, From::from);
    )*};
}

vectors!(f32: f32);
vectors!(f64: f64, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

proxy!(Quaternion<f32>, Rotation<f32>, Vector3<f32>, Rotation::from_outer, |r: Self::Inner| {
    Self::from(r.0)
});
proxy!(Quaternion<f64>, Rotation<f64>, Vector3<f64>, Rotation::from_outer, |r: Self::Inner| {
    Self::from(r.0)
});
