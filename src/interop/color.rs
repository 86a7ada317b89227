//! The colours of `color`, in each of its spaces that has no hue. One with alpha moves premultiplied, so
//! that the colour of what is transparent does not show.

use color::{
    A98Rgb, Aces2065_1, AcesCg, AlphaColor, DisplayP3, Lab, LinearSrgb, Oklab, OpaqueColor,
    PremulColor, ProphotoRgb, Rec2020, Srgb, XyzD50, XyzD65,
};

use super::proxy;

macro_rules! colors {
    ($($Space:ty),*) => {$(
        proxy!(OpaqueColor<$Space>, [f32; 3], [f32; 3], |color: Self| color.components, Self::new);
        proxy!(PremulColor<$Space>, [f32; 4], [f32; 4], |color: Self| color.components, Self::new);
        proxy!(
            AlphaColor<$Space>, [f32; 4], [f32; 4],
            |color: Self| color.premultiply().components,
            |components| PremulColor::new(components).un_premultiply(),
            {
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

colors!(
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
