//! The motions that have a target.

use serde::{Deserialize, Serialize};

use super::number::Real;
use super::stored;
use super::time::Elapsed;
use super::values::Value;
use crate::base::error::{Error, non_negative, within};
use crate::ease::curve::Ease;
use crate::motion::any::AnyMotion;
use crate::motion::fling::{Bounds, Coasting, Fling};
use crate::motion::glide::Glide;
use crate::motion::glide::limits::Limits;
use crate::motion::glide::plan::Planned;
use crate::motion::log_follower::{LogFollower, Logarithmic};
use crate::motion::run::{Law, Run};
use crate::motion::smooth::{Exponential, Smooth};
use crate::motion::spring::params::SpringParams;
use crate::motion::spring::{Oscillating, Spring};
use crate::motion::translation::{Steady, Translation};
use crate::motion::tween::{Tween, Warped};
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Leg", bound = "", deny_unknown_fields)]
struct LegForm<T: Animatable> {
    from: Value<T>,
    residue: Value<T::Offset>,
    to: Value<T>,
    /// Only tells how many of an angle's turns are still to make.
    way: Value<T::Offset>,
    elapsed: Elapsed,
}

impl<T: Animatable> LegForm<T> {
    fn of<L>(Run { leg, clock, .. }: &Run<T, L>) -> Self {
        let (from, to) = (Value(leg.from), Value(leg.to));
        Self {
            from,
            residue: Value(leg.residue),
            to,
            way: Value(leg.span),
            elapsed: Elapsed::of(*clock),
        }
    }

    /// The run under the law that `law` makes for the leg.
    fn run<L: Law<T::Offset>>(
        self,
        law: impl FnOnce(&mut Leg<T>) -> Result<L, Error>,
    ) -> Result<Run<T, L>, Error> {
        let start = (self.from.get("from")?, self.residue.get("residue")?);
        let mut leg = Leg::new(start, self.to.get("to")?, Some(self.way.get("way")?));
        let law = law(&mut leg)?;
        Ok(Run::resume(leg, law, self.elapsed.clock()?))
    }
}

/// Declares the form of a motion: its leg, and these fields.
macro_rules! form {
    ($name:ident $(<$E:ident>)? as $stored:literal { $($field:ident: $type:ty),* }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename = $stored, deny_unknown_fields)]
        struct $name<T: Animatable $(, $E)?> {
            #[serde(bound = "")]
            leg: LegForm<T>,
            $($field: $type),*
        }
    };
}

form!(TweenForm<E> as "Tween" { duration: Real, ease: E, velocity: Option<Value<T::Offset>> });
stored! {
    [T] [] [] Tween<T>,
    |it| TweenForm {
        leg: LegForm::of(&it.run),
        duration: Real(it.run.law.duration),
        ease: &it.run.law.warp,
        velocity: it.run.law.blend.as_ref().map(|blend| Value(blend.velocity)),
    },
    |form: TweenForm<T, Ease>| {
        let velocity = form.velocity.map(|velocity| velocity.get("velocity")).transpose()?;
        Ok(Self { run: form.leg.run(|_| Warped::new(form.duration.0.into(), form.ease, velocity))? })
    },
}

form!(TranslationForm as "Translation" { speed: Real });
stored! {
    [T] [] [] Translation<T>,
    |it| TranslationForm { leg: LegForm::of(&it.run), speed: Real(it.run.law.speed) },
    |form: TranslationForm<T>| Ok(Self { run: form.leg.run(|leg| Steady::new(leg.span, form.speed.0))? }),
}

form!(LogFollowerForm as "LogFollower" { energy: Real, tolerance: Real });
stored! {
    [T] [] [] LogFollower<T>,
    |it| LogFollowerForm {
        leg: LegForm::of(&it.run),
        energy: Real(it.run.law.energy),
        tolerance: Real(it.run.law.tolerance),
    },
    |form: LogFollowerForm<T>| {
        Ok(Self { run: form.leg.run(|leg| Logarithmic::new(leg.span, form.energy.0, form.tolerance.0))? })
    },
}

