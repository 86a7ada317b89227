//! A glide of a vector that is turned in flight.

use portamento::prelude::*;
use proptest::prelude::*;

use crate::support::{decades, for_all, near};

type Point = [f64; 2];

fn apart(a: Point, b: Point) -> f64 {
    f64::hypot(a[0] - b[0], a[1] - b[1])
}

fn limits(jerk: Option<f64>) -> Limits {
    let limits = Limits::new(5.0, 10.0).unwrap();
    jerk.map_or(limits, |jerk| limits.with_jerk(jerk).unwrap())
}

fn any_limits() -> impl Strategy<Value = Limits> {
    let braking = prop::option::of(decades(0.3, 1.7));
    (prop::option::of(decades(0.5, 3.0)), braking)
        .prop_map(|(jerk, braking)| limits(jerk).with_braking(braking.unwrap_or(10.0)).unwrap())
}

/// A glide on its way, and another target.
fn in_flight(
    limits: Limits,
    size: f64,
    [x, y, to_x, to_y, part]: [f64; 5],
) -> (Glide<Point>, Point) {
    let mut glide = Glide::new([0.0; 2], [size * x, size * y], limits);
    glide.step(glide.duration().get() * part.abs());
    (glide, [size * to_x, size * to_y])
}

fn seeds() -> impl Strategy<Value = [f64; 5]> {
    prop::array::uniform5(-1.0..1.0)
}

/// Holds one step of `dt` to all of the limits.
fn step_within_limits(glide: &mut Glide<Point>, dt: f64, step: impl FnOnce(&mut Glide<Point>)) {
    let (limits, before) = (glide.limits(), glide.clone());
    step(glide);
    let [speed_before, speed] = [before.velocity(), glide.velocity()].map(|v| apart(v, [0.0; 2]));
    let jerk = apart(glide.acceleration(), before.acceleration()) / dt;
    for (size, limit) in [
        (apart(glide.value(), before.value()) / dt, limits.speed()),
        (speed, limits.speed()),
        (
            apart(glide.velocity(), before.velocity()) / dt,
            limits.acceleration().max(limits.braking()),
        ),
        ((speed - speed_before) / dt, limits.acceleration()),
        ((speed_before - speed) / dt, limits.braking()),
        (jerk, limits.jerk().unwrap_or(f64::INFINITY)),
    ] {
        assert!(size <= limit * (1.0 + 1e-6), "{size} is over {limit}: {before:?}");
    }
}

#[test]
fn a_right_angle_at_top_speed_keeps_the_limits() {
    let mut glide = Glide::new([0.0; 2], [100.0, 0.0], limits(None));
    glide.step(2.0);
    glide.set_target([10.0, 100.0]);
    while !glide.arrived() {
        assert!(apart(glide.acceleration(), [0.0; 2]) <= 10.0 + 1e-12);
        step_within_limits(&mut glide, 0.01, |glide| _ = glide.step(0.01));
    }
}

#[test]
fn every_limit_holds_through_any_calls_on_any_frame() {
    let calls = prop::collection::vec((0..5, prop::array::uniform2(-1.0..1.0), 1..30_u32), 12);
    for_all(
        150,
        (any_limits(), decades(-0.5, 1.5), calls),
        |(limits, size, calls): (_, f64, Vec<(i32, Point, u32)>)| {
            let (mut glide, dt) = (Glide::new([0.0; 2], [0.0; 2], limits), 0.02);
            for (call, [x, y], frames) in calls {
                for frame in (0..frames).map(f64::from) {
                    let circling = [x + (frame * y).cos(), y + (frame * y).sin()];
                    step_within_limits(&mut glide, dt, |glide| {
                        match call {
                            0 => _ = glide.set_target([size * x, size * y]),
                            1 => _ = glide.set_target(circling.map(|part| size * part)),
                            2 => _ = glide.set_target_velocity(circling.map(|part| 9.0 * part)),
                            3 => glide.stop(),
                            _ => {}
                        }
                        _ = if call == 4 {
                            glide.track([size * x + 0.1 * y * frame, size * y], dt)
                        } else {
                            glide.step(dt)
                        };
                    });
                }
            }
        },
    );
}

