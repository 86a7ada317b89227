use portamento::prelude::*;
use proptest::prelude::*;

use crate::support::{decades, for_all, near, numbers, table, uneven};

#[test]
fn it_matches_the_table_in_one_step_and_in_a_thousand() {
    for row in table("log_follower", 300) {
        let [start, target, energy, t, position, velocity] = numbers(&row);
        let gap = (target - start).abs();
        let fresh = LogFollower::new(start, target, energy).with_tolerance(0.0);
        let (mut one, mut many, mut restarted) = (fresh.clone(), fresh.clone(), fresh);
        near!(one.step(t), position, 1e-12 * gap, "{row:?}");
        // The same bound, carried through the law from the gap to the velocity.
        near!(one.velocity(), velocity, 1e-12 * gap * energy / (1.0 + one.distance()), "{row:?}");
        for dt in uneven(t, 1000) {
            many.step(dt);
            restarted.set_energy(0.0);
            restarted.set_energy(energy);
            restarted.step(dt);
        }
        near!(many.value(), position, 1e-9 * gap, "{row:?}");
        near!(restarted.value(), position, 1e-9 * gap, "{row:?}");
    }
}

/// The time that the law takes from one gap down to another, at energy 1: the integral of
/// `1 / ln(1 + g)`, by Simpson's rule.
fn time_between(wide: f64, narrow: f64) -> f64 {
    let h = (wide - narrow) / 4000.0;
    let f = |i: u32| 1.0 / (narrow + h * f64::from(i)).ln_1p();
    (0..2000).map(|i| f(2 * i) + 4.0 * f(2 * i + 1) + f(2 * i + 2)).sum::<f64>() * (h / 3.0)
}

#[test]
fn it_is_right_for_gaps_from_1e_minus_12_to_1e300() {
    let gaps = prop_oneof![decades(-12.0, 6.0), decades(6.0, 300.0)];
    for_all(1500, (gaps, decades(-5.0, -0.2)), |(gap, part)| {
        let left = gap * (1.0 - part);
        let mut follower = LogFollower::new(-gap, 0.0, 1.0).with_tolerance(0.0);
        near!(follower.step(time_between(gap, left)), -left, 1e-13 * gap);
    });
}

#[test]
fn its_first_steps_are_not_lost_beside_a_huge_gap() {
    near!(LogFollower::new(0.0, 1e300, 2.0).step(0.5), 1e300_f64.ln(), 1e-12);
}

#[test]
fn it_never_overshoots_or_turns_back_at_any_energy() {
    for_all(500, (-1e3..1e3, -1e3..1e3_f64, decades(-2.0, 12.0)), |(from, to, energy)| {
        let mut follower = LogFollower::new(from, to, energy);
        let mut last = from;
        for dt in uneven(2e3 / energy, 300) {
            let value = follower.step(dt);
            assert!((last.min(to)..=last.max(to)).contains(&value), "{last} to {value}");
            last = value;
        }
        assert_eq!(last, to);
    });
}

#[test]
fn it_works_alike_upward_downward_and_among_negative_numbers() {
    let gap = |from: f64, to: f64| (LogFollower::new(from, to, 1.0).step(1.0) - to).abs();
    for (from, to) in [(0.0, 2.0), (4.0, 2.0), (-7.0, -9.0), (-1.0, 1.0)] {
        near!(gap(from, to), 2.0 - 0.915469781, 1e-9);
    }
    for (from, to) in [(10.0, 2.0), (3.0, 2.0), (100.0, 0.0)] {
        let mut follower = LogFollower::new(from, to, 1.0);
        assert_eq!(
            (follower.step(100.0), follower.arrived(), follower.distance()),
            (to, true, 0.0)
        );
    }
}

#[test]
fn it_arrives_when_the_law_meets_the_tolerance() {
    let follower = LogFollower::new(0.0, 3.0, 2.0).with_tolerance(0.5);
    near!(follower.duration().get(), time_between(3.0, 0.5) / 2.0, 1e-12);
}

#[test]
fn a_vector_closes_its_euclidean_gap() {
    let [x, y] = LogFollower::new([0.0, 0.0], [1.2, -1.6], 1.0).step(1.0);
    near!(x, 0.6 * 0.915469781, 1e-9);
    near!(y, -0.8 * 0.915469781, 1e-9);
}

#[test]
fn it_tells_when_it_reaches_each_value_of_the_table() {
    for row in table("log_follower", 300) {
        let [start, target, energy, t, position, velocity] = numbers(&row);
        let mut follower = LogFollower::new(start, target, energy).with_tolerance(0.0);
        // A rounding of the position is worth this much time.
        let bound = 1e-12 * t + 4e-16 * start.abs().max(target.abs()) / velocity.abs();
        for share in [1.0, 0.75] {
            let Some(time) = follower.time_to(position) else {
                assert_eq!(position, target, "{row:?}");
                break;
            };
            near!(time.get(), share * t, bound, "{row:?}");
            follower.step(t / 4.0);
        }
    }
}

