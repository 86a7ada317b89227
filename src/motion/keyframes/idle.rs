//! How long keys keep their value.

use super::Keyframes;
use super::list::KeyList;
use crate::base::math::{clamp, max, min};
use crate::traits::Warp;
use crate::value::{Animatable, Vector};

impl<T: Animatable, K: KeyList<T>> Keyframes<T, K> {
    /// Whether the value moves on the way to the key at `index`, or beyond the last key.
    fn moves_before(&self, index: usize) -> bool {
        if index == self.keys.count() {
            return self.coasting_velocity(index - 1) != Vector::ZERO;
        }
        if self.keys.is_cut(index) {
            return true;
        }
        let bulges =
            |before| self.cubic(before).is_some_and(|cubic| cubic.tangents != [T::Offset::ZERO; 2]);
        self.keys.leg(index).span != Vector::ZERO || index.checked_sub(1).is_some_and(bulges)
    }

    /// The times between which the value stays as it is now.
    pub(super) fn still_between(&self) -> [f64; 2] {
        let [from, to] = self.keys_still_between();
        match self.keys.correction() {
            None => [from, to],
            Some(it) if it.age(&self.head).is_some() => [self.head.position(); 2],
            Some(it) if self.head.has_reached(it.until) => [max(from, it.until), to],
            Some(it) => [from, min(to, it.since)],
        }
    }

    /// The times between which the keys alone stay as they are now.
    fn keys_still_between(&self) -> [f64; 2] {
        let (now, reached) = (self.head.position(), self.reached(&self.head));
        let mut times = [now; 2];
        // The keys before and after now that have the present value, if they do.
        let mut keys = [Some(reached.saturating_sub(1)); 2];
        if reached > 0 && self.moves_before(reached) {
            let Some((index, x)) = self.segment(&self.head) else { return times };
            let (time, ease) = (self.keys.time(index), self.ease(index));
            let y = ease.at(x);
            let Some(flat) = ease.flat_around(x).filter(|_| x > 0.0 || y == 0.0) else {
                return times;
            };
            times = flat.map(|x| time + x * (self.keys.time(reached) - time));
            keys = [
                (flat[0] == 0.0 && y == 0.0).then_some(index),
                (flat[1] == 1.0 && y == 1.0).then_some(reached),
            ];
        }
        if let Some(key) = keys[0] {
            let since = (1..=self.keys.still_around(key)[0]).rfind(|&key| self.moves_before(key));
            times[0] = since.map_or(0.0, |key| self.flat_beside(key, key - 1, 1.0));
        }
        if let Some(key) = keys[1] {
            let until = (self.keys.still_around(key)[1]..self.keys.count())
                .find(|&key| self.moves_before(key + 1));
            times[1] = until.map_or(self.head.lap_length(), |key| self.flat_beside(key, key, 0.0));
        }
        times
    }

    /// How far the value of a `key` lasts into the `segment` that has it at the progress `end`.
    fn flat_beside(&self, key: usize, segment: usize, end: f64) -> f64 {
        let Some(length) = self.length(segment) else {
            return self.keys.time(key);
        };
        let (x, ease) = (clamp(end, 0.0, 1_f64.next_down()), self.ease(segment));
        match ease.flat_around(x).filter(|_| ease.at(x) == end) {
            Some(flat) => self.keys.time(segment) + flat[usize::from(end == 0.0)] * length,
            None => self.keys.time(key),
        }
    }
}
