use super::scaled;
use crate::base::laps::Laps;
use crate::base::math::min;
use crate::base::seconds::Seconds;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

/// A loop. [`repeat`](crate::Compose::repeat), [`forever`](crate::Compose::forever) and
/// [`yoyo`](crate::Compose::yoyo) make it.
///
/// It does not drift, and a step costs the same however many laps it covers.
///
/// ```
/// # use portamento::{Repeat, prelude::*};
/// let mut pulse: Repeat<Tween<f32>> = Tween::cosine(0.0, 1.0, 0.25).forever();
/// pulse.step(86_400.0);
/// assert_eq!(pulse.laps(), 345_600);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Repeat<M> {
    pub(crate) motion: M,
    pub(crate) laps: Laps,
    pub(crate) alternating: bool,
}

impl<M: Seek> Repeat<M> {
    pub(crate) fn new(motion: M, plays: Option<u32>) -> Self {
        let laps = Laps::new(motion.duration().get(), plays);
        let mut repeat = Self { motion, laps, alternating: false };
        repeat.follow();
        repeat
    }

    /// Makes every second lap play backward.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut three_legs = Translation::new(0.0, 10.0, 10.0).repeat(3).alternating();
    /// assert_eq!([1.25, 9.0].map(|dt| three_legs.step(dt)), [7.5, 10.0]);
    /// ```
    pub fn alternating(mut self) -> Self {
        self.alternating = true;
        self.follow();
        self
    }

    /// How many laps it has completed.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut blink = Tween::cosine(0.0, 1.0, 1.0).repeat(5);
    /// blink.step(2.5);
    /// assert_eq!(blink.laps(), 2);
    /// ```
    #[must_use]
    pub fn laps(&self) -> u64 {
        self.laps.count()
    }

    fn is_backward(&self, lap: u64) -> bool {
        self.alternating && lap % 2 == 1
    }

    /// The time on the motion's own timeline.
    fn inner_time(&self, laps: &Laps) -> f64 {
        let (lap, time) = match (laps.arrived(), laps.count()) {
            (true, 0) => return 0.0,
            (true, count) => (count - 1, laps.period),
            (false, count) => (count, laps.shown().1),
        };
        if self.is_backward(lap) { laps.period - time } else { time }
    }

    pub(crate) fn follow(&mut self) {
        self.motion.seek(self.inner_time(&self.laps));
    }
}

impl<M: Seek> Motion for Repeat<M> {
    type Value = M::Value;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        let (unused, _) = self.laps.advance(dt.get());
        self.follow();
        unused.into()
    }

    fn value(&self) -> M::Value {
        self.motion.value()
    }

    fn arrived(&self) -> bool {
        self.laps.arrived()
    }

    fn idle(&self) -> Seconds {
        match (self.arrived(), self.is_backward(self.laps())) {
            (true, _) => Seconds::INFINITY,
            (false, true) => Seconds::ZERO,
            (false, false) => {
                min(self.motion.idle().get(), self.laps.period - self.laps.shown().1).into()
            }
        }
    }

    fn scheduled(&self) -> Seconds {
        self.laps.left().into()
    }
}

impl<T: Animatable, M: Seek + Kinematic<Value = T, Velocity = T::Velocity>> Kinematic
    for Repeat<M>
{
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        let direction = if self.is_backward(self.laps()) { -1.0 } else { 1.0 };
        scaled::<T>(self.motion.velocity(), if self.arrived() { 0.0 } else { direction })
    }
}

impl<M: Seek> Seek for Repeat<M> {
    fn duration(&self) -> Seconds {
        self.laps.duration().into()
    }

    fn elapsed(&self) -> Seconds {
        self.laps.elapsed().into()
    }

    fn sample_at(&self, time: Seconds) -> M::Value {
        self.motion.sample(self.inner_time(&self.laps.at(time.get())))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.laps = self.laps.at(time.get());
        self.follow();
    }
}
