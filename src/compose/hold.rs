use super::engine::in_order::Pair;
use super::engine::timed_by;
use super::pause::Pause;
use super::{debug, inner, retarget_inner};
use crate::base::error::Error;
use crate::base::seconds::Seconds;
use crate::traits::{Kinematic, Motion, Seek};

/// A motion that stays on its last value for a while. [`hold`](crate::Compose::hold) makes it.
///
/// If the motion is sent on to a new target, the whole hold follows that move.
///
/// ```
/// # use portamento::{Hold, prelude::*};
/// let mut toast: Hold<Tween<f32>> = Tween::cosine(0.0, 1.0, 0.25).hold(3.0);
/// assert_eq!(toast.step(1.0), 1.0);
/// assert!(!toast.arrived());
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Hold<M> {
    pub(crate) engine: Pair<M, Pause>,
}

impl<M: Motion> Hold<M> {
    /// Makes a motion pause at its end, or returns an error where [`hold`](crate::Compose::hold) would panic.
    ///
    /// # Errors
    ///
    /// If `hold` is negative or not finite.
    ///
    /// ```
    /// # use portamento::{Hold, prelude::*};
    /// assert!(Hold::try_new(Tween::cosine(0.0, 1.0, 0.2), f64::NAN).is_err());
    /// ```
    pub fn try_new(motion: M, hold: impl Into<Seconds>) -> Result<Self, Error> {
        let pause = Pause::new("hold", hold.into())?;
        Ok(Self { engine: Pair::pair((motion, pause), Some(1), None).ready() })
    }

    /// How long the pause lasts after the motion has arrived.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::cosine(0.0, 1.0, 0.2).hold(0.5).wait().get(), 0.5);
    /// ```
    #[must_use]
    pub fn wait(&self) -> Seconds {
        self.engine.parts().1.duration()
    }

    inner!("hold(1.0)", |it| &it.parts().0, |it| &mut it.pair_mut().0, |it| it.into_parts().0);
}

impl<M: Motion> Motion for Hold<M> {
    type Value = M::Value;

    timed_by!(engine as Motion);

    #[inline]
    fn value(&self) -> M::Value {
        self.inner().value()
    }
}

impl<M: Kinematic> Kinematic for Hold<M> {
    type Velocity = M::Velocity;

    fn velocity(&self) -> M::Velocity {
        self.inner().velocity()
    }
}

impl<M: Seek> Seek for Hold<M> {
    timed_by!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> M::Value {
        self.inner().sample_at(time.with_own_margin())
    }
}

retarget_inner!(Hold, |it| it.engine.pair_mut().1.seek(Seconds::INFINITY));
debug!([M] Hold<M>, |it| { motion: it.parts().0, wait: it.parts().1.0.total(), waited: it.parts().1.0.position() });
