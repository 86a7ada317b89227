use portamento::prelude::*;
use proptest::prelude::*;

use crate::fixtures::{FRAME, STEPS_OF_A_SECOND};
use crate::support::for_all;

fn scene() -> Cues<char> {
    Cues::new([(2.0, 'c'), (0.0, 'a'), (1.0, 'b'), (2.0, 'd')]).unwrap()
}

#[test]
fn each_cue_comes_once_per_pass_in_order_however_time_is_cut() {
    let steps = prop::collection::vec(prop_oneof![0..4_u32, 0..200_u32], 1..30);
    for_all(
        2000,
        (prop::collection::vec(0..=16_u32, 0..5), steps, prop::option::of(0..5_u32)),
        |(times, steps, plays)| {
            let marks =
                times.iter().enumerate().map(|(index, &time)| (f64::from(time) / 64.0, index));
            let endless = Cues::looping(0.25, marks).unwrap();
            let mut stepped = plays.map_or(endless.clone(), |plays| endless.with_plays(plays));
            let mut tied = stepped.clone();
            let mut expected: Vec<_> = (0..plays.unwrap_or(400))
                .flat_map(|lap| {
                    times.iter().enumerate().map(move |(index, time)| (lap * 16 + time, lap, index))
                })
                .collect();
            expected.sort();
            let (mut now, mut expected) = (0, expected.into_iter().peekable());
            for step in steps {
                now += step;
                let due: Vec<usize> = std::iter::from_fn(|| expected.next_if(|cue| cue.0 <= now))
                    .map(|cue| cue.2)
                    .collect();
                assert!(
                    stepped.step(f64::from(step) / 64.0).eq(&due)
                        && tied.play_to(f64::from(now) / 64.0).eq(&due)
                );
                assert_eq!(
                    stepped.idle().get(),
                    expected.peek().map_or(f64::INFINITY, |cue| f64::from(cue.0 - now) / 64.0)
                );
            }
        },
    );
}

#[test]
fn a_long_step_over_a_loop_yields_each_lap() {
    assert_eq!(Cues::looping(0.25, [(0.125, ())]).unwrap().step(1.0625).count(), 4);
}

#[test]
fn a_cue_on_the_very_end_comes_once_and_on_its_frame() {
    let mut cues = Cues::new([(0.5, 'a'), (1.0, 'b')]).unwrap();
    for frame in 1..=120 {
        let expected = if frame == 30 {
            "a"
        } else if frame == 60 {
            "b"
        } else {
            ""
        };
        assert_eq!(
            String::from_iter(cues.step(std::time::Duration::from_nanos(16_666_666))),
            expected
        );
    }
    assert_eq!(cues.step(Seconds::INFINITY).count(), 0);
}

#[test]
fn skipped_laps_are_counted_without_walking_them() {
    let mut cues = Cues::looping(1.0, [(0.25, 'a'), (0.5, 'b')]).unwrap();
    let mut passed = cues.step(1e15);
    assert_eq!(
        (passed.clone().count(), passed.clone().last()),
        (2_000_000_000_000_000, Some(&'b'))
    );
    assert_eq!((passed.nth(1_000_000_000_001), passed.next_back()), (Some(&'b'), Some(&'b')));
    for dt in [f64::INFINITY, f64::NAN, -1.0] {
        assert_eq!(cues.step(dt).count(), 0);
    }
    assert!(cues.step(1e300).count() > 1 << 60);
    assert_eq!(String::from_iter(cues.step(1.0)), "ab");
    assert_eq!(String::from_iter(Cues::looping(0.0, [(0.0, 'x')]).unwrap().step(9.0)), "x");
}

