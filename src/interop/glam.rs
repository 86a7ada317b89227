//! The vectors and quaternions of each supported version of `glam`.

/// Only conversions to and from arrays are used, so `glam`'s own maths never changes a result. The
/// integer vectors listed are those that not every version has.
macro_rules! glam {
    ($feature:literal, $glam:ident $(, $($newer:tt)+)?) => {
        #[cfg(feature = $feature)]
        mod $glam {
            use ::$glam::*;

            use crate::interop::proxy;
            use crate::value::rotation::Rotation;

            proxy!(Vec2, [f32; 2], Vec2, Into::into, From::from);
            proxy!(Vec3, [f32; 3], Vec3, Into::into, From::from);
            proxy!(Vec3A, [f32; 3], Vec3A, Into::into, From::from);
            proxy!(Vec4, [f32; 4], Vec4, Into::into, From::from);
            proxy!(Quat, Rotation<f32>, Vec3, Rotation::from_outer, |r: Self::Inner| Quat::from_array(r.0));
            proxy!(DQuat, Rotation<f64>, DVec3, Rotation::from_outer, |r: Self::Inner| DQuat::from_array(r.0));
            glam!(@vectors
                f64: DVec2 DVec3 DVec4,
                i16: I16Vec2 I16Vec3 I16Vec4, u16: U16Vec2 U16Vec3 U16Vec4,
                i32: IVec2 IVec3 IVec4, u32: UVec2 UVec3 UVec4,
                i64: I64Vec2 I64Vec3 I64Vec4, u64: U64Vec2 U64Vec3 U64Vec4
            );
            $(glam!(@vectors $($newer)+);)?
        }
    };
    (@vectors $($number:ty: $two:ident $three:ident $four:ident),+) => {$(
        proxy!($two, [$number; 2], DVec2, Into::into, From::from);
        proxy!($three, [$number; 3], DVec3, Into::into, From::from);
        proxy!($four, [$number; 4], DVec4, Into::into, From::from);
    )+};
    (@with_bytes $feature:literal, $glam:ident $($newer:tt)*) => {
        glam!($feature, $glam, i8: I8Vec2 I8Vec3 I8Vec4, u8: U8Vec2 U8Vec3 U8Vec4 $($newer)*);
    };
    (@with_sizes $feature:literal, $glam:ident) => {
        glam!(@with_bytes $feature, $glam,
            usize: USizeVec2 USizeVec3 USizeVec4, isize: ISizeVec2 ISizeVec3 ISizeVec4);
    };
}

glam!("glam027", glam027);
glam!(@with_bytes "glam029", glam029);
glam!(@with_bytes "glam030", glam030, usize: USizeVec2 USizeVec3 USizeVec4);
glam!(@with_sizes "glam032", glam032);
glam!(@with_sizes "glam033", glam033);
glam!(@with_sizes "glam034", glam034);
