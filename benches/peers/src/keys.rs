//! A skeleton's tracks, beside the plainest sampler in `f32`.

use std::hint::black_box;

use glam::{Quat, Vec3};
use portamento::prelude::*;

use crate::bench::{Bench, Random, agree, played};

const BONES: usize = 64;
/// Two seconds, at 30 keys a second.
const KEYS: u8 = 61;

/// What an engine writes for itself: a search for the key, and one call to mix.
#[derive(Clone)]
struct Sampler<T> {
    times: Vec<f32>,
    values: Vec<T>,
}

impl<T: Copy> Sampler<T> {
    #[inline]
    fn sample(&self, time: f32, mix: impl Fn(T, T, f32) -> T) -> T {
        let next = self.times.partition_point(|&key| key <= time).clamp(1, self.times.len() - 1);
        let (from, to) = (self.times[next - 1], self.times[next]);
        mix(self.values[next - 1], self.values[next], ((time - from) / (to - from)).clamp(0.0, 1.0))
    }
}

pub fn run(bench: &mut Bench) {
    bench.ratios("A track of a skeleton, in ns; the memory is in bytes a key.");
    let mut random = Random::default();
    let mut wobble = move || Vec3::from_array([(); 3].map(|()| random.between(-0.1, 0.1)));
    tracks(bench, "`Vec3`", |_| wobble(), Vec3::lerp, |place| place.to_array());
    let turn = |time: f32| Quat::from_scaled_axis(Vec3::X * time + wobble());
    tracks(bench, "`Quat`", turn, Quat::slerp, |turn| turn.to_array());
}

fn tracks<T: Animatable, const N: usize>(
    bench: &mut Bench,
    name: &str,
    mut key: impl FnMut(f32) -> T,
    mix: impl Fn(T, T, f32) -> T + Copy,
    numbers: fn(T) -> [f32; N],
) {
    let times = Vec::from_iter((0..KEYS).map(|index| f32::from(index) / 30.0));
    let sampler =
        |_| Sampler { times: times.clone(), values: times.iter().map(|&time| key(time)).collect() };
    let theirs = (0.0_f32, Vec::from_iter((0..BONES).map(sampler)));
    let keys = |it: &Sampler<T>| {
        Keyframes::new(it.times.iter().copied().zip(it.values.iter().copied())).unwrap()
    };
    let ours = (0.0_f64, Vec::from_iter(theirs.1.iter().map(keys)));

    let plain = |(now, tracks): &mut (f32, Vec<Sampler<T>>), dt: f64| {
        *now += dt as f32;
        tracks.iter().for_each(|track| _ = black_box(track.sample(*now, mix)));
    };
    let step = |(_, tracks): &mut (f64, Vec<Keyframes<T>>), dt: f64| {
        tracks.iter_mut().for_each(|track| _ = black_box(track.step(dt)));
    };
    let sample = |(now, tracks): &mut (f64, Vec<Keyframes<T>>), dt: f64| {
        *now += dt;
        tracks.iter().for_each(|track| _ = black_box(track.sample(*now)));
    };
    let (now, tracks) = played(&theirs, plain);
    let expected = Vec::from_iter(tracks.iter().flat_map(|track| numbers(track.sample(now, mix))));
    let stepped =
        Vec::from_iter(played(&ours, step).1.iter().flat_map(|track| numbers(track.value())));
    agree(name, stepped, expected, 1e-5);

    let (peer, time) =
        ("a plain sampler in `f32`", bench.frames(&format!("{name}/plain"), BONES, &theirs, plain));
    let stepped = bench.frames(&format!("{name}/step"), BONES, &ours, step);
    bench.ratio(&format!("`Keyframes::step`, {name}"), stepped, peer, time);
    let sampled = bench.frames(&format!("{name}/sample"), BONES, &ours, sample);
    bench.ratio(&format!("`Keyframes::sample`, {name}"), sampled, peer, time);

    let mut kept = None;
    let heap = allocation_counter::measure(|| kept = Some(keys(&theirs.1[0]))).bytes_current;
    let bytes = (heap as f64 + size_of::<Keyframes<T>>() as f64) / f64::from(KEYS);
    bench.ratio(
        &format!("Memory, {name}"),
        bytes,
        "its times and values",
        (4 + size_of::<T>()) as f64,
    );
}
