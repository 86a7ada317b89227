//! One part after another.
//!
//! The parts before the playing one rest on their ends, and those after it wait before their starts.
//! Each part is given the margin of the whole, so a short move after a long wait also ends on the
//! frame that it is due. A frame asks nothing of the parts that it does not pass.

use super::durations::{End, Ends, start};
use super::parts::{Parts, SeekParts};
use super::{SeekTiming, Timing};
use crate::base::math::{max, min};
use crate::base::playhead::Playhead;
use crate::base::seconds::{LEAST_MARGIN, Seconds};

#[derive(Clone)]
pub(crate) struct InOrder<P, E> {
    parts: P,
    pub(crate) progress: Progress,
    /// The part that only waits and shows its neighbour's value, in a delay or a hold.
    pause: Option<u8>,
    /// All parts after this one are known to be waiting.
    furthest: usize,
    /// The playing part, and whether the whole has arrived. `None` while a part may have changed.
    playing: Option<(usize, bool)>,
    ends: Ends<E>,
}

/// What a save must hold beside the parts.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    /// The time since the whole began.
    pub(crate) whole: Playhead,
    /// The part that is given time next. It may have arrived within its margin, and still need some.
    pub(crate) next: usize,
    /// Time that a version 1 save has given its last part early, and that is yet to be taken back.
    pub(crate) lent: f64,
}

impl Progress {
    const START: Self = Self { whole: Playhead::ENDLESS, next: 0, lent: 0.0 };
}

pub(crate) type Pair<A, B> = InOrder<(A, B), [End; 2]>;

impl<A, B> Pair<A, B> {
    pub(crate) fn pair(parts: (A, B), pause: Option<u8>, progress: Option<Progress>) -> Self {
        Self { pause, ..Self::resume(parts, Default::default(), progress) }
    }

    /// The parts, to change them. The first is given time again, in case it is sent on.
    pub(crate) fn pair_mut(&mut self) -> &mut (A, B) {
        self.progress.next = 0;
        self.parts_mut()
    }
}

#[cfg(feature = "alloc")]
pub(crate) type List<M> = InOrder<alloc::vec::Vec<M>, alloc::vec::Vec<End>>;

#[cfg(feature = "alloc")]
impl<M: crate::traits::Motion> List<M> {
    pub(crate) fn list(parts: alloc::vec::Vec<M>, progress: Option<Progress>) -> Self {
        let room = alloc::vec![End::default(); parts.len()];
        Self::resume(parts, room, progress).ready()
    }

    pub(crate) fn push(&mut self, mut part: M) {
        let (index, arrived) = self.playing();
        if !arrived {
            part.advance(Seconds::BEFORE_START);
        }
        self.playing = Some(if arrived { (index + 1, part.arrived()) } else { (index, false) });
        self.furthest = usize::MAX;
        self.parts.push(part);
        self.ends.room.push(End::default());
    }
}

impl<P, E: AsRef<[End]>> InOrder<P, E> {
    fn resume(parts: P, room: E, progress: Option<Progress>) -> Self {
        let progress = progress.unwrap_or(Progress::START);
        Self {
            parts,
            progress,
            pause: None,
            furthest: usize::MAX,
            playing: None,
            ends: Ends::new(room),
        }
    }

    pub(crate) fn parts(&self) -> &P {
        &self.parts
    }

    pub(crate) fn parts_mut(&mut self) -> &mut P {
        (self.playing, self.furthest) = (None, usize::MAX);
        self.ends.forget();
        &mut self.parts
    }

    pub(crate) fn into_parts(self) -> P {
        self.parts
    }

    /// Whether a part may have been changed or loaded since the last step.
    pub(crate) fn is_disturbed(&self) -> bool {
        self.playing.is_none()
    }
}

impl<P: Parts, E: AsRef<[End]>> InOrder<P, E> {
    /// With the parts that come later sent to wait.
    pub(crate) fn ready(mut self) -> Self {
        self.get_ready();
        self
    }

    fn get_ready(&mut self) {
        self.playing = Some(self.playing());
        for later in self.playing().0 + 1..self.parts.count() {
            self.parts.advance(later, Seconds::BEFORE_START);
        }
    }

    /// The first part that has not arrived, or else the last; and whether that has arrived.
    #[inline]
    pub(crate) fn playing(&self) -> (usize, bool) {
        self.playing.unwrap_or_else(|| {
            let mut parts = self.progress.next..self.parts.count();
            let moving = parts.find(|&index| !self.parts.arrived(index));
            (moving.unwrap_or(self.parts.count() - 1), moving.is_none())
        })
    }

