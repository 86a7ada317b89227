//! Keyframes that own their keys.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::impl_serde;
use super::time::{Elapsed, Margin};
use super::values::Value;
use crate::base::error::{Error, non_negative, positive};
use crate::ease::curve::Ease;
use crate::motion::keyframes::correction::Correction;
use crate::motion::keyframes::list::Keys;
use crate::motion::keyframes::{Keyframes, Live};
use crate::text::real::Real;
use crate::value::{Animatable, Vector};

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

#[derive(Serialize, Deserialize)]
#[serde(rename = "KeyframesMore", bound = "", deny_unknown_fields)]
struct KeyframesMore<T: Animatable> {
    /// The index of each key that is a cut.
    cuts: Vec<usize>,
    correction: Option<CorrectionForm<T>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Correction", bound = "", deny_unknown_fields)]
struct CorrectionForm<T: Animatable> {
    since: Real,
    length: Real,
    until: Real,
    shown: Value<T>,
    offset: Value<T::Offset>,
    rate: Option<Value<T::Offset>>,
}

impl<T: Animatable> CorrectionForm<T> {
    fn of(Correction { since, length, until, shown, offset, rate }: Correction<T>) -> Self {
        let [since, length, until] = [since, length, until].map(Real);
        Self {
            since,
            length,
            until,
            shown: Value(shown),
            offset: Value(offset),
            rate: rate.map(Value),
        }
    }

    fn load(self) -> Result<Correction<T>, Error> {
        Ok(Correction {
            since: non_negative("since", self.since.0)?,
            length: positive("length", self.length.0)?,
            until: non_negative("until", self.until.0)?,
            shown: self.shown.get("shown")?,
            offset: self.offset.get("offset")?,
            rate: self.rate.map(|rate| rate.get("rate")).transpose()?,
        })
    }
}

impl_serde! {
    for Keyframes<T> { value: T }
    save: |it| {
        let indices = || 0..it.keys.count();
        let keys = it.keys().map(|(time, value, ease)| (Real(time.signed()), Value(value), ease)).collect();
        let velocities = indices().filter_map(|index| Some((index, Value(it.keys.velocities(index)?)))).collect();
        let live = it.live.map(|live| (Real(live.coast), Real(live.starved)));
        let added = KeyframesAdded { margin: Margin::of(it.head.time()), closed: it.closed, live, velocities };
        let cuts: Vec<usize> = indices().filter(|&index| it.is_cut(index)).collect();
        let correction = it.keys.correction().copied().map(CorrectionForm::of);
        let more = (correction.is_some() || !cuts.is_empty()).then_some(KeyframesMore { cuts, correction });
        (KeyframesForm { keys, smooth: it.smooth, elapsed: Elapsed::of_head(it.head) }, added, more)
    },
    load: |form: KeyframesForm<Value<T>, Ease>, added: KeyframesAdded<T::Offset>, more: Option<KeyframesMore<T>>| {
        let mut track = Self::eased(form.keys.into_iter().map(|(time, value, ease)| (time.0, value.0, ease)))?;
        for (index, velocities) in added.velocities {
            let velocities = velocities.get("velocities")?;
            track.reshape(index, |key| key.velocities = Some(velocities))?;
        }
        let KeyframesMore { cuts, correction } = more.unwrap_or(KeyframesMore { cuts: Vec::new(), correction: None });
        for index in cuts {
            track.reshape(index, |key| key.is_cut = true)?;
        }
        let track = if form.smooth { track.smooth() } else { track };
        let track = if added.closed { track.closed() } else { track };
        let live = added.live.map(|(coast, starved)| Live { coast: coast.0, starved: starved.0 });
        track.resumed(correction.map(CorrectionForm::load).transpose()?, live, |end| form.elapsed.head(end, added.margin))
    },
}
