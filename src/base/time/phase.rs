//! What a time says beside its number. Nothing outside `time` can read it.

use super::tolerance::LEAST_MARGIN;
use crate::base::math::{max, min};

/// One of five states: [`FRESH`](Self::FRESH), [`BEFORE_START`](Self::BEFORE_START), [begun](Self::begun),
/// [finite](Self::finite) and [`REST_OF_SKIP`](Self::REST_OF_SKIP).
///
/// It is one number and not an enum, so that a [`Seconds`](super::Seconds) is passed in two registers. Only this file knows
/// which numbers stand for what.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Phase(f64);

impl PartialEq for Phase {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Phase {
    /// Nothing has been said: a motion as it was made, or a plain number from a host.
    pub(super) const FRESH: Self = Self(0.0);

    /// At time 0, the motion is waiting. At any later time this is the same as `FRESH`.
    pub(super) const BEFORE_START: Self = Self(-0.0);

    /// On a finite step that belongs to the infinite one before it, and lets loops catch up with what that has finished.
    pub(super) const REST_OF_SKIP: Self = Self(f64::NEG_INFINITY);

    /// The start has been passed, and no more is known.
    pub(super) const JUST_BEGUN: Self = Self(LEAST_MARGIN);

    /// The start has been passed, and an end counts as reached `margin` seconds early, or a least margin if that is more.
    #[inline]
    pub(super) fn begun(margin: f64) -> Self {
        Self(max(margin, LEAST_MARGIN))
    }

    /// On an infinite duration, or on what an infinite step has left over: all that can end takes this `time`. It is
    /// `FRESH` if there is none to tell.
    #[inline]
    pub(super) fn finite(time: f64) -> Self {
        if 0.0 < time && time < f64::INFINITY { Self(-time) } else { Self::FRESH }
    }

    #[inline]
    pub(super) fn is_begun(self) -> bool {
        self.0 > 0.0
    }

    /// Its margin, or 0 unless it is begun.
    #[inline]
    pub(super) fn margin(self) -> f64 {
        max(self.0, 0.0)
    }

    /// Its time, if it is finite.
    #[inline]
    pub(super) fn finite_time(self) -> Option<f64> {
        (self.0 < 0.0 && self != Self::REST_OF_SKIP).then_some(-self.0)
    }

    /// Begun, with a margin of at least `least`.
    #[inline]
    pub(super) fn begun_with(self, least: f64) -> Self {
        Self(max(self.0, Self::begun(least).0))
    }

    /// The phase of a time that is made from two: the one that says more.
    #[inline]
    pub(super) fn or(self, other: Self) -> Self {
        if self.is_begun() || other.is_begun() {
            Self(max(self.0, other.0))
        } else if self == Self::BEFORE_START || other == Self::BEFORE_START {
            Self::BEFORE_START
        } else {
            Self::FRESH
        }
    }

    /// The same phase on a clock that `scale` converts to.
    #[inline]
    pub(super) fn scaled(self, scale: impl Fn(f64) -> f64) -> Self {
        if self.is_begun() {
            return Self(min(Self::begun(scale(self.0)).0, f64::MAX));
        }
        self.finite_time().map_or(self, |time| Self::finite(scale(time)))
    }
}
