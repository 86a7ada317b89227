use allocation_counter::measure;
use portamento::{Ease, batch};

use crate::{FRAME, for_each_pool};

#[test]
fn easing_a_slice_allocates_nothing() {
    let (xs, mut ys) = ([0.3; 100], [0.0; 100]);
    for ease in [Ease::Cosine, Ease::CssEase, Ease::ElasticOut, "linear(0, 2, 1)".parse().unwrap()]
    {
        assert_eq!(measure(|| batch::ease(&ease, &xs, &mut ys)).count_total, 0);
    }
}

#[test]
fn a_pool_with_room_allocates_nothing() {
    for_each_pool!(|pool: [f32; 2], insert| {
        pool.reserve(1000);
        let mut replaced = 0;
        let counted = measure(|| {
            let first = insert(&mut pool, [0.0; 2], [1.0; 2]);
            (1..1000).for_each(|i| _ = insert(&mut pool, [0.0; 2], [i as f32 / 100.0; 2]));
            for frame in 0..200 {
                pool.set_target(first, [frame as f32; 2]);
                pool.step(FRAME);
                while let Some(handle) = pool.next_arrival() {
                    pool.remove(handle);
                    insert(&mut pool, [0.0; 2], [1.0; 2]);
                    replaced += 1;
                }
            }
        });
        assert!(replaced >= 999);
        assert_eq!(counted.count_total, 0);
    });
}

#[test]
fn a_tween_takes_at_most_48_bytes() {
    let mut pool = batch::Pool::tweens(Ease::Cosine);
    let counted = measure(|| {
        pool.reserve(10_000);
        (0..10_000).for_each(|_| _ = pool.insert(0.0_f32, 1.0, 1.0));
    });
    assert!(counted.bytes_current <= 48 * 10_000, "{counted:?}");
}
