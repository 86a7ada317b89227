//! A swipe coasts to the nearest page, or bounces off the last.

use portamento::prelude::*;

fn main() {
    const PAGE: f32 = 320.0;
    for swipe in [900.0, 4000.0, 12_000.0] {
        let mut offset = Fling::new(40.0, swipe, 10.05)
            .with_bounds(0.0, 3.0 * PAGE, SpringParams::default())
            .with_tolerance(0.1);
        offset.snap_to_pages(0.0, PAGE.into());
        print!("a swipe at {swipe:5} rests on page {}:", offset.target() / PAGE);
        while !offset.arrived() {
            print!(" {:.0}", offset.step(0.1));
        }
        println!();
    }
}
