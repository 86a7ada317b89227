//! A playback's place among its cues.
//!
//! Each cue is either behind the playhead or ahead of it, also one that the playhead stands on. Turning round
//! swaps the two sides. So a cue that has fired going forward fires next going backward, and never twice in a row.

use core::ops::Range;

use crate::base::time::{Playhead, Seconds};
use crate::scene::cues::crossing::Crossing;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Cursor {
    /// The lap that is shown, counted from the playhead's: 1 if a seam has been reached a rounding early.
    pub(crate) lap: u8,
    /// How many of that lap's cues have been crossed. It is narrow because each of a crowd has a playback.
    behind: u32,
    /// A seek has put the playhead here, so a cue on it is ahead whichever way it leaves.
    pub(crate) sought: bool,
}

impl Cursor {
    /// In the playhead's lap, with so many cues crossed.
    pub(crate) fn after(behind: usize) -> Self {
        Self { lap: 0, behind: u32::try_from(behind).unwrap_or(u32::MAX), sought: false }
    }

    pub(super) fn in_first_lap(self) -> Self {
        Self { lap: 0, ..self }
    }

    pub(crate) fn behind(self) -> usize {
        self.behind as usize
    }

    /// At `position`, with a cue on it still to come.
    pub(super) fn sought<K>(cues: &Crossing<'_, K>, position: Seconds) -> Self {
        // Nothing lies before the start, so there is no leaving it backward.
        let is_at_end = cues.backward && position == Seconds::ZERO;
        let behind =
            if is_at_end { cues.marks.len() } else { cues.passed_by(position.get().into()) };
        Self { sought: true, ..Self::after(behind) }
    }

    /// The same place among `new` cues. A cue on `position` is behind, unless an `old` one there was ahead.
    pub(super) fn among<K>(
        self,
        old: &Crossing<'_, K>,
        new: &Crossing<'_, K>,
        position: Seconds,
    ) -> Self {
        // What is behind or on the playhead is what is not clearly behind it when it goes the other way.
        let place = position.get().into();
        let reached = |cues: &Crossing<'_, K>| {
            cues.marks.len() - Crossing { backward: !cues.backward, ..*cues }.passed_by(place)
        };
        let behind = match self.behind() < reached(old) {
            _ if self.sought => Self::sought(new, position).behind(),
            true => new.passed_by(place),
            false => reached(new),
        };
        Self { behind: Self::after(behind).behind, ..self }
    }

    /// Moves on to where `head` is, and gives the counts of the cues on the way. The laps that `head` has done must
    /// then be counted afresh.
    pub(super) fn cross_to<K>(&mut self, cues: &Crossing<'_, K>, head: &Playhead) -> Range<u64> {
        let (lap, behind) =
            if head.is_over() { (0, cues.in_span().end) } else { cues.reached(head) };
        let laps = lap.saturating_sub(self.lap.into());
        let behind = if laps == 0 { behind.max(self.behind()) } else { behind };
        let is_ahead_of_head = !head.is_over() && lap > head.place().0;
        let before =
            core::mem::replace(self, Self { lap: is_ahead_of_head.into(), ..Self::after(behind) });
        before.behind.into()..cues.count(laps, behind)
    }
}
