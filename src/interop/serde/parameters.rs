//! What people also write by hand: curves, times and spring parameters. These have no
//! version tag.

use serde::de;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::error::Error;
use crate::base::time::Seconds;
use crate::ease::curve::Ease;
use crate::motion::spring::params::SpringParams;
use crate::text::deserialize;
use crate::text::real::Real;
use crate::text::spring::stored;
use crate::text::time::SignedTime;

impl Serialize for Ease {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Ease {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize::read_text(deserializer)
    }
}

impl Serialize for Seconds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // As a number it is 0, also to a reader that does not know this.
        Real(if self.is_before_start() { -0.0 } else { self.get() }).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seconds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let time = match deserializer.is_human_readable() {
            true => deserialize::read(deserializer)?,
            false => SignedTime::bare(f64::deserialize(deserializer)?),
        };
        if time.seconds == 0.0 && time.seconds.is_sign_negative() {
            return Ok(Self::BEFORE_START);
        }
        time.not_negative("the time").map_err(de::Error::custom)
    }
}

/// A spring inside a saved motion, where nothing else could be meant.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename = "SpringParams", deny_unknown_fields)]
pub(super) struct SpringParamsForm {
    stiffness: Real,
    damping: Real,
}

impl SpringParamsForm {
    pub(super) fn of(spring: SpringParams) -> Self {
        Self { stiffness: Real(spring.stiffness()), damping: Real(spring.damping()) }
    }

    pub(super) fn load(self) -> Result<SpringParams, Error> {
        SpringParams::physical(1.0, self.stiffness.0, self.damping.0)
    }
}

#[derive(Serialize)]
#[serde(rename = "SpringParams")]
struct SpringWithMass {
    stiffness: Real,
    damping: Real,
    mass: f64,
}

/// Two numbers that a person could have pasted with another meaning are marked, as `stored` expects.
impl Serialize for SpringParams {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form @ SpringParamsForm { stiffness, damping } = SpringParamsForm::of(*self);
        if stored::unmarked([stiffness.0, damping.0]).is_some() {
            form.serialize(serializer)
        } else if serializer.is_human_readable() {
            SpringWithMass { stiffness, damping, mass: 1.0 }.serialize(serializer)
        } else {
            SpringParamsForm { stiffness: Real(-stiffness.0), damping: Real(-damping.0) }
                .serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for SpringParams {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return deserialize::read(deserializer);
        }
        let form = SpringParamsForm::deserialize(deserializer)?;
        let negated = stored::negated([form.stiffness.0, form.damping.0]);
        negated.map_or_else(|| form.load(), Ok).map_err(de::Error::custom)
    }
}
