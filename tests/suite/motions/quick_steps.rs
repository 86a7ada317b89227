//! The short ways that most frames take give what the long ways do.

use portamento::prelude::*;
use proptest::num::f32::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
use proptest::strategy::Strategy;

use crate::curves::every_curve;
use crate::support::{decades, for_all, near, uneven};

fn floats() -> impl Strategy<Value = f32> {
    POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO
}

/// Steps `motion` over `time`, and checks that every way to read it gives the same bits.
fn reads_alike<M>(mut motion: M, time: f64)
where
    M: Seek<Value = [f32; 2]> + Retarget + Clone + PartialEq,
{
    let mut advanced = motion.clone();
    for dt in uneven(time, 40) {
        let value = motion.step(dt);
        advanced.advance(dt.into());
        assert!(advanced == motion);
        let mut turned = motion.clone();
        turned.set_target([7.0, -7.0]);
        assert_eq!([motion.value(), motion.sample(motion.elapsed()), turned.value()], [value; 3]);
    }
}

#[test]
fn a_step_a_reading_a_sample_and_a_new_target_agree_to_the_bit() {
    // The first axis passes 0, where an `f32` shows every rounding of an `f64`.
    let (from, to) = ([-0.3, 1e6], [0.3, 1e6 + 10.0]);
    for curve in every_curve() {
        reads_alike(Tween::new(from, to, 0.7, curve), 0.7);
    }
    reads_alike(Translation::new(from, to, 3.0), 4.0);
    for_all(500, decades(-2.0, 2.0), |duration| {
        let mut tween = Tween::new(-1_f32, 1.0, duration, Ease::Linear);
        let middle = tween.step(duration / 2.0);
        tween.set_target(5.0);
        assert_eq!(tween.value(), middle);
    });
}

#[test]
fn a_tween_of_f32_is_that_of_f64_rounded() {
    for curve in every_curve() {
        let mut narrow = Tween::new(-3_f32, 1000.0, 0.7, curve.clone());
        let mut wide = Tween::new(-3_f64, 1000.0, 0.7, curve.clone());
        for dt in uneven(0.7, 50) {
            let exact = wide.step(dt);
            near!(f64::from(narrow.step(dt)), exact, 6e-8 * exact.abs() + 1e-11, "{curve}");
        }
    }
}

#[test]
fn between_any_two_f32s_it_never_rounds_beyond_either() {
    for_all(3000, (floats(), floats()), |(from, to)| {
        let (range, way) = (from.min(to)..=from.max(to), (f64::from(to) - f64::from(from)).abs());
        // These two curves come within a rounding of an end long before their time does.
        for curve in [Ease::QuintIn, Ease::QuintOut] {
            let tween = Tween::new(from, to, 1.0, curve);
            for time in [1e-9, 1e-5, 0.5, 0.97, 0.99999] {
                assert!(
                    range.contains(&tween.sample(time))
                        && range.contains(&tween.clone().step(time))
                );
            }
        }
        let slide = Translation::new(from, to, way);
        assert!(
            [1e-20, 0.5, 0.999999].iter().all(|&time| range.contains(&slide.clone().step(time)))
        );
    });
}

#[test]
fn a_wild_curve_saturates_an_f32() {
    for (y, expected) in [
        (65536.0, 65536.0 * 1e20),
        (1e30, f32::MAX),
        (f64::NEG_INFINITY, f32::MIN),
        (f64::NAN, 0.0),
    ] {
        assert_eq!(Tween::new(0.0, 1e20_f32, 1.0, move |_: f64| y).step(0.5), expected);
    }
    assert_eq!(Tween::new(f32::MAX / 2.0, f32::MAX, 1.0, Ease::ElasticOut).step(0.15), f32::MAX);
    assert_eq!(Tween::new(0_f32, 1.0, 1e-310, Ease::Linear).step(5e-311), 0.5);
}

#[test]
fn a_log_follower_that_sets_out_anew_on_every_frame_keeps_to_its_path() {
    for_all(300, (decades(-3.0, 4.0), decades(-2.0, 1.5)), |(gap, energy)| {
        let follower = |gap: f64| LogFollower::new(gap, 0.0, energy).with_tolerance(0.0);
        let left = (0..30).fold(gap, |gap, _| follower(gap).step(1.0 / 60.0));
        near!(left, follower(gap).step(0.5), 3e-14 * gap);
    });
}

#[test]
fn a_glide_from_rest_is_that_from_the_least_velocity() {
    let sizes = || decades(-2.0, 2.0);
    for_all(
        1000,
        (sizes(), sizes(), sizes(), sizes(), -1..2_i8),
        |(way, speed, rate, jerk, kind)| {
            let limits = Limits::new(speed, rate).unwrap();
            let limits = if kind == 0 { limits } else { limits.with_jerk(jerk).unwrap() };
            let still = Glide::new(0.0, way.copysign(kind.into()), limits);
            let (stirring, time) = (still.clone().with_velocity(1e-200), still.duration().get());
            near!(stirring.duration().get(), time, 1e-12 * time);
            for part in [0.1, 0.3, 0.5, 0.8] {
                near!(stirring.sample(part * time), still.sample(part * time), 1e-12 * way);
            }
        },
    );
}

#[test]
fn edited_keys_are_idle_for_as_long_as_a_plain_list_of_them() {
    let edits = proptest::collection::vec((0..5, 0..40_u8, 0..4), 1..60);
    for_all(300, edits, |edits| {
        let mut keys = Keyframes::new((0..20).map(|key| (f64::from(2 * key), 0.0))).unwrap();
        for (kind, place, level) in edits {
            let (time, value) = (f64::from(place), f64::from(level / 3));
            let index = usize::from(place) % keys.keys().len();
            match kind {
                0 => _ = keys.remove_key(index),
                1 => _ = keys.set_key(index, time, value),
                2 => keys.drop_before(time / 4.0),
                _ => _ = keys.insert_key(time, value),
            }
            let list = Vec::from_iter(keys.keys().map(|(time, value, _)| (time, value)));
            let (mut own, mut plain) = (keys.clone(), Keyframes::from_list(&list[..]).unwrap());
            for time in [0.5, 7.5, 18.5, 30.5] {
                own.seek(time);
                plain.seek(time);
                assert_eq!(
                    (own.idle(), own.idle_backward()),
                    (plain.idle(), plain.idle_backward())
                );
            }
        }
    });
}

#[test]
fn equal_keys_stop_being_idle_at_a_velocity_or_a_cut() {
    let level = || Keyframes::new((0..100).map(|key| (f64::from(key), 1.0))).unwrap();
    assert_eq!(level().idle().get(), 99.0);
    let mut bulging = level();
    assert!([60, 61].iter().all(|&key| bulging.set_velocities(key, Some((0.0, 2.0)))));
    assert_eq!(bulging.idle().get(), 60.0);
    let mut cut = level();
    cut.push_cut(40.5, 3.0);
    assert_eq!(cut.idle().get(), 40.0);
}
