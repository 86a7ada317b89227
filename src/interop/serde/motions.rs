//! The motions that have a target.

use serde::{Deserialize, Serialize};

use super::number::Real;
use super::stored;
use super::time::{Elapsed, Margin};
use super::values::Value;
use crate::base::error::{Error, non_negative, within};
use crate::base::math::max;
use crate::base::playhead::Playhead;
use crate::ease::curve::Ease;
use crate::motion::any::AnyMotion;
use crate::motion::fling::Fling;
use crate::motion::fling::bounds::{Bounds, coast_from};
use crate::motion::fling::law::{Coasting, NEVER};
use crate::motion::glide::Glide;
use crate::motion::glide::limits::Limits;
use crate::motion::glide::plan::{Planned, Request};
use crate::motion::law::Law;
use crate::motion::log_follower::{LogFollower, Logarithmic};
use crate::motion::run::Run;
use crate::motion::shake::Shake;
use crate::motion::smooth::{Exponential, Smooth};
use crate::motion::spring::params::SpringParams;
use crate::motion::spring::{Oscillating, Spring};
use crate::motion::translation::{Steady, Translation};
use crate::motion::tween::Tween;
use crate::motion::tween::blend::{Blend, Lag};
use crate::motion::tween::law::Warped;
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
        margin: Margin,
        law: impl FnOnce(&mut Leg<T>) -> Result<L, Error>,
    ) -> Result<Run<T, L>, Error> {
        let start = (self.from.get("from")?, self.residue.get("residue")?);
        let mut leg = Leg::near(start, self.to.get("to")?, self.way.get("way")?);
        let law = law(&mut leg)?;
        Ok(Run::resume(leg, law, self.elapsed.clock(margin)?))
    }
}

fn margin<T: Animatable, L>(run: &Run<T, L>) -> Margin {
    Margin::of(run.clock.time())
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

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "TweenAdded", bound = "", deny_unknown_fields)]
struct TweenAdded<V: Vector> {
    margin: Margin,
    coast: Option<Value<V>>,
    lag: Option<(Real, Value<V>, Value<V>)>,
}

impl<V: Vector> Default for TweenAdded<V> {
    fn default() -> Self {
        Self { margin: Margin::default(), coast: None, lag: None }
    }
}

stored! {
    [T] [] [] Tween<T>,
    |it| {
        let Warped { duration, warp: ease, blend, lag } = &it.run.law;
        let (leg, velocity) = (LegForm::of(&it.run), blend.map(|blend| Value(blend.velocity)));
        let coast = blend.and_then(|blend| blend.coast).map(Value);
        let lag = lag.map(|lag| (Real(lag.since), Value(lag.offset), Value(lag.slope)));
        (TweenForm { leg, duration: Real(*duration), ease, velocity }, TweenAdded { margin: margin(&it.run), coast, lag })
    },
    |form: TweenForm<T, Ease>, added: TweenAdded<T::Offset>| {
        let mut law = Warped::new(form.duration.0.into(), form.ease)?;
        if let Some(velocity) = form.velocity {
            let coast = added.coast.map(|coast| coast.get("coast")).transpose()?;
            law.blend = Some(Blend::new(velocity.get("velocity")?, coast, &law.warp));
        }
        if let Some((since, offset, slope)) = added.lag {
            let since = within("the start of lag", since.0, 0.0..1.0, "at least 0 and less than 1")?;
            law.lag = Some(Lag { since, offset: offset.get("lag")?, slope: slope.get("lag")? });
        }
        Ok(Self { run: form.leg.run(added.margin, |_| Ok(law))? })
    },
}

form!(TranslationForm as "Translation" { speed: Real });
stored! {
    [T] [] [] Translation<T>,
    |it| (TranslationForm { leg: LegForm::of(&it.run), speed: Real(it.run.law.speed) }, margin(&it.run)),
    |form: TranslationForm<T>, margin: Margin| Ok(Self { run: form.leg.run(margin, |leg| Steady::new(leg.span, form.speed.0))? }),
}

