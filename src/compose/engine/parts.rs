//! The parts of a combinator, reached by index: two of any types, or a list of one type.

use crate::base::time::Seconds;
use crate::traits::{Motion, Seek};

pub(crate) trait Parts {
    fn count(&self) -> usize;
    fn advance(&mut self, index: usize, dt: Seconds) -> Seconds;
    fn arrived(&self, index: usize) -> bool;
    fn only_loops_remain(&self, index: usize) -> bool;
    fn idle(&self, index: usize) -> Seconds;
}

pub(crate) trait SeekParts: Parts {
    fn duration(&self, index: usize) -> Seconds;
    fn elapsed(&self, index: usize) -> Seconds;
    fn seek_to(&mut self, index: usize, time: Seconds);
    fn idle_backward(&self, index: usize) -> Seconds;
}

impl<A: Motion, B: Motion> Parts for (A, B) {
    #[inline]
    fn count(&self) -> usize {
        2
    }

    #[inline]
    fn advance(&mut self, index: usize, dt: Seconds) -> Seconds {
        if index == 0 { self.0.advance(dt) } else { self.1.advance(dt) }
    }

    #[inline]
    fn arrived(&self, index: usize) -> bool {
        if index == 0 { self.0.arrived() } else { self.1.arrived() }
    }

    fn only_loops_remain(&self, index: usize) -> bool {
        if index == 0 { self.0.only_loops_remain() } else { self.1.only_loops_remain() }
    }

    fn idle(&self, index: usize) -> Seconds {
        if index == 0 { self.0.idle() } else { self.1.idle() }
    }
}

impl<A: Seek, B: Seek> SeekParts for (A, B) {
    fn duration(&self, index: usize) -> Seconds {
        if index == 0 { self.0.duration() } else { self.1.duration() }
    }

    fn elapsed(&self, index: usize) -> Seconds {
        if index == 0 { self.0.elapsed() } else { self.1.elapsed() }
    }

    fn seek_to(&mut self, index: usize, time: Seconds) {
        if index == 0 { self.0.seek_to(time) } else { self.1.seek_to(time) }
    }

    fn idle_backward(&self, index: usize) -> Seconds {
        if index == 0 { self.0.idle_backward() } else { self.1.idle_backward() }
    }
}

#[cfg(feature = "alloc")]
impl<M: Motion> Parts for alloc::vec::Vec<M> {
    #[inline]
    fn count(&self) -> usize {
        self.len()
    }

    #[inline]
    fn advance(&mut self, index: usize, dt: Seconds) -> Seconds {
        self[index].advance(dt)
    }

    #[inline]
    fn arrived(&self, index: usize) -> bool {
        self[index].arrived()
    }

    fn only_loops_remain(&self, index: usize) -> bool {
        self[index].only_loops_remain()
    }

    fn idle(&self, index: usize) -> Seconds {
        self[index].idle()
    }
}

#[cfg(feature = "alloc")]
impl<M: Seek> SeekParts for alloc::vec::Vec<M> {
    fn duration(&self, index: usize) -> Seconds {
        self[index].duration()
    }

    fn elapsed(&self, index: usize) -> Seconds {
        self[index].elapsed()
    }

    fn seek_to(&mut self, index: usize, time: Seconds) {
        self[index].seek_to(time);
    }

    fn idle_backward(&self, index: usize) -> Seconds {
        self[index].idle_backward()
    }
}
