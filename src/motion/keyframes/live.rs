//! Keys that come and go while it plays, such as snapshots from a network.

use alloc::boxed::Box;

use super::coast::BASELINE;
use super::columns::Key;
use super::correction::{Correction, FADE, SURE_LEAD};
use super::list::Keys;
use super::{Keyframes, Live};
use crate::base::error::or_panic;
use crate::base::math::{max, min, saturate};
use crate::base::time::{Playhead, Seconds};
use crate::ease::curve::Ease;
use crate::traits::{Motion, Seek};
use crate::value::{Animatable, Vector, turned};

impl<T: Animatable> Keyframes<T> {
    /// Makes it a live track, which waits for more keys. Past its last key it goes on for up to `time`, and
    /// then stands still. Its clock runs on even then, so it does not fall behind.
    ///
    /// It coasts at the velocity between its last two keys, or over its last 30 ms of keys if those are
    /// closer. With a `time` of 0 it never guesses: choose that for a value that must stay within what
    /// was sent, such as health.
    ///
    /// # Panics
    ///
    /// If `time` is negative or not finite.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut ghost = Keyframes::new([(0.0, 0.0), (1.0, 8.0)])?.with_coast(0.25);
    /// assert_eq!([1.125, 9.0].map(|dt| ghost.step(dt)), [9.0, 10.0]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[track_caller]
    pub fn with_coast(mut self, time: impl Into<Seconds>) -> Self {
        let now = self.now();
        self.live = Some(Live { coast: or_panic(time.into().checked("time")), starved: 0.0 });
        self.lay_head(now);
        self
    }

