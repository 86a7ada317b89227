use super::scaled;
use crate::base::seconds::Seconds;
use crate::base::timer::Timer;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

/// A motion that plays forward or backward, and can turn round in flight with no jump.
/// [`reversible`](crate::Compose::reversible) and [`reversed`](crate::Compose::reversed) make it.
///
/// It has arrived when it is at the end that it is heading for, and its timeline runs that way.
///
/// ```
/// # use portamento::{Reversible, prelude::*};
/// let mut glow: Reversible<Tween<f32>> = Tween::cosine(0.0, 1.0, 0.5).reversible();
/// for hovered in [true, true, false, false] {
///     glow.set_backward(!hovered);
///     glow.step(0.125);
/// }
/// assert_eq!(glow.value(), 0.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Reversible<M> {
    pub(crate) motion: M,
    pub(crate) backward: bool,
    /// Runs in the present direction.
    pub(crate) timer: Timer,
}

impl<M: Seek> Reversible<M> {
    pub(crate) fn from_here(motion: M) -> Self {
        let position = motion.elapsed().get();
        Self::heading(motion, position, false)
    }

    pub(crate) fn from_end(motion: M) -> Self {
        let end = motion.duration().get();
        Self::heading(motion, if end < f64::INFINITY { end } else { 0.0 }, true)
    }

    fn heading(motion: M, position: f64, backward: bool) -> Self {
        let timer = Self::timer(&motion, position, backward);
        let mut reversible = Self { motion, backward, timer };
        reversible.follow();
        reversible
    }

    fn timer(motion: &M, position: f64, backward: bool) -> Timer {
        match (motion.duration().get(), backward) {
            (length, false) => Timer::new(length).at(position),
            (f64::INFINITY, true) => Timer::new(position),
            (length, true) => Timer::new(length).at(length - position),
        }
    }

    /// The time on the motion's own timeline.
    fn position(&self, timer: &Timer) -> f64 {
        if self.backward { timer.duration - timer.elapsed() } else { timer.elapsed() }
    }

    pub(crate) fn follow(&mut self) {
        self.motion.seek(self.position(&self.timer));
    }

    /// Whether it is heading for its start.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert!(Tween::cosine(0.0, 1.0, 1.0).reversed().is_backward());
    /// ```
    #[must_use]
    pub fn is_backward(&self) -> bool {
        self.backward
    }

    /// Chooses the direction. The same one again changes nothing.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut idle_button = Tween::cosine(0.0, 1.0, 1.0).reversible();
    /// idle_button.set_backward(true);
    /// assert!(idle_button.arrived());
    /// ```
    pub fn set_backward(&mut self, backward: bool) {
        if backward != self.backward {
            self.timer = Self::timer(&self.motion, self.position(&self.timer), backward);
            self.backward = backward;
        }
    }

    /// Plays the other way from where it is.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut lid = Tween::cosine(0.0, 1.0, 1.0).reversible();
    /// let before = lid.step(0.3);
    /// lid.turn_round();
    /// assert_eq!((lid.value(), lid.step(0.3)), (before, 0.0));
    /// ```
    pub fn turn_round(&mut self) {
        self.set_backward(!self.backward);
    }
}

impl<M: Seek> Motion for Reversible<M> {
    type Value = M::Value;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        let unused = self.timer.advance(dt.get());
        self.follow();
        unused.into()
    }

    fn value(&self) -> M::Value {
        self.motion.value()
    }

    fn arrived(&self) -> bool {
        self.timer.done()
    }

    fn idle(&self) -> Seconds {
        match (self.arrived(), self.backward) {
            (true, _) => Seconds::INFINITY,
            (false, true) => Seconds::ZERO,
            (false, false) => self.motion.idle(),
        }
    }

    fn scheduled(&self) -> Seconds {
        self.timer.left().into()
    }
}

impl<T: Animatable, M: Seek + Kinematic<Value = T, Velocity = T::Velocity>> Kinematic
    for Reversible<M>
{
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        let direction = if self.backward { -1.0 } else { 1.0 };
        scaled::<T>(self.motion.velocity(), if self.arrived() { 0.0 } else { direction })
    }
}

impl<M: Seek> Seek for Reversible<M> {
    fn duration(&self) -> Seconds {
        self.timer.duration.into()
    }

    fn elapsed(&self) -> Seconds {
        self.timer.elapsed().into()
    }

    fn sample_at(&self, time: Seconds) -> M::Value {
        self.motion.sample(self.position(&self.timer.at(time.get())))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.timer.seek(time.get());
        self.follow();
    }
}
