use std::time::Duration;

use portamento::prelude::*;

#[test]
fn neighbours_that_arrive_together_are_each_reported_once_in_order() {
    let mut actions = Actions::new();
    for key in [3, 0, 4, 1, 2] {
        actions.insert(key, Translation::new(0.0, if key == 3 { 2.0 } else { 1.0 }, 1.0));
    }
    let mut reports = Vec::new();
    for _ in 0..3 {
        actions
            .step(1.0, |&key, value, status| reports.push((key, value, status == Status::Arrived)));
    }
    assert_eq!(
        reports,
        [
            (0, 1.0, true),
            (1, 1.0, true),
            (2, 1.0, true),
            (3, 1.0, false),
            (4, 1.0, true),
            (3, 2.0, true)
        ]
    );
    assert!(actions.is_empty());
}

#[test]
fn a_million_arrive_in_one_frame_with_no_allocation() {
    let mut actions =
        Actions::from_iter((0..1_000_000).map(|key| (key, Translation::new(0.0_f32, 1.0, 1.0))));
    let mut next = 0;
    let counted = allocation_counter::measure(|| {
        actions.step(2.0, |&key, value, status| {
            assert_eq!((key, value, status), (next, 1.0, Status::Arrived));
            next += 1;
        });
    });
    assert_eq!((next, actions.len(), counted.count_total), (1_000_000, 0, 0));
}

#[test]
fn a_live_key_is_replaced_and_kinds_mix() {
    let mut actions: Actions<&str, Box<dyn Motion<Value = f64>>> = Actions::new();
    actions.insert("door", Box::new(Translation::new(0.0, 9.0, 1.0)));
    actions.insert("door", Box::new(Tween::cosine(0.0, 4.0, 2.0)));
    let mut values = Vec::new();
    actions.step(1.0, |_, value, _| values.push(value));
    assert_eq!((actions.len(), values), (1, vec![2.0]));
}

#[test]
fn a_list_sleeps_until_its_earliest_change_or_unreported_arrival() {
    let mut actions = Actions::new();
    assert_eq!(actions.idle(), Seconds::INFINITY);
    actions.insert(0, Tween::cosine(0.0, 1.0, 1.0).delay(4.0).hold(8.0));
    for (idle, dt) in [(4.0, 3.0), (1.0, 1.0), (0.0, 2.0), (7.0, 0.0)] {
        assert_eq!(actions.idle().get(), idle);
        actions.step(dt, |_, _, _| {});
    }
    actions.insert(1, Tween::cosine(0.0, 1.0, 0.0).delay(0.0).hold(0.0));
    assert_eq!(actions.idle(), Seconds::ZERO);
}

#[test]
fn a_heartbeat_leaves_out_its_rests_and_survives_a_clock_that_runs_backward() {
    let mut heart = Heartbeat::new(0.02);
    let beats = |heart: &mut Heartbeat, times: [u64; 4]| {
        times.map(|ms| heart.beat(Duration::from_millis(ms)).get())
    };
    assert_eq!(beats(&mut heart, [500, 530, 100, 110]), [0.02, 0.03, 0.0, 0.01]);
    heart.rest();
    assert!(heart.is_resting());
    assert_eq!(beats(&mut heart, [9000, 9000, 9250, 9270]), [0.02, 0.0, 0.25, 0.02]);
    assert_eq!(
        [Seconds::INFINITY, 0.25.into()].map(Duration::from),
        [Duration::MAX, Duration::from_millis(250)]
    );
}

#[test]
fn retain_and_clear_stop_motions_with_no_report() {
    let mut actions = Actions::from_iter((0..4).map(|key| (key, Tween::cosine(0.0, 1.0, 1.0))));
    actions.retain(|key, _| key % 2 == 1);
    let mut reported = Vec::new();
    actions.step(0.5, |key, _, _| reported.push(*key));
    actions.clear();
    actions.step(9.0, |key, _, _| reported.push(*key));
    assert_eq!(reported, [1, 3]);
}
