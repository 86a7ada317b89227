//! A camera with a dead zone, a look-ahead, a top speed, and a shake when the player lands.

use portamento::Shake;
use portamento::prelude::*;

const DEAD_ZONE: f64 = 1.5;
const LOOK_AHEAD: f64 = 0.4;

fn main() -> Result<(), portamento::Error> {
    let mut player = Glide::new(0.0, 20.0, Limits::new(6.0, 12.0)?);
    let mut camera = Glide::new(0.0, 0.0, Limits::new(9.0, 15.0)?);
    let (mut focus, mut lead) = (0.0_f64, Smooth::half_life(0.0, 0.0, 0.3));
    let mut shake = Shake::new(0.3, 12.0, 7).with_duration(0.6);
    shake.step(Seconds::INFINITY);
    for frame in 1..=360 {
        let dt = 1.0 / 60.0;
        let x = player.step(dt);
        focus = focus.clamp(x - DEAD_ZONE, x + DEAD_ZONE);
        camera.track(focus + lead.track(LOOK_AHEAD * player.velocity(), dt), dt);
        if frame == 230 {
            shake.hit(1.0);
        }
        let jolt = shake.step(dt);
        if frame % 20 == 0 {
            println!("player {x:5.2}  camera {:5.2}  shake {jolt:5.2}", camera.value());
        }
    }
    Ok(())
}
