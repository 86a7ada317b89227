//! A guard walks a beat, slows for its corners, waits at its end, and walks back, for ever.

use portamento::Drive;
use portamento::prelude::*;

fn main() -> Result<(), portamento::Error> {
    let beat = Path::rounded([[0.0_f32, 0.0], [6.0, 1.0], [8.0, 5.0], [3.0, 7.0]], 0.3)?;
    let walk = Drive::new(beat, Limits::new(1.5, 1.0)?);
    println!("posts at {:.1?} s", Vec::from_iter(walk.times().map(Seconds::get)));

    let mut guard = walk.hold(1.0).yoyo().forever();
    for dt in [3.0; 9].into_iter().chain([86_400.0]) {
        let place = guard.step(dt);
        println!("round {:4}  at {place:5.2?}  going {:5.2?}", guard.laps(), guard.velocity());
    }
    Ok(())
}
