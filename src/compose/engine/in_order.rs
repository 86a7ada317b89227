//! One part after another.
//!
//! The parts before the playing one rest on their ends, and those after it wait before their starts.
//! A frame asks nothing of the parts that it does not pass.

use super::durations::{EndTime, EndTimes, start};
use super::parts::{Parts, SeekParts};
use super::whole::Whole;
use super::{SeekTiming, Timing};
use crate::base::time::Seconds;

#[derive(Clone)]
pub(crate) struct InOrder<P, E> {
    parts: P,
    pub(crate) whole: Whole,
    /// The first part that has not used all its time. It is the playing part, or one before that which is
    /// reported as arrived a rounding early.
    pub(crate) next: usize,
    /// As of the last step or seek. It is stale while the whole is disturbed.
    stage: Stage,
    later_parts: LaterParts,
    ends: EndTimes<E>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The part at this index is the first that has not arrived.
    Playing(usize),
    Arrived,
}

/// Where the parts after the playing one are, which tells a seek how many to rewind.
#[derive(Clone, Copy)]
enum LaterParts {
    /// A seek has put them before their starts.
    Rewound,
    /// They have come from outside, and may have been running.
    Anywhere,
}

pub(crate) type Pair<A, B> = InOrder<(A, B), [EndTime; 2]>;

impl<A, B> Pair<A, B> {
    pub(crate) fn pair(parts: (A, B), whole: Whole, next: usize) -> Self {
        Self::of(parts, Default::default(), whole, next)
    }

    /// The parts, to change them. The first is given time again, in case it is sent on.
    pub(crate) fn parts_mut(&mut self) -> &mut (A, B) {
        self.next = 0;
        self.hand_out()
    }
}

#[cfg(feature = "alloc")]
pub(crate) type List<M> = InOrder<alloc::vec::Vec<M>, alloc::vec::Vec<EndTime>>;

#[cfg(feature = "alloc")]
impl<M: crate::traits::Motion> List<M> {
    pub(crate) fn list(parts: alloc::vec::Vec<M>, whole: Whole, next: usize) -> Self {
        let room = alloc::vec![EndTime::default(); parts.len()];
        Self::of(parts, room, whole, next).ready()
    }

    /// The parts, to change them. Those that have played stay passed.
    pub(crate) fn parts_mut(&mut self) -> &mut [M] {
        self.hand_out()
    }

    pub(crate) fn push(&mut self, mut part: M) {
        self.stage = match self.stage() {
            Stage::Arrived if part.arrived() => Stage::Arrived,
            Stage::Arrived => Stage::Playing(self.parts.len()),
            playing => (part.advance(Seconds::BEFORE_START), playing).1,
        };
        self.whole.is_disturbed = false;
        self.later_parts = LaterParts::Anywhere;
        self.parts.push(part);
        self.ends.room.push(EndTime::default());
    }
}

impl<P, E: AsRef<[EndTime]>> InOrder<P, E> {
    fn of(parts: P, room: E, mut whole: Whole, next: usize) -> Self {
        whole.is_disturbed = true;
        let (stage, later_parts) = (Stage::Playing(next), LaterParts::Anywhere);
        Self { parts, whole, next, stage, later_parts, ends: EndTimes::new(room) }
    }

    pub(crate) fn parts(&self) -> &P {
        &self.parts
    }

    /// The parts, for a change that leaves their timelines as they are.
    pub(crate) fn parts_in_place(&mut self) -> &mut P {
        &mut self.parts
    }

    fn hand_out(&mut self) -> &mut P {
        self.whole.is_disturbed = true;
        self.later_parts = LaterParts::Anywhere;
        self.ends.forget();
        &mut self.parts
    }

    pub(crate) fn into_parts(self) -> P {
        self.parts
    }
}

impl<P: Parts, E: AsRef<[EndTime]>> InOrder<P, E> {
    /// With the parts that come later sent to wait.
    pub(crate) fn ready(mut self) -> Self {
        self.get_ready();
        self
    }

    fn get_ready(&mut self) {
        self.stage = self.stage();
        for later in self.playing() + 1..self.parts.count() {
            self.parts.advance(later, Seconds::BEFORE_START);
        }
        self.whole.is_disturbed = false;
    }

    #[inline]
    fn stage(&self) -> Stage {
        if !self.whole.is_disturbed {
            return self.stage;
        }
        let moving = (self.next..self.parts.count()).find(|&index| !self.parts.arrived(index));
        moving.map_or(Stage::Arrived, Stage::Playing)
    }

    /// The index of the part whose value shows: the first that has not arrived, or else the last.
    #[inline]
    pub(crate) fn playing(&self) -> usize {
        if let Stage::Playing(index) = self.stage() { index } else { self.parts.count() - 1 }
    }

