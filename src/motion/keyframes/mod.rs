mod curve;
mod idle;
mod live;

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::fmt;

use crate::base::error::{Error, within};
use crate::base::math::max;
use crate::base::playhead::Playhead;
use crate::base::seconds::Seconds;
use crate::ease::curve::Ease;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::leg::Leg;
use crate::value::mix::mix;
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
    pub(crate) keys: VecDeque<Key<T>>,
    pub(crate) smooth: bool,
    pub(crate) closed: bool,
    /// For a live track: how long it coasts past its last key, and the time that has passed since that ended.
    pub(crate) live: Option<[f64; 2]>,
    pub(crate) head: Playhead,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Key<T: Animatable> {
    pub(crate) time: f64,
    /// From the key before to this one.
    pub(crate) leg: Leg<T>,
    /// Leads on to the next key.
    pub(crate) ease: Ease,
    /// The velocities with which it is reached and left, if they were given.
    pub(crate) velocities: Option<[T::Offset; 2]>,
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
        let mut keys: VecDeque<Key<T>> = VecDeque::new();
        for (time, value, ease) in given {
            let key = Key::after(keys.back(), time.into(), value, ease);
            keys.push_back(key.map_err(|error| error.at_index(keys.len()))?);
        }
        let empty =
            || Error::number("the number of keys", 0.0, "at least 1, not empty").at_index(0);
        let head = Playhead::once(keys.back().ok_or_else(empty)?.time);
        Ok(Self { keys, smooth: false, closed: false, live: None, head })
    }

    /// Keys as `(time, value, velocity_in, velocity_out)`, joined by cubic Hermite segments: the cubic
    /// splines of glTF, and the curves of Unity. Velocities are in the value's units a second. As in Unity,
    /// an infinite one holds the earlier value over its segment.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or if a velocity is NaN.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let toss = Keyframes::hermite([(0.0, 0.0, 0.0, 10.0), (2.0, 0.0, -10.0, 0.0)])?;
    /// assert_eq!(toss.sample(1.0), 5.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn hermite<S: Into<Seconds>>(
        given: impl IntoIterator<Item = (S, T, T::Velocity, T::Velocity)>,
    ) -> Result<Self, Error> {
        let mut velocities = Vec::new();
        let mut keyframes =
            Self::new(given.into_iter().map(|(time, value, velocity_in, velocity_out)| {
                velocities.push([velocity_in, velocity_out].map(T::from_velocity));
                (time, value)
            }))?;
        let is_infinite =
            |velocity: T::Offset| velocity.each(|x| f64::from(x.is_infinite())) != Vector::ZERO;
        for (index, (key, pair)) in keyframes.keys.iter_mut().zip(&velocities).enumerate() {
            if is_infinite(pair[1])
                || velocities.get(index + 1).is_some_and(|next| is_infinite(next[0]))
            {
                key.ease = Ease::StepEnd;
            }
            let finite =
                pair.map(|velocity| velocity.each(|x| if x.is_infinite() { 0.0 } else { x }));
            key.velocities =
                Some(checked("velocity", finite).map_err(|error| error.at_index(index))?);
        }
        Ok(keyframes)
    }

    /// A punch: from `rest` out to just `peak`, and back through two smaller swings to just `rest`.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or `duration` is negative.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let scale = Keyframes::punch(1.0, 1.5, 0.3)?;
    /// assert_eq!([0.0, 0.05, 0.3].map(|time| scale.sample(time)), [1.0, 1.5, 1.0]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn punch(rest: T, peak: T, duration: impl Into<Seconds>) -> Result<Self, Error> {
        let (rest, peak) = (checked("rest", rest)?, checked("peak", peak)?);
        let duration = duration.into().checked("duration")?;
        // The turning points of three half waves, whose size falls as the square of the time left.
        let turns = [(1.0, 1.0), (3.0, -4.0 / 9.0), (5.0, 1.0 / 9.0)];
        let turns = turns
            .map(|(sixths, size)| (duration / 6.0 * sixths, mix(rest, peak, size), Ease::Cosine));
        Self::eased([(0.0, rest, Ease::SineOut)].into_iter().chain(turns).chain([(
            duration,
            rest,
            Ease::Linear,
        )]))
    }

    /// Makes smooth keys ready to loop: they pass from their last key to their first with no stop, as if
    /// the two were one. Give both the same value, and then call [`forever`](crate::Compose::forever).
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let wave = [(0.0, 0.0), (1.0, 4.0), (2.0, 0.0), (3.0, -4.0), (4.0, 0.0)];
    /// let mut bob = Keyframes::new(wave)?.smooth().closed().forever();
    /// assert_eq!((bob.step(8.0), bob.velocity()), (0.0, 4.0));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn closed(self) -> Self {
        Self { closed: true, ..self }
    }

    /// Whether it has been [`closed`](Self::closed).
    ///
    /// ```
    /// assert!(portamento::Keyframes::new([(0.0, 1.0)])?.closed().is_closed());
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn is_closed(&self) -> bool {
        self.closed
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
        Ok(Self { time, leg, ease, velocities: None })
    }
}

impl<T: Animatable> Motion for Keyframes<T> {
    type Value = T;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        let unused = self.head.advance(dt);
        if let Some([_, starved]) = &mut self.live {
            *starved += if unused < Seconds::INFINITY { unused.get() } else { 0.0 };
        }
        unused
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
        T::to_velocity(if self.arrived() { Vector::ZERO } else { self.rate() })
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
        self.head = self.head.at(0.0);
        self.live = self.live.map(|[coast, _]| [coast, 0.0]);
        self.advance(time);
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
            .field("closed", &self.closed)
            .field("coast", &self.coast())
            .finish()
    }
}
