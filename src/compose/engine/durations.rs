//! The time at which each part of a chain ends, summed once.
//!
//! A chain is built from any motions, and only `Seek` can tell a duration, so the sums must be filled
//! in on first use, through `&self`. Without them, each sample would take linear time. Atomics are the one
//! safe way to do that without `std` and keep the chain `Sync`. Threads that race write the same
//! bits, and the halves are 32 bits wide since small processors have no wider atomics.

use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicU32, AtomicUsize};

use super::parts::SeekParts;

#[derive(Default)]
pub(crate) struct EndTime([AtomicU32; 2]);

impl EndTime {
    pub(super) fn get(&self) -> f64 {
        let [low, high] = [0, 1].map(|half| u64::from(self.0[half].load(Relaxed)));
        f64::from_bits(high << 32 | low)
    }

    fn set(&self, time: f64) {
        self.0[0].store(time.to_bits() as u32, Relaxed);
        self.0[1].store((time.to_bits() >> 32) as u32, Relaxed);
    }
}

impl Clone for EndTime {
    fn clone(&self) -> Self {
        Self([0, 1].map(|half| self.0[half].load(Relaxed).into()))
    }
}

/// `E` has room for an [`EndTime`] for each part.
pub(super) struct EndTimes<E> {
    pub(super) room: E,
    /// How many are filled in.
    known: AtomicUsize,
}

impl<E: AsRef<[EndTime]>> EndTimes<E> {
    pub(super) fn new(room: E) -> Self {
        Self { room, known: 0.into() }
    }

    pub(super) fn forget(&mut self) {
        self.known = 0.into();
    }

    pub(super) fn of(&self, parts: &impl SeekParts) -> &[EndTime] {
        let (ends, known) = (self.room.as_ref(), self.known.load(Acquire));
        if known < ends.len() {
            for index in known..ends.len() {
                ends[index].set(start(ends, index) + parts.duration(index).get());
            }
            self.known.store(ends.len(), Release);
        }
        ends
    }
}

/// The time at which the part at `index` starts.
pub(super) fn start(ends: &[EndTime], index: usize) -> f64 {
    index.checked_sub(1).map_or(0.0, |before| ends[before].get())
}

impl<E: Clone> Clone for EndTimes<E> {
    fn clone(&self) -> Self {
        let known = self.known.load(Acquire).into();
        Self { room: self.room.clone(), known }
    }
}