#[test]
fn scrubbing_is_silent_and_leaves_the_cues_from_there_on() {
    for (time, rest) in
        [(0.0, "abcd"), (0.5, "bcd"), (1.0, "bcd"), (2.0, "cd"), (2.5, ""), (f64::INFINITY, "")]
    {
        for played in [0.0, 9.0] {
            let mut cues = scene();
            _ = cues.step(played);
            cues.seek(time);
            assert_eq!(String::from_iter(cues.step(Seconds::INFINITY)), rest, "from {time}");
        }
    }
    let mut ticks = Cues::looping(1.0, [(0.0, 'a'), (0.5, 'b')]).unwrap();
    ticks.seek(7.25);
    ticks.seek(Seconds::INFINITY);
    assert_eq!((String::from_iter(ticks.step(1.0)), ticks.elapsed().get()), ("ba".into(), 8.25));
}

#[test]
fn playing_backward_is_silent_and_makes_later_cues_due_again() {
    let mut cues = scene();
    let heard = [1.5, 0.5, 0.5, 2.0, 1.0, 3.0].map(|time| String::from_iter(cues.play_to(time)));
    assert_eq!(heard, ["ab", "", "", "bcd", "", "cd"]);
}

#[test]
fn a_cue_beyond_its_loop_is_refused() {
    assert_eq!(Cues::looping(1.0, [(0.5, ()), (1.5, ())]).unwrap_err().position(), Some(1));
}

#[test]
fn a_new_number_of_plays_starts_again() {
    let mut cues = scene();
    assert_eq!(cues.step(1.5).count(), 2);
    assert_eq!(String::from_iter(cues.with_plays(2).step(9.0)), "abcdabcd");
}

#[test]
fn cues_that_are_added_on_the_seam_of_a_loop_come_once_a_lap() {
    for (dt, steps) in STEPS_OF_A_SECOND {
        let mut cues = Cues::looping(1.0, [(0.25, 'a'), (0.75, 'c')]).unwrap();
        let lap = |cues: &mut Cues<char>| -> String {
            (0..steps).flat_map(|_| cues.step(dt).copied().collect::<Vec<_>>()).collect()
        };
        assert_eq!(lap(&mut cues), "ac");
        cues.extend([(0.5, 'b')]);
        assert_eq!([lap(&mut cues), lap(&mut cues)], ["abc", "abc"], "{dt}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn cues_that_are_edited_on_the_seam_of_a_loop_fire_once_a_lap() {
    let scene = |more: &str| -> portamento::Scene {
        let text = format!(
            r#"{{"tracks": {{}}, "cues": [[0, "start"], [0.4, "mid"], {more} [1, "end"]]}}"#
        );
        serde_json::from_str(&text).unwrap()
    };
    // Steps that reach the seam exactly, a rounding early and a rounding late.
    for (dt, steps) in crate::fixtures::STEPS_OF_A_SECOND {
        for speed in [1.0, -1.0] {
            let heard = [None, Some(r#"[0.6, "new"],"#)].map(|edit| {
                let (mut play, mut heard) = (scene("").play().looping(), Vec::new());
                play.set_speed(speed);
                for step in 0..3 * steps {
                    if let Some(edit) = edit.filter(|_| step == steps) {
                        play.reload(scene(edit)).unwrap();
                    }
                    play.step(dt);
                    heard.extend(play.passed().map(|name| (step, name.to_string())));
                }
                heard
            });
            let (added, others): (Vec<_>, Vec<_>) =
                heard[1].iter().cloned().partition(|cue| cue.1 == "new");
            assert_eq!((added.len(), &others), (2, &heard[0]), "{dt} at {speed}");
            assert_eq!(others.iter().filter(|cue| cue.1 == "mid").count(), 3);
        }
    }
}

#[test]
fn a_seek_to_the_seam_of_a_loop_leaves_its_cues_due() {
    for (period, cue, time) in [(0.3, 0.0, 0.9), (1.0, 1.0, 1.0), (0.1, 0.1, 0.3), (0.3, 0.1, 0.7)]
    {
        let mut cues = Cues::looping(period, [(cue, ())]).unwrap();
        cues.seek(time);
        assert_eq!([FRAME, FRAME].map(|dt| cues.step(dt).count()), [1, 0], "{period} {cue} {time}");
    }
}
