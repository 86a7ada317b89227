//! The motions that have a target.

use serde::{Deserialize, Serialize};

use super::impl_serde;
use super::old_tween::{self, whole_time_coast};
use super::parameters::SpringParamsForm;
use super::time::{Elapsed, Margin};
use super::values::Value;
use crate::base::error::{Error, non_negative};
use crate::base::time::Playhead;
use crate::ease::curve::Ease;
use crate::motion::any::AnyMotion;
use crate::motion::fling::Fling;
use crate::motion::fling::bounds::Bounds;
use crate::motion::fling::law::Coasting;
use crate::motion::fling::resume::Throw;
use crate::motion::glide::Glide;
use crate::motion::law::Law;
use crate::motion::log_follower::LogFollower;
use crate::motion::log_follower::law::Logarithmic;
use crate::motion::run::Run;
use crate::motion::shake::Shake;
use crate::motion::smooth::{Exponential, Smooth};
use crate::motion::spring::Spring;
use crate::motion::spring::law::Oscillating;
use crate::motion::tolerance::Tolerance;
use crate::motion::translation::{Steady, Translation};
use crate::motion::tween::Tween;
use crate::motion::tween::blend::{Blend, Lag};
use crate::motion::tween::law::Warped;
use crate::motion::tween::onset::Onset;
use crate::motion::tween::pace::Pace;
use crate::text::real::Real;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Leg", bound = "", deny_unknown_fields)]
pub(super) struct LegForm<T: Animatable> {
    from: Value<T>,
    residue: Value<T::Offset>,
    to: Value<T>,
    /// Only tells how many of an angle's turns are still to make.
    way: Value<T::Offset>,
    elapsed: Elapsed,
}

