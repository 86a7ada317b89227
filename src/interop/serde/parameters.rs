//! What people also write by hand: curves, times, spring parameters and limits. These have no
//! version tag.

use serde::de;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::number::Real;
use super::settings;
use crate::base::seconds::Seconds;
use crate::base::text::time::SignedTime;
use crate::ease::curve::Ease;
use crate::motion::glide::limits::Limits;
use crate::motion::spring::params::SpringParams;

impl Serialize for Ease {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Ease {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        settings::read_text(deserializer)
    }
}

impl Serialize for Seconds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Real(self.get()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seconds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let time = match deserializer.is_human_readable() {
            true => settings::read(deserializer)?,
            false => SignedTime(f64::deserialize(deserializer)?),
        };
        time.not_negative("the time").map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "SpringParams", deny_unknown_fields)]
struct SpringParamsForm {
    stiffness: Real,
    damping: Real,
}

impl Serialize for SpringParams {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SpringParamsForm { stiffness: Real(self.stiffness()), damping: Real(self.damping()) }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SpringParams {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return settings::read(deserializer);
        }
        let form = SpringParamsForm::deserialize(deserializer)?;
        Self::physical(1.0, form.stiffness.0, form.damping.0).map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Limits", deny_unknown_fields)]
struct LimitsForm {
    speed: Real,
    acceleration: Real,
    jerk: Option<Real>,
}

impl Serialize for Limits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (speed, acceleration) = (Real(self.speed()), Real(self.acceleration()));
        LimitsForm { speed, acceleration, jerk: self.jerk().map(Real) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Limits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = LimitsForm::deserialize(deserializer)?;
        Self::new(form.speed.0, form.acceleration.0)
            .and_then(|limits| form.jerk.map_or(Ok(limits), |jerk| limits.with_jerk(jerk.0)))
            .map_err(de::Error::custom)
    }
}