    /// The last part that may have left its start.
    fn furthest(&self) -> usize {
        match self.later_parts {
            LaterParts::Rewound => self.playing(),
            LaterParts::Anywhere => self.parts.count() - 1,
        }
    }
}

impl<P: Parts, E: AsRef<[EndTime]>> Timing for InOrder<P, E> {
    /// Gives the step to the parts in turn, each getting what the one before left over.
    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        if self.whole.is_disturbed {
            self.get_ready();
        }
        let (furthest, step) = (self.furthest(), self.whole.pass(dt));
        let mut rest = Seconds::new(step.get());
        let moving = (self.next..self.parts.count()).find(|&index| {
            self.next = if rest > Seconds::ZERO { index } else { self.next };
            rest = self.parts.advance(index, step.with_number(rest.get())).left_after(rest);
            rest == Seconds::ZERO && !self.parts.arrived(index)
        });
        self.stage = moving.map_or(Stage::Arrived, Stage::Playing);
        if step.is_before_start() {
            for later in self.playing() + 1..=furthest {
                self.parts.advance(later, Seconds::BEFORE_START);
            }
        }
        rest
    }

    #[inline]
    fn arrived(&self) -> bool {
        self.stage() == Stage::Arrived
    }

    fn only_loops_remain(&self) -> bool {
        self.parts.only_loops_remain(self.playing())
    }

    fn idle(&self) -> Seconds {
        if let Stage::Playing(index) = self.stage() {
            self.parts.idle(index)
        } else {
            Seconds::INFINITY
        }
    }
}

impl<P: SeekParts, E: AsRef<[EndTime]>> InOrder<P, E> {
    /// The part that plays at `time`, and the time within it.
    pub(crate) fn locate(&self, time: Seconds) -> (usize, Seconds) {
        let (ends, time) = (self.ends.of(&self.parts), time.for_parts());
        let is_over = |end: &EndTime| end.get() < f64::INFINITY && time.reaches(end.get());
        let last = ends[..ends.len() - 1].partition_point(is_over);
        // A part that is short beside the margin may end within that, and still not be over.
        let first = ends[..last].partition_point(|end| end.get() <= time.get());
        let index = (first..last)
            .find(|&part| !time.finishes(start(ends, part), ends[part].get()))
            .unwrap_or(last);
        (index, self.time_in(index, time))
    }

    /// A time of the whole, within a part. Only at the part's end must that be asked for its duration.
    fn time_in(&self, index: usize, time: Seconds) -> Seconds {
        let ends = self.ends.of(&self.parts);
        let is_at_end = time.get() >= ends[index].get();
        time.in_part(
            start(ends, index),
            if is_at_end { self.parts.duration(index).get() } else { f64::INFINITY },
        )
    }
}

impl<P: SeekParts, E: AsRef<[EndTime]>> SeekTiming for InOrder<P, E> {
    fn duration(&self) -> Seconds {
        let ends = self.ends.of(&self.parts);
        match start(ends, ends.len()) {
            f64::INFINITY => {
                // What comes after the first endless part never starts.
                let endless = ends.partition_point(|end| end.get() < f64::INFINITY);
                self.parts.duration(endless) + start(ends, endless)
            }
            total => total.into(),
        }
    }

    fn elapsed(&self) -> Seconds {
        let index = self.playing();
        self.parts.elapsed(index) + start(self.ends.of(&self.parts), index)
    }

    fn seek_to(&mut self, time: Seconds) {
        let (ends, furthest) = (self.ends.of(&self.parts), self.furthest());
        let next = ends[..ends.len() - 1].partition_point(|end| end.get() < time.get());
        let first_unfinished = if self.whole.is_disturbed { 0 } else { self.next };
        let time = self.whole.seek(time, start(ends, next));
        for passed in first_unfinished..next {
            self.parts.seek_to(passed, Seconds::INFINITY);
        }
        let moving = (next..self.parts.count()).find(|&index| {
            self.parts.seek_to(index, self.time_in(index, time));
            !self.parts.arrived(index)
        });
        (self.next, self.stage) = (next, moving.map_or(Stage::Arrived, Stage::Playing));
        for later in self.playing() + 1..=furthest {
            self.parts.seek_to(later, Seconds::BEFORE_START);
        }
        self.later_parts = LaterParts::Rewound;
    }

    fn idle_backward(&self) -> Seconds {
        self.parts.idle_backward(self.playing())
    }
}

/// Which part is next, and the other notes that save work, follow from these.
impl<P: PartialEq, E> PartialEq for InOrder<P, E> {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts && self.whole == other.whole
    }
}
