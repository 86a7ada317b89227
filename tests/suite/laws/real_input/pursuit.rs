//! A glide that tracks a target on another tick, with noise, or far from the origin.

use portamento::prelude::*;
use proptest::prelude::*;

use crate::glide::pursuit::limits;
use crate::hosts::frames::frames;
use crate::hosts::{Dice, Float, ORIGINS, on_both_floats};
use crate::support::{for_all, near};

const JERKS: [f64; 2] = [f64::INFINITY, 100.0];

fn apart<F: Float>(a: [F; 2], b: [f64; 2]) -> f64 {
    f64::hypot(a[0].wide() - b[0], a[1].wide() - b[1])
}

fn the_lag_behind_a_target_on_ticks_is_within_one_and_a_half_of_them<F: Float>() {
    let frame_rates =
        prop_oneof![7.0..300.0, prop::sample::select(vec![30.0, 59.0, 60.0, 61.0, 144.0])];
    let tick_rates = prop::sample::select(vec![20.0, 30.0, 50.0, 60.0]);
    for_all(
        150,
        (frame_rates, tick_rates, any::<[bool; 5]>(), any::<u64>()),
        |(rate, ticks, choices, seed)| {
            let [is_far, has_jerk, is_uneven, is_noisy, is_told] = choices;
            let origin = ORIGINS[usize::from(is_far)];
            let at = |time: f64| [origin + 3.0 * time, origin + 4.0 * time];
            let limits = limits(9.0, 15.0, JERKS[usize::from(has_jerk)]);
            let mut plane = Glide::new(at(0.0).map(F::of), at(0.0).map(F::of), limits);
            let mut line = Glide::new(F::of(origin), F::of(origin), limits);
            let (mut dice, mut lags) = (Dice(seed), Vec::new());
            for frame in frames(rate, 0.3 * f64::from(is_uneven), 6.0, seed) {
                let mut seen = |x: f64| F::of(x + dice.within(0.01 * f64::from(is_noisy)));
                let (tick, dt) = (frame.last_tick(ticks), F::of(frame.dt));
                let (point, number) = (at(tick).map(&mut seen), seen(origin + 5.0 * tick));
                let (point, number) = match is_told {
                    true => (
                        plane.track_with(point, [3.0, 4.0].map(F::of), dt),
                        line.track_with(number, F::of(5.0), dt),
                    ),
                    false => (plane.track(point, dt), line.track(number, dt)),
                };
                if frame.now > 3.0 {
                    lags.push([
                        apart(point, at(frame.now)),
                        (origin + 5.0 * frame.now - number.wide()).abs(),
                    ]);
                }
            }
            for kind in 0..2 {
                let mean = lags.iter().map(|lag| lag[kind]).sum::<f64>() / lags.len() as f64;
                near!(mean, 0.0, 1.5 * 5.0 / ticks);
            }
        },
    );
}

fn a_centimetre_of_jitter_costs_under_a_quarter_of_the_time<F: Float>() {
    for_all(
        100,
        (30.0..=240.0, 0..2_usize, 0..2_usize, any::<u64>()),
        |(rate, origin, jerk, seed)| {
            let (from, limits) = ([ORIGINS[origin]; 2], limits(9.0, 15.0, JERKS[jerk]));
            let to = [from[0] + 6.0, from[1] + 8.0];
            let (mut dice, mut glide) =
                (Dice(seed), Glide::new(from.map(F::of), to.map(F::of), limits));
            let due = 1.25 * glide.duration().get();
            for frame in frames(rate, 0.1, 4.0, seed) {
                let point = glide.track(to.map(|x| F::of(x + dice.within(0.01))), F::of(frame.dt));
                assert!(frame.now < due || apart(point, to) < 0.03, "{frame:?}: {glide:?}");
            }
            // When the jitter ends, so does the chase.
            (0..60).for_each(|_| _ = glide.track(to.map(F::of), 1.0 / 60.0));
            assert_eq!((glide.value(), glide.arrived()), (to.map(F::of), true));
        },
    );
}

fn a_chase_far_from_the_origin_is_the_one_near_it<F: Float>() {
    for (rate, jerk) in
        [30.0, 144.0, 240.0].into_iter().flat_map(|rate| JERKS.map(|jerk| (rate, jerk)))
    {
        let at = |origin: f64, time: f64| [origin + 10.0 + 3.0 * time, origin + 3.0 - 2.0 * time];
        let mut home = Glide::new([0.0; 2], at(0.0, 0.0), limits(9.0, 15.0, jerk));
        let mut far = Glide::new([F::of(5000.0); 2], at(5000.0, 0.0).map(F::of), home.limits());
        for frame in frames(rate, 0.0, 5.0, 0) {
            let expected = home.track(at(0.0, frame.now), frame.dt).map(|x| x + 5000.0);
            let point = far.track(at(5000.0, frame.now).map(F::of), F::of(frame.dt));
            near!(apart(point, expected), 0.0, 0.02, "{frame:?}");
        }
    }
}

