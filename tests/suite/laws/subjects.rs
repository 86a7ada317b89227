//! Every motion and combinator, made from one random case.

use std::fmt::Debug;

use portamento::prelude::*;
use portamento::{
    Animated, CrossFade, Drive, Playback, Playhead, Shake, Timeline, Transition, mix,
};
use proptest::prelude::*;

use super::adaptors::{Restarted, read};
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
        Tween::pan_at_speed(from, to, 9.0 / pace, 0.1, 0.2).into(),
        Tween::new(from, to, pace, Ease::BackInOut).into(),
        Translation::new(from, to, 5.0 / pace).into(),
        LogFollower::new(from, to, 8.0 / pace).into(),
        Smooth::new(from, to, 8.0 / pace).into(),
        spring(0.4),
        spring(1.0),
        spring(3.0),
        Spring::new(from, to, SpringParams::frequency(1.0 / pace, 0.4).unwrap())
            .with_hard_stop()
            .into(),
        fling.into(),
        Glide::new(from, to, limits).into(),
        Glide::new(from, to, limits.with_braking(5.0).unwrap()).into(),
        Glide::new(from, to, limits.with_jerk(30.0).unwrap()).into(),
    ]
}

/// A motion with its type hidden, so that each law is compiled once for each value type.
pub trait Subject<T: Sample>: Seek<Value = T> + Debug {
    fn fork(&self) -> Box<dyn Subject<T>>;
    /// Its velocity, if it knows that.
    fn speeds(&self) -> Vec<f64>;
    /// Copies that have been saved and loaded, if it can be.
    #[cfg(feature = "serde")]
    fn reloaded(&self) -> Vec<Box<dyn Subject<T>>>;

    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

#[cfg(feature = "serde")]
use crate::saving::Saved;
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
        let copies = crate::saving::reloaded(self);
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
    entries.push((keys.clone().smooth().fork(), a, Some(b)));
    let own_kinds = [
        Tween::cosine(a, b, case.pace).fork(),
        Translation::new(a, b, 5.0).fork(),
        LogFollower::new(a, b, 8.0).fork(),
        Smooth::new(a, b, 8.0).fork(),
        Spring::new(a, b, SpringParams::default()).fork(),
    ];
    entries.extend(own_kinds.map(|motion| (motion, a, Some(b))));
    let coast = Fling::take_over(&Translation::new(a, b, 3.0), 4.0 / case.pace);
    entries.push((coast.fork(), a, Some(coast.target())));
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
    for mut live in [keys.clone().smooth().with_coast(0.0), keys.with_coast(0.0)] {
        live.step(0.9);
        assert!(live.push(1.0, b) && live.push_cut(2.0 + case.pace, c));
        live.seek(0.0);
        entries.push((live.fork(), a, Some(c)));
    }
    let limits = Limits::new(8.0 / case.pace, 12.0).unwrap();
    for limits in [limits, limits.with_jerk(30.0).unwrap()] {
        let mut glide = Glide::new(a, b, limits);
        glide.step(case.pace / 3.0);
        glide.set_target(c);
        entries.push((glide.fork(), glide.value(), Some(c)));
        glide.arrive_in(glide.least_time() + 0.7);
        entries.push((glide.fork(), glide.value(), Some(c)));
    }
    for limits in [limits, limits.with_jerk(30.0).unwrap()] {
        let mut glide = Glide::new(a, b, limits.with_braking(7.0).unwrap());
        glide.step(case.pace / 9.0);
        glide.stop();
        entries.push((glide.fork(), glide.value(), Some(glide.target())));
    }
    for path in [Path::polyline([a, c, b]), Path::rounded([a, c, b], 0.5), Path::smooth([a, c, b])]
    {
        entries.push((Drive::new(path.unwrap(), limits).fork(), a, Some(b)));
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
    let mut machine = CrossFade::playing(one());
    machine.step(0.2);
    machine.fade_to(onward(b), 0.5);
    machine.step(0.2);
    machine.fade_to(one(), case.pace);
    vec![
        (machine.fork(), machine.value(), Some(b)),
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
        (CrossFade::new(one(), onward(a), case.pace).fork(), a, Some(c)),
        (one().forever().additive().fork(), a, None),
    ]
}

/// What directs other motions: transitions, playbacks, timelines, and motions side by side.
pub fn directed<T: Sample + Send + Sync>(case: &Case) -> Vec<Entry<T>> {
    let [a, b, c] = case.values::<T>();
    let all = motions::<T>(case);
    let one = || all[(case.pace * 1e4) as usize % all.len()].clone();
    let (length, mut entries) = (one().duration(), Vec::<Entry<T>>::new());

    let spring = Spring::new(a, b, SpringParams::duration_bounce(case.pace, 0.3).unwrap());
    let timed = Transition::new(case.pace, Ease::BackInOut);
    for (transition, time) in
        [(timed, case.pace.into()), (spring.params().into(), spring.duration())]
    {
        for delay in [0.0, 0.3] {
            let mut animated = Animated::new(a, transition.clone().with_delay(delay));
            animated.set_target(b);
            entries.push((Restarted::new(animated, time + delay).fork(), a, Some(b)));
        }
    }

    let mut backward = Playback::new(one());
    backward.seek(length);
    backward.set_speed(-2.0);
    entries.push((Restarted::new(backward, length / 2.0).fork(), b, Some(a)));
    entries.push((Restarted::new(Playback::new(one()), length).fork(), a, Some(b)));
    entries.push((
        Restarted::new(Playback::new(one()).looping(), Seconds::INFINITY).fork(),
        a,
        None,
    ));

    let mut timeline = Timeline::new();
    let track = timeline.add(0.3, one());
    timeline.add_to(track, timeline.previous_end() + 0.2, Tween::cosine(b, c, 0.8));
    let part_at = |part: &AnyMotion<T>, time: Option<Seconds>| {
        time.map_or(part.value(), |time| part.sample(time))
    };
    let other = || AnyMotion::from(Tween::cosine(b, c, 0.8));
    let changes = Restarted::new(one().relative(), length);
    entries.extend([
        (
            read(timeline, move |it, time| {
                time.map_or(it.get(track), |time| it.get_at(track, time))
            }),
            a,
            Some(c),
        ),
        (
            read(Group::new([one(), other()]), move |it, time| part_at(&it.parts()[0], time)),
            a,
            Some(b),
        ),
        (
            read(one().join(other()), |it, time| time.map_or(it.value(), |time| it.sample(time)).1),
            b,
            Some(c),
        ),
        (
            read(one().map(|value| [value]), |it, time| {
                time.map_or(it.value(), |time| it.sample(time))[0]
            }),
            a,
            Some(b),
        ),
        (
            read(changes, |it, time| {
                time.map_or(it.motion.inner().value(), |time| it.at(time).inner().value())
            }),
            a,
            Some(b),
        ),
        (
            read(Playhead::new(case.pace), move |it, time| {
                mix(a, b, time.map_or(*it, |time| it.at(time)).value())
            }),
            a,
            Some(b),
        ),
    ]);
    entries
}

/// What takes only floats and vectors of them, or is written in a file.
pub fn of_floats<T: Sample<Velocity = T> + Send + Sync>(case: &Case) -> Vec<Entry<T>> {
    let ([a, b, c], zero) = (case.values::<T>(), T::make([0.0; 4]));
    let mut shake = Shake::new(a, 1.0 / case.pace, 7).with_duration(case.pace);
    let mut entries: Vec<Entry<T>> = vec![(shake.fork(), zero, Some(zero))];
    shake.step(case.pace / 3.0);
    shake.hit(0.5);
    entries.push((shake.fork(), shake.value(), Some(zero)));
    let corners = [-10.0, 10.0].map(|side| T::make([side; 4]));
    let walled = Fling::new(a, b, 0.3 / case.pace).with_hard_bounds(corners[0], corners[1]);
    let mut snapped = walled.clone().with_snap_spring(SpringParams::frequency(1.0, 0.1).unwrap());
    assert!(snapped.snap_to([c]));
    entries.extend([(walled.fork(), a, Some(walled.target())), (snapped.fork(), a, Some(c))]);
    let mut jog =
        Glide::new(a, b, Limits::new(9.0, 12.0).and_then(|it| it.with_jerk(30.0)).unwrap());
    jog.step(case.pace / 9.0);
    assert!(jog.set_target_velocity(c));
    entries.push((jog.fork(), jog.value(), None));
    entries.extend(written(a, b, c, case.pace));
    entries
}

#[cfg(feature = "serde")]
fn written<T: Sample<Velocity = T> + Send + Sync>(a: T, b: T, c: T, pace: f64) -> Vec<Entry<T>> {
    let [from, by_way_of, to] = [a, b, c].map(|value| match &T::speeds(value)[..] {
        [number] => format!("\"{number}\""),
        numbers => format!("{:?}", Vec::from_iter(numbers.iter().map(f64::to_string))),
    });
    let clips = format!(
        r#"[{{"from": {from}, "to": {by_way_of}, "duration": {pace:.3}, "ease": "ease-out", "delay": 0.2}},
            {{"wait": 0.3}}, {{"to": {to}, "spring": {{"stiffness": 90, "damping": 12}}}}]"#
    );
    let clip: portamento::Clip<T> = serde_json::from_str(&clips).unwrap();
    let mut scene: portamento::Scene =
        serde_json::from_str(&format!(r#"{{"tracks": {{"x": {clips}}}}}"#)).unwrap();
    let track = scene.track::<T>("x").unwrap();
    let scene = read(scene, move |it, time| {
        time.map_or(it.timeline().get(track), |time| it.timeline().get_at(track, time))
    });
    vec![(clip.fork(), a, Some(c)), (scene, a, Some(c))]
}

#[cfg(not(feature = "serde"))]
fn written<T: Sample>(_: T, _: T, _: T, _: f64) -> Vec<Entry<T>> {
    Vec::new()
}