/// Two numbers that each have the whole of the limits, one toward the target and one across, break those by up to √2.
#[test]
fn a_turn_takes_little_longer_than_on_two_axes_that_each_have_the_whole_limits() {
    for (jerk, size) in
        [None, Some(5.0), Some(50.0)].into_iter().flat_map(|jerk| [(jerk, 1.0), (jerk, 10.0)])
    {
        let ratios = std::cell::RefCell::new(Vec::new());
        for_all(200, seeds(), |seeds| {
            let (mut glide, target) = in_flight(limits(jerk), size, seeds);
            let (here, gap) = (glide.value(), apart(glide.value(), target));
            let [x, y] = [0, 1].map(|axis| (target[axis] - here[axis]) / gap);
            let loose = [(gap, [x, y]), (0.0, [-y, x])].map(|(way, axis)| {
                let [v, a] = [glide.velocity(), glide.acceleration()]
                    .map(|it| it[0] * axis[0] + it[1] * axis[1]);
                Glide::new(0.0, way, limits(jerk))
                    .with_velocity(v)
                    .with_acceleration(a)
                    .duration()
                    .get()
            });
            glide.set_target(target);
            ratios.borrow_mut().push(glide.duration().get() / loose[0].max(loose[1]));
        });
        let ratios = ratios.into_inner();
        let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
        assert!((1.0..1.1).contains(&mean), "{mean} with a jerk of {jerk:?} over {size}");
    }
}

#[test]
fn a_nudge_to_the_side_changes_the_path_by_little() {
    for_all(300, (any_limits(), decades(0.0, 1.5), seeds()), |(limits, size, seeds)| {
        let (straight, _) = in_flight(limits, size, seeds);
        let (mut nudged, [x, y]) = (straight.clone(), straight.target());
        nudged.set_target([x - 1e-7 * y, y + 1e-7 * x]);
        for time in (0..50).map(|part| straight.least_time().get() * f64::from(part) / 40.0) {
            near!(apart(nudged.sample(time), straight.clone().step(time)), 0.0, 3e-3 * size);
        }
    });
}

#[test]
fn a_chase_of_a_steady_target_is_the_same_at_any_frame_rate() {
    for_all(
        60,
        (any_limits(), seeds(), prop::array::uniform2(-3.0..3.0)),
        |(limits, seeds, pace): (_, _, Point)| {
            let (mut start, from) = in_flight(limits, 8.0, seeds);
            start.set_target(from);
            let [slow, fast] = [7, 500].map(|frames| {
                let (mut glide, dt) = (start.clone(), 1.0 / f64::from(frames));
                for frame in (1..=2 * frames).map(f64::from) {
                    glide.track([0, 1].map(|axis| from[axis] + pace[axis] * frame * dt), dt);
                }
                glide.value()
            });
            near!(apart(slow, fast), 0.0, 1e-6);
        },
    );
}

#[test]
fn a_jog_changes_its_velocity_on_a_straight_line_in_the_least_time() {
    for_all(
        100,
        (prop::option::of(decades(0.5, 3.0)), seeds()),
        |(jerk, [x, y, to_x, to_y, _])| {
            let (from, goal) = ([3.5 * x, 3.5 * y], [3.5 * to_x, 3.5 * to_y]);
            let mut ship = Glide::new([0.0; 2], [0.0; 2], limits(jerk)).with_velocity(from);
            let mut number = Glide::new(0.0, 0.0, limits(jerk)).with_velocity(-5.0);
            assert!(
                ship.set_target_velocity(goal)
                    && number.set_target_velocity(apart(from, goal) - 5.0)
            );
            for _ in 0..100 {
                _ = (ship.step(0.04), number.step(0.04));
                let part = (number.velocity() + 5.0) / apart(from, goal);
                near!(apart(ship.velocity(), portamento::mix(from, goal, part)), 0.0, 1e-9);
            }
        },
    );
}

#[test]
fn turn_after_turn_takes_the_same_path_at_any_frame_rate() {
    let hop = (prop::array::uniform2(0.0..8.0), 0.1..2.0, 1..40_u32);
    for_all(400, (any_limits(), prop::collection::vec(hop, 6)), |(limits, hops)| {
        let [mut coarse, mut fine] = [(); 2].map(|()| Glide::new([0.0; 2], [0.0; 2], limits));
        for (target, time, frames) in hops {
            assert!(coarse.set_target(target) && fine.set_target(target));
            crate::support::uneven(time, frames).into_iter().for_each(|dt| _ = fine.step(dt));
            near!(apart(coarse.step(time), fine.value()), 0.0, 1e-8);
        }
    });
}
