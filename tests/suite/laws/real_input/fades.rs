//! Fades from running motions, between angles that pass opposite each other, and from one fade to the next.

use std::cell::Cell;
use std::f64::consts::{PI, TAU};

use portamento::prelude::*;
use portamento::{CrossFade, Playback};
use proptest::prelude::*;

use crate::fixtures::{STEPS_OF_A_SECOND, line};
use crate::hosts::frames::frames;
use crate::hosts::{Dice, Float, on_both_floats};
use crate::laws::outside::Counted;
use crate::laws::samples::Sample;
use crate::laws::subjects::{cases, motions};
use crate::support::{for_all, near, uneven};

/// The weight of the second motion.
fn weight(time: f64, fade: f64) -> f64 {
    (1.0 - (PI * (time / fade).min(1.0)).cos()) / 2.0
}

#[test]
fn a_fade_between_running_motions_has_one_timeline() {
    for_all(300, (cases(), 0..12_usize, 0..12_usize), |(case, first, second)| {
        let mut from = motions::<f64>(&case).swap_remove(first).yoyo().repeat(2);
        let mut to = motions::<f64>(&case).swap_remove(second);
        from.step(case.times[0]);
        to.step(case.times[1]);
        let expected = |time: f64| {
            let [a, b] = [from.sample(case.times[0] + time), to.sample(case.times[1] + time)];
            a + (b - a) * weight(time, case.pace)
        };
        let duration = (to.duration() - to.elapsed()).max(case.pace).get();
        let mut stepped = CrossFade::new(from.clone(), to.clone(), case.pace);
        let (mut played, mut now) = (Playback::new(stepped.clone()), 0.0);
        for dt in uneven(2.0 * case.pace, 12).into_iter().chain([100.0]) {
            now += dt;
            let mut sought = stepped.clone();
            sought.seek(now / 3.0);
            near!(sought.value(), expected(now / 3.0), 1e-9);
            for value in
                [sought.step(now / 1.5), stepped.sample(now), stepped.step(dt), played.step(dt)]
            {
                near!(value, expected(now), 1e-9, "at {now}");
            }
            near!(stepped.sample(Seconds::BEFORE_START), expected(0.0), 1e-9);
            near!(stepped.duration().get(), duration, 1e-12);
            near!(stepped.elapsed().get(), now.min(duration), 1e-12);
        }
    });
}

type Slides = CrossFade<Translation<f64>, Translation<f64>>;

/// A fade that has played for 2 s, in which its second part has come to 2.
fn two_seconds_in() -> Slides {
    let slide = |to| Translation::new(0.0, to, 1.0);
    let mut fade = CrossFade::new(slide(0.0), slide(9.0), 1.0);
    fade.step(2.0);
    fade
}

/// The same, with that part sent back to 0.
fn sent_back() -> Slides {
    let mut fade = two_seconds_in();
    fade.parts_mut().1.set_target(0.0);
    fade
}

#[test]
fn a_part_that_is_sent_elsewhere_keeps_the_fade_s_timeline() {
    let mut fade = sent_back();
    assert_eq!((fade.elapsed().get(), fade.duration().get(), fade.sample(2.5)), (2.0, 4.0, 1.5));
    fade.seek(1.5);
    assert_eq!((fade.elapsed().get(), fade.step(1.0)), (1.5, 1.5));
}

#[test]
fn what_has_faded_out_is_left_alone() {
    let calls = Cell::new(0);
    let sway = || Tween::cosine(Angle::radians(0.0), Angle::radians(1.0), 1.0).forever();
    let mut fade = CrossFade::new(Counted(sway(), &calls), sway(), 0.3);
    fade.step(0.5);
    near!(fade.parts().0.elapsed().get(), 0.3, 1e-15);
    calls.set(0);
    fade.step(0.1);
    fade.seek(7.0);
    let _ = (fade.value(), fade.idle(), fade.sample(9.0), fade.duration(), fade.elapsed());
    assert_eq!(calls.get(), 0);
}

