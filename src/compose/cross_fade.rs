use super::engine::side_by_side::SideBySide;
use super::engine::timed_by;
use crate::base::error::{Error, or_panic};
use crate::base::playhead::Playhead;
use crate::base::seconds::Seconds;
use crate::ease::curve::Ease;
use crate::traits::{Kinematic, Motion, Seek, Warp};
use crate::value::mix::mix;
use crate::value::{Animatable, Vector, turned};

/// A blend from one running motion to another, along the cosine ease: from a walk cycle to a run, or from
/// one camera to the next. Both go on playing during the fade, and either may be a loop.
///
/// It has arrived when the fade is over and the second motion has arrived.
///
/// ```
/// # use portamento::{CrossFade, prelude::*};
/// let walk = Tween::cosine(0.0, 1.0, 0.5).yoyo().forever();
/// let run = Tween::cosine(0.0, 3.0, 0.25).yoyo().forever();
/// let mut stride = CrossFade::new(walk, run, 0.5);
/// assert_eq!(stride.step(0.25), 1.75);
/// stride.step(0.25);
/// assert!(stride.is_faded());
/// let run = stride.into_parts().1;
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct CrossFade<A, B> {
    pub(crate) engine: SideBySide<(Fading<A>, B)>,
}

/// The first motion, which counts only for as long as the fade.
#[derive(Clone, PartialEq)]
pub(crate) struct Fading<A> {
    pub(crate) motion: A,
    pub(crate) head: Playhead,
}

impl<T: Animatable, A: Motion<Value = T>, B: Motion<Value = T>> CrossFade<A, B> {
    /// Fades from `from` to `to` in `duration`. Each plays on from where it is.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    ///
    /// ```
    /// # use portamento::{CrossFade, prelude::*};
    /// let [low, high] = [0.0, 8.0].map(|from| Translation::new(from, 99.0, 1.0));
    /// assert_eq!(CrossFade::new(low, high, 2.0).step(1.0), 5.0);
    /// ```
    #[track_caller]
    pub fn new(from: A, to: B, duration: impl Into<Seconds>) -> Self {
        or_panic(Self::try_new(from, to, duration))
    }

    /// Creates a cross-fade, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If `duration` is negative or not finite.
    ///
    /// ```
    /// # use portamento::{CrossFade, prelude::*};
    /// assert!(CrossFade::try_new(Tween::cosine(0.0, 1.0, 1.0), Tween::cosine(0.0, 1.0, 1.0), -1.0).is_err());
    /// ```
    pub fn try_new(from: A, to: B, duration: impl Into<Seconds>) -> Result<Self, Error> {
        let head = Playhead::once(duration.into().checked("duration")?);
        Ok(Self { engine: SideBySide((Fading { motion: from, head }, to)) })
    }
}

impl<A, B> CrossFade<A, B> {
    /// Whether the fade is over, so that only the second motion shows.
    ///
    /// ```
    /// # use portamento::{CrossFade, prelude::*};
    /// assert!(CrossFade::new(Tween::cosine(0.0, 1.0, 1.0), Tween::cosine(0.0, 1.0, 1.0), 0.0).is_faded());
    /// ```
    #[must_use]
    pub fn is_faded(&self) -> bool {
        self.engine.0.0.head.arrived()
    }

    /// How long the fade takes.
    ///
    /// ```
    /// # use portamento::{CrossFade, prelude::*};
    /// # let [a, b] = [1.0, 2.0].map(|to| Tween::cosine(0.0, to, 1.0));
    /// assert_eq!(CrossFade::new(a, b, 0.5).fade_duration().get(), 0.5);
    /// ```
    #[must_use]
    pub fn fade_duration(&self) -> Seconds {
        self.engine.0.0.head.duration()
    }

