//! The formula of every curve, a family to a file.

pub(crate) mod anticipate;
pub(crate) mod bezier;
pub(crate) mod cruise;
pub(crate) mod penner;
#[cfg(feature = "alloc")]
pub(crate) mod points;
pub(crate) mod ringing;
pub(crate) mod smooth;
pub(crate) mod steps;

use num_traits::Float;

/// The largest size of a curve's parameter, which keeps every value and slope from overflowing.
pub(crate) const LARGEST: f64 = 1e100;

/// A function on `0..=1` that works in any precision, and that the compiler can vectorise.
///
/// The plain functions, tweens and `batch` all inline this one formula. Curves that need `f64`, a search or a call into
/// `libm` have an `at` of their own instead.
pub(crate) trait Shape: Copy {
    /// `rest` is `1 - x`. The lesser of the two is exact, which a steep end needs.
    fn at<F: Float>(self, x: F, rest: F) -> F;
}

/// The slope and the bends of a function on `0..=1`. Callers clamp `x`.
pub(crate) trait Curve {
    fn slope(&self, x: f64) -> f64;

    /// How many places there are where it jumps, has a corner, or starts to bend the other way.
    fn bends(&self) -> usize {
        0
    }

    /// Those places, in order. They may repeat, or lie outside `0..=1`.
    fn bend(&self, _index: usize) -> f64 {
        0.5
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Formula {
    Linear,
    Cosine,
    Acdc,
    Smoothstep,
    Smootherstep,
    Sine,
    Quad,
    Cubic,
    Quart,
    Quint,
    Expo,
    GsapExpo,
    Circ,
    Bounce,
    Anticipate,
    Power(penner::Power),
    Back(penner::Back),
    Elastic(ringing::Elastic),
    Damped(ringing::Damped),
    Cruise(cruise::Cruise),
    Bezier(bezier::Bezier),
    Steps(steps::Steps),
    #[cfg(feature = "alloc")]
    Points(points::Points),
}

/// Runs one block on a formula's [`Shape`], or the other on a curve that has none.
macro_rules! match_formula {
    ($formula:expr, |$shape:ident| $on_shape:expr, |$other:ident| $on_other:expr) => {
        match_formula!($formula, |$shape| $on_shape, |$other| $on_other, unit_shapes:
            Linear = penner::Monomial::<1>,
            Quad = penner::Monomial::<2>,
            Cubic = penner::Monomial::<3>,
            Quart = penner::Monomial::<4>,
            Quint = penner::Monomial::<5>,
            Sine = penner::Sine,
            Expo = penner::Expo,
            Circ = penner::Circ,
            Bounce = penner::Bounce,
            Cosine = smooth::Cosine,
            Smoothstep = smooth::Smoothstep,
            Smootherstep = smooth::Smootherstep,
            Acdc = cruise::Acdc
        )
    };
    ($formula:expr, |$shape:ident| $on_shape:expr, |$other:ident| $on_other:expr, unit_shapes: $($unit:ident = $value:expr),*) => {
        match $formula {
            $(Formula::$unit => {
                let $shape = &$value;
                $on_shape
            })*
            Formula::Back($shape) => $on_shape,
            Formula::Elastic($shape) => $on_shape,
            Formula::Cruise($shape) => $on_shape,
            Formula::GsapExpo => {
                let $other = &penner::GsapExpo;
                $on_other
            }
            Formula::Anticipate => {
                let $other = &anticipate::Anticipate;
                $on_other
            }
            Formula::Power($other) => $on_other,
            Formula::Damped($other) => $on_other,
            Formula::Bezier($other) => $on_other,
            Formula::Steps($other) => $on_other,
            #[cfg(feature = "alloc")]
            Formula::Points($other) => $on_other,
        }
    };
}

impl Formula {
    /// The value at `x`, given `rest = 1 - x`.
    #[inline(always)]
    pub(crate) fn at(&self, x: f64, rest: f64) -> f64 {
        match_formula!(self, |shape| shape.at(x, rest), |other| other.at(x))
    }

    pub(crate) fn curve(&self) -> &dyn Curve {
        match_formula!(self, |shape| shape, |other| other)
    }

    /// The reverse, where that is exactly another formula.
    pub(crate) fn reverse(&self) -> Option<Self> {
        match self {
            Self::Linear | Self::Cosine | Self::Acdc | Self::Smoothstep | Self::Smootherstep => {
                Some(self.clone())
            }
            Self::Cruise(cruise) => Some(Self::Cruise(cruise.reverse())),
            Self::Steps(steps) => Some(Self::Steps(steps.reverse())),
            _ => None,
        }
    }
}