/// Fades between two values that turn steadily about one axis, and holds that to plain arithmetic.
fn assert_keeps_its_way_round<T: Sample>(turned: fn(f64) -> T) {
    let turns = prop::array::uniform2((-1.5..1.5, -12.0..12.0));
    for_all(100, (turns, 0.2..3.0), |(turns, length): ([(f64, f64); 2], f64)| {
        // Each starts again after every turn, as a spinner does.
        let [from, to] = turns.map(|(start, speed)| {
            let spin =
                Tween::new(0.0, TAU.copysign(speed), TAU / speed.abs(), Ease::Linear).forever();
            spin.map(move |angle| turned(start + angle))
        });
        let expected = |time: f64| {
            let [a, b] = turns.map(|(start, speed)| start + speed * time);
            turned(a + (b - a) * weight(time, length))
        };
        let fresh = CrossFade::new(from, to, length);
        let (mut stepped, mut played) = (fresh.clone(), Playback::new(fresh.clone()));
        for frame in frames(20.0, 0.9, length + 0.1, 0) {
            let values = [
                stepped.step(frame.dt),
                played.step(frame.dt),
                fresh.sample(frame.now),
                fresh.clone().step(frame.now),
            ];
            for (way, value) in values.into_iter().enumerate() {
                near!(T::distance(value, expected(frame.now)), 0.0, 1e-6, "{way} at {frame:?}");
            }
            near!(
                T::distance(stepped.sample(frame.now / 2.0), expected(frame.now / 2.0)),
                0.0,
                1e-6
            );
        }
    });
}

#[test]
fn angles_and_rotations_that_pass_opposite_each_other_do_not_flip() {
    assert_keeps_its_way_round(Angle::radians);
    assert_keeps_its_way_round(|angle| crate::laws::samples::Pose::make([0.0, 0.0, angle, 0.0]));
    #[cfg(feature = "glam034")]
    assert_keeps_its_way_round(glam034::DQuat::from_rotation_y);
}

fn a_fade_can_be_interrupted_any_number_of_times_with_no_jump<F: Float>() {
    for_all(20, any::<u64>(), |seed| {
        let gait = |height: f64| Tween::cosine(F::of(0.0), F::of(height), 0.4).yoyo().forever();
        let (mut dice, mut knee) = (Dice(seed), CrossFade::playing(gait(1.0)));
        let counted = allocation_counter::measure(|| {
            for frame in frames(60.0, 0.5, 30.0, seed) {
                let before = (knee.step(F::of(frame.dt)), knee.velocity());
                if dice.unit() < 0.2 {
                    assert!(knee.fade_to(gait(dice.within(3.0)), 0.05 + 0.4 * dice.unit()));
                    assert_eq!((knee.value(), knee.velocity()), before);
                }
                near!(before.0.wide(), 0.0, 6.0);
            }
        });
        assert_eq!(counted.count_total, 0);
        let before = knee.clone();
        assert!(
            !knee.fade_to(gait(1.0), f64::NAN) && !knee.fade_to(gait(1.0), -1.0) && knee == before
        );
        assert!(knee.fade_to(gait(2.0), 0.0));
        assert_eq!(knee.step(0.4), F::of(2.0));
    });
}

on_both_floats!(a_fade_can_be_interrupted_any_number_of_times_with_no_jump);

#[test]
fn a_part_that_was_sent_elsewhere_is_still_until_the_time_at_which_it_was_sent() {
    let mut fade = sent_back();
    fade.seek(0.0);
    for frame in 1..32 {
        let time = f64::from(frame) / 8.0;
        let expected = |time: f64| weight(time, 1.0) * (4.0 - time).min(2.0);
        near!(fade.sample(time), expected(time), 1e-12, "at {time}");
        near!(fade.step(0.125), expected(time), 1e-12, "at {time}");
        let slope = (expected(time + 1e-7) - expected(time)) / 1e-7;
        near!(fade.velocity(), slope, 1e-5, "at {time}");
        assert_eq!((fade.elapsed().get(), fade.arrived()), (time, false));
    }
}

