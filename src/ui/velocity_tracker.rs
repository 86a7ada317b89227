use core::fmt;

use crate::base::math::clamp;
use crate::base::seconds::Seconds;
use crate::value::{Animatable, Vector};

/// How far back samples count. This and [`REST`] are the figures of Android and of Flutter.
const HORIZON: f64 = 0.1;

/// A finger that has not moved for this long has stopped.
const REST: f64 = 0.04;

/// Samples closer than this are thinned, so that those kept cover the horizon at any rate of events.
const SPACING: f64 = 0.005;
/// A step at less than this part of the speed of the one before is no move.
const TREMOR: f64 = 0.02;
const KEPT: usize = 22;

/// A time stamp that goes back further than this is from a new clock, not a late event.
const NEW_CLOCK: f64 = 1.0;

/// Tells how fast a finger or a pointer was moving, from its time-stamped positions.
///
/// It fits a parabola to the last 100 ms by least squares, so it is exact for a steady finger and for a
/// steadily accelerating one. A position that is only repeated, as when the finger lifts, does not slow
/// it; but after 40 ms with no movement, or up to 90 ms where events are that sparse, it gives zero.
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
}

impl<T: Animatable> VelocityTracker<T> {
    /// A tracker with no samples.
    ///
    /// ```
    /// assert_eq!(portamento::VelocityTracker::<f32>::new().velocity(), 0.0);
    /// ```
    pub const fn new() -> Self {
        Self { samples: [None; KEPT], latest: f64::NEG_INFINITY }
    }

    /// Forgets its samples, for a new touch.
    ///
    /// ```
    /// let mut finger = portamento::VelocityTracker::new();
    /// [0.0, 0.01].map(|time| finger.push(time, time));
    /// finger.clear();
    /// assert_eq!(finger.velocity(), 0.0);
    /// ```
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Notes where the finger was at `time`, on any clock. Of two samples with one time stamp, the later
    /// counts. One that is not finite, or that comes out of order, is left out with `false`.
    ///
    /// ```
    /// let mut finger = portamento::VelocityTracker::new();
    /// assert!(finger.push(5.0, [0, 0]) && finger.push(5.0625, [3, 4]) && !finger.push(5.03, [9, 9]));
    /// assert_eq!(finger.velocity(), [48.0, 64.0]);
    /// ```
    pub fn push(&mut self, time: impl Into<Seconds>, position: T) -> bool {
        let time = time.into().signed();
        if !time.is_finite()
            || T::fault(position).is_some()
            || time < self.latest && time >= self.latest - NEW_CLOCK
        {
            return false;
        }
        match self.samples[0] {
            _ if time < self.latest => self.clear(),
            Some((_, last)) if T::same(last, position) || self.is_tremor(time, position) => {
                self.latest = time;
                return true;
            }
            // The move began when the rest ended, not when it began.
            Some((_, last)) if self.has_rested(self.latest) => {
                self.samples = [None; KEPT];
                // So short a first step tells that it has begun, but not how fast.
                self.samples[0] = (time - self.latest >= SPACING).then_some((self.latest, last));
            }
            _ => {}
        }
        let crowded = match self.samples {
            [Some((newest, _)), before, ..] => {
                newest == time || before.is_some_and(|(before, _)| newest - before < SPACING)
            }
            _ => false,
        };
        if !crowded {
            self.samples.rotate_right(1);
        }
        (self.samples[0], self.latest) = (Some((time, position)), time);
        true
    }

    /// The finger's velocity as of the latest sample. Push the position once more when the finger lifts, so that a
    /// rest before that is seen.
    ///
    /// ```
    /// let mut finger = portamento::VelocityTracker::new();
    /// [(0.0, 0.0), (0.016, 8.0), (0.5, 8.0)].map(|(time, y)| finger.push(time, y));
    /// assert_eq!(finger.velocity(), 0.0);
    /// ```
    #[must_use]
    pub fn velocity(&self) -> T::Velocity {
        T::to_velocity(if self.has_rested(self.latest) { Vector::ZERO } else { self.fitted() })
    }

    /// Whether a finger that was just moving has as good as repeated its position.
    fn is_tremor(&self, time: f64, position: T) -> bool {
        let [Some((moved, last)), Some((before, earlier)), ..] = self.samples else { return false };
        let [step, last_step] =
            [position, earlier].map(|other| T::offset(last, other, None).length());
        !self.has_rested(time) && step * (moved - before) < TREMOR * last_step * (time - moved)
    }

    fn has_rested(&self, now: f64) -> bool {
        let Some((moved, _)) = self.samples[0] else { return true };
        let interval = self.samples[1].map_or(0.0, |(before, _)| moved - before);
        now - moved > clamp(1.5 * interval, REST, 0.9 * HORIZON)
    }

    /// The samples within the horizon, but at least two, as times and offsets from the newest. The offsets
    /// are summed step by step, so that an angle can go round.
    fn recent(&self) -> impl Iterator<Item = (f64, T::Offset)> + Clone {
        let from_newest = self.samples.iter().flatten().scan(None, |state, &(time, position)| {
            let (now, later, offset) = state.unwrap_or((time, position, Vector::ZERO));
            let offset = T::Offset::minus(offset, T::offset(position, later, None));
            *state = Some((now, position, offset));
            Some((time - now, offset))
        });
        from_newest
            .enumerate()
            .take_while(|(index, (time, _))| *index < 2 || *time >= -HORIZON)
            .map(|(_, sample)| sample)
    }

    /// The slope at time 0 of the least-squares fit. It is a sum of polynomials that are orthogonal over
    /// the sample times, so each has its own coefficient: `1`, `u = t - mean`, and `u² - skew u - spread`.
    fn fitted(&self) -> T::Offset {
        let samples = self.recent();
        let Some((last_time, last_offset)) = samples.clone().nth(1) else { return Vector::ZERO };
        let sum =
            |term: &dyn Fn(f64) -> f64| samples.clone().map(|(time, _)| term(time)).sum::<f64>();
        let coefficient = |basis: &dyn Fn(f64) -> f64| {
            let weighted = samples
                .clone()
                .fold(T::Offset::ZERO, |sum, (time, offset)| sum.plus(offset.times(basis(time))));
            weighted.over(sum(&|time| basis(time) * basis(time)))
        };
        let (count, mean) = (sum(&|_| 1.0), sum(&|time| time) / sum(&|_| 1.0));
        let u = |time: f64| time - mean;
        let line = coefficient(&u);
        // Three samples always lie on a parabola, however noisy they are.
        if count < 4.0 {
            return line;
        }
        let squares = sum(&|time| u(time) * u(time));
        let skew = sum(&|time| u(time) * u(time) * u(time)) / squares;
        let bend = coefficient(&|time| u(time) * (u(time) - skew) - squares / count);
        let slope = line.plus(bend.times(2.0 * u(0.0) - skew));
        // A parabola through a sudden stop turns back, though the finger did not.
        let last_step = last_offset.over(last_time);
        if slope.dot(last_step) < 0.0 && line.dot(last_step) > 0.0 { Vector::ZERO } else { slope }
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
