//! The built-in ways to move a field. They are plain data, before they start and after, and so can be copied and saved.

use portamento::{
    Animatable, Animated, AnyMotion, Ease, Error, Retarget, Seconds, Seek, Transition, Tween, Warp,
};
use serde::{Deserialize, Serialize};

use super::before::{Before, take_over};
use super::following::{Following, Pursuit};
use super::played::{Going, Tweening, Value, time_to_arrive};
use super::playing::Playing;
use super::starting::{Start, Starting};
use super::{Driver, Progress};
use crate::curve::{BevyEase, Curve};
use crate::field::Field;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Way<T: Animatable> {
    TweenTo {
        #[serde(with = "any_value")]
        target: T,
        duration: Seconds,
        curve: Curve,
    },
    GoTo {
        #[serde(with = "any_value")]
        target: T,
        transition: Transition,
    },
    Follow(Pursuit<T>),
}

/// The motion of a way that has started.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Made<T: Animatable> {
    Tween(Tween<T>),
    /// A linear tween holds the ends and the times.
    TweenOn(Curve, Tween<T>),
    Going(Box<Going<T>>),
    Following(Box<AnyMotion<T>>),
}

/// A driver without its field.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Kept<T: Animatable> {
    Way(Way<T>),
    /// With whether its value has been written.
    Made(Made<T>, bool),
}

impl<T: Animatable + Value> Kept<T> {
    pub(super) fn text(&self) -> Option<String> {
        ron::to_string(self).ok()
    }

    pub(crate) fn driver<O>(self, field: Field<O, T>) -> Box<dyn Driver> {
        match self {
            Self::Way(way) => Starting::boxed(field, way),
            Self::Made(made, is_shown) => made.driver(field, is_shown),
        }
    }
}

impl<T: Animatable + Value> Made<T> {
    pub(super) fn driver<O>(self, field: Field<O, T>, is_shown: bool) -> Box<dyn Driver> {
        fn on<T: Animatable, W: Warp>(warp: W, span: &Tween<T>) -> Tweening<T, W> {
            let mut tween = Tween::new(
                span.sample(Seconds::BEFORE_START),
                span.target(),
                span.duration(),
                warp,
            );
            tween.seek(span.elapsed());
            Tweening(tween)
        }
        match self {
            Self::Tween(tween) => Playing::resumed(field, Tweening(tween), is_shown),
            Self::TweenOn(Curve::Easing(ease), span) => {
                Playing::resumed(field, on(ease, &span), is_shown)
            }
            Self::TweenOn(Curve::Bevy(function), span) => {
                Playing::resumed(field, on(BevyEase(function), &span), is_shown)
            }
            Self::TweenOn(Curve::Closure(closure), span) => {
                Playing::resumed(field, on(closure, &span), is_shown)
            }
            Self::Going(going) => Playing::resumed(field, *going, is_shown),
            Self::Following(motion) => Following::resumed(field, *motion, is_shown),
        }
    }
}

impl<O, T: Animatable + Value> Start<O, T> for Way<T> {
    fn start(
        &mut self,
        field: Field<O, T>,
        value: T,
        before: Option<Before<'_>>,
    ) -> Result<Progress, Error> {
        Ok(Progress::Started(match self.clone() {
            Self::TweenTo { target, duration, curve } => {
                Made::TweenOn(curve, Tween::try_new(value, target, duration, Ease::Linear)?)
                    .driver(field, false)
            }
            Self::GoTo { target, transition } => {
                // Both values are checked here, since the calls below would panic or refuse silently.
                drop(Tween::try_new(value, target, 0.0, Ease::Linear)?);
                let motion = match before.as_ref().and_then(Before::motion::<Animated<T>>) {
                    Some(before) if before.target() == target => return Ok(Progress::Needless),
                    Some(before) => {
                        let mut motion = before.clone();
                        motion.set_transition(transition);
                        motion.set_target(target);
                        motion
                    }
                    None => take_over(value, before, |before| {
                        Animated::take_over(before, target, transition)
                    })?,
                };
                Playing::boxed(field, Going::new(motion))
            }
            Self::Follow(pursuit) => pursuit.start(field, value, before)?,
        }))
    }

    fn target_mut(&mut self) -> Option<&mut T> {
        match self {
            Self::TweenTo { target, .. } | Self::GoTo { target, .. } => Some(target),
            Self::Follow(_) => None,
        }
    }

    /// A spring's is that over a way of 1.
    fn duration(&self) -> Option<f64> {
        match self {
            Self::TweenTo { duration, .. } => Some(duration.get()),
            Self::GoTo { transition, .. } => {
                let mut unit = Animated::new(0.0, transition.clone());
                unit.set_target(1.0);
                Some(time_to_arrive(unit))
            }
            Self::Follow(_) => None,
        }
    }

    fn copy(&self) -> Option<Self> {
        Some(self.clone())
    }

    fn save(&self) -> Option<String> {
        Kept::Way(self.clone()).text()
    }
}

/// Saves a value of any type that can move, as a motion that stands on it.
pub(crate) mod any_value {
    use portamento::{Animatable, Motion, Translation};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

    pub(crate) fn serialize<T: Animatable, S: Serializer>(
        &value: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        Translation::try_new(value, value, 0.0).map_err(ser::Error::custom)?.serialize(serializer)
    }

    pub(crate) fn deserialize<'de, T: Animatable, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        Translation::deserialize(deserializer).map(|motion| motion.value())
    }
}
