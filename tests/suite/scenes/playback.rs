use portamento::Playback;
use portamento::prelude::*;
use proptest::prelude::*;

use crate::fixtures::{FRAME, STEPS_OF_A_SECOND, line};
use crate::laws::trees::{At, trees};
use crate::support::{for_all, near};

type Play = Playback<Tween<f64>, char>;

fn play(seconds: f64, cues: &[f64]) -> Play {
    Playback::new(line(0.0, seconds, seconds)).with_cues(cues.iter().copied().zip('a'..)).unwrap()
}

fn heard(play: &mut Play, dt: f64) -> String {
    play.step(dt);
    play.passed().collect()
}

#[test]
fn a_pause_or_a_new_speed_fires_nothing() {
    for speed in [0.0, 0.25] {
        let mut scene = play(10.0, &[1.0, 2.0, 9.0]);
        assert_eq!(heard(&mut scene, 3.0), "ab");
        scene.set_speed(speed);
        assert_eq!((scene.position().get(), heard(&mut scene, FRAME)), (3.0, "".into()));
        scene.set_speed(1.0);
        assert_eq!([FRAME, 9.0].map(|dt| heard(&mut scene, dt)), ["", "c"]);
    }
}

#[test]
fn a_door_that_turns_round_early_fires_nothing() {
    let mut door = play(1.0, &[0.5, 1.0]);
    door.step(0.25);
    door.set_speed(-1.0);
    assert_eq!((heard(&mut door, 9.0), door.value(), door.arrived()), ("".into(), 0.0, true));
}

#[test]
fn it_seeks_and_skips_while_paused() {
    for skip in [Play::skip, |play: &mut Play| _ = play.step(Seconds::INFINITY)] {
        let mut scene = play(10.0, &[1.0, 2.0, 9.0]);
        scene.step(3.0);
        scene.set_speed(0.0);
        scene.seek(0.0);
        assert_eq!((scene.value(), scene.passed().count()), (0.0, 0));
        scene.seek(1.5);
        skip(&mut scene);
        assert_eq!(
            (scene.value(), scene.arrived(), String::from_iter(scene.passed())),
            (10.0, true, "bc".into())
        );
        assert_eq!(heard(&mut scene, FRAME), "");
    }
}

#[test]
fn backward_the_cues_come_in_reverse_and_say_so() {
    let mut door = play(1.0, &[0.25, 0.75]);
    door.seek(1.0);
    door.set_speed(-1.0);
    assert_eq!((heard(&mut door, 1.0), door.passed().is_backward()), ("ba".into(), true));
}

#[test]
fn a_loop_goes_round_backward_too() {
    let mut belt = Playback::new(line(0.0, 10.0, 1.0)).looping();
    belt.step(0.5);
    belt.set_speed(-1.0);
    assert_eq!((belt.step(0.75), belt.velocity(), belt.arrived()), (7.5, -10.0, false));
}

#[test]
fn laps_are_counted_without_walking_them_and_never_run_out() {
    let mut ticks = play(1.0, &[0.25, 0.5]).looping();
    ticks.step(1e15);
    assert_eq!(ticks.passed().count(), 2_000_000_000_000_000);
    ticks.step(1e300);
    assert_eq!([f64::INFINITY, f64::NAN, 1.0].map(|dt| heard(&mut ticks, dt)), ["", "", "ab"]);
    assert!(!ticks.set_speed(f64::NAN) && !ticks.set_speed(f64::INFINITY));
}

#[test]
fn cues_and_the_end_come_on_their_frames_at_any_speed() {
    for (dt, frames) in [(Seconds::from(FRAME), 60), (0.02_f32.into(), 50)] {
        let mut door = play(1.0, &[0.1, 0.6, 1.0]);
        for (speed, expected) in [(0.5_f64, [2, 12, 20]), (-1.0, [0, 4, 9])] {
            door.set_speed(speed);
            let mut due = Vec::new();
            for frame in 1..=(f64::from(frames) / speed.abs()) as u32 {
                assert!(!door.arrived());
                door.step(dt);
                due.extend(door.passed().map(|_| frame));
            }
            assert!(door.arrived());
            assert_eq!(due, expected.map(|tenths| (tenths * frames / 10).max(1)));
        }
    }
}

#[test]
fn it_waits_in_a_delay_and_hands_on_its_time() {
    let mut late = Playback::new(line(0.0, 1.0, 0.0)).with_cues([(0.0, 'a')]).unwrap().delay(1.0);
    assert_eq!((late.step(0.5), late.inner().passed().count()), (0.0, 0));
    assert_eq!(
        (late.advance(1.0.into()).get(), late.value(), late.inner().passed().count()),
        (0.5, 1.0, 1)
    );
    let mut quick = play(1.0, &[]);
    quick.set_speed(4.0);
    assert_eq!(quick.advance(1.0.into()).get(), 0.75);
}

#[test]
fn a_motion_with_no_end_plays_back_to_its_start() {
    let mut belt =
        Playback::new(Fling::new(0.0, 2.0, 0.0)).with_cues([(1.0, 'a'), (9.0, 'b')]).unwrap();
    belt.step(5.0);
    belt.skip();
    belt.set_speed(-2.0);
    assert_eq!(
        (belt.step(1.0), belt.step(9.0), String::from_iter(belt.passed())),
        (6.0, 0.0, "a".into())
    );
}

