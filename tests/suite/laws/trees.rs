//! Law 11 on random trees of combinators, held to a model that counts whole frames.

use portamento::prelude::*;
use portamento::{Jump, Playhead};
use proptest::prelude::*;

use super::outside::{Own, Wrapper};
use crate::support::{for_all, near};

/// Times are in frames. Each leaf goes from its first number to ten more.
#[derive(Clone, Debug)]
pub enum Tree {
    Line(f64, f64),
    /// Four steps, of which the first is on the start.
    Stairs(f64, f64),
    /// A cut half way up on its start, a wait of a quarter of its time, and then a line.
    Keys(f64, f64),
    Own(f64, f64),
    Wrapped(Box<Tree>),
    Then(Box<Tree>, Box<Tree>),
    List(Vec<Tree>),
    Delay(Box<Tree>, f64),
    Hold(Box<Tree>, f64),
    /// The sum of both.
    Join(Box<Tree>, Box<Tree>),
    Repeat(Box<Tree>, Option<u32>, bool),
    Reversed(Box<Tree>),
    Reversible(Box<Tree>),
    Scaled(Box<Tree>, f64),
}

#[derive(Clone, Copy)]
pub enum At {
    Before,
    /// At time 0, with nothing having said that it has started.
    AsMade,
    Time(f64),
}

impl At {
    pub fn frames(time: f64) -> Self {
        if time == 0.0 { Self::AsMade } else { Self::Time(time) }
    }

    fn time(self) -> f64 {
        if let Self::Time(time) = self { time } else { 0.0 }
    }

    fn reaches(self, moment: f64) -> bool {
        !matches!(self, Self::Before) && self.time() >= moment
    }

    fn map(self, change: impl Fn(f64) -> f64) -> Self {
        if let Self::Time(time) = self { Self::Time(change(time)) } else { self }
    }
}

impl Tree {
    pub fn duration(&self) -> f64 {
        match self {
            Self::Line(_, d) | Self::Stairs(_, d) | Self::Keys(_, d) | Self::Own(_, d) => *d,
            Self::Wrapped(a) | Self::Reversible(a) => a.duration(),
            Self::Then(a, b) => a.duration() + b.duration(),
            Self::List(parts) => parts.iter().map(Self::duration).sum(),
            Self::Delay(a, wait) | Self::Hold(a, wait) => a.duration() + wait,
            Self::Join(a, b) => a.duration().max(b.duration()),
            Self::Repeat(a, plays, _) if *plays == Some(0) || a.duration() == 0.0 => 0.0,
            Self::Repeat(a, plays, _) => a.duration() * plays.map_or(f64::INFINITY, f64::from),
            Self::Reversed(a) => a.duration(),
            Self::Scaled(a, scale) => a.duration() / scale,
        }
    }

    /// When the last thing that can end has ended.
    pub fn finite_part(&self) -> f64 {
        match self {
            _ if self.duration().is_finite() => self.duration(),
            Self::Wrapped(a) | Self::Reversible(a) | Self::Hold(a, _) => a.finite_part(),
            Self::Then(a, b) => Self::List(vec![*a.clone(), *b.clone()]).finite_part(),
            Self::List(parts) => {
                let endless = parts.iter().position(|part| part.duration().is_infinite()).unwrap();
                parts[..=endless].iter().map(Self::finite_part).sum()
            }
            Self::Delay(a, wait) => wait + a.finite_part(),
            Self::Join(a, b) => a.finite_part().max(b.finite_part()),
            Self::Repeat(a, ..) if a.duration().is_finite() => 0.0,
            Self::Repeat(a, ..) => a.finite_part(),
            Self::Scaled(a, scale) => a.finite_part() / scale,
            _ => unreachable!("it has an end"),
        }
    }

