use portamento::prelude::*;

use crate::support::{for_all, near, uneven};

#[test]
fn it_coasts_by_its_law() {
    let mut fling = Fling::new(3.0, 500.0, 2.002);
    near!(fling.step(0.4), 3.0 + 500.0 / 2.002 * (1.0 - (-0.8008_f64).exp()), 1e-12);
    near!(fling.velocity(), 500.0 * (-0.8008_f64).exp(), 1e-12);
    near!(fling.duration().get(), 1e4_f64.ln() / 2.002, 1e-12);
    assert_eq!(Fling::new(0.0, 0.05, 2.0).step(60.0), 0.025);
}

#[test]
fn with_no_friction_it_coasts_for_ever() {
    let mut fling = Fling::new(0.0, 100.0, 0.0);
    assert_eq!(
        (fling.step(2.0), fling.step(Seconds::INFINITY), fling.arrived()),
        (200.0, 200.0, false)
    );
    assert!(!fling.set_target(5.0) && !fling.set_target(0.0) && fling.set_value(7.0));
    assert_eq!(fling.step(1.0), 107.0);
    assert!(Fling::new(1.0, 0.0, 0.0).arrived());
    near!(Fling::new(0.0, 100.0, 1e-300).step(2.0), 200.0, 1e-12);
}

#[test]
fn an_angle_spins_through_whole_turns() {
    let mut wheel = Fling::new(Angle::radians(0.0), 40.0, 2.0).relative();
    near!(wheel.step(0.5) + wheel.step(60.0), 20.0, 1e-12);
}

#[test]
fn it_rests_on_the_nearest_page_and_does_not_pass_one_ahead() {
    for_all(300, (-3e3..3e3, 0.0..0.5), |(velocity, time)| {
        let mut pager = Fling::new(40.0_f64, velocity, 2.002);
        let (from, speed) = (pager.step(time), pager.velocity());
        let page = 10.0 + 320.0 * ((30.0 + velocity / 2.002) / 320.0_f64).round();
        assert!(pager.snap_to_pages(10.0, 320.0));
        assert_eq!((pager.target(), pager.velocity()), (page, speed));
        let can_brake = (0.0..20.0).contains(&(speed / (page - from)));
        for dt in uneven(15.0, 200) {
            let value = pager.step(dt);
            assert!(!can_brake || (from.min(page) - 1e-9..=from.max(page) + 1e-9).contains(&value));
        }
        assert_eq!(pager.value(), page);
    });
}

#[test]
fn bad_snap_points_change_nothing() {
    let mut fling = Fling::new(0.0, 100.0, 2.0);
    let before = fling.clone();
    assert!(!fling.snap_to([]) && !fling.snap_to([f64::NAN]) && !fling.snap_to_pages(0.0, 0.0));
    assert!(!fling.snap_to_pages(f64::NAN, 1.0) && !fling.set_velocity(f64::NAN));
    assert!(!fling.set_bounds(f64::NAN, 0.0, SpringParams::default()));
    assert_eq!(fling, before);
    assert!(fling.snap_to([f64::NAN, 20.0, 70.0, 200.0]));
    assert_eq!(fling.target(), 70.0);
}

#[test]
fn it_springs_back_from_a_bound_with_no_jump_in_velocity() {
    let frictions = proptest::sample::select(vec![0.0, 2.002, 10.05]);
    for_all(300, (-100.0..400.0, -2e3..2e3, frictions), |(from, velocity, friction)| {
        let free = Fling::new(from, velocity, friction).with_tolerance(1e-4);
        let mut fling = free.clone().with_bounds(0.0_f64, 300.0, SpringParams::default());
        assert_eq!((fling.value(), fling.velocity()), (from, velocity));
        let mut inside = (0.0..=300.0).contains(&from);
        for frame in 1..3000 {
            let (before, speed) = (fling.value(), fling.velocity());
            let value = fling.step(1e-3);
            // Friction acts, or the spring, or on the edge first one and then the other.
            let coasting = -friction * speed;
            let pulled = -169.0 * (before - fling.target()) - 26.0 * speed;
            let room = 1e-3 * (169.0 * speed.abs() + 26.0 * pulled.abs()) + 2.0;
            let acceleration = (fling.velocity() - speed) / 1e-3;
            let on_edge = (before - fling.target()) * (value - fling.target()) <= 0.0;
            let fits = |low: f64, high: f64| (low - room..=high + room).contains(&acceleration);
            assert!(
                (acceleration - coasting).abs() <= 0.01 * coasting.abs() + 2.0
                    || fits(pulled, pulled)
                    || on_edge && fits(coasting.min(pulled), coasting.max(pulled))
            );
            near!(value - before, 1e-3 * (speed + fling.velocity()) / 2.0, 0.01);
            inside &= (0.0..=300.0).contains(&free.sample(f64::from(frame) * 1e-3));
            if inside {
                near!(value, free.sample(f64::from(frame) * 1e-3), 2e-4);
            }
        }
        near!(fling.step(Seconds::INFINITY), (from + velocity / friction).clamp(0.0, 300.0), 1e-9);
    });
}

#[test]
fn targets_stay_within_the_bounds() {
    let mut fling = Fling::new(50.0, 10.0, 2.0).with_bounds(0.0, 100.0, SpringParams::default());
    for (asked, given) in [(500.0, 100.0), (-5.0, 0.0), (70.0, 70.0)] {
        assert!(fling.set_target(asked));
        assert_eq!(fling.target(), given);
    }
    assert!(fling.set_bounds(0.0, 60.0, SpringParams::default()));
    assert_eq!(fling.step(60.0), 60.0);
}

#[test]
fn a_new_throw_forgets_the_old_aim() {
    let mut fling = Fling::new(0.0, 100.0, 2.0);
    fling.set_target(5.0);
    let from = fling.step(0.05);
    fling.set_velocity(-40.0);
    near!(fling.step(0.5), Fling::new(from, -40.0, 2.0).step(0.5), 1e-12);
}
