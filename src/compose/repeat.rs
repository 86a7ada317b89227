use super::engine::replayed::Replayed;
use super::macros::{impl_debug_of_engine, impl_motion_by_replay, inner_methods, shift_to_method};
use crate::base::time::Playhead;
use crate::traits::{Motion, Seek};

/// A loop. [`repeat`](crate::Compose::repeat), [`forever`](crate::Compose::forever) and
/// [`yoyo`](crate::Compose::yoyo) make it.
///
/// It does not drift, and a step costs the same however many laps it covers: the loop keeps the time, and seeks
/// its motion to the place in the lap. The seam between two laps shows the start of the later one.
///
/// ```
/// # use portamento::{Repeat, prelude::*};
/// let mut pulse: Repeat<Tween<f32>> = Tween::cosine(0.0, 1.0, 0.25).forever();
/// pulse.step(86_400.0);
/// assert_eq!(pulse.laps(), 345_600);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Repeat<M> {
    pub(crate) engine: Replayed<M>,
}

impl<M: Seek> Repeat<M> {
    pub(crate) fn new(motion: M, plays: Option<u32>) -> Self {
        let head = Playhead::looping(motion.duration().get(), plays);
        Self { engine: Replayed::new(motion, head, false, false).following() }
    }

    /// Makes every second lap play backward.
    ///
    /// The usual way to go to and fro is [`yoyo`](crate::Compose::yoyo). Use this for an odd number of plays, as CSS and GSAP count them.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut three_legs = Translation::new(0.0, 10.0, 10.0).repeat(3).alternating();
    /// assert_eq!([1.25, 9.0].map(|dt| three_legs.step(dt)), [7.5, 10.0]);
    /// ```
    pub fn alternating(mut self) -> Self {
        self.engine.alternating = true;
        self.engine.follow(self.engine.current_head());
        self
    }

    /// How many laps the loop has completed.
    #[must_use]
    pub fn laps(&self) -> u64 {
        self.engine.current_head().laps_and_rest().0
    }

    shift_to_method!(M::Value);

    inner_methods!(
        /// The lap goes on from where the motion then is, and later laps play its new timeline. After a new target, that
        /// starts from the value at the change, and the loop's `elapsed` goes back to the start of the lap.
    );
}

impl_motion_by_replay!(Repeat);
impl_debug_of_engine!([M] Repeat<M>, |it| {
    plays: it.head.plays(), alternating: it.alternating, laps: it.head.laps_and_rest().0, motion: it.motion
});
