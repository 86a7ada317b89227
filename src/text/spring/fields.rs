//! The fields of a spring's object, and the spring that they make.

use super::no_initial_velocity;
use crate::base::error::{Error, non_negative, positive, within};
use crate::motion::spring::params::SpringParams;
use crate::text::motion_dev::{self, Kind};
use crate::text::reader::Word;
use crate::text::setting::{FieldValue, Setting};
use crate::text::time::SignedTime;

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Stiffness,
    Damping,
    DampingRatio,
    Tension,
    Friction,
    Mass,
    Duration,
    VisualDuration,
    Bounce,
    Response,
    DampingFraction,
}

use Field::*;

/// In the order of [`Field`].
const NAMES: [(Field, &str); 11] = [
    (Stiffness, "stiffness"),
    (Damping, "damping"),
    (DampingRatio, "dampingRatio"),
    (Tension, "tension"),
    (Friction, "friction"),
    (Mass, "mass"),
    (Duration, "duration"),
    (VisualDuration, "visualDuration"),
    (Bounce, "bounce"),
    (Response, "response"),
    (DampingFraction, "dampingFraction"),
];

const TIMES: [Field; 3] = [Duration, VisualDuration, Response];

/// The fields that go together.
const FORMS: [&[Field]; 7] = [
    &[Stiffness, Damping, Mass],
    &[Stiffness, DampingRatio, Mass],
    &[Tension, Friction, Mass],
    &[Duration, Bounce],
    &[VisualDuration, Bounce],
    &[Response, DampingFraction],
    &[Response, DampingRatio],
];

/// The fields that Motion knows.
const OF_MOTION: [Field; 6] = [Stiffness, Damping, Mass, Duration, VisualDuration, Bounce];

/// Fields that change no path. Most say when another library stops, as our tolerance does.
const PASSED_OVER: [&str; 8] = [
    "restDelta",
    "restSpeed",
    "restVelocity",
    "restDisplacementThreshold",
    "restSpeedThreshold",
    "precision",
    "visibilityThreshold",
    "blendDuration",
];

#[derive(Default)]
pub(crate) struct SpringFields {
    /// A number that is no time is held as a time with no unit.
    numbers: [Option<SignedTime>; NAMES.len()],
    pub(crate) kind: Option<Kind>,
}

impl SpringFields {
    /// `expected` is the message for a field that no spring has.
    pub(crate) fn read<V: FieldValue>(
        &mut self,
        name: Word<'_>,
        value: V,
        expected: &'static str,
    ) -> Result<(), V::Error> {
        match NAMES.into_iter().find(|(_, known)| name.is(&[known])) {
            Some((field, _)) if TIMES.contains(&field) => {
                value.fill(&mut self.numbers[field as usize], name)
            }
            Some((field, _)) => {
                let mut number = self.get(field);
                value.fill(&mut number, name)?;
                self.numbers[field as usize] = number.map(SignedTime::bare);
                Ok(())
            }
            None if name.is(&["type"]) => value.fill(&mut self.kind, name),
            None if name.is_one_of(&["velocity", "initialVelocity"]) => {
                no_initial_velocity(value.read()?).map_err(V::fail)
            }
            None if name.is_one_of(&["clamp", "overshootClamping"]) => {
                Err(V::fail(name.error("expected no such field; leave it out, and to stop dead use `Spring::with_hard_stop`")))
            }
            None if name.is_one_of(&PASSED_OVER) => value.skip(),
            None => Err(V::fail(name.error(expected))),
        }
    }

    pub(crate) fn with_duration(mut self, duration: Option<SignedTime>) -> Self {
        self.numbers[Duration as usize] = duration;
        self
    }

    /// Whether these are the fields of react-spring, which counts in milliseconds.
    pub(crate) fn are_of_react_spring(&self) -> bool {
        self.has(Tension) || self.has(Friction)
    }

