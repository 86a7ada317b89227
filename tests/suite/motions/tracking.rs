//! `Smooth`, and `track` on it and on `Spring`.

use portamento::prelude::*;

use crate::support::{decades, for_all, near, uneven};

#[test]
fn smooth_is_the_same_in_steps_of_any_size() {
    for count in [1, 3, 30, 5000] {
        let mut smooth = Smooth::new(0.0, 100.0, 5.0);
        uneven(0.5, count).into_iter().for_each(|dt| _ = smooth.step(dt));
        near!(smooth.value(), 91.7915001, 1e-7);
    }
}

#[test]
fn smooth_is_the_exponential_at_every_scale() {
    for_all(5000, decades(-20.0, 2.86), |x| {
        let [mut down, mut up] =
            [(1.0, 0.0), (0.0, 1.0)].map(|(a, b)| Smooth::new(a, b, 1.0).with_tolerance(0.0));
        near!(down.step(x), (-x).exp(), 4e-16 * (2.0 + x) * (-x).exp() + 1e-322);
        near!(up.step(x), -(-x).exp_m1(), 3e-14 * x.min(1.0));
    });
    near!(Smooth::new(0.0, 100.0, 5.0).duration().get(), 1e4_f64.ln() / 5.0, 1e-14);
}

type Track = Box<dyn FnMut(f64, f64) -> f64>;

/// Smooth, and springs that ring, are critical and creep, each with the time that it trails by.
fn followers() -> Vec<(Track, f64)> {
    let mut smooth = Smooth::new(0.0, 0.0, 8.0);
    let mut all: Vec<(Track, f64)> = vec![(Box::new(move |to, dt| smooth.track(to, dt)), 0.125)];
    for damping in [8.0, 20.0, 45.0] {
        let mut spring =
            Spring::new(0.0, 0.0, SpringParams::physical(1.0, 100.0, damping).unwrap());
        all.push((Box::new(move |to, dt| spring.track(to, dt)), damping / 100.0));
    }
    all
}

#[test]
fn the_gap_behind_a_steady_target_does_not_wobble() {
    for (mut track, lag) in followers() {
        let mut time = 0.0;
        for frame in 0..2000 {
            let dt = 0.004 + 0.046 * f64::from(frame * 37 % 101) / 100.0;
            time += dt;
            let gap = 10.0 * time - track(10.0 * time, dt);
            if time > 15.0 {
                near!(gap, 10.0 * lag, 1e-9);
            }
        }
    }
}

#[test]
fn tracking_is_the_same_in_steps_of_any_size() {
    for ((mut once, _), (mut often, _)) in followers().into_iter().zip(followers()) {
        let (mut time, mut value) = (0.0, 0.0);
        for dt in [1e-300, 1e-13, 1e-7].into_iter().chain(uneven(0.3, 500)) {
            time += dt;
            value = often(3.0 * time, dt);
        }
        near!(value, once(3.0 * time, time), 1e-11);
    }
}

#[test]
fn a_target_that_jumps_in_no_time_gives_no_kick() {
    for dt in [0.0, -1.0, f64::NAN, 5e-324, 1e-15] {
        let mut spring = Spring::new(0.0, 0.0, SpringParams::frequency(2.0, 0.5).unwrap());
        near!(spring.track(5.0, dt), 0.0, 1e-12);
        near!(spring.velocity(), 0.0, 1e-11);
        assert_eq!(spring.track(f64::NAN, 20.0), 5.0);
        assert_eq!(spring.track(7.0, Seconds::INFINITY), 7.0);
    }
}

#[test]
fn an_angle_is_tracked_round_and_round() {
    let mut turret = Smooth::new(Angle::radians(0.0), Angle::radians(0.0), 10.0);
    for frame in 1..=600 {
        turret.track(Angle::radians((f64::from(frame) / 20.0) % std::f64::consts::TAU), 1.0 / 60.0);
    }
    near!(turret.distance(), 0.3, 1e-9);
    near!(turret.velocity(), 3.0, 1e-9);
}
