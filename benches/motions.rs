//! The cost of each motion's step and retarget, and ratios to baselines from the same run.
//!
//! `cargo bench` runs them all, and `cargo bench Spring` those with that in their name.

use std::collections::BTreeMap;
use std::f32::consts::PI;
use std::hint::black_box;
use std::time::{Duration, Instant};

use portamento::prelude::*;
use portamento::{Playback, Timeline};

/// Items in each frame.
const COUNT: usize = 256;
/// Frames in each run, which is short enough that nothing arrives.
const FRAMES: usize = 64;
const DT: f64 = 1.0 / 60.0;
/// How long each benchmark is repeated for.
const PATIENCE: Duration = Duration::from_secs(1);

/// Keeps each benchmark's fastest time for an item, in nanoseconds.
struct Bench {
    /// Only benchmarks with this in their name are run.
    filter: String,
    fastest: BTreeMap<String, f64>,
}

impl Bench {
    /// Times `frame` on every item in every frame, starting afresh from `items` for each run.
    fn frames<M: Clone>(&mut self, name: &str, items: &[M], frame: impl Fn(&mut [M], usize)) {
        if !name.contains(&self.filter) {
            return;
        }
        let (began, mut least) = (Instant::now(), Duration::MAX);
        while began.elapsed() < PATIENCE {
            let mut items = items.to_vec();
            let start = Instant::now();
            (0..FRAMES).for_each(|number| frame(black_box(&mut items), number));
            least = least.min(start.elapsed());
        }
        let each = 1e9 * least.as_secs_f64() / (items.len() * FRAMES) as f64;
        println!("{each:8.2} ns  {name}");
        self.fastest.insert(name.into(), each);
    }

    fn motion<M: Retarget<Value = f64> + Clone>(&mut self, name: &str, to: impl Fn(f64) -> M) {
        let motions: Vec<M> = targets().map(to).collect();
        self.frames(&format!("{name} step"), &motions, |motions, _| {
            let dt = black_box(DT);
            for motion in motions {
                black_box(motion.step(dt));
            }
        });
        self.frames(&format!("{name} retarget and step"), &motions, |motions, _| {
            let dt = black_box(DT);
            for motion in motions {
                motion.set_target(motion.target() + 0.01);
                black_box(motion.step(dt));
            }
        });
    }

    fn curve(&mut self, name: &str, curve: impl Fn(f32) -> f32) {
        let xs: Vec<f32> = (0..4096).map(|i| i as f32 / 4095.0).collect();
        self.frames(name, &xs, |ys, _| {
            ys.iter_mut().zip(black_box(&xs)).for_each(|(y, &x)| *y = curve(x));
        });
    }

    fn ratio(&self, slower: &str, faster: &str) {
        if let (Some(a), Some(b)) = (self.fastest.get(slower), self.fastest.get(faster)) {
            println!("{slower} / {faster} = {:.1}", a / b);
        }
    }
}

/// Distances from 2 to 2,000, spread evenly by ratio.
fn targets() -> impl Iterator<Item = f64> {
    (0..COUNT).map(|i| 2.0 * 1000_f64.powf(i as f64 / COUNT as f64))
}

fn sizes<T: Animatable>(value: &str) {
    macro_rules! each {
        ($($motion:ident)*) => {
            $(println!("{:8} bytes  {}<{value}>", size_of::<$motion<T>>(), stringify!($motion));)*
        };
    }
    each!(Tween Translation LogFollower Smooth Spring Fling Glide AnyMotion);
}

fn main() -> Result<(), portamento::Error> {
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let mut bench = Bench { filter, fastest: BTreeMap::new() };

    bench.curve("f32::cos formula", |x| (1.0 - (PI * x).cos()) / 2.0);
    bench.curve("ease::cosine", ease::cosine);

    let followers: Vec<(f64, f64)> = targets().map(|target| (0.0, target)).collect();
    bench.frames("Euler step", &followers, |followers, _| {
        let (energy, dt) = black_box((3.0, DT));
        for (x, target) in followers {
            let gap = *target - *x;
            *x += (energy * (1.0 + gap.abs()).ln() * dt).copysign(gap);
            black_box(*x);
        }
    });

    let limits = Limits::new(1.0, 2.0)?;
    let gentle = limits.with_jerk(3.0)?;
    let bouncy = SpringParams::duration_bounce(1.0, 0.4)?;
    bench.motion("Tween", |to| Tween::cosine(0.0, to, 2.0));
    bench.motion("LogFollower", |to| LogFollower::new(0.0, to, 3.0));
    bench.motion("Translation", |to| Translation::new(0.0, to, 1.0));
    bench.motion("Spring", |to| Spring::new(0.0, to, bouncy));
    bench.motion("Smooth", |to| Smooth::new(0.0, to, 3.0));
    bench.motion("Fling", |to| Fling::new(0.0, 2.0 * to, 2.0));
    bench.motion("Glide", |to| Glide::new(0.0, to, limits));
    bench.motion("Glide with jerk", |to| Glide::new(0.0, to, gentle));

    let pulses = vec![Tween::cosine(0.0, 1.0, 0.3).forever(); COUNT];
    for (name, dt) in [("Loop step", DT), ("Loop step of 1e9 s", 1e9)] {
        bench.frames(name, &pulses, |pulses, _| {
            for pulse in pulses {
                black_box(pulse.step(black_box(dt)));
            }
        });
    }

    for clips in [100, 100_000] {
        let mut scene = Timeline::new();
        let track = scene.add(0.0, Tween::cosine(0.0, 1.0, 1.0));
        (1..clips).for_each(|i| scene.add_to(track, f64::from(i), Tween::cosine(0.0, 1.0, 1.0)));
        // Spread over the whole track, so that they do not all read the same clip.
        let crowd = Vec::from_iter((0..COUNT).map(|i| {
            let mut play = Playback::new(scene.clone());
            play.seek(f64::from(clips - 2) * i as f64 / COUNT as f64);
            play
        }));
        bench.frames(&format!("Playback of {clips} clips"), &crowd, |crowd, _| {
            for play in crowd {
                play.step(black_box(DT));
                black_box(play.get(track));
            }
        });
    }

    sizes::<f32>("f32");
    sizes::<f64>("f64");
    sizes::<[f32; 3]>("[f32; 3]");
    bench.ratio("f32::cos formula", "ease::cosine");
    bench.ratio("LogFollower step", "Euler step");
    bench.ratio("LogFollower retarget and step", "Euler step");
    bench.ratio("Loop step of 1e9 s", "Loop step");
    bench.ratio("Fling retarget and step", "Spring retarget and step");
    bench.ratio("Playback of 100000 clips", "Playback of 100 clips");
    Ok(())
}