    /// Has `play` move each part from the next on, until one has not arrived.
    #[inline]
    fn walk(&mut self, mut play: impl FnMut(&mut Self, usize) -> bool) {
        let mut index = self.progress.next;
        let arrived = loop {
            let arrived = play(self, index) || self.parts.arrived(index);
            if !arrived || index + 1 == self.parts.count() {
                break arrived;
            }
            index += 1;
        };
        (self.playing, self.furthest) = (Some((index, arrived)), self.furthest.max(index));
    }
}

impl<P: Parts, E: AsRef<[End]>> Timing for InOrder<P, E> {
    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        if self.playing.is_none() {
            self.get_ready();
        }
        // What a hold holds goes on getting time, as it would alone.
        if self.pause == Some(1) {
            self.progress.next = 0;
        }
        self.progress.whole.pass(dt);
        let margin = self.progress.whole.time().with_own_margin().margin();
        let mut rest = dt.get();
        self.walk(|chain, index| {
            let (Progress { next, lent, .. }, last) =
                (&mut chain.progress, chain.parts.count() - 1);
            if rest > 0.0 {
                *next = index;
            }
            if index == last && *lent > 0.0 {
                (rest, *lent) = (max(rest - *lent, 0.0), max(*lent - rest, 0.0));
            }
            rest = chain.parts.advance(index, Seconds::new(rest).with_margin(margin)).get();
            rest > 0.0
        });
        if margin < 0.0 {
            for entered in self.playing().0 + 1..=self.furthest.min(self.parts.count() - 1) {
                self.parts.advance(entered, Seconds::BEFORE_START);
            }
        }
        rest.into()
    }

    #[inline]
    fn arrived(&self) -> bool {
        self.playing().1
    }

    fn idle(&self) -> Seconds {
        match self.playing() {
            (_, true) => Seconds::INFINITY,
            (0, _) if self.pause == Some(0) && !self.parts.arrived(1) => {
                self.parts.idle(0) + self.parts.idle(1)
            }
            (index, _) => self.parts.idle(index),
        }
    }
}

impl<P: SeekParts, E: AsRef<[End]>> InOrder<P, E> {
    /// The part that plays at `time`, and the time within it.
    pub(crate) fn locate(&self, time: Seconds) -> (usize, Seconds) {
        let (ends, time) = (self.ends.of(&self.parts), time.with_own_margin());
        let over = |end: &End| end.get() < f64::INFINITY && time.reaches(end.get());
        let index = ends[..ends.len() - 1].partition_point(over);
        (index, self.time_in(index, time))
    }

    /// A time of the whole, within a part. Their ends match, however the sum has rounded.
    fn time_in(&self, index: usize, time: Seconds) -> Seconds {
        let ends = self.ends.of(&self.parts);
        let local = time - start(ends, index);
        if time.get() < ends[index].get() || time.is_before_start() {
            return local;
        }
        local.max(self.parts.duration(index).get())
    }
}

impl<P: SeekParts, E: AsRef<[End]>> SeekTiming for InOrder<P, E> {
    fn duration(&self) -> Seconds {
        start(self.ends.of(&self.parts), self.parts.count()).into()
    }

    fn elapsed(&self) -> Seconds {
        let index = self.playing().0;
        self.parts.elapsed(index) + start(self.ends.of(&self.parts), index)
    }

    fn seek_to(&mut self, time: Seconds) {
        let ends = self.ends.of(&self.parts);
        let next = ends[..ends.len() - 1].partition_point(|end| end.get() < time.get());
        let mut whole = self.progress.whole.at(time);
        if time == Seconds::INFINITY {
            let begun = min(start(ends, next), f64::MAX);
            whole = whole.at(Seconds::new(max(whole.position(), begun)).with_margin(LEAST_MARGIN));
        }
        let first = if self.playing.is_some() { self.progress.next } else { 0 };
        for passed in first..next {
            self.parts.seek_to(passed, Seconds::INFINITY);
        }
        self.progress = Progress { whole, next, lent: 0.0 };
        let time = time.with_margin(whole.time().with_own_margin().margin());
        self.walk(|chain, index| {
            chain.parts.seek_to(index, chain.time_in(index, time));
            false
        });
        let playing = self.playing().0;
        let furthest = core::mem::replace(&mut self.furthest, playing);
        for later in playing + 1..=furthest.min(self.parts.count() - 1) {
            self.parts.seek_to(later, Seconds::BEFORE_START);
        }
    }

    fn idle_backward(&self) -> Seconds {
        match self.playing().0 {
            1 if self.pause == Some(1) => self.parts.idle_backward(1) + self.parts.idle_backward(0),
            index => self.parts.idle_backward(index),
        }
    }
}

/// Which part is next, and the other notes that save work, follow from these.
impl<P: PartialEq, E> PartialEq for InOrder<P, E> {
    fn eq(&self, other: &Self) -> bool {
        let time = |chain: &Self| (chain.progress.whole, chain.progress.lent);
        self.parts == other.parts && time(self) == time(other)
    }
}
