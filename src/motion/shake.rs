use core::fmt;

use crate::base::error::{Error, non_negative, or_panic, within};
use crate::base::math::{floor, fmod, max, min, saturate};
use crate::base::time::{Playhead, Seconds};
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::{Animatable, Vector, checked};

/// The noise repeats after this many points, so that its phase never grows coarse.
const POINTS: f64 = 4_294_967_296.0;

/// Camera shake: smooth, seeded noise about zero, to add to a position or an angle.
///
/// It is a function of time alone, with the same bits on every machine. Each axis has noise of its own,
/// within its amplitude times the strength. That rises to 1 in a quarter of a cycle, or an eighth of its duration if that is less, and falls as the square
/// of the time left, to exactly zero after a second. A [`hit`](Self::hit) adds to it.
///
/// ```
/// # use portamento::{Shake, prelude::*};
/// let mut shake = Shake::new([8.0_f32, 4.0], 15.0, 7); // amplitude, cycles a second, seed
/// let [x, y] = shake.step(0.1);
/// assert!(x != 0.0 && x.abs() <= 8.0 && y.abs() <= 4.0);
/// assert_eq!(shake.step(0.9), [0.0, 0.0]);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Shake<T> {
    pub(crate) amplitude: T,
    pub(crate) frequency: f64,
    pub(crate) seed: u64,
    /// Where the noise was at the last hit, in points.
    pub(crate) phase: f64,
    /// The strength just before the last hit, and the one that it rises to.
    pub(crate) strengths: [f64; 2],
    /// Runs from the last hit until it has died out.
    pub(crate) head: Playhead,
    /// One over the time in which the strength rises after a hit.
    pub(crate) rise_rate: f64,
}

/// A number from -1 to 1 for each seed, axis and point. The mixing is the finaliser of SplitMix64.
fn random(seed: u64, axis: usize, point: u64) -> f64 {
    let scramble = |x: u64| {
        let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^ x >> 31
    };
    let bits = [axis as u64, point]
        .into_iter()
        .fold(seed, |bits, more| scramble(bits.wrapping_add(0x9e37_79b9_7f4a_7c15)) ^ more);
    (scramble(bits) >> 11) as f64 / (1_u64 << 52) as f64 - 1.0
}

/// The step from 0 to 1 with no jump in slope or curvature, and its slope.
fn smooth_step(x: f64) -> (f64, f64) {
    (min(x * x * x * (10.0 + x * (6.0 * x - 15.0)), 1.0), 30.0 * x * x * (1.0 - x) * (1.0 - x))
}

