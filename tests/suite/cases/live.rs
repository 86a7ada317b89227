//! Motions that are changed while they play: new keys, a new route, a moved origin.

use portamento::prelude::*;
use portamento::{Drive, Playback};
use proptest::prelude::*;

use super::FRAME;
use crate::fixtures::line;
use crate::support::{for_all, near};

#[test]
fn a_key_that_is_pushed_a_little_ahead_is_passed_exactly() {
    let keys = prop::collection::vec(-50.0..50.0, 20);
    for_all(200, (keys, 3..12_usize, 1..7_usize, any::<bool>()), |(keys, buffer, gap, smooth)| {
        let track = Keyframes::new([(0.0, 0.0), (FRAME, 1.0)]).unwrap().with_coast(0.25);
        let mut ghost = if smooth { track.smooth() } else { track };
        ghost.step(0.5);
        // Each key comes `buffer` frames ahead, and `gap` frames after the one before.
        for frame in 0..keys.len() * gap {
            if frame % gap == 0 {
                assert!(
                    ghost.push(0.5 + (frame + buffer) as f64 * FRAME + 1e-9, keys[frame / gap])
                );
            }
            let (shown, due) = (ghost.step(FRAME), (frame + 1).checked_sub(buffer));
            if let Some(due) = due.filter(|due| due % gap == 0) {
                near!(shown, keys[due / gap], 1e-4, "key {}", due / gap);
            }
        }
    });
}

#[test]
fn a_live_track_in_a_playback_keeps_the_time_of_a_stall() {
    for stall in [0, 10, 30, 200] {
        let mut alone = Keyframes::new([(0.0, 0.0), (0.1, 1.0)]).unwrap().with_coast(0.25);
        let mut play = Playback::new(alone.clone());
        for frame in 0..stall + 90 {
            if frame >= stall && frame % 6 == 0 {
                let time = f64::from(frame) * FRAME + 0.15;
                assert!(alone.push(time, 10.0 * time) && play.inner_mut().push(time, 10.0 * time));
            }
            near!(play.step(FRAME), alone.step(FRAME), 1e-9, "frame {frame} of {stall}");
        }
    }
}

#[test]
fn keys_and_chains_follow_a_moved_origin() {
    let keys = || Keyframes::new([(0.0, 0.0), (0.5, 3.0), (1.0, 1.0)]).unwrap().smooth();
    let corrected = || {
        let mut ghost = keys().with_coast(0.25);
        ghost.step(1.1);
        ghost.push(2.0, 9.0);
        ghost
    };
    let spring = || Spring::new(4.0, 9.0, SpringParams::default());
    let road = || Path::polyline([0.0, 5.0, 2.0]).unwrap();
    let motions: [&dyn Fn() -> Box<dyn Motion<Value = f64>>; 8] = [
        &|| Box::new(keys()),
        &|| Box::new(corrected()),
        &|| Box::new(line(0.0, 4.0, 0.5).then(spring()).then(keys().delay(0.2))),
        &|| Box::new(Sequence::from_iter([keys(), keys(), keys()])),
        &|| Box::new(line(0.0, 4.0, 0.5).hold(0.1).then(spring()).yoyo().forever()),
        &|| Box::new(Playback::new(keys().time_scale(0.5).reversed())),
        &|| Box::new(line(0.0, 8.0, 2.0).along(road())),
        &|| Box::new(Drive::new(road(), Limits::new(5.0, 9.0).unwrap())),
    ];
    for (row, motion) in motions.into_iter().enumerate() {
        for when in [0, 7, 45, 100, 239] {
            let (mut moved, mut twin) = (motion(), motion());
            for frame in 0..240 {
                assert!(frame != when || moved.move_origin(5000.0, 0.0), "row {row}");
                let shift = if frame < when { 0.0 } else { -5000.0 };
                near!(moved.step(FRAME), twin.step(FRAME) + shift, 1e-8, "row {row} at {when}");
            }
        }
    }
}

#[test]
fn a_chain_with_a_part_that_cannot_be_moved_stays_as_it_was() {
    let mut chain = line(0.0, 4.0, 1.0).then(line(2.0, 4.0, 1.0).map(|it| 2.0 * it));
    assert!(!chain.shift_to(100.0) && !line(0.0, 1.0, 1.0).move_origin(0.0, f64::NAN));
    assert_eq!([chain.step(0.5), chain.step(1.0)], [2.0, 6.0]);
}

#[test]
fn a_drive_that_is_rerouted_on_every_frame_turns_within_its_limits() {
    let goals = prop::array::uniform2(-40.0..40.0);
    for_all(16, (goals, 0.5..6.0), |([x, y], start)| {
        let road = Path::polyline([[0.0, 0.0], [90.0, 0.0]]).unwrap();
        let mut van = Drive::new(road, Limits::new(6.0, 2.0).unwrap());
        van.step(start);
        let mut once = van.clone();
        once.reroute([[x, y]], 1.0).unwrap();
        let mut time = 0.0;
        while !van.arrived() || time < 3.0 {
            // The goal creeps for a while, so that each call is for another route.
            let (goal, before) = ([x, y + 0.01 * f64::max(2.0 - time, 0.0)], van.velocity());
            van.reroute([goal], 1.0).unwrap();
            near!(van.velocity()[0], before[0], 1e-6);
            near!(van.velocity()[1], before[1], 1e-6);
            van.step(0.1);
            time += 0.1;
            let change = (van.velocity()[0] - before[0]).hypot(van.velocity()[1] - before[1]);
            assert!(van.speed() <= 6.0 + 1e-9 && change <= 0.2 * (1.0 + 1e-3), "{change}");
            assert!(
                time < f64::max(1.1 * once.duration().get() + 0.3, 3.2),
                "still at {:?}",
                van.value()
            );
        }
        assert_eq!(van.value(), [x, y]);
    });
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
