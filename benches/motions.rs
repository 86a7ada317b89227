//! The cost of each motion's step and retarget, and ratios to baselines from the same run.
//!
//! `cargo bench` prints the ratios after criterion's own report.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::f32::consts::PI;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Criterion;
use portamento::prelude::*;
use portamento::{Drive, Playback, Script, Scripts, Timeline, Transition};

/// Items in each frame.
const COUNT: usize = 256;
/// Frames in each run, which is short enough that nothing arrives.
const FRAMES: usize = 64;
const DT: f64 = 1.0 / 60.0;

/// Runs criterion, and keeps each benchmark's fastest time for an item, in nanoseconds.
struct Bench {
    criterion: Criterion,
    fastest: RefCell<BTreeMap<String, f64>>,
}

impl Bench {
    /// Times `frame` on every item in every frame, starting afresh from `items` for each run.
    fn frames<M: Clone>(&mut self, name: &str, items: &[M], frame: impl Fn(&mut [M], usize)) {
        self.runs(name, items.len(), || items.to_vec(), |items, number| frame(items, number));
    }

    /// Times `frame` on `count` items in every frame, starting from what `fresh` makes for each run.
    fn runs<W>(
        &mut self,
        name: &str,
        count: usize,
        fresh: impl Fn() -> W,
        frame: impl Fn(&mut W, usize),
    ) {
        self.once(name, count * FRAMES, fresh, |mut items| {
            (0..FRAMES).for_each(|number| frame(black_box(&mut items), number));
            items
        });
    }

