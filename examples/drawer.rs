//! A drawer is thrown open, caught as it overshoots, dragged back, and sprung shut.

use portamento::prelude::*;
use portamento::{RubberBand, VelocityTracker};

const OPEN: f32 = 300.0;
const SETTLE: SpringParams = SpringParams::const_duration_bounce(0.4, 0.2);

/// Catches the drawer at `caught_at`, drags it by each of `ways` in turn, a frame apart, and lets it go.
fn drag(caught_at: f32, ways: &[f32]) -> Fling<f32> {
    let (band, mut finger) = (RubberBand::new(0.0, OPEN, 100.0), VelocityTracker::new());
    let mut shown = caught_at;
    for (frame, &way) in ways.iter().enumerate() {
        shown = band.drag(caught_at, way);
        finger.push(frame as f64 / 60.0, shown);
        println!("dragged by {way:4}, shown at {shown:5.1}");
    }
    // It goes to whichever end is nearer to where it would coast.
    let mut drawer =
        Fling::new(shown, finger.velocity(), 2.002).with_snap_spring(SETTLE).with_tolerance(0.1);
    drawer.snap_to([0.0, OPEN]);
    drawer
}

fn main() {
    let mut drawer = drag(30.0, &[0.0, 83.0, 167.0, 250.0]);
    let caught_at = drawer.step(0.07);
    println!("caught at {caught_at:5.1}");

    drawer = drag(caught_at, &[0.0, -60.0, -120.0, -180.0, -240.0, -300.0, -360.0]);
    while !drawer.arrived() {
        println!("sprung to {:5.1}", drawer.step(0.05));
    }
}
