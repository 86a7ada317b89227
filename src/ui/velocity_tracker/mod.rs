mod fit;
mod flick;

use core::fmt;

use flick::{flick, rest_after};

use crate::base::math::max;
use crate::base::time::Seconds;
use crate::value::{Animatable, Vector};

/// Samples closer than this are thinned, so that those kept cover 100 ms at any rate of events.
const SPACING: f64 = 0.005;

/// A step at less than this part of the speed of the one before is no move.
const TREMOR: f64 = 0.02;

/// How many samples are kept: 100 ms of them at the closest spacing, and one beyond that.
const KEPT: usize = 22;

/// A time stamp that goes back further than this is from a new clock, not a late event.
const NEW_CLOCK: f64 = 1.0;

/// Tells how fast a finger or a pointer was moving, from its time-stamped positions.
///
/// It fits a parabola to the last 100 ms by least squares, so it is exact for a steady finger and for a
/// steadily accelerating one. A position that is only repeated, as when the finger lifts, does not slow
/// it; but after 40 ms with no movement, or up to 90 ms where events are that sparse, it gives zero.
///
/// | Input | Gives |
/// |---|---|
/// | a recoil in the last 30 ms | the velocity before it, or zero; never one that goes backward |
/// | one wrong time stamp, or one stray position | the velocity of the other samples |
/// | samples that span less than 3 ms, or that only tremble to and fro | zero |
///
/// A time stamp that is too late on the very last sample can look just like a finger that has rested, and then gives zero.
///
/// ```
/// # use portamento::{VelocityTracker, prelude::*};
/// let mut finger = VelocityTracker::new();
/// for (time, y) in [(0.0, 0.0_f32), (0.016, 8.0), (0.032, 16.0), (0.048, 16.0)] {
///     finger.push(time, y);
/// }
/// assert_eq!(Fling::new(16.0_f32, finger.velocity(), 2.0).target(), 266.0);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct VelocityTracker<T> {
    /// The newest first. Each is a move from the one after it.
    samples: [Option<(f64, T)>; KEPT],
    /// The latest time stamp, which may be of a repeated position.
    latest: f64,
    /// When the last rest ended. Only the samples from then on tell the velocity.
    moving_since: f64,
    /// The last sample, if it came out of order. Either its time stamp is wrong, or the one before it.
    doubted: Option<(f64, T)>,
}

impl<T: Animatable> VelocityTracker<T> {
    /// A tracker with no samples.
    pub const fn new() -> Self {
        let never = f64::NEG_INFINITY;
        Self { samples: [None; KEPT], latest: never, moving_since: never, doubted: None }
    }

    /// Forgets its samples, for a new touch.
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Notes where the finger was at `time`, on any clock. Of two samples with one time stamp, the later
    /// counts. One that is not finite, or that comes out of order, is left out with `false`. But if the next
    /// sample follows on from that one, it was the time stamp before them that was wrong, and both count.
    pub fn push(&mut self, time: impl Into<Seconds>, position: T) -> bool {
        let time = time.into().signed();
        if !time.is_finite() || T::fault(position).is_some() {
            return false;
        }
        let doubted = self.doubted.take();
        if time < self.latest {
            let follows_on = |&(first, _): &(f64, T)| {
                first < time && time - first <= NEW_CLOCK && self.could_rewind_to(first)
            };
            let Some((first_time, first_position)) = doubted.filter(follows_on) else {
                self.doubted = Some((time, position));
                return time < self.latest - NEW_CLOCK;
            };
            self.rewind_to(first_time);
            self.note(first_time, first_position);
        }
        self.note(time, position);
        true
    }

    /// The finger's velocity as of the latest sample. Push the position once more when the finger lifts, so that a
    /// rest before that is seen.
    #[must_use]
    pub fn velocity(&self) -> T::Velocity {
        // Of two time stamps that contradict each other, trust neither, if enough samples remain.
        let mut trusted = self.clone();
        if let (Some((doubted, _)), Some((third, _))) = (self.doubted, self.samples[2])
            && third < doubted
            && self.could_rewind_to(doubted)
        {
            trusted.rewind_to(doubted);
        }
        T::to_velocity(trusted.fitted())
    }

    /// Whether a sample at `time` would be in order but for one wrong time stamp, or is on a new clock.
    fn could_rewind_to(&self, time: f64) -> bool {
        time < self.latest - NEW_CLOCK || self.samples[1].is_none_or(|(second, _)| second <= time)
    }

    /// Forgets all that has a time stamp after `time`.
    fn rewind_to(&mut self, time: f64) {
        while self.samples[0].is_some_and(|(newest, _)| newest > time) {
            self.samples[0] = None;
            self.samples.rotate_left(1);
        }
        self.latest = time;
        if self.moving_since > time {
            self.moving_since = f64::NEG_INFINITY;
        }
    }

    /// Takes in a sample that is in order.
    fn note(&mut self, time: f64, position: T) {
        let before = core::mem::replace(&mut self.latest, time);
        if let Some((_, last)) = self.samples[0] {
            if T::same(last, position) || self.is_tremor(time, position) {
                return;
            }
            // The move began when the rest ended, not when it began.
            if self.has_rested(before) {
                self.samples.rotate_right(1);
                self.samples[0] = Some((before, last));
                // So short a first step tells that it has begun, but not how fast.
                self.moving_since = if time - before >= SPACING { before } else { time };
            }
        }
        let is_crowded = match self.samples {
            [Some((newest, _)), second, ..] => {
                let is_close =
                    |(second, _)| newest - second < SPACING && second >= self.moving_since;
                newest == time || second.is_some_and(is_close)
            }
            _ => false,
        };
        if !is_crowded {
            self.samples.rotate_right(1);
        }
        self.samples[0] = Some((time, position));
    }

    /// Whether a finger that was just moving has as good as repeated its position.
    fn is_tremor(&self, time: f64, position: T) -> bool {
        let [Some((moved, last)), Some((before, earlier)), ..] = self.samples else { return false };
        let [step, last_step] =
            [position, earlier].map(|other| T::offset(last, other, None).length());
        let last_speed = last_step / max(moved - before, SPACING);
        !self.has_rested(time) && step < TREMOR * last_speed * (time - moved)
    }

    fn has_rested(&self, now: f64) -> bool {
        let Some((moved, _)) = self.samples[0] else { return true };
        let before = self.samples[1].filter(|&(before, _)| before >= self.moving_since);
        let interval = before.map_or(0.0, |(before, _)| moved - before);
        now - moved > rest_after(interval)
    }

    /// The velocity that the samples give, with any recoil left out.
    fn fitted(&self) -> T::Offset {
        let Some((now, mut later)) = self.samples[0].filter(|_| !self.has_rested(self.latest))
        else {
            return Vector::ZERO;
        };
        // The offsets are summed step by step, so that an angle can go round.
        let (mut points, mut count) = ([(0.0, T::Offset::ZERO); KEPT], 0);
        let mut offset = T::Offset::ZERO;
        for &(time, position) in self.samples.iter().flatten() {
            offset = offset.minus(T::offset(position, later, None));
            (points[count], count, later) = ((time - now, offset), count + 1, position);
        }
        fit::velocity(flick(&points[..count], self.moving_since - now))
    }
}

impl<T: Animatable> Default for VelocityTracker<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Animatable> fmt::Debug for VelocityTracker<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("VelocityTracker").field("velocity", &self.velocity()).finish()
    }
}
