use super::engine::waiting::Waiting;
use super::macros::{impl_debug_of_engine, impl_retarget_by_inner, inner_methods, origin_methods};
use crate::base::error::Error;
use crate::base::time::Seconds;
use crate::traits::{Kinematic, Motion, Seek};

/// A motion that stays on its last value for a while. [`hold`](crate::Compose::hold) makes it.
///
/// If the motion is sent on to a new target, the whole hold follows that move.
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Hold<M> {
    pub(crate) engine: Waiting<M>,
}

impl<M: Motion> Hold<M> {
    /// Makes a motion pause at its end, or returns an error where [`hold`](crate::Compose::hold) would panic.
    ///
    /// # Errors
    ///
    /// If `hold` is negative or not finite.
    pub fn try_new(motion: M, hold: impl Into<Seconds>) -> Result<Self, Error> {
        let mut hold = Self { engine: Waiting::new(motion, "hold", hold.into())? };
        hold.rewind_wait_if_moving();
        Ok(hold)
    }

    /// How long the pause lasts after the motion has arrived.
    fn wait(&self) -> Seconds {
        self.engine.wait.duration()
    }

    inner_methods!();

    /// The whole wait is still to come while the motion has not arrived.
    fn rewind_wait_if_moving(&mut self) {
        if !self.inner().arrived() {
            self.engine.wait.seek_to(Seconds::BEFORE_START);
        }
    }
}

impl<M: Motion> Motion for Hold<M> {
    type Value = M::Value;

    origin_methods!(inner: engine.motion, travel: engine.motion);

    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        if self.engine.whole.is_disturbed {
            self.rewind_wait_if_moving();
        }
        // The motion goes on getting time during the wait, as it would alone.
        let dt = self.engine.whole.pass(dt);
        let moved = self.engine.motion.advance(dt);
        if moved == Seconds::ZERO && !self.inner().arrived() && !dt.is_before_start() {
            return moved;
        }
        self.engine.pass_wait(dt.with_number(moved.get())).left_after(moved)
    }

    #[inline]
    fn value(&self) -> M::Value {
        self.inner().value()
    }

    #[inline]
    fn arrived(&self) -> bool {
        self.engine.wait.arrived() && self.inner().arrived()
    }

    fn only_loops_remain(&self) -> bool {
        if self.inner().arrived() { self.arrived() } else { self.inner().only_loops_remain() }
    }

    fn idle(&self) -> Seconds {
        match self.inner().arrived() {
            false => self.inner().idle(),
            true if self.engine.wait.arrived() => Seconds::INFINITY,
            true => self.engine.wait.left().into(),
        }
    }
}

impl<M: Kinematic> Kinematic for Hold<M> {
    type Velocity = M::Velocity;

    fn velocity(&self) -> M::Velocity {
        self.inner().velocity()
    }
}

impl<M: Seek> Seek for Hold<M> {
    fn duration(&self) -> Seconds {
        let moving = self.engine.motion_duration();
        if moving == Seconds::INFINITY { moving } else { self.wait() + moving }
    }

    fn elapsed(&self) -> Seconds {
        match self.inner().arrived() {
            true => self.engine.wait.elapsed() + self.engine.motion_duration(),
            false => self.inner().elapsed(),
        }
    }

    fn sample_at(&self, time: Seconds) -> M::Value {
        self.inner().sample_at(time.for_parts())
    }

    fn seek_to(&mut self, time: Seconds) {
        let end = self.engine.remember_duration();
        let Waiting { motion, wait, whole, .. } = &mut self.engine;
        let is_past_motion = time.get() > end;
        let time = whole.seek(time, if is_past_motion { end } else { 0.0 });
        motion.seek_to(if is_past_motion { Seconds::INFINITY } else { time });
        let is_holding = is_past_motion || motion.arrived();
        wait.seek_to(if is_holding {
            time.in_part(end, wait.lap_length())
        } else {
            Seconds::BEFORE_START
        });
    }

    fn idle_backward(&self) -> Seconds {
        let waited = if self.inner().arrived() { self.engine.wait.position() } else { 0.0 };
        self.inner().idle_backward() + waited
    }
}

impl_retarget_by_inner!(Hold, on_jump: |it| it.engine.wait.seek(Seconds::INFINITY));
impl_debug_of_engine!([M] Hold<M>, |it| { motion: it.motion, wait: it.wait.total(), waited: it.wait.position() });
