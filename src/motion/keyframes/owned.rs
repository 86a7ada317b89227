//! Keys in a list of their own, which can hold tangents, grow and be saved.

use alloc::vec::Vec;

use super::columns::Key;
use super::{Keyframes, OwnedKeys};
use crate::base::error::Error;
use crate::base::time::Seconds;
use crate::ease::curve::Ease;
use crate::value::mix::mix;
use crate::value::{Animatable, Vector, checked};

impl<T: Animatable> Keyframes<T> {
    /// Keys as `(time, value)`, joined by straight lines.
    ///
    /// # Errors
    ///
    /// If there are no keys, or one is not finite, or is earlier than the one before it. The error
    /// names its index.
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
        // Adding 0 turns -0 into 0.
        let keys = given
            .into_iter()
            .map(|(time, value, ease)| Key::new(time.into().signed() + 0.0, value, ease));
        Self::from_list(OwnedKeys::new(keys))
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
        for (index, pair) in velocities.iter().enumerate() {
            let holds = is_infinite(pair[1])
                || velocities.get(index + 1).is_some_and(|next| is_infinite(next[0]));
            let finite =
                pair.map(|velocity| velocity.each(|x| if x.is_infinite() { 0.0 } else { x }));
            let finite = checked("velocity", finite).map_err(|error| error.at_index(index))?;
            keyframes.keys.reshape(index, |key| {
                (key.ease, key.velocities) =
                    (if holds { Ease::StepEnd } else { Ease::Linear }, Some(finite))
            });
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
}
