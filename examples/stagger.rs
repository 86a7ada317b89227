//! Fifty rows fade in, one after another.

use portamento::prelude::*;

fn main() -> Result<(), portamento::Error> {
    let fades = (0..50).map(|_| Tween::new(0_usize, 4, 0.3, Ease::CubicOut));
    let mut rows = Group::stagger(fades, 0.02)?;
    while !rows.arrived() {
        rows.step(0.1);
        println!(
            "{}",
            String::from_iter(rows.values().map(|shade| [' ', '░', '▒', '▓', '█'][shade]))
        );
    }
    Ok(())
}
