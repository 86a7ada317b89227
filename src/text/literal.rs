//! Reads a [`Setting`] from a string: plain words, or a list or an object as JSON and JavaScript write them.

use super::reader::{Dialect, Reader, Word};
use super::setting::{DEEPEST, FieldValue, Object, REFERENCE, Setting, TOO_DEEP, numbers};
use crate::base::error::Error;

/// Reads all of `text` as one setting.
pub(crate) fn parse<T: Setting>(text: &str) -> Result<T, Error> {
    Reader::read_all(text, Dialect::Typed, |reader| InText { reader, depth: 0 }.read())
}

/// The same for text that a program may have stored, in which a name means what this crate once printed it for.
#[cfg(feature = "serde")]
pub(crate) fn parse_stored<T: Setting>(text: &str) -> Result<T, Error> {
    Reader::read_all(text, Dialect::Typed, |reader| {
        reader.may_be_stored = !reader.peek()?.starts_with('{');
        InText { reader, depth: 0 }.read()
    })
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

    /// Takes the name of a field, and the `:` after it.
    fn field_name(&mut self) -> Result<Word<'a>, Error> {
        let quote = self.quote()?;
        let name = self.reader.letters(|_| true)?;
        let name =
            name.ok_or_else(|| self.reader.unexpected("expected the name of a field, or `}`"))?;
        self.expect(quote, "expected a closing quote")?;
        self.expect(
            Some(':'),
            "expected `:`; a reference to another token must be looked up first",
        )?;
        Ok(name)
    }

    fn object<T: Setting>(&mut self) -> Result<T, Error> {
        let mut object = Object::EMPTY;
        while !self.reader.take('}')? {
            let name = self.field_name()?;
            object.field(name, InText { reader: self.reader, depth: self.depth + 1 })?;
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
            if quote.is_some() && self.reader.peek()?.starts_with('{') {
                return Err(self.reader.unexpected(REFERENCE));
            }
            let setting = T::from_words(self.reader)?;
            self.expect(quote, "expected a closing quote").map(|()| setting)
        }
    }

    fn skip(self) -> Result<(), Error> {
        self.reader.pass_value()
    }

    fn fail(error: Error) -> Error {
        error
    }
}
