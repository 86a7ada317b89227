//! Glides that hold a velocity, stop, and tell when they pass a position.

use portamento::prelude::*;
use proptest::prelude::*;

use super::braking::braked;
use super::pursuit::limits;
use crate::support::{for_all, near, numbers, table};

#[test]
fn it_matches_the_table_also_when_asked_on_every_frame() {
    for row in table("jog", 80) {
        let [v0, goal, speed, acceleration, jerk, duration, p25, p50, p75] = numbers(&row);
        let mut belt = Glide::new(0.0, 0.0, limits(speed, acceleration, jerk)).with_velocity(v0);
        for place in [p25, p50, p75] {
            assert!(belt.set_target_velocity(goal));
            near!(belt.step(duration / 4.0), place, 1e-6, "{row:?}");
        }
        belt.step(duration * 0.249);
        assert!(belt.velocity() != goal && !belt.arrived());
        belt.step(duration * 0.002);
        assert_eq!((belt.velocity(), belt.arrived()), (goal, goal == 0.0), "{row:?}");
    }
}

#[test]
fn a_day_of_jogging_loses_no_precision_and_a_target_takes_over_smoothly() {
    let limits = limits(9.0, 4.0, 16.0);
    let mut belt = Glide::new(0.0, 0.0, limits);
    let mut wheel = Glide::new(Angle::radians(0.0), Angle::radians(0.0), limits);
    let mut steps = Glide::new(1_i64 << 60, 1 << 60, limits);
    for frame in 0..86_400 {
        // Up to 3 and down to 2 by turns, each in half a second.
        let goal = if frame % 2 == 0 { 3.0 } else { 2.0 };
        assert!(
            belt.set_target_velocity(goal)
                && wheel.set_target_velocity(goal)
                && steps.set_target_velocity(goal)
        );
        (_, _, _) = (belt.step(1.0), wheel.step(1.0), steps.step(1.0));
    }
    let way: f64 = 2.5 * 86_400.0 - 1.25;
    near!(belt.value(), way, 1e-9);
    near!(wheel.value().to_radians().sin(), way.sin(), 1e-9);
    assert_eq!(steps.value() - (1 << 60), 215_999);

    // Also to where its jog began, which for an angle is the short way.
    assert!(belt.set_target(0.0) && wheel.set_target(Angle::radians(0.0)));
    assert_eq!((belt.velocity(), belt.target_velocity(), wheel.velocity()), (2.0, None, 2.0));
    assert!(belt.step(1e5) == 0.0 && wheel.duration().get() < 4.0);
}

#[test]
fn a_stop_is_the_quickest_and_never_reverses() {
    let mut motor = Glide::new(0, 10_000, limits(1000.0, 2000.0, f64::INFINITY));
    motor.step(1.0004);
    motor.stop();
    near!(motor.duration().get(), 0.5, 1e-12);

    for_all(300, (braked(), 0.0..4.0), |(limits, time): (_, f64)| {
        let mut motor = Glide::new(0, 5, limits);
        motor.step(time);
        let end = motor.stopping_point();
        for frame in 0..300 {
            motor.stop();
            if frame == 20 {
                motor.set_limits(limits.with_jerk(1e3).unwrap_or(limits));
                motor.set_limits(limits);
            }
            let before = motor.value();
            assert!(motor.step(0.02) >= before && motor.velocity() >= -1e-9, "{motor:?}");
        }
        assert_eq!((motor.value(), motor.target(), motor.arrived()), (end, end, true));
    });
}

#[test]
fn a_vector_turns_to_its_new_velocity_in_the_least_time_and_within_its_top_speed() {
    let mut ship =
        Glide::new([0.0; 2], [0.0; 2], limits(5.0, 2.0, f64::INFINITY)).with_velocity([3.0, 0.0]);
    assert!(ship.set_target_velocity([0.0, 4.0]) && !ship.set_target_velocity([f64::NAN, 0.0]));
    approx::assert_abs_diff_eq!(ship.step(2.5)[..], [3.75, 5.0][..], epsilon = 1e-12);
    assert!(
        ship.set_target_velocity([-60.0, 80.0])
            && ship.least_time() == Seconds::INFINITY
            && !ship.arrive_in(9.0)
    );
    ship.step(9.0);
    assert_eq!(ship.velocity(), [-3.0, 4.0]);
}

#[test]
fn a_noisy_joystick_that_circles_is_followed() {
    for_all(60, braked(), |limits| {
        let mut ship = Glide::new([0.0_f32; 2], [0.0; 2], limits);
        for frame in 0..1500_u16 {
            let angle = f32::from(frame) / 600.0 + 0.002 * f32::from(frame % 7);
            let stick = [2.0 * angle.cos(), 2.0 * angle.sin()];
            ship.set_target_velocity(stick);
            ship.step(1.0_f32 / 60.0);
            let [x, y] = ship.velocity();
            assert!(
                frame < 600 || f32::hypot(x - stick[0], y - stick[1]) < 0.25,
                "{frame}: {ship:?}"
            );
        }
    });
}

