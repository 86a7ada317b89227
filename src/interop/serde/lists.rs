//! Everything that holds a list.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::impl_serde;
use super::time::{Elapsed, LapsForm, Margin, WholeForm};
use super::values::Value;
use crate::base::error::{non_negative, within};
use crate::compose::along::Along;
use crate::compose::engine::in_order::List;
use crate::compose::engine::viewed::Viewed;
use crate::compose::group::Group;
use crate::compose::sequence::Sequence;
use crate::many::actions::Actions;
use crate::motion::drive::Drive;
use crate::motion::glide::limits::Limits;
use crate::path::{FirstCorner, Joins, Path};
use crate::scene::cues::Cues;
use crate::text::real::Real;
use crate::traits::Motion;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Path", deny_unknown_fields)]
struct PathForm<V> {
    points: Vec<V>,
    smooth: bool,
    closed: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "PathMore", deny_unknown_fields)]
struct PathMore {
    rounded: Real,
    #[serde(with = "FirstCornerForm")]
    first_corner: FirstCorner,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "FirstCorner", rename_all = "snake_case")]
enum FirstCornerForm {
    AsAnyOther,
    Sharp,
    AtOnce,
}

impl_serde! {
    for Path<T> { value: T }
    save: |it| {
        let points = it.points().iter().copied().map(Value).collect();
        let more = if let Joins::Rounded(distance, first_corner) = it.joins { Some(PathMore { rounded: Real(distance), first_corner }) } else { None };
        (PathForm { points, smooth: it.is_smooth(), closed: it.closed }, it.joins == Joins::Bezier, more)
    },
    load: |form: PathForm<Value<T>>, bezier: bool, more: Option<PathMore>| {
        let joins = match more {
            Some(more) => Joins::Rounded(non_negative("rounded", more.rounded.0)?, more.first_corner),
            None if bezier => Joins::Bezier,
            None => if form.smooth { Joins::Smooth } else { Joins::Straight },
        };
        Self::checked(form.points.into_iter().map(|point| point.0).collect(), joins, form.closed)
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Drive", deny_unknown_fields)]
struct DriveForm<P> {
    path: P,
    limits: Limits,
    speeds: [Real; 2],
    elapsed: Elapsed,
}

impl_serde! {
    for Drive<T> { value: T }
    save: |it| {
        let form = DriveForm { path: it.path(), limits: it.limits, speeds: it.end_speeds.map(Real), elapsed: Elapsed::of_head(it.head) };
        (form, Margin::of(it.head.time()))
    },
    load: |form: DriveForm<Path<T>>, margin: Margin| {
        let mut drive = Self::planned(form.path, form.limits, form.speeds.map(|speed| speed.0))?;
        drive.head = form.elapsed.head(drive.head.total(), margin)?;
        Ok(drive)
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Along", deny_unknown_fields)]
struct AlongForm<M, P> {
    motion: M,
    path: P,
}

impl_serde! {
    for Along<M, T> { value: T, parts: [M] }
    save: |it| AlongForm { motion: &it.engine.motion, path: &it.path },
    load: |form: AlongForm<M, Path<T>>| Ok(Self { engine: Viewed::new(form.motion), path: form.path }),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Sequence", deny_unknown_fields)]
struct SequenceForm<P> {
    parts: P,
    index: usize,
    whole: WholeForm,
}

impl_serde! {
    for Sequence<M> { parts: [M], where: [M: Motion] }
    save: |it| {
        let (whole, margin) = WholeForm::of(it.engine.whole);
        (SequenceForm { parts: it.parts(), index: it.engine.next, whole }, margin)
    },
    load: |form: SequenceForm<Vec<M>>, margin: Margin| {
        within("index", form.index as f64, ..form.parts.len() as f64, "less than the number of parts")?;
        Ok(Self { engine: List::list(form.parts, form.whole.load(margin)?, form.index) })
    },
}

impl_serde! {
    for Group<M> { parts: [M], where: [M: Motion] }
    save: |it| it.parts(),
    load: |parts: Vec<M>| Ok(Self::new(parts)),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Cues", deny_unknown_fields)]
struct CuesForm<K> {
    cues: Vec<(Real, K)>,
    period: Real,
    laps: LapsForm,
    yielded: u64,
}

impl_serde! {
    for Cues<K> { parts: [K] }
    save: |it| (CuesForm {
        cues: it.marks.iter().map(|(time, key)| (Real(*time), key)).collect(),
        period: Real(it.head.lap_length()),
        laps: LapsForm::of(it.head),
        yielded: it.yielded,
    }, Margin::of(it.head.time())),
    load: |form: CuesForm<K>, margin: Margin| {
        let fresh = Self::looping(form.period.0, form.cues.into_iter().map(|(time, key)| (time.0, key)))?;
        Ok(Self { head: form.laps.head(fresh.head.lap_length(), margin)?, yielded: form.yielded, ..fresh })
    },
}

impl_serde! {
    for Actions<K, M> { parts: [K, M], where: [K: Ord, M: Motion] }
    save: |it| it.iter().collect::<Vec<_>>(),
    load: |pairs: Vec<(K, M)>| {
        let count = pairs.len();
        let actions = Self::from_iter(pairs);
        within("the number of repeated keys", (count - actions.len()) as f64, ..=0.0, "0")?;
        Ok(actions)
    },
}