    /// The motion that fades out, and the one that fades in.
    ///
    /// ```
    /// # use portamento::{CrossFade, prelude::*};
    /// # let [a, b] = [1.0, 2.0].map(|to| Tween::cosine(0.0, to, 1.0));
    /// assert_eq!(CrossFade::new(a, b, 0.5).parts().1.target(), 2.0);
    /// ```
    pub fn parts(&self) -> (&A, &B) {
        (&self.engine.0.0.motion, &self.engine.0.1)
    }

    /// The two motions, to change them in flight.
    ///
    /// ```
    /// # use portamento::{CrossFade, prelude::*};
    /// # let [a, b] = [1.0, 2.0].map(|to| Tween::cosine(0.0, to, 1.0));
    /// assert!(CrossFade::new(a, b, 0.5).parts_mut().1.set_target(5.0));
    /// ```
    pub fn parts_mut(&mut self) -> (&mut A, &mut B) {
        (&mut self.engine.0.0.motion, &mut self.engine.0.1)
    }

    /// Unwraps the two motions, where they are now.
    ///
    /// ```
    /// # use portamento::{CrossFade, prelude::*};
    /// # let [a, b] = [1.0, 2.0].map(|to| Tween::cosine(0.0, to, 1.0));
    /// assert_eq!(CrossFade::new(a, b, 0.5).into_parts().0.target(), 1.0);
    /// ```
    pub fn into_parts(self) -> (A, B) {
        (self.engine.0.0.motion, self.engine.0.1)
    }
}

/// Its value is the weight of the second motion.
impl<A: Motion> Motion for Fading<A> {
    type Value = f64;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.motion.advance(dt);
        self.head.advance(dt)
    }

    fn value(&self) -> f64 {
        Ease::Cosine.at(self.head.value())
    }

    fn arrived(&self) -> bool {
        self.head.arrived()
    }
}

impl<A: Seek> Seek for Fading<A> {
    fn duration(&self) -> Seconds {
        self.head.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.head.elapsed()
    }

    fn sample_at(&self, time: Seconds) -> f64 {
        Ease::Cosine.at(self.head.sample_at(time))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.motion.seek_to(time);
        self.head.seek_to(time);
    }
}

impl<T: Animatable, A: Motion<Value = T>, B: Motion<Value = T>> Motion for CrossFade<A, B> {
    type Value = T;

    timed_by!(engine as Motion);

    fn value(&self) -> T {
        let (from, to) = self.parts();
        if self.is_faded() {
            to.value()
        } else {
            mix(from.value(), to.value(), self.engine.0.0.value())
        }
    }
}

impl<T: Animatable, A, B> Kinematic for CrossFade<A, B>
where
    A: Kinematic<Value = T, Velocity = T::Velocity>,
    B: Kinematic<Value = T, Velocity = T::Velocity>,
{
    type Velocity = T::Velocity;

    /// The value is the first, moved by `weight` times the `gap` to the second, and all three change.
    fn velocity(&self) -> T::Velocity {
        let ((from, to), fading) = (self.parts(), &self.engine.0.0);
        if self.is_faded() {
            return to.velocity();
        }
        let (gap, weight) = (T::offset(from.value(), to.value(), None), fading.value());
        let [first, second] = [from.velocity(), to.velocity()].map(T::from_velocity);
        let widening = T::offset_rate(gap, second.minus(turned::<T>(gap, first)));
        let fading = Ease::Cosine.slope(fading.head.value()) / fading.head.lap();
        let own = T::value_rate(gap.times(weight), gap.times(fading).plus(widening.times(weight)));
        T::to_velocity(own.plus(turned::<T>(gap.times(weight), first)))
    }
}

/// A seek puts both motions at that time of their own.
impl<T: Animatable, A: Seek<Value = T>, B: Seek<Value = T>> Seek for CrossFade<A, B> {
    timed_by!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> T {
        mix(
            self.parts().0.sample_at(time),
            self.parts().1.sample_at(time),
            self.engine.0.0.sample_at(time),
        )
    }
}

super::debug!([A, B] CrossFade<A, B>, |it| { from: it.0.0.motion, to: it.0.1, fade: it.0.0.head });
