//! Every motion and combinator, made from one random case.

use std::fmt::Debug;

use portamento::prelude::*;
use proptest::prelude::*;

use super::samples::{Sample, Seed};

#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub seeds: [Seed; 3],
    /// About how long a motion takes.
    pub pace: f64,
    /// Two times.
    pub times: [f64; 2],
}

pub fn cases() -> impl Strategy<Value = Case> {
    let seeds = prop::array::uniform3(prop::array::uniform4(-10.0..10.0));
    (seeds, 0.5..3.0, prop::array::uniform2(0.001..2.5)).prop_map(|(seeds, pace, times)| Case {
        seeds,
        pace,
        times,
    })
}

impl Case {
    pub fn values<T: Sample>(&self) -> [T; 3] {
        self.seeds.map(T::make)
    }
}

/// The motions that have a target, going from the case's first value to its second.
pub fn motions<T: Sample>(case: &Case) -> Vec<AnyMotion<T>> {
    let [from, to, _] = case.values::<T>();
    motions_between(from, to, case.pace)
}

pub fn motions_between<T: Animatable>(from: T, to: T, pace: f64) -> Vec<AnyMotion<T>> {
    let spring =
        |ratio| Spring::new(from, to, SpringParams::frequency(1.0 / pace, ratio).unwrap()).into();
    let limits = Limits::new(8.0 / pace, 12.0).unwrap();
    let mut fling = Fling::take_over(&Translation::new(from, to, 3.0), 4.0 / pace);
    fling.set_target(to);
    vec![
        Tween::cosine(from, to, pace).into(),
        Tween::pan(from, to, pace, 0.1, 0.2).into(),
        Tween::new(from, to, pace, Ease::BackInOut).into(),
        Translation::new(from, to, 5.0 / pace).into(),
        LogFollower::new(from, to, 8.0 / pace).into(),
        Smooth::new(from, to, 8.0 / pace).into(),
        spring(0.4),
        spring(1.0),
        spring(3.0),
        fling.into(),
        Glide::new(from, to, limits).into(),
        Glide::new(from, to, limits.with_jerk(30.0).unwrap()).into(),
    ]
}

/// A motion with its type hidden, so that each law is compiled once for each value type.
pub trait Subject<T: Sample>: Seek<Value = T> + Debug {
    fn fork(&self) -> Box<dyn Subject<T>>;
    fn speeds(&self) -> Vec<f64>;
    #[cfg(feature = "serde")]
    fn reloaded(&self) -> Vec<Box<dyn Subject<T>>>;
}

#[cfg(feature = "serde")]
use crate::saving::{Saved, through_json, through_postcard, through_ron};
#[cfg(not(feature = "serde"))]
use std::any::Any as Saved;

impl<T: Sample, M> Subject<T> for M
where
    M: Seek<Value = T>
        + Kinematic<Velocity = T::Velocity>
        + Clone
        + Debug
        + PartialEq
        + Saved
        + 'static,
{
    fn fork(&self) -> Box<dyn Subject<T>> {
        Box::new(self.clone())
    }

    fn speeds(&self) -> Vec<f64> {
        T::speeds(self.velocity())
    }

    #[cfg(feature = "serde")]
    fn reloaded(&self) -> Vec<Box<dyn Subject<T>>> {
        let mut copies = vec![through_json(self), through_postcard(self)];
        if T::EVERY_MOTION_IN_RON {
            copies.push(through_ron(self));
        }
        assert!(copies.iter().all(|copy| copy == self), "{copies:?} against {self:?}");
        copies.iter().map(Subject::fork).collect()
    }
}

/// A subject, with the value that it starts on, and the one that it ends on if it ends.
pub type Entry<T> = (Box<dyn Subject<T>>, T, Option<T>);

