//! A swipe turns just one page, however hard or long it is. The last page is not whole.

use portamento::VelocityTracker;
use portamento::prelude::*;

const PAGE: f32 = 390.0;
const END: f32 = 1000.0;
const SETTLE: SpringParams = SpringParams::const_duration_bounce(0.3, 0.0);

fn main() {
    let mut offset = 0.0;
    for swipe in [900.0, 12_000.0, 40.0, 900.0, 900.0] {
        let (start, mut finger) = (offset, VelocityTracker::new());
        for frame in 0..3 {
            offset += swipe / 60.0;
            finger.push(f64::from(frame) / 60.0, offset);
        }
        let mut pager = Fling::new(offset, finger.velocity(), 10.05)
            .with_bounds(0.0, END, SETTLE)
            .with_snap_spring(SETTLE)
            .with_tolerance(0.1);
        pager.turn_page_from(start, 0.0, PAGE);
        print!("a swipe at {swipe:5}:");
        while !pager.arrived() {
            offset = pager.step(0.1);
            print!(" {offset:.0}");
        }
        println!();
    }
}
