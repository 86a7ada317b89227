//! How time passes from one part to the next, for `Then`, `Delay`, `Hold` and `Sequence`.

use crate::base::clock::{Clock, reached, slack};
use crate::base::math::{max, min};
use crate::base::seconds::Seconds;
use crate::base::timer::Timer;
use crate::traits::{Motion, Seek};

/// Gives a last part the end tolerance of the whole, which its own may fall short of: a short move
/// after a long delay must also end on the frame that it is due.
///
/// It lends the part the time that is missing, and takes that back out of the next steps, so the
/// time handed on is unchanged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Grace {
    /// The time since the whole began.
    pub(crate) clock: Clock,
    pub(crate) owed: f64,
}

impl Grace {
    pub(crate) fn at(time: f64) -> Self {
        Self { clock: Clock::at(if time < f64::INFINITY { time } else { 0.0 }), owed: 0.0 }
    }

    pub(crate) fn begun(&self) -> bool {
        self.clock.now() > 0.0
    }

    /// Counts a step of `dt`, of which `rest` is left for the last part. Returns the unused time.
    pub(crate) fn finish(&mut self, dt: Seconds, rest: Seconds, last: &mut impl Motion) -> Seconds {
        if dt != Seconds::INFINITY {
            self.clock.add(dt.get());
        }
        if rest == Seconds::ZERO {
            return Seconds::ZERO;
        }
        let repaid = min(self.owed, rest.get());
        self.owed -= repaid;
        let unused = last.advance((rest.get() - repaid).into());
        let missing = last.scheduled();
        if missing.get() <= slack(self.clock.now()) && !last.arrived() {
            self.owed += missing.get() - last.advance(missing).get();
        }
        unused
    }

    /// Puts the last part, which begins at `start`, where it is at `time`.
    pub(crate) fn seek(&mut self, time: f64, start: f64, last: &mut impl Seek) {
        let local = time_in(last, start, time);
        last.seek(local);
        let owed = if local > 0.0 { max(local - (time - start), 0.0) } else { 0.0 };
        *self = Self { owed, ..Self::at(time) };
    }
}

/// The time within a last part that begins at `start`. The end of the whole is the end of the part,
/// however their sum has rounded.
pub(crate) fn time_in(last: &impl Seek, start: f64, time: f64) -> f64 {
    if time < start || start == f64::INFINITY {
        return 0.0;
    }
    let duration = last.duration().get();
    if reached(time, start + duration) { max(time - start, duration) } else { time - start }
}

/// Two motions, of any value types, one after the other.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chain<A, B> {
    pub(crate) first: A,
    pub(crate) second: B,
    pub(crate) grace: Grace,
}

impl<A: Motion, B: Motion> Chain<A, B> {
    pub(crate) fn new(first: A, second: B) -> Self {
        Self { first, second, grace: Grace::default() }
    }

    #[inline]
    pub(crate) fn advance(&mut self, dt: Seconds) -> Seconds {
        let rest = self.first.advance(dt);
        self.grace.finish(dt, rest, &mut self.second)
    }

    #[inline]
    pub(crate) fn arrived(&self) -> bool {
        self.second.arrived() && self.first.arrived()
    }

    pub(crate) fn idle(&self) -> Seconds {
        if self.first.arrived() { self.second.idle() } else { self.first.idle() }
    }

    pub(crate) fn scheduled(&self) -> Seconds {
        (self.first.scheduled().get() + self.second.scheduled().get()).into()
    }
}

impl<A: Seek, B: Seek> Chain<A, B> {
    pub(crate) fn duration(&self) -> Seconds {
        (self.first.duration().get() + self.second.duration().get()).into()
    }

    pub(crate) fn elapsed(&self) -> Seconds {
        let second = if self.first.arrived() { self.second.elapsed().get() } else { 0.0 };
        (self.first.elapsed().get() + second).into()
    }

    pub(crate) fn seek_to(&mut self, time: Seconds) {
        self.first.seek_to(time);
        self.grace.seek(time.get(), self.first.duration().get(), &mut self.second);
    }

    /// The second part's value at `time`, given the first part's duration.
    pub(crate) fn sample_second(&self, start: f64, time: Seconds) -> B::Value {
        self.second.sample(time_in(&self.second, start, time.get()))
    }
}

/// A timer is the motion of nothing, which is what a delay or a hold chains.
impl Motion for Timer {
    type Value = ();

    fn advance(&mut self, dt: Seconds) -> Seconds {
        Timer::advance(self, dt.get()).into()
    }

    fn value(&self) {}

    fn arrived(&self) -> bool {
        self.done()
    }

    fn idle(&self) -> Seconds {
        if self.done() { Seconds::INFINITY } else { self.scheduled() }
    }

    fn scheduled(&self) -> Seconds {
        self.left().into()
    }
}

impl Seek for Timer {
    fn duration(&self) -> Seconds {
        self.duration.into()
    }

    fn elapsed(&self) -> Seconds {
        Timer::elapsed(self).into()
    }

    fn sample_at(&self, _: Seconds) {}

    fn seek_to(&mut self, time: Seconds) {
        Timer::seek(self, time.get());
    }
}
