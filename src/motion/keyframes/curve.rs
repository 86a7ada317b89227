//! The value and the velocity between keys.

use super::Keyframes;
use super::list::KeyList;
use crate::base::math::clamp;
use crate::base::time::{Playhead, Seconds};
use crate::ease::curve::Ease;
use crate::traits::Warp;
use crate::value::cubic::Cubic;
use crate::value::leg::Place;
use crate::value::{Animatable, Vector};

impl<T: Animatable, K: KeyList<T>> Keyframes<T, K> {
    /// The index of the last key that is not after `time`, or else 0.
    #[inline]
    pub(super) fn key_before(&self, time: f64) -> usize {
        let (last, keys) = (self.last_key.0, &self.keys);
        let is_near =
            last + 2 < keys.count() && keys.time(last) <= time && time < keys.time(last + 2);
        if is_near {
            last + usize::from(keys.time(last + 1) <= time)
        } else {
            keys.partition(|key| key <= time).saturating_sub(1)
        }
    }

    /// The key before `time` and the value there, if that is in a straight segment, as most times are.
    #[inline(always)]
    pub(super) fn on_a_line(&self, time: Seconds) -> Option<(usize, T)> {
        let mut index = self.key_before(time.get());
        if self.smooth || index + 1 >= self.keys.count() || time.get() == 0.0 {
            return None;
        }
        let (start, end) = (self.keys.time(index), self.keys.time(index + 1));
        let mut part = (time.get() - start) / (end - start);
        // Where frames and keys have the same rate, a frame is often a rounding short of a key.
        if time.finishes(start, end) {
            (index, part) = (index + 1, 0.0);
            if index + 1 >= self.keys.count() || time.finishes(end, self.keys.time(index + 1)) {
                return None;
            }
        }
        let (from, to) = self.keys.straight_ends(index).filter(|_| time.get() >= start)?;
        Some((index, if part == 0.0 { from } else { T::part_way(from, to, part) }))
    }

    /// The value at `head`, where that is not [on a line](Self::on_a_line). Well inside a segment it takes a short way.
    #[inline(never)]
    pub(super) fn curved_value(&self, head: &Playhead) -> T {
        let (time, keys) = (head.time(), &self.keys);
        let index = self.key_before(time.get());
        let x = self.length(index).map_or(0.0, |length| (time.get() - keys.time(index)) / length);
        let is_inside = x > 0.0 && time.get() > 0.0 && !time.reaches(keys.time(index + 1));
        if is_inside && keys.correction().is_none() && !self.ease(index).can_jump() {
            return keys.leg(index + 1).locate(self.trace(index, x, false).0).0;
        }
        self.place_at(head).0
    }

    /// How many keys have been reached. It is on its first until it has started.
    pub(super) fn reached(&self, head: &Playhead) -> usize {
        let (time, keys) = (head.time(), &self.keys);
        let near = keys.partition(|key| key < 0.0 || head.has_reached(key));
        if head.is_over() {
            return near;
        } else if !time.is_past_start() {
            return near.min(keys.partition(|key| key < 0.0) + 1);
        }
        // A segment that is short beside the margin may end within that, and still not be over.
        let ahead = (1..near).rev().take_while(|&key| keys.time(key) > time.get());
        ahead
            .filter(|&key| !time.finishes(keys.time(key - 1), keys.time(key)))
            .last()
            .unwrap_or(near)
    }

    /// The segment that starts at the last key reached, and how far through it the time is.
    pub(super) fn segment(&self, head: &Playhead) -> Option<(usize, f64)> {
        let index = self.reached(head).checked_sub(1)?;
        let (length, time) =
            (self.length(index)?, head.time().for_parts().later(-self.keys.time(index)));
        let time = self.keys.ease(index).map_or(time.get(), |ease| ease.read_time(time, length));
        Some((index, if time == 0.0 { 0.0 } else { clamp(time / length, 0.0, 1.0) }))
    }

    /// The time from the key at `index` to the next, unless there is no next or that is a cut.
    #[inline]
    pub(super) fn length(&self, index: usize) -> Option<f64> {
        let is_joined = index < self.keys.count() - 1 && !self.keys.is_cut(index + 1);
        is_joined.then(|| self.keys.time(index + 1) - self.keys.time(index))
    }

