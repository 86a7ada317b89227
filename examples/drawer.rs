//! A drawer is dragged, released, and sprung open or shut.

use portamento::prelude::*;

fn main() -> Result<(), portamento::Error> {
    const DT: f32 = 1.0 / 60.0;

    // While the finger is down, a stiff spring follows it, and so learns its velocity.
    let mut drawer = Spring::new(0.0_f32, 0.0, SpringParams::smooth_time(0.02)?);
    for finger in [4.0, 12.0, 24.0, 38.0, 54.0, 70.0] {
        println!("dragged to {:6.1}", drawer.track(finger, DT));
    }

    // On release, it goes to whichever end is nearer to where it would coast.
    let would_rest = Fling::take_over(&drawer, 2.002).target();
    drawer.set_params(SpringParams::duration_bounce(0.4, 0.2)?);
    drawer.set_target(if would_rest > 150.0 { 300.0 } else { 0.0 });
    drawer.set_tolerance(0.1);
    while !drawer.arrived() {
        println!("sprung to  {:6.1}", drawer.step(3.0 * DT));
    }
    Ok(())
}
