use super::engine::replayed::Replayed;
use super::macros::{debug_fields, inner, replays, shift_to};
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
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut blink = Tween::cosine(0.0, 1.0, 1.0).repeat(5);
    /// blink.step(2.5);
    /// assert_eq!(blink.laps(), 2);
    /// ```
    #[must_use]
    pub fn laps(&self) -> u64 {
        self.engine.current_head().laps_and_rest().0
    }

    /// How many laps the loop makes in all; `None` if it goes on for ever.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::cosine(0.0, 1.0, 1.0).yoyo().plays(), Some(2));
    /// ```
    #[must_use]
    pub fn plays(&self) -> Option<u32> {
        self.engine.head.plays()
    }

    /// Whether every second lap plays backward.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert!(Tween::cosine(0.0, 1.0, 1.0).yoyo().is_alternating());
    /// ```
    #[must_use]
    pub fn is_alternating(&self) -> bool {
        self.engine.alternating
    }

    shift_to!(M::Value, "Translation::new(0.0, 9.0, 2.0).forever()");

    inner!(
        /// The lap goes on from where the motion then is, and later laps play its new timeline. After a new target, that
        /// starts from the value at the change, and the loop's `elapsed` goes back to the start of the lap.
        "forever()"
    );
}

replays!(Repeat);
debug_fields!([M] Repeat<M>, |it| {
    plays: it.head.plays(), alternating: it.alternating, laps: it.head.laps_and_rest().0, motion: it.motion
});
