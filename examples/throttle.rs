//! A car's speed follows the pedal.

use portamento::prelude::*;

fn main() {
    let mut speed = LogFollower::new(0.0_f32, 0.0, 10.0);
    for (pedal, frames) in [(100.0, 180), (60.0, 120), (0.0, 240)] {
        for frame in 1..=frames {
            speed.set_target(pedal);
            let kmh = speed.step(1.0 / 60.0);
            if frame % 60 == 0 {
                println!("pedal {pedal:3}  speed {kmh:5.1} km/h");
            }
        }
    }
}
