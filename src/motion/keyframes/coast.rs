//! How a live track goes on past the last key that it has, or past the last one before a cut.

use super::Keyframes;
use super::list::KeyList;
use crate::base::math::clamp;
use crate::base::time::Playhead;
use crate::value::{Animatable, Vector};

/// The coast's velocity is the mean over at least this many seconds of keys, so that noise between two
/// close keys is not blown up. It is just under one interval at 30 keys a second.
pub(super) const BASELINE: f64 = 0.03;

/// The most segments in that mean, which bounds the cost of a frame.
const MOST_SEGMENTS: usize = 32;

/// One segment alone that is shorter than this tells no velocity.
const SHORTEST: f64 = 0.004;

impl<T: Animatable, K: KeyList<T>> Keyframes<T, K> {
    /// How long the track may coast past a key; 0 unless it is live.
    pub(super) fn coast_time(&self) -> f64 {
        self.live.map_or(0.0, |live| live.coast)
    }

    /// The velocity with which the track coasts past the key at `last`.
    pub(super) fn coasting_velocity(&self, last: usize) -> T::Offset {
        if self.coast_time() == 0.0 {
            return Vector::ZERO;
        }
        if let Some([_, leaving]) = self.keys.velocities(last) {
            return leaving;
        }
        let (mut time, mut way, mut segments) = (0.0, T::Offset::ZERO, 0);
        for (length, span) in (0..last).rev().take(MOST_SEGMENTS).map_while(|key| self.chord(key)) {
            (time, way, segments) = (time + length, way.plus(span), segments + 1);
            if time >= BASELINE {
                break;
            }
        }
        if segments > 1 {
            return way.over(time).saturated();
        }
        let segment = last.checked_sub(1).filter(|&key| self.length(key) >= Some(SHORTEST));
        segment.map_or(Vector::ZERO, |key| self.rate_in(key, 1.0))
    }

    /// The way that the track has coasted at `head` past the key at `last`.
    pub(super) fn coasted(&self, last: usize, head: &Playhead) -> T::Offset {
        let time = head.position() - self.keys.time(last);
        self.coasting_velocity(last).times(clamp(time, 0.0, self.coast_time())).saturated()
    }

    /// The velocity of the coast past the key at `last`, or zero once that has run out.
    pub(super) fn coasting_rate(&self, last: usize, head: &Playhead) -> T::Offset {
        match head.has_reached(self.keys.time(last) + self.coast_time()) {
            true => Vector::ZERO,
            false => self.coasting_velocity(last),
        }
    }
}
