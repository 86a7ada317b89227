use alloc::vec::Vec;
use core::fmt;

use crate::base::error::{Error, within};
use crate::base::math::{clamp, max};
use crate::base::playhead::Playhead;
use crate::base::seconds::Seconds;
use crate::ease::curve::Ease;
use crate::traits::{Kinematic, Motion, Seek, Warp};
use crate::value::cubic::Cubic;
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector, checked};

/// A value that passes through keys at set times.
///
/// It waits on the first key until that key's time, and arrives on the last. Two keys at the same
/// time are a cut, at which the later one holds. Finding the segment takes logarithmic time.
///
/// ```
/// # use portamento::prelude::*;
/// let flash = Keyframes::new([(0.0, 0.0), (1.0, 5.0), (1.0, 9.0)])?;
/// assert_eq!([0.5, 1.0].map(|time| flash.sample(time)), [2.5, 9.0]);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Keyframes<T: Animatable> {
    pub(crate) keys: Vec<Key<T>>,
    pub(crate) smooth: bool,
    pub(crate) head: Playhead,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Key<T: Animatable> {
    pub(crate) time: f64,
    /// From the key before to this one.
    pub(crate) leg: Leg<T>,
    /// Leads on to the next key.
    pub(crate) ease: Ease,
}

impl<T: Animatable> Keyframes<T> {
    /// Keys as `(time, value)`, joined by straight lines.
    ///
    /// # Errors
    ///
    /// If there are no keys, or one is not finite or is earlier than the one before it. The error
    /// names its index.
    ///
    /// ```
    /// let error = portamento::Keyframes::new([(0.0, 1), (2.0, 5), (1.0, 9)]).unwrap_err();
    /// assert_eq!(error.position(), Some(2));
    /// ```
    pub fn new<S: Into<Seconds>>(keys: impl IntoIterator<Item = (S, T)>) -> Result<Self, Error> {
        Self::eased(keys.into_iter().map(|(time, value)| (time, value, Ease::Linear)))
    }

