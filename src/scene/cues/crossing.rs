//! Which cues lie behind a playhead, for both [`Cues`](super::Cues) and a playback.
//!
//! Cues are counted in the order of travel, on through the laps: with three cues, count 4 is the second cue
//! of the second lap. So a step of any length crosses one range of counts. Where a lap covers only a span of the
//! timeline, the later laps count only the cues in that.

use core::ops::Range;

use crate::base::time::{Playhead, Seconds};

/// Some cues in order of time, and the direction in which they are crossed.
pub(crate) struct Crossing<'a, K> {
    pub(crate) marks: &'a [(f64, K)],
    pub(crate) backward: bool,
    /// The earliest and the latest time of a lap.
    pub(crate) span: [f64; 2],
}

impl<'a, K> Crossing<'a, K> {
    pub(crate) fn forward(marks: &'a [(f64, K)]) -> Self {
        Self { marks, backward: false, span: [0.0, f64::INFINITY] }
    }

    /// The counts of the cues that lie in the span, its ends included.
    pub(crate) fn in_span(&self) -> Range<usize> {
        let [first, last] = self.span;
        let before = Self::forward(self.marks).passed_by(first.into());
        let after = Self { backward: true, ..*self }.passed_by(last.into());
        if self.backward {
            after..self.marks.len() - before
        } else {
            before..self.marks.len() - after
        }
    }

    /// The count of the cue that comes after so many `laps`, and so many cues of the next lap.
    pub(crate) fn count(&self, laps: u64, behind: usize) -> u64 {
        let in_lap = if laps == 0 { 0 } else { self.in_span().len() };
        laps.saturating_mul(in_lap as u64).saturating_add(behind as u64)
    }

    /// The laps that `head` has played, and the cues that it has reached in the next. A cue on the playhead
    /// is among them. `head` runs over the span, in the direction of travel.
    pub(crate) fn reached(&self, head: &Playhead) -> (u64, usize) {
        let (laps, time) = head.laps_and_rest();
        let is_in_lap = !head.is_over() && !head.time().is_before_start();
        let way_to = |cue: f64| {
            if self.backward {
                head.lap_length() - (cue - self.span[0])
            } else {
                cue - self.span[0]
            }
        };
        let reached = self.behind(|cue| is_in_lap && head.in_lap(time).reaches(way_to(cue)));
        if self.span == [0.0, f64::INFINITY] || !is_in_lap {
            return (laps, reached);
        }
        // The two count alike but for rounding, which must neither lose a cue nor take in one from outside.
        let in_span = self.in_span();
        (laps, reached.clamp(in_span.start, in_span.end))
    }

    /// How many cues of a lap are clearly behind `place`. A cue on that place is not among them.
    pub(crate) fn passed_by(&self, place: Seconds) -> usize {
        let (first, last) = place.same_moments().into_inner();
        self.behind(|cue| if self.backward { cue > last } else { cue < first })
    }

    /// How many cues `is_behind` holds for. They must be the first in the order of travel.
    fn behind(&self, is_behind: impl Fn(f64) -> bool) -> usize {
        match self.backward {
            false => self.marks.partition_point(|mark| is_behind(mark.0)),
            true => self.marks.len() - self.marks.partition_point(|mark| !is_behind(mark.0)),
        }
    }
}
