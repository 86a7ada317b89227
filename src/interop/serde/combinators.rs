//! The combinators that need no allocator.

use serde::{Deserialize, Serialize};

use super::number::Real;
use super::stored;
use super::time::{Elapsed, GraceForm, LapsForm};
use super::values::Value;
use crate::base::error::{Error, non_negative};
use crate::base::timer::Timer;
use crate::compose::chain::Chain;
use crate::compose::delay::Delay;
use crate::compose::hold::Hold;
use crate::compose::join::Join;
use crate::compose::relative::Relative;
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
    whole: GraceForm,
}

stored! {
    [] [A, B] [] Then<A, B>,
    |it| ThenForm { first: &it.chain.first, second: &it.chain.second, whole: GraceForm::of(it.chain.grace) },
    |form: ThenForm<A, B>| {
        Ok(Self { chain: Chain { first: form.first, second: form.second, grace: form.whole.grace()? } })
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Wait", deny_unknown_fields)]
struct WaitForm<M> {
    motion: M,
    wait: Real,
    waited: Elapsed,
    whole: GraceForm,
}

impl<M> WaitForm<M> {
    fn of<A, B>(motion: M, timer: Timer, chain: &Chain<A, B>) -> Self {
        Self {
            motion,
            wait: Real(timer.duration),
            waited: Elapsed::of(timer.clock),
            whole: GraceForm::of(chain.grace),
        }
    }

    /// The chain of the timer and then the motion.
    fn chain(self) -> Result<Chain<Timer, M>, Error> {
        let first = self.waited.timer(non_negative("wait", self.wait.0)?)?;
        Ok(Chain { first, second: self.motion, grace: self.whole.grace()? })
    }
}

stored! {
    [] [M] [] Delay<M>,
    |it| WaitForm::of(&it.chain.second, it.chain.first, &it.chain),
    |form: WaitForm<M>| Ok(Self { chain: form.chain()? }),
}

stored! {
    [] [M] [] Hold<M>,
    |it| WaitForm::of(&it.chain.first, it.chain.second, &it.chain),
    |form: WaitForm<M>| {
        let Chain { first, second, grace } = form.chain()?;
        Ok(Self { chain: Chain { first: second, second: first, grace } })
    },
}

stored! {
    [] [A, B] [] Join<A, B>,
    |it| (&it.left, &it.right),
    |form: (A, B)| Ok(Self { left: form.0, right: form.1 }),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Repeat", deny_unknown_fields)]
struct RepeatForm<M> {
    motion: M,
    laps: LapsForm,
    alternating: bool,
}

stored! {
    [] [M] [M: Seek] Repeat<M>,
    |it| RepeatForm { motion: &it.motion, laps: LapsForm::of(it.laps), alternating: it.alternating },
    |form: RepeatForm<M>| {
        let laps = form.laps.laps(form.motion.duration().get())?;
        Ok(Self { motion: form.motion, laps, alternating: form.alternating })
    },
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
    |it| ReversibleForm {
        motion: &it.motion,
        backward: it.backward,
        turned_at: (it.timer.duration < it.motion.duration().get()).then_some(Real(it.timer.duration)),
        elapsed: Elapsed::of(it.timer.clock),
    },
    |form: ReversibleForm<M>| {
        let duration = match form.motion.duration().get() {
            f64::INFINITY if form.backward => {
                non_negative("turned_at", form.turned_at.map_or(f64::INFINITY, |time| time.0))?
            }
            duration => duration,
        };
        Ok(Self { timer: form.elapsed.timer(duration)?, motion: form.motion, backward: form.backward })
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
    |it| RelativeForm { motion: &it.motion, before: Value(it.values[0]), after: Value(it.values[1]) },
    |form: RelativeForm<M, Value<T>>| {
        Ok(Self { motion: form.motion, values: [form.before.get("before")?, form.after.get("after")?] })
    },
}
