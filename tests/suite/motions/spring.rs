use std::f64::consts::TAU;

use portamento::prelude::*;
use proptest::prelude::*;

use crate::support::{decades, for_all, near, numbers, table, uneven};

fn params(stiffness: f64, damping: f64) -> SpringParams {
    SpringParams::physical(1.0, stiffness, damping).unwrap()
}

#[test]
fn it_matches_the_table_in_one_step_and_in_many() {
    for row in table("spring", 600) {
        let [mass, stiffness, damping, x0, v0, target, t, x, v] = numbers(&row);
        let params = SpringParams::physical(mass, stiffness, damping).unwrap();
        let omega = (stiffness / mass).sqrt();
        let size = (x0 - target).abs() + v0.abs() / omega;
        let fresh = Spring::new(x0, target, params).with_velocity(v0).with_tolerance(0.0);
        let (mut one, mut many, mut restarted) = (fresh.clone(), fresh.clone(), fresh);
        one.step(t);
        for dt in uneven(t, 200) {
            many.step(dt);
            restarted.impulse(0.0);
            restarted.step(dt);
        }
        for spring in [one, many, restarted] {
            near!(spring.value(), x, 1e-9 * size, "{row:?}");
            near!(spring.velocity(), v, 1e-9 * size * omega, "{row:?}");
        }
    }
}

#[test]
fn critical_and_huge_damping_are_exact() {
    near!(Spring::new(1.0, 0.0, params(100.0, 20.0)).with_velocity(5.0).step(0.1), 0.9196986, 1e-7);
    near!(Spring::new(1.0, 0.0, params(1.0, 1e9)).step(1e9), 0.3678794, 1e-7);
}

#[test]
fn its_first_moments_keep_their_relative_precision() {
    // Critically damped from rest, the part gone is 1 - (1 + x) exp(-x), summed here as a series.
    for x in [1e-9, 1e-5, 2e-4, 4.9e-4, 5.1e-4, 1e-2_f64] {
        let terms =
            (2..12).map(|n| (-x).powi(n) * f64::from(n - 1) / f64::from((1..=n).product::<i32>()));
        let gone: f64 = terms.sum();
        near!(
            Spring::new(0.0, 1.0, params(1.0, 2.0)).step(x),
            gone,
            if x < 5e-4 { 1e-14 } else { 1e-11 } * gone
        );
    }
}

#[test]
fn the_same_target_again_does_not_restart_it() {
    let mut spring = Spring::new(0.0, 100.0, params(100.0, 20.0));
    spring.step(0.1);
    spring.set_target(100.0);
    near!(spring.step(0.1), 59.399415, 1e-6);
}

#[test]
fn a_move_of_one_rounding_arrives() {
    let mut spring = Spring::new(160.0, 159.99999999999997, params(100.0, 20.0));
    assert_eq!((spring.step(1.0 / 60.0), spring.arrived()), (159.99999999999997, true));
}

#[test]
fn an_undamped_spring_never_settles_and_outlives_any_step() {
    let mut spring = Spring::new(0.0_f64, 1.0, params(100.0, 0.0));
    assert_eq!(spring.settles_in(), Seconds::INFINITY);
    let before = spring.step(0.1);
    assert_eq!(spring.step(Seconds::INFINITY), before);
    let late = spring.step(1e300);
    near!(spring.step(TAU / 20.0), 2.0 - late, 1e-9);
    near!((spring.value() - 1.0).hypot(spring.velocity() / 10.0), 1.0, 1e-12);
}

#[test]
fn it_settles_when_it_comes_within_its_tolerance_for_the_last_time() {
    let ratios = prop_oneof![decades(-1.5, 1.5), Just(1.0), Just(1.0 - 1e-9), Just(1e6)];
    let pair = || {
        (decades(-3.0, 1.0), prop::array::uniform2(-1.0..1.0))
            .prop_map(|(size, [x, y]): (f64, [f64; 2])| [size * x, size * y])
    };
    for_all(
        1500,
        (ratios, pair(), pair(), any::<bool>()),
        |(ratio, mut from, mut velocity, flat)| {
            if flat {
                (from[1], velocity[1]) = (0.0, 0.0);
            }
            let spring = Spring::new(from, [0.0; 2], params(4.0, 4.0 * ratio))
                .with_velocity(velocity)
                .with_tolerance(0.01);
            let (time, free) = (spring.settles_in().get(), spring.with_tolerance(0.0));
            let gap = |t: f64| free.sample(t)[0].hypot(free.sample(t)[1]);
            if time > 0.0 {
                near!(gap(time), 0.01, 1e-10);
            }
            for i in 0..400 {
                assert!(
                    gap(time + f64::from(i) / 50.0) <= 0.01 + 1e-10,
                    "it leaves again after {time}"
                );
            }
        },
    );
}

