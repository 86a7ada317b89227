use portamento::prelude::*;
use proptest::prelude::*;

use crate::curves::every_curve;
use crate::fixtures::{FRAME, cut, line};
use crate::support::{for_all, near};

fn path(motion: &impl Seek<Value = f64>) -> impl Iterator<Item = f64> {
    (0..=2000).map(|i| motion.sample(motion.duration() * (f64::from(i) / 2000.0)))
}

fn peak(motion: &impl Seek<Value = f64>) -> f64 {
    path(motion).fold(f64::MIN, f64::max)
}

#[test]
fn a_target_just_beyond_the_old_one_is_approached_steadily_and_not_passed() {
    let fast = Tween::new(0.0, 100.0, 1.0, Ease::ExpoOut);
    for (mut tween, time, target) in
        [(fast, FRAME, 101.0), (Tween::acdc(0.0, 300.0, 30.0), 28.0, 301.0)]
    {
        tween.step(time);
        let velocity = tween.velocity();
        tween.set_target(target);
        assert_eq!((peak(&tween), tween.velocity()), (target, velocity));
        assert!(path(&tween).is_sorted());
    }
}

fn never_overshooting() -> Vec<Ease> {
    let inside =
        |curve: &Ease| (0..=999).all(|i| (0.0..=1.0).contains(&curve.at(f64::from(i) / 999.0)));
    let mut curves: Vec<Ease> = every_curve().into_iter().filter(inside).collect();
    assert!(curves.len() > 30);
    curves.extend(
        ["cubic-bezier(.2, 0, 0, 1)", "linear(0, 0.05 0.1%, 0.05 50%, 1)"]
            .map(|text| text.parse().unwrap()),
    );
    curves
}

#[test]
fn an_alpha_stays_within_0_and_1_however_it_is_interrupted() {
    let target = prop_oneof![Just(0.0), Just(1.0), 0.0..1.0_f32];
    let changes = prop::collection::vec((0..30, target, 0..6), 1..8);
    for_all(3000, (prop::sample::select(never_overshooting()), changes), |(curve, changes)| {
        let mut alpha = Tween::new(0.0_f32, 1.0, 0.4, curve);
        for (frames, target, call) in changes.into_iter().chain([(30, 0.0, 0)]) {
            (0..frames)
                .for_each(|_| assert!((0.0..=1.0).contains(&alpha.step(FRAME)), "{alpha:?}"));
            let before = (alpha.value(), alpha.arrived());
            assert!(match call {
                0 => alpha.restart_to(target),
                1 => alpha.move_end(target),
                2 => alpha.set_duration(0.1 + target),
                _ => alpha.set_target(target),
            });
            near!(alpha.value(), if call == 1 && before.1 { target } else { before.0 }, 2e-7);
        }
    });
}

#[test]
fn a_tween_goes_no_further_than_it_would_have_or_than_its_new_target() {
    let changes = prop::collection::vec((0.0..1.0, -2.0..2.0), 1..4);
    for_all(300, (prop::sample::select(never_overshooting()), changes), |(curve, changes)| {
        let mut tween = Tween::new(0.0, 1.0, 1.0, curve);
        for (time, target) in changes {
            tween.step(time);
            let (old, sign) = (tween.clone(), if tween.velocity() < 0.0 { -1.0 } else { 1.0 });
            let ahead =
                (0..=4000).map(|i| sign * old.sample(old.elapsed() + f64::from(i) / 4000.0));
            let furthest = ahead.fold(sign * target, f64::max);
            tween.set_target(target);
            // The grid can miss the old path's peak by this much.
            assert!(path(&tween).all(|x| sign * x <= furthest + 1e-3), "{old:?} to {target}");
        }
    });
}

#[test]
fn a_moved_end_keeps_the_deadline_and_the_velocity() {
    for curve in [Ease::Cosine, Ease::BackOut, Ease::ExpoIn, Ease::Linear] {
        let mut coin = Tween::new([0.0, 0.0], [100.0, 0.0], 1.0, curve);
        for frame in 1..=60 {
            let purse = [100.0 + f64::from(frame), 40.0 * (f64::from(frame) / 9.0).sin()];
            let (value, velocity) = (coin.value(), coin.velocity());
            assert!(coin.move_end(purse));
            for axis in (0..2).filter(|_| frame > 1) {
                near!(coin.value()[axis], value[axis], 1e-12);
                near!(coin.velocity()[axis], velocity[axis], 1e-9);
                let [early, late] = [1e-7, 3e-7].map(|h| coin.sample(coin.elapsed() + h)[axis]);
                near!((late - early) / 2e-7, velocity[axis], 0.1);
            }
            assert_eq!((coin.step(FRAME) == purse, coin.arrived()), (frame == 60, frame == 60));
        }
    }
}

