use super::engine::in_order::Pair;
use super::engine::timed_by;
use super::pause::Pause;
use super::{debug, inner, retarget_inner, scaled};
use crate::base::error::Error;
use crate::base::seconds::Seconds;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

/// A motion that waits before it starts. [`delay`](crate::Compose::delay) makes it.
///
/// While it waits, the motion is before its start, so a delayed tween of zero duration is a timed
/// cut. A new target changes where it will go, and does not start the wait again.
///
/// ```
/// # use portamento::{Delay, prelude::*};
/// let mut tooltip: Delay<Tween<f32>> = Tween::cosine(0.0, 1.0, 0.2).delay(0.5);
/// assert_eq!(tooltip.step(0.4), 0.0);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Delay<M> {
    pub(crate) engine: Pair<Pause, M>,
}

impl<M: Motion> Delay<M> {
    /// Delays a motion, or returns an error where [`delay`](crate::Compose::delay) would panic.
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
        let pause = Pause::new("delay", delay.into())?;
        Ok(Self { engine: Pair::pair((pause, motion), Some(0), None).ready() })
    }

    /// How long the delay waits in all.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::cosine(0.0, 1.0, 0.2).delay(0.5).wait().get(), 0.5);
    /// ```
    #[must_use]
    pub fn wait(&self) -> Seconds {
        self.engine.parts().0.duration()
    }

    inner!("delay(1.0)", |it| &it.parts().1, |it| &mut it.parts_mut().1, |it| it.into_parts().1);

    fn is_waiting(&self) -> bool {
        !self.engine.parts().0.arrived()
    }
}

impl<M: Motion> Motion for Delay<M> {
    type Value = M::Value;

    timed_by!(engine as Motion);

    #[inline]
    fn value(&self) -> M::Value {
        let unready = self.engine.is_disturbed() && self.is_waiting();
        if unready { self.inner().waiting() } else { self.inner().value() }
    }
}

impl<T: Animatable, M: Kinematic<Value = T, Velocity = T::Velocity>> Kinematic for Delay<M> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        scaled::<T>(self.inner().velocity(), (!self.is_waiting()).into())
    }
}

impl<M: Seek> Seek for Delay<M> {
    timed_by!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> M::Value {
        let (index, time) = self.engine.locate(time);
        self.inner().sample_at(if index == 0 { Seconds::BEFORE_START } else { time })
    }
}

retarget_inner!(Delay, |it| it.engine.pair_mut().0.seek(Seconds::INFINITY));
debug!([M] Delay<M>, |it| { wait: it.parts().0.0.total(), waited: it.parts().0.0.position(), motion: it.parts().1 });