fn a_frame_of_no_time_does_not_upset_the_chase_of_a_rough_target<F: Float>() {
    for_all(
        100,
        (30.0..=240.0, 0..2_usize, 2..30_usize, any::<u64>()),
        |(rate, jerk, every, seed)| {
            let (mut dice, limits) = (Dice(seed), limits(9.0, 15.0, JERKS[jerk]));
            let mut glides = [(); 2].map(|()| Glide::new(F::of(0.0), F::of(0.0), limits));
            for (index, frame) in frames(rate, 0.1, 5.0, seed).enumerate() {
                let mut track = |dt: f64| {
                    let targets = [dice.within(0.01), 2.0 * frame.last_tick(20.0)];
                    [0, 1].map(|kind| glides[kind].track(F::of(targets[kind]), F::of(dt)).wide())
                };
                if index % every == 1 {
                    track(0.0);
                }
                let [noisy, ticked] = track(frame.dt);
                if frame.now > 3.0 {
                    near!(noisy, 0.0, 0.03, "{frame:?}");
                    near!(ticked, 2.0 * frame.now, 1.5 * 2.0 / 20.0, "{frame:?}");
                }
            }
        },
    );
}

on_both_floats! {
    a_frame_of_no_time_does_not_upset_the_chase_of_a_rough_target
    the_lag_behind_a_target_on_ticks_is_within_one_and_a_half_of_them
    a_centimetre_of_jitter_costs_under_a_quarter_of_the_time
    a_chase_far_from_the_origin_is_the_one_near_it
}

#[test]
fn a_rough_target_never_takes_a_vector_past_its_limits() {
    for_all(60, (20.0..240.0, 0.0..0.1, any::<u64>()), |(rate, noise, seed)| {
        let (mut dice, mut glide) =
            (Dice(seed), Glide::new([0.0; 2], [9.0, 0.0], limits(4.0, 8.0, f64::INFINITY)));
        for frame in frames(rate, 0.5, 6.0, seed) {
            let (before, time) = (glide.clone(), frame.last_tick(30.0));
            glide.track(
                [9.0 * time.cos(), 3.0 * time.sin()].map(|x| x + dice.within(noise)),
                frame.dt,
            );
            near!(apart(glide.velocity(), [0.0; 2]), 0.0, 4.0 + 1e-9);
            near!(apart(glide.value(), before.value()), 0.0, 4.0 * frame.dt + 1e-9);
            near!(apart(glide.velocity(), before.velocity()), 0.0, 8.0 * frame.dt + 1e-9);
        }
    });
}

#[test]
fn a_clean_target_that_turns_or_leaps_is_not_smoothed() {
    let limits = limits(9.0, 15.0, f64::INFINITY);
    let circle = |time: f64| [3.0 * time.cos(), 3.0 * time.sin()];
    let (mut turning, mut leaping) =
        (Glide::new(circle(0.0), circle(0.0), limits), Glide::new(0.0, 0.0, limits));
    for frame in frames(60.0, 0.0, 6.0, 0) {
        let point = turning.track(circle(frame.now), frame.dt);
        // A line over 0.2 s would miss this circle by a t² / 12, or 0.01.
        assert!(frame.now < 2.0 || apart(point, circle(frame.now)) < 0.003);

        // A leap of 0.6 takes 0.4 s from rest to rest. With a velocity taken from it, it would overshoot.
        let target = frame.now + 0.6 * frame.now.floor();
        let gap = target - leaping.track(target, frame.dt);
        assert!(gap > -1e-9 && (frame.now.fract() < 0.45 || gap < 1e-9), "{frame:?}: {gap}");
    }
}

#[test]
fn a_known_velocity_is_matched_whatever_the_target_was_before() {
    let limits = limits(9.0, 15.0, 100.0);
    let (mut told, mut twin) = (Glide::new(0.0, -70.0, limits), Glide::new(0.0, 4.0, limits));
    for frame in frames(60.0, 0.5, 3.0, 1) {
        let target = 4.0 + 2.0 * frame.now;
        near!(told.track_with(target, 2.0, frame.dt), twin.track(target, frame.dt), 1e-6);
    }
    assert!(told.is_on_target(1e-9));
    assert_eq!(told.clone().track_with(11.0, f64::NAN, 0.1), told.track(11.0, 0.1));
}

#[cfg(feature = "serde")]
#[test]
fn a_chase_goes_on_bit_for_bit_after_a_pause_and_a_save() {
    let (mut dice, mut glide) =
        (Dice(4), Glide::new([0.0_f32; 3], [5.0; 3], limits(9.0, 15.0, f64::INFINITY)));
    for frame in frames(144.0, 0.3, 1.0, 4) {
        let target = [(); 3].map(|()| (5.0 + frame.last_tick(30.0) + dice.within(0.01)) as f32);
        let copies = crate::saving::reloaded(&glide);
        let expected = glide.track(target, frame.dt);
        for mut copy in copies {
            copy.track(copy.target(), 0.0);
            assert!(copy.track(target, frame.dt) == expected && copy == glide);
        }
    }
}
