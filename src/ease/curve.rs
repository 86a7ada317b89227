use core::fmt;

use num_traits::Float;

use super::formula::Formula;
use super::named::Tag;
use crate::base::math::clamp;
use crate::base::math::float::{in_f64, unit};
use crate::base::math::haversine::first_half;
use crate::traits::{Warp, clamped_slope};

/// An easing curve as a value: to store, compare, print, and read from text.
///
/// Curves without parameters are constants, such as [`Ease::Cosine`] and [`Ease::BackOut`]. Any
/// curve has an exact [slope](Warp::slope), an [inverse](Self::inverse), a
/// [reverse](Self::reversed) and an [in-out form](Self::in_out). `Display` gives text that
/// `str::parse` reads back as an equal value.
///
/// ```
/// # use portamento::prelude::*;
/// let curve: Ease = "easeOutQuad".parse()?;
/// assert_eq!(curve, Ease::QuadIn.reversed());
/// assert_eq!(curve.at(0.5), 0.75);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
#[doc(alias("easing", "curve", "timing_function"))]
// The tag comes first, so that it lies beside the rest of what a tween's frame reads.
#[repr(C)]
pub struct Ease {
    /// It follows from the other fields.
    pub(crate) tag: Tag,
    /// The formula is turned about its centre: `1 - f(1 - x)`.
    pub(crate) reversed: bool,
    /// That is then squeezed into the first half, and turned about the centre for the second.
    pub(crate) in_out: bool,
    pub(crate) formula: Formula,
}

impl Ease {
    /// A formula that no [`Tag`] stands for, as it is.
    pub(crate) const fn of(formula: Formula) -> Self {
        Self { tag: Tag::Other, reversed: false, in_out: false, formula }
    }

    /// Any formula in any form.
    pub(crate) fn formed(formula: Formula, reversed: bool, in_out: bool) -> Self {
        let is_same =
            |it: &&Self| (it.reversed, it.in_out, &it.formula) == (reversed, in_out, &formula);
        let tag = Self::NAMED.iter().find(is_same).map_or(Tag::Other, |named| named.tag);
        Self { tag, reversed, in_out, formula }
    }

    /// The curve at `x`, for `f32` and `f64` alike. `x` clamps to `0..=1`, and NaN counts as 0.
    ///
    /// A named curve gives just what its function in [`ease`](crate::ease) does, and an `f64` just what
    /// [`Warp::at`] does. The ends are exact, and an `f32` is within 1e-6 of an `f64`; relatively so, beyond ±1.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let curve: Ease = "easeOutQuad".parse()?;
    /// let alpha: f32 = curve.sample(0.5);
    /// assert_eq!(alpha, 0.75);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn sample<F: Float>(&self, x: F) -> F {
        let x = unit(x);
        self.tag.at(x).unwrap_or_else(|| in_f64(x, |x| self.untagged(x)))
    }

    /// The curve `1 - f(1 - x)`: the same move, played backward. It swaps "in" and "out".
    ///
    /// ```
    /// # use portamento::Ease;
    /// assert_eq!(Ease::CubicIn.reversed(), Ease::CubicOut);
    /// ```
    pub fn reversed(self) -> Self {
        if self.in_out {
            return self;
        }
        match self.formula.reverse() {
            Some(formula) => Self::formed(formula, false, false),
            None => Self::formed(self.formula, !self.reversed, false),
        }
    }

    /// This curve for the first half of the move, and its reverse for the second. A curve that
    /// already is an in-out form, as `Cosine` is of `SineIn`, stays as it is.
    ///
    /// ```
    /// # use portamento::Ease;
    /// assert_eq!(Ease::CubicIn.in_out(), Ease::CubicInOut);
    /// ```
    pub fn in_out(self) -> Self {
        match self.formula {
            Formula::Linear | Formula::Cosine => self,
            Formula::Sine if !self.reversed => Self::Cosine,
            _ => Self::formed(self.formula, self.reversed, true),
        }
    }

    /// Whether it is [`Linear`](Self::Linear), which is quicker to ask than `==`.
    #[inline]
    pub(crate) fn is_linear(&self) -> bool {
        self.tag == Tag::Linear
    }

    /// Where the formula is read for `x`, 1 less that, and whether it is upside down there.
    #[inline(always)]
    fn fold(&self, x: f64) -> (f64, f64, bool) {
        let second_half = self.in_out && x >= 0.5;
        let x = if self.in_out { 2.0 * x - f64::from(second_half) } else { x };
        if self.reversed != second_half { (1.0 - x, x, true) } else { (x, 1.0 - x, false) }
    }

    /// A curve that has no tag, at an `x` in `0..=1`.
    #[inline(never)]
    fn untagged(&self, x: f64) -> f64 {
        match &self.formula {
            // Turned about its centre, a staircase would hold the earlier value at each jump.
            Formula::Steps(steps) if self.in_out && x >= 0.5 => {
                (steps.reverse().at(2.0 * x - 1.0) + 1.0) / 2.0
            }
            formula => self.in_form(x, |x, rest| formula.at(x, rest)),
        }
    }

    /// The curve at an `x` in `0..=1`, given its `formula` of any `x` and `1 - x`.
    #[inline(always)]
    pub(crate) fn in_form(&self, x: f64, formula: impl FnOnce(f64, f64) -> f64) -> f64 {
        let (at, rest, turned) = self.fold(x);
        let y = formula(at, rest);
        let y = if turned { 1.0 - y } else { y };
        if self.in_out { (y + f64::from(x >= 0.5)) / 2.0 } else { y }
    }

    /// [`Warp::gone_and_left`] for an `x` in `0..=1`, if it has a tag. A debug build and a bare chip keep one copy of it.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub(crate) fn gone_and_left_by_tag(&self, x: f64) -> Option<(f64, f64)> {
        // The cosine keeps its precision at both ends. A tween stays in one half for many frames, so a branch is quickest.
        if self.tag == Tag::Cosine && x > 0.5 {
            let left = first_half(1.0 - x);
            return Some((1.0 - left, left));
        }
        let y = if self.tag == Tag::Cosine { first_half(x) } else { self.tag.at(x)? };
        Some((y, 1.0 - y))
    }

    /// Splits `0..=1`, in order, into pieces on which the curve is continuous and bends one way.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (f64, f64)> {
        let curve = self.formula.curve();
        let count = curve.bends();
        let halves = 1 + u8::from(self.in_out);
        let ends = (0..halves).flat_map(move |half| {
            let turned = self.reversed != (half == 1);
            (0..count)
                .map(move |i| if turned { 1.0 - curve.bend(count - 1 - i) } else { curve.bend(i) })
                .chain([1.0])
                .map(move |x| (f64::from(half) + clamp(x, 0.0, 1.0)) / f64::from(halves))
        });
        ends.scan(0.0, |start, end| Some((core::mem::replace(start, end), end)))
            .filter(|(start, end)| start < end)
    }

    /// The slope at just this `x`, from 0 to 1, however near a corner that is.
    pub(super) fn exact_slope(&self, x: f64) -> f64 {
        self.formula.curve().slope(self.fold(x).0)
    }
}

