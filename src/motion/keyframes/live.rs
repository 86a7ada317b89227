//! Keys that come and go while it plays, such as snapshots from a network.

use super::Keyframes;
use super::owned::Key;
use crate::base::error::or_panic;
use crate::base::math::saturate;
use crate::base::playhead::Playhead;
use crate::base::seconds::Seconds;
use crate::ease::curve::Ease;
use crate::traits::Motion;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector};

impl<T: Animatable> Keyframes<T> {
    /// Makes it a live track, which waits for more keys. Past its last key it goes on at its last velocity
    /// for up to `time`, and then stands still. Its clock runs on even then, so it does not fall behind.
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
        self.live = Some([or_panic(time.into().checked("time")), 0.0]);
        self.lay_head(now);
        self
    }

    /// How long it coasts past its last key, if it is a live track.
    ///
    /// ```
    /// assert_eq!(portamento::Keyframes::new([(0.0, 1.0)])?.coast(), None);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn coast(&self) -> Option<Seconds> {
        self.live.map(|[coast, _]| coast.into())
    }

    /// Adds a key, in order of time whenever it comes. At or near the end that takes constant time. If it
    /// changes the way ahead, the value bends toward it from where it is, with no jump.
    ///
    /// A key is refused with `false` if it is not finite, if there is one at its time already, or if it is
    /// too late: its time has passed, and a newer one is there.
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
        let (Ok(time), None) = (time.into().checked("time"), T::fault(value)) else { return false };
        let (now, count) = (self.now(), self.keys.0.len());
        let index = if time > self.keys.0[count - 1].time {
            count
        } else {
            self.keys.0.partition_point(|key| key.time < time)
        };
        if index < count && (time <= now.get() || self.keys.0[index].time == time) {
            return false;
        }
        // A smooth segment also depends on the key after the next.
        let reached = self.reached(&self.head);
        let bends = reached > 0 && index <= reached + usize::from(self.smooth) && time > now.get();
        let pinned = bends && now.get() > self.keys.0[reached - 1].time;
        if pinned {
            self.insert(reached, now.get(), self.value());
        }
        self.insert(index + usize::from(pinned), time, value);
        self.lay_head(now);
        true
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
        // The key before a segment still sets its first tangent.
        while self.keys.0.get(2).is_some_and(|third| third.time <= time) {
            self.keys.0.pop_front();
            self.keys.0[0].leg = Leg::staying(self.keys.0[0].leg.end());
        }
    }

    /// Its time, with any that has passed since it ran out of keys.
    fn now(&self) -> Seconds {
        self.head.time() + self.live.map_or(0.0, |[_, starved]| starved)
    }

    /// Fits its playhead to its keys, and puts it at `now`.
    pub(crate) fn lay_head(&mut self, now: Seconds) {
        let end = saturate(
            self.keys.0[self.keys.0.len() - 1].time + self.coast().unwrap_or_default().get(),
        );
        if self.head.place().0 == 0 && now.get() < end {
            // Keeping the clock keeps what rounding has left out of it.
            self.head = Playhead::once(end).placed(0, self.head.place().1);
        } else {
            self.head = Playhead::once(end);
            crate::traits::Seek::seek_to(self, now);
        }
    }

    fn insert(&mut self, index: usize, time: f64, value: T) {
        self.keys.0.insert(
            index,
            Key { time, leg: Leg::staying(value), ease: Ease::Linear, velocities: None },
        );
        for index in index.max(1)..self.keys.0.len().min(index + 2) {
            self.keys.0[index].leg = Leg::new(
                (self.keys.0[index - 1].leg.end(), Vector::ZERO),
                self.keys.0[index].leg.to,
                None,
            );
        }
    }
}