    /// The name of a field that is given, if any is.
    pub(crate) fn any_name(&self) -> Option<&'static str> {
        self.given().next().map(|(_, name)| name)
    }

    #[cfg(feature = "serde")]
    pub(super) fn only_stiffness_and_damping(&self) -> Option<[f64; 2]> {
        let are_alone = self.kind.is_none() && self.given().count() == 2;
        Some([self.get(Stiffness)?, self.get(Damping)?]).filter(|_| are_alone)
    }

    fn given(&self) -> impl Iterator<Item = (Field, &'static str)> + Clone {
        NAMES.into_iter().filter(|&(field, _)| self.has(field))
    }

    fn has(&self, field: Field) -> bool {
        self.get(field).is_some()
    }

    fn get(&self, field: Field) -> Option<f64> {
        self.numbers[field as usize].map(|number| number.seconds)
    }

    fn need(&self, field: Field) -> Result<f64, Error> {
        self.get(field)
            .ok_or_else(|| Error::missing(NAMES[field as usize].1, SpringParams::EXPECTED))
    }

    /// The spring that these fields make in the library that they come from, or an error if that is in doubt.
    #[inline]
    pub(crate) fn as_pasted(&self) -> Result<SpringParams, Error> {
        for field in TIMES {
            self.numbers[field as usize]
                .map(|time| time.unambiguous(NAMES[field as usize].1))
                .transpose()?;
        }
        if self.kind == Some(Kind::Spring)
            && self.given().all(|(field, _)| OF_MOTION.contains(&field))
        {
            return self.as_in_motion();
        }
        let spring = self.as_named()?;
        doubt(spring).filter(|_| self.has(Damping) && !self.has(Mass)).map_or(Ok(spring), Err)
    }

    /// In Motion, the physical fields override the others, and `visualDuration` overrides `duration`.
    fn as_in_motion(&self) -> Result<SpringParams, Error> {
        let [stiffness, damping, mass, duration, visual_duration, bounce] =
            OF_MOTION.map(|field| self.get(field));
        if stiffness.or(damping).or(mass).is_some() || self.any_name().is_none() {
            return motion_dev::physical_spring(mass, stiffness, damping);
        }
        match (visual_duration, bounce) {
            (Some(_), None) => {
                Err(Error::missing("bounce", "Motion reads `visualDuration` only beside it"))
            }
            (Some(time), Some(bounce)) => {
                motion_dev::visual_spring(time, non_negative("bounce", bounce)?)
            }
            (None, _) => motion_dev::settling_spring(duration, bounce),
        }
    }

    /// The spring by the fields' names alone, with no thought of where they come from.
    pub(super) fn as_named(&self) -> Result<SpringParams, Error> {
        if self.kind == Some(Kind::Tween) {
            return Err(Error::text(0, "tween", "expected `spring`").without_place());
        }
        for (a, first) in self.given() {
            let apart = |&(b, _): &(Field, &str)| {
                !FORMS.iter().any(|form| form.contains(&a) && form.contains(&b))
            };
            if let Some((_, second)) = self.given().find(apart) {
                return Err(Error::clash(
                    first,
                    second,
                    "belong to two different ways to describe a spring; keep one",
                ));
            }
        }
        let (mass, bounce) = (self.get(Mass).unwrap_or(1.0), self.get(Bounce).unwrap_or(0.0));
        let positive_field = |field: Field| positive(NAMES[field as usize].1, self.need(field)?);
        let ratio = self
            .get(DampingRatio)
            .map(|ratio| within("dampingRatio", ratio, 0.0..=1e14, "from 0 to 1e14"));
        if self.has(Response) || self.has(DampingFraction) {
            SpringParams::frequency(
                1.0 / positive_field(Response)?,
                ratio.unwrap_or_else(|| self.need(DampingFraction))?,
            )
        } else if let Some(ratio) = ratio {
            SpringParams::stiffness_damping_ratio(
                positive_field(Stiffness)? / positive("mass", mass)?,
                ratio?,
            )
        } else if self.has(Tension) || self.has(Friction) {
            SpringParams::physical(mass, positive_field(Tension)?, self.need(Friction)?)
        } else if self.has(VisualDuration) {
            SpringParams::duration_bounce(
                motion_dev::PERIOD_PER_VISUAL_DURATION * positive_field(VisualDuration)?,
                bounce,
            )
        } else if self.has(Duration) || self.has(Bounce) {
            SpringParams::duration_bounce(self.need(Duration)?, bounce)
        } else {
            SpringParams::physical(mass, self.need(Stiffness)?, self.need(Damping)?)
        }
    }
}

/// The other meaning that a spring's stiffness and damping may have, if they come with no mass.
pub(super) fn doubt(SpringParams(spring): SpringParams) -> Option<Error> {
    if spring.damping == 0.0 {
        return None;
    } else if spring.stiffness <= 1.0 && spring.damping <= 1.0 {
        let advice = "Svelte counts such a spring in frames, and here it would take seconds. For about Svelte's, \
            multiply it by 3600 and the `damping` by 60; for so slow a spring, add `mass: 1`";
        return Some(Error::ambiguous("stiffness", spring.stiffness, advice));
    }
    // It would be a sane ratio, and as a coefficient lets the spring swing by a thousandth for over 5 s.
    let may_be_a_ratio =
        spring.damping <= 2.0 && spring.rings && spring.settling_time(1.0, 0.0, 0.0, 1e-3) > 5.0;
    let advice = "as a coefficient it rings for over 5 s. If it is a ratio, write `dampingRatio`; if it is a \
        coefficient, add `mass: 1`";
    may_be_a_ratio.then(|| Error::ambiguous("damping", spring.damping, advice))
}
