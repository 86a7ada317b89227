//! Any curve as CSS.

use alloc::string::{String, ToString};
use core::fmt::Write;

use crate::base::error::{Error, Readable, within};
use crate::base::math::{floor, min, round};
use crate::ease::curve::Ease;
use crate::ease::formula::Formula;
use crate::ease::inverse::INSET;
use crate::text::reader::LIMIT;
use crate::traits::Warp;

impl Ease {
    /// CSS that stays within `tolerance` of this curve: exact where CSS has the curve, and
    /// otherwise a short `linear()` list.
    ///
    /// # Errors
    ///
    /// If `tolerance` is below 1e-9 or not finite, or needs more than 1 MiB of text.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let css = Ease::Acdc.to_css(0.001)?;
    /// assert!(css.starts_with("linear(0 0%, "));
    /// assert!((Ease::from_css(&css)?.at(0.05) - Ease::Acdc.at(0.05)).abs() <= 0.001);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[inline]
    pub fn to_css(&self, tolerance: impl Into<f64>) -> Result<String, Error> {
        let tolerance = tolerance.into();
        within("tolerance", tolerance, 1e-9..f64::INFINITY, "finite and at least 1e-9")?;
        match (&self.formula, self.reversed, self.in_out) {
            (
                Formula::Linear | Formula::Bezier(_) | Formula::Steps(_) | Formula::Points(_),
                false,
                false,
            ) => Ok(self.to_string()),
            (Formula::Bezier(bezier), true, false) => {
                Ok(Self::of(Formula::Bezier(bezier.reverse())).to_string())
            }
            _ => List::trace(self, tolerance).ok_or_else(|| {
                Error::number(
                    "tolerance",
                    tolerance,
                    "loose enough for 1 MiB of text on this curve",
                )
            }),
        }
    }
}

/// A `linear()` list being written. Places along it are in percent, as they are printed.
struct List<'a> {
    ease: &'a Ease,
    tolerance: f64,
    /// Outputs are rounded to multiples of one over this, which costs a tenth of the tolerance.
    scale: f64,
    text: String,
    last: Option<(f64, f64)>,
}

impl<'a> List<'a> {
    #[inline]
    fn trace(ease: &'a Ease, tolerance: f64) -> Option<String> {
        let mut scale = 1.0;
        while scale * tolerance < 5.0 {
            scale *= 10.0;
        }
        let mut list = Self { ease, tolerance, scale, text: String::new(), last: None };
        list.push(0.0, ease.at(0.0))?;
        for (from, to) in ease.pieces() {
            if !matches!(ease.formula, Formula::Steps(_) | Formula::Points(_)) {
                list.follow(100.0 * from, 100.0 * to)?;
            } else if to - from > 2.0 * INSET {
                // These pieces are straight, with perhaps a jump between one and the next.
                list.push(100.0 * from, ease.at(from + INSET))?;
                list.push(100.0 * to, ease.at(to - INSET))?;
            }
        }
        list.push(100.0, ease.at(1.0))?;
        Some(list.text + ")")
    }

    #[inline]
    fn at(&self, percent: f64) -> f64 {
        self.ease.at(percent / 100.0)
    }

    #[inline]
    fn push(&mut self, percent: f64, y: f64) -> Option<()> {
        let y = round(y * self.scale) / self.scale + 0.0;
        if self.last != Some((percent, y)) {
            let before = if self.last.is_none() { "linear(" } else { ", " };
            write!(self.text, "{before}{} {}%", Readable(y), Readable(percent)).ok()?;
            self.last = Some((percent, y));
        }
        (self.text.len() < LIMIT - 64).then_some(())
    }

    /// Whether a chord is close enough. Where a curve bends one way, it strays from the chord by
    /// at most 8/7 of the most that it does at seven evenly spaced places.
    #[inline]
    fn fits(&self, from: f64, to: f64) -> bool {
        let (a, b) = (self.at(from), self.at(to));
        (1..8).map(|i| from + (to - from) * f64::from(i) / 8.0).all(|percent| {
            let chord = a + (b - a) * ((percent - from) / (to - from));
            (self.at(percent) - chord).abs() * (8.0 / 7.0) <= 0.89 * self.tolerance
        })
    }

    /// Covers one piece with chords, each nearly as long as it can be.
    #[inline]
    fn follow(&mut self, mut from: f64, to: f64) -> Option<()> {
        let mut width = to - from;
        while from < to {
            let mut end = min(from + 2.0 * width, to);
            while end > from && !self.fits(from, end) {
                end = min(from + 0.85 * (end - from), end.next_down());
            }
            if end <= from {
                return None;
            }
            if end < to {
                end = fewest_digits(from + 0.9 * (end - from), end);
            }
            self.push(end, self.at(end))?;
            (from, width) = (end, end - from);
        }
        Some(())
    }
}

/// The number from `low` to `high` that has the fewest decimals.
#[inline]
fn fewest_digits(low: f64, high: f64) -> f64 {
    core::iter::successors(Some(1.0), |scale| Some(scale * 10.0))
        .take(14)
        .map(|scale| floor(high * scale) / scale)
        .find(|short| (low..=high).contains(short))
        .unwrap_or(high)
}
