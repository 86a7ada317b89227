//! The parts that are made of other parts.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::Summary;
use super::part::{FieldGone, Instant, Order, Outcome, Part, Parts, Remaining, end_of};
use crate::base::math::{clamp, min};
use crate::base::time::{Clock, Seconds};

/// One part after another. There is at least one.
pub(super) struct Chain<S: ?Sized> {
    parts: Parts<S>,
    playing: usize,
    rate: f64,
}

impl<S: ?Sized> Chain<S> {
    pub(super) fn new(parts: Parts<S>) -> Self {
        Self { parts, playing: 0, rate: 1.0 }
    }
}

impl<S: ?Sized> Part<S> for Chain<S> {
    fn start(&mut self, at: Clock, rate: f64) {
        (self.playing, self.rate) = (0, rate);
        self.parts[0].start(at, rate);
    }

    fn resume(&mut self, instant: &mut Instant<'_, S>) -> Result<Outcome, FieldGone> {
        loop {
            match self.parts[self.playing].resume(instant)? {
                Outcome::EndedAt(end) if self.playing + 1 < self.parts.len() => {
                    self.playing += 1;
                    self.parts[self.playing].start(end, self.rate);
                }
                outcome => return Ok(outcome),
            }
        }
    }

    fn show(&mut self, time: Seconds, state: &mut S) -> Result<(), FieldGone> {
        self.parts[self.playing].show(time, state)
    }

    fn remaining(&self) -> Remaining {
        self.parts[self.playing].remaining()
    }

    fn idle(&self) -> f64 {
        self.parts[self.playing].idle()
    }

    fn parts_mut(&mut self, order: Order) -> Option<&mut Parts<S>> {
        (order == Order::OneAfterAnother).then_some(&mut self.parts)
    }
}

/// Parts side by side, each starting a `gap` after the one before. Those that wait or have ended cost nothing.
pub(super) struct Stagger<S: ?Sized> {
    parts: Parts<S>,
    gap: f64,
    start: Clock,
    rate: f64,
    /// How many parts have started, and the indices of those that have not yet ended, in order.
    started: usize,
    running: Vec<usize>,
    /// The latest end so far.
    end: Clock,
}

impl<S: ?Sized> Stagger<S> {
    pub(super) fn new(parts: Parts<S>, gap: f64) -> Self {
        let (start, running) = (Clock::ZERO, Vec::with_capacity(parts.len()));
        Self { parts, gap, start, rate: 1.0, started: 0, running, end: start }
    }

    fn next_start(&self) -> Option<Clock> {
        let start = end_of(self.start, self.started as f64 * self.gap, self.rate);
        start.filter(|_| self.started < self.parts.len())
    }
}

impl<S: ?Sized> Part<S> for Stagger<S> {
    fn start(&mut self, at: Clock, rate: f64) {
        (self.start, self.end, self.rate, self.started) = (at, at, rate, 0);
        self.running.clear();
    }

    fn resume(&mut self, instant: &mut Instant<'_, S>) -> Result<Outcome, FieldGone> {
        while let Some(start) = self.next_start().filter(|&start| instant.has_come(start)) {
            self.parts[self.started].start(start, self.rate);
            self.running.push(self.started);
            self.started += 1;
        }
        let (mut due, mut kept) = (self.next_start().map_or(f64::INFINITY, Clock::now), 0);
        for place in 0..self.running.len() {
            let index = self.running[place];
            match self.parts[index].resume(instant)? {
                Outcome::EndedAt(end) if end.now() > self.end.now() => self.end = end,
                Outcome::EndedAt(_) => {}
                Outcome::DueAt(time) => {
                    (due, self.running[kept]) = (min(due, time), index);
                    kept += 1;
                }
            }
        }
        self.running.truncate(kept);
        let has_ended = kept == 0 && self.started == self.parts.len();
        Ok(if has_ended { Outcome::EndedAt(self.end) } else { Outcome::DueAt(due) })
    }

    fn show(&mut self, time: Seconds, state: &mut S) -> Result<(), FieldGone> {
        self.running.iter().try_for_each(|&index| self.parts[index].show(time, state))
    }

    fn remaining(&self) -> Remaining {
        let running = self.running.iter().map(|&index| self.parts[index].remaining());
        if self.next_start().is_some() {
            Remaining::Timed
        } else {
            running.fold(Remaining::Loops, Ord::max)
        }
    }

    fn idle(&self) -> f64 {
        self.running.iter().map(|&index| self.parts[index].idle()).fold(f64::INFINITY, min)
    }

    fn parts_mut(&mut self, order: Order) -> Option<&mut Parts<S>> {
        (order == Order::SideBySide && self.gap == 0.0).then_some(&mut self.parts)
    }

    fn make_room(&mut self) {
        self.running.reserve(self.parts.len());
    }
}

