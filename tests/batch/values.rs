use portamento::batch::Pool;
use portamento::prelude::*;

use crate::{FRAME, for_each_pool};

#[test]
fn bad_numbers_get_the_errors_of_the_scalar_motions() {
    let params = SpringParams::default();
    let (mut tweens, mut springs) = (Pool::tweens(Ease::Linear), Pool::springs(params));
    let mut followers = Pool::log_followers();
    for (from, to) in [(f32::NAN, 1.0), (0.0, f32::INFINITY)] {
        let error = Spring::try_new(from, to, params).unwrap_err();
        assert_eq!(tweens.try_insert(from, to, 1.0), Err(error.clone()));
        assert_eq!(springs.try_insert(from, to), Err(error.clone()));
        assert_eq!(followers.try_insert(from, to, 1.0), Err(error));
    }
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        let error = Tween::try_new(0.0, 1.0, bad, Ease::Linear).unwrap_err();
        assert_eq!(tweens.try_insert(0.0, 1.0, bad), Err(error));
        let error = LogFollower::try_new(0.0, 1.0, bad).unwrap_err();
        assert_eq!(followers.try_insert(0.0, 1.0, bad), Err(error));
    }
    assert!(tweens.is_empty() && springs.is_empty() && followers.is_empty());
}

#[test]
#[should_panic(expected = "`tolerance` is 0, but must be finite and at least 1e-12")]
fn a_tolerance_of_zero_is_refused() {
    let _ = Pool::<Spring<f32>>::springs(SpringParams::default()).with_tolerance(0.0);
}

#[test]
fn a_bad_target_changes_nothing() {
    for_each_pool!(|pool: [f32; 2], insert| {
        let handle = insert(&mut pool, [0.0; 2], [1.0; 2]);
        assert!(!pool.set_target(handle, [2.0, f32::NAN]));
        assert_eq!(pool.step(60.0), [[1.0; 2]]);
    });
}

#[test]
fn the_widest_way_stays_finite() {
    for_each_pool!(|pool: f32, insert| {
        let handle = insert(&mut pool, f32::MIN, f32::MAX);
        for frame in 0..100 {
            assert!(pool.step(FRAME)[0].is_finite());
            pool.set_target(handle, if frame < 30 { f32::MAX } else { f32::MIN });
        }
        assert_eq!(pool.step(Seconds::INFINITY), [f32::MIN]);
    });
}

#[test]
fn a_pool_can_cross_threads() {
    for_each_pool!(|pool: f32, insert| {
        insert(&mut pool, 0.0, 1.0);
        std::thread::scope(|scope| _ = scope.spawn(|| _ = pool.step(60.0)));
        std::thread::scope(|scope| _ = scope.spawn(|| assert_eq!(pool.values(), [1.0])));
    });
}

#[cfg(all(feature = "glam034", feature = "mint"))]
#[test]
fn glam_and_mint_vectors_move_as_arrays_do() {
    fn half_way<T: portamento::batch::Element + From<[f32; 3]> + Into<[f32; 3]>>() -> [f32; 3] {
        let mut pool = Pool::<Tween<T>>::tweens(Ease::Linear);
        pool.insert([0.0, 2.0, 4.0].into(), [2.0, 6.0, -4.0].into(), 2.0);
        pool.step(1.0)[0].into()
    }
    let all =
        [half_way::<glam034::Vec3>, half_way::<glam034::Vec3A>, half_way::<mint::Point3<f32>>];
    assert_eq!(all.map(|run| run()), [[1.0, 4.0, 0.0]; 3]);
}
