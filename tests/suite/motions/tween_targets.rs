//! How a tween, alone or in a pool, changes speed for a new target.

use portamento::prelude::*;
use proptest::prelude::*;

use crate::curves::every_curve;
use crate::fixtures::line;
use crate::support::{decades, for_all, near};

const FRAME: f64 = 1.0 / 60.0;

/// The value and the velocity at 400 times over the parts `from` to `to` of its duration, the last left out.
fn states(tween: &Tween<f64>, from: f64, to: f64) -> impl Iterator<Item = (f64, f64)> {
    let mut tween = tween.clone();
    (0..400).map(move |i| {
        tween.seek(tween.duration() * (from + (to - from) * f64::from(i) / 400.0));
        (tween.value(), tween.velocity())
    })
}

fn speeds(tween: &Tween<f64>, from: f64, to: f64) -> Vec<f64> {
    states(tween, from, to).map(|(_, velocity)| velocity).collect()
}

fn fresh(tween: &Tween<f64>) -> Tween<f64> {
    Tween::new(tween.value(), tween.target(), tween.duration(), tween.warp().clone())
}

/// How far a tween that has just been sent on strays from a fresh one, from the part `from` of its duration on.
fn bend(tween: &Tween<f64>, from: f64) -> f64 {
    let fresh = fresh(tween);
    let pairs = states(tween, from, 1.0).zip(states(&fresh, from, 1.0));
    pairs.map(|((a, _), (b, _))| (a - b).abs()).fold(0.0, f64::max)
}

/// Those that start on 0, and not vertically.
fn curves() -> Vec<Ease> {
    let starts = |curve: &Ease| curve.at(0.0) == 0.0 && curve.slope(0.0).is_finite();
    every_curve().into_iter().filter(starts).collect()
}

#[test]
fn a_linear_tween_that_can_go_on_at_its_speed_does() {
    let mut tween = line(0.0, 10.0, 1.0);
    tween.step(0.5);
    tween.set_target(15.0);
    speeds(&tween, 0.0, 1.0).into_iter().for_each(|speed| near!(speed, 10.0, 1e-12));
}

#[test]
fn a_progress_bar_settles_on_the_speed_of_its_updates() {
    let mut bar = line(0.0, 0.0, 0.3);
    for frame in 0..200 {
        if frame % 17 == 0 {
            bar.set_target(bar.target() + 10.0);
        }
        bar.step(FRAME);
        if frame >= 5 * 17 {
            near!(bar.velocity(), 600.0 / 17.0, 0.01, "on frame {frame}");
        }
    }
}

#[test]
fn with_no_difference_in_velocity_the_path_is_the_fresh_tweens() {
    let mut count = 0;
    for curve in curves().into_iter().filter(|curve| curve.slope(0.0).abs() > 0.01) {
        for time in [0.1, 0.7, 1.3] {
            let mut tween = Tween::new(0.0_f64, 10.0, 2.0, curve.clone());
            let way = 2.0 / curve.slope(0.0);
            let target = tween.step(time) + tween.velocity() * way;
            if target != tween.target() && tween.set_target(target) {
                near!(bend(&tween, 0.0), 0.0, 1e-11 * (1.0 + target.abs()), "{curve} at {time}");
                count += 1;
            }
        }
    }
    assert!(count > 40);
}

#[test]
fn the_bend_is_no_larger_than_the_difference_in_velocity() {
    let cases = (prop::sample::select(curves()), 0.01..0.99, decades(-6.0, 1.0), any::<bool>());
    for_all(1500, cases, |(curve, part, difference, is_up)| {
        let mut tween = Tween::new(0.0_f64, 1.0, 2.0, curve.clone());
        let (here, difference) =
            (tween.step(2.0 * part), if is_up { difference } else { -difference });
        let way = match curve.slope(0.0) {
            slope if slope.abs() > 0.1 => (tween.velocity() + difference) * 2.0 / slope,
            _ => difference,
        };
        tween.set_target(here + way);
        let difference = (tween.velocity() - fresh(&tween).velocity()).abs();
        // At most, that difference dies away evenly over the whole 2 s.
        assert!(bend(&tween, 0.0) <= 1e-12 + difference, "{curve}: {}", bend(&tween, 0.0));
    });
}

#[test]
fn a_curve_that_starts_at_speed_is_on_the_fresh_path_after_a_quarter() {
    let curves = [Ease::Linear, Ease::SineOut, Ease::CubicOut, Ease::ExpoOut, Ease::BackOut];
    let cases = (prop::sample::select(curves.to_vec()), 0.01..0.5, -2.0..3.0_f64);
    for_all(1000, cases, |(curve, time, ratio)| {
        // The present velocity is `ratio` times the fresh one.
        let mut tween = Tween::new(0.0_f64, 1.0, 1.0, curve.clone());
        let way = (tween.step(time), tween.velocity() / (ratio * curve.slope(0.0)));
        tween.set_target(way.0 + way.1);
        near!(bend(&tween, 0.25), 0.0, 1e-12 * (1.0 + way.1.abs()), "{curve}");
    });
}

