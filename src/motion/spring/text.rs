//! Spring parameters as other tools write them.

use core::str::FromStr;

use super::params::SpringParams;
use crate::base::error::{Error, positive, within};
use crate::base::text::reader::{Reader, Word};
use crate::base::text::time::SignedTime;
use crate::base::text::{self, FieldValue, Setting};

/// Reads `spring(mass stiffness damping 0)`, or an object in any of the
/// [usual forms](crate::manual::settings#springs).
///
/// ```
/// # use portamento::SpringParams;
/// assert_eq!("spring(1 100 10 0)".parse(), SpringParams::physical(1.0, 100.0, 10.0));
/// assert_eq!("{ duration: 0.5, bounce: 0.3 }".parse(), SpringParams::duration_bounce(0.5, 0.3));
/// ```
impl FromStr for SpringParams {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text::parse(text)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Stiffness,
    Damping,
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
const NAMES: [(Field, &str); 10] = [
    (Stiffness, "stiffness"),
    (Damping, "damping"),
    (Tension, "tension"),
    (Friction, "friction"),
    (Mass, "mass"),
    (Duration, "duration"),
    (VisualDuration, "visualDuration"),
    (Bounce, "bounce"),
    (Response, "response"),
    (DampingFraction, "dampingFraction"),
];

/// The fields that go together.
const FORMS: [&[Field]; 5] = [
    &[Stiffness, Damping, Mass],
    &[Tension, Friction, Mass],
    &[Duration, Bounce],
    &[VisualDuration, Bounce],
    &[Response, DampingFraction],
];

#[derive(Default)]
pub(crate) struct SpringFields {
    numbers: [Option<f64>; NAMES.len()],
    /// Motion's `type: "spring"`.
    tag: Option<Tag>,
}

impl SpringFields {
    pub(crate) fn has(name: Word<'_>) -> bool {
        name.is(&["type"]) || NAMES.iter().any(|(_, known)| name.is(&[known]))
    }

    pub(crate) fn with_duration(mut self, duration: Option<SignedTime>) -> Self {
        self.numbers[Duration as usize] = duration.map(|time| time.0);
        self
    }

    fn given(&self) -> impl Iterator<Item = (Field, &'static str)> + Clone {
        NAMES.into_iter().filter(|&(field, _)| self.numbers[field as usize].is_some())
    }

    fn need(&self, field: Field) -> Result<f64, Error> {
        self.numbers[field as usize]
            .ok_or_else(|| Error::missing(NAMES[field as usize].1, SpringParams::EXPECTED))
    }
}

struct Tag;

impl Setting for Tag {
    type Fields = ();

    const EXPECTED: &'static str = "expected `spring`";

    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        reader
            .letters(|word| word.is(&["spring"]))?
            .map(|_| Self)
            .ok_or_else(|| reader.unexpected(Self::EXPECTED))
    }
}

impl Setting for SpringParams {
    type Fields = SpringFields;

    const EXPECTED: &'static str = "expected a spring: `spring(mass stiffness damping 0)`, or the fields \
        `stiffness` and `damping`, `tension` and `friction` (each with an optional `mass`), `duration` and \
        `bounce`, `visualDuration` and `bounce`, or `response` and `dampingFraction`";

    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let start = reader.peek()?;
        if Tag::from_words(reader).is_err() || !reader.open()? {
            return Err(reader.error_before(start, Self::EXPECTED));
        }
        let list = reader.peek()?;
        let ([mass, stiffness, damping, velocity], count) = text::numbers(reader)?;
        reader.close("expected `)`")?;
        let list = &list[..list.len() - reader.rest().len()];
        // With some numbers parted by spaces alone, a comma between digits is no separator.
        let commas = list.matches(',').count();
        if count < 3 || commas != 0 && commas != count - 1 {
            let expected = "expected three or four numbers, with only spaces or only commas between them, and no decimal comma";
            return Err(reader.error_before(start, expected));
        }
        within(
            "the initial velocity",
            velocity,
            0.0..=0.0,
            "0: a spring takes its velocity from its motion",
        )?;
        Self::physical(mass, stiffness, damping)
    }

    /// The two fields of a save, as a format without names has them.
    fn from_list(numbers: &[f64]) -> Option<Result<Self, Error>> {
        let &[stiffness, damping] = numbers else { return None };
        Some(Self::physical(1.0, stiffness, damping))
    }

    fn field<V: FieldValue>(
        fields: &mut SpringFields,
        name: Word<'_>,
        value: V,
    ) -> Result<(), V::Error> {
        if name.is(&["type"]) {
            return value.fill(&mut fields.tag, name);
        }
        let found = NAMES.into_iter().find(|(_, known)| name.is(&[known]));
        let (field, _) = found.ok_or_else(|| V::fail(name.error(Self::EXPECTED)))?;
        let slot = &mut fields.numbers[field as usize];
        if !matches!(field, Duration | VisualDuration | Response) {
            return value.fill(slot, name);
        }
        let mut time = slot.map(SignedTime);
        value.fill(&mut time, name)?;
        *slot = time.map(|time| time.0);
        Ok(())
    }

    fn from_fields(fields: SpringFields) -> Result<Self, Error> {
        for (a, first) in fields.given() {
            let apart = |&(b, _): &(Field, &str)| {
                !FORMS.iter().any(|form| form.contains(&a) && form.contains(&b))
            };
            if let Some((_, second)) = fields.given().find(apart) {
                return Err(Error::clash(
                    first,
                    second,
                    "belong to two different ways to describe a spring; keep one",
                ));
            }
        }
        let (mass, bounce) = (fields.need(Mass).unwrap_or(1.0), fields.need(Bounce).unwrap_or(0.0));
        match fields.given().next().map_or(Stiffness, |(field, _)| field) {
            Stiffness | Damping | Mass => {
                Self::physical(mass, fields.need(Stiffness)?, fields.need(Damping)?)
            }
            Tension | Friction => Self::physical(
                mass,
                positive("tension", fields.need(Tension)?)?,
                fields.need(Friction)?,
            ),
            Duration | Bounce => Self::duration_bounce(fields.need(Duration)?, bounce),
            // Motion's spring looks done after five sixths of its undamped period.
            VisualDuration => Self::duration_bounce(
                1.2 * positive("visualDuration", fields.need(VisualDuration)?)?,
                bounce,
            ),
            Response | DampingFraction => Self::frequency(
                1.0 / positive("response", fields.need(Response)?)?,
                fields.need(DampingFraction)?,
            ),
        }
    }
}
