//! The combinators that need no allocator.

use serde::{Deserialize, Serialize};

use super::number::Real;
use super::stored;
use super::time::{Elapsed, LapsForm, Margin, ReplayAdded, WholeForm, turned_at};
use super::values::Value;
use crate::base::error::{Error, non_negative};
use crate::base::playhead::Playhead;
use crate::compose::additive::Additive;
use crate::compose::cross_fade::{CrossFade, Fading};
use crate::compose::delay::Delay;
use crate::compose::engine::in_order::{Pair, Progress};
use crate::compose::engine::replayed::Replayed;
use crate::compose::engine::side_by_side::SideBySide;
use crate::compose::engine::viewed::Viewed;
use crate::compose::hold::Hold;
use crate::compose::join::Join;
use crate::compose::pause::Pause;
use crate::compose::relative::{Relative, Watched};
use crate::compose::repeat::Repeat;
use crate::compose::reversible::Reversible;
use crate::compose::then::Then;
use crate::compose::time_scale::TimeScale;
use crate::traits::{Motion, Seek};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Then", deny_unknown_fields)]
struct ThenForm<A, B> {
    first: A,
    second: B,
    whole: WholeForm,
}

stored! {
    [] [A, B] [] Then<A, B>,
    |it| {
        let ((first, second), progress) = (it.parts(), it.engine.progress);
        let added = (Margin::of(progress.whole.time()), progress.next == 1);
        (ThenForm { first, second, whole: WholeForm::of(progress) }, added)
    },
    |form: ThenForm<A, B>, added: (Margin, bool)| {
        let progress = form.whole.progress(added.1.into(), added.0)?;
        Ok(Self { engine: Pair::pair((form.first, form.second), None, progress) })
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

impl<M> WaitForm<M> {
    /// The form, and the margins of the whole and of the wait.
    fn of(motion: M, Pause(head): Pause, progress: Progress) -> (Self, [Margin; 2]) {
        let (wait, waited) = (Real(head.lap()), Elapsed::of_head(head));
        let margins = [progress.whole.time(), head.time()].map(Margin::of);
        (Self { motion, wait, waited, whole: WholeForm::of(progress) }, margins)
    }

    fn load(self, [whole, wait]: [Margin; 2]) -> Result<(M, Pause, Option<Progress>), Error> {
        let pause = Pause(self.waited.head(non_negative("wait", self.wait.0)?, wait)?);
        Ok((self.motion, pause, self.whole.progress(0, whole)?))
    }
}

stored! {
    [] [M] [] Delay<M>,
    |it| WaitForm::of(&it.engine.parts().1, it.engine.parts().0, it.engine.progress),
    |form: WaitForm<M>, margins: [Margin; 2]| {
        let (motion, pause, progress) = form.load(margins)?;
        Ok(Self { engine: Pair::pair((pause, motion), Some(0), progress) })
    },
}

stored! {
    [] [M] [] Hold<M>,
    |it| WaitForm::of(&it.engine.parts().0, it.engine.parts().1, it.engine.progress),
    |form: WaitForm<M>, margins: [Margin; 2]| {
        let (motion, pause, progress) = form.load(margins)?;
        Ok(Self { engine: Pair::pair((motion, pause), Some(1), progress) })
    },
}

stored! {
    [] [A, B] [] Join<A, B>,
    |it| it.parts(),
    |parts: (A, B)| Ok(Self { engine: SideBySide(parts) }),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Repeat", deny_unknown_fields)]
struct RepeatForm<M> {
    motion: M,
    laps: LapsForm,
    alternating: bool,
}

fn repeat_form<M: Seek>(engine: &Replayed<M>) -> (RepeatForm<&M>, ReplayAdded) {
    let (laps, alternating) = (LapsForm::of(engine.head()), engine.alternating);
    (RepeatForm { motion: &engine.motion, laps, alternating }, ReplayAdded::of(engine))
}

impl<M: Seek> RepeatForm<M> {
    fn engine(self, added: ReplayAdded) -> Result<Replayed<M>, Error> {
        added.engine(self.motion, None, [false, self.alternating], |lap, margin| {
            self.laps.head(lap, margin)
        })
    }
}

stored! {
    [] [M] [M: Seek] Repeat<M>,
    |it| repeat_form(&it.engine),
    |form: RepeatForm<M>, added: ReplayAdded| Ok(Self { engine: form.engine(added)? }),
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

stored! {
    [] [M] [M: Seek] Reversible<M>,
    |it| {
        let (turned_at, elapsed) = (turned_at(&it.engine), Elapsed::of_head(it.engine.head()));
        let form = ReversibleForm { motion: it.inner(), backward: it.is_backward(), turned_at, elapsed };
        (form, ReplayAdded::of(&it.engine))
    },
    |form: ReversibleForm<M>, added: ReplayAdded| {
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

stored! {
    [] [M] [M: Motion] TimeScale<M>,
    |it| TimeScaleForm { motion: it.inner(), scale: Real(it.scale()) },
    |form: TimeScaleForm<M>| Self::try_new(form.motion, form.scale.0),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Relative", deny_unknown_fields)]
struct RelativeForm<M, V> {
    motion: M,
    before: V,
    after: V,
}

stored! {
    [T] [M] [M: Motion<Value = T>] Relative<M>,
    |it| RelativeForm { motion: it.inner(), before: Value(it.engine.values[0]), after: Value(it.engine.values[1]) },
    |form: RelativeForm<M, Value<T>>| {
        let values = [form.before.get("before")?, form.after.get("after")?];
        Ok(Self { engine: Watched { view: Viewed::new(form.motion), values } })
    },
}

stored! {
    [] [M] [M: Seek] Additive<M>,
    |it| repeat_form(&it.engine),
    |form: RepeatForm<M>, added: ReplayAdded| Ok(Self { engine: form.engine(added)? }),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "CrossFade", deny_unknown_fields)]
struct CrossFadeForm<A, B> {
    from: A,
    to: B,
    fade: Playhead,
}

stored! {
    [] [A, B] [] CrossFade<A, B>,
    |it| CrossFadeForm { from: it.parts().0, to: it.parts().1, fade: it.engine.0.0.head },
    |form: CrossFadeForm<A, B>| {
        non_negative("the fade's duration", form.fade.lap())?;
        Ok(Self { engine: SideBySide((Fading { motion: form.from, head: form.fade }, form.to)) })
    },
}
