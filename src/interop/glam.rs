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

            proxy!(Vec2 as [f32; 2], velocity: Vec2);
            proxy!(Vec3 as [f32; 3], velocity: Vec3);
            proxy!(Vec3A as [f32; 3], velocity: Vec3A);
            proxy!(Vec4 as [f32; 4], velocity: Vec4);
            proxy!(Quat as Rotation<f32>, velocity: Vec3, into: Rotation::from_outer, from: |r: Self::Inner| Quat::from_array(r.0));
            proxy!(DQuat as Rotation<f64>, velocity: DVec3, into: Rotation::from_outer, from: |r: Self::Inner| DQuat::from_array(r.0));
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
        proxy!($two as [$number; 2], velocity: DVec2);
        proxy!($three as [$number; 3], velocity: DVec3);
        proxy!($four as [$number; 4], velocity: DVec4);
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
