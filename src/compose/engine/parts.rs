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

/// `$call` is a macro that calls a method on the part at an index.
macro_rules! indexed {
    ($type:ty where $($M:ident),*: $count:expr, $call:ident) => {
        impl<$($M: Motion),*> Parts for $type {
            #[inline]
            fn count(&self) -> usize {
                $count(self)
            }

            #[inline]
            fn advance(&mut self, index: usize, dt: Seconds) -> Seconds {
                $call!(self[index].advance(dt))
            }

            #[inline]
            fn arrived(&self, index: usize) -> bool {
                $call!(self[index].arrived())
            }

            fn only_loops_remain(&self, index: usize) -> bool {
                $call!(self[index].only_loops_remain())
            }

            fn idle(&self, index: usize) -> Seconds {
                $call!(self[index].idle())
            }
        }

        impl<$($M: Seek),*> SeekParts for $type {
            fn duration(&self, index: usize) -> Seconds {
                $call!(self[index].duration())
            }

            fn elapsed(&self, index: usize) -> Seconds {
                $call!(self[index].elapsed())
            }

            fn seek_to(&mut self, index: usize, time: Seconds) {
                $call!(self[index].seek_to(time));
            }

            fn idle_backward(&self, index: usize) -> Seconds {
                $call!(self[index].idle_backward())
            }
        }
    };
}

macro_rules! in_pair {
    ($pair:ident[$index:ident].$($call:tt)*) => {
        if $index == 0 { $pair.0.$($call)* } else { $pair.1.$($call)* }
    };
}
indexed!((A, B) where A, B: |_| 2, in_pair);

#[cfg(feature = "alloc")]
macro_rules! in_list {
    ($($call:tt)*) => { $($call)* };
}
#[cfg(feature = "alloc")]
indexed!(alloc::vec::Vec<M> where M: Self::len, in_list);