#[test]
fn a_moved_end_of_an_angle_passes_the_far_side_without_turning_back() {
    let mut dial = Tween::new(Angle::degrees(0.0), Angle::degrees(170.0), 1.0, Ease::Linear);
    dial.step(0.5);
    dial.move_end(Angle::degrees(-170.0));
    near!(dial.step(0.4999).to_degrees(), 190.0, 0.1);
}

#[test]
fn a_restart_plays_the_plain_curve_from_where_it_is() {
    let mut tween = Tween::new(0.0, 16.0, 1.0, Ease::QuadIn);
    tween.step(0.5);
    assert!(tween.restart_to(0.0) && !tween.restart_to(f64::NAN) && !tween.move_end(f64::NAN));
    assert_eq!((tween.velocity(), tween.step(0.5)), (0.0, 3.0));
}

#[test]
fn a_new_duration_or_curve_makes_no_jump_and_leaves_an_arrived_tween_at_rest() {
    let mut tween = Tween::cosine(0.0, 9.0, 1.0);
    let before = (tween.step(0.3), tween.velocity());
    tween.set_warp(Ease::QuadOut);
    assert!(tween.set_duration(2.0) && !tween.set_duration(-1.0));
    assert_eq!(((tween.value(), tween.velocity()), tween.duration().get()), (before, 2.0));
    tween.step(2.0);
    tween.set_warp(Ease::Linear);
    assert!(tween.set_duration(5.0) && tween.arrived());
    tween.set_target(19.0);
    assert_eq!(tween.step(1.0), 11.0);
}

#[test]
fn an_arrived_tween_that_is_given_its_own_value_stays_arrived() {
    let mut tween = line(0.0, 1.0, 1.0);
    let value = tween.step(2.0);
    assert!(tween.set_value(value) && tween.arrived());
}

#[test]
fn a_delayed_cut_that_is_retargeted_keeps_waiting() {
    let mut delayed = cut().delay(1.0);
    delayed.step(0.25);
    assert!(delayed.inner_mut().set_target(5.0) && delayed.set_target(7.0));
    assert_eq!([delayed.value(), delayed.step(0.5), delayed.step(0.25)], [0.0, 0.0, 7.0]);
}

#[test]
fn a_hold_starts_again_after_a_new_move() {
    let mut toast = line(0.0, 1.0, 1.0).hold(2.0);
    toast.step(2.5);
    toast.set_target(3.0);
    assert_eq!((toast.step(0.5), toast.advance(3.0.into()).get()), (2.0, 0.5));
}

#[test]
fn a_loop_whose_motion_is_changed_goes_on_with_no_jump() {
    let mut pulse = line(0.0, 8.0, 1.0).forever();
    pulse.step(3.25);
    pulse.inner_mut().restart_to(4.0);
    assert_eq!([0.0, 0.5, 1.0].map(|dt| pulse.step(dt)), [2.0, 3.0, 3.0]);
    assert_eq!(pulse.laps(), 4);
}

fn list(from: f64, velocity: f64, max: f64) -> Fling<f64> {
    Fling::new(from, velocity, 2.0).with_bounds(0.0, max, SpringParams::default())
}

#[test]
fn a_fling_that_is_given_its_own_value_and_bounds_goes_on_as_if_it_were_not() {
    let (mut told, mut alone) = (list(0.0, 2000.0, 500.0), list(0.0, 2000.0, 500.0));
    let (mut far_told, mut far) = (Fling::new(1e6_f32, 1.0, 0.1), Fling::new(1e6_f32, 1.0, 0.1));
    for _ in 0..200 {
        assert!(told.set_value(told.value()) && far_told.set_value(far_told.value()));
        assert!(told.set_bounds(0.0, 500.0, SpringParams::default()) && told.set_friction(2.0));
        assert_eq!((told.step(FRAME), far_told.step(FRAME)), (alone.step(FRAME), far.step(FRAME)));
    }
    assert!(peak(&alone) > 510.0 && far.value() > 1e6 + 2.0);
}