    /// Adds a key, in order of time whenever it comes. At or near the end that takes constant time.
    ///
    /// The value does not move, however late the key is. If the keys now say that the track ought to be
    /// elsewhere, the difference fades out by the next key, so that is passed exactly. Only one that is under 50 ms ahead
    /// can be missed, if catching up would more than double the track's speed. With no key ahead, the fade takes 0.2 s.
    ///
    /// A key is refused with `false` if it is not finite, if there is one at its time already (to
    /// rounding), or if it is too late: its time has passed, and a newer one is there.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut ghost = Keyframes::new([(0.0, 0.0)])?;
    /// assert!(ghost.push(2.0, 10.0) && ghost.push(1.0, 8.0));
    /// assert_eq!(ghost.step(1.5), 9.0);
    /// assert!(!ghost.push(1.25, 0.0));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn push(&mut self, time: impl Into<Seconds>, value: T) -> bool {
        self.add_key(time.into(), value, false)
    }

    /// Adds a key that the value leaps to, for a respawn or a teleport. The track does not slide to it, and
    /// takes no velocity from the leap: until `time` it goes on as if the key were not there.
    ///
    /// It may come before or after a [`push`](Self::push) of the same key. If `time` has passed, the value leaps
    /// at once, also if newer keys are there. The key is refused with
    /// `false` if it is not finite, if it repeats a cut, or if it is too late to matter: a later cut has
    /// been passed, or the keys around it have been dropped.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut ghost = Keyframes::new([(0.0, 0.0), (1.0, 4.0)])?.with_coast(0.25);
    /// assert!(ghost.push_cut(2.0, 500.0));
    /// assert_eq!([1.5, 0.5, 9.0].map(|dt| ghost.step(dt)), [5.0, 500.0, 500.0]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[doc(alias("teleport", "respawn"))]
    pub fn push_cut(&mut self, time: impl Into<Seconds>, value: T) -> bool {
        self.add_key(time.into(), value, true)
    }

    /// Drops the keys that are not needed from `time` on, in constant time for each. Call it with its
    /// [`elapsed`](crate::Seek::elapsed) time to keep a live track in bounded memory.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut ghost = Keyframes::new((0..100).map(|i| (f64::from(i), i)))?;
    /// ghost.drop_before(98.5);
    /// assert_eq!((ghost.keys().len(), ghost.sample(99.0)), (3, 99));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn drop_before(&mut self, time: impl Into<Seconds>) {
        let time = time.into().get();
        // The key before a segment sets its first tangent, and a coast looks back over its baseline.
        let Some(segment) = self.keys.partition(|key| key <= time).checked_sub(1) else { return };
        let baseline = if self.coast_time() > 0.0 { BASELINE } else { 0.0 };
        let needed_from = self.keys.time(segment) - baseline;
        for _ in 1..segment {
            if self.keys.time(1) > needed_from {
                break;
            }
            self.keys.drop_first();
        }
    }

    /// The track's time, with any that has passed since it ran out of keys.
    pub(super) fn now(&self) -> Seconds {
        self.head.time() + self.live.map_or(0.0, |live| live.starved)
    }

    /// Fits the playhead to the keys, the coast and the correction, and puts it at `now`.
    pub(crate) fn lay_head(&mut self, now: Seconds) {
        let last_key = self.keys.time(self.keys.count() - 1);
        let corrected_until = self.keys.correction().map_or(0.0, |correction| correction.until);
        let end = max(saturate(last_key + self.coast_time()), corrected_until);
        let (laps, clock) = self.head.place();
        if laps == 0 && clock.now() == now.get() && now.get() < end {
            // Keeping the clock keeps what rounding has left out of it.
            self.head = Playhead::once(end).placed(0, clock);
        } else {
            self.head = Playhead::once(end);
            self.seek_to(now);
        }
    }

    fn add_key(&mut self, time: Seconds, value: T, is_cut: bool) -> bool {
        let (Ok(time), None) = (time.checked("time"), T::fault(value)) else { return false };
        let Some((index, time)) = self.place_for(time, is_cut) else { return false };
        let (now, head) = (self.now(), self.head);
        let leaps = is_cut && now.reaches(time);
        let is_being_built = self.live.is_none() && !now.is_past_start();
        // A key shapes the two segments before it, and on a closed track the first.
        let is_far_ahead =
            index.checked_sub(2).is_some_and(|key| !now.reaches(self.keys.time(key)))
                && !is_cut
                && !self.closed
                && self.keys.correction.is_none();
        let before = (!leaps && !is_being_built && !is_far_ahead)
            .then(|| (self.value(), self.place_at(&head), self.rate_at(&head)));

        let is_twin = |&key: &usize| {
            is_cut && self.keys.time(key) == time && T::same(self.keys.value(key), value)
        };
        match index.checked_sub(1).filter(is_twin) {
            // The same snapshot has been pushed as a plain key already.
            Some(twin) => self.keys.reshape(twin, |key| key.is_cut = true),
            None => self.keys.insert(index, Key { is_cut, ..Key::new(time, value, Ease::Linear) }),
        }
        if is_cut {
            self.keys.correction.take_if(|_| now.reaches(time));
            self.keys.correction.iter_mut().for_each(|old| old.until = min(old.until, time));
        }
        self.lay_head(now);

        if let Some((value_shown, shown, velocity)) = before
            && self.differs_from(shown, velocity)
        {
            let correction = Correction {
                shown: value_shown,
                ..self.correction_from(now.get(), shown, velocity)
            };
            **self.keys.correction.get_or_insert_with(|| Box::new(correction)) = correction;
            self.lay_head(now);
        }
        true
    }

    /// The index and the time for a new key at `time`, unless that key is to be refused.
    fn place_for(&self, time: f64, is_cut: bool) -> Option<(usize, f64)> {
        let (times, now) = (self.keys.times(), self.now());
        let is_at_or_before = |key: f64| Seconds::new(time).reaches(key);
        let is_last = is_at_or_before(times[times.len() - 1]);
        let index = if is_last { times.len() } else { self.keys.partition(is_at_or_before) };
        let twin = index.checked_sub(1).filter(|&key| Seconds::new(times[key]).reaches(time));
        let has_passed = time <= now.get();
        let is_refused = if is_cut {
            let mut passed = (index..times.len()).take_while(|&key| now.reaches(times[key]));
            twin.is_some_and(|key| self.keys.is_cut(key))
                || has_passed && (index == 0 || passed.any(|key| self.keys.is_cut(key)))
        } else {
            twin.is_some() || has_passed && !is_last
        };
        (!is_refused).then(|| (index, twin.map_or(time, |key| times[key])))
    }

    /// Whether the track now has another value than this one, or if it is smooth another velocity.
    fn differs_from(&self, (value, residue): (T, T::Offset), velocity: T::Offset) -> bool {
        let (new_value, new_residue) = self.place_at(&self.head);
        !T::same(value, new_value)
            || residue != new_residue
            || self.smooth && velocity != self.rate_at(&self.head)
    }

    /// The correction that leads back to the keys from the value and the velocity that were shown at `now`.
    fn correction_from(
        &self,
        now: f64,
        (shown, shown_residue): (T, T::Offset),
        velocity: T::Offset,
    ) -> Correction<T> {
        let (value, residue) = self.place_of_keys(&self.head);
        let offset = T::offset(value, shown, None).plus(shown_residue).minus(residue).saturated();
        let carried = turned::<T>(offset, self.rate_of_keys(&self.head));
        let rate = self.smooth.then(|| T::offset_rate(offset, velocity.minus(carried)).saturated());

        let (times, next) = (self.keys.times(), self.reached(&self.head));
        // It is over by the first key that leaves time for that. To catch up at once would look like a jump.
        let (speed, promised) =
            (max(velocity.length(), carried.length()), self.keys.correction().map(|old| old.until));
        let leaves_time = |&&time: &&f64| {
            time - now >= min(SURE_LEAD, offset.length() / speed) || Some(time) == promised
        };
        let by_key = times[next..]
            .iter()
            .take(64)
            .find(leaves_time)
            .map(|time| time - now)
            .filter(|&length| length > 0.0);
        let length = by_key.unwrap_or(FADE);
        let faded_at = saturate(now + length);
        let cut = (next..times.len())
            .take_while(|&key| times[key] < faded_at)
            .find(|&key| self.keys.is_cut(key));
        Correction {
            since: now,
            length,
            until: cut.map_or(faded_at, |key| times[key]),
            shown,
            offset,
            rate,
        }
    }
}
