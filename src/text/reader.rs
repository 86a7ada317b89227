//! Splits text into the words, numbers and marks of CSS.

use crate::base::error::Error;
use crate::base::math::clamp;
use crate::ease::formula::LARGEST;

/// The longest text that is read, in bytes.
pub(crate) const LIMIT: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dialect {
    /// Exactly what a browser takes.
    Css,
    /// Also any kind of space, a final `;`, and names with their words joined in any way.
    Typed,
}

impl Dialect {
    fn is_space(self, c: char) -> bool {
        match self {
            Self::Css => c.is_ascii_whitespace(),
            Self::Typed => c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'),
        }
    }

    /// Whether `c` stands between the words of a name without being part of its spelling.
    fn is_joiner(self, c: char) -> bool {
        self == Self::Typed
            && (matches!(c, '-' | '_' | '.' | '\u{2010}'..='\u{2015}') || self.is_space(c))
    }

    fn is_in_name(self, c: char) -> bool {
        c.is_ascii_alphanumeric() || matches!(c, '-' | '_') || !c.is_ascii() || self.is_joiner(c)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    pub(crate) position: usize,
    pub(crate) dialect: Dialect,
}

impl Word<'_> {
    /// Whether the word spells these parts, one after the other, in any letter case.
    pub(crate) fn is(self, parts: &[&str]) -> bool {
        let mut letters = self.letters();
        for part in parts {
            for wanted in part.chars().filter(|&c| !self.dialect.is_joiner(c)) {
                if letters.next() != Some(wanted.to_ascii_lowercase()) {
                    return false;
                }
            }
        }
        letters.next().is_none()
    }

    /// Its letters in lower case, with no joiners.
    fn letters(self) -> impl Iterator<Item = char> {
        self.text
            .chars()
            .filter(move |&c| !self.dialect.is_joiner(c))
            .map(|c| c.to_ascii_lowercase())
    }

    /// Those letters, written into `room`; `None` if they do not fit or are not ASCII.
    pub(crate) fn spelling(self, room: &mut [u8]) -> Option<&[u8]> {
        let mut length = 0;
        for letter in self.letters() {
            *room.get_mut(length)? = letter.is_ascii().then_some(letter as u8)?;
            length += 1;
        }
        Some(&room[..length])
    }

    pub(crate) fn is_one_of(self, names: &[&str]) -> bool {
        names.iter().any(|name| self.is(&[name]))
    }

    /// Whether the name, up to its first `-`, `_` or other joiner, is `first`.
    pub(crate) fn starts_with(self, first: &str) -> bool {
        let head = self.text.split(|c| self.dialect.is_joiner(c)).next();
        head.is_some_and(|head| head.eq_ignore_ascii_case(first))
    }

    pub(crate) fn error(self, message: &'static str) -> Error {
        Error::text(self.position, self.text, message)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Number {
    /// The number with its size clamped, as in a browser.
    pub(crate) value: f64,
    pub(crate) unclamped: f64,
    pub(crate) position: usize,
    /// Whether it is written with digits alone.
    pub(crate) whole: bool,
    pub(crate) percent: bool,
}

pub(crate) fn starts_with_number(text: &str) -> bool {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    digits.strip_prefix('.').unwrap_or(digits).starts_with(|c: char| c.is_ascii_digit())
}

#[derive(Clone)]
pub(crate) struct Reader<'a> {
    text: &'a str,
    at: usize,
    pub(crate) dialect: Dialect,
    /// Where the first thing like `0,5` starts, which may be one number or two.
    pub(crate) tight_comma: Option<usize>,
    /// Whether a program may have written the text, and not a person.
    pub(crate) may_be_stored: bool,
}

impl<'a> Reader<'a> {
    /// What `read` makes of `text`, which it must take all of.
    pub(crate) fn read_all<T>(
        text: &'a str,
        dialect: Dialect,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if text.len() > LIMIT {
            return Err(Self::too_long(text.len()));
        }
        let mut reader = Self { text, at: 0, dialect, tight_comma: None, may_be_stored: false };
        read(&mut reader)
            .and_then(|value| reader.end().map(|()| value))
            .map_err(|error| error.within_text(text))
    }

    pub(crate) fn too_long(bytes: usize) -> Error {
        Error::number(
            "the text's length",
            bytes as f64,
            "within the limit of 1048576 bytes (1 MiB)",
        )
    }

    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(crate) fn error_at(&self, position: usize, message: &'static str) -> Error {
        Error::text(position, &self.text[position..], message)
    }

