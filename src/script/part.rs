//! What every part of a script can do, and what it is told at an instant.

use alloc::boxed::Box;
use alloc::collections::VecDeque;

use crate::base::time::tolerance::same_sums;
use crate::base::time::{Clock, Seconds};

/// A field's closure has given `None`, which ends the whole script, or the `optional` part around it.
pub(super) struct FieldGone;

/// Where a part stands after an instant. Both times are on the script's clock.
pub(super) enum Outcome {
    /// It has ended at this time, from which the next part goes on.
    EndedAt(Clock),
    /// It next has something to do at this time, which is infinite if it cannot tell.
    DueAt(f64),
}

/// What is left of a part that has not ended. That of a whole is the greatest of its parts'.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Remaining {
    /// Only what never ends.
    Loops,
    /// An `until`, which no amount of time ends.
    Condition,
    /// Something that ends in a set time.
    Timed,
}

pub(super) trait Part<S: ?Sized>: Send + Sync {
    /// Gets ready to play from the time `at`, with `rate` of its seconds to one of the script's. It forgets any
    /// earlier lap, and does not touch the state before [`resume`](Self::resume).
    fn start(&mut self, at: Clock, rate: f64);

    /// Does all that is due at this instant. It is not called again once the part has ended.
    fn resume(&mut self, instant: &mut Instant<'_, S>) -> Result<Outcome, FieldGone>;

    /// What is left of it, after an instant at which it has not ended.
    fn remaining(&self) -> Remaining;

    /// Writes the fields that are moving, as they are at `time`.
    fn show(&mut self, _time: Seconds, _state: &mut S) -> Result<(), FieldGone> {
        Ok(())
    }

    /// For how many of the script's seconds no field changes, if no instant comes first.
    fn idle(&self) -> f64 {
        f64::INFINITY
    }

    /// The parts of a list that plays in this `order`. More are added to those, so that a long list does not nest deeply.
    fn parts_mut(&mut self, _order: Order) -> Option<&mut Parts<S>> {
        None
    }

    /// Called once parts have been added, so that playing them need not allocate.
    fn make_room(&mut self) {}
}

pub(super) type Parts<S> = VecDeque<Box<dyn Part<S>>>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    OneAfterAnother,
    SideBySide,
}

/// The most laps that a script's loops begin in one step, so that no loop can hang a frame.
const MOST_LAPS: u32 = 1_000_000;

/// A moment at which parts end and start.
pub(super) struct Instant<'a, S: ?Sized> {
    pub(super) state: &'a mut S,
    pub(super) time: f64,
    /// Tells this instant from others at the same time.
    pub(super) number: u64,
    /// Whether the script is being played to its end at once.
    pub(super) is_finishing: bool,
    pub(super) laps_left: u32,
    /// Set by a call.
    pub(super) has_called: bool,
    /// Set by a part that a change of the state can end: an `until`, or an `optional` one.
    pub(super) is_polling: bool,
}

impl<'a, S: ?Sized> Instant<'a, S> {
    pub(super) fn new(state: &'a mut S, is_finishing: bool) -> Self {
        let (has_called, is_polling) = (false, false);
        Self {
            state,
            time: 0.0,
            number: 0,
            is_finishing,
            laps_left: MOST_LAPS,
            has_called,
            is_polling,
        }
    }

    /// Whether `moment` has come. Two sums of durations that differ only by rounding are one instant.
    pub(super) fn has_come(&self, moment: Clock) -> bool {
        moment.now() <= *same_sums(self.time).end()
    }

    /// The outcome of a part that ends at `end`, or never.
    pub(super) fn outcome(&self, end: Option<Clock>) -> Outcome {
        match end {
            Some(end) if self.has_come(end) => Outcome::EndedAt(end),
            Some(end) => Outcome::DueAt(end.now()),
            None if self.is_finishing => self.ended_now(),
            None => Outcome::DueAt(f64::INFINITY),
        }
    }

    pub(super) fn ended_now(&self) -> Outcome {
        Outcome::EndedAt(Clock::at(self.time.into()))
    }
}

/// When something ends that begins at `start` and takes `duration` of its own seconds; `None` is never.
pub(super) fn end_of(mut start: Clock, duration: f64, rate: f64) -> Option<Clock> {
    let length = duration / rate;
    (length < f64::INFINITY).then(|| {
        start.add(length);
        start
    })
}
