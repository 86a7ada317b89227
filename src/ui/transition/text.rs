//! Transitions to and from text.

use core::fmt;
use core::str::FromStr;

use super::{Pace, Transition};
use crate::base::error::{Error, Readable, within};
use crate::base::text::reader::{Reader, Word, starts_with_number};
use crate::base::text::time::SignedTime;
use crate::base::text::{self, FieldValue, Setting};
use crate::ease::curve::Ease;
use crate::motion::spring::params::SpringParams;
use crate::motion::spring::text::SpringFields;

/// Reads CSS (`300ms ease-out 50ms`), a spring, or a design token's object.
///
/// ```
/// # use portamento::{Transition, prelude::*};
/// let token = r#"{ "duration": { "value": 200, "unit": "ms" }, "timingFunction": [0.42, 0, 1, 1] }"#;
/// assert_eq!(token.parse(), Ok(Transition::new(0.2, Ease::CssEaseIn)));
/// ```
impl FromStr for Transition {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text::parse(text)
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
        if self.delay == 0.0 { Ok(()) } else { write!(f, " {}s", Readable(self.delay)) }
    }
}

impl fmt::Debug for Transition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Transition({self})")
    }
}

#[derive(Default)]
pub(crate) struct TransitionFields {
    duration: Option<SignedTime>,
    delay: Option<SignedTime>,
    ease: Option<Ease>,
    spring: Option<SpringParams>,
    /// The fields of a spring, where they stand beside the others.
    loose: Option<SpringFields>,
}

/// Takes a time, which needs its unit unless it is 0: a bare number is milliseconds to half the world.
fn time(reader: &mut Reader<'_>) -> Result<SignedTime, Error> {
    let start = reader.peek()?;
    match SignedTime::take(reader)? {
        (_, Some(time)) => Ok(time),
        (0.0, None) => Ok(SignedTime(0.0)),
        _ => {
            Err(reader
                .error_before(start, "expected a time with its unit, such as `300ms` or `0.3s`"))
        }
    }
}

impl Setting for Transition {
    type Fields = TransitionFields;

    const EXPECTED: &'static str = "expected a transition: text such as `300ms ease-out 50ms`, a spring, or the \
        fields `duration`, `timingFunction` and `delay`";

    /// As in CSS, the first time is the duration and the second the delay, and the curve can be anywhere.
    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let mut fields = TransitionFields::default();
        if reader.letters(|word| word.is(&["transition"]))?.is_some() {
            reader.take(':')?;
        }
        let mut all = reader.letters(|word| word.is(&["all"]))?.is_some();
        let start = reader.peek()?;
        let (mut times, mut none) = ([None; 2], false);
        loop {
            // CSS takes the property in any place. With `none`, nothing has a transition.
            none = none || reader.letters(|word| word.is(&["none"]))?.is_some();
            all = all || reader.letters(|word| word.is(&["all"]))?.is_some();
            let next = reader.peek()?;
            let (slot, shaped) = (
                times.iter_mut().find(|time| time.is_none()),
                fields.ease.is_some() || fields.spring.is_some(),
            );
            match slot {
                Some(slot) if starts_with_number(next) => *slot = Some(time(reader)?),
                _ if next.starts_with(',') => {
                    return Err(reader.unexpected("expected only one transition, not a list"));
                }
                _ if shaped || !next.starts_with(char::is_alphabetic) => break,
                _ if next.get(..6).is_some_and(|word| word.eq_ignore_ascii_case("spring")) => {
                    fields.spring = Some(SpringParams::from_words(reader)?);
                }
                _ => {
                    fields.ease = Some(
                        Ease::from_words(reader)
                            .map_err(|error| property_or(reader, start, next, error))?,
                    )
                }
            }
        }
        // A spring finds its own duration, so its one time is the delay.
        [fields.duration, fields.delay] =
            if fields.spring.is_some() && times[1].is_none() { [None, times[0]] } else { times };
        match (&fields.ease, fields.duration, fields.spring) {
            _ if none => Ok(Self::INSTANT),
            (None, None, None) => Err(reader.error_before(start, Self::EXPECTED)),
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
        let is = |names: &[&str]| names.iter().any(|known| name.is(&[known]));
        if is(&["duration"]) {
            value.fill(&mut fields.duration, name)
        } else if is(&["delay"]) {
            value.fill(&mut fields.delay, name)
        } else if is(&["timingFunction", "easing", "ease"]) {
            value.fill(&mut fields.ease, name)
        } else if is(&["spring"]) {
            value.fill(&mut fields.spring, name)
        } else if SpringFields::has(name) {
            SpringParams::field(fields.loose.get_or_insert_default(), name, value)
        } else {
            Err(V::fail(name.error(Self::EXPECTED)))
        }
    }

    fn from_fields(fields: TransitionFields) -> Result<Self, Error> {
        let TransitionFields { mut duration, delay, ease, mut spring, loose } = fields;
        let delay =
            within("delay", delay.map_or(0.0, |time| time.0), f64::MIN..=f64::MAX, "finite")?;
        if let Some(loose) = loose {
            if spring.is_some() {
                return Err(Error::clash(
                    "spring",
                    "the fields of a spring",
                    "say the same thing twice; keep one",
                ));
            }
            spring = Some(SpringParams::from_fields(loose.with_duration(duration.take()))?);
        }
        let transition = match (spring, duration, ease) {
            (None, Some(duration), ease) => {
                Self::try_new(duration.0, ease.unwrap_or(Ease::CssEase))?
            }
            (None, None, _) => return Err(Error::missing("duration", Self::EXPECTED)),
            (Some(spring), None, None) => Self::spring(spring),
            (Some(_), duration, _) => {
                let other = if duration.is_some() { "duration" } else { "timingFunction" };
                return Err(Error::clash(
                    "spring",
                    other,
                    "belong to two different kinds of transition; keep one",
                ));
            }
        };
        Ok(transition.with_delay(delay))
    }
}

/// A first word that is no curve is most likely the name of a CSS property.
fn property_or(reader: &Reader<'_>, start: &str, word: &str, error: Error) -> Error {
    if word.len() < start.len() || !starts_with_number(reader.rest().trim_start()) {
        return error;
    }
    reader.error_before(start, "expected a time or a curve; leave out the name of a CSS property")
}
