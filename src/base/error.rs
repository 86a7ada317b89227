use core::fmt;

/// A bad parameter or a bad piece of text. Its message says which, and what is allowed.
///
/// ```
/// # use portamento::prelude::*;
/// let error = Translation::try_new(0.0, 1.0, -2.0).unwrap_err();
/// assert_eq!(error.to_string(), "`speed` is -2, but must be finite and at least 0");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    subject: Subject,
    allowed: &'static str,
    place: Place,
}

#[derive(Clone, PartialEq, Eq)]
enum Subject {
    /// A parameter's name and the bits of its value, which may be NaN.
    Number(&'static str, u64),
    /// The same, for a number that has two readings.
    Ambiguous(&'static str, u64),
    /// The same, for a time that may be seconds or milliseconds.
    Unitless(&'static str, u64),
    Text(Excerpt),
    /// A field that must be there.
    Missing(&'static str),
    /// Two fields that must not both be there.
    Clash(&'static str, &'static str),
    /// The whole message, where it names places in a user's file.
    #[cfg(feature = "alloc")]
    Message(alloc::boxed::Box<str>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Nowhere,
    Index(usize),
    /// An offset into text, and how many characters come before it.
    Text {
        byte: usize,
        characters: u32,
    },
}

impl Error {
    /// `allowed` completes "must be ...".
    pub(crate) fn number(name: &'static str, value: f64, allowed: &'static str) -> Self {
        Self { subject: Subject::Number(name, value.to_bits()), allowed, place: Place::Nowhere }
    }

    /// `advice` names both readings of `value`.
    pub(crate) fn ambiguous(name: &'static str, value: f64, advice: &'static str) -> Self {
        let subject = Subject::Ambiguous(name, value.to_bits());
        Self { subject, allowed: advice, place: Place::Nowhere }
    }

    pub(crate) fn unitless(name: &'static str, time: f64) -> Self {
        Self {
            subject: Subject::Unitless(name, time.to_bits()),
            allowed: "",
            place: Place::Nowhere,
        }
    }

    /// `found` is the text from byte `position` on; `message` says what should be there.
    pub(crate) fn text(position: usize, found: &str, message: &'static str) -> Self {
        let subject = Subject::Text(Excerpt::new(found));
        Self { subject, allowed: message, place: Place::Nowhere }.at_byte(position)
    }

    pub(crate) fn missing(field: &'static str, advice: &'static str) -> Self {
        Self { subject: Subject::Missing(field), allowed: advice, place: Place::Nowhere }
    }

    /// `reason` completes "`first` and `second` ...".
    pub(crate) fn clash(first: &'static str, second: &'static str, reason: &'static str) -> Self {
        Self { subject: Subject::Clash(first, second), allowed: reason, place: Place::Nowhere }
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn message(message: impl fmt::Display) -> Self {
        let subject = Subject::Message(alloc::string::ToString::to_string(&message).into());
        Self { subject, allowed: "", place: Place::Nowhere }
    }

    pub(crate) fn without_place(self) -> Self {
        Self { place: Place::Nowhere, ..self }
    }

    pub(crate) fn at_index(self, index: usize) -> Self {
        Self { place: Place::Index(index), ..self }
    }

    pub(crate) fn at_byte(self, position: usize) -> Self {
        Self { place: Place::Text { byte: position, characters: 0 }, ..self }
    }

    /// Counts the characters before the fault, now that the whole `text` is at hand.
    pub(crate) fn within_text(self, text: &str) -> Self {
        let Place::Text { byte, .. } = self.place else { return self };
        let characters = text.char_indices().take_while(|&(at, _)| at < byte).count() as u32;
        Self { place: Place::Text { byte, characters }, ..self }
    }

    /// Where the fault lies: a byte offset into text, or an index into a list. The message counts characters
    /// instead, from 1.
    #[must_use]
    pub fn position(&self) -> Option<usize> {
        match self.place {
            Place::Nowhere => None,
            Place::Index(position) | Place::Text { byte: position, .. } => Some(position),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Nowhere => {}
            Place::Index(index) => write!(f, "at index {index}: ")?,
            Place::Text { characters, .. } => write!(f, "at character {}: ", characters + 1)?,
        }
        match self.subject {
            Subject::Number(name, bits) => {
                let value = Readable(f64::from_bits(bits));
                write!(f, "`{name}` is {value}, but must be {}", self.allowed)
            }
            Subject::Ambiguous(name, bits) => {
                let value = Readable(f64::from_bits(bits));
                write!(f, "`{name}` is {value}, which is ambiguous: {}", self.allowed)
            }
            Subject::Unitless(name, bits) => {
                let time = Readable(f64::from_bits(bits));
                write!(
                    f,
                    "`{name}` is {time} with no unit, which is ambiguous: write `{time}ms` or `{time}s` in quotes"
                )
            }
            Subject::Text(found) => write!(f, "found {found}; {}", self.allowed),
            Subject::Missing(field) => write!(f, "`{field}` is missing; {}", self.allowed),
            Subject::Clash(a, b) => write!(f, "`{a}` and `{b}` {}", self.allowed),
            #[cfg(feature = "alloc")]
            Subject::Message(ref message) => f.write_str(message),
        }
    }
}

/// Shows the message, since that is what `unwrap` and `main` print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Error({self})")
    }
}

impl core::error::Error for Error {}

/// The start of some text, kept without an allocator.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Excerpt {
    bytes: [u8; 24],
    len: u8,
    cut: bool,
}

impl Excerpt {
    fn new(text: &str) -> Self {
        let mut bytes = [0; 24];
        let len = (0..=bytes.len()).rfind(|&len| text.is_char_boundary(len)).unwrap_or(0);
        bytes[..len].copy_from_slice(&text.as_bytes()[..len]);
        Self { bytes, len: len as u8, cut: len < text.len() }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match core::str::from_utf8(&self.bytes[..self.len.into()]).unwrap_or_default() {
            "" => f.write_str("the end of the text"),
            text => write!(f, "{text:?}{}", if self.cut { "..." } else { "" }),
        }
    }
}

/// Prints a number exactly, with an exponent only where it is very large or small.
pub(crate) struct Readable(pub(crate) f64);

impl fmt::Display for Readable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0.0 || (1e-6..1e10).contains(&self.0.abs()) {
            write!(f, "{}", self.0)
        } else {
            write!(f, "{:e}", self.0)
        }
    }
}

/// Passes `value` if it is in `range`, which `allowed` puts into words.
#[inline]
pub(crate) fn within(
    name: &'static str,
    value: f64,
    range: impl core::ops::RangeBounds<f64>,
    allowed: &'static str,
) -> Result<f64, Error> {
    // Adding 0 turns -0 into 0, so that no later division gives minus infinity.
    if range.contains(&value) { Ok(value + 0.0) } else { Err(Error::number(name, value, allowed)) }
}

#[inline]
pub(crate) fn non_negative(name: &'static str, value: f64) -> Result<f64, Error> {
    within(name, value, 0.0..f64::INFINITY, "finite and at least 0")
}

pub(crate) fn positive(name: &'static str, value: f64) -> Result<f64, Error> {
    within(name, value, 0_f64.next_up()..f64::INFINITY, "finite and more than 0")
}

/// Turns a `try_new` into a `new`.
#[inline]
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T, Error>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
