//! The `f64` arithmetic in which every law is written, whatever the value type.

use core::cell::Cell;
use core::fmt::Debug;

use super::Animatable;
use crate::base::math;

/// A fixed number of `f64`s: an offset between two values, or a rate of one.
pub trait Vector: Animatable + Debug + PartialEq + Send + Sync + 'static {
    const ZERO: Self;
    const LEN: usize;

    /// Room for one of something in a number, and for two in a vector, which may have to turn first.
    type OneOrTwo<P: Plain>: Plain + AsRef<[P]> + AsMut<[P]>;

    fn zip(self, other: Self, f: impl Fn(f64, f64) -> f64 + Copy) -> Self;

    /// Folds the components from the left.
    fn fold(self, start: f64, f: impl Fn(f64, f64) -> f64 + Copy) -> f64;

    /// Applies `f` to each component and the scale of the outermost part that it is in, if that has one.
    fn by_part(self, scales: &[f64], f: impl Fn(f64, f64) -> f64 + Copy) -> Self;

    /// The vector of what `f` gives for each axis, in order.
    #[inline]
    fn from_components(f: impl Fn(usize) -> f64) -> Self {
        let (next, f) = (&Cell::new(0), &f);
        Self::ZERO.each(move |_| f(next.replace(next.get() + 1)))
    }

    #[inline]
    fn component(self, axis: usize) -> f64 {
        let next = &Cell::new(0);
        self.fold(0.0, move |found, x| if next.replace(next.get() + 1) == axis { x } else { found })
    }

    #[inline]
    fn each(self, f: impl Fn(f64) -> f64 + Copy) -> Self {
        self.zip(self, move |x, _| f(x))
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }

    #[inline]
    fn times(self, factor: f64) -> Self {
        self.each(move |x| x * factor)
    }

    /// Each component times that of `factors`.
    #[inline]
    fn scaled(self, factors: Self) -> Self {
        self.zip(factors, |x, factor| x * factor)
    }

    #[inline]
    fn over(self, divisor: f64) -> Self {
        self.each(move |x| x / divisor)
    }

    #[inline]
    fn sum(self) -> f64 {
        self.fold(-0.0, |sum, x| sum + x)
    }

    #[inline]
    fn dot(self, other: Self) -> f64 {
        self.scaled(other).sum()
    }

    /// Whether no component is less than that of `other`.
    #[inline]
    fn covers(self, other: Self) -> bool {
        self.minus(other).fold(0.0, |least, x| math::min(x, least)) >= 0.0
    }

    /// Overflows become the largest finite number, and NaN becomes 0.
    #[inline]
    fn saturated(self) -> Self {
        self.each(math::saturate)
    }

    /// The Euclidean length, also where its square is out of range. It saturates.
    #[inline]
    fn length(self) -> f64 {
        if Self::LEN == 1 {
            return self.sum().abs();
        }
        let square = self.dot(self);
        if (1e-290..1e290).contains(&square) {
            return math::sqrt(square);
        }
        let largest = self.fold(0.0, |largest, x| math::max(x.abs(), largest));
        if largest == 0.0 {
            return 0.0;
        }
        let scaled = self.over(largest);
        math::saturate(largest * math::sqrt(scaled.dot(scaled)))
    }

    /// The unit vector (zero if there is none) and the length.
    #[inline]
    fn polar(self) -> (Self, f64) {
        let length = self.length();
        if Self::LEN == 1 {
            return (self.each(|x| if length > 0.0 { 1_f64.copysign(x) } else { 0.0 }), length);
        }
        (if length > 0.0 { self.over(length) } else { Self::ZERO }, length)
    }
}

/// Plain data.
pub trait Plain: Copy + Debug + Default + PartialEq + Send + Sync {}

impl<P: Copy + Debug + Default + PartialEq + Send + Sync> Plain for P {}

impl Vector for f64 {
    const ZERO: Self = 0.0;
    const LEN: usize = 1;
    type OneOrTwo<P: Plain> = [P; 1];

    #[inline]
    fn zip(self, other: Self, f: impl Fn(f64, f64) -> f64 + Copy) -> Self {
        f(self, other)
    }

    #[inline]
    fn fold(self, start: f64, f: impl Fn(f64, f64) -> f64 + Copy) -> f64 {
        f(start, self)
    }

    #[inline]
    fn by_part(self, scales: &[f64], f: impl Fn(f64, f64) -> f64 + Copy) -> Self {
        scales.first().map_or(self, |&scale| f(self, scale))
    }
}
