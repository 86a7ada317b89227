//! Times as text.

use core::str::FromStr;

use super::literal::parse;
use super::reader::{Reader, Word};
use super::setting::{FieldValue, Setting};
use crate::base::error::{Error, within};
use crate::base::time::Seconds;

/// Reads `300ms`, `.3s`, `1.5 s`, a bare number of seconds, or a design token's
/// `{"value": 70, "unit": "ms"}`. A negative time is an error.
///
/// ```
/// # use portamento::Seconds;
/// assert_eq!("250ms".parse(), Ok(Seconds::from(0.25)));
/// ```
impl FromStr for Seconds {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Self, Error> {
        parse::<SignedTime>(text)?.not_negative("the time")
    }
}

/// A time as it was written. A transition's delay may be negative.
#[derive(Clone, Copy)]
pub(crate) struct SignedTime {
    pub(crate) seconds: f64,
    pub(crate) has_unit: bool,
}

impl SignedTime {
    /// From this size on, a number with no unit is as likely to be milliseconds as seconds.
    const AMBIGUOUS: f64 = 50.0;

    pub(crate) const fn bare(seconds: f64) -> Self {
        Self { seconds, has_unit: false }
    }

    fn in_unit(number: f64, Unit(in_second): Unit) -> Self {
        Self { seconds: number / in_second, has_unit: true }
    }

    pub(crate) fn not_negative(self, name: &'static str) -> Result<Seconds, Error> {
        within(name, self.seconds, 0.0.., "at least 0").map(Seconds::from)
    }

    /// The seconds, unless they may have been meant as milliseconds.
    pub(crate) fn unambiguous(self, name: &'static str) -> Result<f64, Error> {
        let is_large = (Self::AMBIGUOUS..f64::INFINITY).contains(&self.seconds.abs());
        if is_large && !self.has_unit {
            Err(Error::unitless(name, self.seconds))
        } else {
            Ok(self.seconds)
        }
    }
}

/// How many of a unit make a second.
pub(crate) struct Unit(f64);

impl Unit {
    fn of(word: Word<'_>) -> Option<Self> {
        if word.is_one_of(&["ms", "milliseconds"]) {
            return Some(Self(1000.0));
        }
        word.is_one_of(&["s", "sec", "secs", "second", "seconds"]).then_some(Self(1.0))
    }

    fn take(reader: &mut Reader<'_>) -> Result<Option<Self>, Error> {
        Ok(reader.letters(|word| Self::of(word).is_some())?.and_then(Self::of))
    }
}

impl Setting for Unit {
    type Fields = ();

    const EXPECTED: &'static str =
        "expected the unit `s` or `ms`, which in a file stands in quotes";

    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        Self::take(reader)?.ok_or_else(|| reader.unexpected(Self::EXPECTED))
    }
}

impl SignedTime {
    /// Takes a number, and its unit if it has one.
    fn take(reader: &mut Reader<'_>) -> Result<Self, Error> {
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
            unit => Ok(unit.map_or(Self::bare(number), |unit| Self::in_unit(number, unit))),
        }
    }

    /// Takes a time as CSS has it: with its unit, unless it is 0.
    pub(crate) fn take_with_unit(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let start = reader.peek()?;
        let expected = "expected a time with its unit, such as `300ms` or `0.3s`";
        let time = Self::take(reader)?;
        if time.has_unit || time.seconds == 0.0 {
            Ok(time)
        } else {
            Err(reader.error_before(start, expected))
        }
    }
}

impl Setting for SignedTime {
    type Fields = (Option<f64>, Option<Unit>);

    const EXPECTED: &'static str = "expected a time: a number of seconds, text such as `300ms` or `1.5s`, or a `value` and its `unit`";

    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        if reader.letters(|word| word.is_one_of(&["inf", "infinity"]))?.is_some() {
            return Ok(Self::bare(f64::INFINITY));
        }
        Self::take(reader)
    }

    fn from_number(number: f64) -> Option<Result<Self, Error>> {
        Some(Ok(Self::bare(number)))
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
        Ok(Self::in_unit(number, unit.ok_or_else(|| Error::missing("unit", Unit::EXPECTED))?))
    }
}
