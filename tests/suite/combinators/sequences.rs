use portamento::prelude::*;

use crate::fixtures::line;
use crate::support::near;

#[test]
fn time_left_over_passes_on() {
    assert_eq!(line(0.0, 10.0, 1.0).then(line(10.0, 20.0, 1.0)).step(1.5), 15.0);
    let mut after_follower =
        Smooth::new(0.0, 1.0, 2.0).then_from(|end| line(end, end + 10.0, 10.0));
    near!(after_follower.step(6.0), 1.0 + 6.0 - 1e4_f64.ln() / 2.0, 1e-12);
}

#[test]
fn parts_that_take_no_time_are_passed_at_once() {
    let parts =
        [line(0.0, 1.0, 0.0), line(2.0, 3.0, 0.0), line(4.0, 6.0, 1.0), line(7.0, 8.0, 0.0)];
    let mut list = Sequence::new(parts).unwrap();
    assert_eq!((list.value(), list.index(), list.sample(0.5)), (4.0, 2, 5.0));
    assert_eq!((list.step(1.0), list.arrived(), list.advance(0.5.into()).get()), (8.0, true, 0.5));
}

#[test]
fn what_follows_an_endless_part_never_starts() {
    let endless = || line(0.0, 4.0, 1.0).forever();
    let mut chain = endless().then(line(8.0, 9.0, 0.0));
    let parts: [Box<dyn Seek<Value = f64>>; 2] =
        [Box::new(endless()), Box::new(line(8.0, 9.0, 1.0))];
    let mut list = Sequence::new(parts).unwrap();
    for motion in [&mut chain as &mut dyn Seek<Value = f64>, &mut list] {
        motion.seek_to(1e6.into());
        motion.advance(0.25.into());
        motion.advance(Seconds::INFINITY);
        motion.seek_to(Seconds::INFINITY);
        assert_eq!(
            (motion.value(), motion.sample_at(Seconds::INFINITY), motion.arrived()),
            (1.0, 1.0, false)
        );
        assert_eq!((motion.duration(), motion.elapsed().get()), (Seconds::INFINITY, 1e6 + 0.25));
    }
}

#[test]
fn a_long_list_is_scrubbed_both_ways() {
    let mut stairs = Sequence::new([line(0.0, 1.0, 0.5)]).unwrap();
    stairs.extend((1..1000).map(f64::from).map(|end| line(end, end + 1.0, 0.5)));
    for time in [400.25, 3.125, 499.0, 0.0, 250.5] {
        stairs.seek(time);
        assert_eq!((stairs.value(), stairs.step(0.75)), (2.0 * time, 2.0 * time + 1.5));
    }
}

#[test]
fn a_stagger_starts_each_item_in_turn() {
    let mut rows = Group::stagger(vec![line(0.0, 8.0, 1.0); 50], 0.125).unwrap();
    rows.step(2.0);
    assert!(rows.values().eq((0..50).map(|row| f64::from(16 - row).clamp(0.0, 8.0))));
    assert_eq!(rows.duration().get(), 7.125);
}

#[test]
fn a_time_scale_changes_and_pauses_in_flight() {
    let mut scene = line(0.0, 8.0, 8.0).time_scale(2.0);
    assert_eq!((scene.step(1.0), scene.velocity()), (2.0, 2.0));
    scene.set_scale(0.0);
    scene.seek(3.0);
    assert_eq!(
        (scene.step(Seconds::INFINITY), scene.velocity(), scene.idle()),
        (2.0, 0.0, Seconds::INFINITY)
    );
    assert_eq!((scene.duration(), scene.elapsed()), (Seconds::INFINITY, Seconds::ZERO));
    scene.set_scale(0.5);
    assert_eq!(scene.advance(13.0.into()).get(), 1.0);
    scene.set_scale(0.0);
    assert_eq!((scene.advance(3.0.into()).get(), scene.duration()), (3.0, Seconds::ZERO));
    assert_eq!(line(0.0, 1.0, 1.0).delay(3.0).time_scale(2.0).idle().get(), 1.5);
}

#[test]
fn turning_round_plays_back_from_where_it_is() {
    let mut hover = Tween::new(0.0, 16.0, 1.0, Ease::QuadIn).reversible();
    assert_eq!((hover.step(0.75), hover.velocity()), (9.0, 24.0));
    hover.turn_round();
    assert_eq!((hover.value(), hover.velocity(), hover.step(0.25)), (9.0, -24.0, 4.0));
    assert_eq!((hover.advance(1.0.into()).get(), hover.value(), hover.arrived()), (0.5, 0.0, true));
    hover.turn_round();
    assert_eq!((hover.arrived(), hover.step(0.5)), (false, 4.0));
}

#[test]
fn an_endless_motion_turns_round_too() {
    let mut belt = Fling::new(0.0, 2.0, 0.0).reversible();
    belt.step(5.0);
    belt.turn_round();
    assert_eq!((belt.step(1.0), belt.advance(6.0.into()).get(), belt.value()), (8.0, 2.0, 0.0));
}

#[test]
fn a_delayed_move_of_no_time_waits_on_its_start() {
    let cut = || line(1.0, 2.0, 0.0);
    let motions: [Box<dyn Seek<Value = f64>>; 8] = [
        Box::new(cut()),
        Box::new(AnyMotion::from(Smooth::new(1.0, 2.0, 1.0).with_tolerance(5.0))),
        Box::new(cut().then(cut())),
        Box::new(cut().hold(0.0).time_scale(2.0)),
        Box::new(cut().delay(0.0)),
        Box::new(cut().join(cut()).map(|(a, b)| (a + b) / 2.0)),
        Box::new(cut().along(Path::polyline([0.0, 9.0]).unwrap())),
        Box::new(Sequence::new([cut(), cut()]).unwrap()),
    ];
    for motion in motions {
        let mut delayed = motion.delay(1.0);
        assert_eq!([0.5, 1.0].map(|time| delayed.sample(time)), [1.0, 2.0]);
        assert_eq!([0.5, 0.5].map(|dt| delayed.step(dt)), [1.0, 2.0]);
    }
}

#[test]
fn seeking_to_just_short_of_the_end_arrives_and_hands_on_only_the_true_rest() {
    let mut late = line(0.0, 1.0, 0.125).delay(99.875);
    late.seek(100.0 - 1e-5);
    assert!(late.arrived());
    near!(late.advance(1.0.into()).get(), 1.0 - 1e-5, 1e-12);
}
