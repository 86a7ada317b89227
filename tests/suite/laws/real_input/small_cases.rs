//! Input as hosts give it, each kind cut down to one small case.

use portamento::prelude::*;
use portamento::{CrossFade, Playback, RubberBand, VelocityTracker};

use crate::fixtures::FRAME;
use crate::hosts::Dice;
use crate::support::near;

fn live<const N: usize>(keys: [(f64, f64); N]) -> Keyframes<f64> {
    Keyframes::new(keys).unwrap().with_coast(0.25)
}

fn flick(samples: impl IntoIterator<Item = (f64, f64)>) -> f64 {
    let mut finger = VelocityTracker::new();
    samples.into_iter().for_each(|(time, position)| _ = finger.push(time, position));
    finger.velocity()
}

fn limits() -> Limits {
    Limits::new(9.0, 15.0).unwrap()
}

#[test]
fn a_key_a_rounding_after_the_playhead_does_not_fling_the_track() {
    let mut ghost = live([(0.0, 0.0), (0.05, 0.5)]);
    (0..9).for_each(|_| _ = ghost.step(FRAME));
    assert!(ghost.push(3.0 * 0.05, 1.6));
    // The keys coast at 11, and a twelfth of the miss of 0.1 has faded.
    near!(ghost.step(FRAME), 1.6 + 11.0 * FRAME - 0.1 * 11.0 / 12.0, 1e-12);
}

#[test]
fn a_key_just_ahead_gives_its_own_velocity_and_a_small_correction() {
    let mut ghost = live([(0.0, 0.0), (0.1, 1.0)]);
    ghost.step(0.199);
    assert!(ghost.push(0.2, 2.5));
    near!(ghost.velocity(), 15.0 + (2.485 - 1.99) / 0.2, 1e-9);
}

#[test]
fn a_late_key_moves_nothing_and_then_the_gap_closes() {
    let mut ghost = live([(0.0, 0.0), (0.1, 1.0)]);
    let before = ghost.step(0.21);
    assert!(ghost.push(0.2, 3.0));
    assert_eq!(ghost.value(), before);
    near!(before, 2.1, 1e-12);
    near!(ghost.step(0.2), 3.0 + 20.0 * 0.21, 1e-12);
}

#[test]
fn a_key_that_comes_as_f32_frames_pass_another_keeps_the_velocity() {
    let keys = Keyframes::new([(0.0, 100.0_f32), (1.0, 106.0), (2.0, 112.0)]).unwrap();
    let mut ghost = keys.smooth().with_coast(0.25);
    (0..60).for_each(|_| _ = ghost.step(1.0_f32 / 60.0));
    assert!(ghost.push(3.0, 118.0));
    near!(ghost.velocity(), 6.0, 1e-5);
    near!(ghost.step(0.25), 107.5, 1e-5);
}

#[test]
fn the_clock_of_one_key_with_no_coast_runs_on() {
    let mut ghost = Keyframes::new([(0.0, 0.0)]).unwrap().with_coast(0.0);
    ghost.step(1.0);
    assert!(ghost.push(2.0, 10.0));
    assert_eq!(ghost.step(0.5), 5.0);
}

#[test]
fn a_respawn_holds_from_its_time_on_when_the_next_key_is_late() {
    let mut ghost = live([(0.0, 0.0), (0.05, 0.1)]);
    assert!(ghost.push_cut(0.1, 500.0));
    let values = [(); 30].map(|()| ghost.step(FRAME));
    assert!(values[..5].iter().all(|&value| value < 0.2) && values[5..] == [500.0; 25]);
}

#[test]
fn a_glide_keeps_up_with_a_target_on_ticks() {
    let mut glide = Glide::new(0.0, 0.0, limits());
    for frame in 1..=1440 {
        let value = glide.track(5.0 * f64::from(frame * 60 / 144) / 60.0, 1.0 / 144.0);
        assert!(frame < 432 || (5.0 * f64::from(frame) / 144.0 - value).abs() < 0.125);
    }
}

#[test]
fn a_glide_reaches_a_target_that_jitters() {
    let (mut dice, mut glide) = (Dice(1), Glide::new([0.0; 2], [10.0, 0.0], limits()));
    (0..480)
        .for_each(|_| _ = glide.track([10.0 + dice.within(0.01), dice.within(0.01)], 1.0 / 240.0));
    near!(f64::hypot(glide.value()[0] - 10.0, glide.value()[1]), 0.0, 0.02);
}

#[test]
fn an_f32_chase_is_alike_at_the_origin_and_at_5000() {
    let at = |origin: f32, time: f32| [origin + 10.0 + 3.0 * time, origin + 2.0 * time];
    let [mut home, mut far] =
        [0.0, 5000.0].map(|origin| Glide::new([origin; 2], at(origin, 0.0), limits()));
    for time in (1..=720_u16).map(|frame| f32::from(frame) / 144.0) {
        let (a, b) =
            (home.track(at(0.0, time), 1.0 / 144.0), far.track(at(5000.0, time), 1.0 / 144.0));
        near!(f32::hypot(b[0] - 5000.0 - a[0], b[1] - 5000.0 - a[1]), 0.0, 0.01);
    }
}

