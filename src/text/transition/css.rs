//! The `transition` declaration of CSS, with its list of properties.

use super::{BEHAVIOURS, TransitionFields};
use crate::base::error::Error;
use crate::ease::curve::Ease;
use crate::text::reader::{Dialect, Reader, Word, starts_with_number};
use crate::text::setting::Setting;
use crate::text::time::SignedTime;
use crate::ui::transition::Transition;

impl Transition {
    /// The transition that a `transition` declaration of CSS gives to `property`.
    ///
    /// As in a browser, the last entry that covers the property wins: its own, `all`, one with no name, or a common
    /// shorthand, as `background` covers `background-color`. A property that none covers gets
    /// [`INSTANT`](Self::INSTANT). The `transition:` in front may be left out.
    ///
    /// # Errors
    ///
    /// If any entry is not valid, or needs a style sheet, as `var()` and `inherit` do.
    ///
    /// ```
    /// # use portamento::Transition;
    /// let css = "transition: opacity 0.2s, transform 300ms ease-out 50ms;";
    /// assert_eq!(Transition::from_css(css, "transform"), "300ms ease-out 50ms".parse());
    /// assert_eq!(Transition::from_css(css, "color"), Ok(Transition::INSTANT));
    /// ```
    #[inline]
    pub fn from_css(declaration: &str, property: &str) -> Result<Self, Error> {
        Reader::read_all(declaration, Dialect::Typed, |reader| {
            pass_the_name(reader)?;
            let (mut found, mut is_list) = (Self::INSTANT, false);
            loop {
                let (name, transition) = entry(reader)?;
                let goes_on = reader.take(',')?;
                is_list |= goes_on;
                match name {
                    Some(name) if is_list && name.is(&["none"]) => {
                        return Err(
                            name.error("expected a property, since `none` cannot be in a list")
                        );
                    }
                    Some(name) if !covers(name, property.trim()) => {}
                    _ => found = transition,
                }
                if !goes_on {
                    break;
                }
            }
            if reader.take('!')? && reader.letters(|word| word.is(&["important"]))?.is_none() {
                return Err(reader.unexpected("expected `important`"));
            }
            Ok(found)
        })
    }
}

/// Takes `transition:`, if the text starts with the name of a declaration.
#[inline]
fn pass_the_name(reader: &mut Reader<'_>) -> Result<(), Error> {
    let mut ahead = reader.clone();
    if let (Some(name), true) = (ahead.css_name(|_| true)?, ahead.take(':')?) {
        if !name.is_one_of(&["transition", "-webkit-transition"]) {
            return Err(name.error(
                "expected `transition`, with each property's times and curve in one entry",
            ));
        }
        *reader = ahead;
    }
    Ok(())
}

/// Takes one entry of the list, whose parts may come in any order: its property, if it names one, and its transition.
#[inline]
fn entry<'a>(reader: &mut Reader<'a>) -> Result<(Option<Word<'a>>, Transition), Error> {
    let (start, mut fields, mut property) = (reader.peek()?, TransitionFields::default(), None);
    loop {
        if fields.take_time(reader)? {
            continue;
        }
        let mut ahead = reader.clone();
        let Some(name) = ahead.css_name(|name| !starts_with_number(name.text))? else { break };
        let is_call = ahead.take('(')?;
        if name.is_one_of(&["inherit", "revert", "revert-layer"])
            || is_call && name.is_one_of(&["var", "calc"])
        {
            return Err(
                name.error("that needs a style sheet; expected the value that it stands for")
            );
        }
        if is_call && fields.has_shape() {
            return Err(name.error("expected only one curve in an entry; is a comma missing?"));
        } else if is_call {
            fields.take_shape(reader)?;
            continue;
        }
        match Ease::from_css(name.text) {
            Ok(ease) if !fields.has_shape() => fields.ease = Some(ease),
            _ if name.is_one_of(&BEHAVIOURS) => {}
            _ if !name.is(&["none"])
                && !name.text.starts_with("--")
                && name.text.parse::<Ease>().is_ok() =>
            {
                return Err(name.error(
                    "expected a property, or one curve as CSS spells it, such as `ease-out`",
                ));
            }
            _ if property.is_none() => property = Some(name),
            _ => {
                return Err(name.error(
                    "expected a time, a curve of CSS or `,`, since this entry has its property",
                ));
            }
        }
        *reader = ahead;
    }
    if reader.rest().len() == start.len() {
        return Err(reader.unexpected("expected a property, a time or a curve"));
    }
    if fields.spring.is_none() {
        fields.duration.get_or_insert(SignedTime::bare(0.0));
    }
    Ok((property, Transition::from_fields(fields)?))
}

/// Shorthands, and those of their properties that can be blended. A `*` stands for any text.
const SHORTHANDS: [(&str, &str); 20] = [
    ("background", "background-*"),
    ("background-position", "background-position-*"),
    ("border", "border*-color border*-width border-top border-right border-bottom border-left"),
    ("border-color", "border-*-color"),
    ("border-width", "border-*-width"),
    ("border-radius", "border-*-radius"),
    ("border-top", "border-top-color border-top-width"),
    ("border-right", "border-right-color border-right-width"),
    ("border-bottom", "border-bottom-color border-bottom-width"),
    ("border-left", "border-left-color border-left-width"),
    ("flex", "flex-grow flex-shrink flex-basis"),
    ("font", "font-size font-stretch font-style font-weight line-height"),
    ("gap", "row-gap column-gap"),
    ("grid-template", "grid-template-*"),
    ("inset", "top right bottom left"),
    ("margin", "margin-*"),
    ("mask", "mask-*"),
    ("outline", "outline-color outline-width"),
    ("padding", "padding-*"),
    ("text-decoration", "text-decoration-*"),
];

/// Whether an entry for `name` applies to `property`. Letter case and hyphens count only in a custom property.
#[inline]
fn covers<'a>(name: Word<'a>, property: &'a str) -> bool {
    if name.text.starts_with("--") || property.starts_with("--") {
        return name.text == property || name.text.eq_ignore_ascii_case("all");
    }
    let letters = |text: &'a str| {
        text.bytes().filter(|byte| !b"-_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    };
    let matches = |pattern: &'a str| match pattern.split_once('*') {
        None => letters(pattern).eq(letters(property)),
        Some((head, tail)) => {
            letters(property).take(letters(head).count()).eq(letters(head))
                && letters(property).rev().take(letters(tail).count()).eq(letters(tail).rev())
        }
    };
    let parts = SHORTHANDS.iter().find(|(shorthand, _)| name.is(&[shorthand]));
    name.is(&["all"])
        || matches(name.text)
        || parts.is_some_and(|(_, parts)| parts.split(' ').any(matches))
}
