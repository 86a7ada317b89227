//! What people also write by hand: curves, times and spring parameters. These have no
//! version tag.

use serde::de;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::time::Seconds;
use crate::ease::curve::Ease;
use crate::motion::spring::params::SpringParams;
use crate::text::deserialize;
use crate::text::real::Real;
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
            return deserialize::read(deserializer);
        }
        let form = SpringParamsForm::deserialize(deserializer)?;
        Self::physical(1.0, form.stiffness.0, form.damping.0).map_err(de::Error::custom)
    }
}
