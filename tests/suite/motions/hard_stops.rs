//! Springs and flings that stop dead.

use portamento::RubberBand;
use portamento::prelude::*;
use proptest::prelude::*;

use crate::support::{for_all, near};

fn params(ratio: f64) -> SpringParams {
    SpringParams::frequency(1.5, ratio).unwrap()
}

fn ratios() -> impl Strategy<Value = f64> {
    prop_oneof![0.0..1.0, Just(0.0), Just(1.0), 1.0..3.0]
}

#[test]
fn a_spring_is_the_free_one_until_that_first_reaches_the_target() {
    for_all(300, (ratios(), -1e3..1e3, -3e4..3e4), |(ratio, to, velocity): (f64, f64, f64)| {
        let free = Spring::new(0.0, to, params(ratio)).with_velocity(velocity);
        let (mut hard, mut has_reached) = (free.clone().with_hard_stop(), false);
        for time in (1..=600).map(|frame| f64::from(frame) / 200.0) {
            has_reached |= (free.sample(time) - to) * to >= 0.0;
            near!(hard.step(0.005), if has_reached { to } else { free.sample(time) }, 1e-8);
            assert_eq!(hard.arrived(), has_reached);
            assert!(!has_reached || hard.velocity() == 0.0);
        }
    });
}

#[test]
fn each_axis_of_a_spring_stops_by_itself_and_later_moves_stop_too() {
    let make = |to: f64, velocity| Spring::new(0.0, to, params(0.3)).with_velocity(velocity);
    let mut axes = [make(5.0, 90.0), make(-2.0, 9.0), make(0.0, 4.0)].map(Spring::with_hard_stop);
    let mut whole = Spring::new([0.0; 3], [5.0, -2.0, 0.0], params(0.3))
        .with_velocity([90.0, 9.0, 4.0])
        .with_hard_stop();
    for frame in 0..200 {
        if frame == 15 {
            assert!(whole.set_target([1.0; 3]) && axes.iter_mut().all(|axis| axis.set_target(1.0)));
        }
        let expected = axes.each_mut().map(|axis| axis.step(0.01));
        approx::assert_abs_diff_eq!(whole.step(0.01)[..], expected[..], epsilon = 1e-9);
        assert_eq!(whole.arrived(), axes.iter().all(Motion::arrived));
        assert!(frame < 15 || expected[0] >= 1.0 && expected[1] <= 1.0);
    }
    assert!(whole.arrived());
}

#[test]
fn a_spring_with_a_hard_stop_tracks_alike_at_any_frame_rate() {
    for_all(100, (ratios(), -5.0..5.0, -9.0..9.0), |(ratio, gap, speed): (f64, f64, f64)| {
        let [few, many] = [2, 500].map(|frames| {
            let mut spring = Spring::new(0.0, gap, params(ratio)).with_hard_stop();
            let dt = 2.0 / f64::from(frames);
            for frame in 1..=frames {
                spring.track(gap + speed * f64::from(frame) * dt, dt);
            }
            spring.value()
        });
        near!(few, many, 1e-6);
    });
}

#[test]
fn a_fling_is_the_free_one_until_it_hits_a_hard_bound() {
    let frictions = prop::sample::select(vec![0.0, 2.002, 10.05]);
    for_all(300, (0.0..500.0, -3e3..3e3, frictions), |(from, velocity, friction)| {
        let free: Fling<f64> = Fling::new(from, velocity, friction);
        let mut hard = free.clone().with_hard_bounds(0.0, 500.0);
        for time in (1..=300).map(|frame| f64::from(frame) / 100.0) {
            let expected = free.sample(time).clamp(0.0, 500.0);
            near!(hard.step(0.01), expected, 1e-8);
            assert!(expected == free.sample(time) || hard.arrived() && hard.velocity() == 0.0);
        }
    });
}

#[test]
fn no_call_takes_a_fling_beyond_a_hard_bound() {
    let calls = prop::collection::vec((0..6, -200.0..700.0_f64, 0.0..0.3), 1..10);
    for_all(300, (ratios(), calls), |(ratio, calls)| {
        let mut max = 500.0;
        let mut fling = Fling::new([100.0, 900.0], [3e3, -40.0], 2.0)
            .with_hard_bounds([0.0; 2], [max; 2])
            .with_snap_spring(params(ratio.max(0.05)));
        for (call, number, time) in calls {
            assert!(match call {
                0 => fling.set_target([number, 500.0 - number]),
                1 => fling.set_velocity([10.0 * number, -number]),
                2 => fling.set_value([number; 2]),
                3 => fling.snap_to([[number; 2], [0.0, 480.0]]),
                4 => fling.jump_to([number, 0.0]),
                _ => {
                    max = number.abs();
                    fling.set_hard_bounds([0.0; 2], [max; 2])
                }
            });
            for _ in 0..20 {
                let seen = fling.step(time / 20.0);
                assert!(seen.iter().all(|x| (0.0..=max).contains(x)), "{seen:?} in {max}");
            }
        }
        fling.step(1e3);
        assert!(fling.arrived() && fling.value() == fling.target());
    });
}

