//! Parts slide and turn under a timer that stops when they have, in a host that takes relative
//! transforms.

use std::time::Instant;

use portamento::prelude::*;

fn main() {
    let mut actions: Actions<&str, Box<dyn Motion<Value = f64>>> = Actions::new();
    let quarter = Translation::new(Angle::degrees(0.0), Angle::degrees(90.0), 300_f64.to_radians());
    actions.insert("drawer", Box::new(Translation::new(0.0, 0.4, 2.0).relative()));
    actions.insert("dial", Box::new(quarter.relative()));

    let (start, mut heart) = (Instant::now(), Heartbeat::new(0.05));
    while !actions.is_empty() {
        std::thread::sleep(heart.period().into());
        actions.step(heart.beat(start.elapsed()), |part, change, status| {
            println!("move the {part} by {change:.3} ({status:?})");
        });
    }
    heart.rest();
}
