//! A camera trails a runner at a steady distance, however uneven the frames.

use portamento::prelude::*;

fn main() -> Result<(), portamento::Error> {
    let mut runner = [0.0_f64, 1.8];
    let mut camera = Spring::new(runner, runner, SpringParams::smooth_time(0.1)?);
    for (frame, dt) in [0.016, 0.05, 0.004, 0.033, 0.021].into_iter().cycle().take(45).enumerate() {
        runner[0] += 10.0 * dt;
        let [x, _] = camera.track(runner, dt);
        if frame % 3 == 0 {
            println!("a frame of {:2} ms: {:.5} m behind", 1000.0 * dt, runner[0] - x);
        }
    }
    Ok(())
}