impl<T: Animatable<Velocity = T>> Shake<T> {
    /// A shake that has just been hit. `amplitude` is a float or a vector of them, and `frequency` is in
    /// cycles a second.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(amplitude: T, frequency: impl Into<f64>, seed: u64) -> Self {
        or_panic(Self::try_new(amplitude, frequency, seed))
    }

    /// Creates a shake, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If `amplitude` is not finite, or `frequency` is not from 1e-14 to 1e14.
    pub fn try_new(amplitude: T, frequency: impl Into<f64>, seed: u64) -> Result<Self, Error> {
        let frequency = frequency.into();
        let amplitude = checked("amplitude", amplitude)?;
        let frequency =
            within("frequency", frequency, 1e-14..=1e14, "more than 0 (from 1e-14 to 1e14)")?;
        let head = Playhead::once(1.0);
        let mut shake = Self {
            amplitude,
            frequency,
            seed,
            phase: 0.0,
            strengths: [0.0; 2],
            head,
            rise_rate: 0.0,
        };
        shake.restart(1.0, head);
        Ok(shake)
    }

    /// The same shake, where a save has it.
    #[cfg(feature = "serde")]
    pub(crate) fn resumed(
        self,
        phase: f64,
        [before, after]: [f64; 2],
        head: Playhead,
        rise_rate: Option<f64>,
    ) -> Result<Self, Error> {
        let strengths = [non_negative("strength", before)?, non_negative("strength", after)?];
        let rise_rate = within(
            "the rate of its rise",
            rise_rate.unwrap_or(4.0 * self.frequency),
            0.0..=1e15,
            "from 0 to 1e15",
        )?;
        Ok(Self { phase: non_negative("phase", phase)?, strengths, head, rise_rate, ..self })
    }

    /// Sets how long the shake takes to die out after a hit, and starts that time again. If it is infinite, the
    /// strength stays, for the rumble of an engine.
    ///
    /// # Panics
    ///
    /// If `duration` is negative or NaN.
    #[track_caller]
    pub fn with_duration(mut self, duration: impl Into<Seconds>) -> Self {
        self.restart(0.0, Playhead::new(duration));
        self
    }

    /// Adds to the shake's strength, with no jump, and starts its dying out again. A `strength` that is negative or
    /// not finite is refused with `false`.
    ///
    /// ```
    /// # use portamento::{Shake, prelude::*};
    /// let mut shake = Shake::new(1.0, 20.0, 1);
    /// shake.step(Seconds::INFINITY); // calm until the first hit
    /// assert!(shake.hit(0.5) && shake.hit(0.25));
    /// assert_eq!(shake.strength(), 0.75);
    /// ```
    pub fn hit(&mut self, strength: impl Into<f64>) -> bool {
        let strength = strength.into();
        let fit = non_negative("strength", strength).is_ok();
        if fit && strength > 0.0 {
            let fresh = Playhead::once(self.head.lap_length());
            self.restart(
                strength,
                if self.head.time().is_before_start() { self.head } else { fresh },
            );
        }
        fit
    }

    /// What is left of all its hits.
    #[must_use]
    pub fn strength(&self) -> f64 {
        let left = 1.0 - self.head.progress();
        self.strengths[1] * left * left
    }

    fn restart(&mut self, more: f64, head: Playhead) {
        let strengths = [self.envelope(&self.head).0, saturate(self.strength() + more)];
        (self.phase, self.strengths, self.head) = (self.phase_at(&self.head), strengths, head);
        self.rise_rate = min(max(4.0 * self.frequency, 8.0 / head.lap_length()), 1e15);
        if strengths[0] == 0.0 && self.strength() > 0.0 {
            self.phase = self.telling_phase();
        }
    }

    /// From rest the noise can start anywhere. This is the first phase from its own at which it is at nearly half its size or more as the
    /// strength peaks, on each of the first four axes. So a short shake is never lost in a lull.
    fn telling_phase(&self) -> f64 {
        let to_peak = self.points_a_second() / self.rise_rate;
        let is_telling = |phase: &f64| {
            (0..T::Offset::LEN.min(4)).all(|axis| self.noise(axis, phase + to_peak).0.abs() >= 0.45)
        };
        (0..4096)
            .map(|tried| fmod(self.phase + 0.7 * f64::from(tried), POINTS))
            .find(is_telling)
            .unwrap_or(self.phase)
    }

    /// Random points change direction at two in three, so three of them make a cycle on average.
    fn points_a_second(&self) -> f64 {
        3.0 * self.frequency
    }

    fn phase_at(&self, head: &Playhead) -> f64 {
        fmod(saturate(self.phase + head.position() * self.points_a_second()), POINTS)
    }

    /// The factor on the noise, and its rate.
    fn envelope(&self, head: &Playhead) -> (f64, f64) {
        let ([before, peak], left) = (self.strengths, 1.0 - head.progress());
        let (risen, rising) = smooth_step(min(self.rise_rate * head.position(), 1.0));
        let level = before + (peak - before) * risen;
        let fading = 2.0 * left / max(head.lap_length(), f64::MIN_POSITIVE);
        (
            level * left * left,
            (peak - before) * rising * self.rise_rate * left * left - level * fading,
        )
    }

    /// The noise on one axis, and its rate. The axes pass their points at different times.
    fn noise(&self, axis: usize, phase: f64) -> (f64, f64) {
        let phase = phase + 1.0 + random(self.seed, axis, u64::MAX);
        let point = floor(phase);
        let [from, to] =
            [0, 1].map(|next| random(self.seed, axis, (point as u64 + next) % POINTS as u64));
        let (part, slope) = smooth_step(phase - point);
        (from + (to - from) * part, (to - from) * slope * self.points_a_second())
    }

    /// What `combine` makes of the noise and the envelope on each axis, times the amplitude.
    fn at(&self, head: &Playhead, combine: impl Fn((f64, f64), (f64, f64)) -> f64) -> T {
        let (phase, envelope) = (self.phase_at(head), self.envelope(head));
        let unit = T::Offset::from_components(|axis| combine(self.noise(axis, phase), envelope));
        // Adding 0 turns -0 into 0.
        T::to_velocity(
            T::from_velocity(self.amplitude).zip(unit, |amplitude, x| amplitude * x + 0.0),
        )
    }
}

impl<T: Animatable<Velocity = T>> Motion for Shake<T> {
    type Value = T;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.head.advance(dt)
    }

    fn value(&self) -> T {
        self.at(&self.head, |noise, envelope| noise.0 * envelope.0)
    }

    fn arrived(&self) -> bool {
        self.head.arrived()
    }
}

impl<T: Animatable<Velocity = T>> Kinematic for Shake<T> {
    type Velocity = T;

    fn velocity(&self) -> T {
        self.at(&self.head, |noise, envelope| noise.1 * envelope.0 + noise.0 * envelope.1)
    }
}

impl<T: Animatable<Velocity = T>> Seek for Shake<T> {
    fn duration(&self) -> Seconds {
        self.head.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.head.elapsed()
    }

    fn sample_at(&self, time: Seconds) -> T {
        self.at(&self.head.at(time), |noise, envelope| noise.0 * envelope.0)
    }

    fn seek_to(&mut self, time: Seconds) {
        self.head.seek_to(time);
    }
}

impl<T: Animatable<Velocity = T> + fmt::Debug> fmt::Debug for Shake<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shake")
            .field("value", &self.value())
            .field("strength", &self.strength())
            .field("amplitude", &self.amplitude)
            .field("frequency", &self.frequency)
            .field("seed", &self.seed)
            .finish()
    }
}
