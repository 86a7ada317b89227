//! What a track guessed wrong, fading out.
//!
//! A key that is pushed while the track plays can change where the track ought to be now. The keys stay
//! as they were given. The difference between what was shown and what the keys now say is added on top
//! of them, and shrinks to nothing. It is a function of time, so seeking and sampling agree with stepping.

use super::Keyframes;
use super::curve::beyond;
use super::list::KeyList;
use crate::base::math::{max, min};
use crate::base::time::Playhead;
use crate::value::{Animatable, Vector, turned};

/// The time over which a wrong guess fades, unless there is a key to be met. A shorter one looks like a jump, and a longer one
/// leaves a ghost wrong through many more snapshots.
#[cfg(feature = "alloc")]
pub(super) const FADE: f64 = 0.2;

/// A key that comes this far ahead is met, however wrong the guess was: three frames, less a rounding.
#[cfg(feature = "alloc")]
pub(super) const SURE_LEAD: f64 = 0.0499;

/// The time in which a smooth track turns from the velocity that it guessed to that of its keys.
const TURN: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Correction<T: Animatable> {
    /// The track's time when the key came.
    pub(crate) since: f64,
    /// How long the fade takes.
    pub(crate) length: f64,
    /// When the correction ends: with its fade, or sooner at a cut.
    pub(crate) until: f64,
    /// The value that was shown when the key came.
    pub(crate) shown: T,
    /// The way from the keys' value to the shown one, at that time.
    pub(crate) offset: T::Offset,
    /// On a smooth track, the rate of that offset then. A track with corners has none, and closes
    /// the gap at a steady speed.
    pub(crate) rate: Option<T::Offset>,
}

impl<T: Animatable> Correction<T> {
    /// How long the correction has been fading at `head`, if it applies there.
    pub(super) fn age(&self, head: &Playhead) -> Option<f64> {
        let has_begun = self.since == 0.0 || head.has_reached(self.since);
        (has_begun && !head.has_reached(self.until)).then(|| max(head.position() - self.since, 0.0))
    }

    /// The offset at this age, and its rate.
    fn at(&self, age: f64) -> [T::Offset; 2] {
        let gone = min(age / self.length, 1.0);
        let left = 1.0 - gone;
        let Some(rate) = self.rate else {
            return [self.offset.times(left), self.offset.over(-self.length).saturated()];
        };
        // Two cubics: one starts on the offset at rest, and the other on zero at the rate.
        let to_turn = max(1.0 - age / min(TURN, self.length), 0.0);
        let offset = self.offset.times(left * left * (1.0 + 2.0 * gone));
        let closing = self.offset.times(-6.0 * gone * left / self.length);
        [
            offset.plus(rate.times(age * to_turn * to_turn)).saturated(),
            closing.plus(rate.times(to_turn * (3.0 * to_turn - 2.0))).saturated(),
        ]
    }
}

impl<T: Animatable, K: KeyList<T>> Keyframes<T, K> {
    /// The value at `head`, with any correction, and what rounding has left out of it.
    #[inline(never)]
    pub(super) fn place_at(&self, head: &Playhead) -> (T, T::Offset) {
        let (value, residue) = self.place_of_keys(head);
        let Some((correction, age)) = self.correction_at(head) else { return (value, residue) };
        let way = residue.plus(correction.at(age)[0]).saturated();
        if age == 0.0 {
            // The sum would be off by a rounding, and a push must not move the value at all.
            return (correction.shown, way.minus(T::offset(value, correction.shown, None)));
        }
        beyond(value, self.within_sent(way, value, correction))
    }

    /// The velocity at `head`, with any correction.
    pub(super) fn rate_at(&self, head: &Playhead) -> T::Offset {
        let rate = self.rate_of_keys(head);
        let Some((correction, age)) = self.correction_at(head) else { return rate };
        let [offset, closing] = correction.at(age);
        let (value, residue) = self.place_of_keys(head);
        let way = residue.plus(offset).saturated();
        let held = self.within_sent(way, value, correction);
        if held == way {
            return turned::<T>(offset, rate).plus(T::value_rate(offset, closing)).saturated();
        }
        // The way to a value that stands still changes only because the keys move.
        let receding = |way: T::Offset| T::offset_rate(way.times(-1.0), rate).times(-1.0);
        let [shown, end] = self.ways_to_sent(value, correction);
        let changing = T::Offset::from_components(|axis| match held.component(axis) {
            held if held == way.component(axis) => closing.component(axis),
            0.0 => 0.0,
            held if held == shown.component(axis) => receding(shown).component(axis),
            _ => receding(end).component(axis),
        });
        turned::<T>(held, rate).plus(T::value_rate(held, changing)).saturated()
    }

    /// The correction that applies at `head`, if any, and its age.
    fn correction_at(&self, head: &Playhead) -> Option<(&Correction<T>, f64)> {
        self.keys.correction().and_then(|correction| Some((correction, correction.age(head)?)))
    }

    /// The `way` from the keys' `value` to the corrected one. A live track with no coast never shows what lies
    /// beyond its keys, so there each component is held among three values that do not: the keys' own, the one
    /// that was shown, and the one on which the correction ends.
    fn within_sent(&self, way: T::Offset, value: T, correction: &Correction<T>) -> T::Offset {
        if self.live.is_none_or(|live| live.coast > 0.0) {
            return way;
        }
        let [shown, end] = self.ways_to_sent(value, correction);
        let low = shown.zip(end, |shown, end| min(min(shown, end), 0.0));
        let high = shown.zip(end, |shown, end| max(max(shown, end), 0.0));
        way.zip(low, max).zip(high, min)
    }

    /// The ways from the keys' `value` to the one that was shown, and to the one on which the correction ends.
    fn ways_to_sent(&self, value: T, correction: &Correction<T>) -> [T::Offset; 2] {
        let end = self.place_of_keys(&self.head.at(correction.until)).0;
        [correction.shown, end].map(|other| T::offset(value, other, None))
    }
}
