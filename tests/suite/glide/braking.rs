//! Glides with a limit on slowing down.

use portamento::prelude::*;
use proptest::prelude::*;

use super::pursuit::limits;
use crate::support::{for_all, near, numbers, table};

/// A top speed of 2 and an acceleration of 3, with weaker or stronger brakes, and with or without a jerk limit.
pub fn braked() -> impl Strategy<Value = Limits> {
    let jerks = prop_oneof![Just(f64::INFINITY), 1.0..200.0];
    (prop_oneof![0.5..3.0, 3.0..12.0, Just(3.0)], jerks)
        .prop_map(|(braking, jerk)| limits(2.0, 3.0, jerk).with_braking(braking).unwrap())
}

/// Checks one frame of `dt` against the limits, by values and velocities alone.
pub fn assert_within_limits(before: &Glide<f64>, after: &Glide<f64>, dt: f64) {
    let (limits, [v0, v1]) = (after.limits(), [before.velocity(), after.velocity()]);
    let time_needed = match v0 * v1 < 0.0 {
        true => v0.abs() / limits.braking() + v1.abs() / limits.acceleration(),
        false => f64::max(
            (v0.abs() - v1.abs()) / limits.braking(),
            (v1.abs() - v0.abs()) / limits.acceleration(),
        ),
    };
    let most = limits.braking().max(limits.acceleration());
    let jerk = limits.jerk().unwrap_or(f64::INFINITY);
    assert!(time_needed <= dt + 1e-9 && v1.abs() <= limits.speed() + 1e-9, "{before:?} {after:?}");
    assert!(
        (after.acceleration() - before.acceleration()).abs() <= jerk * dt + 1e-7,
        "{before:?} {after:?}"
    );
    near!(after.value() - before.value(), v0.midpoint(v1) * dt, most * dt * dt / 4.0 + 1e-9);
}

#[test]
fn it_matches_the_table() {
    for row in table("braking", 120) {
        let [v0, target, speed, acceleration, braking, jerk, duration, p25, p50, p75] =
            numbers(&row);
        let limits = limits(speed, acceleration, jerk).with_braking(braking).unwrap();
        let glide = Glide::new(0.0, target, limits).with_velocity(v0);
        near!(glide.duration().get(), duration, 1e-6, "{row:?}");
        for (part, place) in [(0.25, p25), (0.5, p50), (0.75, p75)] {
            near!(glide.sample(part * duration), place, 1e-6, "{row:?}");
        }
    }
}

#[test]
fn it_turns_back_by_braking_to_a_standstill_and_then_speeding_up() {
    for braking in [1.0, 8.0] {
        let limits = Limits::new(4.0, 2.0).unwrap().with_braking(braking).unwrap();
        let mut cart = Glide::new(0.0, -99.0, limits).with_velocity(4.0);
        let onward = Glide::new(8.0 / braking, -99.0, limits).duration().get();
        near!(cart.duration().get(), 4.0 / braking + onward, 1e-12);
        near!(cart.step(4.0 / braking + 1.0), 8.0 / braking - 1.0, 1e-12);

        // With a jerk limit it passes the standstill at the lesser limit, and uses the whole of each.
        let mut cart =
            Glide::new(0.0_f64, -99.0, limits.with_jerk(50.0).unwrap()).with_velocity(4.0);
        let states = Vec::from_iter(
            (0..8000).map(|_| (cart.step(1e-3), cart.velocity(), -cart.acceleration())),
        );
        let (slowing, speeding) = states.split_at(states.partition_point(|state| state.1 > 0.0));
        let hardest =
            |states: &[(f64, f64, f64)]| states.iter().map(|state| state.2).fold(0.0, f64::max);
        assert_eq!((hardest(slowing), hardest(speeding)), (braking, 2.0));
        near!(speeding[0].2, braking.min(2.0), 0.05);
    }
}

#[test]
fn the_limits_hold_through_any_calls() {
    let calls = prop::collection::vec((0..5, -3.0..3.0, 0.01..1.5), 8);
    for_all(400, (braked(), calls), |(limits, calls): (_, Vec<(i32, f64, f64)>)| {
        let mut glide = Glide::new(0.0, 0.0, limits);
        for (call, number, time) in calls {
            match call {
                0 => assert!(glide.set_target(number)),
                1 => {
                    assert!(glide.set_target(number) && glide.arrive_in(glide.least_time() + time))
                }
                2 => assert!(glide.set_target_velocity(number)),
                3 => glide.stop(),
                _ => {}
            }
            let (dt, mut prey) = (time / 30.0, glide.target());
            for _ in 0..30 {
                let before = glide.clone();
                prey += number * dt;
                _ = if call == 4 { glide.track(prey, dt) } else { glide.step(dt) };
                assert_within_limits(&before, &glide, dt);
            }
        }
    });
}