#[test]
fn a_recoil_leaves_a_flick_as_it_was() {
    near!(flick([(0.0, 0.0), (0.016, 15.0), (0.032, 30.0), (0.048, 26.0)]), 15.0 / 0.016, 1e-9);
}

#[test]
fn a_late_first_time_stamp_does_not_spoil_a_flick() {
    for count in [4, 5, 8, 11, 22] {
        let times = (1..=count).map(|index| 0.088 * f64::from(index) / f64::from(count));
        near!(
            flick([(0.034, 0.0)].into_iter().chain(times.map(|time| (time, -3000.0 * time)))),
            -3000.0,
            1e-6
        );
    }
}

#[test]
fn two_samples_half_a_millisecond_apart_are_no_fling() {
    assert_eq!(flick([(0.0, 0.0), (0.0005, 3.0)]), 0.0);
}

#[test]
fn a_drawer_that_is_caught_as_it_overshoots_follows_the_finger() {
    let settle = SpringParams::const_duration_bounce(0.4, 0.2);
    let mut drawer = Fling::new(280.0_f32, 5000.0, 2.002).with_snap_spring(settle);
    drawer.snap_to([0.0, 300.0]);
    let (band, caught_at) = (RubberBand::new(0.0_f32, 300.0, 100.0), drawer.step(0.07));
    near!(caught_at, 421.6, 0.05);
    assert_eq!(band.drag(caught_at, 0.0), caught_at);
    assert!(band.drag(caught_at, -10.0) < caught_at - 3.0 && band.drag(caught_at, -300.0) < 300.0);
}

#[test]
fn a_long_drag_and_a_flick_turn_one_page() {
    let mut pager = Fling::new(480.0, 2000.0, 10.0).with_snap_spring(SpringParams::default());
    assert!(pager.turn_page_from(0.0, 0.0, 400.0) && !pager.turn_page_from(f64::NAN, 0.0, 400.0));
    assert_eq!(pager.step(9.0), 400.0);
}

#[test]
fn a_page_that_is_being_turned_to_moves_with_the_origin() {
    let spring = SpringParams::default();
    let mut pager =
        Fling::new(450.0, 900.0, 10.0).with_bounds(0.0, 1000.0, spring).with_snap_spring(spring);
    assert!(pager.turn_page(0.0, 390.0));
    let here = pager.step(0.05);
    assert!(pager.shift_to(here + 390.0) && pager.set_bounds(0.0, 1390.0, spring));
    near!(pager.step(9.0), 1170.0, 1e-9);
}

#[test]
fn bounds_that_are_set_again_after_a_shift_hold_again() {
    let spring = SpringParams::default();
    let mut list = Fling::new(0.0, 1600.0, 2.0).with_bounds(0.0, 1000.0, spring);
    assert!(list.shift_to(500.0) && list.set_bounds(0.0, 1000.0, spring));
    assert_eq!(list.step(60.0), 1000.0);
}

#[test]
fn a_deadline_outlasts_a_moved_origin() {
    let mut glide = Glide::new(0.0, 10.0, Limits::new(30.0, 40.0).unwrap());
    assert!(glide.arrive_in(5.0));
    let here = glide.step(1.0);
    assert!(glide.shift_to(here + 100.0));
    near!((glide.duration() - glide.elapsed()).get(), 4.0, 1e-9);
}

#[test]
fn a_fade_from_a_running_loop_is_the_same_stepped_sampled_and_played() {
    let mut lap = Tween::new(0.0, 10.0, 1.0, Ease::Linear).forever();
    lap.step(0.7);
    let fade = CrossFade::new(lap, Tween::cosine(0.0, 0.0, 1.0), 0.3);
    let expected = 7.1 * (1.0 + (std::f64::consts::PI / 30.0).cos()) / 2.0;
    for value in [fade.sample(0.01), fade.clone().step(0.01), Playback::new(fade).step(0.01)] {
        near!(value, expected, 1e-12);
    }
}

#[test]
fn a_fade_between_angles_that_pass_opposite_does_not_jump() {
    let turn = |from, to| Tween::new(Angle::radians(from), Angle::radians(to), 1.0, Ease::Linear);
    let mut fade = CrossFade::new(turn(0.0, 0.0), turn(2.6, 3.7), 1.0);
    for _ in 0..1000 {
        let expected = fade.value().to_radians() + 0.001 * fade.velocity();
        near!(fade.step(0.001).to_radians(), expected, 2e-5);
        #[cfg(feature = "serde")]
        assert!(crate::saving::reloaded(&fade).iter().all(|loaded| *loaded == fade));
    }
}

#[test]
fn a_respawn_cuts_whether_it_is_pushed_before_or_after_its_snapshot() {
    for cut_first in [true, false] {
        let mut ghost = Keyframes::new([(0.0, 5000.0), (0.05, 5000.5)]).unwrap().with_coast(0.25);
        for is_cut in [cut_first, !cut_first] {
            _ = if is_cut { ghost.push_cut(0.1, 100.0) } else { ghost.push(0.1, 100.0) };
        }
        near!(ghost.step(0.075), 5000.75, 1e-9);
        assert_eq!(ghost.step(0.05), 100.0);
    }
}