    /// Keys as `(time, value, ease)`, where the ease leads on to the next key.
    /// [`Ease::StepEnd`] holds a key's value until then.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let keys = [(0.0, 0.0, Ease::QuadIn), (1.0, 8.0, Ease::StepEnd), (3.0, 0.0, Ease::Linear)];
    /// let jump = Keyframes::eased(keys)?;
    /// assert_eq!([0.5, 2.9, 3.0].map(|time| jump.sample(time)), [2.0, 8.0, 0.0]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn eased<S: Into<Seconds>>(
        given: impl IntoIterator<Item = (S, T, Ease)>,
    ) -> Result<Self, Error> {
        let mut keys: Vec<Key<T>> = Vec::new();
        for (time, value, ease) in given {
            let key = Key::after(keys.last(), time.into(), value, ease);
            keys.push(key.map_err(|error| error.at_index(keys.len()))?);
        }
        let empty =
            || Error::number("the number of keys", 0.0, "at least 1, not empty").at_index(0);
        let head = Playhead::once(keys.last().ok_or_else(empty)?.time);
        Ok(Self { keys, smooth: false, head })
    }

    /// Rounds the corners between its linear segments, without overshooting any key.
    ///
    /// Each component follows a monotone cubic, which comes to rest where that component turns
    /// round, and at the ends of each run of linear segments.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let climb = Keyframes::new([(0.0, 0.0), (1.0, 9.0), (2.0, 10.0), (3.0, 0.0)])?.smooth();
    /// assert_eq!(climb.sample(1.0), 9.0);
    /// assert!((0..300).all(|tick| climb.sample(f64::from(tick) / 100.0) <= 10.0));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn smooth(self) -> Self {
        Self { smooth: true, ..self }
    }

    /// Whether [`smooth`](Self::smooth) has rounded its corners.
    ///
    /// ```
    /// assert!(portamento::Keyframes::new([(0.0, 1.0)])?.smooth().is_smooth());
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn is_smooth(&self) -> bool {
        self.smooth
    }

    /// The time, the value and the ease of each key.
    ///
    /// ```
    /// let keys = portamento::Keyframes::new([(0.0, 4), (1.0, 9)])?;
    /// assert!(keys.keys().map(|(_, value, _)| value).eq([4, 9]));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = (Seconds, T, &Ease)> + ExactSizeIterator {
        self.keys.iter().map(|key| (key.time.into(), key.leg.to, &key.ease))
    }

    /// The time from the key at `index` to the next, if that segment is a smooth one.
    fn smooth_time(&self, index: usize) -> Option<f64> {
        let (key, next) = (self.keys.get(index)?, self.keys.get(index + 1)?);
        (self.smooth && key.ease == Ease::Linear && next.time > key.time)
            .then_some(next.time - key.time)
    }

    /// The velocity at a key, times the length of the segment `before` it or after it.
    ///
    /// It is the weighted harmonic mean of the two segments' slopes (Fritsch and Butland), which
    /// is at most three times either, and so keeps both cubics monotone.
    fn tangent(&self, index: usize, before: bool) -> T::Offset {
        let times = index
            .checked_sub(1)
            .and_then(|previous| self.smooth_time(previous))
            .zip(self.smooth_time(index));
        let Some((early, late)) = times else { return Vector::ZERO };
        let weight = (1.0 + late / (early + late)) / 3.0;
        let time = if before { early } else { late };
        let mean = |a: f64, b: f64| match a.signum() == b.signum() && a != 0.0 && b != 0.0 {
            true => time / (weight * early / a + (1.0 - weight) * late / b),
            false => 0.0,
        };
        let (arriving, leaving) = (self.keys[index].leg.span, self.keys[index + 1].leg.span);
        let rate = arriving.zip(leaving, mean).saturated();
        if before { T::offset_rate(arriving, rate) } else { rate }
    }

    /// How many keys have been reached. It is on its first until it has started.
    fn reached(&self, head: &Playhead) -> usize {
        let reached = self.keys.partition_point(|key| head.has_reached(key.time));
        if head.time().is_past_start() || head.is_over() { reached } else { reached.min(1) }
    }

    /// The segment that starts at the last key reached, and how far through it the time is.
    fn segment(&self, head: &Playhead) -> Option<(usize, f64)> {
        let index = self.reached(head).checked_sub(1)?;
        let (key, next) = (&self.keys[index], self.keys.get(index + 1)?);
        let length = next.time - key.time;
        let time = key.ease.read_time(head.time().with_own_margin() - key.time, length);
        Some((index, if time == 0.0 { 0.0 } else { clamp(time / length, 0.0, 1.0) }))
    }

    /// The times between which the value stays as it is now.
    fn still_between(&self) -> [f64; 2] {
        let (now, reached) = (self.head.position(), self.reached(&self.head));
        let (mut since, mut until) = (now, now);
        let mut first = reached.saturating_sub(1);
        let mut last = first;
        match self.segment(&self.head) {
            Some((index, x)) if self.keys[index + 1].leg.span != Vector::ZERO => {
                let (key, next) = (&self.keys[index], &self.keys[index + 1]);
                let y = key.ease.at(x);
                let Some(flat) = key.ease.flat_around(x).filter(|_| x > 0.0 || y == 0.0) else {
                    return [now, now];
                };
                [since, until] = flat.map(|x| key.time + x * (next.time - key.time));
                first = if flat[0] == 0.0 && y == 0.0 { index } else { usize::MAX };
                last = if flat[1] == 1.0 && y == 1.0 { index + 1 } else { usize::MAX };
            }
            _ => {}
        }
        // From a key that holds the present value, it goes on through each segment of no way.
        let level = |key: &&Key<T>| key.leg.span == Vector::ZERO;
        if let Some(before) = self.keys.get(..first.saturating_add(1)) {
            let key = before.len() - before.iter().rev().take_while(level).count();
            since = key.checked_sub(1).map_or(0.0, |key| self.flat_beside(key, key - 1, 1.0));
        }
        if let Some(after) = self.keys.get(last.saturating_add(1)..) {
            let key = last + after.iter().take_while(level).count();
            until = self.flat_beside(key, key, 0.0);
        }
        [since, until]
    }

    /// How far the value of a `key` lasts into the `segment` that has it at the progress `end`.
    fn flat_beside(&self, key: usize, segment: usize, end: f64) -> f64 {
        let Some([from, to]) = self.keys.get(segment..segment + 2) else {
            return self.keys[key].time;
        };
        let x = clamp(end, 0.0, 1_f64.next_down());
        match from.ease.flat_around(x).filter(|_| from.ease.at(x) == end) {
            Some(flat) => from.time + flat[usize::from(end == 0.0)] * (to.time - from.time),
            None => self.keys[key].time,
        }
    }

    /// The place in a segment, and its derivative by `x` if that is `wanted`.
    fn trace(&self, index: usize, x: f64, wanted: bool) -> (Place<T::Offset>, T::Offset) {
        let (ease, span) = (&self.keys[index].ease, self.keys[index + 1].leg.span);
        if self.smooth_time(index).is_some() {
            let cubic = Cubic {
                span,
                tangents: [self.tangent(index, false), self.tangent(index + 1, true)],
            };
            return (cubic.place(x), cubic.slope(x));
        }
        let (y, slope) = (ease.at(x), if wanted { ease.slope(x) } else { 0.0 });
        (Place::along(span, y, 1.0 - y), span.times(if slope.is_finite() { slope } else { 0.0 }))
    }

    fn value_at(&self, head: &Playhead) -> T {
        match self.segment(head) {
            Some((index, x)) if x > 0.0 => {
                self.keys[index + 1].leg.locate(self.trace(index, x, false).0).0
            }
            _ => self.keys[self.reached(head).saturating_sub(1)].leg.end(),
        }
    }
}

