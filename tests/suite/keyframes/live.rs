//! Keys that are changed while they play.

use portamento::prelude::*;
use portamento::{Drive, Playback};
use proptest::prelude::*;

use crate::fixtures::{FRAME, line};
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
