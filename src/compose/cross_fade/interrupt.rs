//! A fade that can be interrupted by the next one, for an animation state machine.

use super::CrossFade;
use crate::base::error::or_panic;
use crate::base::math::min;
use crate::base::time::Seconds;
use crate::motion::fling::Fling;
use crate::traits::{Kinematic, Motion};
use crate::value::{Animatable, Vector};

/// The friction of what fades out, times the length of the fade. It has all but stopped by the end.
const BRAKING: f64 = 4.0;

/// The friction for a fade that is too short to see.
const MOST_FRICTION: f64 = 1e9;

impl<T: Animatable, B: Kinematic<Value = T, Velocity = T::Velocity>> CrossFade<Fling<T>, B> {
    /// Plays `motion` alone, until [`fade_to`](Self::fade_to) brings in another.
    ///
    /// # Panics
    ///
    /// If the value of `motion` is not finite.
    ///
    /// ```
    /// # use portamento::{CrossFade, prelude::*};
    /// assert_eq!(CrossFade::playing(Translation::new(0.0, 9.0, 2.0)).step(1.5), 3.0);
    /// ```
    #[track_caller]
    pub fn playing(motion: B) -> Self {
        let still = Fling::new(motion.value(), T::to_velocity(Vector::ZERO), 0.0);
        or_panic(Self::try_new(still, motion, Seconds::ZERO))
    }

    /// Fades to `next` from whatever shows now, also in the middle of another fade, with no jump in value or
    /// velocity. What showed coasts to a stop as it fades out, so any number of calls cost no more than one.
    ///
    /// A `duration` that is negative or not finite is refused with `false`, and the fade stays as it was.
    ///
    /// ```
    /// # use portamento::{CrossFade, Repeat, prelude::*};
    /// type Gait = Repeat<Repeat<Tween<f32>>>;
    /// let gait = |height, time| Tween::cosine(0.0, height, time).yoyo().forever();
    ///
    /// let mut knee: CrossFade<Fling<f32>, Gait> = CrossFade::playing(gait(0.1, 2.0));
    /// knee.fade_to(gait(1.0, 0.5), 0.3); // walk
    /// let before = knee.step(0.1);
    /// knee.fade_to(gait(3.0, 0.25), 0.3); // run, before the walk has faded in
    /// assert_eq!((knee.value(), knee.step(0.75)), (before, 3.0));
    /// ```
    pub fn fade_to(&mut self, next: B, duration: impl Into<Seconds>) -> bool {
        let duration = duration.into();
        let friction = min(BRAKING / duration.get(), MOST_FRICTION);
        let coast = Fling::try_new(self.value(), self.velocity(), friction);
        // With no tolerance, a slow coast does not snap to where it would rest.
        let fade = coast.and_then(|coast| Self::try_new(coast.with_tolerance(0.0), next, duration));
        fade.map(|fade| *self = fade).is_ok()
    }
}