#[test]
fn a_motion_that_is_changed_plays_on_from_its_new_start() {
    let mut door = play(4.0, &[1.0, 3.0]);
    door.step(2.0);
    door.inner_mut().restart_to(10.0);
    assert_eq!((heard(&mut door, 2.0), door.value()), ("a".into(), 6.0));
}

/// Time is in eighths of a frame, on a line along which the laps are unrolled.
#[test]
fn each_crossing_yields_its_cue_once_in_order_under_any_calls() {
    let calls = prop::collection::vec((0..7, prop_oneof![0..3_i64, 0..40_i64]), 1..40);
    let cues = prop::collection::vec(0..=8_i64, 0..5);
    for_all(
        4000,
        (cues, any::<bool>(), any::<bool>(), calls),
        |(mut cues, looping, round, calls)| {
            let (frame, length) = (if round { 1.0 / 64.0 } else { FRAME }, 64);
            cues.sort();
            let mut play =
                play(8.0 * frame, &Vec::from_iter(cues.iter().map(|&cue| cue as f64 * frame)));
            play.set_looping(looping);
            let laps = if looping { -300..300 } else { 0..1 };
            let all: Vec<(i64, char)> = laps
                .flat_map(|lap| cues.iter().map(move |cue| lap * length + 8 * cue).zip('a'..))
                .collect();
            let first = if looping { 300 * cues.len() } else { 0 };
            // `behind` is `None` after a seek, until it is known which way it leaves.
            let (mut now, mut speed, mut behind) = (0_i64, 8, None);
            for (call, number) in calls {
                match call {
                    0 => speed = [-16, -8, -2, 0, 4, 8][number as usize % 6],
                    1 => {
                        (now, behind, _) =
                            (8 * (number % 9), None, play.seek((number % 9) as f64 * frame))
                    }
                    _ => {
                        let (from, way) = (now, number * speed);
                        now = if looping { now + way } else { (now + way).clamp(0, length) };
                        let before = |time: i64| all.partition_point(|cue| cue.0 < time);
                        let old = behind.unwrap_or(match from {
                            0 => first,
                            _ if way > 0 => before(from),
                            _ if from == length => first + cues.len(),
                            _ => before(from + 1),
                        });
                        let new = match way.signum() {
                            1 => before(now + 1).max(old),
                            -1 => before(now).min(old),
                            _ => old,
                        };
                        let crossed = all[old.min(new)..old.max(new)].iter().map(|cue| cue.1);
                        let expected: String =
                            if way < 0 { crossed.rev().collect() } else { crossed.collect() };
                        let (idle, value) = (play.idle().get(), play.value());
                        assert_eq!(
                            heard(&mut play, number as f64 * frame),
                            expected,
                            "{from} to {now}"
                        );
                        assert!(
                            number as f64 * frame >= idle - 1e-9
                                || expected.is_empty() && play.value() == value
                        );
                        behind = if way == 0 { behind } else { Some(new) };
                    }
                }
                play.set_speed(speed as f64 / 8.0);
                let miss = (play.position().get() / frame * 8.0 - now as f64)
                    .rem_euclid(if looping { 64.0 } else { 1e3 });
                near!(miss.min(if looping { 64.0 } else { 1e3 } - miss), 0.0, 1e-9);
                assert_eq!(play.value(), play.inner().sample(play.position()));
                #[cfg(feature = "serde")]
                if call == 2 {
                    let copies = crate::saving::reloaded(&play);
                    assert!(copies.iter().all(|copy| *copy == play));
                    play = copies[0].clone();
                }
            }
        },
    );
}

#[test]
fn any_tree_is_shown_at_the_position_whatever_the_speeds() {
    let calls = prop::collection::vec(
        (prop::sample::select(vec![-2.0, -0.5, 0.0, 1.0, 3.0]), 1..9_u32),
        1..20,
    );
    for_all(1500, (trees(), calls), |(tree, calls)| {
        let (mut play, mut now) = (Playback::new(tree.build(FRAME)), 0.0);
        for (speed, frames) in calls.into_iter().filter(|call| call.0 != 0.0) {
            play.set_speed(speed);
            let counted = allocation_counter::measure(|| _ = play.step(f64::from(frames) * FRAME));
            now = (now + speed * f64::from(frames)).clamp(0.0, tree.duration());
            let at = if speed < 0.0 && now == 0.0 { At::Before } else { At::Time(now) };
            near!(play.value(), tree.value(at), 1e-8, "at {now}");
            assert_eq!(counted.count_total, 0);
        }
    });
}

#[test]
fn a_loop_that_is_edited_on_its_seam_goes_on_yielding_each_cue_once_a_lap() {
    for (dt, steps) in STEPS_OF_A_SECOND {
        let mut scene = play(1.0, &[0.25, 0.75]).looping();
        assert_eq!(String::from_iter((0..steps).map(|_| heard(&mut scene, dt.into()))), "ab");
        let mut longer = scene.with_motion(line(0.0, 2.0, 2.0));
        assert_eq!([1.0, 2.0, 2.0].map(|dt| heard(&mut longer, dt)), ["ab"; 3], "{dt}");
    }
}
