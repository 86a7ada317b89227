//! The vectors and quaternions of each supported version of `glam`.

/// Only conversions to and from arrays are used, so `glam`'s own maths never changes a result. The vectors of the `other`
/// numbers are there only if `$has_others`.
macro_rules! impl_proxy_for_glam {
    ($feature:literal, $glam:ident, $has_others:meta, $($other:tt)*) => {
        #[cfg(feature = $feature)]
        mod $glam {
            use ::$glam::*;

            use crate::interop::impl_proxy;
            use crate::value::rotation::Rotation;

            impl_proxy!(Vec2 as [f32; 2], velocity: Vec2);
            impl_proxy!(Vec3 as [f32; 3], velocity: Vec3);
            impl_proxy!(Vec3A as [f32; 3], velocity: Vec3A);
            impl_proxy!(Vec4 as [f32; 4], velocity: Vec4);
            impl_proxy!(Quat as Rotation<f32>, velocity: Vec3, into: Rotation::from_outer, from: |r: Self::Inner| Quat::from_array(r.0));
            impl_proxy!(DQuat as Rotation<f64>, velocity: DVec3, into: Rotation::from_outer, from: |r: Self::Inner| DQuat::from_array(r.0));
            impl_proxy_for_glam!(@vectors f64: DVec2 DVec3 DVec4, i32: IVec2 IVec3 IVec4, u32: UVec2 UVec3 UVec4,);

            #[cfg($has_others)]
            impl_proxy_for_glam!(@vectors
                i16: I16Vec2 I16Vec3 I16Vec4, u16: U16Vec2 U16Vec3 U16Vec4,
                i64: I64Vec2 I64Vec3 I64Vec4, u64: U64Vec2 U64Vec3 U64Vec4,
                $($other)*
            );
        }
    };
    (@vectors $($number:ty: $two:ident $three:ident $four:ident,)+) => {$(
        impl_proxy!($two as [$number; 2], velocity: DVec2);
        impl_proxy!($three as [$number; 3], velocity: DVec3);
        impl_proxy!($four as [$number; 4], velocity: DVec4);
    )+};
    (@with_bytes $feature:literal, $glam:ident, $has_others:meta, $($other:tt)*) => {
        impl_proxy_for_glam!($feature, $glam, $has_others, i8: I8Vec2 I8Vec3 I8Vec4, u8: U8Vec2 U8Vec3 U8Vec4, $($other)*);
    };
    (@with_sizes $feature:literal, $glam:ident, $has_others:meta) => {
        impl_proxy_for_glam!(@with_bytes $feature, $glam, $has_others,
            usize: USizeVec2 USizeVec3 USizeVec4, isize: ISizeVec2 ISizeVec3 ISizeVec4,);
    };
}

impl_proxy_for_glam!("glam027", glam027, all(),);
impl_proxy_for_glam!(@with_bytes "glam029", glam029, all(),);
impl_proxy_for_glam!(@with_bytes "glam030", glam030, all(), usize: USizeVec2 USizeVec3 USizeVec4,);
impl_proxy_for_glam!(@with_sizes "glam032", glam032, all());
impl_proxy_for_glam!(@with_sizes "glam033", glam033, feature = "glam-all-types");
impl_proxy_for_glam!(@with_sizes "glam034", glam034, feature = "glam-all-types");
