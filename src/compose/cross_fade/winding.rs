//! Which way round a fade blends two angles or rotations.
//!
//! A fade sets out the short way. If its two values then pass opposite each other, the short way flips
//! to the other side, and the blend would jump. So the fade follows the gap between them as it changes,
//! and keeps to the way that it is on.

use core::array::from_fn;

use crate::base::math::{floor, min, round};
use crate::value::{Animatable, Vector};

/// For how many components of a value the way is kept. A fade's type does not name its value's type, so
/// the room is fixed.
pub(crate) const COMPONENTS: usize = 64;

/// The time between two looks at the values, where a long stretch is covered at once.
const LOOK_INTERVAL: f64 = 1.0 / 64.0;

/// The most looks in one stretch, which bounds its cost.
const MOST_LOOKS: f64 = 256.0;

/// The gap from the first value to the second, in whole radians. That is enough to tell its way round.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Winding(pub(crate) [i8; COMPONENTS]);

impl Winding {
    pub(crate) const SHORT_WAY: Self = Self([0; COMPONENTS]);

    /// The way from the first value to the second.
    #[inline]
    pub(super) fn gap<T: Animatable>(&self, [from, to]: [T; 2]) -> T::Offset {
        let short = T::offset(from, to, None);
        if !T::GOES_ROUND {
            return short;
        }
        let radians = |axis: usize| self.0.get(axis).map_or(0.0, |&radians| radians.into());
        T::way_near(short, T::in_shared_units(T::Offset::from_components(radians)))
    }

    /// The winding after the two values have moved, each by less than half a turn.
    pub(super) fn after<T: Animatable>(self, before: [T; 2], now: [T; 2]) -> Self {
        let [first_moved, second_moved] = [0, 1].map(|i| T::offset(before[i], now[i], None));
        let about = self.gap(before).plus(second_moved).minus(first_moved);
        let gap = T::way_near(T::offset(now[0], now[1], None), about);
        let scales = T::in_shared_units(T::Offset::ZERO.each(|_| 1.0));
        let radians = gap.zip(scales, |gap, scale| round(gap / scale));
        Self(from_fn(|axis| if axis < T::Offset::LEN { radians.component(axis) as i8 } else { 0 }))
    }
}

/// Into how many equal parts to divide `time`, to follow the values through it.
pub(super) fn looks_in(time: f64) -> u32 {
    min(floor(time / LOOK_INTERVAL) + 1.0, MOST_LOOKS) as u32
}
