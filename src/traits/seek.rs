use super::Motion;
use crate::base::math::clamp;
use crate::base::time::Seconds;

/// A motion with a timeline, which can be read or entered anywhere.
///
/// The timeline starts where the motion was last changed: a new target, value or parameter
/// begins a new one, though a delay keeps its wait in front. A moved origin does not. An infinite time
/// means the end; if there is none, it means the first time from now on at which
/// [only loops remain](Motion::only_loops_remain). [`Seconds::BEFORE_START`] is a place on it too.
///
/// ```
/// # use portamento::prelude::*;
/// let mut slide = Translation::new(0.0, 10.0, 2.0);
/// slide.seek(slide.duration());
/// assert!(slide.arrived());
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no timeline to seek in",
    note = "loops and reversal need one; box such motions as `Box<dyn Seek<Value = T>>`"
)]
pub trait Seek: Motion {
    /// The time from the motion's start to its arrival; infinite if it never arrives, and then with a
    /// [finite part](Seconds::finite_part).
    fn duration(&self) -> Seconds;

    /// The time since the motion's start, up to its duration.
    fn elapsed(&self) -> Seconds;

    /// The value at `time` from the start. Implement this, and call [`sample`](Self::sample).
    fn sample_at(&self, time: Seconds) -> Self::Value;

    /// Goes to `time` from the start. Implement this, and call [`seek`](Self::seek).
    fn seek_to(&mut self, time: Seconds);

    /// The value at `time` from the start, without going there.
    ///
    /// This is the usual way to look at another time. For the present, call `value`.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Translation::new(0.0, 10.0, 2.0).sample(3.0), 6.0);
    /// ```
    fn sample(&self, time: impl Into<Seconds>) -> Self::Value
    where
        Self: Sized,
    {
        self.sample_at(time.into())
    }

    /// Goes to `time` from the start, forward or back. To play it again, go to 0.
    #[doc(alias("reset", "rewind", "restart"))]
    fn seek(&mut self, time: impl Into<Seconds>)
    where
        Self: Sized,
    {
        self.seek_to(time.into());
    }

    /// The part of the motion's duration that has passed, from 0 to 1. It stays 0 if there is no end.
    fn progress(&self) -> f64 {
        if self.arrived() { 1.0 } else { clamp(self.elapsed() / self.duration(), 0.0, 1.0) }
    }

    /// [`idle`](Motion::idle) for playing backward: how far back it can go from here before its
    /// value changes or it comes to its start. The default, zero, is always safe.
    fn idle_backward(&self) -> Seconds {
        Seconds::ZERO
    }
}

super::impl_for_pointers!(Seek {
    fn duration(&self) -> Seconds {
        M::duration(self)
    }

    fn elapsed(&self) -> Seconds {
        M::elapsed(self)
    }

    fn sample_at(&self, time: Seconds) -> M::Value {
        M::sample_at(self, time)
    }

    fn seek_to(&mut self, time: Seconds) {
        M::seek_to(self, time);
    }

    fn progress(&self) -> f64 {
        M::progress(self)
    }

    fn idle_backward(&self) -> Seconds {
        M::idle_backward(self)
    }
});
