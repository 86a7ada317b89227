//! Makes subjects of the motions that have no timeline to seek in, or whose value is of another type.

use std::fmt::{self, Debug};
use std::rc::Rc;

use portamento::prelude::*;

use super::samples::Sample;
use super::subjects::Subject;

/// A motion with no `Seek`. To seek in it is to step it afresh from its start.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Restarted<M> {
    start: M,
    pub motion: M,
    /// Runs for as long as the motion is expected to.
    head: portamento::Playhead,
}

impl<M: Motion + Clone> Restarted<M> {
    pub fn new(motion: M, duration: Seconds) -> Self {
        Self { start: motion.clone(), motion, head: portamento::Playhead::new(duration) }
    }

    /// The motion at `time`.
    pub fn at(&self, time: Seconds) -> M {
        let stays = time == Seconds::INFINITY && self.duration() == time;
        let mut motion = if stays { &self.motion } else { &self.start }.clone();
        motion.advance(time);
        motion
    }
}

impl<M: Motion> Motion for Restarted<M> {
    type Value = M::Value;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.head.advance(dt);
        self.motion.advance(dt)
    }

    fn value(&self) -> M::Value {
        self.motion.value()
    }

    fn arrived(&self) -> bool {
        self.motion.arrived()
    }

    fn only_loops_remain(&self) -> bool {
        self.motion.only_loops_remain()
    }

    fn idle(&self) -> Seconds {
        self.motion.idle()
    }
}

impl<M: Motion + Clone> Seek for Restarted<M> {
    fn duration(&self) -> Seconds {
        self.head.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.head.elapsed()
    }

    fn sample_at(&self, time: Seconds) -> M::Value {
        self.at(time).value()
    }

    fn seek_to(&mut self, time: Seconds) {
        self.motion = self.at(time);
        self.head.seek_to(time);
    }
}

impl<M: Kinematic> Kinematic for Restarted<M> {
    type Velocity = M::Velocity;

    fn velocity(&self) -> M::Velocity {
        self.motion.velocity()
    }
}

/// Gives a value of `T` from a motion: now, or at a time.
type Reader<M, T> = Rc<dyn Fn(&M, Option<Seconds>) -> T>;

/// A motion of which one value is read, such as one track of a timeline. It has no velocity, and is not saved.
#[derive(Clone)]
pub struct Read<M, T> {
    motion: M,
    read: Reader<M, T>,
}

pub fn read<T: Sample, M: Seek + Clone + Debug + 'static>(
    motion: M,
    read: impl Fn(&M, Option<Seconds>) -> T + 'static,
) -> Box<dyn Subject<T>> {
    Box::new(Read { motion, read: Rc::new(read) })
}

impl<M: Motion, T> Motion for Read<M, T> {
    type Value = T;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.motion.advance(dt)
    }

    fn value(&self) -> T {
        (self.read)(&self.motion, None)
    }

    fn arrived(&self) -> bool {
        self.motion.arrived()
    }

    fn only_loops_remain(&self) -> bool {
        self.motion.only_loops_remain()
    }

    fn idle(&self) -> Seconds {
        self.motion.idle()
    }
}

impl<M: Seek, T> Seek for Read<M, T> {
    fn duration(&self) -> Seconds {
        self.motion.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.motion.elapsed()
    }

    fn sample_at(&self, time: Seconds) -> T {
        (self.read)(&self.motion, Some(time))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.motion.seek_to(time);
    }
}

impl<M: Debug, T> Debug for Read<M, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.motion.fmt(f)
    }
}

impl<T: Sample, M: Seek + Clone + Debug + 'static> Subject<T> for Read<M, T> {
    fn fork(&self) -> Box<dyn Subject<T>> {
        Box::new(self.clone())
    }

    fn speeds(&self) -> Vec<f64> {
        Vec::new()
    }

    #[cfg(feature = "serde")]
    fn reloaded(&self) -> Vec<Box<dyn Subject<T>>> {
        Vec::new()
    }
}
