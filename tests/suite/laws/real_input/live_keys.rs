//! A live track behind a poor link.

use portamento::prelude::*;
use proptest::prelude::*;

use crate::hosts::frames::frames;
use crate::hosts::network::Link;
use crate::hosts::{Dice, Float, ORIGINS, on_both_floats};
use crate::support::{for_all, near};

const BUFFER: f64 = 0.1;

fn live<T: Animatable>(keys: impl IntoIterator<Item = (f64, T)>, smooth: bool) -> Keyframes<T> {
    let keys = Keyframes::new(keys).unwrap().with_coast(0.25);
    if smooth { keys.smooth() } else { keys }
}

fn hosts() -> impl Strategy<Value = (u64, bool, f64, f64)> {
    let rates = prop::sample::select(vec![30.0, 60.0, 144.0]);
    (any::<u64>(), any::<bool>(), rates, prop::sample::select(ORIGINS.to_vec()))
}

fn a_ghost_stays_near_the_truth_and_under_twice_its_speed<F: Float>() {
    for_all(60, hosts(), |(seed, smooth, rate, origin)| {
        let truth = |time: f64| origin + 10.0 * time.sin();
        // It shows once it has two snapshots, and so a velocity.
        let mut ghost = live([0.0, 0.05].map(|time| (time, F::of(truth(time)))), smooth);
        let mut link = Link::POOR.send(2, 21.0, seed);
        for frame in frames(rate, 0.3, 20.0, seed) {
            let before = ghost.value();
            for stamp in link.arrived_by(frame.now - frame.dt + BUFFER) {
                ghost.push(F::of(stamp), F::of(truth(stamp)));
                assert_eq!(ghost.value(), before);
            }
            ghost.drop_before(ghost.elapsed());
            assert!(ghost.value() == before && ghost.keys().len() <= 8);
            let now = ghost.step(F::of(frame.dt)).wide();
            near!(now, truth(frame.now), 1.0, "{frame:?}");
            near!(now, before.wide(), 20.0 * frame.dt, "{frame:?}");
            near!(ghost.velocity().wide(), 0.0, 20.0, "{frame:?}");
        }
    });
}

fn a_respawn_is_neither_slid_to_nor_coasted_from<F: Float>() {
    for_all(200, hosts(), |(seed, smooth, rate, origin)| {
        let truth = |time: f64| origin + time + if time >= 1.0 { 500.0 } else { 0.0 };
        let mut ghost = live([0.0, 0.05].map(|time| (time, F::of(truth(time)))), smooth);
        let mut link = Link::POOR.send(2, 3.0, seed);
        let mut has_respawned = false;
        for frame in frames(rate, 0.3, 2.0, seed) {
            for stamp in link.arrived_by(frame.now - frame.dt + BUFFER) {
                // Each later snapshot names the respawn too, so the cut is repeated, and cannot be lost.
                if stamp >= 1.0 {
                    assert_eq!(ghost.push_cut(1.0, F::of(truth(1.0))), !has_respawned);
                    has_respawned = true;
                }
                ghost.push(F::of(stamp), F::of(truth(stamp)));
            }
            let now = ghost.step(frame.dt).wide();
            ghost.drop_before(ghost.elapsed());
            let leap = if has_respawned && frame.now >= 1.0 { 500.0 } else { 0.0 };
            near!(now, origin + frame.now + leap, 0.3, "{frame:?}");
            near!(ghost.velocity().wide(), 0.0, 4.0, "{frame:?}");
        }
    });
}

fn a_key_within_a_rounding_of_the_playhead_or_of_another_key_changes_little<F: Float>() {
    let roundings = [0.0, 1e-16, 1e-15, 1e-12, 1e-9, 6e-8, 2e-7, 1e-6, 1e-4];
    for (rounding, smooth) in
        roundings.into_iter().flat_map(|x| [(x, false), (-x, true), (x, true), (-x, false)])
    {
        let at = |time: f64| F::of(100.0 + 10.0 * time);
        let mut ghost = live([0.0, 0.05, 0.1].map(|time| (time, at(time))), smooth);
        (0..9).for_each(|_| _ = ghost.step(F::of(1.0 / 60.0)));
        ghost.push(0.15 * (1.0 + rounding), at(0.16));
        ghost.push(0.15, at(0.161));
        for frame in 10..20 {
            near!(
                ghost.step(1.0 / 60.0).wide(),
                at(f64::from(frame) / 60.0).wide(),
                0.6,
                "{rounding}"
            );
            near!(ghost.velocity().wide(), 11.0, 3.0, "{rounding}");
        }
    }
}

