//! What a time says beside its number. Nothing outside `time` can read it.

use super::tolerance::LEAST_MARGIN;
use crate::base::math::{max, min};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Phase {
    /// At time 0, the motion is waiting. At any later time this is the same as `Fresh`.
    BeforeStart,
    /// Nothing has been said: a motion as it was made, or a plain number from a host.
    #[default]
    Fresh,
    /// The start has been passed, and an end counts as reached `margin` seconds early. That is above 0.
    Begun { margin: f64 },
    /// On an infinite duration, or on what an infinite step has left over: all that can end takes this `time`, which is above 0.
    Finite { time: f64 },
    /// On a finite step that belongs to the infinite one before it, and lets loops catch up with what that has finished.
    RestOfSkip,
}

impl Phase {
    /// The start has been passed, and no more is known.
    pub(super) const JUST_BEGUN: Self = Self::Begun { margin: LEAST_MARGIN };

    #[inline]
    pub(super) fn margin(self) -> f64 {
        if let Self::Begun { margin } = self { margin } else { 0.0 }
    }

    /// The phase that tells a finite `time`, if there is one to tell.
    #[inline]
    pub(super) fn finite(time: f64) -> Self {
        if 0.0 < time && time < f64::INFINITY { Self::Finite { time } } else { Self::Fresh }
    }

    /// Begun, with a margin of at least `least`.
    #[inline]
    pub(super) fn begun_with(self, least: f64) -> Self {
        Self::Begun { margin: max(self.margin(), max(least, LEAST_MARGIN)) }
    }

    /// The phase of a time that is made from two: the one that says more.
    #[inline]
    pub(super) fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Begun { margin }, other) | (other, Self::Begun { margin }) => {
                other.begun_with(margin)
            }
            (Self::BeforeStart, _) | (_, Self::BeforeStart) => Self::BeforeStart,
            _ => Self::Fresh,
        }
    }

    /// The same phase on a clock that `scale` converts to.
    #[inline]
    pub(super) fn scaled(self, scale: impl Fn(f64) -> f64) -> Self {
        match self {
            Self::Begun { margin } => {
                Self::Begun { margin: min(max(scale(margin), LEAST_MARGIN), f64::MAX) }
            }
            Self::Finite { time } => Self::finite(scale(time)),
            phase => phase,
        }
    }
}