form!(LogFollowerForm as "LogFollower" { energy: Real, tolerance: Real });
stored! {
    [T] [] [] LogFollower<T>,
    |it| (LogFollowerForm {
        leg: LegForm::of(&it.run),
        energy: Real(it.run.law.energy),
        tolerance: Real(it.run.law.tolerance),
    }, margin(&it.run)),
    |form: LogFollowerForm<T>, margin: Margin| {
        Ok(Self { run: form.leg.run(margin, |leg| Logarithmic::new(leg.span, form.energy.0, form.tolerance.0))? })
    },
}

form!(SmoothForm as "Smooth" { rate: Real, tolerance: Real });
stored! {
    [T] [] [] Smooth<T>,
    |it| (SmoothForm {
        leg: LegForm::of(&it.run),
        rate: Real(it.run.law.rate),
        tolerance: Real(it.run.law.tolerance),
    }, margin(&it.run)),
    |form: SmoothForm<T>, margin: Margin| {
        Ok(Self { run: form.leg.run(margin, |_| Exponential::new(form.rate.0, form.tolerance.0))? })
    },
}

form!(SpringForm as "Spring" { velocity: Value<T::Offset>, params: SpringParams, tolerance: Real });
stored! {
    [T] [] [] Spring<T>,
    |it| (SpringForm {
        leg: LegForm::of(&it.run),
        velocity: Value(it.run.law.velocity),
        params: it.params(),
        tolerance: Real(it.run.law.tolerance),
    }, margin(&it.run)),
    |form: SpringForm<T>, margin: Margin| {
        let law = Oscillating {
            oscillator: form.params.0,
            velocity: form.velocity.get("velocity")?,
            tolerance: non_negative("tolerance", form.tolerance.0)?,
        };
        Ok(Self { run: form.leg.run(margin, |_| Ok(law))? })
    },
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "GlideAdded", bound = "", deny_unknown_fields)]
struct GlideAdded<V: Vector> {
    margin: Margin,
    keeps_axes: bool,
    strict: bool,
    deadline: Real,
    target_velocity: Value<V>,
}

impl<V: Vector> Default for GlideAdded<V> {
    fn default() -> Self {
        let (margin, deadline, target_velocity) = (Margin::default(), Real(0.0), Value(V::ZERO));
        Self { margin, keeps_axes: false, strict: false, deadline, target_velocity }
    }
}

