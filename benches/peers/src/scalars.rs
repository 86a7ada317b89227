//! One motion at a time. Each result goes through `black_box`, so that no loop is vectorised.

use std::hint::black_box;

use portamento::prelude::*;
use rsruckig::prelude::{InputParameter, Ruckig, ThrowErrorHandler, Trajectory};
use tween::{CubicOut, SineInOut, Tweener};

use crate::bench::{Bench, Random, agree, moves, played};
use crate::pools::{DAMPING_RATIO, OMEGA, spring_params};

const COUNT: usize = 256;

pub fn run(bench: &mut Bench) {
    bench.ratios("One motion at a time, in ns.");
    macro_rules! by_pointer {
        ($($ours:ident = $theirs:ident),*) => {$(
            let pointer: fn(f32, f32) -> f32 = |way, x| tween::$theirs.tween(way, x);
            let names = [concat!("`Ease::", stringify!($ours), "`"), "`tween`, with a function pointer"];
            tweens(bench, names, black_box(Ease::$ours), black_box(pointer));
        )*};
    }
    by_pointer!(
        Cosine = SineInOut,
        Linear = Linear,
        QuadOut = QuadOut,
        CubicOut = CubicOut,
        CubicInOut = CubicInOut,
        BackOut = BackOut,
        ExpoOut = ExpoOut
    );
    let typed = "`tween`, with a typed curve";
    tweens(bench, ["the function `ease::cosine`", typed], ease::cosine::<f64>, SineInOut);
    tweens(bench, ["the function `ease::cubic_out`", typed], ease::cubic_out::<f64>, CubicOut);
    springs(bench);
    glides(bench);
    audio(bench);
}

fn step_each<M: Motion>(motions: &mut Vec<M>, dt: f64) {
    for motion in motions {
        black_box(motion.step(dt));
    }
}

fn tweens<C: tween::Tween<f32> + Clone>(
    bench: &mut Bench,
    [name, peer]: [&str; 2],
    warp: impl Warp + Clone,
    curve: C,
) {
    let moves = moves(COUNT);
    let ours: Vec<_> =
        moves.iter().map(|&(a, b, time)| Tween::new(a, b, time, warp.clone())).collect();
    let theirs: Vec<_> =
        moves.iter().map(|&(a, b, t)| Tweener::new(a, b, t, curve.clone())).collect();
    let step = |tweens: &mut Vec<Tweener<f32, f32, C>>, dt: f64| {
        for tween in tweens {
            black_box(tween.move_by(dt as f32));
        }
    };
    let values = played(&theirs, step).into_iter().map(|mut tween| tween.move_by(0.0));
    // Its expo is 2^-10 of the way off its end.
    let allowed = if name.contains("Expo") { 0.02 } else { 1e-4 };
    agree(name, played(&ours, step_each).iter().map(Motion::value), values, allowed);

    let ours = bench.frames(&format!("Tween::step/ours/{name}"), COUNT, &ours, step_each);
    let theirs = bench.frames(&format!("Tween::step/tween/{name}"), COUNT, &theirs, step);
    bench.ratio(&format!("`Tween::step`, with {name}"), ours, peer, theirs);
}

fn springs(bench: &mut Bench) {
    let ends = moves(COUNT).into_iter().map(|(from, to, _)| (f64::from(from), f64::from(to)));
    let ours: Vec<_> = ends.clone().map(|(a, b)| Spring::new(a, b, spring_params())).collect();
    let theirs: Vec<_> = ends.map(|(from, to)| (from, 0.0, to)).collect();
    let step = |springs: &mut Vec<(f64, f64, f64)>, dt: f64| {
        for (value, velocity, to) in springs {
            let spring = harmonica::Spring::new(black_box(dt), OMEGA, DAMPING_RATIO);
            (*value, *velocity) = spring.update(*value, *velocity, *to);
            black_box(*value);
        }
    };
    let values = played(&theirs, step).into_iter().map(|spring| spring.0);
    agree("harmonica", played(&ours, step_each).iter().map(Motion::value), values, 1e-9);

    let ours = bench.frames("Spring::step/ours", COUNT, &ours, step_each);
    let theirs = bench.frames("Spring::step/harmonica", COUNT, &theirs, step);
    bench.ratio("`Spring::step`", ours, "`charmed-harmonica`, rebuilt for each `dt`", theirs);
}

