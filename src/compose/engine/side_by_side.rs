//! All parts at once, until all have arrived.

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
}

impl<P: Parts> Timing for SideBySide<P> {
    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        (0..self.0.count()).map(|index| self.0.advance(index, dt).get()).fold(dt.get(), min).into()
    }

    /// From the back, since in a stagger the last part is the last to arrive.
    #[inline]
    fn arrived(&self) -> bool {
        (0..self.0.count()).rev().all(|index| self.0.arrived(index))
    }

    fn idle(&self) -> Seconds {
        self.times(|index| self.0.idle(index)).fold(f64::INFINITY, min).into()
    }
}

impl<P: SeekParts> SeekTiming for SideBySide<P> {
    fn duration(&self) -> Seconds {
        self.times(|index| self.0.duration(index)).fold(0.0, max).into()
    }

    fn elapsed(&self) -> Seconds {
        self.times(|index| self.0.elapsed(index)).fold(0.0, max).into()
    }

    fn seek_to(&mut self, time: Seconds) {
        (0..self.0.count()).for_each(|index| self.0.seek_to(index, time));
    }

    fn idle_backward(&self) -> Seconds {
        let now = self.elapsed();
        let resting =
            |index| if self.0.arrived(index) { now - self.0.elapsed(index) } else { Seconds::ZERO };
        self.times(|index| resting(index) + self.0.idle_backward(index)).fold(now.get(), min).into()
    }
}
