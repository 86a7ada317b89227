//! The ways in which a combinator passes time to its parts, each written once.
//!
//! | Engine | Is behind |
//! |---|---|
//! | [`in_order::InOrder`] | `Then`, `Sequence` |
//! | [`side_by_side::SideBySide`] | `Join`, `Group`, `CrossFade` |
//! | [`replayed::Replayed`] | `Repeat`, `Reversible`, `Additive`, `Playback`, `Clip` |
//! | [`viewed::Viewed`] | `Map`, `Along`, `TimeScale` |
//!
//! An engine implements [`Timing`] and [`SeekTiming`], which have no default bodies, and a combinator
//! gets all of their methods from [`timing_methods!`]. So leaving one out does not compile.
//!
//! `Delay` and `Hold` have only one motion to think of, so they pass time themselves, over a [`waiting::Waiting`].

mod durations;
pub(crate) mod in_order;
pub(crate) mod parts;
pub(crate) mod replayed;
pub(crate) mod side_by_side;
pub(crate) mod viewed;
pub(crate) mod waiting;
pub(crate) mod whole;

use crate::base::time::Seconds;

/// All of [`Motion`](crate::Motion) but the value.
pub(crate) trait Timing {
    fn advance(&mut self, dt: Seconds) -> Seconds;
    fn arrived(&self) -> bool;
    fn only_loops_remain(&self) -> bool;
    fn idle(&self) -> Seconds;
}

/// All of [`Seek`](crate::Seek) but the value.
pub(crate) trait SeekTiming {
    fn duration(&self) -> Seconds;
    fn elapsed(&self) -> Seconds;
    fn seek_to(&mut self, time: Seconds);
    fn idle_backward(&self) -> Seconds;
}

/// The methods of `Motion` or of `Seek` that concern time alone, from the field `engine`.
macro_rules! timing_methods {
    (engine as Motion) => {
        #[inline]
        fn advance(&mut self, dt: $crate::base::time::Seconds) -> $crate::base::time::Seconds {
            $crate::compose::engine::Timing::advance(&mut self.engine, dt)
        }

        #[inline]
        fn arrived(&self) -> bool {
            $crate::compose::engine::Timing::arrived(&self.engine)
        }

        fn only_loops_remain(&self) -> bool {
            $crate::compose::engine::Timing::only_loops_remain(&self.engine)
        }

        fn idle(&self) -> $crate::base::time::Seconds {
            $crate::compose::engine::Timing::idle(&self.engine)
        }
    };
    (engine as Seek) => {
        fn duration(&self) -> $crate::base::time::Seconds {
            $crate::compose::engine::SeekTiming::duration(&self.engine)
        }

        fn elapsed(&self) -> $crate::base::time::Seconds {
            $crate::compose::engine::SeekTiming::elapsed(&self.engine)
        }

        fn seek_to(&mut self, time: $crate::base::time::Seconds) {
            $crate::compose::engine::SeekTiming::seek_to(&mut self.engine, time);
        }

        fn idle_backward(&self) -> $crate::base::time::Seconds {
            $crate::compose::engine::SeekTiming::idle_backward(&self.engine)
        }
    };
}
pub(crate) use timing_methods;