/// One part, again and again.
pub(super) struct Loop<S: ?Sized> {
    part: Box<dyn Part<S>>,
    /// At least 1; `None` is for ever.
    plays: Option<u32>,
    /// With an `until`, the part may take time in one lap and none in the next. With a `forever`, it has only one lap.
    holds: Summary,
    rate: f64,
    laps_done: u32,
    lap_start: Clock,
    /// Whether the lap has begun. It has not if a step ran out of laps just before it.
    is_in_lap: bool,
}

impl<S: ?Sized> Loop<S> {
    pub(super) fn new(part: Box<dyn Part<S>>, plays: Option<u32>, holds: Summary) -> Self {
        Self {
            part,
            plays,
            holds,
            rate: 1.0,
            laps_done: 0,
            lap_start: Clock::ZERO,
            is_in_lap: false,
        }
    }
}

impl<S: ?Sized> Part<S> for Loop<S> {
    fn start(&mut self, at: Clock, rate: f64) {
        (self.lap_start, self.rate, self.laps_done, self.is_in_lap) = (at, rate, 0, false);
    }

    fn resume(&mut self, instant: &mut Instant<'_, S>) -> Result<Outcome, FieldGone> {
        loop {
            if !self.is_in_lap {
                match instant.laps_left.checked_sub(1) {
                    Some(left) => instant.laps_left = left,
                    None if instant.is_finishing => return Ok(Outcome::EndedAt(self.lap_start)),
                    None => return Ok(Outcome::DueAt(self.lap_start.now())),
                }
                self.part.start(self.lap_start, self.rate);
                self.is_in_lap = true;
            }
            let end = match self.part.resume(instant)? {
                Outcome::EndedAt(end) => end,
                due => return Ok(due),
            };
            let took_no_time = end.now() <= self.lap_start.now();
            (self.laps_done, self.lap_start, self.is_in_lap) =
                (self.laps_done.saturating_add(1), end, false);
            let is_last = match self.plays {
                Some(plays) => self.laps_done == plays,
                None => instant.is_finishing || took_no_time && !self.holds.has_until,
            };
            if is_last {
                return Ok(Outcome::EndedAt(end));
            }
        }
    }

    fn show(&mut self, time: Seconds, state: &mut S) -> Result<(), FieldGone> {
        if self.is_in_lap { self.part.show(time, state) } else { Ok(()) }
    }

    fn remaining(&self) -> Remaining {
        match self.plays {
            None if !self.holds.has_forever => Remaining::Loops,
            _ if self.is_in_lap => self.part.remaining(),
            _ => Remaining::Timed,
        }
    }

    fn idle(&self) -> f64 {
        if self.is_in_lap { self.part.idle() } else { 0.0 }
    }
}

/// One part, at a multiple of the speed of what is around it.
pub(super) struct Scaled<S: ?Sized> {
    pub(super) part: Box<dyn Part<S>>,
    /// More than 0.
    pub(super) scale: f64,
}

impl<S: ?Sized> Part<S> for Scaled<S> {
    fn start(&mut self, at: Clock, rate: f64) {
        self.part.start(at, clamp(rate * self.scale, f64::MIN_POSITIVE, f64::MAX));
    }

    fn resume(&mut self, instant: &mut Instant<'_, S>) -> Result<Outcome, FieldGone> {
        self.part.resume(instant)
    }

    fn show(&mut self, time: Seconds, state: &mut S) -> Result<(), FieldGone> {
        self.part.show(time, state)
    }

    fn remaining(&self) -> Remaining {
        self.part.remaining()
    }

    fn idle(&self) -> f64 {
        self.part.idle()
    }
}

/// One part, which ends by itself when one of its fields has gone.
pub(super) struct Optional<S: ?Sized> {
    pub(super) part: Box<dyn Part<S>>,
    pub(super) has_lost_a_field: bool,
}

impl<S: ?Sized> Part<S> for Optional<S> {
    fn start(&mut self, at: Clock, rate: f64) {
        self.has_lost_a_field = false;
        self.part.start(at, rate);
    }

    fn resume(&mut self, instant: &mut Instant<'_, S>) -> Result<Outcome, FieldGone> {
        let outcome =
            if self.has_lost_a_field { Err(FieldGone) } else { self.part.resume(instant) };
        instant.is_polling |= matches!(outcome, Ok(Outcome::DueAt(_)));
        Ok(outcome.unwrap_or_else(|FieldGone| instant.ended_now()))
    }

    fn show(&mut self, time: Seconds, state: &mut S) -> Result<(), FieldGone> {
        self.has_lost_a_field = self.has_lost_a_field || self.part.show(time, state).is_err();
        Ok(())
    }

    fn remaining(&self) -> Remaining {
        if self.has_lost_a_field { Remaining::Condition } else { self.part.remaining() }
    }

    fn idle(&self) -> f64 {
        if self.has_lost_a_field { 0.0 } else { self.part.idle() }
    }
}