#[test]
fn the_time_to_a_value_is_right_however_near_that_is() {
    for_all(500, (decades(-6.0, 200.0), decades(-15.0, -0.2)), |(gap, part)| {
        let time = LogFollower::new(0.0, gap, 1.0).with_tolerance(0.0).time_to(part * gap);
        let h = part * gap / 4000.0;
        let middles = (0..4000).map(|i| h / (gap - h * (f64::from(i) + 0.5)).ln_1p());
        near!(time.unwrap().get() / middles.sum::<f64>(), 1.0, 1e-7);
    });
}

#[test]
fn it_never_reaches_what_is_behind_it_or_beyond_its_target() {
    let mut speed = LogFollower::new(60.0_f32, -20.0, 12.0);
    let now = speed.step(0.3);
    let times = [now, 60.0, -20.5, f32::NAN].map(|value| speed.time_to(value));
    assert_eq!(times, [Some(Seconds::ZERO), None, None, None]);
    for value in [-20.0, -19.99995] {
        near!(speed.time_to(value).unwrap().get(), (speed.duration() - 0.3).get(), 1e-12);
    }
    assert_eq!(speed.clone().with_tolerance(0.0).time_to(-20.0), None);
    speed.set_energy(0.0);
    assert_eq!([now, 0.0].map(|value| speed.time_to(value)), [Some(Seconds::ZERO), None]);
    speed.jump_to(3.0);
    assert_eq!([3.0, 3.1].map(|value| speed.time_to(value)), [Some(Seconds::ZERO), None]);
}

#[test]
fn the_time_to_an_integer_or_an_angle_is_that_of_its_number() {
    let time = |to: f64, value| LogFollower::new(0.0, to, 2.0).time_to(value).unwrap().get();
    let mut count = LogFollower::new(0_u8, 9, 2.0);
    assert_eq!(count.step(0.15), 1);
    near!(count.time_to(1).unwrap().get(), time(9.0, 1.0) - 0.15, 1e-12);

    let (up, turn) = (Angle::radians(0.0), std::f64::consts::TAU);
    let needle = LogFollower::new(up, Angle::radians(-1.0).increasing(1), 2.0);
    for (value, way) in [(1.0, 1.0), (-2.0, turn - 2.0), (-0.5, turn - 0.5)] {
        near!(
            needle.time_to(Angle::radians(value)).unwrap().get(),
            time(2.0 * turn - 1.0, way),
            1e-12
        );
    }
    assert_eq!(LogFollower::new(up, Angle::radians(1.0), 2.0).time_to(Angle::radians(-1.0)), None);
}

#[test]
fn a_car_is_tuned_to_pass_100_after_8_seconds_in_one_line() {
    let energy = LogFollower::new(0.0, 220.0, 1.0).time_to(100.0).unwrap().get() / 8.0;
    near!(energy, 2.441, 5e-4);
    near!(LogFollower::new(0.0, 220.0, energy).step(8.0), 100.0, 1e-10);
}

#[test]
fn a_change_of_pull_at_zero_is_the_same_at_any_frame_rate() {
    let after = 3.0 - time_between(80.0, 20.0) / 12.0;
    for rate in [10, 1000] {
        let mut speed = LogFollower::new(60.0, -20.0, 12.0);
        for _ in 0..3 * rate {
            let mut dt = Seconds::new(1.0 / f64::from(rate));
            if let Some(time) = speed.time_to(0.0).filter(|&time| time <= dt) {
                speed.step(time);
                speed.set_energy(3.0);
                dt -= time;
            }
            speed.step(dt);
        }
        near!(time_between(20.0, speed.distance()) / 3.0, after, 1e-9);
    }
}

#[test]
fn one_shape_is_kept_in_any_units() {
    let in_km_h = LogFollower::new(0.0, 100.0, 3.0).step(1.0);
    near!(in_km_h, 14.0, 0.5);
    near!(LogFollower::new(0.0, 1.0, 3.0).step(1.0), 0.92, 0.005);

    #[derive(Clone, Copy)]
    struct Part {
        of_top_speed: f64,
    }
    portamento::animatable!(Part { of_top_speed: f64 => 100.0 });
    let [stop, top] = [0.0, 1.0].map(|of_top_speed| Part { of_top_speed });
    near!(LogFollower::new(stop, top, 3.0).step(1.0).of_top_speed, in_km_h / 100.0, 1e-14);
}
