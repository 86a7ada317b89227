use super::engine::replayed::Replayed;
use super::engine::timed_by;
use super::macros::{debug_fields, inner};
use super::scaled;
use crate::base::time::{Playhead, Seconds};
use crate::compose::repeat::Repeat;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::{Animatable, Vector, moved, turned};

/// A loop whose laps add up: each starts where the one before ended. [`Repeat::additive`] makes it.
///
/// ```
/// # use portamento::{Additive, prelude::*};
/// let mut hops: Additive<Tween<f32>> = Tween::cosine(0.0, 2.0, 0.5).repeat(3).additive();
/// assert_eq!([0.75, 9.0].map(|dt| hops.step(dt)), [3.0, 6.0]);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Additive<M> {
    pub(crate) engine: Replayed<M>,
}

impl<M: Seek<Value: Animatable>> Repeat<M> {
    /// Makes each lap start where the one before ended, so that three hops go three times as far. Laps
    /// that alternate do so already.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut tick = Tween::cosine(Angle::degrees(0.0), Angle::degrees(6.0), 0.25).hold(0.75).forever().additive();
    /// assert_eq!(tick.step(14.5).to_degrees().round(), 90.0);
    /// ```
    pub fn additive(self) -> Additive<M> {
        Additive { engine: self.engine }
    }
}

impl<T: Animatable, M: Seek<Value = T>> Additive<M> {
    /// How many laps the loop has completed.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut hops = Tween::cosine(0.0, 2.0, 0.5).forever().additive();
    /// hops.step(1.25);
    /// assert_eq!(hops.laps(), 2);
    /// ```
    #[must_use]
    pub fn laps(&self) -> u64 {
        self.engine.current_head().laps_and_rest().0
    }

    /// How many laps the loop makes in all; `None` if it goes on for ever.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::cosine(0.0, 2.0, 0.5).repeat(3).additive().plays(), Some(3));
    /// ```
    #[must_use]
    pub fn plays(&self) -> Option<u32> {
        self.engine.head.plays()
    }

    inner!(
        /// The laps that are over count as laps of the changed motion.
        "forever().additive()"
    );

    fn with_gain(&self, value: T, head: &Playhead) -> T {
        let gained = self.engine.gained(head);
        if gained == Vector::ZERO { value } else { moved(value, gained) }
    }
}

impl<T: Animatable, M: Seek<Value = T>> Motion for Additive<M> {
    type Value = T;

    timed_by!(engine as Motion);

    fn move_origin(&mut self, from: T, to: T) -> bool {
        self.engine.motion.move_origin(from, to)
    }

    fn value(&self) -> T {
        self.with_gain(self.inner().value(), &self.engine.current_head())
    }
}

impl<T: Animatable, M: Seek + Kinematic<Value = T, Velocity = T::Velocity>> Kinematic
    for Additive<M>
{
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        let own = T::from_velocity(scaled::<T>(self.inner().velocity(), self.engine.direction()));
        T::to_velocity(turned::<T>(self.engine.gained(&self.engine.current_head()), own))
    }
}

impl<T: Animatable, M: Seek<Value = T>> Seek for Additive<M> {
    timed_by!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> T {
        self.with_gain(self.engine.sample_at(time), &self.engine.current_head().at(time))
    }
}

debug_fields!([M] Additive<M>, |it| { plays: it.head.plays(), laps: it.head.laps_and_rest().0, motion: it.motion });
