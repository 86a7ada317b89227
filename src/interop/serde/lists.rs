//! Everything that holds a list.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::number::Real;
use super::stored;
use super::time::{Elapsed, LapsForm, Margin, WholeForm};
use super::values::Value;
use crate::base::error::{non_negative, within};
use crate::compose::along::Along;
use crate::compose::engine::in_order::List;
use crate::compose::engine::viewed::Viewed;
use crate::compose::group::Group;
use crate::compose::sequence::Sequence;
use crate::ease::curve::Ease;
use crate::many::actions::Actions;
use crate::motion::keyframes::Keyframes;
use crate::path::{Joins, Path};
use crate::scene::cues::Cues;
use crate::traits::Motion;
use crate::value::Vector;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Keyframes", deny_unknown_fields)]
struct KeyframesForm<V, E> {
    keys: Vec<(Real, V, E)>,
    smooth: bool,
    elapsed: Elapsed,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "KeyframesAdded", bound = "", deny_unknown_fields)]
struct KeyframesAdded<V: Vector> {
    margin: Margin,
    closed: bool,
    live: Option<(Real, Real)>,
    /// The index of each key that has velocities, and those.
    velocities: Vec<(usize, Value<[V; 2]>)>,
}

impl<V: Vector> Default for KeyframesAdded<V> {
    fn default() -> Self {
        Self { margin: Margin::default(), closed: false, live: None, velocities: Vec::new() }
    }
}

stored! {
    [T] [] [] Keyframes<T>,
    |it| {
        let keys = it.keys.0.iter().map(|key| (Real(key.time), Value(key.leg.to), &key.ease)).collect();
        let velocities = it.keys.0.iter().enumerate().filter_map(|(index, key)| Some((index, Value(key.velocities?))));
        let (margin, live) = (Margin::of(it.head.time()), it.live.map(|times| times.map(Real).into()));
        let added = KeyframesAdded { margin, closed: it.closed, live, velocities: velocities.collect() };
        (KeyframesForm { keys, smooth: it.smooth, elapsed: Elapsed::of_head(it.head) }, added)
    },
    |form: KeyframesForm<Value<T>, Ease>, added: KeyframesAdded<T::Offset>| {
        let mut fresh = Self::eased(form.keys.into_iter().map(|(time, value, ease)| (time.0, value.0, ease)))?;
        for (index, velocities) in added.velocities {
            within("a key's index", index as f64, ..fresh.keys.0.len() as f64, "less than the number of keys")?;
            fresh.keys.0[index].velocities = Some(velocities.get("velocities")?);
        }
        if let Some((coast, starved)) = added.live {
            let coast = non_negative("the coast", coast.0)?;
            fresh = fresh.with_coast(coast);
            fresh.live = Some([coast, within("the time since it ran out", starved.0, 0.0.., "at least 0")?]);
        }
        let head = form.elapsed.head(fresh.head.lap(), added.margin)?;
        Ok(Self { smooth: form.smooth, closed: added.closed, head, ..fresh })
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Path", deny_unknown_fields)]
struct PathForm<V> {
    points: Vec<V>,
    smooth: bool,
    closed: bool,
}

stored! {
    [T] [] [] Path<T>,
    |it| {
        let points = it.points.iter().copied().map(Value).collect();
        (PathForm { points, smooth: it.is_smooth(), closed: it.closed }, it.joins == Joins::Bezier)
    },
    |form: PathForm<Value<T>>, bezier: bool| {
        let kind = if bezier { Joins::Bezier } else if form.smooth { Joins::Smooth } else { Joins::Straight };
        Self::checked(form.points.into_iter().map(|point| point.0).collect(), kind, form.closed)
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Along", deny_unknown_fields)]
struct AlongForm<M, P> {
    motion: M,
    path: P,
}

stored! {
    [T] [M] [] Along<M, T>,
    |it| AlongForm { motion: &it.engine.motion, path: &it.path },
    |form: AlongForm<M, Path<T>>| Ok(Self { engine: Viewed::new(form.motion), path: form.path }),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Sequence", deny_unknown_fields)]
struct SequenceForm<P> {
    parts: P,
    index: usize,
    whole: WholeForm,
}

stored! {
    [] [M] [M: Motion] Sequence<M>,
    |it| {
        let progress = it.engine.progress;
        let form = SequenceForm { parts: it.parts(), index: progress.next, whole: WholeForm::of(progress) };
        (form, Margin::of(progress.whole.time()))
    },
    |form: SequenceForm<Vec<M>>, margin: Margin| {
        within("index", form.index as f64, ..form.parts.len() as f64, "less than the number of parts")?;
        Ok(Self { engine: List::list(form.parts, form.whole.progress(form.index, margin)?) })
    },
}

stored! {
    [] [M] [M: Motion] Group<M>,
    |it| it.parts(),
    |parts: Vec<M>| Ok(Self::new(parts)),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Cues", deny_unknown_fields)]
struct CuesForm<K> {
    cues: Vec<(Real, K)>,
    period: Real,
    laps: LapsForm,
    yielded: u64,
}

stored! {
    [] [K] [] Cues<K>,
    |it| (CuesForm {
        cues: it.marks.iter().map(|(time, key)| (Real(*time), key)).collect(),
        period: Real(it.head.lap()),
        laps: LapsForm::of(it.head),
        yielded: it.yielded,
    }, Margin::of(it.head.time())),
    |form: CuesForm<K>, margin: Margin| {
        let fresh = Self::looping(form.period.0, form.cues.into_iter().map(|(time, key)| (time.0, key)))?;
        Ok(Self { head: form.laps.head(fresh.head.lap(), margin)?, yielded: form.yielded, ..fresh })
    },
}

stored! {
    [] [K, M] [K: Ord, M: Motion] Actions<K, M>,
    |it| it.iter().collect::<Vec<_>>(),
    |pairs: Vec<(K, M)>| {
        let count = pairs.len();
        let actions = Self::from_iter(pairs);
        within("the number of repeated keys", (count - actions.len()) as f64, ..=0.0, "0")?;
        Ok(actions)
    },
}
