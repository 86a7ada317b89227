//! Pools beside a `Vec` of each peer's motions.

use animato::{SpringConfig, Update};
use portamento::batch::{Pool, Pooled};
use portamento::prelude::*;
use spanda::Update as _;
use tween::{SineInOut, Tweener};

use crate::bench::{Bench, Move, agree, moves, played};

pub const OMEGA: f64 = 6.0;
pub const DAMPING_RATIO: f64 = 0.5;

pub fn spring_params() -> SpringParams {
    SpringParams::physical(1.0, OMEGA * OMEGA, 2.0 * DAMPING_RATIO * OMEGA).unwrap()
}

fn filled<M: Pooled, T>(
    mut pool: Pool<M>,
    moves: &[Move],
    insert: impl Fn(&mut Pool<M>, Move) -> T,
) -> Pool<M> {
    pool.reserve(moves.len());
    moves.iter().for_each(|&item| _ = insert(&mut pool, item));
    pool
}

pub fn tweens(moves: &[Move]) -> Pool<Tween<f32>> {
    filled(Pool::tweens(Ease::Cosine), moves, |pool, (from, to, time)| pool.insert(from, to, time))
}

pub fn springs(moves: &[Move]) -> Pool<Spring<f32>> {
    filled(Pool::springs(spring_params()), moves, |pool, (from, to, _)| pool.insert(from, to))
}

pub fn log_followers(moves: &[Move]) -> Pool<LogFollower<f32>> {
    filled(Pool::log_followers(), moves, |pool, (a, b, energy)| pool.insert(a, b, energy))
}

pub fn step<M: Pooled>(pool: &mut Pool<M>, dt: f64) {
    pool.step(dt);
}

pub fn run(bench: &mut Bench) {
    bench.ratios("One frame of a pool of `f32`s, in ns an item.");
    for compare in [compare_tweens, compare_springs, compare_tracking, compare_log_followers] {
        for (count, label) in [(100_000, "100,000"), (1_000_000, "1,000,000")] {
            compare(bench, &moves(count), label);
        }
    }
}

fn values<M: Pooled<Value = f32>>(pool: &Pool<M>) -> Vec<f32> {
    played(pool, step).values().to_vec()
}

fn compare_tweens(bench: &mut Bench, moves: &[Move], label: &str) {
    let (count, work, pool) = (moves.len(), format!("{label} cosine tweens"), tweens(moves));
    let tweeners = moves.iter().map(|&(from, to, time)| Tweener::new(from, to, time, SineInOut));
    let list = (tweeners.collect(), vec![0.0; count]);
    let frame = |(tweens, values): &mut (Vec<Tweener<f32, f32, SineInOut>>, Vec<f32>), dt: f64| {
        tweens.iter_mut().zip(values).for_each(|(tween, value)| *value = tween.move_by(dt as f32));
    };
    agree(&work, values(&pool), played(&list, frame).1, 1e-4);

    let ours = bench.frames(&format!("{work}/ours"), count, &pool, step);
    let theirs = bench.frames(&format!("{work}/tween"), count, &list, frame);
    bench.ratio(&work, ours, "`tween`", theirs);

    let animated = |&(from, to, time): &Move| {
        lilt::Animated::new_with_settings(from, 1000.0 * time, lilt::Easing::EaseInOut)
            .auto_start(to, 0.0_f32)
    };
    let list = (moves.iter().map(animated).collect(), vec![0.0; count], 0.0);
    let frame = |(tweens, values, now): &mut (Vec<lilt::Animated<f32, f32>>, Vec<f32>, f32),
                 dt: f64| {
        *now += 1000.0 * dt as f32;
        tweens.iter().zip(values).for_each(|(tween, value)| *value = tween.animate_wrapped(*now));
    };
    agree(&work, values(&pool), played(&list, frame).1, 1e-4);
    let theirs = bench.frames(&format!("{work}/lilt"), count, &list, frame);
    bench.ratio(&work, ours, "`lilt`", theirs);
}

