//! A fade from see-through blue to solid yellow, premultiplied and in Oklab.

use color::{AlphaColor, Oklab, Srgb};
use portamento::prelude::*;

fn main() {
    let [from, to] = [[0.0, 0.0, 1.0, 0.25], [1.0, 1.0, 0.0, 1.0]]
        .map(|rgba| AlphaColor::<Srgb>::new(rgba).convert::<Oklab>());
    let mut fade = Tween::cosine(from, to, 1.0);
    while !fade.arrived() {
        let [r, g, b, a] = fade.step(0.1).to_rgba8().to_u8_array();
        println!("\x1b[48;2;{r};{g};{b}m        \x1b[0m #{r:02x}{g:02x}{b:02x}{a:02x}");
    }
}
