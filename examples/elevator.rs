//! An elevator gets a new floor in flight, with no jolt.

use portamento::prelude::*;

fn main() -> Result<(), portamento::Error> {
    let floor = |number: u8| 3.5 * f64::from(number);
    let mut car = Glide::new(floor(0), floor(9), Limits::new(2.5, 1.0)?.with_jerk(1.5)?);
    for second in 1.. {
        let height = car.step(1.0);
        println!(
            "{second:2} s  {height:5.2} m  {:5.2} m/s  {:5.2} m/s²",
            car.velocity(),
            car.acceleration()
        );
        if second == 4 {
            car.set_target(floor(2));
            println!("called to floor 2: there in {:.2} s", car.duration().get());
        }
        if car.arrived() {
            break;
        }
    }
    Ok(())
}
