//! Transitions, and the values under them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::impl_serde;
use super::parameters::SpringParamsForm;
use super::time::{Elapsed, Margin};
use super::values::Value;
use crate::base::error::Error;
use crate::base::time::Playhead;
use crate::compose::delay::Delay;
use crate::ease::curve::Ease;
use crate::motion::spring::Spring;
use crate::motion::tween::Tween;
use crate::text::deserialize;
use crate::text::real::Real;
use crate::ui::animated::course::{Course, Move};
use crate::ui::animated::{Animated, Style};
use crate::ui::transition::Transition;
use crate::value::Animatable;

impl Serialize for Transition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Transition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize::read_text(deserializer)
    }
}

/// Just one of `timed` and `spring` is there. An enum would be one directly around another.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Animated", bound = "", deny_unknown_fields)]
struct AnimatedForm<T: Animatable> {
    transition: Transition,
    ease: Option<Ease>,
    reduced_motion: bool,
    tolerance: Real,
    now: Elapsed,
    timed: Option<(Delay<Tween<T>>, Value<T>, Real)>,
    spring: Option<Spring<T>>,
    next: Option<(Value<T>, SpringParamsForm, Playhead)>,
}

impl_serde! {
    for Animated<T> { value: T }
    save: |it| {
        let (timed, spring) = match it.course.present.clone() {
            Move::Timed { tween, origin, share } => (Some((tween, Value(origin), Real(share))), None),
            Move::Spring(spring) => (None, Some(spring)),
        };
        let form = AnimatedForm {
            transition: it.style.transition.clone(),
            ease: it.style.other_ease.clone(),
            reduced_motion: it.reduced_motion,
            tolerance: Real(it.course.tolerance.unwrap_or(0.0)),
            now: Elapsed::of(it.clock),
            timed,
            spring,
            next: it.course.next.map(|(target, params, wait)| (Value(target), SpringParamsForm::of(params), wait)),
        };
        (form, false, it.course.tolerance.is_none().then_some(true))
    },
    load: |form: AnimatedForm<T>, _unused: bool, fits_tolerance: Option<bool>| {
        let present = match (form.timed, form.spring) {
            (Some((tween, origin, share)), None) => Move::Timed { tween, origin: origin.get("origin")?, share: share.0 },
            (None, Some(spring)) => Move::Spring(spring),
            _ => return Err(Error::clash("timed", "spring", "are both there or both missing")),
        };
        let next = form.next.map(|(target, params, wait)| Ok::<_, Error>((target.get("next")?, params.load()?, wait)));
        let tolerance = Some(form.tolerance.0).filter(|_| fits_tolerance != Some(true));
        let course = Course { present, next: next.transpose()?, tolerance };
        let style = Style { transition: form.transition, other_ease: form.ease };
        Self::resumed(course, style, form.reduced_motion, form.now.clock(Margin::default())?)
    },
}