#[test]
fn after_its_ramp_or_a_quarter_every_tween_keeps_to_its_curve() {
    let curves = [
        (Ease::Linear, 0.25),
        (Ease::QuintOut, 0.25),
        (Ease::BackIn, 0.25),
        (Ease::ElasticIn, 0.25),
        (Ease::Acdc, 0.1),
        (Ease::Cosine, 0.5),
        (Ease::CubicInOut, 0.5),
        (Ease::CssEase, 0.25),
        (Ease::cruise(0.03, 0.2).unwrap(), 0.03),
        (Ease::cruise(0.03, 0.2).unwrap().in_out(), 0.015),
        (Ease::cruise(0.0, 0.05).unwrap(), 0.05),
    ];
    for_all(
        1000,
        (prop::sample::select(curves.to_vec()), 0.01..0.99, -2.0..3.0),
        |((curve, ramp), time, target)| {
            let mut tween = Tween::new(0.0_f64, 1.0, 1.0, curve.clone());
            tween.step(time);
            tween.set_target(target);
            // What is left of the way is then in proportion to what is left of the curve.
            let parts = (0..20).map(|i| ramp + (0.97 - ramp) * f64::from(i) / 20.0);
            let ways = parts.filter(|&x| (0.0..0.99).contains(&curve.at(x)));
            let ways =
                Vec::from_iter(ways.map(|x| (target - tween.sample(x)) / (1.0 - curve.at(x))));
            ways.iter().for_each(|&way| near!(way, ways[0], 1e-11, "{curve}"));
        },
    );
}

#[test]
fn a_linear_tween_that_goes_on_stays_near_its_two_speeds_and_never_turns_back() {
    for_all(1500, prop::collection::vec((0.001..0.99, decades(-1.5, 1.5)), 1..4), |changes| {
        let mut tween = line(0.0, 1.0, 1.0);
        for (time, new) in changes {
            let (here, old) = (tween.step(time), tween.velocity());
            tween.set_target(here + new);
            let leeway = (new - old).abs() / 2.0 + 1e-12;
            // It runs past a target that is nearer than it takes to brake, if it would have come by there anyway.
            let least = (old.min(new) - leeway).max(if new > old / 12.0 { 0.0 } else { f64::MIN });
            let allowed = least..=old.max(new) + leeway;
            assert!(
                speeds(&tween, 0.0, 1.0).iter().all(|speed| allowed.contains(speed)),
                "from {old} to {new}"
            );
            if new <= old / 12.0 {
                break;
            }
        }
    });
}

#[test]
fn a_cosine_tween_that_is_sent_further_does_not_stall() {
    for target in [1.2, 1.5, 2.0, 4.0] {
        let mut tween = Tween::cosine(0.0, 1.0, 1.0);
        tween.step(0.5);
        tween.set_target(target);
        let speeds = speeds(&tween, 0.0, 0.5);
        let least = speeds[0].min(speeds[399]);
        assert!(speeds.iter().all(|&speed| speed > 0.9 * least), "to {target}");
    }
}

fn pan() -> Tween<f64> {
    let mut pan = Tween::pan(0.0, 880.0, 90.0, 2.0, 2.0);
    pan.step(30.0);
    pan
}

#[test]
fn a_pan_that_is_sent_a_little_further_slows_evenly_to_its_new_cruise() {
    let mut pan = pan();
    pan.set_target(881.0);
    assert!(speeds(&pan, 0.0, 2.0 / 90.0).iter().rev().is_sorted());
    // Braking takes it 10 of its 591, and the rest is a pan of 88 s at full speed.
    speeds(&pan, 2.0 / 90.0, 88.0 / 90.0)
        .into_iter()
        .for_each(|speed| near!(speed, 581.0 / 88.0, 1e-9));
    assert!(speeds(&pan, 0.0, 1.0).iter().all(|&speed| speed <= 10.0 + 1e-12));
}

#[test]
fn a_pan_that_is_sent_to_where_it_is_brakes_within_its_ramp() {
    let mut pan = pan();
    let here = pan.value();
    pan.set_target(here);
    let furthest = states(&pan, 0.0, 0.1).map(|(value, _)| value).fold(here, f64::max);
    near!(furthest - here, 10.0, 0.15);
    pan.step(2.0);
    assert!(pan.velocity() <= 0.0);
}

