//! A spring in a clip or a scene file.

use serde::{Deserialize, Deserializer};

use super::fields::SpringFields;
use crate::base::error::Error;
use crate::motion::spring::params::SpringParams;
use crate::text::deserialize;
use crate::text::reader::{Reader, Word};
use crate::text::setting::{FieldValue, Setting};

/// The file's format fixes what each field means, so nothing is ambiguous, and `type: "spring"` changes nothing.
pub(crate) struct AuthoredSpring(pub(crate) SpringParams);

impl Setting for AuthoredSpring {
    type Fields = SpringFields;

    const EXPECTED: &'static str = SpringParams::EXPECTED;

    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        SpringParams::from_words(reader).map(Self)
    }

    fn from_list(numbers: &[f64]) -> Option<Result<Self, Error>> {
        let &[stiffness, damping] = numbers else { return None };
        Some(SpringParams::physical(1.0, stiffness, damping).map(Self))
    }

    fn field<V: FieldValue>(
        fields: &mut SpringFields,
        name: Word<'_>,
        value: V,
    ) -> Result<(), V::Error> {
        SpringParams::field(fields, name, value)
    }

    fn from_fields(fields: SpringFields) -> Result<Self, Error> {
        fields.as_named().map(Self)
    }
}

impl<'de> Deserialize<'de> for AuthoredSpring {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize::read(deserializer)
    }
}
