//! The vectors, points and quaternions of `mint`, over `f32` and `f64`.

use mint::{Point2, Point3, Quaternion, Vector2, Vector3, Vector4};

use super::proxy;
use crate::value::rotation::Rotation;

macro_rules! mint {
    ($($F:ty),*) => {$(
        proxy!(Vector2<$F>, [$F; 2], Vector2<$F>, Into::into, From::from);
        proxy!(Vector3<$F>, [$F; 3], Vector3<$F>, Into::into, From::from);
        proxy!(Vector4<$F>, [$F; 4], Vector4<$F>, Into::into, From::from);
        proxy!(Point2<$F>, [$F; 2], Vector2<$F>, Into::into, From::from);
        proxy!(Point3<$F>, [$F; 3], Vector3<$F>, Into::into, From::from);
        proxy!(Quaternion<$F>, Rotation<$F>, Vector3<$F>, Rotation::from_outer, |r: Self::Inner| Self::from(r.0));
    )*};
}

mint!(f32, f64);
