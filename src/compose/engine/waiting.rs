//! A motion and a wait: what a `Delay` and a `Hold` are made of. Each of them says which comes first.

use super::whole::Whole;
use crate::base::error::Error;
use crate::base::time::{Playhead, Seconds};
use crate::traits::Seek;

#[derive(Clone)]
pub(crate) struct Waiting<M> {
    pub(crate) motion: M,
    /// Runs for the length of the wait.
    pub(crate) wait: Playhead,
    pub(crate) whole: Whole,
    /// The motion's duration, once a seek has asked for it. Asking on each seek would make nested waits cost the
    /// square of their depth.
    known_duration: Option<Seconds>,
}

impl<M> Waiting<M> {
    /// `name` is what an error calls the wait.
    pub(crate) fn new(motion: M, name: &'static str, wait: Seconds) -> Result<Self, Error> {
        Ok(Self::resumed(motion, Playhead::once(wait.checked(name)?), Whole::START))
    }

    pub(crate) fn resumed(motion: M, wait: Playhead, whole: Whole) -> Self {
        Self { motion, wait, whole, known_duration: None }
    }

    pub(crate) fn motion_mut(&mut self) -> &mut M {
        self.whole.is_disturbed = true;
        self.known_duration = None;
        &mut self.motion
    }

    /// Gives the wait a step, and returns what is left of that. A step of `BEFORE_START` starts the wait again.
    #[inline]
    pub(crate) fn pass_wait(&mut self, dt: Seconds) -> Seconds {
        if dt.is_before_start() {
            self.wait = self.wait.at(dt);
        }
        self.wait.pass(dt).0
    }
}

impl<M: Seek> Waiting<M> {
    pub(crate) fn motion_duration(&self) -> Seconds {
        self.known_duration.unwrap_or_else(|| self.motion.duration())
    }

    pub(crate) fn remember_duration(&mut self) -> f64 {
        self.known_duration.insert(self.motion_duration()).get()
    }
}

impl<M: PartialEq> PartialEq for Waiting<M> {
    fn eq(&self, other: &Self) -> bool {
        (&self.motion, self.wait, self.whole) == (&other.motion, other.wait, other.whole)
    }
}
