//! All parts at once, until all have arrived.

use core::ops::Range;

use super::parts::{Parts, SeekParts};
use super::{SeekTiming, Timing};
use crate::base::math::{max, min};
use crate::base::time::Seconds;

#[derive(Clone, PartialEq)]
pub(crate) struct SideBySide<P>(pub(crate) P);

impl<P> SideBySide<P> {
    pub(crate) fn parts(&self) -> &P {
        &self.0
    }

    pub(crate) fn parts_mut(&mut self) -> &mut P {
        &mut self.0
    }

    pub(crate) fn into_parts(self) -> P {
        self.0
    }
}

impl<P: Parts> SideBySide<P> {
    fn times(&self, time: impl Fn(usize) -> Seconds) -> impl Iterator<Item = f64> {
        (0..self.0.count()).map(move |index| time(index).get())
    }

    /// Gives these parts an infinite step, and brings them all as far as the longest has gone. Doing so by halves needs
    /// no list of the times.
    #[cold]
    fn skip(&mut self, parts: Range<usize>) -> Seconds {
        let middle = parts.start.midpoint(parts.end);
        let halves = match parts.len() {
            0 => return Seconds::INFINITY,
            1 => return self.0.advance(parts.start, Seconds::INFINITY),
            _ => [parts.start..middle, middle..parts.end],
        };
        let unused = halves.clone().map(|half| self.skip(half));
        let longest = max(unused[0].skipped(), unused[1].skipped());
        for (half, unused) in halves.into_iter().zip(unused) {
            if unused < Seconds::INFINITY && unused.skipped() < longest {
                half.for_each(|index| {
                    _ = self.0.advance(index, Seconds::rest_of_skip(longest - unused.skipped()))
                });
            }
        }
        unused[0].min(unused[1]).having_skipped(longest)
    }
}

impl<P: SeekParts> SideBySide<P> {
    /// For each part, the time of its own that `time` stands for. An infinite one is where an infinite step would lead.
    pub(crate) fn part_times(&self, time: Seconds) -> impl Fn(&P, usize) -> Seconds + use<P> {
        let is_skip = time == Seconds::INFINITY && self.duration() == time;
        let to_go = |index| self.0.duration(index).finite_part() - self.0.elapsed(index);
        let way = if is_skip { self.times(to_go).fold(0.0, max) } else { 0.0 };
        move |parts, index| {
            let goes_on = way > 0.0 && parts.duration(index) == Seconds::INFINITY;
            if goes_on { parts.elapsed(index) + way } else { time }
        }
    }
}

impl<P: Parts> Timing for SideBySide<P> {
    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        if dt == Seconds::INFINITY {
            return self.skip(0..self.0.count());
        }
        (0..self.0.count()).map(|index| self.0.advance(index, dt).get()).fold(dt.get(), min).into()
    }

    /// From the back, since in a stagger the last part is the last to arrive.
    #[inline]
    fn arrived(&self) -> bool {
        (0..self.0.count()).rev().all(|index| self.0.arrived(index))
    }

    fn only_loops_remain(&self) -> bool {
        (0..self.0.count()).rev().all(|index| self.0.only_loops_remain(index))
    }

    fn idle(&self) -> Seconds {
        self.times(|index| self.0.idle(index)).fold(f64::INFINITY, min).into()
    }
}

impl<P: SeekParts> SeekTiming for SideBySide<P> {
    fn duration(&self) -> Seconds {
        (0..self.0.count()).map(|index| self.0.duration(index)).fold(Seconds::ZERO, Seconds::max)
    }

    fn elapsed(&self) -> Seconds {
        self.times(|index| self.0.elapsed(index)).fold(0.0, max).into()
    }

    fn seek_to(&mut self, time: Seconds) {
        let time_of = self.part_times(time);
        (0..self.0.count()).for_each(|index| self.0.seek_to(index, time_of(&self.0, index)));
    }

    fn idle_backward(&self) -> Seconds {
        let now = self.elapsed();
        let resting =
            |index| if self.0.arrived(index) { now - self.0.elapsed(index) } else { Seconds::ZERO };
        self.times(|index| resting(index) + self.0.idle_backward(index)).fold(now.get(), min).into()
    }
}
