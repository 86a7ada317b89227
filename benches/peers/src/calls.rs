//! The other calls that users make, beside the least that a program could do by hand. That line is only a yardstick: it
//! keeps none of the laws. Run this without `--release` too, since games are developed so.

use std::hint::black_box;

use glam::Vec3;
use portamento::prelude::*;
use portamento::{Animated, CrossFade, Playback, Transition};

use crate::bench::{Bench, Move, Random, moves};

const COUNT: usize = 256;

/// How many keys or points a large input has.
const MANY: usize = 30_000;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct PlainTween {
    from: f32,
    to: f32,
    duration: f32,
    time: f32,
}

impl PlainTween {
    fn new((from, to, duration): Move) -> Self {
        Self { from, to, duration, time: 0.0 }
    }

    fn step(&mut self, dt: f32) -> f32 {
        self.time += dt;
        let left = 1.0 - (self.time / self.duration).clamp(0.0, 1.0);
        self.from + (self.to - self.from) * (1.0 - left * left * left)
    }
}

fn tween((from, to, duration): Move) -> Tween<f32> {
    Tween::new(from, to, duration, Ease::CubicOut)
}

fn row(bench: &mut Bench, work: &str, ours: f64, by_hand: f64) {
    bench.row(format!("{work} | {ours:.1} | {by_hand:.1} | {:.1}", ours / by_hand));
}

fn frames<M: Clone, R>(
    bench: &mut Bench,
    name: &str,
    make: impl Fn(Move) -> M,
    step: impl Fn(&mut M, f32) -> R,
) -> f64 {
    let all = Vec::from_iter(moves(COUNT).into_iter().map(make));
    bench.frames(name, COUNT, &all, |all, dt| {
        all.iter_mut().for_each(|it| _ = black_box(step(it, dt as f32)));
    })
}

/// Times `call` on each of `inputs`.
fn calls<I, R>(bench: &mut Bench, name: &str, inputs: &[I], call: impl Fn(&I) -> R) -> f64 {
    bench.once(name, inputs.len(), &(), |()| {
        inputs.iter().for_each(|input| _ = black_box(call(black_box(input))));
    })
}

pub fn run(bench: &mut Bench) {
    bench.table("Other calls, in ns.", "Work | Ours | By hand | Times the cost");
    steps(bench);
    text(bench);
    lists(bench);
}

fn steps(bench: &mut Bench) {
    let by_hand = frames(bench, "a plain tween", PlainTween::new, PlainTween::step);
    macro_rules! step_each {
        ($($work:literal: $make:expr,)*) => {$(
            let ours = frames(bench, $work, $make, |motion, dt| motion.step(dt));
            row(bench, concat!("Step ", $work), ours, by_hand);
        )*};
    }
    step_each! {
        "a tween": tween,
        "one that has arrived": |it| { let mut it = tween(it); it.seek(9.0); it },
        "one of `f64`": |(a, b, time)| Tween::<f64>::new(a.into(), b.into(), time, Ease::CubicOut),
        "one of `i32`": |(a, b, time)| Tween::new(a as i32, b as i32, time, Ease::CubicOut),
        "one along `CssEase`": |(a, b, time)| Tween::new(a, b, time, Ease::CssEase),
        "one that has been turned": |it| { let mut it = tween(it); it.step(0.1); it.set_target(0.0); it },
        "an `Animated`": |(a, b, time)| {
            let mut it = Animated::new(a, Transition::new(time, Ease::CubicOut));
            it.set_target(b);
            it
        },
        "a `delay`": |it| tween(it).delay(0.02),
        "a `then`": |it| tween(it).then(tween(it)),
        "a `forever`": |it| tween(it).forever(),
        "a `CrossFade`": |it| CrossFade::new(tween(it), tween(it), 1.0),
        "a `Playback`": |it| Playback::new(tween(it)),
        "smooth keys": |(a, b, time)| Keyframes::new([(0.0, a), (time, b), (3.0, a)]).unwrap().smooth(),
    }
    let ours =
        frames(bench, "turn", tween, |it, dt| (it.set_target(it.target() + 0.01), it.step(dt)).1);
    row(bench, "Give a tween a new target, and step", ours, by_hand);

    let moves = moves(COUNT);
    let ours = calls(bench, "new", &moves, |&it| tween(it));
    let by_hand = calls(bench, "new by hand", &moves, |&it| PlainTween::new(it));
    row(bench, "Make a tween", ours, by_hand);
}

fn text(bench: &mut Bench) {
    let names = ["linear", "easeInQuad", "easeOutCubic", "easeOutBack", "easeInOutBounce"];
    let inputs = names.repeat(20);
    let ours = calls(bench, "parse", &inputs, |name| name.parse::<Ease>().unwrap());
    let by_hand = calls(bench, "parse by hand", &inputs, |name| {
        let name = name.to_lowercase();
        names.iter().position(|known| known.eq_ignore_ascii_case(&name))
    });
    row(bench, "Parse the name of a curve", ours, by_hand);

    let tweens = Vec::from_iter(moves(COUNT).into_iter().map(tween));
    let plain = Vec::from_iter(moves(COUNT).into_iter().map(PlainTween::new));
    let ours = calls(bench, "save", &tweens, serde_json::to_string);
    let by_hand = calls(bench, "save by hand", &plain, serde_json::to_string);
    row(bench, "Save a tween as JSON", ours, by_hand);

    let saves = Vec::from_iter(tweens.iter().flat_map(serde_json::to_string));
    let ours = calls(bench, "load", &saves, |it| serde_json::from_str::<Tween<f32>>(it).unwrap());
    let saves = Vec::from_iter(plain.iter().flat_map(serde_json::to_string));
    let by_hand =
        calls(bench, "load by hand", &saves, |it| serde_json::from_str::<PlainTween>(it).unwrap());
    row(bench, "Load it", ours, by_hand);
}

fn lists(bench: &mut Bench) {
    let mut random = Random::default();
    let keys = Vec::from_iter((0..MANY).map(|key| (key as f32, random.between(0.0, 1.0))));
    let times = Vec::from_iter((0..COUNT).map(|_| random.between(0.0, MANY as f32 - 1.0)));
    let search = calls(bench, "search", &times, |&time| keys.partition_point(|key| key.0 <= time));

    let level = Keyframes::new(keys.iter().map(|key| (key.0, 1.0))).unwrap();
    let ours = calls(bench, "idle", &times, |_| black_box(&level).idle());
    row(bench, "`idle` of 30,000 equal keys, beside a binary search", ours, search);

    let points = keys.iter().map(|&(x, y)| Vec3::new(x, y, y * y));
    let path = Path::smooth(points).unwrap();
    let ours = calls(bench, "path", &times, |&distance| path.at(distance));
    row(bench, "A point on a smooth path through as many, likewise", ours, search);

    let ours = bench.once("push", MANY, &Keyframes::new([keys[0]]).unwrap(), |track| {
        keys[1..].iter().for_each(|&(time, value)| _ = track.push(time, value));
    });
    let by_hand = bench.once("push by hand", MANY, &Vec::new(), |track| {
        keys.iter().for_each(|&key| track.push(key));
    });
    row(bench, "Push one of 30,000 keys", ours, by_hand);
}
