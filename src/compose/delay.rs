use super::engine::waiting::Waiting;
use super::macros::{debug_fields, inner, moves_with_inner, retarget_inner};
use super::{idle_while_waiting, scaled};
use crate::base::error::Error;
use crate::base::time::Seconds;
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
    pub(crate) engine: Waiting<M>,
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
    pub fn try_new(mut motion: M, delay: impl Into<Seconds>) -> Result<Self, Error> {
        let delay = delay.into();
        if delay > Seconds::ZERO {
            motion.advance(Seconds::BEFORE_START);
        }
        Ok(Self { engine: Waiting::new(motion, "delay", delay)? })
    }

    /// How long the delay waits in all.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::cosine(0.0, 1.0, 0.2).delay(0.5).wait().get(), 0.5);
    /// ```
    #[must_use]
    pub fn wait(&self) -> Seconds {
        self.engine.wait.duration()
    }

    inner!("delay(1.0)");

    #[inline]
    fn is_waiting(&self) -> bool {
        !self.engine.wait.arrived()
    }
}

impl<M: Motion> Motion for Delay<M> {
    type Value = M::Value;

    moves_with_inner!(inner: engine.motion, travel: engine.motion);

    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        if self.engine.whole.is_disturbed() && self.is_waiting() {
            self.engine.motion.advance(Seconds::BEFORE_START);
        }
        let dt = self.engine.whole.pass(dt);
        let waited = self.engine.pass_wait(dt);
        if self.is_waiting() && !dt.is_before_start() {
            return Seconds::ZERO;
        }
        let rest = dt.with_number(self.engine.whole.for_last_part(waited.get()));
        self.engine.motion.advance(rest).left_after(waited)
    }

    #[inline]
    fn value(&self) -> M::Value {
        // A motion that was just loaded, or handed out by `inner_mut`, is not sent before its start until the next step.
        let may_be_unsent = self.engine.whole.is_disturbed() && self.is_waiting();
        if may_be_unsent { self.inner().waiting() } else { self.inner().value() }
    }

    #[inline]
    fn arrived(&self) -> bool {
        !self.is_waiting() && self.inner().arrived()
    }

    fn only_loops_remain(&self) -> bool {
        !self.is_waiting() && self.inner().only_loops_remain()
    }

    fn idle(&self) -> Seconds {
        match self.is_waiting() {
            false => self.inner().idle(),
            true => idle_while_waiting(self.inner(), self.engine.wait.left()),
        }
    }
}

impl<T: Animatable, M: Kinematic<Value = T, Velocity = T::Velocity>> Kinematic for Delay<M> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        scaled::<T>(self.inner().velocity(), (!self.is_waiting()).into())
    }
}

impl<M: Seek> Delay<M> {
    /// A time of the whole, on the motion's own timeline.
    fn motion_time(&self, time: Seconds) -> Seconds {
        match self.wait().get() {
            wait if time.reaches(wait) => time.in_part(wait, self.engine.motion_duration().get()),
            _ => Seconds::BEFORE_START,
        }
    }
}

impl<M: Seek> Seek for Delay<M> {
    fn duration(&self) -> Seconds {
        self.wait() + self.engine.motion_duration()
    }

    fn elapsed(&self) -> Seconds {
        if self.is_waiting() {
            self.engine.wait.elapsed()
        } else {
            self.inner().elapsed() + self.wait()
        }
    }

    fn sample_at(&self, time: Seconds) -> M::Value {
        self.inner().sample_at(self.motion_time(time.for_parts()))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.engine.remember_duration();
        let time = self.engine.whole.seek(time, self.wait().get());
        // Every wait that is over gets the same state, so that equal delays compare equal.
        self.engine.wait.seek_to(if time > self.wait() { Seconds::INFINITY } else { time });
        self.engine.motion.seek_to(self.motion_time(time));
    }

    fn idle_backward(&self) -> Seconds {
        if self.is_waiting() { self.engine.wait.elapsed() } else { self.inner().idle_backward() }
    }
}

retarget_inner!(Delay, on_jump: |it| it.engine.wait.seek(Seconds::INFINITY));
debug_fields!([M] Delay<M>, |it| { wait: it.wait.total(), waited: it.wait.position(), motion: it.motion });
