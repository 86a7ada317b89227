//! The combinators that need no allocator.

use serde::{Deserialize, Serialize};

use super::impl_serde;
use super::time::{Elapsed, LapsForm, Margin, ReplayAdded, WholeForm, turned_at};
use super::values::Value;
use crate::base::error::{Error, non_negative};
use crate::compose::additive::Additive;
use crate::compose::delay::Delay;
use crate::compose::engine::in_order::Pair;
use crate::compose::engine::replayed::Replayed;
use crate::compose::engine::side_by_side::SideBySide;
use crate::compose::engine::waiting::Waiting;
use crate::compose::hold::Hold;
use crate::compose::join::Join;
use crate::compose::relative::{Relative, Watched};
use crate::compose::repeat::Repeat;
use crate::compose::reversible::Reversible;
use crate::compose::then::Then;
use crate::compose::time_scale::TimeScale;
use crate::text::real::Real;
use crate::traits::{Motion, Seek};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Then", deny_unknown_fields)]
struct ThenForm<A, B> {
    first: A,
    second: B,
    whole: WholeForm,
}

impl_serde! {
    for Then<A, B> { parts: [A, B] }
    save: |it| {
        let ((first, second), (whole, margin)) = (it.parts(), WholeForm::of(it.engine.whole));
        (ThenForm { first, second, whole }, (margin, it.engine.next == 1))
    },
    load: |form: ThenForm<A, B>, added: (Margin, bool)| {
        Ok(Self { engine: Pair::pair((form.first, form.second), form.whole.load(added.0)?, added.1.into()) })
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Wait", deny_unknown_fields)]
struct WaitForm<M> {
    motion: M,
    wait: Real,
    waited: Elapsed,
    whole: WholeForm,
}

/// The form, and the margins of the whole and of the wait.
fn wait_form<M>(Waiting { motion, wait, whole, .. }: &Waiting<M>) -> (WaitForm<&M>, [Margin; 2]) {
    let ((whole, margin), waited) = (WholeForm::of(*whole), Elapsed::of_head(*wait));
    (
        WaitForm { motion, wait: Real(wait.lap_length()), waited, whole },
        [margin, Margin::of(wait.time())],
    )
}

impl<M> WaitForm<M> {
    fn engine(self, [whole, wait]: [Margin; 2]) -> Result<Waiting<M>, Error> {
        let wait = self.waited.head(non_negative("wait", self.wait.0)?, wait)?;
        let wait = self.whole.owing(wait)?;
        Ok(Waiting::resumed(self.motion, wait, self.whole.load(whole)?))
    }
}

impl_serde! {
    for Delay<M> { parts: [M], where: [M: Motion] }
    save: |it| wait_form(&it.engine),
    load: |form: WaitForm<M>, margins: [Margin; 2]| {
        let mut delay = Self { engine: form.engine(margins)? };
        // Version 1 did not store that a motion is waiting.
        delay.hold_back_if_waiting();
        Ok(delay)
    },
}

impl_serde! {
    for Hold<M> { parts: [M] }
    save: |it| wait_form(&it.engine),
    load: |form: WaitForm<M>, margins: [Margin; 2]| Ok(Self { engine: form.engine(margins)? }),
}

impl_serde! {
    for Join<A, B> { parts: [A, B] }
    save: |it| it.parts(),
    load: |parts: (A, B)| Ok(Self { engine: SideBySide(parts) }),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Repeat", deny_unknown_fields)]
struct RepeatForm<M> {
    motion: M,
    laps: LapsForm,
    alternating: bool,
}

fn repeat_form<M: Seek>(engine: &Replayed<M>) -> (RepeatForm<&M>, ReplayAdded) {
    let (laps, alternating) = (LapsForm::of(engine.current_head()), engine.alternating);
    (RepeatForm { motion: &engine.motion, laps, alternating }, ReplayAdded::of(engine))
}

impl<M: Seek> RepeatForm<M> {
    fn engine(self, added: ReplayAdded) -> Result<Replayed<M>, Error> {
        added.engine(self.motion, None, [false, self.alternating], |lap, margin| {
            self.laps.head(lap, margin)
        })
    }
}

impl_serde! {
    for Repeat<M> { parts: [M], where: [M: Seek] }
    save: |it| repeat_form(&it.engine),
    load: |form: RepeatForm<M>, added: ReplayAdded| Ok(Self { engine: form.engine(added)? }),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Reversible", deny_unknown_fields)]
struct ReversibleForm<M> {
    motion: M,
    backward: bool,
    /// Where a motion that has no end turned round.
    turned_at: Option<Real>,
    elapsed: Elapsed,
}

impl_serde! {
    for Reversible<M> { parts: [M], where: [M: Seek] }
    save: |it| {
        let (turned_at, elapsed) = (turned_at(&it.engine), Elapsed::of_head(it.engine.current_head()));
        let form = ReversibleForm { motion: it.inner(), backward: it.is_backward(), turned_at, elapsed };
        (form, ReplayAdded::of(&it.engine))
    },
    load: |form: ReversibleForm<M>, added: ReplayAdded| {
        let head = |lap, margin| form.elapsed.head(lap, margin);
        Ok(Self { engine: added.engine(form.motion, form.turned_at, [form.backward, false], head)? })
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "TimeScale", deny_unknown_fields)]
struct TimeScaleForm<M> {
    motion: M,
    scale: Real,
}

impl_serde! {
    for TimeScale<M> { parts: [M], where: [M: Motion] }
    save: |it| TimeScaleForm { motion: it.inner(), scale: Real(it.scale()) },
    load: |form: TimeScaleForm<M>| Self::try_new(form.motion, form.scale.0),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Relative", deny_unknown_fields)]
struct RelativeForm<M, V> {
    motion: M,
    before: V,
    after: V,
}

impl_serde! {
    for Relative<M> { value: T, parts: [M], where: [M: Motion<Value = T>] }
    save: |it| RelativeForm { motion: it.inner(), before: Value(it.engine.values[0]), after: Value(it.engine.values[1]) },
    load: |form: RelativeForm<M, Value<T>>| {
        let values = [form.before.get("before")?, form.after.get("after")?];
        Ok(Self { engine: Watched { motion: form.motion, values } })
    },
}

impl_serde! {
    for Additive<M> { parts: [M], where: [M: Seek] }
    save: |it| repeat_form(&it.engine),
    load: |form: RepeatForm<M>, added: ReplayAdded| Ok(Self { engine: form.engine(added)? }),
}