fn compare_springs(bench: &mut Bench, moves: &[Move], label: &str) {
    let (count, work, pool) = (moves.len(), format!("{label} springs"), springs(moves));
    let harmonica = moves.iter().map(|&(from, to, _)| (from.into(), 0.0, to.into())).collect();
    let harmonica_frame = |springs: &mut Vec<(f64, f64, f64)>, dt: f64| {
        let spring = harmonica::Spring::new(dt, OMEGA, DAMPING_RATIO);
        for (value, velocity, to) in springs {
            (*value, *velocity) = spring.update(*value, *velocity, *to);
        }
    };
    let theirs = played(&harmonica, harmonica_frame);
    agree(&work, values(&pool), theirs.iter().map(|spring| spring.0), 1.1e-4);

    let (stiffness, damping) =
        (spring_params().stiffness() as f32, spring_params().damping() as f32);
    let config = SpringConfig { stiffness, damping, mass: 1.0, epsilon: 1e-4 };
    let spring =
        |&(from, to, _): &Move| animato::Spring::from_velocity(from, 0.0, to, config.clone());
    let animato = moves.iter().map(spring).collect();
    let animato_frame = |springs: &mut Vec<animato::Spring>, dt: f64| {
        springs.iter_mut().for_each(|spring| _ = spring.update(dt as f32));
    };
    // Its Euler steps are off by up to 5% of a way of 20.
    let theirs = played(&animato, animato_frame);
    agree(&work, values(&pool), theirs.iter().map(animato::Spring::position), 1.0);

    let ours = bench.frames(&format!("{work}/ours"), count, &pool, step);
    let theirs = bench.frames(&format!("{work}/harmonica"), count, &harmonica, harmonica_frame);
    bench.ratio(&work, ours, "`charmed-harmonica`, shared coefficients", theirs);
    let theirs = bench.frames(&format!("{work}/animato"), count, &animato, animato_frame);
    bench.ratio(&work, ours, "`animato`", theirs);

    let config = spanda::SpringConfig { stiffness, damping, mass: 1.0, epsilon: 1e-4 };
    let spring = |&(from, to, _): &Move| {
        let mut spring = spanda::Spring::new(config.clone()).with_position(from);
        spring.set_target(to);
        spring
    };
    let spanda = moves.iter().map(spring).collect();
    let spanda_frame = |springs: &mut Vec<spanda::Spring>, dt: f64| {
        springs.iter_mut().for_each(|spring| _ = spring.update(dt as f32));
    };
    let theirs = played(&spanda, spanda_frame);
    agree(&work, values(&pool), theirs.iter().map(spanda::Spring::position), 1.0);
    let theirs = bench.frames(&format!("{work}/spanda"), count, &spanda, spanda_frame);
    bench.ratio(&work, ours, "`spanda`", theirs);
}

/// Both sides read their targets from two lists by turns, so that every target moves on every frame.
fn compare_tracking(bench: &mut Bench, moves: &[Move], label: &str) {
    compare_tracking_with(bench, moves, &format!("{label} bouncy"), OMEGA, DAMPING_RATIO);
    compare_tracking_with(bench, moves, &format!("{label} critically damped"), 13.0, 1.0);
}

fn compare_tracking_with(bench: &mut Bench, moves: &[Move], label: &str, omega: f64, ratio: f64) {
    let (count, work) = (moves.len(), format!("{label} springs with moving targets"));
    let targets = [0.1, 0.0].map(|shift| Vec::from_iter(moves.iter().map(|item| item.1 + shift)));
    let params = SpringParams::stiffness_damping_ratio(omega * omega, ratio).unwrap();
    let pool =
        (filled(Pool::springs(params), moves, |pool, (from, to, _)| pool.insert(from, to)), 0);
    let track = |(pool, frame): &mut (Pool<Spring<f32>>, usize), dt: f64| {
        pool.track(&targets[*frame % 2], dt);
        *frame += 1;
    };
    let harmonica = (moves.iter().map(|&(from, ..)| (from.into(), 0.0)).collect(), 0);
    let harmonica_frame = |(springs, frame): &mut (Vec<(f64, f64)>, usize), dt: f64| {
        let spring = harmonica::Spring::new(dt, omega, ratio);
        for ((value, velocity), &to) in springs.iter_mut().zip(&targets[*frame % 2]) {
            (*value, *velocity) = spring.update(*value, *velocity, to.into());
        }
        *frame += 1;
    };
    // Its targets jump at the start of each frame, while ours move through it.
    let theirs = played(&harmonica, harmonica_frame).0;
    agree(
        &work,
        played(&pool, track).0.values().to_vec(),
        theirs.iter().map(|spring| spring.0),
        1e-2,
    );

    let ours = bench.frames(&format!("{work}/ours"), count, &pool, track);
    let theirs = bench.frames(&format!("{work}/harmonica"), count, &harmonica, harmonica_frame);
    bench.ratio(&work, ours, "`charmed-harmonica`, shared coefficients", theirs);
}

fn compare_log_followers(bench: &mut Bench, moves: &[Move], label: &str) {
    let (count, work, pool) = (moves.len(), format!("{label} log followers"), log_followers(moves));
    let list = moves.to_vec();
    let euler = |followers: &mut Vec<Move>, dt: f64| {
        for (value, to, energy) in followers {
            let gap = *to - *value;
            *value += (*energy * dt as f32 * (1.0 + gap.abs()).ln()).copysign(gap);
        }
    };
    agree(&work, values(&pool), played(&list, euler).iter().map(|follower| follower.0), 1e-2);

    let ours = bench.frames(&format!("{work}/ours"), count, &pool, step);
    let theirs = bench.frames(&format!("{work}/Euler"), count, &list, euler);
    bench.ratio(&work, ours, "Euler steps in `f32`", theirs);
}