#[test]
fn a_fling_that_swings_from_wall_to_wall_sets_out_from_rest_at_each() {
    let spring = |from| Spring::new(from, 480.0, params(0.1));
    let mut fling =
        Fling::new(250.0, -9e3, 2.0).with_hard_bounds(0.0, 500.0).with_snap_spring(params(0.1));
    fling.set_target(480.0);
    let (mut model, mut walls) = (spring(250.0).with_velocity(-9e3), Vec::new());
    for _ in 0..2000 {
        for _ in 0..50 {
            let free: f64 = model.step(1e-5);
            if !(0.0..=500.0).contains(&free) {
                walls.push(free.clamp(0.0, 500.0));
                model = spring(free.clamp(0.0, 500.0));
            }
        }
        near!(fling.step(5e-4), model.value(), 0.1);
    }
    assert_eq!(walls, [0.0, 500.0]);
}

#[test]
fn a_bound_may_be_open_and_short_content_rests_on_its_start() {
    let spring = SpringParams::default();
    let thrown = |velocity: f32| Fling::new(0.0, velocity, 2.0);
    for (min, max, rests) in [
        (0.0, f32::INFINITY, [0.0, 1500.0]),
        (f32::NEG_INFINITY, 500.0, [-1500.0, 500.0]),
        (f32::NEG_INFINITY, f32::INFINITY, [-1500.0, 1500.0]),
        (0.0, -200.0, [0.0, 0.0]),
    ] {
        for (velocity, rest) in [-3000.0, 3000.0].into_iter().zip(rests) {
            assert_eq!(thrown(velocity).with_bounds(min, max, spring).step(60.0), rest);
            assert_eq!(thrown(velocity).with_hard_bounds(min, max).step(60.0), rest);
        }
    }
    let band = RubberBand::new([0.0, 0.0], [-200.0, f64::INFINITY], 600.0);
    let [x, y] = band.drag([0.0; 2], [50.0, 5e4]);
    assert!(0.0 < x && x < 50.0 && y == 5e4);
    assert!(!thrown(1.0).set_hard_bounds(f32::INFINITY, 0.0));
}

#[test]
fn a_bouncy_spring_and_a_fast_fling_end_on_their_stops() {
    let bouncy = SpringParams::duration_bounce(0.5, 0.3).unwrap();
    let mut stops: [(AnyMotion<f64>, f64); 2] = [
        (Spring::new(0.0, 1000.0, bouncy).with_hard_stop().into(), 1000.0),
        (Fling::new(0.0, 3000.0, 2.0).with_hard_bounds(0.0, 500.0).into(), 500.0),
    ];
    for (motion, end) in &mut stops {
        let seen = Vec::from_iter((0..20).map(|_| motion.step(1.0 / 60.0)));
        assert!(seen.is_sorted() && seen[19] == *end && motion.arrived(), "{seen:?}");
    }
}

#[test]
fn a_kick_is_decided_neither_by_a_moved_origin_nor_by_what_is_beneath_an_arrival() {
    for_all(
        200,
        (0.001..0.1, -900.0..900.0_f32, -2e3..2e3_f32),
        |(time, shift, kick): (f64, _, _)| {
            let mut latch =
                Spring::new([100.0_f32; 2], [100.0, 130.0], params(0.7)).with_hard_stop();
            latch.impulse([kick, 0.0]);
            let [x, y] = latch.step(time);
            let mut shifted = latch.clone();
            shifted.shift_to([x + shift, y]);
            near!(shifted.step(0.05)[0] - shift, latch.step(0.05)[0], 1e-3);
        },
    );
    let peaks = [99.999_f64, 100.001].map(|target| {
        let mut latch =
            Spring::new(100.0, target, params(0.7)).with_tolerance(0.1).with_hard_stop();
        latch.step(0.016);
        latch.impulse(2000.0);
        latch.step(0.1) - target
    });
    assert!(peaks[0] > 50.0 && (peaks[0] - peaks[1]).abs() < 1e-9, "{peaks:?}");
}