#[test]
fn a_tiny_change_of_a_bound_at_any_time_changes_the_path_only_a_little() {
    let springs = [SpringParams::default(), SpringParams::duration_bounce(0.5, 0.6).unwrap()];
    for_all(
        300,
        (0.0..1.5, -3000.0..3000.0, prop::sample::select(springs.to_vec())),
        |(time, speed, spring)| {
            let mut alone = Fling::new(50.0, speed, 2.0).with_bounds(0.0, 500.0, spring);
            alone.step(time);
            let mut changed = alone.clone();
            changed.set_bounds(-1e-9, 500.0 + 1e-9, spring);
            (0..30).for_each(|_| near!(changed.step(0.1), alone.step(0.1), 2e-4));
        },
    );
}

#[test]
fn a_list_that_grows_at_one_end_still_springs_back_to_the_other() {
    let mut list = list(50.0, -3000.0, 5000.0);
    list.step(0.2);
    list.set_bounds(0.0, 6000.0, SpringParams::default());
    assert_eq!(list.step(60.0), 0.0);
}

#[test]
fn a_list_that_grows_under_an_overshoot_coasts_on_and_one_at_rest_stays() {
    let mut moving = list(0.0, 2000.0, 500.0);
    let mut resting = moving.clone();
    let (value, velocity) = (moving.step(0.36), moving.velocity());
    resting.step(resting.duration());
    for list in [&mut moving, &mut resting] {
        list.set_bounds(0.0, 5000.0, SpringParams::default());
    }
    near!(moving.step(60.0), value + velocity / 2.0, 1e-9);
    assert_eq!((resting.arrived(), resting.step(60.0)), (true, 500.0));
}

#[test]
fn a_wheel_snaps_to_the_page_on_the_turn_where_it_would_rest() {
    let mut wheel = Fling::new(Angle::degrees(0.0), 30.0, 1.0);
    assert!(wheel.snap_to_pages(Angle::degrees(0.0), 30_f64.to_radians()));
    #[cfg(feature = "serde")]
    assert!(crate::saving::reloaded(&wheel).iter().all(|loaded| *loaded == wheel));
    near!(wheel.clone().relative().step(99.0).to_degrees(), 1710.0, 1e-9);
    near!(wheel.step(99.0).to_degrees(), 1710.0, 1e-9);
}

#[test]
fn rows_that_go_in_above_a_fling_move_its_rest() {
    for mut list in [Fling::new(0.0, 2000.0, 2.0), list(0.0, 2000.0, 5000.0)] {
        let value = list.step(0.5);
        assert!(list.shift_to(value + 800.0));
        near!(list.step(60.0), 1800.0, 1e-9);
    }
}

#[test]
fn a_glide_does_not_circle_a_target_that_barely_moves() {
    let limits = Limits::new(10.0, 10.0).unwrap();
    for (limits, speed) in
        [limits, limits.with_jerk(2.0).unwrap()].into_iter().flat_map(|l| [(l, 1e-9), (l, 1e-4)])
    {
        let mut fixed = Glide::new([0.0, 0.0], [-7.0, 3.0], limits);
        fixed.step(if limits.jerk().is_some() { 2.0 } else { 0.8 });
        fixed.set_target([-6.0, 7.0]);
        let mut creeping = fixed.clone();
        for frame in 0..600 {
            creeping.set_target([-6.0 + speed * f64::from(frame) * FRAME, 7.0]);
            let ([x, y], [fixed_x, fixed_y]) = (creeping.step(FRAME), fixed.step(FRAME));
            near!((x - fixed_x).hypot(y - fixed_y), 0.0, 1e-6 + 20.0 * speed);
            assert!(!fixed.arrived() || (x + 6.0).hypot(y - 7.0) < 0.01, "{frame}: {creeping:?}");
            assert!(frame < 300 || fixed.arrived());
        }
    }
}

#[cfg(feature = "serde")]
fn assert_goes_on_when_loaded<M: Motion<Value = f64> + Clone + crate::saving::Saved>(
    motion: &M,
    then: impl Fn(&mut M),
) {
    for mut loaded in crate::saving::reloaded(motion) {
        let mut kept = motion.clone();
        for dt in [0.25, 0.1, 0.3, 2.0] {
            assert_eq!(loaded.step(dt), kept.step(dt));
            [&mut loaded, &mut kept].into_iter().for_each(&then);
        }
    }
}

