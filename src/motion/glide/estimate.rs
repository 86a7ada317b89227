//! Where a target that is seen once a frame truly is, and how fast it moves.
//!
//! One frame's move over its `dt` is exact for a clean target. For one that moves on another tick, is
//! noisy or is rounded, it is wildly wrong. So a line is fitted to the sightings, over as much of the
//! past as their noise calls for: one frame for a clean target, and up to [`LONGEST_MEMORY`] for a rough one.
//!
//! # The line
//!
//! The least-squares line through `n` evenly spaced points follows from the one through the first
//! `n - 1`. If that line misses the new point by `e`, its position gains `α e` and its velocity `β e / dt`:
//!
//! ```text
//! α = 2 (2n - 1) / (n (n + 1))        β = 6 / (n (n + 1))
//! ```
//!
//! Frames are uneven, so `n - 1` is taken as the time that the line rests on, over `dt`. For `n = 2`
//! both gains are 1, which gives that one frame's own velocity. A steady target is never missed, so it
//! is followed exactly whatever `n` is.
//!
//! # How much to remember
//!
//! A frame's roughness is how far it ends from where the velocity of the frame before would have taken
//! it. The noise is the greatest recent roughness. A miss within the noise is averaged away. A larger one
//! is news: the target has turned, stopped or leapt, and the line forgets its past in proportion.

use crate::base::math::{decay, max, min, saturate};
use crate::value::Vector;

/// The most seconds that the line rests on: six ticks of a 20 Hz simulation. Noise is forgotten in
/// about as long.
const LONGEST_MEMORY: f64 = 0.3;

/// A miss of up to this many times the noise is taken for noise.
const NOISE_ALLOWANCE: f64 = 2.0;

/// If the noise explains less than this part of a miss, the line forgets all of its past.
const LEAST_EXPLAINED: f64 = 0.25;

/// The longest tick, in seconds. A target that has not moved for this long is at rest.
const LONGEST_TICK: f64 = 0.2;

/// An offset below this part of a frame's move is rounding.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TargetEstimate<V> {
    /// The way from the target as it was last seen to the line.
    pub(crate) offset: V,
    /// The velocity of the line.
    pub(crate) velocity: V,
    /// The seconds that the line rests on.
    pub(crate) memory: f64,
    /// The greatest recent roughness, as a distance.
    pub(crate) noise: f64,
    /// The velocity and the length of the latest frame by itself.
    pub(crate) last_velocity: V,
    pub(crate) last_dt: f64,
    /// For how long the target has not moved.
    pub(crate) still_for: f64,
}

impl<V: Vector> TargetEstimate<V> {
    /// A target at rest, of whose past nothing is known.
    pub(crate) const AT_REST: Self = Self {
        offset: V::ZERO,
        velocity: V::ZERO,
        memory: 0.0,
        noise: 0.0,
        last_velocity: V::ZERO,
        last_dt: 0.0,
        still_for: 0.0,
    };

    /// How much of its past the line keeps, from 0 to 1, when it has missed the target by `miss`.
    fn trust_after(&self, miss: V) -> f64 {
        let explained = min(NOISE_ALLOWANCE * self.noise / miss.length(), 1.0);
        max((explained - LEAST_EXPLAINED) / (1.0 - LEAST_EXPLAINED), 0.0)
    }

    /// The estimate after the target has moved by `shift` in no time. That tells nothing of its velocity, so the
    /// line stays where it is if noise explains the move, and else goes along with the target.
    pub(super) fn after_no_time(self, shift: V, top_speed: f64) -> Self {
        if shift == V::ZERO || self == Self::AT_REST {
            return self;
        }
        let miss = shift.minus(self.offset).saturated();
        let trust = self.trust_after(miss);
        Self {
            offset: miss.times(-trust),
            memory: self.memory * trust,
            noise: max(self.noise, as_noise(shift.length(), top_speed)),
            still_for: 0.0,
            ..self
        }
    }

    /// The estimate after a frame of `dt`, above 0 and finite, in which the target has moved by `shift`.
    /// `known` is its velocity if the caller knows that, and `top_speed` that of the glide.
    pub(super) fn after(self, shift: V, dt: f64, known: Option<V>, top_speed: f64) -> Self {
        let still_for = if shift == V::ZERO { self.still_for + dt } else { 0.0 };
        if still_for >= LONGEST_TICK || shift == V::ZERO && self == Self::AT_REST {
            return Self { velocity: known.unwrap_or(V::ZERO), ..Self::AT_REST };
        }
        let from_line = shift.minus(self.offset).saturated();
        let miss = from_line.minus(known.unwrap_or(self.velocity).times(dt)).saturated();
        let trust = self.trust_after(miss);

        // `x` is `1 / (n - 1)`. A frame as long as the whole memory stands alone.
        let memory = min(self.memory * trust + dt, max(dt, LONGEST_MEMORY));
        let x = dt / memory;
        let denominator = (1.0 + x) * (1.0 + 2.0 * x);
        let (alpha, beta) = (2.0 * x * (2.0 + x) / denominator, 6.0 * x * x / denominator);
        let offset = miss.times(alpha - 1.0);
        let fitted = self.velocity.times(1.0 - beta).plus(from_line.over(dt).times(beta));

        let last_velocity = shift.over(dt).saturated();
        let change = last_velocity.minus(self.last_velocity).saturated().length();
        let roughness = as_noise(change * min(dt, self.last_dt), top_speed);
        Self {
            offset: if offset.length() > ROUNDING * shift.length() { offset } else { V::ZERO },
            velocity: known.unwrap_or(fitted.saturated()),
            // A frame that brought news may have been a leap, so the next one does not build on it.
            memory: memory * trust,
            noise: max(roughness, self.noise * decay(dt / LONGEST_MEMORY).0),
            last_velocity,
            last_dt: dt,
            still_for,
        }
    }
}

/// A leap that the glide could not follow within a tick is no measure of noise.
fn as_noise(roughness: f64, top_speed: f64) -> f64 {
    min(roughness, saturate(top_speed * LONGEST_TICK))
}
