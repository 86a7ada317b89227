//! `batch` as a user sees it. Its agreement with the scalar code at each instruction level is
//! tested in `src/batch/tests`.

#![cfg(all(feature = "batch", feature = "alloc"))]

mod allocation;
mod ease;
mod handles;
mod laws;
mod tracking;
mod values;

use portamento::batch::{Handle, Pool, Pooled};

const FRAME: f64 = 1.0 / 60.0;

fn arrivals<M: Pooled>(pool: &mut Pool<M>) -> Vec<Handle> {
    let mut handles: Vec<_> = std::iter::from_fn(|| pool.next_arrival()).collect();
    handles.sort();
    handles
}

/// Runs a test on each kind of pool. `$insert(&mut pool, from, to)` adds an item that, over a way
/// of 10, takes about a second.
macro_rules! for_each_pool {
    (|$pool:ident: $type:ty, $insert:ident| $body:block) => {{
        use portamento::batch::Pool;
        use portamento::{Ease, LogFollower, Spring, SpringParams, Tween};
        {
            let mut $pool = Pool::tweens(Ease::Cosine);
            let $insert = |pool: &mut Pool<Tween<$type>>, from, to| pool.insert(from, to, 1.0);
            $body
        }
        {
            let mut $pool = Pool::springs(SpringParams::default());
            let $insert = |pool: &mut Pool<Spring<$type>>, from, to| pool.insert(from, to);
            $body
        }
        {
            let mut $pool = Pool::log_followers();
            let $insert = |pool: &mut Pool<LogFollower<$type>>, a, b| pool.insert(a, b, 15.0);
            $body
        }
    }};
}
use for_each_pool;