#[test]
fn a_pan_that_goes_on_is_never_faster_than_both_cruises() {
    let cruises = (0.005..0.5, 0.0..0.5).prop_map(|(up, down)| Ease::cruise(up, down).unwrap());
    let changes = prop::collection::vec((0.001..0.999, decades(-2.0, 1.0)), 1..4);
    for_all(1000, (prop_oneof![Just(Ease::Acdc), cruises], changes), |(curve, changes)| {
        let mut pan = Tween::new(0.0_f64, 1.0, 1.0, curve.clone());
        for (time, way) in changes {
            let (here, old) = (pan.step(time), pan.velocity());
            pan.set_target(here + way.copysign(old));
            let most = old.abs().max(way * curve.slope(0.5)) * (1.0 + 1e-12);
            let speeds = [speeds(&pan, 0.0, 0.05), speeds(&pan, 0.05, 1.0)].concat();
            assert!(speeds.iter().all(|speed| speed.abs() <= most), "{curve}");
        }
    });
}

#[test]
fn a_vector_that_goes_on_along_its_line_stays_on_it() {
    for_all(500, (prop::sample::select(curves()), 0.01..0.99, -2.0..3.0), |(curve, time, to)| {
        let mut number = Tween::new(0.0_f64, 1.0, 1.0, curve.clone());
        let mut vector = Tween::new([0.0_f64; 3], [3.0, -4.0, 0.0], 1.0, curve);
        _ = (number.step(time), vector.step(time));
        assert!(number.set_target(to) && vector.set_target([3.0 * to, -4.0 * to, 0.0]));
        for _ in 0..20 {
            let (expected, [x, y, z]) = (number.step(0.047), vector.step(0.047));
            near!((x - 3.0 * expected).hypot(y + 4.0 * expected).hypot(z), 0.0, 1e-9);
        }
    });
}

#[test]
fn a_turned_tween_of_any_curve_has_the_velocity_of_its_path_and_is_saved_whole() {
    for_all(1000, (prop::sample::select(curves()), 0.01..0.99, -2.0..3.0), |(curve, time, to)| {
        let mut tween = Tween::new(0.0_f64, 1.0, 1.0, curve.clone());
        let (_, velocity) = (tween.step(time), tween.velocity());
        tween.set_target(to);
        near!(
            (tween.sample(1e-9) - tween.value()) / 1e-9,
            velocity,
            0.01 * (1.0 + velocity.abs()),
            "{curve}"
        );
        for time in [0.0071, 0.0313, 0.1371, 0.3137] {
            tween.seek(time);
            let slope = (tween.sample(time + 1e-8) - tween.sample(time - 1e-8)) / 2e-8;
            near!(slope, tween.velocity(), 1e-5, "{curve}");
        }
        #[cfg(feature = "serde")]
        assert!(crate::saving::reloaded(&tween).iter().all(|loaded| *loaded == tween), "{curve}");
    });
}

#[cfg(feature = "batch")]
#[test]
fn a_pool_turns_as_a_tween_does() {
    let pan = Tween::pan(0.0, 1.0, 90.0, 2.0, 2.0).warp().clone();
    for (curve, span, duration, time, targets) in [
        (Ease::Linear, 10.0, 1.0, 0.5, [15.0, 40.0, 9.0, 5.5, 5.0, -20.0]),
        (Ease::CubicOut, 10.0, 1.0, 0.5, [11.25, 40.0, 9.5, 9.0, 8.75, -20.0]),
        (Ease::Acdc, 180.0, 30.0, 15.0, [270.0, 900.0, 181.0, 91.0, 90.0, 0.0]),
        (pan, 880.0, 90.0, 30.0, [1170.0, 2000.0, 881.0, 295.0, 290.0, 0.0]),
    ] {
        let mut pool = portamento::batch::Pool::tweens(curve.clone());
        let handles = targets.map(|_| pool.insert(0.0_f32, span, duration));
        let mut tweens = targets.map(|_| Tween::new(0.0_f32, span, duration, curve.clone()));
        pool.step(time);
        for ((tween, handle), target) in tweens.iter_mut().zip(handles).zip(targets) {
            tween.step(time);
            assert!(tween.set_target(target) && pool.set_target(handle, target));
        }
        for _ in 0..500 {
            for (tween, &value) in tweens.iter_mut().zip(pool.step(duration / 499.0)) {
                near!(tween.step(duration / 499.0), value, 2e-6 * f64::from(span), "{tween:?}");
            }
        }
    }
}