form!(SmoothForm as "Smooth" { rate: Real, tolerance: Real });
stored! {
    [T] [] [] Smooth<T>,
    |it| SmoothForm {
        leg: LegForm::of(&it.run),
        rate: Real(it.run.law.rate),
        tolerance: Real(it.run.law.tolerance),
    },
    |form: SmoothForm<T>| {
        Ok(Self { run: form.leg.run(|_| Exponential::new(form.rate.0, form.tolerance.0))? })
    },
}

form!(SpringForm as "Spring" { velocity: Value<T::Offset>, params: SpringParams, tolerance: Real });
stored! {
    [T] [] [] Spring<T>,
    |it| SpringForm {
        leg: LegForm::of(&it.run),
        velocity: Value(it.run.law.velocity),
        params: it.params(),
        tolerance: Real(it.run.law.tolerance),
    },
    |form: SpringForm<T>| {
        let law = Oscillating {
            oscillator: form.params.0,
            velocity: form.velocity.get("velocity")?,
            tolerance: non_negative("tolerance", form.tolerance.0)?,
        };
        Ok(Self { run: form.leg.run(|_| Ok(law))? })
    },
}

form!(GlideForm as "Glide" { velocity: Value<T::Offset>, acceleration: Value<T::Offset>, axes: Value<[T::Offset; 3]>, limits: Limits });
stored! {
    [T] [] [] Glide<T>,
    |it| GlideForm {
        leg: LegForm::of(&it.run),
        velocity: Value(it.run.law.velocity),
        acceleration: Value(it.run.law.acceleration),
        axes: Value(it.run.law.earlier),
        limits: it.limits(),
    },
    |form: GlideForm<T>| {
        let (v, a) = (form.velocity.get("velocity")?, form.acceleration.get("acceleration")?);
        Ok(Self { run: form.leg.run(|leg| Ok(Planned::new(leg.span, [v, a], form.axes.get("axes")?, form.limits)))? })
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Bounds", bound = "", deny_unknown_fields)]
struct BoundsForm<T: Animatable> {
    min: Value<T>,
    max: Value<T>,
    spring: SpringParams,
}

form!(FlingForm<B> as "Fling" {
    velocity: Value<T::Offset>, friction: Real, tolerance: Real, aimed: bool, bounds: Option<B>
});
stored! {
    [T] [] [] Fling<T>,
    |it| FlingForm {
        leg: LegForm::of(&it.run),
        velocity: Value(it.run.law.velocity),
        friction: Real(it.run.law.friction),
        tolerance: Real(it.run.law.tolerance),
        aimed: it.aimed,
        bounds: it.bounds.map(|Bounds { min, max, spring }| {
            BoundsForm { min: Value(min), max: Value(max), spring }
        }),
    },
    |form: FlingForm<T, BoundsForm<T>>| {
        let bounds = form.bounds.map(|bounds| {
            within("the number of bounded axes", T::Offset::LEN as f64, 1.0..=1.0, "1")?;
            Bounds::new(bounds.min.0, bounds.max.0, bounds.spring)
        });
        let bounds = bounds.transpose()?;
        let law = Coasting::new(form.velocity.get("velocity")?, form.friction.0, form.tolerance.0)?;
        let run = form.leg.run(|leg| {
            let thrown = match form.aimed {
                true => Self::aimed(*leg, law, bounds),
                false => Self::free((leg.from, leg.residue), law, bounds),
            };
            *leg = thrown.run.leg;
            Ok(thrown.run.law)
        })?;
        Ok(Self { run, bounds, aimed: form.aimed })
    },
}

/// New kinds go last: binary formats store the index.
#[derive(Serialize, Deserialize)]
#[serde(remote = "AnyMotion", rename = "AnyMotion", bound = "", rename_all = "snake_case")]
#[allow(clippy::large_enum_variant, reason = "it mirrors `AnyMotion`")]
enum AnyForm<T: Animatable> {
    Tween(Tween<T>),
    LogFollower(LogFollower<T>),
    Translation(Translation<T>),
    Spring(Spring<T>),
    Smooth(Smooth<T>),
    Fling(Fling<T>),
    Glide(Glide<T>),
}

impl<T: Animatable> Serialize for AnyMotion<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        AnyForm::serialize(self, serializer)
    }
}

impl<'de, T: Animatable> Deserialize<'de> for AnyMotion<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        AnyForm::deserialize(deserializer)
    }
}
