//! Settings as people paste them: as words, as a list of numbers, or as an object with fields.

use super::reader::{Reader, Word, starts_with_number};
use crate::base::error::Error;

/// What can be read from text or from a file. A form that it does not implement is refused.
pub(crate) trait Setting: Sized {
    /// The fields read so far.
    type Fields: Default;

    /// The message for a form that is refused. It starts with "expected".
    const EXPECTED: &'static str;

    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error>;

    /// A number that is not text; `None` if this kind is never one.
    #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "in text, a number is words"))]
    fn from_number(_number: f64) -> Option<Result<Self, Error>> {
        None
    }

    /// A list of numbers; `None` if this kind is never one of that length.
    fn from_list(_numbers: &[f64]) -> Option<Result<Self, Error>> {
        None
    }

    fn field<V: FieldValue>(
        _fields: &mut Self::Fields,
        name: Word<'_>,
        _value: V,
    ) -> Result<(), V::Error> {
        Err(V::fail(name.error(Self::EXPECTED)))
    }

    fn from_fields(_fields: Self::Fields) -> Result<Self, Error> {
        Err(Error::text(0, "{}", Self::EXPECTED))
    }

    /// These fields as a save, if they are just what `Serialize` writes, and a person would not.
    #[cfg(feature = "serde")]
    fn from_saved_fields(_fields: &Self::Fields) -> Option<Self> {
        None
    }

    /// The same, from a format that writes no names.
    #[cfg(feature = "serde")]
    fn from_saved_list(_numbers: &[f64]) -> Option<Self> {
        None
    }
}

/// The value of a field, yet to be read.
pub(crate) trait FieldValue: Sized {
    type Error;

    fn read<T: Setting>(self) -> Result<T, Self::Error>;

    /// Passes over the value, whatever it is.
    fn skip(self) -> Result<(), Self::Error>;

    fn fail(error: Error) -> Self::Error;

    /// Reads the value into a `slot` that must be empty.
    fn fill<T: Setting>(self, slot: &mut Option<T>, name: Word<'_>) -> Result<(), Self::Error> {
        match slot.replace(self.read()?) {
            None => Ok(()),
            Some(_) => Err(Self::fail(name.error("that field is given twice"))),
        }
    }
}

/// The longest list of numbers that is a setting.
pub(crate) const LONGEST_LIST: usize = 4;

/// How deep objects may nest. A token holds a transition, which holds a time, which holds a number.
pub(crate) const DEEPEST: u8 = 8;
pub(crate) const TOO_DEEP: &str = "expected a plain value, since objects nest only 8 deep";

pub(crate) const REFERENCE: &str =
    "expected a value; a reference to another token must be looked up first";

/// The fields of an object, which may be a design token: the setting is then its `$value`.
pub(crate) struct Object<T: Setting> {
    fields: Option<T::Fields>,
    token: Option<T>,
}

impl<T: Setting> Object<T> {
    pub(crate) const EMPTY: Self = Self { fields: None, token: None };

    pub(crate) fn field<V: FieldValue>(
        &mut self,
        name: Word<'_>,
        value: V,
    ) -> Result<(), V::Error> {
        match name.text {
            "$type" | "$description" | "$extensions" | "$deprecated" => value.skip(),
            "$value" => value.fill(&mut self.token, name),
            "$ref" => Err(V::fail(name.error(REFERENCE))),
            _ => T::field(self.fields.get_or_insert_default(), name, value),
        }
    }

    /// See [`Setting::from_saved_fields`].
    #[cfg(feature = "serde")]
    pub(crate) fn as_save(&self) -> Option<T> {
        self.fields.as_ref().filter(|_| self.token.is_none()).and_then(T::from_saved_fields)
    }

    pub(crate) fn finish(self) -> Result<T, Error> {
        match (self.token, self.fields) {
            (Some(_), Some(_)) => {
                Err(Error::text(0, "$value", "expected no other fields beside it"))
            }
            (Some(token), None) => Ok(token),
            (None, fields) => T::from_fields(fields.unwrap_or_default()),
        }
    }
}

/// Takes up to four numbers, with spaces or commas between them.
pub(crate) fn numbers(reader: &mut Reader<'_>) -> Result<([f64; LONGEST_LIST], usize), Error> {
    let (mut numbers, mut count) = ([0.0; LONGEST_LIST], 0);
    while count < LONGEST_LIST && starts_with_number(reader.peek()?) {
        numbers[count] = f64::from_words(reader)?;
        count += 1;
        if count < LONGEST_LIST {
            reader.take(',')?;
        }
    }
    Ok((numbers, count))
}

impl Setting for f64 {
    type Fields = ();

    const EXPECTED: &'static str = "expected a number";

    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        reader.plain_number().map(|number| number.unclamped)
    }

    fn from_number(number: f64) -> Option<Result<Self, Error>> {
        Some(Ok(number))
    }
}
