use bevy_color::{Color, Oklaba};
use portamento::Composite;

/// A Bevy `Color` that motions can move.
///
/// It moves in Oklab, so that it passes through no muddy grey, and premultiplied, so that a fade from
/// `Color::NONE` does not pass through black. At either end it is the very `Color` that it was made from.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_portamento::prelude::*;
/// let mut fade = Tween::cosine(Tint::from(Color::NONE), Color::WHITE.into(), 1.0);
/// assert_eq!(Color::from(fade.step(0.5)).to_srgba().to_u8_array()[..3], [255; 3]);
/// assert_eq!(Color::from(fade.step(0.5)), Color::WHITE);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint {
    // First, since it is the quicker to compare.
    premultiplied: [f32; 4],
    color: Color,
}

impl From<Color> for Tint {
    #[inline]
    fn from(color: Color) -> Self {
        // Bevy's own conversion is a call even for the colour that a frame has just written.
        let Oklaba { lightness, a, b, alpha } =
            if let Color::Oklaba(oklaba) = color { oklaba } else { color.into() };
        Self { color, premultiplied: [lightness * alpha, a * alpha, b * alpha, alpha] }
    }
}

macro_rules! by_way_of_color {
    ($($space:ident)*) => {$(
        impl From<bevy_color::$space> for Tint {
            fn from(color: bevy_color::$space) -> Self {
                Color::from(color).into()
            }
        }

        impl From<Tint> for bevy_color::$space {
            fn from(tint: Tint) -> Self {
                tint.color.into()
            }
        }
    )*};
}

by_way_of_color!(Srgba LinearRgba Hsla Oklaba);

impl From<Tint> for Color {
    #[inline]
    fn from(tint: Tint) -> Self {
        tint.color
    }
}

impl Composite for Tint {
    type Parts = [f32; 4];

    #[inline]
    fn to_parts(self) -> [f32; 4] {
        self.premultiplied
    }

    #[inline]
    fn tamed(parts: [f32; 4], ends: [[f32; 4]; 2]) -> [f32; 4] {
        portamento::tame_overshoot(parts, ends)
    }

    /// A spring may overshoot the alpha, which only the colour that is shown clamps.
    #[inline]
    fn from_parts(premultiplied: [f32; 4]) -> Self {
        let [.., alpha] = premultiplied;
        let [lightness, a, b, _] =
            if alpha > 0.0 { premultiplied.map(|x| x / alpha) } else { [0.0; 4] };
        Self { color: Color::oklaba(lightness, a, b, alpha.clamp(0.0, 1.0)), premultiplied }
    }
}
