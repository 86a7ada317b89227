//! Glides that arrive together, tell where they can stop, and keep their limits in a turn.

use portamento::prelude::*;
use proptest::prelude::*;

use super::pursuit::limits;
use crate::support::{for_all, near};

fn jerks() -> impl Strategy<Value = f64> {
    prop_oneof![Just(f64::INFINITY), 1.0..60.0]
}

fn length(v: [f64; 3]) -> f64 {
    v.map(|x| x * x).iter().sum::<f64>().sqrt()
}

fn in_flight() -> impl Strategy<Value = Glide<f64>> {
    (jerks(), prop::array::uniform2(-9.0..9.0), 0.0..3.0).prop_map(
        |(jerk, [first, second], time): (_, _, f64)| {
            let mut glide = Glide::new(0.0, first, limits(2.0, 3.0, jerk));
            glide.step(time);
            glide.set_target(second);
            glide
        },
    )
}

#[test]
fn it_arrives_just_when_asked_from_any_state() {
    for_all(300, (in_flight(), 0.0..6.0), |(quick, more): (_, f64)| {
        let (mut glide, time) = (quick.clone(), quick.least_time().get() + more);
        assert!(!glide.arrive_in(0.99 * quick.least_time().get()) && glide == quick);
        assert!(!glide.arrive_in(f64::NAN) && !glide.arrive_in(f64::INFINITY));
        assert!(glide.arrive_in(time));
        near!(glide.velocity(), quick.velocity(), 1e-12);
        near!(glide.least_time().get(), quick.least_time().get(), 1e-8);
        let (dt, jerk) = (time / 100.0, glide.limits().jerk().unwrap_or(f64::INFINITY));
        let mut before = quick;
        for _ in 0..100 {
            assert!(!glide.arrived());
            glide.step(dt);
            assert!((glide.value() - before.value()).abs() <= 2.0 * dt + 1e-9);
            assert!((glide.velocity() - before.velocity()).abs() <= 3.0 * dt + 1e-9);
            assert!((glide.acceleration() - before.acceleration()).abs() <= jerk * dt + 1e-9);
            before = glide.clone();
        }
        assert_eq!((glide.arrived(), glide.value()), (true, glide.target()));
    });
}

#[test]
fn a_least_time_that_went_through_an_f32_is_taken() {
    for_all(300, (in_flight(), any::<bool>()), |(mut glide, is_slowed)| {
        assert!(!is_slowed || glide.arrive_in(glide.least_time().get() + 1.0));
        let time = glide.least_time().get() as f32;
        assert!(!glide.arrive_in(0.9999 * time) && glide.arrive_in(time));
        assert_eq!((glide.step(time), glide.arrived()), (glide.target(), true));
    });
}

#[test]
fn two_axes_that_are_sent_on_in_flight_arrive_on_one_frame() {
    for_all(100, (in_flight(), in_flight()), |(mut pan, mut tilt)| {
        let time = pan.least_time().max(tilt.least_time());
        assert!(pan.arrive_in(time) && tilt.arrive_in(time));
        while !pan.arrived() {
            pan.step(1.0 / 60.0);
            tilt.step(1.0 / 60.0);
            assert_eq!(pan.arrived(), tilt.arrived());
        }
    });
}

#[test]
fn it_can_stop_on_its_stopping_point_and_no_sooner() {
    for_all(200, (jerks(), 0.05..4.0), |(jerk, time): (_, f64)| {
        let mut lift = Glide::new(0.0, 99.0, limits(2.0, 1.0, jerk));
        lift.step(time);
        let stop = lift.stopping_point();
        let furthest = |floor| {
            let mut lift = lift.clone();
            lift.set_target(floor);
            (0..4000).map(|_| lift.step(0.002)).fold(0.0, f64::max)
        };
        near!(furthest(stop), stop, 1e-9);
        let short = (lift.value() + stop) / 2.0;
        assert!(furthest(short) > short);
    });
}

