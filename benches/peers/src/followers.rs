//! The followers and the translation, beside the inexact line that a game would write by hand.

use std::hint::black_box;

use glam::Vec3;
use portamento::prelude::*;

use crate::bench::{Bench, Random, agree, played};

const COUNT: usize = 256;
const RATE: f32 = 3.0;

/// How far a target moves in a frame.
const SHIFT: f32 = 0.01;

/// A value and its target.
type ByHand<T> = (T, T);

/// Checks that the two ways end within `allowed` of each other, as parts of their size, and times them.
fn compare<M: Clone, H: Clone, const N: usize>(
    bench: &mut Bench,
    [work, peer]: [&str; 2],
    (ours, step): (Vec<M>, impl Fn(&mut M, f32) -> [f32; N]),
    (theirs, by_hand): (&Vec<H>, impl Fn(&mut H, f32) -> [f32; N]),
    allowed: f64,
) {
    let frame = |all: &mut Vec<M>, dt: f64| {
        all.iter_mut().for_each(|it| _ = black_box(step(it, dt as f32)))
    };
    let by_hand_frame = |all: &mut Vec<H>, dt: f64| {
        all.iter_mut().for_each(|it| _ = black_box(by_hand(it, dt as f32)))
    };
    for (mut ours, mut theirs) in
        played(&ours, frame).into_iter().zip(played(theirs, by_hand_frame))
    {
        let (ours, theirs) = (step(&mut ours, 0.01), by_hand(&mut theirs, 0.01));
        agree(work, ours, theirs, allowed * f64::from(ours[0].abs() + 1.0));
    }
    let ours = bench.frames(&format!("{work}/ours"), COUNT, &ours, frame);
    let theirs = bench.frames(&format!("{work}/by hand"), COUNT, theirs, by_hand_frame);
    bench.ratio(work, ours, peer, theirs);
}

pub fn run(bench: &mut Bench) {
    let mut random = Random::default();
    // From 0.2 to 2,000, spread evenly by ratio.
    let by_hand =
        Vec::from_iter((0..COUNT).map(|_| (0.0, 0.2 * 1e4_f32.powf(random.between(0.0, 1.0)))));
    let rate = black_box(RATE);
    bench.ratios("Followers, in ns.");

    let logs =
        || Vec::from_iter(by_hand.iter().map(|&(from, to)| LogFollower::new(from, to, RATE)));
    let euler = |(value, target): &mut ByHand<f32>, dt: f32| {
        let gap = *target - *value;
        *value += (rate * (1.0 + gap.abs()).ln() * dt).copysign(gap);
        [*value]
    };
    let chasing = |it: &mut ByHand<f32>, dt: f32| (it.1 += SHIFT, euler(it, dt)).1;
    let peer = "an Euler step with `f32::ln`";
    let step = |it: &mut LogFollower<f32>, dt: f32| [it.step(dt)];
    compare(bench, ["`LogFollower::step`", peer], (logs(), step), (&by_hand, euler), 0.02);
    let retarget =
        |it: &mut LogFollower<f32>, dt: f32| (it.set_target(it.target() + SHIFT), [it.step(dt)]).1;
    compare(
        bench,
        ["`LogFollower::set_target` and `step`", peer],
        (logs(), retarget),
        (&by_hand, chasing),
        0.02,
    );
    let track = |it: &mut LogFollower<f32>, dt: f32| [it.track(it.target() + SHIFT, dt)];
    compare(bench, ["`LogFollower::track`", peer], (logs(), track), (&by_hand, chasing), 0.02);

    let smooths = || Vec::from_iter(by_hand.iter().map(|&(from, to)| Smooth::new(from, to, RATE)));
    // Each follower of a game has a rate of its own, so the exponential cannot be hoisted.
    let lerp = |(value, target): &mut ByHand<f32>, dt: f32| {
        *value += (*target - *value) * (1.0 - (-black_box(rate) * dt).exp());
        [*value]
    };
    let chasing = |it: &mut ByHand<f32>, dt: f32| (it.1 += SHIFT, lerp(it, dt)).1;
    let peer = "a `lerp` with `f32::exp`";
    let step = |it: &mut Smooth<f32>, dt: f32| [it.step(dt)];
    compare(bench, ["`Smooth::step`", peer], (smooths(), step), (&by_hand, lerp), 1e-5);
    let track = |it: &mut Smooth<f32>, dt: f32| [it.track(it.target() + SHIFT, dt)];
    compare(bench, ["`Smooth::track`", peer], (smooths(), track), (&by_hand, chasing), 0.01);

    let mut place = || Vec3::from_array([(); 3].map(|()| random.between(-20.0, 20.0)));
    let by_hand = Vec::from_iter((0..COUNT).map(|_| (place(), place())));
    let slides = Vec::from_iter(by_hand.iter().map(|&(from, to)| Translation::new(from, to, RATE)));
    let toward = |(value, target): &mut ByHand<Vec3>, dt: f32| {
        *value = value.move_towards(*target, rate * dt);
        value.to_array()
    };
    let step = |it: &mut Translation<Vec3>, dt: f32| it.step(dt).to_array();
    let names = ["`Translation::step`, `Vec3`", "`glam`'s `move_towards`"];
    compare(bench, names, (slides, step), (&by_hand, toward), 1e-4);
}
