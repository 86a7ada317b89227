//! The stretch of a motion's timeline that a playback's playhead runs over.

use crate::base::math::min;
use crate::base::time::Seconds;
use crate::traits::{Motion, Seek};

/// A start and an end on a motion's timeline. An end beyond the motion's own stands for that.
pub(crate) type Span = [f64; 2];

pub(crate) const WHOLE: Span = [0.0, f64::INFINITY];

/// A `span` of a motion, as a motion whose timeline starts at 0.
#[derive(Clone, PartialEq)]
pub(crate) struct Section<M> {
    pub(crate) whole: M,
    pub(crate) span: Span,
    /// Whether the caller has had the motion since the span was set, and so may have paused it.
    pub(crate) was_lent: bool,
}

impl<M> Section<M> {
    pub(crate) fn new(whole: M, span: Span) -> Self {
        Self { whole, span, was_lent: false }
    }
}

impl<M: Seek> Section<M> {
    /// A time of the section, on the whole timeline. The section's end is the span's, however the sum rounds.
    fn time_in_whole(&self, time: Seconds) -> Seconds {
        if self.span == WHOLE {
            return time;
        }
        let (start, end) = (self.span[0], min(self.span[1], self.whole.duration().get()));
        if end < f64::INFINITY && time.get() >= end - start {
            time.with_number(end)
        } else {
            time.later(start)
        }
    }
}

impl<M: Seek> Motion for Section<M> {
    type Value = M::Value;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        let time = dt + self.elapsed();
        self.seek_to(time);
        (time - self.duration()).get().into()
    }

    #[inline]
    fn value(&self) -> M::Value {
        self.whole.value()
    }

    fn arrived(&self) -> bool {
        self.elapsed() >= self.duration()
    }

    fn idle(&self) -> Seconds {
        self.whole.idle()
    }
}

impl<M: Seek> Seek for Section<M> {
    fn duration(&self) -> Seconds {
        let whole = self.whole.duration();
        // A paused motion has no timeline to take a span of. The engine knows it by its infinite duration.
        let is_paused = self.was_lent && whole == Seconds::INFINITY && self.whole.idle() == whole;
        if is_paused { whole } else { whole.min(self.span[1]) - self.span[0] }
    }

    fn elapsed(&self) -> Seconds {
        self.whole.elapsed() - self.span[0]
    }

    fn sample_at(&self, time: Seconds) -> M::Value {
        self.whole.sample_at(self.time_in_whole(time))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.was_lent = false;
        self.whole.seek_to(self.time_in_whole(time));
    }

    fn idle_backward(&self) -> Seconds {
        self.whole.idle_backward()
    }
}
