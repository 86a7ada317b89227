//! The colours of `color`, in each of its spaces that has no hue. One with alpha moves premultiplied, so
//! that the colour of what is transparent does not show.

use color::{
    A98Rgb, Aces2065_1, AcesCg, AlphaColor, DisplayP3, Lab, LinearSrgb, Oklab, OpaqueColor,
    PremulColor, ProphotoRgb, Rec2020, Srgb, XyzD50, XyzD65,
};

use super::impl_proxy;
use crate::value::premultiplied::tame_overshoot;

type FromSrgb<C> = Option<fn([f32; 4]) -> C>;

fn srgb(rgba: [f32; 4]) -> AlphaColor<Srgb> {
    AlphaColor::new(rgba)
}

macro_rules! impl_proxy_for_colors {
    ($($Space:ty),*) => {$(
        impl_proxy!(
            OpaqueColor<$Space> as [f32; 3], velocity: [f32; 3], into: |color: Self| color.components, from: Self::new,
            also: { const FROM_SRGB: FromSrgb<Self> = Some(|rgba| srgb(rgba).discard_alpha().convert()); }
        );
        impl_proxy!(
            PremulColor<$Space> as [f32; 4], velocity: [f32; 4], into: |color: Self| color.components, from: Self::new,
            also: { const FROM_SRGB: FromSrgb<Self> = Some(|rgba| srgb(rgba).convert::<$Space>().premultiply()); }
        );
        impl_proxy!(
            AlphaColor<$Space> as [f32; 4], velocity: [f32; 4],
            into: |color: Self| color.premultiply().components,
            from: |components| PremulColor::new(components).un_premultiply(),
            also: {
                const FROM_SRGB: FromSrgb<Self> = Some(|rgba| srgb(rgba).convert());

                fn tamed_inner(colour: [f32; 4], ends: [[f32; 4]; 2]) -> [f32; 4] {
                    tame_overshoot(colour, ends)
                }

                fn written(self) -> [f32; 4] {
                    self.components
                }

                fn from_written(components: [f32; 4]) -> Self {
                    Self::new(components)
                }
            }
        );
    )*};
}

impl_proxy_for_colors!(
    Srgb,
    LinearSrgb,
    DisplayP3,
    A98Rgb,
    ProphotoRgb,
    Rec2020,
    Aces2065_1,
    AcesCg,
    XyzD50,
    XyzD65,
    Oklab,
    Lab
);
