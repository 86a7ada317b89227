//! The value and the velocity between keys.

use super::Keyframes;
use super::list::KeyList;
use crate::base::math::clamp;
use crate::base::playhead::Playhead;
use crate::ease::curve::Ease;
use crate::traits::Warp;
use crate::value::cubic::Cubic;
use crate::value::leg::Place;
use crate::value::{Animatable, Vector, moved};

impl<T: Animatable, K: KeyList<T>> Keyframes<T, K> {
    /// How many keys have been reached. It is on its first until it has started.
    pub(super) fn reached(&self, head: &Playhead) -> usize {
        let reached = self.keys.partition(|time| head.has_reached(time));
        if head.time().is_past_start() || head.is_over() { reached } else { reached.min(1) }
    }

    /// The segment that starts at the last key reached, and how far through it the time is.
    pub(super) fn segment(&self, head: &Playhead) -> Option<(usize, f64)> {
        let index = self.reached(head).checked_sub(1)?;
        let (length, time) =
            (self.length(index)?, head.time().with_own_margin() - self.keys.time(index));
        let time = self.keys.ease(index).map_or(time.get(), |ease| ease.read_time(time, length));
        Some((index, if time == 0.0 { 0.0 } else { clamp(time / length, 0.0, 1.0) }))
    }

    /// The time from the key at `index` to the next, if both are there.
    pub(super) fn length(&self, index: usize) -> Option<f64> {
        (index < self.keys.count() - 1).then(|| self.keys.time(index + 1) - self.keys.time(index))
    }

    /// The time and the way from the key at `index` to the next, if no ease shapes that segment.
    fn chord(&self, index: usize) -> Option<(f64, T::Offset)> {
        let time = self.length(index).filter(|&time| time > 0.0)?;
        let is_straight = self.keys.ease(index).is_none_or(|ease| *ease == Ease::Linear);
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
        let leaving = match index == last {
            // More keys are on their way, so it does not slow down for the last.
            true if self.live.is_some() => arriving,
            true if self.closed => self.chord(0),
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
    fn rate_in(&self, index: usize, x: f64) -> T::Offset {
        let (time, (place, slope)) =
            (self.keys.time(index + 1) - self.keys.time(index), self.trace(index, x, true));
        if time > 0.0 {
            T::value_rate(place.gone, slope.over(time)).saturated()
        } else {
            Vector::ZERO
        }
    }

    /// The velocity with which a live track goes on past its last key.
    pub(super) fn coasting_velocity(&self) -> T::Offset {
        let last = self.keys.count() - 1;
        match (self.live, self.keys.velocities(last)) {
            (None | Some([0.0, _]), _) => Vector::ZERO,
            (_, Some([_, leaving])) => leaving,
            _ => last.checked_sub(1).map_or(Vector::ZERO, |index| self.rate_in(index, 1.0)),
        }
    }

    pub(super) fn rate(&self) -> T::Offset {
        match self.segment(&self.head) {
            Some((index, x)) => self.rate_in(index, x),
            None if self.reached(&self.head) == self.keys.count() => self.coasting_velocity(),
            None => Vector::ZERO,
        }
    }

    pub(super) fn value_at(&self, head: &Playhead) -> T {
        if let Some((index, x)) = self.segment(head).filter(|&(_, x)| x > 0.0) {
            return self.keys.leg(index + 1).locate(self.trace(index, x, false).0).0;
        }
        let reached = self.reached(head);
        let key = reached.saturating_sub(1);
        let value = self.keys.leg(key).end();
        match head.position() - self.keys.time(key) {
            beyond if beyond > 0.0 && reached == self.keys.count() => {
                moved(value, self.coasting_velocity().times(beyond).saturated())
            }
            _ => value,
        }
    }
}