#[test]
fn pans_at_one_speed_start_alike_whatever_their_length() {
    let longest = Tween::pan_at_speed([0.0, 0.0], [3000.0, 4000.0], 50.0_f32, 2.0, 3.0);
    near!(longest.duration().get(), 102.5, 1e-12);
    for length in [125.0, 126.0, 900.0] {
        let mut pan = Tween::pan_at_speed(0.0, -length, 50.0, 2.0, 3.0);
        near!(pan.step(1.3), -longest.sample(1.3)[0] / 0.6, 1e-12);
        pan.step(0.7);
        near!(pan.velocity(), -50.0, 1e-12);
    }
    // A quarter of the way that the ramps need: half their time, and half the speed.
    let mut short = Tween::pan_at_speed(0.0, 31.25, 50.0, 2.0, 3.0);
    short.step(1.0);
    near!(short.duration().get(), 2.5, 1e-12);
    near!(short.velocity(), 25.0, 1e-12);

    assert!(Tween::pan_at_speed(4, 4, 50.0, 2.0, 3.0).arrived());
    assert_eq!(Tween::pan_at_speed(0.0, 6.0, 2.0, 0.0, 0.0).step(1.5), 3.0);
    for speed in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        let error = Tween::try_pan_at_speed(0.0, 1.0, speed, 2.0, 2.0).unwrap_err();
        assert!(error.to_string().contains("`speed`"), "{error}");
    }
}

#[test]
fn a_bar_whose_target_only_rises_never_moves_back() {
    let curves = prop::sample::select(vec![
        Ease::Linear,
        Ease::CubicOut,
        Ease::ExpoOut,
        Ease::CssEase,
        Ease::Cosine,
    ]);
    let updates = prop::collection::vec((0.001..1.1, decades(-3.0, 1.0)), 1..5);
    for_all(1500, (curves, updates), |(curve, updates)| {
        let mut bar = Tween::new(0.0, 1.0, 1.0, curve);
        for (time, more) in updates {
            bar.step(time);
            bar.set_target(bar.target() + more);
            assert!(speeds(&bar, 0.0, 1.0).iter().all(|&speed| speed >= 0.0), "{bar:?}");
        }
    });
}

#[test]
fn a_pan_at_a_speed_keeps_that_for_a_new_target() {
    for target in [840.0, 1801.0, 5540.0] {
        let mut pan = Tween::pan_at_speed(0.0, 1800.0, 60.0, 2.0, 2.0);
        pan.step(10.0);
        pan.set_target(target);
        let duration = (target - 540.0) / 60.0 + 1.0;
        near!(pan.duration().get(), duration, 1e-12);
        speeds(&pan, 0.0, 1.0 - 2.0 / duration)
            .into_iter()
            .for_each(|speed| near!(speed, 60.0, 1e-9));
    }
    let made = Tween::pan_at_speed(0.0, 1800.0, 60.0, 2.0, 3.0);
    let calls: [fn(&mut Tween<f64>) -> bool; 4] = [
        |pan| pan.set_target(1800.0),
        |pan| pan.restart_to(1800.0),
        |pan| pan.jump_to(1800.0) && pan.set_value(0.0),
        |pan| pan.set_target(9.0) && pan.jump_to(0.0) && pan.set_target(1800.0),
    ];
    for call in calls {
        let mut pan = Tween::pan_at_speed(0.0, 0.0, 60.0, 2.0, 3.0);
        assert!(call(&mut pan));
        assert_eq!(pan, made);
    }
    let mut timed = made;
    assert!(timed.set_duration(5.0) && timed.set_target(7.0));
    assert_eq!(timed.duration().get(), 5.0);
}

#[test]
fn a_pan_at_a_speed_is_never_faster_nor_jumps_and_soon_stops_when_it_is_told_to() {
    let changes = prop::collection::vec((0.0..1.1, -1.0..1.0, decades(-2.0, 3.0)), 1..5);
    for_all(1000, (0.2..4.0, 0.0..4.0, changes), |(up, down, changes)| {
        let mut pan = Tween::pan_at_speed(0.0, 900.0, 60.0, up, down);
        for (part, side, way) in changes {
            let before = (pan.step(pan.duration() * part), pan.velocity());
            pan.set_target(before.0 + side * way);
            assert_eq!((pan.value(), pan.velocity()), before);
            assert!(
                speeds(&pan, 0.0, 1.0).iter().all(|speed| speed.abs() <= 60.0 + 1e-9),
                "{pan:?}"
            );
            #[cfg(feature = "serde")]
            assert!(crate::saving::reloaded(&pan).iter().all(|loaded| *loaded == pan));
        }
        let here = pan.step(pan.duration() / 2.0);
        pan.set_target(here);
        assert_eq!(pan.step(up + down), here);
    });
}
