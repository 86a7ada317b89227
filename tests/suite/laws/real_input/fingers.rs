//! Gestures from a pointer that is noisy, rounds to pixels, recoils, or gives a wrong time stamp.

use portamento::prelude::*;
use portamento::{RubberBand, VelocityTracker};
use proptest::prelude::*;

use crate::hosts::pointer::{Pointer, pointers};
use crate::hosts::{Float, ORIGINS, on_both_floats};
use crate::support::{for_all, near};

fn velocity<F: Float>(events: impl IntoIterator<Item = (f64, f64)>) -> f64 {
    let mut finger = VelocityTracker::new();
    events
        .into_iter()
        .for_each(|(time, position)| _ = finger.push(F::of(10.0 + time), F::of(position)));
    finger.velocity().wide()
}

fn flicks() -> impl Strategy<Value = f64> {
    prop_oneof![600.0..4000.0, -4000.0..-600.0]
}

/// What positions that are a pixel off can do to the end of a parabola over 0.1 s, in pixels a second.
const PIXEL_NOISE: f64 = 110.0;

fn noise_and_whole_pixels_cost_little<F: Float>() {
    for_all(1000, (pointers(), flicks(), 0..2_usize), |(pointer, speed, origin)| {
        near!(
            velocity::<F>(pointer.events(0.2, |time| ORIGINS[origin] + speed * time)),
            speed,
            PIXEL_NOISE
        );
    });
}

fn one_wrong_time_stamp_does_not_spoil_a_flick<F: Float>() {
    let errors = prop::sample::select(vec![0.005, 0.012, 0.034, 0.1, 0.6, 3.0, 9.9]);
    let faults = (any::<prop::sample::Index>(), errors, any::<bool>());
    for_all(4000, (pointers(), flicks(), faults), |(pointer, speed, (place, error, is_late))| {
        let mut events = pointer.events(0.12, |time| speed * time);
        // A last stamp that is far too late is what a rest looks like.
        let index = place.index(events.len() - usize::from(is_late && error > 0.034));
        events[index].0 += if is_late { error } else { -error };
        near!(velocity::<F>(events), speed, 0.15 * speed.abs() + PIXEL_NOISE, "at {index}");
    });
}

fn a_recoil_on_lifting_never_flings_backward<F: Float>() {
    let rests = prop::sample::select(vec![0.0, 0.0, 0.02, 0.06, 0.12]);
    let lifts = (0.04..0.3, rests, 0.0..0.033_f64, 0.5..6.0);
    for_all(
        4000,
        (pointers(), flicks(), lifts),
        |(pointer, speed, (moving, rest, lifting, recoil))| {
            let mut events = pointer.events(moving, |time| speed * time);
            let ((end, furthest), interval) = (events[events.len() - 1], 1.0 / pointer.rate);
            let [resting, recoiling] =
                [rest, lifting.max(interval)].map(|time: f64| (time / interval) as u32);
            events.extend((1..=resting + recoiling).map(|index: u32| {
                let back = f64::from(index.saturating_sub(resting)) / f64::from(recoiling);
                (end + f64::from(index) * interval, furthest - speed.signum() * recoil * back)
            }));
            let part = velocity::<F>(events) / speed;
            assert!(part >= 0.0, "{part}");
            assert!(rest > 0.0 || moving < 0.1 || part > 0.8, "{part}");
        },
    );
}

fn a_finger_that_truly_turns_round_flings_the_new_way<F: Float>() {
    for_all(500, (pointers(), flicks(), 0.06..0.2), |(pointer, speed, since_turn)| {
        let events = pointer.events(0.2 + since_turn, |time| speed * (time - 0.2).abs());
        assert!(velocity::<F>(events) / speed > 0.8);
    });
}

fn samples_a_moment_apart_are_no_fling<F: Float>() {
    for gap in [1e-6, 1e-4, 5e-4, 1e-3, 2e-3] {
        assert_eq!(velocity::<F>([(0.0, 0.0), (gap, 3.0)]), 0.0);
        assert_eq!(
            velocity::<F>([(0.0, 0.0), (0.5, 0.0), (0.5 + gap, 3.0), (0.5 + 1.2 * gap, 5.0)]),
            0.0
        );
        let bunched = (0..6)
            .map(|frame| 0.016 * f64::from(frame))
            .flat_map(|time| [(time, 1000.0 * time), (time + gap, 1000.0 * (time + gap) + 1.0)]);
        near!(velocity::<F>(bunched), 1000.0, PIXEL_NOISE);
    }
}

