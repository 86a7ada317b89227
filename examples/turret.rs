//! A turret that can swing 60° each way catches a passing enemy, and fires only while it is on target.

use portamento::prelude::*;

fn main() -> Result<(), portamento::Error> {
    // Within a limited arc the bearing is a plain number: an `Angle` would go round the back.
    let mut turret = Glide::new(0.0, 0.0, Limits::new(90.0, 180.0)?);
    let mut enemy = Translation::new([-40.0_f64, 15.0], [40.0, 15.0], 10.0);
    for frame in 1..=480 {
        let [x, y] = enemy.step(1.0 / 60.0);
        let bearing = x.atan2(y).to_degrees();
        let aim = turret.track(bearing.clamp(-60.0, 60.0), 1.0 / 60.0);
        let hit = bearing.abs() <= 60.0 && turret.is_on_target(0.1);
        if frame % 30 == 0 {
            println!(
                "enemy at {bearing:6.1}°, turret at {aim:6.1}°{}",
                if hit { "  fire!" } else { "" }
            );
        }
    }
    Ok(())
}