impl<T: Animatable> Key<T> {
    fn after(before: Option<&Self>, time: Seconds, value: T, ease: Ease) -> Result<Self, Error> {
        let (time, value) = (time.checked("time")?, checked("value", value)?);
        within(
            "time",
            time,
            before.map_or(0.0, |key| key.time)..,
            "at least that of the key before",
        )?;
        let leg = match before {
            Some(key) => Leg::new((key.leg.end(), Vector::ZERO), value, None),
            None => Leg::staying(value),
        };
        Ok(Self { time, leg, ease })
    }
}

impl<T: Animatable> Motion for Keyframes<T> {
    type Value = T;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.head.advance(dt)
    }

    fn value(&self) -> T {
        self.value_at(&self.head)
    }

    fn arrived(&self) -> bool {
        self.head.arrived()
    }

    fn idle(&self) -> Seconds {
        if self.arrived() {
            return Seconds::INFINITY;
        }
        Seconds::from(self.still_between()[1]) - self.head.position()
    }
}

impl<T: Animatable> Kinematic for Keyframes<T> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        let moving = self
            .segment(&self.head)
            .filter(|&(index, _)| self.keys[index + 1].time > self.keys[index].time);
        T::to_velocity(moving.map_or(Vector::ZERO, |(index, x)| {
            let (place, slope) = self.trace(index, x, true);
            T::value_rate(place.gone, slope.over(self.keys[index + 1].time - self.keys[index].time))
        }))
    }
}

impl<T: Animatable> Seek for Keyframes<T> {
    fn duration(&self) -> Seconds {
        self.head.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.head.elapsed()
    }

    fn sample_at(&self, time: Seconds) -> T {
        self.value_at(&self.head.at(time))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.head.seek_to(time);
    }

    fn idle_backward(&self) -> Seconds {
        max(self.head.position() - self.still_between()[0], 0.0).into()
    }
}

impl<T: Animatable + fmt::Debug> fmt::Debug for Keyframes<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Keyframes")
            .field("value", &self.value())
            .field("elapsed", &self.head.position())
            .field("keys", &Vec::from_iter(self.keys()))
            .field("smooth", &self.smooth)
            .finish()
    }
}
