//! A colour fades through Oklab, where the way between two colours looks even.

use palette::{FromColor, Oklab, Srgb};
use portamento::prelude::*;

fn main() {
    let lab = |colour: Srgb| -> [f32; 3] { Oklab::from_color(colour).into() };
    let (blue, yellow) = (Srgb::new(0.0, 0.2, 1.0), Srgb::new(1.0, 0.9, 0.0));
    let mut fade =
        Tween::cosine(lab(blue), lab(yellow), 1.0).map(|lab| Srgb::from_color(Oklab::from(lab)));
    while !fade.arrived() {
        let (red, green, blue) = fade.step(0.1).into_format::<u8>().into_components();
        println!("\x1b[48;2;{red};{green};{blue}m        \x1b[0m #{red:02x}{green:02x}{blue:02x}");
    }
}
