//! The clock of a combinator that plays one thing after another.

use crate::base::math::{max, min};
use crate::base::time::{Playhead, Seconds};
use crate::traits::Seek;

/// The time since a chain began. Each part is given the phase of this time, so that a short move after a long
/// wait also ends on the frame that it is due.
#[derive(Clone, Copy)]
pub(crate) struct Whole {
    head: Playhead,
    parts: PartsAre,
}

/// What a chain knows of its parts.
#[derive(Clone, Copy, PartialEq)]
enum PartsAre {
    /// As the chain left them.
    InPlace,
    /// Just loaded, or handed out to be changed. Those that come later may have to be sent to wait.
    Disturbed,
    /// Just loaded from format 1, which finished a last part early by lending it so many seconds. Loading cannot
    /// move the parts, since it is not told that they are motions. So that part's next steps are shortened by as much.
    Ahead(f64),
}

impl Whole {
    pub(crate) const START: Self = Self { head: Playhead::ENDLESS, parts: PartsAre::InPlace };

    /// A loaded chain's clock, and the time by which format 1 had put its last part ahead.
    #[cfg(feature = "serde")]
    pub(crate) fn resumed(head: Playhead, lent: f64) -> Result<Self, crate::base::error::Error> {
        let most = 1e-3 + 1e-9 * head.position();
        let lent = crate::base::error::within("lent", lent, 0.0..=most, "a rounding error")?;
        Ok(Self {
            head,
            parts: if lent > 0.0 { PartsAre::Ahead(lent) } else { PartsAre::Disturbed },
        })
    }

    /// The playhead, and the time by which the last part is ahead of it.
    pub(crate) fn place(&self) -> (Playhead, f64) {
        (self.head, if let PartsAre::Ahead(lent) = self.parts { lent } else { 0.0 })
    }

    #[inline]
    pub(crate) fn is_disturbed(&self) -> bool {
        self.parts != PartsAre::InPlace
    }

    /// Notes whether the parts may have been changed from outside.
    pub(crate) fn set_disturbed(&mut self, is_disturbed: bool) {
        if !matches!(self.parts, PartsAre::Ahead(_)) {
            self.parts = if is_disturbed { PartsAre::Disturbed } else { PartsAre::InPlace };
        }
    }

    /// Moves on by `dt`, and returns that step as the parts are to be given it. The caller has put them in place,
    /// so this clears `Disturbed`.
    #[inline]
    pub(crate) fn pass(&mut self, dt: Seconds) -> Seconds {
        self.head.pass(dt);
        self.set_disturbed(false);
        if dt.is_rest_of_skip() { dt } else { self.head.time().for_parts().with_number(dt.get()) }
    }

    /// What the last part gets of its `share` of a step: all, unless a save of format 1 has it ahead.
    #[inline]
    pub(crate) fn for_last_part(&mut self, share: f64) -> f64 {
        let PartsAre::Ahead(lent) = self.parts else { return share };
        self.parts = if lent > share { PartsAre::Ahead(lent - share) } else { PartsAre::InPlace };
        max(share - lent, 0.0)
    }

    /// Goes to `time`, and returns it as the parts are to be given it. The part that plays then begins at `start`.
    pub(crate) fn seek(&mut self, time: Seconds, start: f64) -> Seconds {
        self.head.seek_to(time);
        if time == Seconds::INFINITY {
            // No clock shows an infinite time. This one goes on at least to the start of the last part.
            let reached = max(self.head.position(), min(start, f64::MAX));
            self.head.seek_to(Seconds::JUST_BEGUN.with_number(reached));
        }
        self.parts = PartsAre::InPlace;
        self.head.time().for_parts().with_number(time.signed())
    }
}

/// Being disturbed only calls for a check, so it makes no difference.
impl PartialEq for Whole {
    fn eq(&self, other: &Self) -> bool {
        self.place() == other.place()
    }
}
