use super::chain::Chain;
use super::pass_on;
use crate::base::clock::reached;
use crate::base::seconds::Seconds;
use crate::traits::{Kinematic, Motion, Seek};

/// One motion after another. [`then`](crate::Compose::then) makes it.
///
/// ```
/// # use portamento::{Then, prelude::*};
/// let hop: Then<Tween<f32>, Tween<f32>> = Tween::cosine(0.0, 1.0, 0.25).then(Tween::cosine(1.0, 0.0, 0.5));
/// assert_eq!(hop.duration().get(), 0.75);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Then<A, B> {
    pub(crate) chain: Chain<A, B>,
}

impl<A: Motion, B: Motion<Value = A::Value>> Motion for Then<A, B> {
    type Value = A::Value;

    pass_on!(Motion to chain);

    fn value(&self) -> A::Value {
        let Chain { first, second, .. } = &self.chain;
        if first.arrived() { second.value() } else { first.value() }
    }

    fn waiting(&self) -> A::Value {
        if self.chain.grace.begun() { self.value() } else { self.chain.first.waiting() }
    }
}

impl<A: Kinematic, B: Kinematic<Value = A::Value, Velocity = A::Velocity>> Kinematic
    for Then<A, B>
{
    type Velocity = A::Velocity;

    fn velocity(&self) -> A::Velocity {
        let Chain { first, second, .. } = &self.chain;
        if first.arrived() { second.velocity() } else { first.velocity() }
    }
}

impl<A: Seek, B: Seek<Value = A::Value>> Seek for Then<A, B> {
    pass_on!(Seek to chain);

    fn sample_at(&self, time: Seconds) -> A::Value {
        let start = self.chain.first.duration().get();
        if start < f64::INFINITY && reached(time.get(), start) {
            self.chain.sample_second(start, time)
        } else {
            self.chain.first.sample_at(time)
        }
    }
}
