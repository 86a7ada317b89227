use super::engine::waiting::Waiting;
use super::macros::{impl_debug_of_engine, impl_retarget_by_inner, inner_methods, origin_methods};
use super::{idle_while_waiting, scaled};
use crate::base::error::Error;
use crate::base::time::Seconds;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

/// A motion that waits before it starts. [`delay`](crate::Compose::delay) makes it.
///
/// While it waits, the motion is before its start, so a delayed tween of zero duration is a timed
/// cut. A new target changes where it will go, and does not start the wait again.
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
    pub fn try_new(mut motion: M, delay: impl Into<Seconds>) -> Result<Self, Error> {
        let delay = delay.into();
        if delay > Seconds::ZERO {
            motion.advance(Seconds::BEFORE_START);
        }
        Ok(Self { engine: Waiting::new(motion, "delay", delay)? })
    }

    /// How long the delay waits in all.
    pub(crate) fn wait(&self) -> Seconds {
        self.engine.wait.duration()
    }

    inner_methods! {
        ///
        /// A new motion that is put in its place is sent before its start by the next step, even one of zero.
    }

    /// Sends a motion that has come from outside to before its start, unless the wait is over.
    pub(crate) fn hold_back_if_waiting(&mut self) {
        if self.is_waiting() {
            self.engine.motion.advance(Seconds::BEFORE_START);
        }
    }

    #[inline]
    fn is_waiting(&self) -> bool {
        !self.engine.wait.arrived()
    }
}

impl<M: Motion> Motion for Delay<M> {
    type Value = M::Value;

    origin_methods!(inner: engine.motion, travel: engine.motion);

    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        if self.engine.whole.is_disturbed {
            self.hold_back_if_waiting();
        }
        let dt = self.engine.whole.pass(dt);
        let waited = self.engine.pass_wait(dt);
        if self.is_waiting() && !dt.is_before_start() {
            return Seconds::ZERO;
        }
        self.engine.motion.advance(dt.with_number(waited.get())).left_after(waited)
    }

    #[inline]
    fn value(&self) -> M::Value {
        self.inner().value()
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

impl_retarget_by_inner!(Delay, on_jump: |it| it.engine.wait.seek(Seconds::INFINITY));
impl_debug_of_engine!([M] Delay<M>, |it| { wait: it.wait.total(), waited: it.wait.position(), motion: it.motion });
