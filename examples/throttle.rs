//! A car's speed follows a pedal that moves on every frame, with a brake, reverse, and a needle.

use portamento::mix;
use portamento::prelude::*;

/// In km/h, as all speeds here are: a log follower's shape depends on its units.
const TOP_SPEED: f64 = 220.0;
const TOP_REVERSE: f64 = 30.0;
const BRAKE_ENERGY: f64 = 9.0;

#[derive(Clone, Copy, PartialEq)]
enum Gear {
    Drive,
    Reverse,
}

struct Car {
    speed: LogFollower<f64>,
    needle: LogFollower<f64>,
    engine_energy: f64,
    /// Where the pedal was on the last frame.
    pedal: f64,
}

impl Car {
    fn new() -> Self {
        // 0 to 100 in 8 s. Times are in inverse proportion to the energy.
        let time_at_1 =
            LogFollower::new(0.0, TOP_SPEED, 1.0).time_to(100.0).expect("100 is on the way");
        let [speed, needle] = [0.0, 60.0].map(|energy| LogFollower::new(0.0, 0.0, energy));
        Self { speed, needle, engine_energy: time_at_1.get() / 8.0, pedal: 0.0 }
    }

    /// The `pedal` goes from 0 to 1, give or take its noise.
    fn step(&mut self, pedal: f64, gear: Gear, brake: bool, dt: f64) {
        let top = if gear == Gear::Reverse { -TOP_REVERSE } else { TOP_SPEED };
        let [before, wanted] = [self.pedal, pedal].map(|pedal| top * pedal.clamp(0.0, 1.0));
        let braked = if brake || self.speed.value() * top < 0.0 { self.brake(dt) } else { 0.0 };
        if !brake && braked < dt {
            // The engine has the rest of the frame, from where the pedal then was.
            self.speed.set_energy(self.engine_energy);
            self.speed.set_target(mix(before, wanted, braked / dt));
            self.speed.track(wanted, dt - braked);
        }
        self.needle.track(self.speed.value().abs(), dt);
        self.pedal = pedal;
    }

    /// Brakes for `dt`, or until the car stands, and tells for how long.
    fn brake(&mut self, dt: f64) -> f64 {
        // A follower creeps up to its target, so a firm stop aims past zero.
        self.speed.set_energy(BRAKE_ENERGY);
        self.speed.set_target(-20.0 * self.speed.value().signum());
        let stop = self.speed.time_to(0.0).map(Seconds::get).filter(|&time| time <= dt);
        match stop {
            Some(_) => _ = self.speed.jump_to(0.0),
            None => _ = self.speed.step(dt),
        }
        stop.unwrap_or(dt)
    }
}

/// Where the pedal is at each whole second. The driver brakes in second 9, reverses from 10 on, and brakes from 16 on.
const PEDAL: [f64; 19] =
    [0., 1., 1., 1., 1., 1., 1., 0.6, 0.4, 0., 0., 0.5, 1., 1., 1., 1., 0., 0., 0.];

/// Drives at so many frames a second, and gives the speed and the needle after each second.
fn drive(rate: u32) -> Vec<[f64; 2]> {
    let (mut car, dt) = (Car::new(), 1.0 / f64::from(rate));
    let second = |(second, pedal): (usize, &[f64])| {
        let gear = if second < 10 { Gear::Drive } else { Gear::Reverse };
        for frame in 1..=rate {
            let pedal = mix(pedal[0], pedal[1], f64::from(frame) * dt);
            car.step(pedal, gear, second == 9 || second >= 16, dt);
        }
        [car.speed.value(), car.needle.value()]
    };
    PEDAL.windows(2).enumerate().map(second).collect()
}

fn main() {
    for (pedal, [speed, needle]) in PEDAL[1..].iter().zip(drive(60)) {
        println!("pedal {pedal:4.1}  {speed:5.1} km/h  {}|", "·".repeat((needle / 2.0) as usize));
    }
}

#[test]
fn the_car_is_the_same_at_any_frame_rate_and_reverses_and_stops() {
    let [slow, fast] = [7, 1000].map(drive);
    assert!(
        slow.iter()
            .zip(&fast)
            .all(|(a, b)| (a[0] - b[0]).abs() < 1e-9 && (a[1] - b[1]).abs() < 0.1)
    );
    assert!(fast[7][0] > 85.0 && fast[14][0] < -15.0 && fast[17] == [0.0, 0.0]);
}
