//! All that an `Animated` can do by steps, it can do by time stamps.

use std::time::{Duration, Instant};

use portamento::prelude::*;
use portamento::{Animated, Transition};
use proptest::prelude::*;

use crate::support::{for_all, near};

fn animated(value: f64, transition: &str) -> Animated<f64> {
    Animated::new(value, transition.parse().unwrap())
}

#[test]
fn it_arrives_takes_over_and_shifts_at_the_time_that_is_given() {
    let mut row = animated(1.0, "200ms");
    row.go(0.0, 1.0);
    assert_eq!([1.19, 1.2, 9.0].map(|now| row.arrived_at(now)), [false, true, true]);

    let fling = Fling::new(0.0, 900.0, 2.0);
    for transition in [SpringParams::default().into(), Transition::new(0.3, Ease::Linear)] {
        let stepped = Animated::take_over(&fling, 350.0, transition.clone());
        let stamped = Animated::take_over_at(&fling, 350.0, transition, 100.0);
        assert_eq!(stamped.at(100.0), 0.0);
        near!(stamped.at(100.125), stepped.at(0.125), 1e-9);
    }

    let mut y = animated(0.0, "200ms");
    y.go(100.0, 10.0);
    assert!(!y.shift_to_at(f64::NAN, 99.0) && !y.follow(f64::NAN, 99.0));
    assert!(y.at(10.1) < 100.0 && y.shift_to_at(140.0, 11.0));
    assert_eq!([11.0, 20.0].map(|now| y.at(now)), [140.0; 2]);
}

#[test]
fn a_value_that_changes_on_every_frame_is_followed_alike_at_any_rate() {
    for transition in ["300ms ease-in-out", "spring(1 100 20 0)", "300ms linear 100ms"] {
        let ways = [60, 144].map(|rate| {
            let (mut steady, mut moved) = (animated(0.0, transition), animated(-50.0, transition));
            moved.go(0.0, 0.0);
            let mut seen = Vec::new();
            for frame in 1..=2 * rate {
                let now = f64::from(frame) / f64::from(rate);
                assert!(steady.follow(100.0 * now, now) && moved.follow(100.0 * now, now));
                near!(steady.at(now), 100.0 * now, 1e-9);
                seen.extend((frame % (rate / 4) == 0).then(|| moved.at(now)));
            }
            seen
        });
        approx::assert_abs_diff_eq!(ways[0][..], ways[1][..], epsilon = 1e-9);
        assert!(ways[0][0] < 24.0 && ways[0][7] == 200.0, "{ways:?}");
    }
}

#[test]
fn stamps_and_steps_give_the_same_motion() {
    let transitions =
        prop::sample::select(vec!["300ms", "400ms linear 0.1s", "spring(1 90 8 0) 0.05s"]);
    let calls = prop::collection::vec((0..3, -9.0..9.0, 0.0..0.4), 1..12);
    for_all(300, (transitions, calls), |(transition, calls)| {
        let (mut stepped, mut stamped) = (animated(0.0, transition), animated(0.0, transition));
        let mut now = 500.0;
        for (call, value, dt) in calls {
            assert!(match call {
                0 => stepped.set_target(value) && stamped.go(value, now),
                1 => stepped.set_value(value) && stamped.set_value_at(value, now),
                _ => stepped.shift_to(value) && stamped.shift_to_at(value, now),
            });
            now += dt;
            near!(stepped.step(dt), stamped.at(now), 1e-8);
            near!(stepped.velocity(), stamped.velocity_at(now), 1e-6);
            assert_eq!(stepped.arrived(), stamped.arrived_at(now));
        }
    });
}

#[test]
fn any_wake_up_time_can_be_added_to_an_instant() {
    for seconds in [0.0, 0.25, 3e9, 1e18, f64::MAX, f64::INFINITY] {
        let timeout = Seconds::new(seconds).timeout();
        assert_eq!(timeout, (seconds <= 3e9).then(|| Duration::from_secs_f64(seconds)));
        assert!(timeout.is_none_or(|timeout| Instant::now().checked_add(timeout).is_some()));
    }
    assert_eq!(Seconds::least([0.0_f32; 0]), Seconds::INFINITY);
}

#[test]
fn a_value_that_is_set_while_a_spring_waits_is_where_that_starts() {
    let mut x = animated(0.0, "spring(1 100 20 0) 200ms");
    assert!(x.go(100.0, 1.0) && x.set_value_at(200.0, 1.08));
    assert_eq!([1.08, 1.19, 9.0].map(|now| x.at(now)), [200.0, 200.0, 100.0]);
}
