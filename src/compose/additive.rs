use super::engine::replayed::Replayed;
use super::engine::timing_methods;
use super::macros::{impl_debug_of_engine, inner_methods};
use super::scaled;
use crate::base::time::{Playhead, Seconds};
use crate::compose::repeat::Repeat;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::{Animatable, Vector, moved, turned};

/// A loop whose laps add up: each starts where the one before ended. [`Repeat::additive`] makes it.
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
    #[must_use]
    pub fn laps(&self) -> u64 {
        self.engine.current_head().laps_and_rest().0
    }

    inner_methods!(
        /// The laps that are over count as laps of the changed motion.
    );

    fn with_gain(&self, value: T, head: &Playhead) -> T {
        let gained = self.engine.gained(head);
        if gained == Vector::ZERO { value } else { moved(value, gained) }
    }
}

impl<T: Animatable, M: Seek<Value = T>> Motion for Additive<M> {
    type Value = T;

    timing_methods!(engine as Motion);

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
    timing_methods!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> T {
        self.with_gain(self.engine.sample_at(time), &self.engine.current_head().at(time))
    }
}

impl_debug_of_engine!([M] Additive<M>, |it| { plays: it.head.plays(), laps: it.head.laps_and_rest().0, motion: it.motion });
