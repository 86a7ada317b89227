//! A game that has only `f32`s writes no cast, and gets what the same numbers give as `f64`s.

use portamento::prelude::*;
use portamento::{Animated, Drive, Playback, RubberBand, Script, Shake, Transition, mix};

use crate::support::near;

/// Each thing that takes a parameter, made with `big` and `small`, as it prints.
fn everything<F: Into<f64> + Copy>(big: F, small: F) -> Vec<String> {
    let (from, to) = (0.0_f32, 9.0);
    let limits = Limits::new(big, big).unwrap();
    let path = Path::rounded([[0.0_f32, 0.0], [9.0, 0.0], [9.0, 9.0]], small).unwrap();
    let mut belt = Translation::new(from, to, big);
    let mut follower = LogFollower::new(from, to, big).with_tolerance(small);
    let mut smooth = Smooth::new(from, to, big);
    let mut fling = Fling::take_over(&belt, big);
    let mut slow = belt.clone().time_scale(big);
    let mut shake = Shake::new(to, big, 1);
    let mut play = Playback::new(belt.clone());
    let mut script = Script::<()>::wait(1.0).time_scale(big);
    let mut drive = Drive::new(path.clone(), limits).with_end_speed(small).unwrap();
    assert!(belt.set_speed(small) && follower.set_energy(small) && slow.set_scale(small));
    assert!(smooth.set_rate(small) && smooth.set_tolerance(small) && shake.hit(small));
    assert!(fling.set_friction(small) && fling.snap_to_pages(from, big));
    assert!(play.set_speed(small) && script.set_scale(small));
    drive.reroute([[3.0, 3.0], [0.0, 3.0]], small).unwrap();
    let all: &[&dyn std::fmt::Debug] = &[
        &(belt, follower, smooth, fling, slow, shake, play, script.scale()),
        &(drive.time_at(small), path.at(big), path.heading(big), mix(from, to, small)),
        &limits.with_jerk(big).and_then(|limits| limits.with_braking(small)).unwrap(),
        &Glide::new(from, to, limits).is_on_target(small),
        &SpringParams::physical(big, big, small).unwrap(),
        &SpringParams::frequency(big, small).unwrap(),
        &SpringParams::duration_bounce(1.0, small).unwrap(),
        &SpringParams::stiffness_damping_ratio(big, small).unwrap(),
        &Animated::new(from, Transition::INSTANT).with_tolerance(small).tolerance(),
        &[Seconds::from(3.0) * big, Seconds::from(3.0) / small],
        &RubberBand::new(from, to, big).stretch(20.0),
        &[
            Ease::power(big),
            Ease::back(big),
            Ease::elastic(big, small),
            Ease::elastic_out(big, small),
        ]
        .map(Result::unwrap),
        &[Ease::cruise(small, small), Ease::cubic_bezier(small, big, small, big)]
            .map(Result::unwrap),
        &(Ease::QuadIn.inverse(small), Ease::Acdc.to_css(small).unwrap()),
    ];
    all.iter().map(|it| format!("{it:?}")).collect()
}

#[test]
fn every_parameter_takes_an_f32_as_it_does_an_f64() {
    assert_eq!(everything(2.5_f32, 0.375), everything(2.5_f64, 0.375));
    assert_ne!(everything(2.5_f32, 0.375), everything(2.5_f64, 0.25));
}

#[test]
fn ramps_that_add_up_to_one_in_decimals_do_so_as_f32s() {
    for percent in 0..=100_u8 {
        let [ramp_in, ramp_out] = [percent, 100 - percent].map(|part| f32::from(part) / 100.0);
        let curve = Ease::cruise(ramp_in, ramp_out).unwrap();
        near!(curve.at(ramp_in.into()), f64::from(ramp_in), 1e-6);
        assert_eq!(curve.to_string().parse(), Ok(curve));
    }
    assert!(Ease::cruise(0.6_f32, 0.400_001_f32).is_err());
}

#[test]
fn a_stored_function_of_f32_is_a_warp_with_a_true_slope() {
    type Stored = fn(f32) -> f32;
    let pairs: [(Stored, Ease); 4] = [
        (ease::cosine, Ease::Cosine),
        (ease::cubic_out, Ease::CubicOut),
        (ease::back_in, Ease::BackIn),
        (|x| x * x, Ease::QuadIn),
    ];
    for (stored, exact) in pairs {
        for x in (-1..=101).map(|percent| f64::from(percent) / 100.0) {
            near!(stored.at(x), exact.at(x), 1e-6);
            near!(stored.slope(x), exact.slope(x), 1e-3);
        }
    }
    assert_eq!((f32::sqrt as fn(f32) -> f32).slope(0.0), f64::INFINITY);
}

#[test]
fn a_menu_lists_each_named_curve_once_under_a_name_that_reads_back() {
    // Ten families of three, less the sine that is the cosine; five more of our own; six of CSS.
    assert_eq!(Ease::NAMED.len(), 29 + 5 + 6);
    for (index, curve) in Ease::NAMED.iter().enumerate() {
        assert!(!Ease::NAMED[..index].contains(curve), "{curve}");
        assert!(!curve.to_string().contains('('), "{curve}");
        assert_eq!(curve.to_string().parse().as_ref(), Ok(curve));
    }
}
