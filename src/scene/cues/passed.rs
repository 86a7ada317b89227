use core::iter::FusedIterator;
use core::ops::Range;

/// The cues that a step of [`Cues`](crate::Cues) has passed, in order.
///
/// It is lazy: `count`, `nth` and `last` take constant time, however many laps went by. The cues
/// count as passed whether or not it is read.
///
/// ```
/// let mut clock = portamento::Cues::looping(1.0, [(0.5, "tick")])?;
/// assert_eq!(clock.step(1e9).count(), 1_000_000_000);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "these cues are not yielded again"]
pub struct Passed<'a, K> {
    pub(super) marks: &'a [(f64, K)],
    /// Counts on through the laps. It is empty if `marks` is.
    pub(super) range: Range<u64>,
}

impl<'a, K> Passed<'a, K> {
    fn cue(&self, count: Option<u64>) -> Option<&'a K> {
        count.map(|count| &self.marks[(count % self.marks.len() as u64) as usize].1)
    }
}

impl<K> Clone for Passed<'_, K> {
    fn clone(&self) -> Self {
        Self { marks: self.marks, range: self.range.clone() }
    }
}

impl<'a, K> Iterator for Passed<'a, K> {
    type Item = &'a K;

    fn next(&mut self) -> Option<&'a K> {
        self.nth(0)
    }

    fn nth(&mut self, n: usize) -> Option<&'a K> {
        let count = self.range.nth(n);
        self.cue(count)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.range.size_hint()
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
        let count = self.range.next_back();
        self.cue(count)
    }
}

impl<K> FusedIterator for Passed<'_, K> {}
