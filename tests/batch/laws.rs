use portamento::Jump;
use portamento::batch::Pool;
use portamento::prelude::*;

use crate::{FRAME, arrivals, for_each_pool};

#[test]
fn ends_are_exact() {
    for_each_pool!(|pool: f32, insert| {
        let (starts, targets) = ([0.1, 1e-30, 1e6, 3.0], [0.7, 1e6, 1e-30, -0.0]);
        (0..4).for_each(|i| _ = insert(&mut pool, starts[i], targets[i]));
        for no_time in [0.0, -1.0, f64::NAN, f64::NEG_INFINITY] {
            assert_eq!(pool.step(no_time), starts);
        }
        pool.step(FRAME);
        for dt in [f64::INFINITY, FRAME, f64::INFINITY] {
            assert!(pool.step(dt).iter().map(|x| x.to_bits()).eq(targets.map(f32::to_bits)));
        }
    });
}

#[test]
fn a_tween_ends_on_its_last_frame_however_time_is_given() {
    let frames: [Seconds; 3] =
        [FRAME.into(), (FRAME as f32).into(), std::time::Duration::from_secs_f64(FRAME).into()];
    for dt in frames {
        let mut pool = Pool::tweens(Ease::Cosine);
        let all: Vec<_> = (1..=600).map(|n| pool.insert(0.0, 1.0, f64::from(n) / 60.0)).collect();
        for handle in all {
            pool.step(dt);
            assert_eq!(arrivals(&mut pool), [handle]);
        }
    }
}

#[test]
fn no_step_of_a_staircase_is_late() {
    let mut pool = Pool::tweens(Ease::steps(10, Jump::End).unwrap());
    pool.insert(0.0_f32, 10.0, 0.7);
    for step in 1..=10 {
        assert_eq!(pool.step(0.07)[0].round(), step as f32);
    }
}

#[test]
fn a_pool_that_has_run_for_a_day_is_as_good_as_new() {
    for_each_pool!(|pool: f32, insert| {
        let mut new = pool.clone();
        insert(&mut new, 1.0, 10.0);
        let veteran = insert(&mut pool, 0.0, 1.0);
        (0..86_400 * 4).for_each(|_| _ = pool.step(0.25));
        pool.set_target(veteran, 10.0);
        for _ in 0..120 {
            assert_eq!(pool.step(FRAME), new.step(FRAME));
        }
    });
}

#[test]
fn an_undamped_spring_keeps_its_swing_and_phase_for_a_day() {
    let mut pool = Pool::springs(SpringParams::frequency(1.0, 0.0).unwrap());
    pool.insert(1.0_f32, 0.0);
    (0..86_400 * 10).for_each(|_| _ = pool.step(0.1));
    assert!((pool.step(Seconds::INFINITY)[0] - 1.0).abs() < 1e-6);
    assert!(pool.step(0.25)[0].abs() < 1e-6);
    assert_eq!(pool.next_arrival(), None);
}

#[test]
fn a_follower_without_energy_holds_still_for_ever() {
    let mut pool = Pool::log_followers();
    pool.insert(1.0_f32, 0.0, 0.0);
    assert!((pool.step(Seconds::INFINITY)[0] - 1.0).abs() < 1e-6);
}

#[test]
fn magnitude_does_not_matter_also_when_retargeted_every_frame() {
    for_each_pool!(|pool: f32, insert| {
        let (near, far) = (insert(&mut pool, 0.0, 10.0), insert(&mut pool, 1e6, 1e6 + 10.0));
        for frame in 0..5000 {
            let target = 10.0 + (frame % 2) as f32;
            assert!(pool.set_target(near, target) && pool.set_target(far, 1e6 + target));
            let values = pool.step(1e-3);
            assert!((values[1] - 1e6 - values[0]).abs() <= 0.0625);
        }
        assert!(pool.values()[0] > 0.2, "{pool:?}");
    });
}

#[test]
fn a_target_that_creeps_within_the_tolerance_is_followed_by_the_law() {
    let params = SpringParams::smooth_time(0.25).unwrap();
    let (mut pool, mut spring) = (Pool::springs(params), Spring::new(0.0_f32, 0.0, params));
    let handle = pool.insert(0.0, 0.0);
    for target in (0..600).map(|frame| frame as f32 * 5e-5) {
        assert!(pool.set_target(handle, target) && spring.set_target(target));
        pool.step(FRAME);
        spring.step(FRAME);
    }
    assert!(spring.target() - spring.value() > 5e-4);
    assert!((pool.values()[0] - spring.value()).abs() < 1e-8);
}

#[test]
fn a_new_target_makes_no_jump_and_the_same_one_no_change() {
    for_each_pool!(|pool: f32, insert| {
        let [turned, told_again, _] = [0; 3].map(|_| insert(&mut pool, 0.0, 10.0));
        let before = pool.step(0.2)[0];
        assert!(pool.set_target(turned, -5.0) && pool.set_target(told_again, 10.0));
        assert_eq!(pool.values(), [before; 3]);
        assert!((pool.step(1e-9)[0] - before).abs() < 1e-5);
        let values = pool.step(0.2);
        assert_eq!(values[1], values[2]);
    });
}

#[test]
fn a_new_target_adds_no_overshoot() {
    let mut bar = Pool::tweens(Ease::ExpoOut);
    let handle = bar.insert(0.0_f32, 100.0, 1.0);
    bar.step(FRAME);
    bar.set_target(handle, 101.0);
    assert!((0..999).all(|_| bar.step(0.001)[0] <= 101.0));

    for curve in ["cubic-bezier(.2, 0, 0, 1)", "linear", "ease-out-circ", "acdc"] {
        let mut alphas = Pool::tweens(curve.parse().unwrap());
        let handles: Vec<_> = (0..64).map(|_| alphas.insert(0.0_f32, 1.0, 0.4)).collect();
        for frame in 1..2000 {
            for (index, &handle) in
                handles.iter().enumerate().filter(|(index, _)| frame * frame % (index + 7) < 2)
            {
                alphas.set_target(handle, ((frame + index) % 2) as f32);
            }
            assert!(alphas.step(FRAME).iter().all(|alpha| (0.0..=1.0).contains(alpha)), "{curve}");
        }
    }
}

#[test]
fn a_kick_moves_a_pooled_spring_as_it_does_a_single_one() {
    let params = SpringParams::physical(2.0, 90.0, 7.0).unwrap();
    let (mut pool, mut spring) = (Pool::springs(params), Spring::new(0.0_f32, 1.0, params));
    let handle = pool.insert(0.0, 1.0);
    for kick in [3.0, -8.0, 0.5] {
        assert!(pool.impulse(handle, kick) && spring.impulse(kick));
        assert!((pool.step(0.3)[0] - spring.step(0.3)).abs() < 1e-6);
    }
    assert!(!pool.impulse(handle, f32::NAN));
}

#[test]
fn springs_that_settle_beside_a_busy_one_never_show_a_denormal() {
    let mut pool = Pool::springs(SpringParams::default()).with_tolerance(1e-12);
    let [busy, settling] = [0; 2].map(|_| pool.insert(1.0_f32, 0.0));
    for frame in 0..6000 {
        pool.set_target(busy, (frame % 2) as f32);
        assert!(!pool.step(FRAME)[1].is_subnormal());
    }
    assert_eq!(arrivals(&mut pool), [settling]);
}
