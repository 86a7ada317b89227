use alloc::vec::Vec;

use crate::base::clock::reached;
use crate::base::error::{Error, within};
use crate::base::math::clamp;
use crate::base::seconds::Seconds;
use crate::base::timer::Timer;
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
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Keyframes<T: Animatable> {
    pub(crate) keys: Vec<Key<T>>,
    pub(crate) smooth: bool,
    pub(crate) timer: Timer,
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
        let timer = Timer::new(keys.last().ok_or_else(empty)?.time);
        Ok(Self { keys, smooth: false, timer })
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
        self.keys[index].leg.span.zip(self.keys[index + 1].leg.span, mean).saturated()
    }

    /// How many keys have been reached.
    fn reached(&self, timer: &Timer) -> usize {
        let unstarted = timer.clock.now() == 0.0 && !timer.done();
        let reached = self.keys.partition_point(|key| reached(timer.elapsed(), key.time));
        if unstarted { reached.min(1) } else { reached }
    }

    /// The segment that starts at the last key reached, and how far through it the time is.
    fn segment(&self, timer: &Timer) -> Option<(usize, f64)> {
        let index = self.reached(timer).checked_sub(1)?;
        let (key, next) = (&self.keys[index], self.keys.get(index + 1)?);
        Some((index, clamp((timer.elapsed() - key.time) / (next.time - key.time), 0.0, 1.0)))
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

    fn value_at(&self, timer: &Timer) -> T {
        match self.segment(timer) {
            Some((index, x)) if x > 0.0 => {
                self.keys[index + 1].leg.locate(self.trace(index, x, false).0).0
            }
            _ => self.keys[self.reached(timer).saturating_sub(1)].leg.end(),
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
        self.timer.advance(dt.get()).into()
    }

    fn value(&self) -> T {
        self.value_at(&self.timer)
    }

    fn arrived(&self) -> bool {
        self.timer.done()
    }

    fn idle(&self) -> Seconds {
        let reached = self.reached(&self.timer);
        let Some(next) = self.keys.get(reached) else { return Seconds::INFINITY };
        let held = next.leg.span == Vector::ZERO || self.keys[reached - 1].ease == Ease::StepEnd;
        if held { (next.time - self.timer.elapsed()).into() } else { Seconds::ZERO }
    }

    fn scheduled(&self) -> Seconds {
        self.timer.left().into()
    }
}

impl<T: Animatable> Kinematic for Keyframes<T> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        let moving = self
            .segment(&self.timer)
            .filter(|&(index, _)| self.keys[index + 1].time > self.keys[index].time);
        T::to_velocity(moving.map_or(Vector::ZERO, |(index, x)| {
            let (place, slope) = self.trace(index, x, true);
            T::value_rate(place.gone, slope.over(self.keys[index + 1].time - self.keys[index].time))
        }))
    }
}

impl<T: Animatable> Seek for Keyframes<T> {
    fn duration(&self) -> Seconds {
        self.timer.duration.into()
    }

    fn elapsed(&self) -> Seconds {
        self.timer.elapsed().into()
    }

    fn sample_at(&self, time: Seconds) -> T {
        self.value_at(&self.timer.at(time.get()))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.timer.seek(time.get());
    }
}
