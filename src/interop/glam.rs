//! The vectors and quaternions of each supported version of `glam`.

/// Only conversions to and from arrays are used, so `glam`'s own maths never changes a result.
macro_rules! glam {
    ($feature:literal, $glam:ident) => {
        #[cfg(feature = $feature)]
        mod $glam {
            use ::$glam::*;

            use crate::interop::proxy;
            use crate::value::rotation::Rotation;

            proxy!(Vec2, [f32; 2], Vec2, Into::into, From::from);
            proxy!(Vec3, [f32; 3], Vec3, Into::into, From::from);
            proxy!(Vec3A, [f32; 3], Vec3A, Into::into, From::from);
            proxy!(Vec4, [f32; 4], Vec4, Into::into, From::from);
            proxy!(DVec2, [f64; 2], DVec2, Into::into, From::from);
            proxy!(DVec3, [f64; 3], DVec3, Into::into, From::from);
            proxy!(DVec4, [f64; 4], DVec4, Into::into, From::from);
            proxy!(IVec2, [i32; 2], DVec2, Into::into, From::from);
            proxy!(IVec3, [i32; 3], DVec3, Into::into, From::from);
            proxy!(IVec4, [i32; 4], DVec4, Into::into, From::from);
            proxy!(UVec2, [u32; 2], DVec2, Into::into, From::from);
            proxy!(UVec3, [u32; 3], DVec3, Into::into, From::from);
            proxy!(UVec4, [u32; 4], DVec4, Into::into, From::from);
            proxy!(Quat, Rotation<f32>, Vec3, Rotation::from_outer, |r: Self::Inner| {
                Quat::from_array(r.0)
            });
            proxy!(DQuat, Rotation<f64>, DVec3, Rotation::from_outer, |r: Self::Inner| {
                DQuat::from_array(r.0)
            });
        }
    };
}

glam!("glam027", glam027);
glam!("glam032", glam032);
glam!("glam033", glam033);
glam!("glam034", glam034);