    /// The time and the way from the key at `index` to the next, if no ease shapes that segment.
    #[inline(always)]
    pub(super) fn chord(&self, index: usize) -> Option<(f64, T::Offset)> {
        let time = self.length(index).filter(|&time| time > 0.0)?;
        let is_straight = self.keys.ease(index).is_none_or(Ease::is_linear);
        is_straight.then(|| (time, self.keys.leg(index + 1).span))
    }

    /// The velocity at a key, times the length `time` of the segment `before` it or after it.
    ///
    /// Unless it was given, it is the weighted harmonic mean of the two segments' slopes (Fritsch and
    /// Butland), which is at most three times either, and so keeps both cubics monotone.
    fn tangent(&self, index: usize, before: bool, time: f64) -> T::Offset {
        if let Some(velocities) = self.keys.velocities(index) {
            return velocities[usize::from(!before)].times(time).saturated();
        }
        let last = self.keys.count() - 1;
        let arriving =
            self.chord(if index == 0 && self.closed { last } else { index }.wrapping_sub(1));
        let leaving = match self.length(index) {
            // A live track coasts on from here, so it does not slow down.
            None if self.live.is_some() => arriving,
            None if self.closed && index == last => self.chord(0),
            _ => self.chord(index),
        };
        let Some(((early, arriving), (late, leaving))) = arriving.zip(leaving) else {
            return Vector::ZERO;
        };
        let weight = (1.0 + late / (early + late)) / 3.0;
        let mean = |a: f64, b: f64| match a.signum() == b.signum() && a != 0.0 && b != 0.0 {
            true => time / (weight * early / a + (1.0 - weight) * late / b),
            false => 0.0,
        };
        arriving.zip(leaving, mean).saturated()
    }

    /// The segment from the key at `index`, if it is a cubic.
    pub(super) fn cubic(&self, index: usize) -> Option<Cubic<T::Offset>> {
        let given = |index: usize| self.keys.velocities(index).is_some();
        let (time, span) =
            self.chord(index).filter(|_| self.smooth || given(index) && given(index + 1))?;
        let last = T::offset_rate(span, self.tangent(index + 1, true, time));
        Some(Cubic { span, tangents: [self.tangent(index, false, time), last] })
    }

    /// The place in a segment, and its derivative by `x` if that is `wanted`.
    fn trace(&self, index: usize, x: f64, wanted: bool) -> (Place<T::Offset>, T::Offset) {
        if let Some(cubic) = self.cubic(index) {
            return (cubic.place(x), cubic.slope(x));
        }
        let (ease, span) = (self.keys.ease(index), self.keys.leg(index + 1).span);
        let (y, slope) =
            ease.map_or((x, 1.0), |ease| (ease.at(x), if wanted { ease.slope(x) } else { 0.0 }));
        (Place::along(span, y, 1.0 - y), span.times(if slope.is_finite() { slope } else { 0.0 }))
    }

    /// The velocity at `x` in a segment; zero in one of no length.
    pub(super) fn rate_in(&self, index: usize, x: f64) -> T::Offset {
        let (time, (place, slope)) =
            (self.keys.time(index + 1) - self.keys.time(index), self.trace(index, x, true));
        if time > 0.0 {
            T::value_rate(place.gone, slope.over(time)).saturated()
        } else {
            Vector::ZERO
        }
    }

    /// The velocity that the keys alone give at `head`.
    pub(super) fn rate_of_keys(&self, head: &Playhead) -> T::Offset {
        match (self.segment(head), self.reached(head).checked_sub(1)) {
            (Some((index, x)), _) => self.rate_in(index, x),
            (None, Some(last)) => self.coasting_rate(last, head),
            (None, None) => Vector::ZERO,
        }
    }

    /// The value that the keys alone give at `head`, and what rounding has left out of it.
    pub(super) fn place_of_keys(&self, head: &Playhead) -> (T, T::Offset) {
        let (key, coasted) = match self.segment(head) {
            Some((index, x)) if x > 0.0 => {
                return self.keys.leg(index + 1).locate(self.trace(index, x, false).0);
            }
            Some((index, _)) => (index, Vector::ZERO),
            None => match self.reached(head).checked_sub(1) {
                Some(last) => (last, self.coasted(last, head)),
                None => (0, Vector::ZERO),
            },
        };
        beyond(self.keys.leg(key).end(), coasted)
    }
}

/// The value that is `way` beyond `value`, and what rounding has left out of it.
pub(super) fn beyond<T: Animatable>(value: T, way: T::Offset) -> (T, T::Offset) {
    if way == Vector::ZERO { (value, way) } else { T::between(value, value, way, way.times(-1.0)) }
}
