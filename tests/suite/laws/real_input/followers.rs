//! Springs, `Smooth`, log followers and pools on the same hosts as a glide. Their laws smooth their input, so
//! a target that is off by some distance puts them off by about as much at most.

use portamento::prelude::*;
use proptest::prelude::*;

use crate::hosts::frames::frames;
use crate::hosts::{Dice, Float, ORIGINS, on_both_floats};
use crate::support::{for_all, near};

type Track<F> = Box<dyn FnMut(F, F) -> [f64; 2]>;

/// Followers that rest on `origin`. Each gives its value and its velocity, and trails by 0.2 s.
fn followers<F: Float>(origin: F) -> Vec<Track<F>> {
    let params = SpringParams::smooth_time(0.2).unwrap();
    let (mut spring, mut smooth) =
        (Spring::new(origin, origin, params), Smooth::new(origin, origin, 5.0));
    // At a speed of 5, its gap is then 1.
    let mut log = LogFollower::new(origin, origin, 5.0 / 2_f64.ln());
    #[allow(unused_mut, reason = "only a pool is added later")]
    let mut all: Vec<Track<F>> = vec![
        Box::new(move |to, dt| [spring.track(to, dt), spring.velocity()].map(F::wide)),
        Box::new(move |to, dt| [smooth.track(to, dt), smooth.velocity()].map(F::wide)),
        Box::new(move |to, dt| [log.track(to, dt), log.velocity()].map(F::wide)),
    ];
    #[cfg(feature = "batch")]
    {
        let mut pool = portamento::batch::Pool::springs(params);
        let item = pool.insert(origin.wide() as f32, origin.wide() as f32);
        all.push(Box::new(move |to, dt| {
            [pool.track(&[to.wide() as f32], dt)[0], pool.velocity(item).unwrap()].map(f64::from)
        }));
    }
    all
}

fn ticks_and_noise_put_a_follower_off_by_no_more_than_its_target<F: Float>() {
    let hosts = (7.0..300.0, 20.0..=60.0, 0.0..0.01, 0..2_usize, any::<u64>());
    for_all(100, hosts, |(rate, ticks, noise, origin, seed)| {
        let (origin, mut dice) = (ORIGINS[origin], Dice(seed));
        for mut track in followers(F::of(origin)) {
            // The target is up to a tick behind. An `f32` is rounded on its way in, and on its way out.
            let off = 5.0 / ticks + noise + 1e-3;
            for frame in frames(rate, 0.3, 5.0, seed) {
                let target = origin + 5.0 * frame.last_tick(ticks) + dice.within(noise);
                let [value, velocity] = track(F::of(target), F::of(frame.dt));
                if frame.now > 3.0 {
                    near!(value, origin + 5.0 * (frame.now - 0.2), off, "{frame:?}");
                    near!(velocity, 5.0, 10.0 * off, "{frame:?}");
                }
            }
        }
    });
}

on_both_floats!(ticks_and_noise_put_a_follower_off_by_no_more_than_its_target);
