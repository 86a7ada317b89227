//! Transitions to and from text.

mod css;

use core::fmt;
use core::str::FromStr;

use super::literal;
use super::motion_dev::{self, Kind};
use super::reader::{Reader, Word, starts_with_number};
use super::setting::{FieldValue, Setting};
use super::spring::fields::SpringFields;
use super::time::SignedTime;
use crate::base::error::{Error, Readable, within};
use crate::ease::curve::Ease;
use crate::motion::spring::params::SpringParams;
use crate::ui::transition::{Pace, Transition};

/// Reads CSS (`300ms ease-out 50ms`), a spring, a design token's object, or Motion's options. For CSS that names
/// properties, use [`Transition::from_css`].
///
/// ```
/// # use portamento::{Transition, prelude::*};
/// let token = r#"{ "duration": { "value": 200, "unit": "ms" }, "timingFunction": [0.42, 0, 1, 1] }"#;
/// assert_eq!(token.parse(), Ok(Transition::new(0.2, Ease::CssEaseIn)));
/// ```
impl FromStr for Transition {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Self, Error> {
        literal::parse(text)
    }
}

impl fmt::Display for Transition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.pace {
            Pace::Seconds(seconds) => write!(f, "{}s {}", Readable(seconds), self.ease)?,
            Pace::Spring(spring) => write!(
                f,
                "spring(1 {} {} 0)",
                Readable(spring.stiffness()),
                Readable(spring.damping())
            )?,
        }
        if self.delay() == 0.0 { Ok(()) } else { write!(f, " {}s", Readable(self.delay())) }
    }
}

impl fmt::Debug for Transition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Transition({self})")
    }
}

/// They say whether a property that cannot be blended waits, which changes no path.
const BEHAVIOURS: [&str; 2] = ["normal", "allow-discrete"];

const TWO_KINDS: &str = "belong to two different kinds of transition; keep one";

#[derive(Default)]
pub(crate) struct TransitionFields {
    duration: Option<SignedTime>,
    delay: Option<SignedTime>,
    ease: Option<Ease>,
    spring: Option<SpringParams>,
    /// The fields of a spring, where they stand beside the others.
    loose: SpringFields,
    /// The fields of a duration's token, where that is the whole transition.
    time: <SignedTime as Setting>::Fields,
}

impl TransitionFields {
    fn has_shape(&self) -> bool {
        self.ease.is_some() || self.spring.is_some()
    }

    /// Takes a time if one comes next and has a place. As in CSS, the first is the duration and the second the
    /// delay. A spring finds its own duration, so a time after it is the delay.
    #[inline]
    fn take_time(&mut self, reader: &mut Reader<'_>) -> Result<bool, Error> {
        let comes = self.delay.is_none() && starts_with_number(reader.peek()?);
        if comes {
            let is_first = self.duration.is_none() && self.spring.is_none();
            *if is_first { &mut self.duration } else { &mut self.delay } =
                Some(SignedTime::take_with_unit(reader)?);
        }
        Ok(comes)
    }

    /// Takes a curve or a spring.
    #[inline]
    fn take_shape(&mut self, reader: &mut Reader<'_>) -> Result<(), Error> {
        let next = reader.peek()?;
        if !next.get(..6).is_some_and(|word| word.eq_ignore_ascii_case("spring")) {
            self.ease = Some(Ease::from_words(reader)?);
            return Ok(());
        }
        self.spring = Some(SpringParams::from_words(reader)?);
        if self.duration.is_some() {
            return Err(Error::clash(
                "spring",
                "duration",
                "do not go together, so a time before a spring is ambiguous: if it is WebKit's duration, leave it \
                 out; if it is a delay, put it after the spring",
            ));
        }
        Ok(())
    }
}

impl Setting for Transition {
    type Fields = TransitionFields;

    const EXPECTED: &'static str = "expected a transition: text such as `300ms ease-out 50ms`, a spring's \
        fields such as `stiffness` and `damping`, or the fields `duration`, `timingFunction` and `delay`";