#[test]
fn a_cut_that_replaces_a_part_is_not_shown_before_its_time() {
    let mut fade = CrossFade::new(line(0.0, 0.0, 0.0), line(0.0, 9.0, 9.0), 0.0);
    fade.step(2.0);
    *fade.parts_mut().1 = line(2.0, 7.0, 0.0);
    assert_eq!([fade.sample(1.5), fade.sample(2.0)], [2.0, 7.0]);
    for (dt, steps) in STEPS_OF_A_SECOND {
        fade.seek(1.0);
        for _ in 1..steps {
            assert_eq!((fade.step(dt), fade.arrived()), (2.0, false));
        }
        near!(fade.idle().get(), f64::from(dt), 1e-6);
        assert_eq!((fade.step(dt), fade.arrived()), (7.0, true), "{dt}");
        assert_eq!(fade.sample(1.0 + f64::from(dt) * f64::from(steps)), 7.0);
    }
}

#[test]
fn a_fade_does_not_arrive_before_the_time_at_which_a_part_was_stopped() {
    let mut fade = two_seconds_in();
    fade.parts_mut().1.jump_to(5.0);
    fade.seek(1.5);
    assert_eq!((fade.duration().get(), fade.arrived(), fade.idle().get()), (2.0, false, 0.5));
    assert_eq!((fade.advance(0.75.into()).get(), fade.arrived()), (0.25, true));
}

#[test]
fn a_fade_that_is_sought_to_its_end_goes_on_from_there() {
    let mut fade = sent_back();
    fade.seek(Seconds::INFINITY);
    assert_eq!((fade.value(), fade.elapsed().get(), fade.arrived()), (0.0, 4.0, true));
    fade.parts_mut().1.set_target(3.0);
    assert_eq!((fade.duration().get(), fade.sample(5.0), fade.step(1.0)), (7.0, 1.0, 1.0));
}

#[test]
fn a_seek_beyond_a_fade_leaves_the_first_motion_where_the_fade_ended() {
    let slide = || Translation::new(0.0, 9.0, 1.0);
    let mut fade = CrossFade::new(slide(), slide(), 1.5);
    fade.seek(4.0);
    assert_eq!((fade.parts().0.value(), fade.value()), (1.5, 4.0));
}

#[test]
fn what_an_interrupted_fade_showed_has_all_but_stopped_by_the_end() {
    for length in [0.1, 0.5, 3.0] {
        let mut machine = CrossFade::playing(Translation::new(0.0, 99.0, 2.0));
        machine.step(1.0);
        machine.fade_to(Translation::new(0.0, 0.0, 1.0), length);
        machine.step(length);
        near!(machine.parts().0.velocity(), 2.0 * f64::exp(-4.0), 1e-12);
    }
}

#[test]
fn a_fade_whose_part_was_replaced_plays_again_as_it_samples() {
    let parts = (0..12_usize, 0..12_usize);
    for_all(300, (cases(), parts, 0.01..3.0), |(case, (first, second), replaced_at)| {
        let motion = |index| motions::<f64>(&case).swap_remove(index);
        let mut fade = CrossFade::new(motion(first), motion(first), case.pace);
        fade.step(replaced_at);
        *fade.parts_mut().1 = motion(second);
        fade.seek(0.0);
        let (whole, mut now) = (fade.clone(), 0.0);
        for dt in uneven(2.0 * replaced_at, 12) {
            now += dt;
            near!(fade.step(dt), whole.sample(now), 1e-9, "at {now}");
            near!(fade.elapsed().get(), whole.duration().min(now).get(), 1e-9, "at {now}");
            assert!(!fade.arrived() || now > whole.duration().get() - 1e-6, "at {now}");
        }
        if whole.duration() < Seconds::INFINITY {
            let mut skipped = whole.clone();
            assert_eq!(skipped.step(Seconds::INFINITY), whole.sample(Seconds::INFINITY));
            assert!(skipped.arrived());
            near!(skipped.elapsed().get(), whole.duration().get(), 1e-9);
        }
    });
}
