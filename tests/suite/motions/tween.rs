use portamento::prelude::*;
use proptest::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};

use crate::curves::every_curve;
use crate::support::{for_all, near, uneven};

#[test]
fn between_any_two_floats_it_stays_between_them_and_ends_on_the_bits_of_the_target() {
    let floats = || POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO;
    for_all(3000, (floats(), floats()), |(from, to)| {
        let mut tween = Tween::cosine(from, to, 1.0);
        assert_eq!(tween.value().to_bits(), from.to_bits());
        for _ in 0..7 {
            assert!((from.min(to)..=from.max(to)).contains(&tween.step(1.0 / 7.0)));
        }
        assert_eq!(tween.value().to_bits(), to.to_bits());
    });
    let widest = Tween::new(f64::MIN, f64::MAX, 1.0, Ease::Linear);
    assert_eq!([0.25, 0.5].map(|t| widest.sample(t)), [f64::MIN / 2.0, 0.0]);
    assert_eq!(Tween::new(0.0, f32::MAX, 1.0, Ease::BackOut).step(0.6), f32::MAX);
}

#[test]
fn it_starts_and_rests_exactly_and_overshoots_with_every_curve() {
    for curve in every_curve() {
        let mut tween = Tween::new(0.1, 0.7, 2.0, &curve);
        assert_eq!(tween.step(0.0), 0.1, "{curve}");
        for tenth in 1..10 {
            near!(
                tween.step(0.25),
                if tenth < 8 { 0.1 + 0.6 * curve.at(f64::from(tenth) / 8.0) } else { 0.7 },
                1e-14,
                "{curve}"
            );
        }
        assert_eq!(tween.value(), 0.7);
    }
}

#[test]
fn no_time_means_arrived_and_no_distance_does_not() {
    let mut instant = Tween::cosine(1.0, 2.0, 0.0);
    assert_eq!((instant.arrived(), instant.value(), instant.velocity()), (true, 2.0, 0.0));
    assert_eq!(instant.advance(0.5.into()).get(), 0.5);
    let mut still = Tween::cosine(1.0, 1.0, 2.0);
    assert_eq!((still.step(0.5), still.arrived(), still.idle().get()), (1.0, false, 1.5));
}

#[test]
fn retargeted_it_takes_its_full_duration_with_no_kink() {
    for curve in every_curve()
        .into_iter()
        .filter(|curve| curve.at(0.0) == 0.0 && curve.slope(0.0).is_finite())
    {
        let mut tween = Tween::new(0.0_f64, 10.0, 2.0, &curve);
        let (from, velocity) = (tween.step(0.62), tween.velocity());
        tween.set_target(-4.0);
        near!((tween.sample(1e-9) - from) / 1e-9, velocity, 0.01, "{curve}");
        assert_eq!((tween.duration().get(), tween.elapsed().get()), (2.0, 0.0));
        for t in [0.013, 0.31, 1.37] {
            tween.seek(t);
            near!(
                (tween.sample(t + 1e-7) - tween.sample(t - 1e-7)) / 2e-7,
                tween.velocity(),
                1e-5,
                "{curve}"
            );
        }
    }
}

#[test]
fn a_fast_start_is_not_dragged_backward_by_a_retarget() {
    for curve in [Ease::ExpoOut, Ease::QuintOut, Ease::CircOut, Ease::Linear] {
        let mut tween = Tween::new(0.0, 1.0, 1.0, curve);
        let mut last = tween.step(0.9);
        tween.set_target(9.0);
        for dt in uneven(0.9, 100) {
            assert!(tween.step(dt) > last);
            last = tween.value();
        }
    }
}

#[test]
fn an_infinite_slope_counts_as_no_velocity() {
    let warps: [Box<dyn Warp>; 2] =
        [Box::new(Ease::CircInOut), Box::new(|x: f64| 0.5 + (2.0 * x - 1.0).cbrt() / 2.0)];
    for warp in warps {
        let mut tween = Tween::new(0.0, 1.0, 1.0, warp);
        tween.step(0.5);
        assert_eq!(tween.velocity(), 0.0);
        tween.set_target(0.0);
        assert!(uneven(1.0, 50).into_iter().all(|dt| (0.0..0.51).contains(&tween.step(dt))));
    }
}

#[test]
fn from_rest_a_new_target_plays_the_plain_curve() {
    for time in [0.0, 5.0] {
        let mut tween = Tween::new(0.0, 1.0, 1.0, Ease::QuadOut);
        let from = tween.step(time);
        tween.set_target(from + 8.0);
        assert_eq!(tween.step(0.5), from + 6.0);
    }
}

#[test]
fn a_closure_that_gives_nan_does_not_spoil_it() {
    let mut tween = Tween::new(1.0, 3.0, 1.0, |x: f64| if x < 0.5 { f64::NAN } else { x });
    assert_eq!((tween.step(0.25), tween.velocity(), tween.step(0.5)), (1.0, 0.0, 2.5));
}

#[test]
fn pans_of_any_length_start_alike() {
    for duration in [30.0, 90.0] {
        let mut pan = Tween::pan(0.0, 10.0 * (duration - 2.5), duration, 2.0, 3.0);
        near!(pan.step(2.0), 10.0, 1e-12);
        near!(pan.velocity(), 10.0, 1e-12);
    }
    near!(Tween::pan(0.0, 1.0, 1.0, 2.0, 6.0).step(0.25), 0.25, 1e-15);
    assert!(Tween::pan(0.0, 1.0, 0.0, 0.0, 0.0).arrived());
}