/// Any part of a quickest plan is itself the quickest, so planning again on the way gives the same.
#[test]
fn planning_again_changes_nothing() {
    for_all(
        500,
        (braked(), -2.0..2.0, -4.0..4.0, 0.0..0.95),
        |(limits, v0, to, part): (_, f64, f64, f64)| {
            let mut glide = Glide::new(0.0, to, limits).with_velocity(v0);
            let whole = glide.clone();
            let time = part * whole.duration().get();
            glide.step(time);
            glide.set_velocity(glide.velocity());
            for later in [0.1, 0.5, 2.0] {
                near!(glide.sample(later), whole.sample(time + later), 1e-7);
            }
        },
    );
}

#[test]
fn a_target_is_caught_alike_at_any_frame_rate() {
    for_all(
        100,
        (braked(), -4.0..4.0, -1.5..1.5, -2.0..2.0),
        |(limits, gap, pace, v0): (_, f64, f64, f64)| {
            let [slow, fast] = [4, 64].map(|rate| {
                let (mut glide, dt) =
                    (Glide::new(0.0, gap, limits).with_velocity(v0), 1.0 / f64::from(rate));
                let seen = Vec::from_iter(
                    (1..=rate).map(|frame| glide.track(gap + pace * f64::from(frame) * dt, dt)),
                );
                near!(glide.track(gap + pace * 60.0, 59.0), gap + pace * 60.0, 1e-9);
                seen[seen.len() - 1]
            });
            near!(slow, fast, 1e-6);
        },
    );
}

#[test]
fn a_vector_keeps_its_limits_through_any_calls() {
    let length = |[x, y, z]: [f64; 3]| (x * x + y * y + z * z).sqrt();
    let calls = prop::collection::vec((0..5, prop::array::uniform3(-1.5..1.5), 0.02..2.5), 6);
    for_all(200, (braked(), calls), |(limits, calls): (_, Vec<(i32, [f64; 3], f64)>)| {
        let mut glide = Glide::new([0.0; 3], [0.0; 3], limits);
        for (call, way, time) in calls {
            match call {
                0 => assert!(glide.set_target(way.map(|x| 9.0 * x))),
                1 => assert!(glide.set_target_velocity(way)),
                2 => glide.stop(),
                _ => {}
            }
            let (dt, mut prey) = (time / 25.0, glide.target());
            for _ in 0..25 {
                let v0 = glide.velocity();
                prey = [0, 1, 2].map(|axis| prey[axis] + way[axis] * dt);
                _ = if call >= 3 { glide.track(prey, dt) } else { glide.step(dt) };
                let (v1, most) = (glide.velocity(), limits.braking().max(3.0));
                let gain = (length(v1) - length(v0)) / dt;
                assert!(length(v1) <= 2.0 + 1e-9, "{glide:?}");
                assert!(length([0, 1, 2].map(|axis| v1[axis] - v0[axis])) <= most * dt + 1e-9);
                assert!(
                    (-limits.braking() - 1e-6..=3.0 + 1e-6).contains(&gain),
                    "{gain}: {glide:?}"
                );
            }
        }
        assert!(glide.set_target([5.0; 3]) && glide.duration().get() < 90.0);
    });
}

#[test]
fn a_glide_with_a_jerk_limit_catches_any_target_below_its_top_speed() {
    for (start, pace) in [
        ([0.0, 0.0], [4.0, 0.0]),
        ([3.0, 0.0], [4.0, 0.0]),
        ([-5.0, 9.0], [4.0, 0.0]),
        ([2.0, 7.0], [-1.0, 4.6]),
    ] {
        let mut camera = Glide::new([0.0; 2], start, limits(5.0, 10.0, 50.0));
        for frame in 1..=3600 {
            camera.track(
                [0, 1].map(|axis| start[axis] + pace[axis] * f64::from(frame) / 60.0),
                1.0 / 60.0,
            );
            assert!(f64::hypot(camera.velocity()[0], camera.velocity()[1]) <= 5.0 + 1e-9);
        }
        assert!(camera.is_on_target(1e-6), "{camera:?}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn limits_with_braking_are_saved_in_every_format_and_can_be_written_by_hand() {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Inner {
        limits: Limits,
    }
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Flat {
        #[serde(flatten)]
        inner: Inner,
    }
    for_all(20, braked(), |limits| {
        assert_eq!(crate::saving::reloaded(&(limits, 7_u8)), [(limits, 7); 3]);
        assert_eq!(rmp_serde::from_slice(&rmp_serde::to_vec(&limits).unwrap()).ok(), Some(limits));
        let (flat, mut bytes) = (Flat { inner: Inner { limits } }, Vec::new());
        ciborium::into_writer(&flat, &mut bytes).unwrap();
        assert_eq!(ciborium::from_reader(&bytes[..]).ok(), Some(flat));
    });
    let read = |more: &str| {
        serde_json::from_str::<Limits>(&format!(r#"{{"speed": 2, "acceleration": 3, {more}}}"#))
    };
    assert_eq!(
        read(r#""braking": 5"#).ok(),
        limits(2.0, 3.0, f64::INFINITY).with_braking(5.0).ok()
    );
    assert!(read(r#""braking": 0"#).is_err() && read(r#""jerk": 0, "braking": 5"#).is_err());
}
