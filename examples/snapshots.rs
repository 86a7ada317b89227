//! Another player's position comes ten times a second, late and out of order, and plays smoothly.

use portamento::prelude::*;

/// How far behind the server the ghost plays, in frames of 50 ms.
const BUFFER: u32 = 4;

fn main() -> Result<(), portamento::Error> {
    let truth = |time: f64| 10.0 * time.sin();
    let mut ghost = Keyframes::new([(0.0, truth(0.0))])?.smooth().with_coast(0.25);
    for frame in 1..=60_u32 {
        for sent in (2..=frame).step_by(2).filter(|sent| sent + sent * 7 % 5 == frame) {
            let time = f64::from(sent) * 0.05;
            ghost.push(time, truth(time));
        }
        let x = ghost.step(if frame > BUFFER { 0.05 } else { 0.0 });
        let now = ghost.elapsed();
        ghost.drop_before(now);
        if frame % 5 == 0 {
            println!("ghost {x:5.2}  truth {:5.2}  keys {}", truth(now.get()), ghost.keys().len());
        }
    }
    Ok(())
}
