use portamento::batch::Pool;
use portamento::prelude::*;

use crate::{FRAME, arrivals, for_each_pool};

/// Some stand still, some jump, one is now and then not finite, and the rest circle.
fn target(item: usize, time: f64) -> [f32; 2] {
    let (phase, size) = (time * (1.0 + item as f64 / 7.0), item as f32);
    match item % 5 {
        0 => [size, 1.0],
        1 => [phase.floor() as f32, -size],
        2 if phase % 1.0 < 0.3 => [size, f32::NAN],
        _ => [size * phase.sin() as f32, phase.cos() as f32],
    }
}

#[test]
fn a_pool_tracks_as_its_scalar_springs_do_among_all_other_calls() {
    let steps = [FRAME, 0.001, 0.3, 0.0, FRAME, f64::NAN, 0.05, 40.0, FRAME, f64::INFINITY, 1e-9];
    for ratio in [0.1, 1.0, 4.0] {
        let params = SpringParams::frequency(2.0, ratio).unwrap();
        let (mut pool, mut twins, mut time) =
            (Pool::springs(params).with_tolerance(1e-4), Vec::new(), 0.0);
        for frame in 0..400 {
            if frame % 4 == 0 {
                pool.insert([frame as f32 / 50.0, 0.0], [1.0, 2.0]);
                twins.push(
                    Spring::new([frame as f32 / 50.0, 0.0], [1.0, 2.0], params)
                        .with_tolerance(1e-4),
                );
            }
            let (index, dt) = (frame * 7 % twins.len(), steps[frame % steps.len()]);
            let handle = pool.handles().nth(index).unwrap();
            match frame % 13 {
                3 => {
                    assert!(pool.impulse(handle, [9.0, -3.0]) && twins[index].impulse([9.0, -3.0]))
                }
                6 => assert!(pool.jump_to(handle, [4.0, 4.0]) && twins[index].jump_to([4.0, 4.0])),
                9 => assert_eq!(
                    pool.target(handle),
                    pool.remove(handle).map(|_| twins.swap_remove(index).target())
                ),
                _ => {}
            }
            time += if dt < 1.0 { dt } else { 0.1 };
            let targets = Vec::from_iter((0..twins.len()).map(|item| target(item, time)));
            let plain = frame % 17 > 13;
            let values = if plain { pool.step(dt) } else { pool.track(&targets, dt) };
            for ((value, twin), &target) in values.iter().zip(&mut twins).zip(&targets) {
                let expected = if plain { twin.step(dt) } else { twin.track(target, dt) };
                let miss = (value[0] - expected[0]).hypot(value[1] - expected[1]);
                // The tolerance, within which only one of the two may rest, and the rounding of values up to 100.
                assert!(
                    miss <= 1.3e-4,
                    "frame {frame}, ratio {ratio}: {value:?}, not {expected:?}"
                );
            }
        }
    }
}

#[test]
fn a_steady_target_gives_the_same_values_at_any_frame_rate() {
    for frames in [1, 7, 1000] {
        let mut pool = Pool::springs(SpringParams::smooth_time(0.25).unwrap());
        pool.insert(0.0, 0.0);
        (1..=frames).for_each(|i| {
            _ = pool
                .track(&[(8.0 * f64::from(i) / f64::from(frames)) as f32], 0.5 / f64::from(frames))
        });
        // Critically damped at 8 radians a second, it trails a target at 16 a second by 4 - (4 + 16 t) exp(-8 t).
        let expected = 8.0 - (4.0 - 12.0 * (-4.0_f32).exp());
        let velocity = pool.velocity(pool.handles().next().unwrap()).unwrap();
        assert!((velocity - (16.0 - 80.0 * (-4.0_f32).exp())).abs() < 1e-5, "{frames}: {velocity}");
        assert!((pool.values()[0] - expected).abs() < 1e-6, "{frames}: {:?}", pool.values());
    }
}

#[test]
fn a_tracked_item_arrives_once_when_its_target_stops_and_sets_out_when_it_moves() {
    let mut pool = Pool::springs(SpringParams::default());
    let handles = [0.0, 1.0].map(|from| pool.insert(from, 5.0));
    for (targets, arriving) in [([5.0, 6.0], &handles[..]), ([5.0, 9.0], &handles[1..])] {
        assert_ne!(pool.track(&targets, FRAME)[1], targets[1]);
        let mut reported = Vec::new();
        for _ in 0..600 {
            pool.track(&targets, FRAME);
            reported.extend(arrivals(&mut pool));
        }
        assert_eq!((pool.values(), &reported[..]), (&targets[..], arriving));
    }
}