fn a_sheet_that_is_caught_anywhere_does_not_jump_and_follows_at_once<F: Float>() {
    for_all(1000, (-600.0..900.0, -400.0..400.0_f64, 0..2_usize), |(caught_at, way, origin)| {
        let at = |x: f64| F::of(ORIGINS[origin] + x);
        let band = RubberBand::new(at(0.0), at(300.0), 100.0);
        let moved = |way: f64| band.drag(at(caught_at), F::of(way)).wide() - at(caught_at).wide();
        assert_eq!([moved(0.0), moved(f64::NAN)], [0.0; 2]);
        for first in [-1.0, 1.0] {
            assert!((0.3..1.001).contains(&(moved(first) / first)), "{}", moved(first));
        }
        assert!((0.0..1.001).contains(&(moved(way + 1.0) - moved(way))));
        if (-25.0..325.0).contains(&caught_at) {
            let finger = band.unstretch(at(caught_at)).wide() + way;
            near!(at(caught_at).wide() + moved(way), band.stretch(F::of(finger)).wide(), 2e-3);
        }
    });
}

fn a_drag_of_any_length_turns_at_most_one_page<F: Float>() {
    for_all(
        1000,
        (0..6, -1500.0..1500.0, -4000.0..4000.0),
        |(page, drag, speed): (i32, f64, f64)| {
            let (start, spring) = (f64::from(page) * 400.0, SpringParams::default());
            let fling = Fling::new(F::of(start + drag), F::of(speed), 10.0);
            let mut pager =
                fling.with_bounds(F::of(0.0), F::of(2000.0), spring).with_snap_spring(spring);
            // A drag of under a fiftieth of a page is a tap.
            let mut unlimited = pager.clone();
            if drag.abs() < 8.0 {
                unlimited.set_velocity(F::of(0.0));
            }
            assert!(unlimited.turn_page(F::of(0.0), F::of(400.0)));
            assert!(pager.turn_page_from(F::of(start), F::of(0.0), F::of(400.0)));
            assert_eq!(
                pager.step(9.0).wide(),
                unlimited.target().wide().clamp(start - 400.0, start + 400.0)
            );
        },
    );
}

fn a_slow_drag_in_whole_pixels_survives_a_late_last_stamp<F: Float>() {
    for (rate, late) in [60.0, 120.0, 240.0]
        .into_iter()
        .flat_map(|rate| [0.02, 0.03, 0.05].map(|late| (rate, late)))
    {
        // A slower finger repeats its position, and a repeat that comes late is a rest.
        for speed in (250..3000).step_by(50).map(f64::from) {
            let pointer = Pointer { rate, noise: 0.0, whole_pixels: true, seed: 0 };
            let mut events = pointer.events(0.27, |time| speed * time);
            events.last_mut().unwrap().0 += late;
            near!(velocity::<F>(events), speed, 0.25 * speed, "{rate} Hz, {late} s late");
        }
    }
}

fn a_resting_finger_that_trembles_turns_no_page<F: Float>() {
    let page_after = |events: &[(f64, f64)]| {
        let lifted = Fling::new(
            F::of(events[events.len() - 1].1),
            F::of(velocity::<F>(events.to_vec())),
            10.05,
        );
        let mut pager = lifted.with_bounds(F::of(0.0), F::of(3900.0), SpringParams::default());
        assert!(pager.turn_page_from(F::of(390.0), F::of(0.0), F::of(390.0)));
        pager.step(9.0).wide()
    };
    for_all(1000, pointers(), |pointer| {
        let pointer = Pointer { noise: 1.4, whole_pixels: true, ..pointer };
        assert_eq!(page_after(&pointer.events(0.3, |_| 390.0)), 390.0);
    });
    let rest = (0..20).map(|frame| (f64::from(frame) / 120.0, 390.0));
    assert_eq!(page_after(&Vec::from_iter(rest.chain([(20.0 / 120.0, 391.0)]))), 390.0);
    let tremor = [0.0, 1.0, -1.0, 0.0, -1.0, 1.0, 0.0, 1.0, -1.0, 0.0, 1.0];
    assert_eq!(velocity::<F>((0..).map(|frame| f64::from(frame) / 120.0).zip(tremor)), 0.0);
}

on_both_floats! {
    a_slow_drag_in_whole_pixels_survives_a_late_last_stamp
    a_resting_finger_that_trembles_turns_no_page
    noise_and_whole_pixels_cost_little
    one_wrong_time_stamp_does_not_spoil_a_flick
    a_recoil_on_lifting_never_flings_backward
    a_finger_that_truly_turns_round_flings_the_new_way
    samples_a_moment_apart_are_no_fling
    a_sheet_that_is_caught_anywhere_does_not_jump_and_follows_at_once
    a_drag_of_any_length_turns_at_most_one_page
}