fn noise_between_close_keys_is_not_coasted_on<F: Float>() {
    for_all(50, any::<u64>(), |seed| {
        let (mut dice, mut ghost) = (Dice(seed), live([(0.0, F::of(0.0))], false));
        for time in (1..500).map(|tick| f64::from(tick) / 500.0) {
            assert!(ghost.push(time, F::of(5.0 * time + dice.within(0.01))));
            ghost.step(0.002);
            ghost.drop_before(time);
        }
        ghost.step(0.24);
        // Two keys that are 30 ms apart differ by at most 0.02 of noise.
        near!(ghost.velocity().wide(), 5.0, 0.02 / 0.03 + 1e-4);
        assert!(ghost.keys().len() <= 20);
    });
    let mut bunched = live([(0.0, F::of(0.0)), (0.0005, F::of(3.0))], false);
    assert_eq!(bunched.step(1.0), F::of(3.0));
}

fn a_track_with_no_coast_stays_within_what_was_sent<F: Float>() {
    for_all(60, hosts(), |(seed, smooth, rate, origin)| {
        let mut health = live([(0.0, F::of(origin))], smooth).with_coast(0.0);
        let (mut dice, mut link) = (Dice(seed), Link::POOR.send(1, 11.0, seed));
        for frame in frames(rate, 0.3, 10.0, seed) {
            let before = health.value();
            for stamp in link.arrived_by(frame.now) {
                health.push(stamp, F::of(origin + (50.0 + dice.within(90.0)).clamp(0.0, 100.0)));
                assert_eq!(health.value(), before);
            }
            assert!(
                (origin..=origin + 100.0).contains(&health.step(frame.dt).wide()),
                "{health:?}"
            );
        }
    });
}

on_both_floats! {
    a_track_with_no_coast_stays_within_what_was_sent
    a_ghost_stays_near_the_truth_and_under_twice_its_speed
    a_respawn_is_neither_slid_to_nor_coasted_from
    a_key_within_a_rounding_of_the_playhead_or_of_another_key_changes_little
    noise_between_close_keys_is_not_coasted_on
}

/// Pushes keys at any time about the playhead, and holds the track to one that has the same keys and no past.
fn assert_pushes_only_fade<T: crate::laws::samples::Sample>() {
    let events = prop::collection::vec((0.0..0.4, -0.5..0.5, prop::array::uniform4(-9.0..9.0)), 30);
    for_all(40, (events, any::<bool>()), |(events, smooth): (Vec<(f64, f64, [f64; 4])>, _)| {
        let (mut ghost, mut now) = (live([(0.0, T::make([1.0; 4]))], smooth), 0.0);
        for (dt, ahead, seed) in events {
            now += dt;
            let (before, velocity) = (ghost.step(dt), T::speeds(ghost.velocity()));
            ghost.push(now + ahead, T::make(seed));
            assert_eq!(ghost.value(), before);
            near!(T::distance(ghost.clone().step(1e-12), before), 0.0, T::GRAIN + 1e-6);
            if smooth {
                let turn =
                    crate::laws::samples::difference(&T::speeds(ghost.velocity()), &velocity);
                near!(turn, 0.0, 1e4 * T::SPEED_GRAIN, "{ghost:?}");
            }
            let bare = live(ghost.keys().map(|(time, value, _)| (time.get(), value)), smooth);
            near!(
                T::distance(ghost.clone().step(0.5), bare.sample(now + 0.5)),
                0.0,
                1e2 * T::GRAIN.min(1e-6)
            );
            #[cfg(feature = "serde")]
            for mut loaded in crate::saving::reloaded(&ghost) {
                assert_eq!(
                    [0.0, 0.07].map(|dt| loaded.step(dt)),
                    [0.0, 0.07].map(|dt| ghost.clone().step(dt))
                );
            }
        }
    });
}

#[test]
fn a_push_never_moves_the_value_and_a_wrong_guess_fades_out() {
    assert_pushes_only_fade::<f64>();
    assert_pushes_only_fade::<[f32; 3]>();
    assert_pushes_only_fade::<Angle>();
    assert_pushes_only_fade::<u8>();
    #[cfg(feature = "glam034")]
    assert_pushes_only_fade::<glam034::DQuat>();
}

#[test]
fn a_cut_ends_a_correction_and_one_that_is_too_late_is_refused() {
    let mut ghost = live([(0.0, 0.0), (0.1, 1.0)], false);
    ghost.step(0.21);
    assert!(ghost.push(0.2, 3.0) && ghost.push_cut(0.25, 500.0));
    near!(ghost.value(), 2.1, 1e-12);
    assert_eq!([0.04, 0.01, 9.0].map(|dt| ghost.step(dt)), [500.0; 3]);
    assert!(!ghost.push_cut(0.25, 7.0) && !ghost.push_cut(0.15, 7.0) && !ghost.push(0.22, 7.0));
    assert!(!ghost.push_cut(f64::NAN, 7.0) && !ghost.push_cut(20.0, f64::INFINITY));
    assert_eq!(ghost.value(), 500.0);
}

#[test]
fn a_cut_that_comes_after_newer_keys_leaps_at_once() {
    let mut ghost = live([(0.0, 0.0), (0.1, 1.0)], false);
    assert!(ghost.push(0.3, 501.0));
    ghost.step(0.25);
    assert!(ghost.push_cut(0.2, 500.0));
    near!(ghost.value(), 500.5, 1e-12);
}
