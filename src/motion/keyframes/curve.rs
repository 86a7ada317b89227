//! The value and the velocity between keys.

use super::Keyframes;
use crate::base::math::clamp;
use crate::base::playhead::Playhead;
use crate::ease::curve::Ease;
use crate::traits::Warp;
use crate::value::cubic::Cubic;
use crate::value::leg::Place;
use crate::value::{Animatable, Vector, moved};

impl<T: Animatable> Keyframes<T> {
    /// How many keys have been reached. It is on its first until it has started.
    pub(super) fn reached(&self, head: &Playhead) -> usize {
        let reached = self.keys.partition_point(|key| head.has_reached(key.time));
        if head.time().is_past_start() || head.is_over() { reached } else { reached.min(1) }
    }

    /// The segment that starts at the last key reached, and how far through it the time is.
    pub(super) fn segment(&self, head: &Playhead) -> Option<(usize, f64)> {
        let index = self.reached(head).checked_sub(1)?;
        let (key, next) = (&self.keys[index], self.keys.get(index + 1)?);
        let length = next.time - key.time;
        let time = key.ease.read_time(head.time().with_own_margin() - key.time, length);
        Some((index, if time == 0.0 { 0.0 } else { clamp(time / length, 0.0, 1.0) }))
    }

    /// The time and the way from the key at `index` to the next, if no ease shapes that segment.
    fn chord(&self, index: usize) -> Option<(f64, T::Offset)> {
        let (key, next) = (self.keys.get(index)?, self.keys.get(index + 1)?);
        (key.ease == Ease::Linear && next.time > key.time)
            .then_some((next.time - key.time, next.leg.span))
    }

    /// The velocity at a key, times the length `time` of the segment `before` it or after it.
    ///
    /// Unless it was given, it is the weighted harmonic mean of the two segments' slopes (Fritsch and
    /// Butland), which is at most three times either, and so keeps both cubics monotone.
    fn tangent(&self, index: usize, before: bool, time: f64) -> T::Offset {
        if let Some(velocities) = self.keys[index].velocities {
            return velocities[usize::from(!before)].times(time).saturated();
        }
        let last = self.keys.len() - 1;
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
        let given = |index: usize| self.keys[index].velocities.is_some();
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
        let (ease, span) = (&self.keys[index].ease, self.keys[index + 1].leg.span);
        let (y, slope) = (ease.at(x), if wanted { ease.slope(x) } else { 0.0 });
        (Place::along(span, y, 1.0 - y), span.times(if slope.is_finite() { slope } else { 0.0 }))
    }

    /// The velocity at `x` in a segment; zero in one of no length.
    fn rate_in(&self, index: usize, x: f64) -> T::Offset {
        let (time, (place, slope)) =
            (self.keys[index + 1].time - self.keys[index].time, self.trace(index, x, true));
        if time > 0.0 {
            T::value_rate(place.gone, slope.over(time)).saturated()
        } else {
            Vector::ZERO
        }
    }

    /// The velocity with which a live track goes on past its last key.
    pub(super) fn coasting_velocity(&self) -> T::Offset {
        let last = self.keys.len() - 1;
        match (self.live, self.keys[last].velocities) {
            (None | Some([0.0, _]), _) => Vector::ZERO,
            (_, Some([_, leaving])) => leaving,
            _ => last.checked_sub(1).map_or(Vector::ZERO, |index| self.rate_in(index, 1.0)),
        }
    }

    pub(super) fn rate(&self) -> T::Offset {
        match self.segment(&self.head) {
            Some((index, x)) => self.rate_in(index, x),
            None if self.reached(&self.head) == self.keys.len() => self.coasting_velocity(),
            None => Vector::ZERO,
        }
    }

    pub(super) fn value_at(&self, head: &Playhead) -> T {
        if let Some((index, x)) = self.segment(head).filter(|&(_, x)| x > 0.0) {
            return self.keys[index + 1].leg.locate(self.trace(index, x, false).0).0;
        }
        let reached = self.reached(head);
        let key = &self.keys[reached.saturating_sub(1)];
        match head.position() - key.time {
            beyond if beyond > 0.0 && reached == self.keys.len() => {
                moved(key.leg.end(), self.coasting_velocity().times(beyond).saturated())
            }
            _ => key.leg.end(),
        }
    }
}