    /// The error for the place at which `rest` was all that was left.
    pub(crate) fn error_before(&self, rest: &str, message: &'static str) -> Error {
        self.error_at(self.text.len() - rest.len(), message)
    }

    /// The error for what stands at `position`. Where a likelier cause shows, it names that.
    pub(crate) fn unexpected_at(&self, position: usize, expected: &'static str) -> Error {
        let found = &self.text[position..];
        let after_name = found.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '-');
        let in_list = self.text[..position].contains('(');
        let surplus = found.starts_with(|c: char| matches!(c, ',' | ';' | '0'..='9'));
        match self.tight_comma {
            _ if after_name.starts_with('\\') => self.error_at(position, "backslash escapes are not supported"),
            _ if in_list && after_name.len() < found.len() && after_name.starts_with('(') => {
                self.error_at(position, "`calc()` and other nested functions are not supported; expected a plain value")
            }
            Some(comma) if surplus => self.error_at(
                comma,
                "either that is a decimal comma (write 0.5, not 0,5), or there are too many numbers",
            ),
            _ => self.error_at(position, expected),
        }
    }

    pub(crate) fn unexpected(&self, expected: &'static str) -> Error {
        self.unexpected_at(self.at, expected)
    }

    /// Passes spaces and comments.
    fn skip(&mut self) -> Result<(), Error> {
        loop {
            let rest = self.rest().trim_start_matches(|c| self.dialect.is_space(c));
            self.at = self.text.len() - rest.len();
            if self.dialect == Dialect::Typed && rest.starts_with("//") {
                self.at += rest.find(['\n', '\r']).unwrap_or(rest.len());
                continue;
            }
            let Some(comment) = rest.strip_prefix("/*") else { return Ok(()) };
            let unclosed =
                || self.error_at(self.at, "an unclosed comment is not supported; expected `*/`");
            self.at += comment.find("*/").ok_or_else(unclosed)? + 4;
        }
    }

    /// Takes `mark` if it comes next.
    pub(crate) fn take(&mut self, mark: char) -> Result<bool, Error> {
        self.skip()?;
        let found = self.rest().starts_with(mark);
        self.at += usize::from(found);
        Ok(found)
    }

    /// Takes the bracket that makes the last word a function. CSS allows no space before it.
    pub(crate) fn open(&mut self) -> Result<bool, Error> {
        Ok((self.dialect == Dialect::Typed || self.rest().starts_with('(')) && self.take('(')?)
    }

    pub(crate) fn close(&mut self, expected: &'static str) -> Result<(), Error> {
        match self.take(')')? {
            true => Ok(()),
            false if self.rest().is_empty() => {
                Err(self.unexpected("an unclosed bracket is not supported; expected `)`"))
            }
            false => Err(self.unexpected(expected)),
        }
    }

    fn end(&mut self) -> Result<(), Error> {
        self.tight_comma = None;
        while self.dialect == Dialect::Typed && self.take(';')? {}
        self.skip()?;
        if self.rest().is_empty() {
            Ok(())
        } else {
            Err(self.unexpected("expected the end of the text"))
        }
    }

