use super::chain::Chain;
use super::{inner, pass_on, scaled};
use crate::base::error::Error;
use crate::base::seconds::Seconds;
use crate::base::timer::Timer;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

/// A motion that waits before it starts. [`delay`](crate::Compose::delay) makes it.
///
/// While it waits, it is on the motion's start, so a delayed move of no time is a timed cut.
///
/// ```
/// # use portamento::{Delay, prelude::*};
/// let mut tooltip: Delay<Tween<f32>> = Tween::cosine(0.0, 1.0, 0.2).delay(0.5);
/// assert_eq!(tooltip.step(0.4), 0.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Delay<M> {
    pub(crate) chain: Chain<Timer, M>,
}

impl<M: Motion> Delay<M> {
    /// A delay by a time that may be bad.
    ///
    /// # Errors
    ///
    /// If `delay` is negative or not finite.
    ///
    /// ```
    /// # use portamento::{Delay, prelude::*};
    /// assert!(Delay::try_new(Tween::cosine(0.0, 1.0, 0.2), -1.0).is_err());
    /// ```
    pub fn try_new(motion: M, delay: impl Into<Seconds>) -> Result<Self, Error> {
        Ok(Self { chain: Chain::new(Timer::new(delay.into().checked("delay")?), motion) })
    }

    inner!(chain.second, "delay(1.0)");
}

impl<M: Motion> Motion for Delay<M> {
    type Value = M::Value;

    pass_on!(Motion to chain);

    fn value(&self) -> M::Value {
        if self.chain.first.done() { self.chain.second.value() } else { self.waiting() }
    }

    fn waiting(&self) -> M::Value {
        self.chain.second.waiting()
    }
}

impl<T: Animatable, M: Kinematic<Value = T, Velocity = T::Velocity>> Kinematic for Delay<M> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        scaled::<T>(self.chain.second.velocity(), self.chain.first.done().into())
    }
}

impl<M: Seek> Seek for Delay<M> {
    pass_on!(Seek to chain);

    fn sample_at(&self, time: Seconds) -> M::Value {
        let Chain { first: wait, second: motion, .. } = &self.chain;
        if motion.duration() == Seconds::ZERO && !wait.at(time.get()).done() {
            return motion.waiting();
        }
        self.chain.sample_second(wait.duration, time)
    }
}
