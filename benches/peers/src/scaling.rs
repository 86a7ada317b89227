//! The cost of an item as the count grows, and as a pool is used in other ways.

use std::hint::black_box;

use portamento::batch::{Handle, Pool, Pooled};
use portamento::prelude::*;

use crate::bench::{Bench, Move, moves};
use crate::pools::{log_followers, spring_params, springs, step, tweens};

const COUNTS: [usize; 5] = [1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// Items are timed from this moment of their flight, in steps so short that none arrives.
pub const IN_FLIGHT: f64 = 0.25;
pub const INSTANT: f64 = 1e-8;

pub fn run(bench: &mut Bench) {
    let moves = moves(COUNTS[4]);
    bench.table(
        "One frame, in ns an item.",
        "Items | 1,000 | 10,000 | 100,000 | 1,000,000 | 10,000,000 | Bytes an item",
    );
    scale(bench, "Tweens", &moves, tweens, step);
    scale(bench, "Springs", &moves, springs, step);
    scale(bench, "Log followers", &moves, log_followers, step);
    scale(bench, "Tweens of `[f32; 3]`", &moves, tweens_in_space, step);
    scale(bench, "Springs of `[f32; 3]`", &moves, springs_in_space, step);
    scale(bench, "`Actions` of tweens", &moves, actions, |actions, dt| {
        actions.step(dt, |_, value, _| _ = black_box(value));
    });

    bench.table(
        "Among 100,000 items, in ns an item.",
        "Pool | A frame at rest | A frame that retargets all | Remove and insert",
    );
    let moves = &moves[..100_000];
    uses(bench, "Tweens", tweens(moves), |pool| pool.insert(0.0, 1.0, 1.0));
    uses(bench, "Springs", springs(moves), |pool| pool.insert(0.0, 1.0));
    uses(bench, "Log followers", log_followers(moves), |pool| pool.insert(0.0, 1.0, 1.0));
}

fn tweens_in_space(moves: &[Move]) -> Pool<Tween<[f32; 3]>> {
    let mut pool = Pool::tweens(Ease::Cosine);
    pool.reserve(moves.len());
    moves.iter().for_each(|&(from, to, time)| _ = pool.insert([from; 3], [to; 3], time));
    pool
}

fn springs_in_space(moves: &[Move]) -> Pool<Spring<[f32; 3]>> {
    let mut pool = Pool::springs(spring_params());
    pool.reserve(moves.len());
    moves.iter().for_each(|&(from, to, _)| _ = pool.insert([from; 3], [to; 3]));
    pool
}

fn actions(moves: &[Move]) -> Actions<u32, Tween<f32>> {
    (0..).zip(moves.iter().map(|&(from, to, time)| Tween::cosine(from, to, time))).collect()
}

fn scale<S>(
    bench: &mut Bench,
    name: &str,
    moves: &[Move],
    build: fn(&[Move]) -> S,
    frame: impl Fn(&mut S, f64),
) {
    let costs = COUNTS.map(|count| {
        let mut state = build(&moves[..count]);
        frame(&mut state, IN_FLIGHT);
        let work = || frame(black_box(&mut state), black_box(INSTANT));
        format!("{:.2}", bench.time(&format!("{name}/{count}"), count, work))
    });
    let mut kept = None;
    let heap = allocation_counter::measure(|| kept = Some(build(&moves[..COUNTS[2]])));
    let bytes = heap.bytes_current as f64 / COUNTS[2] as f64;
    bench.row(format!("{name} | {} | {bytes:.1}", costs.join(" | ")));
}

fn uses<M: Pooled<Value = f32>>(
    bench: &mut Bench,
    name: &str,
    mut pool: Pool<M>,
    insert: impl Fn(&mut Pool<M>) -> Handle,
) {
    let (count, mut handles) = (pool.len(), pool.handles().collect::<Vec<_>>());
    let mut target = 1.0;
    let retarget = bench.time(&format!("{name}/retarget"), count, || {
        target = -target;
        handles.iter().for_each(|&handle| _ = pool.set_target(handle, target));
        pool.step(0.01);
    });
    // A day of rest, in steps that would pass through any denormal numbers.
    (0..1000).for_each(|_| _ = pool.step(86.4));
    let rest = bench.time(&format!("{name}/rest"), count, || step(black_box(&mut pool), 0.01));
    let replace = bench.time(&format!("{name}/replace"), count, || {
        for handle in &mut handles {
            pool.remove(*handle);
            *handle = insert(&mut pool);
        }
    });
    bench.row(format!("{name} | {rest:.2} | {retarget:.1} | {replace:.1}"));
}