form!(GlideForm as "Glide" { velocity: Value<T::Offset>, acceleration: Value<T::Offset>, axes: Value<[T::Offset; 3]>, limits: Limits });
stored! {
    [T] [] [] Glide<T>,
    |it| {
        let Request { limits, strict, velocity, acceleration, earlier, keeps_axes, deadline } = it.run.law.request;
        let (leg, velocity, acceleration) = (LegForm::of(&it.run), Value(velocity), Value(acceleration));
        let (deadline, target_velocity) = (Real(deadline), Value(it.run.law.target_velocity));
        let added = GlideAdded { margin: margin(&it.run), keeps_axes, strict, deadline, target_velocity };
        (GlideForm { leg, velocity, acceleration, axes: Value(earlier), limits }, added)
    },
    |form: GlideForm<T>, added: GlideAdded<T::Offset>| {
        let request = Request {
            limits: form.limits,
            strict: added.strict,
            velocity: form.velocity.get("velocity")?,
            acceleration: form.acceleration.get("acceleration")?,
            earlier: form.axes.get("axes")?,
            keeps_axes: added.keeps_axes,
            deadline: non_negative("deadline", added.deadline.0)?,
        };
        let mut run = form.leg.run(added.margin, |leg| Ok(Planned::new(leg.span, request)))?;
        run.law.target_velocity = added.target_velocity.get("target_velocity")?;
        Ok(Self { run })
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Bounds", bound = "", deny_unknown_fields)]
struct BoundsForm<T: Animatable> {
    min: Value<T>,
    max: Value<T>,
    spring: SpringParams,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "FlingAdded", bound = "", deny_unknown_fields)]
struct FlingAdded<V: Vector> {
    margin: Margin,
    /// When a spring takes over on each axis, and which, if that does not follow from the rest.
    catch: Option<(Value<V>, SpringParams)>,
    snap_spring: Option<SpringParams>,
}

impl<V: Vector> Default for FlingAdded<V> {
    fn default() -> Self {
        Self { margin: Margin::default(), catch: None, snap_spring: None }
    }
}

/// The leg and the law that follow from the state at the start of a fling's leg.
fn thrown<T: Animatable>(
    leg: Leg<T>,
    law: Coasting<T::Offset>,
    bounds: Option<Bounds<T>>,
    aimed: bool,
) -> (Leg<T>, Coasting<T::Offset>) {
    if aimed {
        (leg, law.aimed(leg.span))
    } else {
        coast_from((leg.from, leg.residue), law, bounds, Vector::ZERO)
    }
}

form!(FlingForm<B> as "Fling" {
    velocity: Value<T::Offset>, friction: Real, tolerance: Real, aimed: bool, bounds: Option<B>
});
stored! {
    [T] [] [] Fling<T>,
    |it| (FlingForm {
        leg: LegForm::of(&it.run),
        velocity: Value(it.run.law.velocity),
        friction: Real(it.run.law.friction),
        tolerance: Real(it.run.law.tolerance),
        aimed: it.aimed,
        bounds: it.bounds.map(|bounds| {
            BoundsForm { min: Value(bounds.min), max: Value(bounds.max), spring: bounds.spring }
        }),
    }, {
        let Run { leg, law, .. } = it.run;
        let (usual_leg, usual) = thrown(leg, law, it.bounds, it.aimed);
        let catch = law.catch.filter(|_| usual != law || usual_leg.span != leg.span);
        let catch = catch.map(|(times, spring)| (Value(times), SpringParams(spring)));
        FlingAdded { margin: margin(&it.run), catch, snap_spring: it.snap_spring }
    }),
    |form: FlingForm<T, BoundsForm<T>>, added: FlingAdded<T::Offset>| {
        let bounds = form.bounds.map(|bounds| Bounds::new(bounds.min.0, bounds.max.0, bounds.spring));
        let bounds = bounds.transpose()?;
        let law = Coasting::new(form.velocity.get("velocity")?, form.friction.0, form.tolerance.0)?;
        let run = form.leg.run(added.margin, |leg| match added.catch {
            Some((times, spring)) => {
                let times = times.get("catch")?.each(|time| if time < 0.0 { NEVER } else { time });
                within("the latest catch", times.fold(NEVER, max), 0.0.., "at least 0")?;
                Ok(Coasting { catch: Some((times, spring.0)), ..law })
            }
            None => {
                let (usual_leg, usual) = thrown(*leg, law, bounds, form.aimed);
                *leg = usual_leg;
                Ok(usual)
            }
        })?;
        Ok(Self { run, bounds, aimed: form.aimed, snap_spring: added.snap_spring })
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Shake", deny_unknown_fields)]
struct ShakeForm<V> {
    amplitude: V,
    frequency: Real,
    /// Its high and its low half, since some formats have no 64-bit numbers.
    seed: (u32, u32),
    phase: Real,
    strengths: (Real, Real),
    fade: Playhead,
}

stored! {
    [T] [] [T: Animatable<Velocity = T>] Shake<T>,
    |it| ShakeForm {
        amplitude: Value(it.amplitude),
        frequency: Real(it.frequency),
        seed: ((it.seed >> 32) as u32, it.seed as u32),
        phase: Real(it.phase),
        strengths: it.strengths.map(Real).into(),
        fade: it.head,
    },
    |form: ShakeForm<Value<T>>| {
        let fresh = Self::try_new(form.amplitude.0, form.frequency.0, u64::from(form.seed.0) << 32 | u64::from(form.seed.1))?;
        let strengths = [non_negative("strength", form.strengths.0.0)?, non_negative("strength", form.strengths.1.0)?];
        Ok(Self { phase: non_negative("phase", form.phase.0)?, strengths, head: form.fade, ..fresh })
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
