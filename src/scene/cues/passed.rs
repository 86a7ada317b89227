use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

/// The cues that a step of [`Cues`](crate::Cues) or of a [`Playback`](crate::Playback) has passed,
/// in the order of crossing.
///
/// It is lazy: `count`, `nth` and `last` take constant time, however many laps went by. The cues
/// count as passed whether or not it is read.
#[must_use = "these cues are not yielded again"]
pub struct Passed<'a, K> {
    pub(in crate::scene) marks: &'a [(f64, K)],
    pub(in crate::scene) crossed: Crossed,
}

/// Which cues a step has crossed, counted as [`crossing`](super::crossing) says.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Crossed {
    pub(crate) counts: Range<u64>,
    pub(crate) backward: bool,
    /// The counts that come round in each lap, unless those are all. If there are none, `counts` does not go beyond.
    pub(crate) lap: Option<Range<u32>>,
}

impl Crossed {
    /// Makes these cues the rest of those that were crossed just `earlier`.
    pub(crate) fn follow(&mut self, earlier: Self) {
        if !earlier.counts.is_empty() {
            let end = earlier.counts.end.saturating_add(self.counts.end - self.counts.start);
            *self = Self {
                counts: earlier.counts.start..end,
                lap: self.lap.take().or(earlier.lap),
                ..earlier
            };
        }
    }

    pub(crate) fn lap_among(&self, cues: usize) -> Range<u64> {
        self.lap.as_ref().map_or(0..cues as u64, |lap| lap.start.into()..lap.end.into())
    }
}

impl<'a, K> Passed<'a, K> {
    /// Whether these cues were crossed while playing backward.
    #[must_use]
    pub fn is_backward(&self) -> bool {
        self.crossed.backward
    }

    fn cue(&self, count: Option<u64>) -> Option<&'a K> {
        let (count, lap) = (count?, self.crossed.lap_among(self.marks.len()));
        let index = count
            .checked_sub(lap.end)
            .map_or(count, |beyond| lap.start + beyond % (lap.end - lap.start))
            as usize;
        Some(
            &self.marks[if self.crossed.backward { self.marks.len() - 1 - index } else { index }].1,
        )
    }
}

impl<K> Clone for Passed<'_, K> {
    fn clone(&self) -> Self {
        Self { marks: self.marks, crossed: self.crossed.clone() }
    }
}

impl<'a, K> Iterator for Passed<'a, K> {
    type Item = &'a K;

    fn next(&mut self) -> Option<&'a K> {
        self.nth(0)
    }

    fn nth(&mut self, n: usize) -> Option<&'a K> {
        let count = self.crossed.counts.nth(n);
        self.cue(count)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.crossed.counts.size_hint()
    }

    /// It saturates at `usize::MAX`.
    fn count(self) -> usize {
        self.size_hint().0
    }

    fn last(mut self) -> Option<&'a K> {
        self.next_back()
    }
}

impl<K> DoubleEndedIterator for Passed<'_, K> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let count = self.crossed.counts.next_back();
        self.cue(count)
    }
}

impl<K> FusedIterator for Passed<'_, K> {}

/// Shows the first ten cues.
impl<K: fmt::Debug> fmt::Debug for Passed<'_, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut list, mut cues) = (f.debug_list(), self.clone());
        list.entries(cues.by_ref().take(10));
        if cues.next().is_some() { list.finish_non_exhaustive() } else { list.finish() }
    }
}