    /// Takes a name. It is empty if none comes next.
    pub(crate) fn word(&mut self) -> Result<Word<'a>, Error> {
        // Longer than any known name, so that comparing it with all of them takes bounded time.
        const LONGEST: usize = 64;
        self.skip()?;
        let (rest, dialect) = (self.rest(), self.dialect);
        // A name may hold spaces, but does not run on into a number, such as a delay after a curve.
        let before_number = |at: usize, c: char| {
            dialect.is_space(c) && starts_with_number(&rest[at + c.len_utf8()..])
        };
        let letters = rest.char_indices().take(LONGEST);
        let letters = letters.take_while(|&(at, c)| dialect.is_in_name(c) && !before_number(at, c));
        let text = &rest[..letters.map(|(_, c)| c.len_utf8()).sum()];
        if rest[text.len()..].starts_with('\\') {
            return Err(self.error_at(self.at, "backslash escapes are not supported"));
        }
        let text = if text.starts_with(|c| dialect.is_joiner(c)) { "" } else { text };
        let word = Word {
            text: text.trim_end_matches(|c| dialect.is_joiner(c)),
            position: self.at,
            dialect,
        };
        self.at += word.text.len();
        Ok(word)
    }

    /// Takes a run of ASCII letters, `_`, `-` and `$`, if it is `wanted`: a unit, or the name of a field.
    pub(crate) fn letters(
        &mut self,
        wanted: fn(Word<'_>) -> bool,
    ) -> Result<Option<Word<'a>>, Error> {
        self.run_of(|c| c.is_ascii_alphabetic() || matches!(c, '_' | '$' | '-'), wanted)
    }

    /// Takes a name of CSS, if it is `wanted`. Unlike a [`word`](Self::word), it ends at a space.
    pub(crate) fn css_name(
        &mut self,
        wanted: fn(Word<'_>) -> bool,
    ) -> Result<Option<Word<'a>>, Error> {
        let name = self.run_of(|c| c.is_alphanumeric() || matches!(c, '_' | '-'), wanted)?;
        Ok(name.map(|name| Word { dialect: Dialect::Css, ..name }))
    }

    fn run_of(
        &mut self,
        belongs: fn(char) -> bool,
        wanted: fn(Word<'_>) -> bool,
    ) -> Result<Option<Word<'a>>, Error> {
        self.skip()?;
        let rest = self.rest();
        let after = rest.trim_start_matches(belongs);
        let word = Word {
            text: &rest[..rest.len() - after.len()],
            position: self.at,
            dialect: self.dialect,
        };
        let taken = !word.text.is_empty() && wanted(word);
        self.at += if taken { word.text.len() } else { 0 };
        Ok(taken.then_some(word))
    }

    /// Takes any value of JSON, up to the `,` or `}` that follows it.
    pub(crate) fn pass_value(&mut self) -> Result<(), Error> {
        let (mut depth, mut quote, mut escaped) = (0_usize, None, false);
        for (index, mark) in self.rest().char_indices() {
            match (quote, mark) {
                _ if escaped => escaped = false,
                (Some(_), '\\') => escaped = true,
                (Some(open), _) => quote = quote.filter(|_| mark != open),
                (None, '"' | '\'') => quote = Some(mark),
                (None, '{' | '[') => depth += 1,
                (None, ',' | '}' | ']') if depth == 0 => {
                    self.at += index;
                    return Ok(());
                }
                (None, '}' | ']') => depth -= 1,
                _ => {}
            }
        }
        Err(self.unexpected("expected a closing quote or bracket"))
    }

    /// What comes next, after any spaces.
    pub(crate) fn peek(&mut self) -> Result<&'a str, Error> {
        self.skip().map(|()| self.rest())
    }

    /// Takes a number, which must come next and must not be a percentage.
    pub(crate) fn plain_number(&mut self) -> Result<Number, Error> {
        match self.number()? {
            Some(number) if number.percent => {
                Err(self.error_at(number.position, "expected a number, not a percentage"))
            }
            number => number.ok_or_else(|| self.unexpected("expected a number")),
        }
    }

    /// Takes a number or a percentage, if one comes next.
    pub(crate) fn number(&mut self) -> Result<Option<Number>, Error> {
        self.skip()?;
        let (rest, position) = (self.rest(), self.at);
        let is =
            |at: usize, marks: &[u8]| rest.as_bytes().get(at).is_some_and(|b| marks.contains(b));
        let digits = |at: usize| at + rest.bytes().skip(at).take_while(u8::is_ascii_digit).count();
        // Where a part ends that has digits from `at` on; `or` if it has none.
        let part = |at: usize, or: usize| if digits(at) > at { digits(at) } else { or };

        let integer = digits(usize::from(is(0, b"+-")));
        let mut end = if is(integer, b".") { part(integer + 1, integer) } else { integer };
        if is(end, b"eE") {
            end = part(end + 1 + usize::from(is(end + 1, b"+-")), end);
        }
        let Ok(value) = rest[..end].parse() else { return Ok(None) };
        let (whole, percent) = (end == integer, is(end, b"%"));
        if whole && is(end, b",") && digits(end + 1) > end + 1 && !is(digits(end + 1), b".") {
            self.tight_comma.get_or_insert(position);
        }
        self.at += end + usize::from(percent);
        Ok(Some(Number {
            value: clamp(value, -LARGEST, LARGEST) + 0.0,
            unclamped: value,
            position,
            whole,
            percent,
        }))
    }
}