impl Warp for Ease {
    fn at(&self, x: f64) -> f64 {
        self.gone_and_left(x).0
    }

    fn gone_and_left(&self, x: f64) -> (f64, f64) {
        self.gone_and_left_by_tag(unit(x)).unwrap_or_else(|| {
            let y = self.untagged(unit(x));
            (y, 1.0 - y)
        })
    }

    fn slope(&self, x: f64) -> f64 {
        /// More than the part of itself by which a progress is off, from steps or a duration in `f32`.
        const ROUNDING: f64 = 4e-7;
        clamped_slope(x, |x| {
            // Rounding must not decide the side of a corner, so just before one it has the slope after it.
            let has_corners =
                matches!(self.formula, Formula::Acdc | Formula::Bounce) || self.can_jump();
            let here = self.exact_slope(x);
            let later = if has_corners && x < 1.0 - ROUNDING {
                self.exact_slope(x + ROUNDING * x)
            } else {
                here
            };
            if (later - here).abs() > 1e-3 { later } else { here }
        })
    }

    #[inline]
    fn as_ease(&self) -> Option<&Ease> {
        Some(self)
    }

    #[inline]
    fn from_ease(ease: Ease) -> Option<Self> {
        Some(ease)
    }
}

crate::traits::impl_warp_for_pointers!(&Ease);

/// [`Ease::Linear`].
impl Default for Ease {
    fn default() -> Self {
        Self::Linear
    }
}

impl fmt::Debug for Ease {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Ease({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_piece_bends_one_way() {
        let texts = [
            "cosine",
            "acdc",
            "smootherstep",
            "cruise(0.2, 0.4)",
            "back.in(3)",
            "expo.in",
            "bounce-out",
            "anticipate",
            "ease-in-elastic(2, 0.2)",
            "in-out(damped(300, 9, -4))",
            "damped(100, 45, 0)",
            "ease",
            "cubic-bezier(0.9, 2, 0.1, 1.5)",
        ];
        for text in texts {
            let curve: Ease = text.parse().unwrap();
            for (from, to) in curve.pieces() {
                let slopes =
                    || (1..100).map(|i| curve.slope(from + (to - from) * f64::from(i) / 100.0));
                let one_way = slopes().is_sorted() || slopes().rev().is_sorted();
                assert!(one_way, "{text} from {from} to {to}");
            }
        }
    }
}
