//! A glide, and what it knows of the target that it tracks.

use serde::{Deserialize, Serialize};

use super::impl_serde;
use super::motions::{LegForm, margin};
use super::old_glide::OldPlan;
use super::time::Margin;
use super::values::Value;
use crate::base::error::{Error, non_negative};
use crate::motion::glide::Glide;
use crate::motion::glide::estimate::TargetEstimate;
use crate::motion::glide::limits::Limits;
use crate::motion::glide::plan::{Planned, Request};
use crate::motion::glide::turn::Intention;
use crate::text::real::Real;
use crate::value::{Animatable, Vector};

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

#[derive(Serialize, Deserialize)]
#[serde(rename = "GlideMore", bound = "", deny_unknown_fields)]
struct GlideMore<V: Vector> {
    line: Option<LineForm<V>>,
    jog: Option<Value<V>>,
    intention: Option<IntentionForm<V>>,
    chase: Option<IntentionForm<V>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Intention", bound = "", deny_unknown_fields)]
struct IntentionForm<V: Vector> {
    cruise: Value<V>,
    levels_off: bool,
}

impl<V: Vector> IntentionForm<V> {
    fn of(Intention { cruise, levels_off }: Intention<V>) -> Self {
        Self { cruise: Value(cruise), levels_off }
    }

    fn load(self) -> Result<Intention<V>, Error> {
        Ok(Intention { cruise: self.cruise.get("cruise")?, levels_off: self.levels_off })
    }
}

/// A [`TargetEstimate`], but for its velocity.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Line", bound = "", deny_unknown_fields)]
struct LineForm<V: Vector> {
    offset: Value<V>,
    memory: Real,
    noise: Real,
    last_velocity: Value<V>,
    last_dt: Real,
    still_for: Real,
}

impl<V: Vector> LineForm<V> {
    fn of(it: TargetEstimate<V>) -> Option<Self> {
        (it != TargetEstimate { velocity: it.velocity, ..TargetEstimate::AT_REST }).then_some(
            Self {
                offset: Value(it.offset),
                memory: Real(it.memory),
                noise: Real(it.noise),
                last_velocity: Value(it.last_velocity),
                last_dt: Real(it.last_dt),
                still_for: Real(it.still_for),
            },
        )
    }

    fn load(self, velocity: V) -> Result<TargetEstimate<V>, Error> {
        Ok(TargetEstimate {
            offset: self.offset.get("offset")?,
            velocity,
            memory: non_negative("memory", self.memory.0)?,
            noise: non_negative("noise", self.noise.0)?,
            last_velocity: self.last_velocity.get("last_velocity")?,
            last_dt: non_negative("last_dt", self.last_dt.0)?,
            still_for: non_negative("still_for", self.still_for.0)?,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Glide", bound = "", deny_unknown_fields)]
struct GlideForm<T: Animatable> {
    leg: LegForm<T>,
    velocity: Value<T::Offset>,
    acceleration: Value<T::Offset>,
    axes: Value<[T::Offset; 3]>,
    limits: Limits,
}

impl_serde! {
    for Glide<T> { value: T }
    save: |it| {
        let Request { limits, velocity, acceleration, deadline, jog, intention } = it.run.law.request;
        let (leg, velocity, acceleration) = (LegForm::of(&it.run), Value(velocity), Value(acceleration));
        let (deadline, target_velocity) = (Real(deadline), Value(it.estimate.velocity));
        let added = GlideAdded { margin: margin(&it.run), deadline, target_velocity, ..GlideAdded::default() };
        let [intention, chase] = [intention, it.chase].map(|it| it.map(IntentionForm::of));
        let more = GlideMore { line: LineForm::of(it.estimate), jog: jog.map(Value), intention, chase };
        let is_needed = more.line.is_some() || jog.is_some() || more.intention.is_some() || more.chase.is_some() || it.run.law.time_to_line() > 0.0;
        (GlideForm { leg, velocity, acceleration, axes: Value(Vector::ZERO), limits }, added, is_needed.then_some(more))
    },
    load: |form: GlideForm<T>, added: GlideAdded<T::Offset>, more: Option<GlideMore<T::Offset>>| {
        let old = OldPlan { axes: form.axes.get("axes")?, keeps_axes: added.keeps_axes, is_strict: added.strict };
        let old = more.is_none().then_some(old);
        let GlideMore { line, jog, intention, chase } = more.unwrap_or(GlideMore { line: None, jog: None, intention: None, chase: None });
        let request = Request {
            jog: jog.map(|goal| goal.get("jog")).transpose()?,
            intention: intention.map(IntentionForm::load).transpose()?,
            limits: form.limits,
            velocity: form.velocity.get("velocity")?,
            acceleration: form.acceleration.get("acceleration")?,
            deadline: non_negative("deadline", added.deadline.0)?,
        };
        let mut run = form.leg.run(added.margin, |leg| Ok(Planned::new(leg.span, request)))?;
        if let Some(old) = old {
            old.hand_over(&mut run)?;
        }
        let velocity = added.target_velocity.get("target_velocity")?;
        let estimate = line.map_or(Ok(TargetEstimate { velocity, ..TargetEstimate::AT_REST }), |line| line.load(velocity))?;
        Ok(Self { run, estimate, chase: chase.map(IntentionForm::load).transpose()? })
    },
}
