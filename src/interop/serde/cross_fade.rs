//! A cross-fade, with the places at which it found its two motions.

use serde::{Deserialize, Serialize};

use super::impl_serde;
use super::time::{Elapsed, Margin};
use super::values::Value;
use crate::base::error::{Error, non_negative};
use crate::base::time::{Clock, Playhead};
use crate::compose::cross_fade::CrossFade;
use crate::compose::cross_fade::fade_out::FadeOut;
use crate::compose::cross_fade::resumed::{Resumed, ResumedTiming};
use crate::compose::cross_fade::winding::{COMPONENTS, Winding};
use crate::text::real::Real;
use crate::value::checked;

#[derive(Serialize, Deserialize)]
#[serde(rename = "CrossFade", deny_unknown_fields)]
struct CrossFadeForm<A, B> {
    from: A,
    to: B,
    fade: Playhead,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "CrossFadeMore", deny_unknown_fields)]
struct CrossFadeMore {
    from: TimingForm,
    to: TimingForm,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Timing", deny_unknown_fields)]
struct TimingForm {
    given: Elapsed,
    used: Real,
    origin: Option<Real>,
}

impl TimingForm {
    fn of(ResumedTiming { given, used, origin }: ResumedTiming) -> Self {
        Self { given: Elapsed::of(given), used: Real(used), origin: origin.map(Real) }
    }

    fn load(self) -> Result<ResumedTiming, Error> {
        Ok(ResumedTiming {
            given: self.given.clock(Margin::default())?,
            used: non_negative("used", self.used.0)?,
            origin: self.origin.map(|origin| checked("origin", origin.0)).transpose()?,
        })
    }
}

impl_serde! {
    for CrossFade<A, B> { parts: [A, B] }
    save: |it| {
        let (FadeOut { from, head }, to) = (it.fade(), it.second());
        let winding = (it.winding != Winding::SHORT_WAY).then_some(Value(it.winding.0));
        let more = CrossFadeMore { from: TimingForm::of(from.timing), to: TimingForm::of(to.timing) };
        (CrossFadeForm { from: &from.motion, to: &to.motion, fade: *head }, winding, Some(more))
    },
    load: |form: CrossFadeForm<A, B>, winding: Option<Value<[i8; COMPONENTS]>>, more: Option<CrossFadeMore>| {
        non_negative("the fade's duration", form.fade.lap_length())?;
        let (from, to) = match more {
            Some(more) => (more.from.load()?, more.to.load()?),
            None => {
                // Before version 3, both motions were taken to have started with the fade.
                let now = form.fade.position();
                let timing = ResumedTiming { given: Clock::at(now.into()), used: now, origin: Some(0.0) };
                (timing, timing)
            }
        };
        let fade = FadeOut { from: Resumed { motion: form.from, timing: from }, head: form.fade };
        let winding = winding.map_or(Winding::SHORT_WAY, |radians| Winding(radians.0));
        Ok(Self::of(fade, Resumed { motion: form.to, timing: to }, winding))
    },
}