#[test]
#[should_panic = "`targets` has length 2, but must have one for each item: 1"]
fn the_wrong_number_of_targets_is_named() {
    let mut pool = Pool::springs(SpringParams::default());
    pool.insert(0.0, 1.0);
    pool.track(&[1.0, 2.0], FRAME);
}

#[test]
fn an_item_that_has_jumped_rests_and_goes_on_as_a_new_one() {
    for_each_pool!(|pool: f32, insert| {
        let old = insert(&mut pool, 0.0, 10.0);
        pool.step(0.2);
        assert!(!pool.jump_to(old, f32::NAN) && pool.jump_to(old, 3.0));
        assert_eq!((pool.value(old), pool.target(old)), (Some(3.0), Some(3.0)));
        assert_eq!(pool.step(0.2), [3.0]);
        assert_eq!(arrivals(&mut pool), [old]);
        insert(&mut pool, 3.0, 8.0);
        pool.set_target(old, 8.0);
        let values = pool.step(0.2);
        assert!(values[0] == values[1] && values[0] > 3.0 && values[0] < 8.0, "{values:?}");
    });
}

#[test]
fn a_cleared_pool_forgets_its_handles_and_arrivals() {
    for_each_pool!(|pool: f32, insert| {
        let old = Vec::from_iter((0..40).map(|i| insert(&mut pool, 0.0, (i % 2) as f32)));
        pool.step(FRAME);
        pool.clear();
        let new = insert(&mut pool, 0.0, 10.0);
        assert!(
            old.iter().all(|&handle| pool.value(handle).is_none() && !pool.jump_to(handle, 0.0))
        );
        assert_eq!((pool.next_arrival(), pool.values()), (None, &[0.0][..]));
        assert_eq!(pool.step(60.0), [10.0]);
        assert_eq!(arrivals(&mut pool), [new]);
    });
}

#[test]
fn a_long_chase_does_not_drift_at_any_damping_or_size() {
    for (frequency, ratio, size) in
        [(2.0, 0.5, 1.0), (2.0, 1.0, 5e3), (0.2, 0.05, 1.0), (9.0, 1.0, 1e-3), (2.0, 1.0, 3e38)]
    {
        let params = SpringParams::frequency(frequency, ratio).unwrap();
        let (mut pool, mut twin) = (
            Pool::springs(params).with_tolerance(1e-12),
            Spring::new(0.0_f32, 0.0, params).with_tolerance(1e-12),
        );
        (0..40).for_each(|_| _ = pool.insert(0.0_f32, 0.0));
        for frame in 0..20_000 {
            let target = size * (0.07 * frame as f32).sin();
            // Only one item is large, and it is not among the first.
            let targets =
                std::array::from_fn::<_, 40, _>(|item| if item == 20 { target } else { 1.0 });
            let (value, expected) = (pool.track(&targets, FRAME)[20], twin.track(target, FRAME));
            assert!(
                (value - expected).abs() <= 2e-6 * size,
                "{value}, not {expected}, on frame {frame}"
            );
        }
        assert_eq!([0, 39].map(|item| pool.values()[item]), [1.0; 2]);
    }
}

#[test]
fn a_pool_that_has_shrunk_tracks_only_the_items_that_it_has() {
    for ratio in [0.3, 1.0] {
        let params = SpringParams::frequency(2.0, ratio).unwrap();
        let (mut pool, mut twin) = (Pool::springs(params), Spring::new(0.0, 0.0, params));
        let handles = Vec::from_iter((0..50).map(|_| pool.insert(0.0, 0.0)));
        handles[3..].iter().for_each(|&handle| _ = pool.remove(handle));
        for frame in 1..=20_u8 {
            let expected = twin.track(f32::from(frame), FRAME);
            let values = pool.track(&[frame.into(); 3], FRAME);
            approx::assert_abs_diff_eq!(values, &[expected; 3][..], epsilon = 1e-5);
        }
        pool.step(100.0);
        assert_eq!(arrivals(&mut pool).len(), 3);
    }
}
