//! A drawer is dragged past its end, released, and sprung open or shut.

use portamento::prelude::*;
use portamento::{RubberBand, VelocityTracker};

const SETTLE: SpringParams = SpringParams::const_duration_bounce(0.4, 0.2);

fn main() {
    let (band, mut finger) = (RubberBand::new(0.0_f32, 300.0, 100.0), VelocityTracker::new());
    let mut shown = 0.0;
    for (frame, x) in [200.0, 230.0, 270.0, 310.0, 345.0, 370.0].into_iter().enumerate() {
        shown = band.stretch(x);
        finger.push(frame as f64 / 60.0, shown);
        println!("dragged to {x:3}, shown at {shown:5.1}");
    }

    // On release, it goes to whichever end is nearer to where it would coast.
    let mut drawer =
        Fling::new(shown, finger.velocity(), 2.002).with_snap_spring(SETTLE).with_tolerance(0.1);
    drawer.snap_to([0.0, 300.0]);
    while !drawer.arrived() {
        println!("sprung to {:5.1}", drawer.step(0.05));
    }
}
