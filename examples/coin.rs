//! A coin flies along an arc to the purse in a corner of the screen, which moves, and lands on time.

use portamento::mix;
use portamento::prelude::*;

fn main() {
    let (start, mut purse) = ([2.0, 0.0], Translation::new([10.0, 6.0], [99.0, 6.0], 4.0));
    let mut flight = Tween::new(0.0, 1.0, 0.8, Ease::QuadIn);
    while !flight.arrived() {
        let (part, purse) = (flight.step(0.1), purse.step(0.1));
        let [x, y] = mix(start, purse, part);
        let coin = [x, y + 12.0 * part * (1.0 - part)];
        println!("coin {coin:5.2?}  purse {purse:5.2?}");
    }
}