#[test]
fn it_tells_when_it_first_reaches_a_position() {
    let moves = (braked(), -2.0..2.0, -3.0..3.0, 0..3, 0.0..1.0, -4.0..4.0);
    for_all(400, moves, |(limits, v0, to, mode, time, place): (_, f64, f64, _, f64, f64)| {
        let mut glide = Glide::new(0.0, to, limits).with_velocity(v0);
        match mode {
            0 => glide.stop(),
            1 => assert!(glide.set_target_velocity(to)),
            _ => {}
        }
        glide.step(time);
        let (now, side) = (glide.elapsed().get(), (place - glide.value()).signum());
        for (place, side) in
            [(place, side), (glide.target(), (glide.target() - glide.value()).signum())]
        {
            let found = glide.time_to(place).map(Seconds::get);
            let mut before =
                (0..200).map(|part| now + found.unwrap_or(40.0) * f64::from(part) / 200.0);
            assert!(
                found == Some(0.0) || before.all(|time| side * (place - glide.sample(time)) > 0.0),
                "{found:?}"
            );
            found.inspect(|found| near!(glide.sample(now + found), place, 1e-9));
        }
    });
}

#[test]
fn a_stepper_makes_every_step_by_its_timer() {
    for jerk in [f64::INFINITY, 9e3] {
        let mut motor = Glide::new(0, 500, limits(1000.0, 2000.0, jerk));
        let (duration, mut total) = (motor.duration().get(), 0.0);
        for step in 1..=500 {
            let wait = motor.time_to(step).unwrap();
            total += wait.get();
            assert!(wait.get() >= 0.999e-3 && motor.step(wait) == step);
        }
        near!(total, duration, 1e-12);
        assert!(motor.arrived() && motor.time_to(501).is_none());
    }
}

#[test]
fn a_vector_stops_on_its_stopping_point_whenever_that_is_asked() {
    let targets = prop::array::uniform2(prop::array::uniform3(-2.0..2.0));
    for_all(200, (braked(), targets), |(limits, targets): (_, [[f64; 3]; 2])| {
        let mut gantry = Glide::new([0.0; 3], targets[0], limits);
        gantry.step(1.0);
        gantry.set_target(targets[1]);
        gantry.step(0.5);
        let before = gantry.stopping_point();
        gantry.stop();
        gantry.step(0.05);
        let (during, end) = (gantry.stopping_point(), gantry.step(99.0));
        approx::assert_abs_diff_eq!(before[..], end[..], epsilon = 1e-9);
        assert_eq!(during, end);
    });
}

#[test]
fn a_tremor_of_the_joystick_does_not_change_how_it_brakes() {
    let [clean, noisy] = [0.0, 0.001].map(|noise| {
        let mut ship =
            Glide::new([0.0; 2], [0.0; 2], limits(2.0, 4.0, 20.0).with_braking(1.0).unwrap());
        for ([x, y], frames) in [([2.0, 0.0], 1200), ([0.0, 2.0], 1200), ([0.0, -2.0], 120)] {
            for frame in (0..frames).map(f64::from) {
                ship.set_target_velocity([
                    x + noise * (frame * 2.1).sin(),
                    y + noise * (frame * 3.7).cos(),
                ]);
                ship.step(1.0 / 120.0);
            }
        }
        ship.velocity()[1]
    });
    near!(clean, noisy, 0.02);
}

#[test]
fn writing_its_own_target_or_value_back_does_not_end_a_jog() {
    for_all(50, (braked(), prop::array::uniform2(-3.0..3.0_f32)), |(limits, goal)| {
        let mut ship = Glide::new([0.0_f32; 2], [1.0, 0.0], limits);
        ship.step(0.3);
        ship.set_target_velocity(goal);
        let mut untouched = ship.clone();
        for _ in 0..40 {
            assert!(ship.set_target(ship.target()) && ship.set_value(ship.value()));
            assert_eq!(ship.step(0.1), untouched.step(0.1));
        }
        assert_eq!(ship.target_velocity(), Some(goal));
    });
}

/// With a jerk of 6, its position is `t³ - 6 t² + 9 t`: it turns at 4 after 1 s, and at 0 after 3 s.
#[test]
fn it_tells_the_time_to_a_position_that_it_passes_three_times_in_one_ramp() {
    for side in [1.0, -1.0] {
        let glide = Glide::new(0.0, side * 1e6, limits(1e3, 1e2, 6.0));
        let glide = glide.with_velocity(side * 9.0).with_acceleration(side * -12.0);
        for (now, position, time) in [
            (0.0, 2.0, 2.0 - 3_f64.sqrt()),
            (0.0, 3.125, 0.5),
            (0.5, 2.0, 2.0),
            (1.2, 3.375, 1.5),
            (2.5, 2.0, 2.0 + 3_f64.sqrt()),
            (0.0, 20.0, 5.0),
            (1.5, 4.0, 4.0),
        ] {
            let mut glide = glide.clone();
            glide.step(now);
            near!(
                glide.time_to(side * position).unwrap().get(),
                time - now,
                1e-9,
                "{position} from {now}"
            );
        }
        assert_eq!(glide.time_to(-side * 0.01), None);
    }
}