    pub fn value(&self, at: At) -> f64 {
        let (t, over) = (at.time(), at.reaches(self.duration()));
        let part = if over {
            1.0
        } else if t == 0.0 {
            0.0
        } else {
            t / self.duration()
        };
        let started = matches!(at, At::Time(_));
        match self {
            Self::Line(from, _) => from + 10.0 * part,
            Self::Stairs(from, _) | Self::Keys(from, _) if !started && !over => *from,
            Self::Stairs(from, _) => from + 2.5 * (4.0 * part + 1.0).floor().min(4.0),
            Self::Keys(from, _) => from + 5.0 + 5.0 * (part - 0.25).max(0.0) / 0.75,
            Self::Own(from, d) => from + 10.0 * part + 100.0 * f64::from(at.reaches(d / 2.0)),
            Self::Wrapped(a) | Self::Hold(a, _) | Self::Reversible(a) => a.value(at),
            Self::Then(a, b) => Self::List(vec![*a.clone(), *b.clone()]).value(at),
            Self::List(parts) => match &parts[..] {
                [first, rest @ ..] if !rest.is_empty() && at.reaches(first.duration()) => {
                    Self::List(rest.to_vec()).value(at.map(|t| t - first.duration()))
                }
                _ => parts[0].value(at),
            },
            Self::Delay(a, wait) => {
                a.value(if at.reaches(*wait) { at.map(|t| t - wait) } else { At::Before })
            }
            Self::Join(a, b) => a.value(at) + b.value(at),
            Self::Repeat(a, plays, alternating) => {
                let length = a.duration();
                let lap =
                    if over { f64::from(plays.unwrap_or(1)) - 1.0 } else { (t / length).floor() };
                let backward = *alternating && lap % 2.0 == 1.0;
                a.value(match at {
                    At::Before => at,
                    _ if *plays == Some(0) || over && backward => At::Before,
                    _ if *plays == Some(1) => at,
                    _ if over => At::Time(length),
                    _ => At::Time(if backward { length - t % length } else { t % length }),
                })
            }
            Self::Reversed(a) => {
                a.value(if over { At::Before } else { At::Time(self.duration() - t) })
            }
            Self::Scaled(a, scale) => a.value(at.map(|t| t * scale)),
        }
    }

    fn has_loop(&self) -> bool {
        format!("{self:?}").contains("Repeat")
    }

    pub fn build(&self, frame: f64) -> Box<dyn Seek<Value = f64> + Send + Sync> {
        let build = |tree: &Self| tree.build(frame);
        match *self {
            Self::Line(from, d) => Box::new(Tween::new(from, from + 10.0, d * frame, Ease::Linear)),
            Self::Stairs(from, d) => Box::new(Tween::new(
                from,
                from + 10.0,
                d * frame,
                Ease::steps(4, Jump::Start).unwrap(),
            )),
            Self::Keys(from, d) => {
                let keys = [(0.0, 0.0), (0.0, 5.0), (0.25, 5.0), (1.0, 10.0)];
                Box::new(Keyframes::new(keys.map(|(x, y)| (x * d * frame, from + y))).unwrap())
            }
            Self::Own(from, d) => {
                Box::new(Own { ends: [from, from + 10.0], head: Playhead::new(d * frame) })
            }
            Self::Wrapped(ref a) => Box::new(Wrapper(build(a))),
            Self::Then(ref a, ref b) => Box::new(build(a).then(build(b))),
            Self::List(ref parts) => Box::new(Sequence::from_iter(parts.iter().map(build))),
            Self::Delay(ref a, wait) => Box::new(build(a).delay(wait * frame)),
            Self::Hold(ref a, wait) => Box::new(build(a).hold(wait * frame)),
            Self::Join(ref a, ref b) => Box::new(build(a).join(build(b)).map(|(a, b)| a + b)),
            Self::Repeat(ref a, plays, alternating) => {
                let looped =
                    plays.map_or_else(|| build(a).forever(), |plays| build(a).repeat(plays));
                Box::new(if alternating { looped.alternating() } else { looped })
            }
            Self::Reversed(ref a) => Box::new(build(a).reversed()),
            Self::Reversible(ref a) => Box::new(build(a).reversible()),
            Self::Scaled(ref a, scale) => Box::new(build(a).time_scale(scale)),
        }
    }
}

