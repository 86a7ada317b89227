use portamento::batch::Pool;
use portamento::prelude::*;

use crate::{FRAME, arrivals, for_each_pool};

#[test]
fn a_stale_handle_touches_nothing() {
    for_each_pool!(|pool: f32, insert| {
        let old = insert(&mut pool, 1.0, 2.0);
        assert_eq!(pool.remove(old), Some(1.0));
        let new = insert(&mut pool, 3.0, 4.0);
        assert_ne!(old, new);
        assert_eq!((pool.index(old), pool.value(old), pool.target(old)), (None, None, None));
        assert!(!pool.set_target(old, 9.0) && pool.remove(old).is_none());
        assert_eq!(pool.step(Seconds::INFINITY), [4.0]);
    });
}

#[test]
fn each_arrival_is_reported_once_also_while_items_are_removed() {
    for_each_pool!(|pool: f32, insert| {
        let all: Vec<_> = (0..100).map(|i| insert(&mut pool, 0.0, (i * 37 % 10) as f32)).collect();
        let mut reported = Vec::new();
        for _ in 0..300 {
            pool.step(FRAME);
            while let Some(handle) = pool.next_arrival() {
                assert_eq!(pool.value(handle), pool.target(handle));
                reported.push(handle);
                if reported.len() % 2 == 0 {
                    pool.remove(handle);
                }
            }
        }
        reported.sort();
        assert_eq!((reported, pool.len()), (all, 50));
    });
}

#[test]
fn a_report_waits_and_moves_with_its_item() {
    for_each_pool!(|pool: f32, insert| {
        let all: Vec<_> = (0..40).map(|_| insert(&mut pool, 0.0, 1.0)).collect();
        pool.step(9.0);
        pool.step(9.0);
        pool.remove(all[0]);
        pool.set_target(all[1], 5.0);
        assert_eq!(arrivals(&mut pool), all[2..]);
        pool.step(9.0);
        assert_eq!(arrivals(&mut pool), [all[1]]);
    });
}

#[test]
fn a_move_of_no_time_is_reported_by_the_next_step() {
    let mut pool = Pool::tweens(Ease::Cosine);
    let handle = pool.insert(0.0, 1.0, 0.0);
    for target in [1.0, 2.0] {
        pool.set_target(handle, target);
        assert_eq!((pool.value(handle), pool.next_arrival()), (Some(target), None));
        pool.step(0.0);
        assert_eq!(arrivals(&mut pool), [handle]);
    }
}
