//! Everything that holds a list.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::number::Real;
use super::stored;
use super::time::{Elapsed, LapsForm, Margin, WholeForm};
use super::values::Value;
use crate::base::error::within;
use crate::compose::along::Along;
use crate::compose::engine::in_order::List;
use crate::compose::engine::viewed::Viewed;
use crate::compose::group::Group;
use crate::compose::sequence::Sequence;
use crate::ease::curve::Ease;
use crate::many::actions::Actions;
use crate::motion::keyframes::Keyframes;
use crate::path::Path;
use crate::scene::cues::Cues;
use crate::traits::Motion;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Keyframes", deny_unknown_fields)]
struct KeyframesForm<V, E> {
    keys: Vec<(Real, V, E)>,
    smooth: bool,
    elapsed: Elapsed,
}

stored! {
    [T] [] [] Keyframes<T>,
    |it| (KeyframesForm {
        keys: it.keys.iter().map(|key| (Real(key.time), Value(key.leg.to), &key.ease)).collect(),
        smooth: it.smooth,
        elapsed: Elapsed::of_head(it.head),
    }, Margin::of(it.head.time())),
    |form: KeyframesForm<Value<T>, Ease>, margin: Margin| {
        let fresh = Self::eased(form.keys.into_iter().map(|(time, value, ease)| (time.0, value.0, ease)))?;
        Ok(Self { smooth: form.smooth, head: form.elapsed.head(fresh.head.lap(), margin)?, ..fresh })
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
    |it| PathForm { points: it.points.iter().copied().map(Value).collect(), smooth: it.smooth, closed: it.closed },
    |form: PathForm<Value<T>>| {
        Self::checked(form.points.into_iter().map(|point| point.0).collect(), form.smooth, form.closed)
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
