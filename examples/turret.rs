//! A turret swings the short way to each new bearing, as fast as its motor allows.

use portamento::prelude::*;

fn main() -> Result<(), portamento::Error> {
    let motor = Limits::new(90_f64.to_radians(), 180_f64.to_radians())?;
    let mut turret = Glide::new(Angle::degrees(150.0), Angle::degrees(150.0), motor);
    for bearing in [-150.0, -100.0, 170.0] {
        turret.set_target(Angle::degrees(bearing));
        print!("to {bearing:4}°:");
        while !turret.arrived() {
            print!(" {:.0}", turret.step(0.2).to_degrees());
        }
        println!("  fire!");
    }
    Ok(())
}