    #[inline]
    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let mut fields = TransitionFields::default();
        if reader.letters(|word| word.is(&["transition"]))?.is_some() {
            reader.take(':')?;
        }
        let mut all = reader.letters(|word| word.is(&["all"]))?.is_some();
        let (start, mut none) = (reader.peek()?, false);
        loop {
            // CSS takes the property in any place. With `none`, nothing has a transition.
            none = none || reader.letters(|word| word.is(&["none"]))?.is_some();
            all = all || reader.letters(|word| word.is(&["all"]))?.is_some();
            if fields.take_time(reader)? {
                continue;
            }
            let next = reader.peek()?;
            if next.starts_with(',') {
                return Err(reader.unexpected(
                    "expected only one transition; `Transition::from_css` reads a list",
                ));
            }
            if let Some(word) = behaviour(reader.clone())? {
                return Err(word.error("that says whether a property waits, and changes no path; leave it out, or use `Transition::from_css`"));
            }
            if fields.has_shape() || !next.starts_with(char::is_alphabetic) {
                break;
            }
            fields.take_shape(reader).map_err(|error| property_or(reader, start, next, error))?;
        }
        match (fields.has_shape(), fields.duration) {
            _ if none => Ok(Self::INSTANT),
            (false, None) => Err(reader.error_before(start, Self::EXPECTED)),
            _ => Self::from_fields(fields),
        }
    }

    fn from_number(number: f64) -> Option<Result<Self, Error>> {
        (number == 0.0).then_some(Ok(Self::INSTANT))
    }

    fn field<V: FieldValue>(
        fields: &mut TransitionFields,
        name: Word<'_>,
        value: V,
    ) -> Result<(), V::Error> {
        if name.is(&["duration"]) {
            value.fill(&mut fields.duration, name)
        } else if name.is_one_of(&["value", "unit"]) {
            SignedTime::field(&mut fields.time, name, value)
        } else if name.is(&["delay"]) {
            value.fill(&mut fields.delay, name)
        } else if name.is_one_of(&["timingFunction", "easing", "ease"]) {
            value.fill(&mut fields.ease, name)
        } else if name.is(&["spring"]) {
            value.fill(&mut fields.spring, name)
        } else {
            fields.loose.read(name, value, Self::EXPECTED)
        }
    }

    #[inline]
    fn from_fields(fields: TransitionFields) -> Result<Self, Error> {
        let TransitionFields { duration, delay, ease, mut spring, loose, time } = fields;
        let written = match (duration, time) {
            (_, (None, None)) => duration,
            (None, time) => Some(SignedTime::from_fields(time)?),
            _ => {
                return Err(Error::clash(
                    "duration",
                    "value",
                    "say the same thing twice; keep one",
                ));
            }
        };
        let mut duration = written.map(|time| time.unambiguous("duration")).transpose()?;
        if let Some(bare) = delay
            .filter(|time| !time.has_unit && time.seconds != 0.0 && loose.are_of_react_spring())
        {
            return Err(Error::unitless("delay", bare.seconds));
        }
        let delay = delay.map_or(Ok(0.0), |time| time.unambiguous("delay"))?;
        let delay = within("delay", delay, f64::MIN..=f64::MAX, "finite")?;
        if loose.kind == Some(Kind::Tween) {
            return match loose.any_name().or(spring.map(|_| "spring")) {
                Some(name) => Err(Error::clash("type: tween", name, TWO_KINDS)),
                None => Ok(motion_dev::tween(duration, ease)?.with_delay(delay)),
            };
        }
        if loose.kind.is_some() || loose.any_name().is_some() {
            if spring.is_some() {
                return Err(Error::clash(
                    "spring",
                    "the fields of a spring",
                    "say the same thing twice; keep one",
                ));
            }
            (spring, duration) = (Some(loose.with_duration(written).as_pasted()?), None);
        }
        let transition = match (spring, duration, ease) {
            (None, Some(duration), ease) => Self::try_new(duration, ease.unwrap_or(Ease::CssEase))?,
            (None, None, _) => return Err(Error::missing("duration", Self::EXPECTED)),
            (Some(spring), None, None) => Self::spring(spring),
            (Some(_), duration, _) => {
                let other = if duration.is_some() { "duration" } else { "a curve" };
                return Err(Error::clash("spring", other, TWO_KINDS));
            }
        };
        Ok(transition.with_delay(delay))
    }
}

/// The `transition-behavior` of CSS, if it is among the names that come next.
fn behaviour(mut reader: Reader<'_>) -> Result<Option<Word<'_>>, Error> {
    while let Some(name) = reader.css_name(|name| !starts_with_number(name.text))? {
        if name.is_one_of(&BEHAVIOURS) {
            return Ok(Some(name));
        }
    }
    Ok(None)
}

/// A first word that is no curve is most likely the name of a CSS property.
fn property_or(reader: &Reader<'_>, start: &str, word: &str, error: Error) -> Error {
    let is_call = word[..word.len() - reader.rest().len()].contains('(');
    if is_call || word.len() < start.len() || !starts_with_number(reader.rest().trim_start()) {
        return error;
    }
    reader.error_before(start, "expected a time or a curve; leave out the name of a CSS property, or use `Transition::from_css`")
}
