//! A glide that catches a moving target.

use portamento::prelude::*;
use proptest::prelude::*;

use crate::support::{for_all, near, numbers, table};

pub fn limits(speed: f64, acceleration: f64, jerk: f64) -> Limits {
    let limits = Limits::new(speed, acceleration).unwrap();
    if jerk.is_finite() { limits.with_jerk(jerk).unwrap() } else { limits }
}

#[test]
fn it_matches_the_table_at_any_frame_rate() {
    for row in table("pursuit", 240) {
        let [p0, v0, target, pace, speed, acceleration, jerk, duration, p25, p50, p75] =
            numbers(&row);
        let at = |time: f64| target + pace * time;
        for rate in [7.0, 1000.0] {
            let mut glide =
                Glide::new(p0, target, limits(speed, acceleration, jerk)).with_velocity(v0);
            let mut frame = 0.0;
            for (part, place) in [
                (0.25, p25),
                (0.5, p50),
                (0.75, p75),
                (1.0, at(duration)),
                (1.5, at(1.5 * duration)),
            ] {
                let time = part * duration;
                while (frame + 1.0) / rate < time {
                    frame += 1.0;
                    glide.track(at(frame / rate), 1.0 / rate);
                }
                let mut then = glide.clone();
                near!(
                    then.track(at(time), time - frame / rate),
                    place,
                    1e-6,
                    "{row:?} at {rate}, {part}"
                );
                assert_eq!(then.is_on_target(1e-6), part >= 1.0, "{row:?} at {rate}, {part}");
            }
        }
    }
}

#[test]
fn it_keeps_its_limits_when_the_target_jumps_jitters_or_runs_away() {
    let moves = prop::collection::vec((0..4, prop::array::uniform2(-1.0..1.0), 0.001..0.2), 60);
    for_all(40, (moves, any::<bool>()), |(moves, soft): (Vec<(i32, [f64; 2], f64)>, _)| {
        let limits = limits(2.0, 4.0, if soft { 20.0 } else { f64::INFINITY });
        let mut line = Glide::new(0.0, 0.0, limits);
        let mut plane = Glide::new([0.0; 2], [0.0; 2], limits);
        let mut target = [0.0; 2];
        for (kind, way, dt) in moves {
            let size = [dt, 0.01, 9.0 * dt, 30.0][kind as usize];
            target = [target[0] + size * way[0], target[1] + size * way[1]];
            let before = (line.clone(), plane.clone());
            line.track(target[0], dt);
            plane.track(target, dt);
            let apart = |a: [f64; 2], b: [f64; 2]| f64::hypot(a[0] - b[0], a[1] - b[1]);
            for (size, limit) in [
                (line.velocity().abs(), 2.0),
                ((line.value() - before.0.value()).abs(), 2.0 * dt),
                ((line.velocity() - before.0.velocity()).abs(), 4.0 * dt),
                (
                    (line.acceleration() - before.0.acceleration()).abs(),
                    if soft { 20.0 * dt } else { 8.0 },
                ),
                (apart(plane.velocity(), [0.0; 2]), 2.0),
                (apart(plane.value(), before.1.value()), 2.0 * dt),
                (apart(plane.velocity(), before.1.velocity()), 4.0 * dt),
            ] {
                assert!(size <= limit + 1e-9, "{size} is over {limit}: {line:?} {plane:?}");
            }
        }
    });
}

#[test]
fn a_turret_stays_on_an_enemy_that_circles_it() {
    for jerk in [f64::INFINITY, 20.0] {
        let mut turret =
            Glide::new(Angle::radians(2.0), Angle::radians(0.0), limits(2.0, 4.0, jerk));
        for frame in 1..=1800 {
            let bearing =
                Angle::radians((f64::from(frame) / 60.0).rem_euclid(std::f64::consts::TAU));
            turret.track(bearing, 1.0 / 60.0);
            if frame > 240 {
                assert!(turret.is_on_target(1e-9), "{turret:?}");
                near!(turret.velocity(), 1.0, 1e-9);
            }
        }
    }
}

#[test]
fn a_camera_catches_a_runner_and_stops_with_it() {
    for jerk in [f64::INFINITY, 40.0] {
        let at = |time: f64| [3.0 + time, -2.0 + 0.5 * time];
        let values = [8, 512].map(|rate| {
            let mut camera =
                Glide::new([0.0; 2], at(0.0), limits(3.0, 6.0, jerk)).with_velocity([-1.0, 0.5]);
            let dt = 1.0 / f64::from(rate);
            let values: Vec<_> =
                (1..=8 * rate).map(|frame| camera.track(at(f64::from(frame) * dt), dt)).collect();
            assert_eq!(camera.value(), at(8.0));
            assert_eq!((camera.step(9.0), camera.arrived()), (at(8.0), true));
            values[rate as usize - 1]
        });
        near!(values[0][0], values[1][0], 1e-6);
        near!(values[0][1], values[1][1], 1e-6);
    }
}

#[test]
fn a_paused_frame_or_a_bad_target_changes_nothing() {
    let mut turret = Glide::new(0.0, 1.0, limits(2.0, 4.0, 20.0));
    turret.track(1.5, 0.5);
    let mut paused = turret.clone();
    assert_eq!(
        (paused.track(1.5, 0.0), paused.track(f64::NAN, -1.0)),
        (turret.value(), turret.value())
    );
    assert_eq!(paused.track(2.0, 0.5), turret.track(2.0, 0.5));
}
