//! The clock of a combinator that plays one thing after another.

use crate::base::math::{max, min};
use crate::base::time::{Playhead, Seconds};
use crate::traits::Seek;

/// The time since a chain began. Each part is given the phase of this time, so that a short move after a long
/// wait also ends on the frame that it is due.
#[derive(Clone, Copy)]
pub(crate) struct Whole {
    pub(crate) head: Playhead,
    /// Whether the parts have just been loaded, or handed out to be changed. Those that come later may then have to be sent to wait.
    pub(crate) is_disturbed: bool,
}

impl Whole {
    pub(crate) const START: Self = Self { head: Playhead::ENDLESS, is_disturbed: false };

    /// Moves on by `dt`, and returns that step as the parts are to be given it. The caller has put them in place,
    /// so they are no longer disturbed.
    #[inline]
    pub(crate) fn pass(&mut self, dt: Seconds) -> Seconds {
        self.head.pass(dt);
        self.is_disturbed = false;
        if dt.is_rest_of_skip() { dt } else { self.head.time().for_parts().with_number(dt.get()) }
    }

    /// Goes to `time`, and returns it as the parts are to be given it. The part that plays then begins at `start`.
    pub(crate) fn seek(&mut self, time: Seconds, start: f64) -> Seconds {
        self.head.seek_to(time);
        if time == Seconds::INFINITY {
            // No clock shows an infinite time. This one goes on at least to the start of the last part.
            let reached = max(self.head.position(), min(start, f64::MAX));
            self.head.seek_to(Seconds::JUST_BEGUN.with_number(reached));
        }
        self.is_disturbed = false;
        self.head.time().for_parts().with_number(time.signed())
    }
}

/// Being disturbed only calls for a check, so it makes no difference.
impl PartialEq for Whole {
    fn eq(&self, other: &Self) -> bool {
        self.head == other.head
    }
}
