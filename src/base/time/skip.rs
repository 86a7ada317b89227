//! What times say about a skip, which goes to where all that can end has ended and only loops remain.
//!
//! It all travels inside [`Seconds`], so that a wrapper which only passes those on takes part unawares.
//!
//! - **An infinite duration** carries that place, as its [finite part](Seconds::finite_part). That is all that a seek needs.
//! - **An infinite step** cannot ask for a duration, since not every motion has one. So each part takes the time that it
//!   needs, and tells that on what it hands back. Where parts play side by side, those that took less are then given the
//!   difference, as the *rest of the skip*. To what reports on its last step, the two are one step.

use super::phase::Phase;
use super::seconds::Seconds;

impl Seconds {
    /// The part of a time in which something still comes to an end, where the rest goes on for ever.
    ///
    /// | Of | It is |
    /// |---|---|
    /// | an infinite [`duration`](crate::Seek::duration) | the time from which only loops remain, and to which a skip goes |
    /// | what [`advance`](crate::Motion::advance) returns for an infinite step | how long that step took |
    /// | any other time | itself, or zero if it is infinite |
    ///
    /// Sums, products and `max` keep it.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut title = Tween::cosine(0.0, 9.0, 1.5).then(Tween::cosine(9.0, 8.0, 1.0).yoyo().forever());
    /// assert_eq!(title.duration().finite_part().get(), 1.5);
    /// title.step(0.5);
    /// assert_eq!(title.advance(Seconds::INFINITY).finite_part().get(), 1.0);
    /// ```
    #[inline]
    #[must_use]
    pub fn finite_part(self) -> Self {
        Self::new(match self.phase.finite_time() {
            Some(time) => time,
            _ if self == Self::INFINITY => 0.0,
            _ => self.get(),
        })
    }

    /// An infinite duration, of which only loops remain from `finite_part` on.
    #[inline]
    pub(crate) fn endless(finite_part: f64) -> Self {
        Self::INFINITY.having_skipped(finite_part)
    }

    /// The number of a time that a step has left over, and no more but that the step has skipped so much `time`.
    #[inline]
    pub(crate) fn having_skipped(self, time: f64) -> Self {
        let mut unused = Self::new(self.get());
        unused.phase = Phase::finite(time);
        unused
    }

    /// How long the step that has left this over took, if it was infinite; 0 if it was not.
    #[inline]
    pub(crate) fn skipped(self) -> f64 {
        self.phase.finite_time().unwrap_or(0.0)
    }

    /// What a whole has left over, if this is what its later part has, and its earlier part left `earlier`.
    #[inline]
    pub(crate) fn left_after(self, earlier: Self) -> Self {
        self.having_skipped(earlier.skipped() + self.skipped())
    }

    /// A step of `time` that belongs to the infinite one before it.
    pub(crate) fn rest_of_skip(time: f64) -> Self {
        let mut step = Self::new(time);
        step.phase = Phase::REST_OF_SKIP;
        step
    }

    #[inline]
    pub(crate) fn is_rest_of_skip(self) -> bool {
        self.phase == Phase::REST_OF_SKIP
    }
}