#[test]
fn each_way_of_giving_parameters_means_what_its_source_says() {
    let swift = SpringParams::duration_bounce(0.5, 0.3).unwrap();
    near!(swift.stiffness(), 157.9, 0.05);
    near!(swift.damping(), 17.6, 0.05);
    near!(SpringParams::duration_bounce(0.5, -0.75).unwrap().damping_ratio(), 4.0, 1e-12);
    near!(SpringParams::frequency(3.0, 0.2).unwrap().stiffness(), (3.0 * TAU).powi(2), 1e-12);
    assert_eq!(
        SpringParams::smooth_time(0.5).unwrap(),
        SpringParams::physical(3.0, 48.0, 24.0).unwrap()
    );
    near!(Spring::new(0.0, 1.0, SpringParams::half_life(0.7).unwrap()).step(0.7), 0.5, 1e-15);
}

#[test]
fn an_impulse_and_new_parameters_take_effect_from_the_present_state() {
    let mut spring = Spring::new(0.0, 5.0, params(100.0, 4.0));
    let (x, v) = (spring.step(0.2), spring.velocity());
    assert!(spring.impulse(3.0) && !spring.impulse(f64::NAN) && !spring.set_velocity(f64::NAN));
    spring.set_params(params(30.0, 12.0));
    near!(
        spring.step(0.3),
        Spring::new(x, 5.0, params(30.0, 12.0)).with_velocity(v + 3.0).step(0.3),
        1e-12
    );
}

#[test]
fn as_a_curve_and_as_css_it_makes_the_same_move() {
    for_all(60, (0.1..4.0, -20.0..20.0, 0.0..0.3), |(ratio, velocity, time)| {
        let mut spring = Spring::new(2.0, 7.0, SpringParams::frequency(2.0, ratio).unwrap())
            .with_tolerance(1e-4)
            .with_velocity(velocity);
        let from: f64 = spring.step(time);
        let (curve, duration) = spring.to_ease().unwrap();
        assert_eq!(
            (duration, curve.to_string().parse().as_ref()),
            (spring.settles_in(), Ok(&curve))
        );
        let css = Ease::from_css(&curve.to_css(1e-3).unwrap()).unwrap();
        let [mut exact, mut listed] =
            [curve, css].map(|curve| Tween::new(from, 7.0, duration, curve));
        for dt in uneven(duration.get(), 100) {
            near!(exact.step(dt), spring.step(dt), 1.001e-4);
            near!(listed.step(dt), exact.value(), 1e-3 * (7.0 - from).abs());
        }
    });
    assert!(Spring::new(0.0, 1.0, params(1.0, 0.0)).with_tolerance(1e-4).to_ease().is_err());
    assert!(
        Spring::new(1.0, 1.0, params(1.0, 1.0))
            .with_tolerance(1e-4)
            .with_velocity(1.0)
            .to_ease()
            .is_err()
    );
}

#[test]
fn a_peak_just_outside_the_tolerance_is_waited_for_and_one_just_inside_is_not() {
    let ratios = prop_oneof![decades(-1.0, 1.0), Just(1.0)];
    for_all(
        300,
        (ratios, -1.0..1.0, prop::array::uniform2(-40.0..40.0)),
        |(ratio, gap, velocity)| {
            let spring = Spring::new([gap, 0.0_f64], [0.0; 2], params(4.0, 4.0 * ratio))
                .with_velocity(velocity);
            let distances = (0..3000).map(|i| f64::from(i) / 1000.0).map(|t| (t, spring.sample(t)));
            let distances = distances.map(|(t, [x, y])| (t, x.hypot(y)));
            let (time, peak) = distances.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
            assert!(spring.clone().with_tolerance(peak * 1.0001).arrived());
            let mut waiting = spring.with_tolerance(peak * 0.9999);
            assert!(waiting.settles_in().get() > time);
            waiting.step(waiting.settles_in());
            assert!(waiting.arrived());
        },
    );
}

#[test]
fn tracking_for_ever_only_retargets_a_spring_that_never_ends() {
    let mut spring = Spring::new(0.0, 1.0, params(100.0, 0.0));
    assert_eq!((spring.track(5.0, Seconds::INFINITY), spring.target()), (0.0, 5.0));
}

#[test]
fn an_undamped_spring_keeps_its_phase_over_a_step_of_years() {
    let mut spring = Spring::new(1.0, 0.0, SpringParams::frequency(1.5, 0.0).unwrap());
    let whole_swings = 1e10;
    near!(spring.step(whole_swings + 0.25), f64::cos(0.75 * std::f64::consts::PI), 1e-4);
    near!(spring.step(0.25), 0.0, 1e-4);
}