/// The motions alone.
pub fn plain<T: Sample>(case: &Case) -> Vec<Entry<T>> {
    let [a, b, c] = case.values::<T>();
    let keys = Keyframes::eased([
        (0.2, a, Ease::Linear),
        (0.7, c, Ease::Linear),
        (1.1, a, Ease::QuadOut),
        (1.5 + case.pace, b, Ease::Linear),
    ]);
    let mut entries: Vec<Entry<T>> =
        motions(case).iter().map(|motion| (motion.fork(), a, Some(b))).collect();
    let keys = keys.unwrap();
    entries.push((keys.fork(), a, Some(b)));
    entries.push((keys.smooth().fork(), a, Some(b)));
    let coast = Fling::take_over(&Translation::new(a, b, 3.0), 4.0 / case.pace);
    entries.push((coast.fork(), a, coast.resting_point()));
    // What takes no time has arrived as it is made.
    entries.push((Tween::cosine(a, b, 0.0).fork(), b, Some(b)));
    entries.push((Keyframes::new([(0.0, a), (0.0, b)]).unwrap().fork(), b, Some(b)));
    let push = coast.velocity();
    let curve =
        Keyframes::hermite([(0.1, a, push, push), (0.9, c, push, push), (2.0, b, push, push)]);
    entries.push((curve.unwrap().fork(), a, Some(b)));
    entries.push((Keyframes::punch(a, b, case.pace).unwrap().fork(), a, Some(a)));
    let round = Keyframes::new([(0.0, a), (0.6, b), (1.1, c), (1.9, a)]).unwrap();
    entries.push((round.smooth().closed().fork(), a, Some(a)));
    let limits = Limits::new(8.0 / case.pace, 12.0).unwrap();
    for limits in [limits, limits.with_jerk(30.0).unwrap()] {
        let mut glide = Glide::new(a, b, limits).with_strict_limits();
        glide.step(case.pace / 3.0);
        glide.set_target(c);
        entries.push((glide.fork(), glide.value(), Some(c)));
        glide.arrive_in(glide.least_time() + 0.7);
        entries.push((glide.fork(), glide.value(), Some(c)));
    }
    for mut interrupted in motions::<T>(case) {
        interrupted.step(case.pace / 3.0);
        interrupted.set_target(c);
        entries.push((interrupted.fork(), interrupted.value(), Some(c)));
    }
    entries
}

/// Every combinator, over a kind of motion that the case picks.
pub fn combined<T: Sample>(case: &Case) -> Vec<Entry<T>> {
    let [a, b, c] = case.values::<T>();
    let all = motions::<T>(case);
    let one = || all[(case.pace * 1e4) as usize % all.len()].clone();
    let onward = |end| AnyMotion::from(Tween::cosine(end, c, 0.8));
    let trip = |path: Path<T>| Tween::cosine(0.0, path.length(), case.pace).along(path).fork();
    vec![
        (one().then_from(onward).fork(), a, Some(c)),
        (onward(a).then(AnyMotion::from(Smooth::new(c, b, 9.0))).fork(), a, Some(b)),
        (one().delay(0.3).fork(), a, Some(b)),
        (Tween::cosine(a, b, 0.0).repeat(3).delay(0.3).fork(), a, Some(b)),
        (Tween::cosine(a, b, 0.0).hold(0.4).reversed().fork(), b, Some(a)),
        (one().hold(0.4).fork(), a, Some(b)),
        (one().repeat(3).fork(), a, Some(b)),
        (one().yoyo().fork(), a, Some(a)),
        (one().forever().fork(), a, None),
        (one().reversed().fork(), b, Some(a)),
        (one().reversible().fork(), a, Some(b)),
        (one().time_scale(1.7).fork(), a, Some(b)),
        (one().hold(0.2).yoyo().time_scale(3.0).delay(0.1).repeat(2).fork(), a, Some(a)),
        (
            Sequence::new([one(), onward(b), Smooth::new(c, a, 9.0).into()]).unwrap().fork(),
            a,
            Some(a),
        ),
        (trip(Path::polyline([a, c, b]).unwrap()), a, Some(b)),
        (portamento::CrossFade::new(one(), onward(a), case.pace).fork(), a, Some(c)),
        (one().forever().additive().fork(), a, None),
    ]
}
