//! Curves to and from text.

#[cfg(feature = "alloc")]
mod css;
mod display;
#[cfg(feature = "alloc")]
mod list;
mod names;
mod parse;

use core::str::FromStr;

use super::literal;
use super::reader::{Dialect, Reader, starts_with_number};
use super::setting::{self, Setting};
use crate::base::error::Error;
use crate::ease::curve::Ease;

impl Ease {
    /// Reads an `<easing-function>` of CSS Easing Level 2, as strictly as a browser does.
    ///
    /// # Errors
    ///
    /// If the text is not valid CSS, or is longer than 1 MiB. Maths functions such as `calc()`,
    /// backslash escapes, and unclosed brackets or comments are refused as not supported.
    /// `linear()` needs the `alloc` feature.
    ///
    /// ```
    /// # #[cfg(feature = "alloc")] {
    /// # use portamento::prelude::*;
    /// assert_eq!(Ease::from_css("linear(0, 0.25 75%, 1)")?.at(0.75), 0.25);
    /// assert!(Ease::from_css("easeInQuad").is_err());
    /// # }
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[inline]
    pub fn from_css(text: &str) -> Result<Self, Error> {
        Reader::read_all(text, Dialect::Css, |reader| parse::curve(reader, 0))
    }

    /// One of Ren'Py's warpers, by its name. Its "in" and "out" are the reverse of everyone else's.
    /// `acdc_warp`, which public scripts add to those, is [`Ease::Acdc`].
    ///
    /// # Errors
    ///
    /// If Ren'Py has no warper of that name.
    ///
    /// ```
    /// # use portamento::Ease;
    /// assert_eq!(Ease::from_renpy("ease")?, Ease::Cosine);
    /// assert_eq!(Ease::from_renpy("easein_quad")?, Ease::QuadOut);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[inline]
    pub fn from_renpy(name: &str) -> Result<Self, Error> {
        let expected = "expected a warper of Ren'Py, such as `ease`, `easein_quad` or `pause`";
        Reader::read_all(name, Dialect::Typed, |reader| {
            let word = reader.word()?;
            names::renpy(word).ok_or_else(|| word.error(expected))
        })
    }
}

/// Reads a curve as people type it in a configuration file: CSS, the names of Penner, GSAP, d3
/// and Motion, a Bézier curve's four numbers, and whatever `Display` prints. The [manual](crate::manual::curves) has the grammar.
///
/// ```
/// # use portamento::Ease;
/// assert_eq!(" Quad_In_Out;\n".parse(), Ok(Ease::QuadInOut));
/// assert_eq!("cruise(0.1, 0.3)".parse(), Ease::cruise(0.1, 0.3));
/// ```
impl FromStr for Ease {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Self, Error> {
        literal::parse(text)
    }
}

impl Setting for Ease {
    type Fields = ();

    const EXPECTED: &'static str = "expected a curve: text such as `ease-out-quad`, or the four numbers of a cubic Bézier curve";

    #[inline]
    fn from_words(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let start = reader.peek()?;
        if !starts_with_number(start) {
            return parse::curve(reader, 0);
        }
        let (numbers, count) = setting::numbers(reader)?;
        if reader
            .peek()?
            .strip_prefix(',')
            .is_some_and(|rest| starts_with_number(rest.trim_start()))
        {
            return Err(reader.unexpected("expected only four numbers"));
        }
        Self::from_list(&numbers[..count])
            .unwrap_or_else(|| Err(reader.error_before(start, Self::EXPECTED)))
    }

    fn from_list(numbers: &[f64]) -> Option<Result<Self, Error>> {
        let &[x1, y1, x2, y2] = numbers else { return None };
        Some(Self::cubic_bezier(x1, y1, x2, y2))
    }
}