fn glides(bench: &mut Bench) {
    let [speed, acceleration, jerk] = [5.0, 10.0, 20.0];
    let limits = Limits::new(speed, acceleration).unwrap().with_jerk(jerk).unwrap();
    let mut planner = Ruckig::<1, ThrowErrorHandler>::new(None, 0.01);
    let (mut input, mut trajectory) = (InputParameter::new(None), Trajectory::new(None));
    input.max_velocity[0] = speed;
    input.max_acceleration[0] = acceleration;
    input.max_jerk[0] = jerk;
    let mut plan = |[from, velocity, acceleration]: [f64; 3], to: f64| {
        input.current_position[0] = from;
        input.current_velocity[0] = velocity;
        input.current_acceleration[0] = acceleration;
        input.target_position[0] = to;
        planner.calculate(&input, &mut trajectory).unwrap();
        trajectory.get_duration()
    };

    let mut random = Random::default();
    let mut position = || f64::from(random.between(-10.0, 10.0));
    let trips: Vec<_> = (0..COUNT).map(|_| [position(), position(), position()]).collect();

    let fresh =
        |&[from, to, _]: &[f64; 3]| black_box(Glide::new(from, to, limits)).duration().get();
    let mut theirs = |&[from, to, _]: &[f64; 3]| plan([from, 0.0, 0.0], to);
    agree("rsruckig from rest", trips.iter().map(fresh), trips.iter().map(&mut theirs), 1e-6);
    let ours = bench.time("Glide::new/ours", COUNT, || _ = black_box(sum(&trips, fresh)));
    let theirs =
        bench.time("Glide::new/rsruckig", COUNT, || _ = black_box(sum(&trips, &mut theirs)));
    bench.ratio("Planning a `Glide` from rest", ours, "`rsruckig`", theirs);

    let in_flight = |&[from, to, next]: &[f64; 3]| {
        let mut glide = Glide::new(from, to, limits);
        glide.step(glide.duration().get() * (from + 10.0) / 20.0);
        ([glide.value(), glide.velocity(), glide.acceleration()], glide, next)
    };
    // Where the speed is just about to touch its limit, rounding can make `rsruckig` brake first,
    // and so plan a longer move.
    let clear = |v: f64, a: f64| a == 0.0 || (v + a * a.abs() / (2.0 * jerk)).abs() < speed - 1e-9;
    let turns: Vec<_> =
        trips.iter().map(in_flight).filter(|&([_, v, a], ..)| clear(v, a)).collect();
    let turn_all = |turns: &mut Vec<(_, Glide<f64>, f64)>| {
        turns.iter_mut().for_each(|(_, glide, next)| _ = glide.set_target(*next));
    };
    let mut theirs = |(state, _, next): &(_, _, f64)| plan(*state, *next);
    let mut turned = turns.clone();
    turn_all(&mut turned);
    let durations = turned.iter().map(|(_, glide, _)| glide.duration().get());
    agree("rsruckig in flight", durations, turns.iter().map(&mut theirs), 1e-6);
    let ours = bench.once("Glide::set_target/ours", turns.len(), &turns, turn_all);
    let theirs = bench.time("Glide::set_target/rsruckig", turns.len(), || {
        _ = black_box(sum(&turns, &mut theirs))
    });
    bench.ratio("Planning a `Glide` in flight", ours, "`rsruckig`", theirs);
}

/// A gain that goes from 0 to 1, in blocks of 512 samples at 48 kHz.
fn audio(bench: &mut Bench) {
    const DT: f64 = 1.0 / 48_000.0;
    const RATE: f64 = 10.0;
    type Block = [f32; 512];
    let one_pole = |(gain, block): &mut (f32, Block), _| {
        let (part, target) = black_box((-(-RATE * DT).exp_m1() as f32, 1.0));
        let mut level = *gain;
        for sample in block {
            level += part * (target - level);
            *sample = level;
        }
        *gain = level;
    };
    let (filter, smooth) = ((0.0, [0.0; 512]), (Smooth::new(0.0, 1.0, RATE), [0.0; 512]));
    let fill = |(smooth, block): &mut (Smooth<f32>, Block), _| smooth.fill(block, black_box(DT));
    agree("one pole", played(&smooth, fill).1, played(&filter, one_pole).1, 1e-4);

    let (peer, theirs) =
        ("a one-pole filter in `f32`", bench.frames("one pole", 512, &filter, one_pole));
    let ours = bench.frames("Smooth::fill", 512, &smooth, fill);
    bench.ratio("A sample of `Smooth::fill`", ours, peer, theirs);
    for ease in [Ease::Linear, Ease::Cosine] {
        let (work, tween) =
            (format!("A sample of `Tween::fill`, {ease}"), Tween::new(0.0, 1.0, 1.0, ease));
        let fill = |(tween, block): &mut (Tween<f32>, Block), _| tween.fill(block, black_box(DT));
        let ours = bench.frames(&work, 512, &(tween, [0.0; 512]), fill);
        bench.ratio(&work, ours, peer, theirs);
    }
}

fn sum<T>(inputs: &[T], duration: impl FnMut(&T) -> f64) -> f64 {
    black_box(inputs).iter().map(duration).sum()
}
