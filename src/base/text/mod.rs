//! Settings as people paste them: as words, as a list of numbers, or as an object with fields.
//!
//! Each kind of setting says once what its words, numbers and fields mean. This module reads them from
//! text, and `interop::serde` reads the same from any self-describing format.

pub(crate) mod reader;
pub(crate) mod time;

use reader::{Dialect, Reader, Word};

use super::error::Error;

pub(crate) trait Setting: Sized {
    /// The fields read so far.
    type Fields: Default;

    /// Starts with "expected".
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
}

/// The value of a field, yet to be read.
pub(crate) trait FieldValue: Sized {
    type Error;

    fn read<T: Setting>(self) -> Result<T, Self::Error>;

    fn fail(error: Error) -> Self::Error;

    /// Reads it into a `slot` that must be empty.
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

/// The fields of an object, which may be a design token: the setting is then its `$value`.
pub(crate) struct Object<T: Setting> {
    fields: Option<T::Fields>,
    token: Option<T>,
}

impl<T: Setting> Object<T> {
    pub(crate) const EMPTY: Self = Self { fields: None, token: None };

    /// Whether a field only describes a design token.
    pub(crate) fn is_remark(name: Word<'_>) -> bool {
        ["$type", "$description", "$extensions", "$deprecated"].contains(&name.text)
    }

    pub(crate) fn field<V: FieldValue>(
        &mut self,
        name: Word<'_>,
        value: V,
    ) -> Result<(), V::Error> {
        match name.text {
            "$value" => value.fill(&mut self.token, name),
            _ => T::field(self.fields.get_or_insert_default(), name, value),
        }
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

/// Reads all of `text` as one setting.
pub(crate) fn parse<T: Setting>(text: &str) -> Result<T, Error> {
    let mut reader = Reader::new(text, Dialect::Typed)?;
    let setting = InText { reader: &mut reader, depth: 0 }.read()?;
    reader.end()?;
    Ok(setting)
}

/// A value in text, in the syntax of JSON or of JavaScript.
struct InText<'r, 'a> {
    reader: &'r mut Reader<'a>,
    depth: u8,
}

impl<'a> InText<'_, 'a> {
    fn quote(&mut self) -> Result<Option<char>, Error> {
        Ok(if self.reader.take('"')? { Some('"') } else { self.reader.take('\'')?.then_some('\'') })
    }

    fn expect(&mut self, mark: Option<char>, expected: &'static str) -> Result<(), Error> {
        match mark {
            Some(mark) if !self.reader.take(mark)? => Err(self.reader.unexpected(expected)),
            _ => Ok(()),
        }
    }

    fn object<T: Setting>(&mut self) -> Result<T, Error> {
        let mut object = Object::EMPTY;
        while !self.reader.take('}')? {
            let quote = self.quote()?;
            let name = self.reader.letters(|_| true)?;
            let name =
                name.ok_or_else(|| self.reader.unexpected("expected the name of a field, or `}`"))?;
            self.expect(quote, "expected a closing quote")?;
            self.expect(
                Some(':'),
                "expected `:`; a reference to another token must be looked up first",
            )?;
            if Object::<T>::is_remark(name) {
                self.reader.pass_value()?;
            } else {
                object.field(name, InText { reader: self.reader, depth: self.depth + 1 })?;
            }
            if !self.reader.take(',')? {
                self.expect(Some('}'), "expected `,` or `}`")?;
                break;
            }
        }
        object.finish()
    }

    fn list<T: Setting>(&mut self, start: &str) -> Result<T, Error> {
        let (numbers, count) = numbers(self.reader)?;
        self.expect(Some(']'), "expected `]`")?;
        T::from_list(&numbers[..count])
            .unwrap_or_else(|| Err(self.reader.error_before(start, T::EXPECTED)))
    }
}

impl FieldValue for InText<'_, '_> {
    type Error = Error;

    fn read<T: Setting>(mut self) -> Result<T, Error> {
        let start = self.reader.peek()?;
        if self.depth == DEEPEST {
            Err(self.reader.unexpected(TOO_DEEP))
        } else if self.reader.take('{')? {
            self.object()
        } else if self.reader.take('[')? {
            self.list(start)
        } else {
            let quote = self.quote()?;
            let setting = T::from_words(self.reader)?;
            self.expect(quote, "expected a closing quote").map(|()| setting)
        }
    }

    fn fail(error: Error) -> Error {
        error
    }
}

/// Takes up to four numbers, with spaces or commas between them.
pub(crate) fn numbers(reader: &mut Reader<'_>) -> Result<([f64; LONGEST_LIST], usize), Error> {
    let (mut numbers, mut count) = ([0.0; LONGEST_LIST], 0);
    while count < LONGEST_LIST && reader::starts_with_number(reader.peek()?) {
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
        match reader.number()? {
            Some(number) if number.percent => {
                Err(reader.error_at(number.position, "expected a number, not a percentage"))
            }
            Some(number) => Ok(number.unclamped),
            None => Err(reader.unexpected(Self::EXPECTED)),
        }
    }

    fn from_number(number: f64) -> Option<Result<Self, Error>> {
        Some(Ok(number))
    }
}
