//! Limits, which people also write by hand. They have no version tag.
//!
//! In text, `braking` is one more field. A binary format may not say how many fields follow, so there a `jerk` of 0,
//! which no limits have, tells that the true jerk and the braking come next.

use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::error::Error;
use crate::motion::glide::limits::Limits;
use crate::text::real::Real;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Limits", deny_unknown_fields)]
struct LimitsForm {
    speed: Real,
    acceleration: Real,
    jerk: Option<Real>,
    #[serde(skip_serializing_if = "Option::is_none")]
    braking: Option<Real>,
    #[serde(skip_serializing_if = "Option::is_none")]
    jerk_and_braking: Option<(Option<Real>, Real)>,
}

const MORE_FOLLOWS: Option<Real> = Some(Real(0.0));

impl LimitsForm {
    fn load(self) -> Result<Limits, Error> {
        let (jerk, braking) = self
            .jerk_and_braking
            .map_or((self.jerk, self.braking), |(jerk, braking)| (jerk, Some(braking)));
        let limits = Limits::new(self.speed.0, self.acceleration.0)?;
        let limits = jerk.map_or(Ok(limits), |jerk| limits.with_jerk(jerk.0))?;
        braking.map_or(Ok(limits), |braking| limits.with_braking(braking.0))
    }
}

impl Serialize for Limits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (speed, acceleration, jerk) =
            (Real(self.speed()), Real(self.acceleration()), self.jerk().map(Real));
        let braking = Some(Real(self.braking())).filter(|&braking| braking != acceleration);
        let mut form = LimitsForm { speed, acceleration, jerk, braking, jerk_and_braking: None };
        if let Some(braking) = form.braking.take_if(|_| !serializer.is_human_readable()) {
            (form.jerk, form.jerk_and_braking) = (MORE_FOLLOWS, Some((jerk, braking)));
        }
        form.serialize(serializer)
    }
}

struct LimitsVisitor {
    /// Whether a list says where it ends.
    is_text: bool,
}

impl<'de> Visitor<'de> for LimitsVisitor {
    type Value = LimitsForm;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("limits: `speed` and `acceleration`, and optionally `jerk` and `braking`")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<LimitsForm, A::Error> {
        LimitsForm::deserialize(MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<LimitsForm, A::Error> {
        let short = |length: usize| de::Error::invalid_length(length, &self);
        let speed = list.next_element()?.ok_or_else(|| short(0))?;
        let acceleration = list.next_element()?.ok_or_else(|| short(1))?;
        let jerk = list.next_element()?.ok_or_else(|| short(2))?;
        let jerk_and_braking =
            if jerk == MORE_FOLLOWS { list.next_element()?.flatten() } else { None };
        // A tagged enum has the fields written as for text, also where its format then leaves out their names.
        let braking = if self.is_text { list.next_element()?.flatten() } else { None };
        Ok(LimitsForm { speed, acceleration, jerk, braking, jerk_and_braking })
    }
}

impl<'de> Deserialize<'de> for Limits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = &["speed", "acceleration", "jerk", "braking", "jerk_and_braking"];
        let visitor = LimitsVisitor { is_text: deserializer.is_human_readable() };
        deserializer
            .deserialize_struct("Limits", fields, visitor)?
            .load()
            .map_err(de::Error::custom)
    }
}
