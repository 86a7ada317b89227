//! Spring parameters as other tools write them.

#[cfg(all(feature = "alloc", feature = "serde", target_has_atomic = "ptr"))]
pub(crate) mod authored;
pub(super) mod fields;
#[cfg(feature = "serde")]
pub(crate) mod stored;

use core::str::FromStr;

use fields::SpringFields;

use super::literal;
use super::reader::{Reader, Word, starts_with_number};
use super::setting::{self, FieldValue, Setting};
use crate::base::error::{Error, within};
use crate::motion::spring::params::SpringParams;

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

    #[inline]
    fn from_str(text: &str) -> Result<Self, Error> {
        literal::parse(text)
    }
}

const BARE_PAIR: &str = "a bare pair of numbers is ambiguous: name them, as in `{stiffness: 170, damping: 26}` or \
    `{duration: 0.5, bounce: 0.3}`";

fn no_initial_velocity(velocity: f64) -> Result<(), Error> {
    let allowed = "0: a spring takes its velocity from its motion";
    within("the initial velocity", velocity, 0.0..=0.0, allowed).map(drop)
}

impl Setting for SpringParams {
    type Fields = SpringFields;

    const EXPECTED: &'static str = "expected a spring: `spring(mass stiffness damping 0)`, or the fields \
        `stiffness` and `damping`, `stiffness` and `dampingRatio`, `tension` and `friction` (each with an optional \
        `mass`), `duration` and `bounce`, `visualDuration` and `bounce`, or `response` and `dampingFraction`";

    #[inline]
    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let start = reader.peek()?;
        if starts_with_number(start) && setting::numbers(reader)?.1 == 2 {
            return Err(reader.error_before(start, BARE_PAIR));
        }
        if reader.letters(|word| word.is(&["spring"]))?.is_none() || !reader.open()? {
            return Err(reader.error_before(start, Self::EXPECTED));
        }
        let list = reader.peek()?;
        let ([mass, stiffness, damping, velocity], count) = setting::numbers(reader)?;
        reader.close("expected `)`")?;
        let list = &list[..list.len() - reader.rest().len()];
        // With some numbers parted by spaces alone, a comma between digits is no separator.
        let commas = list.matches(',').count();
        if count < 3 || commas != 0 && commas != count - 1 {
            let expected = "expected three or four numbers, with only spaces or only commas between them, and no decimal comma";
            return Err(reader.error_before(start, expected));
        }
        no_initial_velocity(velocity)?;
        Self::physical(mass, stiffness, damping)
    }

    fn from_list(numbers: &[f64]) -> Option<Result<Self, Error>> {
        (numbers.len() == 2).then(|| Err(Error::text(0, "[", BARE_PAIR).without_place()))
    }

    fn field<V: FieldValue>(
        fields: &mut SpringFields,
        name: Word<'_>,
        value: V,
    ) -> Result<(), V::Error> {
        fields.read(name, value, Self::EXPECTED)
    }

    #[inline]
    fn from_fields(fields: SpringFields) -> Result<Self, Error> {
        fields.as_pasted()
    }

    #[cfg(feature = "serde")]
    fn from_saved_fields(fields: &SpringFields) -> Option<Self> {
        stored::read(&fields.only_stiffness_and_damping()?)
    }

    #[cfg(feature = "serde")]
    fn from_saved_list(numbers: &[f64]) -> Option<Self> {
        stored::read(numbers)
    }
}
