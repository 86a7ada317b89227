//! Times as text.

use core::str::FromStr;

use super::reader::{Reader, Word};
use super::{FieldValue, Setting, parse};
use crate::base::error::{Error, within};
use crate::base::seconds::Seconds;

/// Reads `300ms`, `.3s`, `1.5 s`, a bare number of seconds, or a design token's
/// `{"value": 70, "unit": "ms"}`. A negative time is an error.
///
/// ```
/// # use portamento::Seconds;
/// assert_eq!("250ms".parse(), Ok(Seconds::from(0.25)));
/// ```
impl FromStr for Seconds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse::<SignedTime>(text)?.not_negative("the time")
    }
}

/// Seconds, which a transition's delay allows to be negative.
#[derive(Clone, Copy)]
pub(crate) struct SignedTime(pub(crate) f64);

impl SignedTime {
    pub(crate) fn not_negative(self, name: &'static str) -> Result<Seconds, Error> {
        within(name, self.0, 0.0.., "at least 0").map(Seconds::from)
    }
}

/// How many of a unit make a second.
pub(crate) struct Unit(f64);

impl Unit {
    fn of(word: Word<'_>) -> Option<Self> {
        let is = |names: &[&str]| names.iter().any(|name| word.is(&[name]));
        if is(&["ms", "milliseconds"]) {
            return Some(Self(1000.0));
        }
        is(&["s", "sec", "secs", "second", "seconds"]).then_some(Self(1.0))
    }

    fn take(reader: &mut Reader<'_>) -> Result<Option<Self>, Error> {
        Ok(reader.letters(|word| Self::of(word).is_some())?.and_then(Self::of))
    }
}

impl Setting for Unit {
    type Fields = ();

    const EXPECTED: &'static str = "expected the unit `s` or `ms`";

    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        Self::take(reader)?.ok_or_else(|| reader.unexpected(Self::EXPECTED))
    }
}

impl SignedTime {
    /// Takes a number, and its unit if it has one.
    pub(crate) fn take(reader: &mut Reader<'_>) -> Result<(f64, Option<Self>), Error> {
        let start = reader.peek()?;
        let number =
            f64::from_words(reader).map_err(|_| reader.error_before(start, Self::EXPECTED))?;
        let rest = reader.rest();
        if rest.strip_prefix(',').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        {
            return Err(reader.error_before(start, "that is a decimal comma; write 0.5, not 0,5"));
        }
        match Unit::take(reader)? {
            None if rest.starts_with(char::is_alphabetic) => Err(reader.unexpected(Unit::EXPECTED)),
            unit => Ok((number, unit.map(|Unit(in_second)| Self(number / in_second)))),
        }
    }
}

impl Setting for SignedTime {
    type Fields = (Option<f64>, Option<Unit>);

    const EXPECTED: &'static str = "expected a time: a number of seconds, text such as `300ms` or `1.5s`, or a `value` and its `unit`";

    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        if reader.letters(|word| word.is(&["inf"]) || word.is(&["infinity"]))?.is_some() {
            return Ok(Self(f64::INFINITY));
        }
        Self::take(reader).map(|(number, with_unit)| with_unit.unwrap_or(Self(number)))
    }

    fn from_number(number: f64) -> Option<Result<Self, Error>> {
        Some(Ok(Self(number)))
    }

    fn field<V: FieldValue>(
        (number, unit): &mut Self::Fields,
        name: Word<'_>,
        value: V,
    ) -> Result<(), V::Error> {
        if name.is(&["value"]) {
            value.fill(number, name)
        } else if name.is(&["unit"]) {
            value.fill(unit, name)
        } else {
            Err(V::fail(name.error(Self::EXPECTED)))
        }
    }

    fn from_fields((number, unit): Self::Fields) -> Result<Self, Error> {
        let number = number.ok_or_else(|| Error::missing("value", Self::EXPECTED))?;
        Ok(Self(number / unit.ok_or_else(|| Error::missing("unit", Unit::EXPECTED))?.0))
    }
}
