//! Which cues lie behind a playhead.
//!
//! Cues are counted in the order of travel, on through the laps, so a step yields a range of counts
//! whatever its length. Turning round makes those that were ahead the ones behind. So a cue is always
//! on one side of the playhead, and its forward and backward crossings alternate.

use core::ops::Range;

use crate::base::playhead::Playhead;
use crate::base::seconds::{Seconds, margin_for};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Cursor {
    /// The playhead's count of laps, at the place that is shown.
    pub(crate) lap: u64,
    /// How many of that lap's cues have been crossed.
    pub(crate) behind: usize,
    /// It was put here by a seek, so a cue just here is ahead whichever way it leaves.
    pub(crate) sought: bool,
}

/// How many of `marks` are `crossed`, which holds for those that come first in the order of travel.
fn count<K>(marks: &[(f64, K)], backward: bool, crossed: impl Fn(f64) -> bool) -> usize {
    match backward {
        false => marks.partition_point(|mark| crossed(mark.0)),
        true => marks.len() - marks.partition_point(|mark| !crossed(mark.0)),
    }
}

impl Cursor {
    /// At `position`, with a cue just there still to come.
    pub(super) fn sought<K>(marks: &[(f64, K)], position: f64, backward: bool) -> Self {
        let margin = margin_for(position);
        let crossed =
            |cue: f64| if backward { cue > position + margin } else { cue < position - margin };
        // Nothing lies before the start, so there is no leaving it backward.
        let behind =
            if backward && position == 0.0 { marks.len() } else { count(marks, backward, crossed) };
        Self { lap: 0, behind, sought: true }
    }

    /// Where `head` is, with a cue just there behind it.
    pub(crate) fn reached<K>(marks: &[(f64, K)], head: &Playhead, backward: bool) -> Self {
        if head.is_over() {
            return Self { lap: 0, behind: marks.len(), sought: false };
        }
        let (lap, time) = head.laps_and_rest();
        let time = Seconds::new(time).with_margin(head.lap_margin());
        let behind = count(marks, backward, |cue| {
            time.reaches(if backward { head.lap() - cue } else { cue })
        });
        Self { lap, behind, sought: false }
    }

    /// The same place among `new` cues. One just at `position` is behind, unless an `old` one there was ahead.
    #[cfg(feature = "serde")]
    pub(super) fn among<K>(
        self,
        old: &[(f64, K)],
        new: &[(f64, K)],
        position: f64,
        backward: bool,
    ) -> Self {
        let margin = margin_for(position);
        let reached =
            |cue: f64| if backward { cue >= position - margin } else { cue <= position + margin };
        let passed = |cue: f64| reached(cue) && (cue - position).abs() > margin;
        let behind = match self.behind < count(old, backward, reached) {
            _ if self.sought => Self::sought(new, position, backward).behind,
            true => count(new, backward, passed),
            false => count(new, backward, reached),
        };
        Self { behind, ..self }
    }

    /// Moves on to `next`, and gives the counts of the cues between.
    pub(super) fn cross(&mut self, mut next: Self, cues: usize) -> Range<u64> {
        let laps = next.lap.saturating_sub(self.lap);
        if laps == 0 {
            next.behind = next.behind.max(self.behind);
        }
        let end = laps.saturating_mul(cues as u64).saturating_add(next.behind as u64);
        core::mem::replace(self, next).behind as u64..end
    }
}
