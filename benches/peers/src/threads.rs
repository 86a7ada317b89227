//! Spreading the work with `rayon`: a pool for each task, or a chunk of a slice for each.

use std::hint::black_box;

use portamento::{Ease, batch};
use rayon::prelude::*;

use crate::bench::{Bench, agree, moves, played};
use crate::pools::{step, tweens};
use crate::scaling::{IN_FLIGHT, INSTANT};

const COUNT: usize = 1_000_000;
const CHUNK: usize = 1 << 15;

pub fn run(bench: &mut Bench) {
    let head =
        format!("Work | One thread | {} threads | Times as fast", rayon::current_num_threads());
    bench.table("A million items with `rayon`, in ns an item.", &head);
    let row = |bench: &mut Bench, work: &str, one: f64, all: f64| {
        bench.row(format!("{work} | {one:.2} | {all:.2} | {:.2}", one / all));
    };

    let moves = moves(COUNT);
    let (mut whole, mut parts) = (tweens(&moves), moves.chunks(CHUNK).map(tweens).collect());
    let spread = |pools: &mut Vec<_>, dt| pools.par_iter_mut().for_each(|pool| step(pool, dt));
    let joined: Vec<f32> =
        played(&parts, spread).iter().flat_map(|p| p.values()).copied().collect();
    agree("pools on threads", played(&whole, step).values().to_vec(), joined, 0.0);
    step(&mut whole, IN_FLIGHT);
    spread(&mut parts, IN_FLIGHT);
    let one = bench.time("threads/tweens/one", COUNT, || step(black_box(&mut whole), INSTANT));
    let all = bench.time("threads/tweens/all", COUNT, || spread(black_box(&mut parts), INSTANT));
    row(bench, "Cosine tweens", one, all);

    let xs: Vec<f32> = moves.iter().map(|item| item.2 / 2.0).collect();
    let (mut whole, mut parts) = (xs.clone(), xs.clone());
    let alone = |ys: &mut [f32]| batch::ease(&Ease::CssEase, &xs, black_box(ys));
    let spread = |ys: &mut [f32]| {
        let chunks = xs.par_chunks(CHUNK).zip(ys.par_chunks_mut(CHUNK));
        chunks.for_each(|(xs, ys)| batch::ease(&Ease::CssEase, xs, ys));
    };
    alone(&mut whole);
    spread(&mut parts);
    agree("a curve on threads", whole.clone(), parts.clone(), 0.0);
    let one = bench.time("threads/ease/one", COUNT, || alone(&mut whole));
    let all = bench.time("threads/ease/all", COUNT, || spread(&mut parts));
    row(bench, "`batch::ease` of `CssEase`", one, all);
}
