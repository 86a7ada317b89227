//! Long runs, bad steps and ends, on each crate's linear tween.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use animato::{Loop, Update};
use glissade::Keyframes as _;
use keyframe::{AnimationSequence, Keyframe, functions};
use portamento::prelude::*;
use tween::{Linear, Looper, Tweener};

use crate::bench::{Bench, FRAME, moves};

/// The argument with which this program runs itself, for a step that may never return.
pub const LEAP: &str = "--leap";

const CRATES: [&str; 9] = [
    "portamento",
    "tween",
    "tween, f64",
    "animato",
    "keyframe",
    "glissade",
    "glissade, f64",
    "lilt",
    "spanda",
];
const LAP: f64 = 0.3;

/// Takes `dt`, and gives the value and whether the move is over.
type Player = Box<dyn FnMut(f64) -> (f32, bool)>;

fn sequence(from: f32, to: f32, duration: f64) -> AnimationSequence<f32> {
    let key = |value, time| Keyframe::new(value, time, functions::Linear);
    vec![key(from, 0.0), key(to, duration)].into()
}

/// A move, or an endless loop of it. Time is in the type that the crate's examples use, unless the name
/// says `f64`.
fn player(name: &str, from: f32, to: f32, duration: f64, looped: bool) -> Player {
    let short = duration as f32;
    match (name, looped) {
        ("portamento", _) => {
            let tween = Tween::new(from, to, duration, Ease::Linear);
            let mut motion: Box<dyn Motion<Value = f32>> =
                if looped { Box::new(tween.forever()) } else { Box::new(tween) };
            Box::new(move |dt| (motion.step(dt), motion.arrived()))
        }
        ("tween", false) => {
            let mut tween = Tweener::new(from, to, short, Linear);
            Box::new(move |dt| (tween.move_by(dt as f32), tween.is_finished()))
        }
        ("tween", true) => {
            let mut tween = Tweener::new(from, to, short, Looper::new(Linear));
            Box::new(move |dt| (tween.move_by(dt as f32), false))
        }
        ("tween, f64", false) => {
            let mut tween = Tweener::new(from, to, duration, Linear);
            Box::new(move |dt| (tween.move_by(dt), tween.is_finished()))
        }
        ("tween, f64", true) => {
            let mut tween = Tweener::new(from, to, duration, Looper::new(Linear));
            Box::new(move |dt| (tween.move_by(dt), false))
        }
        ("spanda", _) => {
            let looping = if looped { spanda::Loop::Forever } else { spanda::Loop::Once };
            let mut tween = spanda::Tween::new(from, to).duration(short).looping(looping).build();
            Box::new(move |dt| {
                let running = spanda::Update::update(&mut tween, dt as f32);
                (tween.value(), !running)
            })
        }
        // It takes time stamps. `Instant` is its best, and holds no step that is not a sane one.
        ("lilt", _) => {
            let tween =
                lilt::Animated::new_with_settings(from, 1000.0 * short, lilt::Easing::Linear);
            let (start, mut now) = (Instant::now(), 0.0);
            let tween = if looped { tween.repeat_forever() } else { tween }.auto_start(to, start);
            Box::new(move |dt| {
                now += Duration::try_from_secs_f64(dt).unwrap_or_default().as_secs_f64();
                let now = start + Duration::from_secs_f64(now);
                (tween.animate_wrapped(now), !tween.in_progress(now))
            })
        }
        ("animato", _) => {
            let looping = if looped { Loop::Forever } else { Loop::Once };
            let mut tween = animato::Tween::new(from, to).duration(short).looping(looping).build();
            Box::new(move |dt| {
                let running = tween.update(dt as f32);
                (tween.value(), !running)
            })
        }
        ("keyframe", _) => {
            let mut sequence = sequence(from, to, duration);
            Box::new(move |dt| {
                if looped {
                    sequence.advance_and_maybe_wrap(dt);
                } else {
                    sequence.advance_by(dt);
                }
                (sequence.now(), sequence.finished())
            })
        }
        // It keeps no time itself, so the caller sums the steps.
        ("glissade", _) => {
            let line = glissade::keyframes::line::<f32, f32>(from, to, short);
            let keys: Box<dyn glissade::Keyframes<f32, f32>> =
                if looped { Box::new(line.repeat()) } else { Box::new(line) };
            let mut now = 0.0;
            Box::new(move |dt| {
                now += dt as f32;
                (keys.get(now), !looped && keys.is_finished(now))
            })
        }
        ("glissade, f64", _) => {
            let line = glissade::keyframes::line::<f32, f64>(from, to, duration);
            let keys: Box<dyn glissade::Keyframes<f32, f64>> =
                if looped { Box::new(line.repeat()) } else { Box::new(line) };
            let mut now = 0.0;
            Box::new(move |dt| {
                now += dt;
                (keys.get(now), !looped && keys.is_finished(now))
            })
        }
        _ => panic!("no crate is called {name}"),
    }
}