    /// Times `work` on `count` items, which `fresh` makes for each run. What it returns is dropped off the clock.
    fn once<W, R>(
        &mut self,
        name: &str,
        count: usize,
        fresh: impl Fn() -> W,
        work: impl Fn(W) -> R,
    ) {
        self.criterion.bench_function(name, |bencher| {
            bencher.iter_custom(|runs| {
                let times = (0..runs).map(|_| {
                    let items = fresh();
                    let start = Instant::now();
                    let _result = black_box(work(items));
                    start.elapsed()
                });
                let times: Vec<Duration> = times.collect();
                let least = times.iter().min().map_or(f64::INFINITY, Duration::as_secs_f64);
                let each = 1e9 * least / count as f64;
                let mut fastest = self.fastest.borrow_mut();
                let best = fastest.entry(name.into()).or_insert(each);
                *best = best.min(each);
                times.into_iter().sum()
            });
        });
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
        let fastest = self.fastest.borrow();
        if let (Some(a), Some(b)) = (fastest.get(slower), fastest.get(faster)) {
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

/// Ten thousand floats, each moved by a tween of its own, and by a script that makes a call afterward.
fn scripts(bench: &mut Bench) {
    const MANY: usize = 10_000;
    let tween = |index: usize| Tween::new(0.0, index as f32, 2.0, Ease::CubicOut);
    let fresh = || (Vec::from_iter((0..MANY).map(tween)), vec![0.0_f32; MANY]);
    bench.runs("Bare tweens", MANY, fresh, |(tweens, xs), _| {
        let dt = black_box(DT);
        tweens.iter_mut().zip(xs).for_each(|(tween, x)| *x = tween.step(dt));
    });

    for name in ["Scripts with keys", "Scripts with no key"] {
        let fresh = || {
            let (mut scripts, mut xs) = (Scripts::new(), vec![0.0_f32; MANY]);
            for index in 0..MANY {
                let transition = Transition::new(2.0, Ease::CubicOut);
                let script = Script::to(
                    move |xs: &mut Vec<f32>| xs.get_mut(index),
                    index as f32,
                    transition,
                )
                .then(Script::call(move |xs: &mut Vec<f32>| xs[index] = 0.0));
                if name.ends_with("keys") {
                    drop(scripts.insert(index, script))
                } else {
                    scripts.push(script)
                }
            }
            // The bare tweens, too, are made before the clock starts.
            scripts.step(0.0, &mut xs);
            (scripts, xs)
        };
        bench.runs(name, MANY, fresh, |(scripts, xs), _| scripts.step(black_box(DT), xs));
    }
}

/// Plans drives through a winding line of points, and steps them.
fn drives(bench: &mut Bench) -> Result<(), portamento::Error> {
    let limits = Limits::new(6.0, 4.0)?;
    for count in [100, 10_000] {
        let points =
            (0..count).map(f64::from).map(|i| [3.0 * i + (1.3 * i).cos(), 4.0 * (0.9 * i).sin()]);
        let path = Path::smooth(points)?;
        let mut drive = Drive::new(path.clone(), limits);
        let copy = allocation_counter::measure(|| drop(black_box(drive.clone())));
        println!("{:8} bytes a point  Drive of {count} points", copy.bytes_total / count as u64);
        bench.once(
            &format!("Drive plan of {count} points"),
            count as usize,
            || path.clone(),
            |path| Drive::new(path, limits),
        );
        drive.step(drive.duration() / 2.0);
        bench.frames(&format!("Drive step of {count} points"), &[drive], |drives, _| {
            _ = black_box(drives[0].step(black_box(DT)))
        });
    }
    Ok(())
}

fn main() -> Result<(), portamento::Error> {
    let criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(20)
        .configure_from_args();
    let mut bench = Bench { criterion, fastest: RefCell::default() };

    bench.curve("f32::cos formula", |x| (1.0 - (PI * x).cos()) / 2.0);
    bench.curve("ease::cosine", ease::cosine);
    bench.curve("cubic formula", |x| 1.0 - (1.0 - x).powi(3));
    bench.curve("ease::cubic_out", ease::cubic_out);

    let plain = Vec::from_iter(targets().map(|to| (0.0_f32, to as f32, 2.0_f32, 0.0_f32)));
    bench.frames("Plain f32 tween step", &plain, |tweens, _| {
        let dt = black_box(DT as f32);
        for (from, to, duration, time) in tweens {
            *time += dt;
            black_box(*from + (*to - *from) * (1.0 - (1.0 - (*time / *duration).min(1.0)).powi(3)));
        }
    });
    let tweens =
        Vec::from_iter(targets().map(|to| Tween::new(0.0, to as f32, 2.0, Ease::CubicOut)));
    bench.frames("Tween of f32 step", &tweens, |tweens, _| {
        let dt = black_box(DT);
        tweens.iter_mut().for_each(|tween| _ = black_box(tween.step(dt)));
    });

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

    let still = Vec::from_iter(targets().map(|to| LogFollower::new(0.0, to, 3.0)));
    bench.frames("LogFollower track", &still, |followers, _| {
        for follower in followers {
            black_box(follower.track(follower.target() + 0.01, black_box(DT)));
        }
    });
    let still = Vec::from_iter(targets().map(|to| LogFollower::new([0.0; 2], [to, 0.0], 3.0)));
    bench.frames("LogFollower track across", &still, |followers, _| {
        for follower in followers {
            let [x, y] = follower.target();
            black_box(follower.track([x, y + 0.01], black_box(DT)));
        }
    });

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

    for count in [30, 30_000] {
        let level = Keyframes::new((0..count).map(|key| (f64::from(key), 1.0)))?;
        bench.frames(&format!("Idle of {count} equal keys"), &[level], |keys, _| {
            _ = black_box(keys[0].idle())
        });
    }

    scripts(&mut bench);
    drives(&mut bench)?;

    sizes::<f32>("f32");
    sizes::<f64>("f64");
    sizes::<[f32; 3]>("[f32; 3]");
    for (name, nanoseconds) in bench.fastest.borrow().iter() {
        println!("{nanoseconds:8.2} ns  {name}");
    }
    bench.ratio("f32::cos formula", "ease::cosine");
    bench.ratio("cubic formula", "ease::cubic_out");
    bench.ratio("Tween of f32 step", "Plain f32 tween step");
    bench.ratio("Idle of 30000 equal keys", "Idle of 30 equal keys");
    bench.ratio("LogFollower step", "Euler step");
    bench.ratio("LogFollower retarget and step", "Euler step");
    bench.ratio("LogFollower track", "LogFollower retarget and step");
    bench.ratio("LogFollower track across", "LogFollower retarget and step");
    bench.ratio("Loop step of 1e9 s", "Loop step");
    bench.ratio("Fling retarget and step", "Spring retarget and step");
    bench.ratio("Playback of 100000 clips", "Playback of 100 clips");
    bench.ratio("Drive plan of 10000 points", "Drive plan of 100 points");
    bench.ratio("Scripts with keys", "Bare tweens");
    bench.ratio("Scripts with no key", "Bare tweens");
    Ok(())
}