#[cfg(not(feature = "serde"))]
fn assert_goes_on_when_loaded<M>(_: &M, _: impl Fn(&mut M)) {}

#[test]
fn a_pause_inside_a_loop_or_a_reversal_holds_it_in_its_lap() {
    let mut looped = line(0.0, 8.0, 1.0).time_scale(1.0).forever().alternating();
    looped.step(3.25);
    looped.inner_mut().set_scale(0.0);
    assert_eq!(
        (looped.step(9.0), looped.arrived(), looped.idle()),
        (6.0, false, Seconds::INFINITY)
    );
    assert_goes_on_when_loaded(&looped, |looped| _ = looped.inner_mut().set_scale(2.0));
    looped.inner_mut().set_scale(1.0);
    assert_eq!((looped.step(0.125), looped.laps()), (5.0, 3));

    let mut chain = line(0.0, 8.0, 1.0).time_scale(1.0).yoyo().reversed().then(cut());
    chain.step(1.25);
    chain.parts_mut().0.inner_mut().inner_mut().set_scale(0.0);
    assert_eq!(chain.step(9.0), 6.0);
    assert_goes_on_when_loaded(&chain, |chain| {
        _ = chain.parts_mut().0.inner_mut().inner_mut().set_scale(1.0)
    });
}

#[test]
fn what_has_been_changed_from_inside_goes_on_when_loaded() {
    let mut emptied = line(0.0, 8.0, 1.0).forever();
    emptied.step(3.25);
    emptied.inner_mut().set_duration(0.0);
    assert_goes_on_when_loaded(&emptied, |_| {});

    let mut turned = line(0.0, 6.0, 1.0).reversible().delay(1.0).repeat(2);
    turned.inner_mut().inner_mut().turn_round();
    assert_goes_on_when_loaded(&turned, |_| {});

    let mut chain = Spring::new(4.0, 6.0, SpringParams::default()).then(line(6.0, 2.0, 1.0));
    chain.step(1.5);
    assert_goes_on_when_loaded(&chain, |chain| _ = chain.parts_mut().0.set_target(1.0));
}

#[test]
fn a_cut_that_is_given_a_duration_stays_on_its_target() {
    let mut tween = cut();
    tween.set_target(3.0);
    assert!(tween.set_duration(0.3));
    assert_eq!((tween.value(), tween.arrived()), (3.0, true));
}

#[test]
fn a_bound_keeps_hold_of_a_fling_that_is_shifted_pushed_or_grown() {
    for shift in [1e-6, 800.0] {
        let mut pulled = list(50.0, -3000.0, 5000.0);
        let value = pulled.step(0.2);
        pulled.shift_to(value + shift);
        near!(pulled.step(60.0), shift, 1e-9);
    }
    let mut short = list(0.0, -3000.0, 0.0);
    short.step(0.2);
    short.set_bounds(0.0, 1000.0, SpringParams::default());
    assert_eq!(short.step(60.0), 0.0);

    let mut pushed = list(0.0, 2000.0, 500.0);
    let value = pushed.step(0.1);
    pushed.set_value(value + 1.0);
    assert!(peak(&pushed) > 520.0);
    pushed.set_bounds(0.0, 5000.0, SpringParams::default());
    near!(pushed.step(60.0), 1001.0, 1e-9);
}

#[test]
fn a_shifted_integer_is_where_it_was_put_also_if_an_end_saturates() {
    let mut tween = Tween::new(0_u8, 200, 1.0, Ease::Linear);
    tween.step(0.5);
    tween.shift_to(200);
    assert_eq!((tween.value(), tween.target()), (200, 255));
    let mut fling = Fling::new(0_u8, -30.0, 0.1);
    fling.step(2.25);
    assert!(fling.shift_to(100) && fling.set_velocity(0.0));
    assert_eq!(fling.step(1.0), 100);
}

#[test]
fn an_end_that_moves_before_the_first_step_keeps_its_turns() {
    let mut dial =
        Tween::new(Angle::degrees(0.0), Angle::degrees(90.0).increasing(2), 1.0, Ease::Linear);
    dial.move_end(Angle::degrees(91.0));
    near!(dial.step(0.5).to_degrees(), 405.5, 1e-9);
}
