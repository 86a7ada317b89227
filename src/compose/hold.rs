use super::chain::Chain;
use super::pass_on;
use crate::base::error::Error;
use crate::base::seconds::Seconds;
use crate::base::timer::Timer;
use crate::traits::{Kinematic, Motion, Seek};

/// A motion that stays on its last value for a while. [`hold`](crate::Compose::hold) makes it.
///
/// ```
/// # use portamento::{Hold, prelude::*};
/// let mut toast: Hold<Tween<f32>> = Tween::cosine(0.0, 1.0, 0.25).hold(3.0);
/// assert_eq!(toast.step(1.0), 1.0);
/// assert!(!toast.arrived());
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Hold<M> {
    pub(crate) chain: Chain<M, Timer>,
}

impl<M: Motion> Hold<M> {
    /// A hold for a time that may be bad.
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
        Ok(Self { chain: Chain::new(motion, Timer::new(hold.into().checked("hold")?)) })
    }
}

impl<M: Motion> Motion for Hold<M> {
    type Value = M::Value;

    pass_on!(Motion to chain);

    fn value(&self) -> M::Value {
        self.chain.first.value()
    }

    fn waiting(&self) -> M::Value {
        self.chain.first.waiting()
    }
}

impl<M: Kinematic> Kinematic for Hold<M> {
    type Velocity = M::Velocity;

    fn velocity(&self) -> M::Velocity {
        self.chain.first.velocity()
    }
}

impl<M: Seek> Seek for Hold<M> {
    pass_on!(Seek to chain);

    fn sample_at(&self, time: Seconds) -> M::Value {
        self.chain.first.sample_at(time)
    }
}