#[test]
fn its_limits_hold_however_it_is_turned() {
    let turns = prop::collection::vec((prop::array::uniform3(-6.0..6.0), 0.02..1.5), 8);
    for_all(150, (jerks(), turns), |(jerk, turns): (_, Vec<([f64; 3], f64)>)| {
        let mut head = Glide::new([0.0; 3], [0.0; 3], limits(2.0, 3.0, jerk));
        for (target, time) in turns {
            let velocity = head.velocity();
            head.set_target(target);
            near!(length([0, 1, 2].map(|i| head.velocity()[i] - velocity[i])), 0.0, 1e-9);
            for _ in 0..20 {
                let before = head.value();
                let now = head.step(time / 20.0);
                assert!(length([0, 1, 2].map(|i| now[i] - before[i])) <= 2.0 * time / 20.0 + 1e-9);
                assert!(length(head.velocity()) <= 2.0 + 1e-9, "{head:?}");
                assert!(length(head.acceleration()) <= 3.0 + 1e-9, "{head:?}");
            }
        }
        assert_eq!(head.step(60.0), head.target());
    });
}

#[test]
fn a_deadline_holds_for_a_new_target_until_it_has_passed() {
    for_all(100, (jerks(), prop::array::uniform2(1.0..2.0)), |(jerk, target): (_, [f64; 2])| {
        let mut crane = Glide::new([0.0; 2], [3.0, 0.0], limits(2.0, 3.0, jerk));
        assert!(crane.arrive_in(20.0));
        crane.step(4.0);
        let (mut hurried, mut far) = (crane.clone(), crane.clone());
        assert!(crane.set_target(target) && crane.set_value([0.5, 0.0]));
        crane.set_limits(limits(2.5, 3.0, jerk));
        near!(crane.duration().get(), 16.0, 1e-9);
        assert!(crane.step(12.0) != target && crane.step(4.0) == target && crane.arrived());

        assert!(crane.set_target([0.0; 2]) && far.set_target([99.0, 0.0]));
        assert!(hurried.arrive_in(hurried.least_time()) && hurried.set_target([0.7, 0.0]));
        for glide in [crane, far, hurried] {
            near!(glide.duration().get(), glide.least_time().get(), 1e-9);
        }
    });
}

#[test]
fn a_countdown_in_f32_arrives_on_its_frame() {
    for (rate, seconds) in
        [30_u16, 60, 144, 240].into_iter().flat_map(|rate| [1_u16, 2, 3, 5, 8].map(|it| (rate, it)))
    {
        let mut door = Glide::new(0.0_f32, 10.0, limits(30.0, 90.0, f64::INFINITY));
        let (dt, mut left) = (1.0 / f32::from(rate), f32::from(seconds));
        for _ in 0..rate * seconds {
            assert!(!door.arrived() && door.arrive_in(left));
            door.step(dt);
            left -= dt;
        }
        assert!(door.arrived(), "{seconds} s at {rate} Hz");
    }
}

#[test]
fn a_glide_that_starts_beyond_its_acceleration_comes_to_its_target_with_no_jump() {
    let limits = Limits::new(9.0, 1.0).unwrap().with_jerk(2.0).unwrap();
    let glide = Glide::new(0.0, 50.0, limits).with_acceleration(3.0);
    near!(glide.sample(glide.duration() - 1e-3), 50.0, 1e-6);
}

#[test]
fn a_glide_at_rest_catches_a_target_that_sets_off_within_one_step() {
    let mut glide = Glide::new(0.0, 0.0, Limits::new(2.0, 4.0).unwrap());
    assert_eq!((glide.track(3.0, 3.0), glide.velocity()), (3.0, 1.0));
}

#[test]
fn a_glide_counts_its_turn_in_a_given_time() {
    let mut glide = Glide::new([0.0, 0.0], [9.0, 0.0], Limits::new(2.0, 4.0).unwrap());
    glide.step(1.0);
    glide.set_target([1.5, 9.0]);
    assert!(glide.arrive_in(8.0));
    near!(glide.duration().get(), 8.0, 1e-9);
}