pub fn trees() -> impl Strategy<Value = Tree> {
    let pick = |numbers: &[f64]| prop::sample::select(numbers.to_vec());
    let leaves: [fn(f64, f64) -> Tree; 4] = [Tree::Line, Tree::Stairs, Tree::Keys, Tree::Own];
    let leaf = (0..4_usize, 0..50, pick(&[0.0, 0.0, 4.0, 8.0, 12.0]))
        .prop_map(move |(kind, from, frames)| leaves[kind](f64::from(from * 20), frames));
    leaf.prop_recursive(5, 24, 3, move |inner| {
        let (one, wait) = (inner.clone().prop_map(Box::new), pick(&[0.0, 1.0, 5.0, 490.0]));
        prop_oneof![
            one.clone().prop_map(Tree::Wrapped),
            (one.clone(), one.clone()).prop_map(|(a, b)| Tree::Then(a, b)),
            prop::collection::vec(inner, 1..5).prop_map(Tree::List),
            (one.clone(), wait.clone()).prop_map(|(a, wait)| Tree::Delay(a, wait)),
            (one.clone(), wait).prop_map(|(a, wait)| Tree::Hold(a, wait)),
            (one.clone(), one.clone()).prop_map(|(a, b)| Tree::Join(a, b)),
            (one.clone(), prop::option::weighted(0.8, 0..4_u32), any::<bool>())
                .prop_map(|(a, plays, alternating)| Tree::Repeat(a, plays, alternating)),
            // What has no end cannot be played from it.
            one.clone().prop_map(|a| if a.duration().is_finite() {
                Tree::Reversed(a)
            } else {
                Tree::Reversible(a)
            }),
            one.clone().prop_map(Tree::Reversible),
            (one, pick(&[0.5, 2.0])).prop_map(|(a, scale)| Tree::Scaled(a, scale)),
        ]
    })
}

#[test]
fn stepping_seeking_and_sampling_any_tree_agree_with_the_model() {
    let frames = prop_oneof![4 => 0..4_u32, 2 => 0..24_u32, 1 => 484..496_u32];
    let calls = prop::collection::vec((0..8, frames), 1..30);
    for_all(6000, (trees(), 0..3, calls), |(tree, clock, calls)| {
        // An `f32` frame is taken at its word, so over many laps it drifts from the model.
        let (frame, dt, bound) = match clock {
            0 => (1.0 / 64.0, 1.0 / 64.0, 1e-12),
            1 if !tree.has_loop() => (0.02, f64::from(0.02_f32), 1e-2),
            _ => (1.0 / 60.0, 1.0 / 60.0, 1e-8),
        };
        let (mut motion, duration, mut at) = (tree.build(frame), tree.duration(), At::AsMade);
        assert!(
            motion.duration().get() == duration
                || (motion.duration().get() / frame - duration).abs() < 1e-9
        );
        for (call, frames) in calls {
            let frames = f64::from(frames);
            near!(motion.sample(frames * dt), tree.value(At::frames(frames)), bound, "sampled");
            match call {
                0 => (_, at) = (motion.seek(Seconds::BEFORE_START), At::Before),
                1 | 2 => (_, at) = (motion.seek(frames * dt), At::frames(frames)),
                _ => {
                    let unused = motion.advance((frames * dt).into()).get() / frame;
                    near!(unused, (at.time() + frames - duration).clamp(0.0, frames), bound);
                    at = if frames == 0.0 { at } else { At::Time(at.time() + frames) };
                }
            }
            let (t, value) = (at.time(), tree.value(at));
            near!(motion.value(), value, bound, "at {t}");
            assert_eq!(motion.arrived(), at.reaches(duration), "at {t}");
            near!(motion.elapsed().get() / frame, t.min(duration), bound);

            let (ahead, back) = (motion.idle().get() / frame, motion.idle_backward().get() / frame);
            assert_eq!(ahead == f64::INFINITY, motion.arrived());
            for h in [0.125, 0.625, 1.125, 3.125, 9.125, 400.125] {
                assert!(h >= ahead || tree.value(At::Time(t + h)) == value, "{ahead} from {t}");
                assert!(
                    h >= back || tree.value(At::Time(t.min(duration) - h)) == value,
                    "{back} back from {t}"
                );
            }
        }
        motion.step(Seconds::INFINITY);
        assert_eq!(motion.arrived(), duration.is_finite());
        assert!(duration.is_infinite() || motion.value() == tree.value(At::Time(duration)));
    });
}