impl<T: Animatable> LegForm<T> {
    pub(super) fn of<L>(Run { leg, clock, .. }: &Run<T, L>) -> Self {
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
    pub(super) fn run<L: Law<T::Offset>>(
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

pub(super) fn margin<T: Animatable, L>(run: &Run<T, L>) -> Margin {
    Margin::of(run.clock.time())
}

/// Declares the form of a motion: its leg, and these fields.
macro_rules! declare_form {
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

declare_form!(TweenForm<E> as "Tween" { duration: Real, ease: E, velocity: Option<Value<T::Offset>> });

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

#[derive(Serialize, Deserialize)]
#[serde(rename = "TweenMore", bound = "", deny_unknown_fields)]
struct TweenMore<V: Vector> {
    /// Without this, a blend is one into a curve that has no ramp, and that carries none of the velocity itself.
    fresh: Option<Value<V>>,
    /// The speed, and the ramps in and out.
    pace: Option<(Real, Real, Real)>,
}

impl_serde! {
    for Tween<T> { value: T }
    save: |it| {
        let Warped { duration, warp: ease, blend, lag, pace, .. } = &it.run.law;
        let (leg, velocity) = (LegForm::of(&it.run), blend.map(|blend| Value(blend.velocity)));
        let coast = blend.filter(|&blend| blend != whole_time_coast(blend.velocity, *duration)).map(|blend| Value(blend.coast));
        let lag = lag.map(|lag| (Real(lag.since), Value(lag.offset), Value(lag.slope)));
        let fresh = blend.filter(|blend| blend.fresh != Vector::ZERO || blend.onset != Onset::with_no_ramp(ease));
        let pace = pace.map(|Pace { speed, ramps }| (Real(speed), Real(ramps[0]), Real(ramps[1])));
        let more = (fresh.is_some() || pace.is_some()).then(|| TweenMore { fresh: fresh.map(|blend| Value(blend.fresh)), pace });
        (TweenForm { leg, duration: Real(*duration), ease, velocity }, TweenAdded { margin: margin(&it.run), coast, lag }, more)
    },
    load: |form: TweenForm<T, Ease>, added: TweenAdded<T::Offset>, more: Option<TweenMore<T::Offset>>| {
        let mut law = Warped::new(form.duration.0.into(), form.ease)?;
        let (fresh, pace) = more.map_or((None, None), |more| (more.fresh, more.pace));
        law.pace = pace.map(|(speed, up, down)| Pace::new(speed.0, up.0.into(), down.0.into())).transpose()?;
        if let Some((since, offset, slope)) = added.lag {
            law.lag = Some(Lag::resumed(since.0, offset.get("lag")?, slope.get("lag")?)?);
        }
        let velocity = form.velocity.map(|velocity| velocity.get("velocity")).transpose()?;
        let old_turn = velocity.filter(|_| added.coast.is_none() && fresh.is_none());
        if let Some(velocity) = velocity {
            let (fresh, onset) = match fresh {
                Some(fresh) => (fresh.get("fresh")?, Onset::of(&law.warp)),
                None => (Vector::ZERO, Onset::with_no_ramp(&law.warp)),
            };
            law.blend = Some(match added.coast {
                Some(coast) => Blend { velocity, fresh, coast: coast.get("coast")?, onset },
                None => whole_time_coast(velocity, law.duration),
            });
        }
        let mut run = form.leg.run(added.margin, |_| Ok(law))?;
        if let Some(velocity) = old_turn {
            old_tween::hand_over(&mut run, velocity);
        }
        Ok(Self { run })
    },
}

declare_form!(TranslationForm as "Translation" { speed: Real });
impl_serde! {
    for Translation<T> { value: T }
    save: |it| (TranslationForm { leg: LegForm::of(&it.run), speed: Real(it.run.law.speed) }, margin(&it.run)),
    load: |form: TranslationForm<T>, margin: Margin| Ok(Self { run: form.leg.run(margin, |leg| Steady::new(leg.span, form.speed.0))? }),
}

/// What version 3 adds to a follower whose tolerance fits its move.
#[derive(Serialize, Deserialize)]
#[serde(rename = "FollowerMore", deny_unknown_fields)]
struct FollowerMore {
    carried: Real,
}

impl FollowerMore {
    fn of(tolerance: Tolerance) -> Option<Self> {
        tolerance.carried.map(|carried| Self { carried: Real(carried) })
    }
}

fn tolerance(radius: Real, carried: Option<Real>) -> Result<Tolerance, Error> {
    let carried = carried.map(|carried| non_negative("carried", carried.0)).transpose()?;
    Ok(Tolerance { carried, ..Tolerance::given(radius.0)? })
}

declare_form!(LogFollowerForm as "LogFollower" { energy: Real, tolerance: Real });
impl_serde! {
    for LogFollower<T> { value: T }
    save: |it| (LogFollowerForm {
        leg: LegForm::of(&it.run),
        energy: Real(it.run.law.energy),
        tolerance: Real(it.run.law.tolerance.radius),
    }, margin(&it.run), FollowerMore::of(it.run.law.tolerance)),
    load: |form: LogFollowerForm<T>, margin: Margin, more: Option<FollowerMore>| {
        let tolerance = tolerance(form.tolerance, more.map(|more| more.carried))?;
        Ok(Self { run: form.leg.run(margin, |leg| Logarithmic::new(leg.span, form.energy.0, tolerance))? })
    },
}

declare_form!(SmoothForm as "Smooth" { rate: Real, tolerance: Real });
impl_serde! {
    for Smooth<T> { value: T }
    save: |it| (SmoothForm {
        leg: LegForm::of(&it.run),
        rate: Real(it.run.law.rate),
        tolerance: Real(it.run.law.tolerance.radius),
    }, margin(&it.run), FollowerMore::of(it.run.law.tolerance)),
    load: |form: SmoothForm<T>, margin: Margin, more: Option<FollowerMore>| {
        let tolerance = tolerance(form.tolerance, more.map(|more| more.carried))?;
        Ok(Self { run: form.leg.run(margin, |_| Exponential::new(form.rate.0, tolerance))? })
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "SpringMore", deny_unknown_fields)]
struct SpringMore {
    hard_stop: bool,
    carried: Option<Real>,
}

declare_form!(SpringForm as "Spring" { velocity: Value<T::Offset>, params: SpringParamsForm, tolerance: Real });
impl_serde! {
    for Spring<T> { value: T }
    save: |it| (SpringForm {
        leg: LegForm::of(&it.run),
        velocity: Value(it.run.law.velocity),
        params: SpringParamsForm::of(it.params()),
        tolerance: Real(it.run.law.tolerance.radius),
    }, margin(&it.run), Some(SpringMore { hard_stop: it.run.law.has_hard_stop, carried: it.run.law.tolerance.carried.map(Real) })
        .filter(|more| more.hard_stop || more.carried.is_some())),
    load: |form: SpringForm<T>, margin: Margin, more: Option<SpringMore>| {
        let (has_hard_stop, carried) = more.map_or((false, None), |more| (more.hard_stop, more.carried));
        let law = Oscillating::new(form.params.load()?, form.velocity.get("velocity")?, tolerance(form.tolerance, carried)?);
        let law = Oscillating { has_hard_stop, ..law };
        Ok(Self { run: form.leg.run(margin, |_| Ok(law))? })
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Bounds", bound = "", deny_unknown_fields)]
struct BoundsForm<T: Animatable> {
    min: Value<T>,
    max: Value<T>,
    spring: SpringParamsForm,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "FlingAdded", bound = "", deny_unknown_fields)]
struct FlingAdded<V: Vector> {
    margin: Margin,
    /// When a spring takes over on each axis, and which, if that does not follow from the rest.
    catch: Option<(Value<V>, SpringParamsForm)>,
    snap_spring: Option<SpringParamsForm>,
}

impl<V: Vector> Default for FlingAdded<V> {
    fn default() -> Self {
        Self { margin: Margin::default(), catch: None, snap_spring: None }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "FlingMore", bound = "", deny_unknown_fields)]
struct FlingMore<V: Vector> {
    /// The origin has moved since the leg began, so the leg and the catch are as stored, whatever the bounds.
    shifted: bool,
    /// The ways from the target to the lower and the upper bound, if the bounds are hard.
    walls: Option<(Value<V>, Value<V>)>,
    carried: Option<Real>,
}

declare_form!(FlingForm<B> as "Fling" {
    velocity: Value<T::Offset>, friction: Real, tolerance: Real, aimed: bool, bounds: Option<B>
});
impl_serde! {
    for Fling<T> { value: T }
    save: |it| (FlingForm {
        leg: LegForm::of(&it.run),
        velocity: Value(it.run.law.velocity),
        friction: Real(it.run.law.friction),
        tolerance: Real(it.run.law.tolerance.radius),
        aimed: it.aimed,
        bounds: it.bounds.map(|bounds| {
            BoundsForm { min: Value(bounds.min), max: Value(bounds.max), spring: SpringParamsForm::of(bounds.spring) }
        }),
    }, FlingAdded {
        margin: margin(&it.run),
        catch: it.unusual_catch().map(|(times, spring)| (Value(times), SpringParamsForm::of(spring))),
        snap_spring: it.snap_spring.map(SpringParamsForm::of),
    }, (it.is_shifted || it.has_hard_bounds() || it.run.law.tolerance.carried.is_some()).then(|| FlingMore {
        shifted: it.is_shifted,
        walls: it.run.law.walls.map(|walls| walls.map(Value).into()),
        carried: it.run.law.tolerance.carried.map(Real),
    })),
    load: |form: FlingForm<T, BoundsForm<T>>, added: FlingAdded<T::Offset>, more: Option<FlingMore<T::Offset>>| {
        let (is_shifted, walls, carried) = more.map_or((false, None, None), |more| (more.shifted, more.walls, more.carried));
        let bounds = form.bounds.map(|bounds| Bounds::new(bounds.min.0, bounds.max.0, bounds.spring.load()?)).transpose()?;
        let mut throw = Throw { bounds, aimed: form.aimed, is_shifted };
        let mut law = Coasting::new(form.velocity.get("velocity")?, form.friction.0, tolerance(form.tolerance, carried)?)?;
        if let Some((low, high)) = walls {
            throw.harden(&mut law, [low.get("walls")?, high.get("walls")?])?;
        }
        let catch = added.catch.map(|(times, spring)| Ok::<_, Error>((times.get("catch")?, spring.load()?))).transpose()?;
        Ok(Self::resumed(form.leg.run(added.margin, |leg| throw.law(leg, law, catch))?, throw, added.snap_spring.map(SpringParamsForm::load).transpose()?))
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

impl_serde! {
    for Shake<T> { value: T, where: [T: Animatable<Velocity = T>] }
    save: |it| (ShakeForm {
        amplitude: Value(it.amplitude),
        frequency: Real(it.frequency),
        seed: ((it.seed >> 32) as u32, it.seed as u32),
        phase: Real(it.phase),
        strengths: it.strengths.map(Real).into(),
        fade: it.head,
    }, false, Some(Real(it.rise_rate)).filter(|rate| rate.0 != 4.0 * it.frequency)),
    load: |form: ShakeForm<Value<T>>, _unused: bool, rise_rate: Option<Real>| {
        let seed = u64::from(form.seed.0) << 32 | u64::from(form.seed.1);
        Self::try_new(form.amplitude.0, form.frequency.0, seed)?.resumed(form.phase.0, [form.strengths.0.0, form.strengths.1.0], form.fade, rise_rate.map(|rate| rate.0))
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