/// How far behind a loop is after a day, in seconds, by counting its laps.
fn lag(name: &str) -> String {
    let mut step = player(name, 0.0, 1.0, LAP, true);
    // Half a lap more, so that no rounding decides the count.
    let frames = 86_400 * 60 + 9;
    let (mut laps, mut phase) = (0.0, 0.0);
    for _ in 0..frames {
        let next = f64::from(step(FRAME).0);
        laps += f64::from(next < phase - 0.5);
        phase = next;
    }
    let lag = (f64::from(frames) / 60.0 - (laps + phase) * LAP).abs();
    // An `f32` value cannot show less.
    if lag < 1e-7 { "under 1e-7".into() } else { format!("{lag:.1e}") }
}

pub fn leap(name: &str, dt: &str) {
    let (value, _) = player(name, 0.0, 1.0, LAP, true)(dt.parse().expect("a number"));
    print!("{}", if value.is_finite() { "fine" } else { "NaN" });
}

fn leap_apart(name: &str, dt: &str) -> String {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let command = command.args([LEAP, name, dt]).stdout(Stdio::piped()).stderr(Stdio::null());
    let (mut child, start) = (command.spawn().unwrap(), Instant::now());
    while child.try_wait().unwrap().is_none() {
        if start.elapsed() > Duration::from_secs(2) {
            child.kill().and_then(|()| child.wait()).unwrap();
            return "hangs".into();
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    let output = child.wait_with_output().unwrap();
    if output.status.success() {
        String::from_utf8(output.stdout).unwrap()
    } else {
        "crashes".into()
    }
}

fn after_nan(name: &str) -> String {
    let mut step = player(name, 0.0, 1.0, 1.0, false);
    let [.., value] = [0.25, f64::NAN, 0.25].map(|dt| step(dt).0);
    value.to_string()
}

/// The value at the frame that ends a move, and the number of that frame.
fn finish(mut step: Player) -> (f32, usize) {
    (1..).find_map(|frame| Some(step(FRAME)).filter(|end| end.1).map(|end| (end.0, frame))).unwrap()
}

/// Counts the random tweens whose last value, which `play` gets from the duration, is not the target.
fn misses(name: &str, play: fn(Player, f64) -> f32) -> String {
    let misses = moves(10_000).into_iter().filter(|&(from, to, duration)| {
        // Numbers on one even grid would subtract without rounding.
        let (from, to, duration) = (from / 3.0, to / 7.0, duration.into());
        play(player(name, from, to, duration, false), duration) != to
    });
    misses.count().to_string()
}

pub fn run(bench: &mut Bench) {
    bench.table("Time and ends.", &format!("Trial | `{}`", CRATES.join("` | `")));
    let mut row = |trial: &str, run: &dyn Fn(&str) -> String| {
        bench.row(format!("{trial} | {}", CRATES.map(run).join(" | ")));
    };
    row("Seconds off, after a 0.3 s loop has run 24 h at 60 Hz", &lag);
    row("That loop, given a step of 1e9 s", &|name| leap_apart(name, "1e9"));
    row("That loop, given an infinite step", &|name| leap_apart(name, "inf"));
    row("0 to 1 in 1 s, after steps of 0.25, NaN and 0.25", &after_nan);
    row("Of 10,000 random tweens at 60 Hz, those that end beside their target", &|name| {
        misses(name, |step, _| finish(step).0)
    });
    row("Those that are beside it after one step of exactly the duration", &|name| {
        misses(name, |mut step, duration| step(duration).0)
    });
    row("Frames that a 1 s tween takes at 60 Hz", &|name| {
        finish(player(name, 0.0, 1.0, 1.0, false)).1.to_string()
    });
}
