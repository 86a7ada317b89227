//! How [`OwnedKeys`] are stored: a column for each thing that a key may have, which clones share.

use alloc::vec::Vec;

use super::OwnedKeys;
use super::correction::Correction;
use super::list::{Keys, leg_after};
use super::runs::Runs;
use crate::base::shared::Shared;
use crate::ease::curve::Ease;
use crate::value::leg::{Leg, carry};
use crate::value::{Animatable, Vector};

/// One key, as it goes in and comes out.
pub(crate) struct Key<T: Animatable> {
    pub(crate) time: f64,
    pub(crate) value: T,
    /// Leads on to the next key.
    pub(crate) ease: Ease,
    /// The velocities with which it is reached and left, if they were given.
    pub(crate) velocities: Option<[T::Offset; 2]>,
    /// Whether the value leaps to this key at its time.
    pub(crate) is_cut: bool,
}

impl<T: Animatable> Key<T> {
    pub(super) fn new(time: f64, value: T, ease: Ease) -> Self {
        Self { time, value, ease, velocities: None, is_cut: false }
    }
}

/// A column that takes no room while all its entries are the same.
#[derive(Clone, Default)]
struct Sparse<E> {
    common: E,
    each: Vec<E>,
}

impl<E: Clone + PartialEq> Sparse<E> {
    #[inline]
    fn get(&self, row: usize) -> &E {
        self.each.get(row).unwrap_or(&self.common)
    }

    #[inline]
    fn is_all(&self, entry: &E) -> bool {
        self.each.is_empty() && self.common == *entry
    }

    /// Sets one of so many `rows`.
    fn set(&mut self, row: usize, rows: usize, entry: E) {
        if rows == 1 && self.each.is_empty() {
            self.common = entry;
        } else if *self.get(row) != entry {
            self.each.resize(rows, self.common.clone());
            self.each[row] = entry;
        }
    }

    /// Makes room at `row`, and sets that one of so many `rows`.
    fn insert(&mut self, row: usize, rows: usize, entry: E) {
        if self.each.is_empty() { self.set(row, rows, entry) } else { self.each.insert(row, entry) }
    }
}

fn drain<E>(column: &mut Vec<E>, rows: core::ops::Range<usize>) {
    if !column.is_empty() {
        column.drain(rows);
    }
}

/// `P` is the plain form of a value, and `V` its offset.
#[derive(Clone)]
pub(crate) struct Columns<P, V> {
    times: Vec<f64>,
    /// Empty unless the values are plain.
    values: Vec<P>,
    eases: Sparse<Ease>,
    velocities: Sparse<Option<[V; 2]>>,
    cuts: Sparse<bool>,
    /// Whether the value surely stands still from the key before.
    stills: Runs,
    /// Whether a straight line leads from every key to the next.
    is_straight: bool,
}

impl<T: Animatable> OwnedKeys<T> {
    pub(super) fn new(keys: impl Iterator<Item = Key<T>>) -> Self {
        let (times, values) = (Vec::new(), Vec::new());
        let columns = Columns {
            times,
            values,
            eases: Sparse::default(),
            velocities: Sparse::default(),
            cuts: Sparse::default(),
            stills: Runs::default(),
            is_straight: true,
        };
        let mut list = Self {
            columns: Shared::new(columns),
            own_values: Vec::new(),
            dropped: 0,
            correction: None,
        };
        keys.for_each(|key| list.insert(list.count(), key));
        list.own_values.shrink_to_fit();
        list.change(|it| {
            (
                it.times.shrink_to_fit(),
                it.values.shrink_to_fit(),
                it.eases.each.shrink_to_fit(),
                it.velocities.each.shrink_to_fit(),
            )
        });
        list
    }

    /// Copies the columns first, if a clone has them too.
    fn change<R>(&mut self, change: impl FnOnce(&mut Columns<T::Plain, T::Offset>) -> R) {
        #[cfg(target_has_atomic = "ptr")]
        let it = Shared::make_mut(&mut self.columns);
        #[cfg(not(target_has_atomic = "ptr"))]
        let it = &mut *self.columns;
        change(it);
        it.is_straight =
            it.eases.is_all(&Ease::Linear) && it.velocities.is_all(&None) && it.cuts.is_all(&false);
    }

    #[inline]
    pub(super) fn times(&self) -> &[f64] {
        &self.columns.times[self.dropped..]
    }

    pub(crate) fn key(&self, index: usize) -> Key<T> {
        let ease = self.columns.eases.get(self.dropped + index).clone();
        Key {
            velocities: self.velocities(index),
            is_cut: self.is_cut(index),
            ..Key::new(self.time(index), self.value(index), ease)
        }
    }

    pub(super) fn insert(&mut self, index: usize, key: Key<T>) {
        let (row, rows) = (self.dropped + index, self.columns.times.len() + 1);
        self.change(|it| {
            it.times.insert(row, key.time);
            if T::IS_PLAIN {
                it.values.insert(row, T::to_plain(key.value));
            }
            it.eases.insert(row, rows, key.ease);
            it.velocities.insert(row, rows, key.velocities);
            it.cuts.insert(row, rows, key.is_cut);
            it.stills.insert(row);
        });
        if !T::IS_PLAIN {
            self.own_values.insert(row, [key.value; 2]);
            self.land_from(index);
        }
        self.note_stills(index..index + 2);
    }

    /// Notes for each of these keys whether the value stands still on the way to it.
    fn note_stills(&mut self, indices: core::ops::Range<usize>) {
        for index in indices.start..indices.end.min(self.count()) {
            let is_level = |index: usize, side: usize| {
                self.velocities(index).is_none_or(|pair| pair[side] == Vector::ZERO)
            };
            let is_still = index > 0
                && self.leg(index).span == Vector::ZERO
                && !self.is_cut(index)
                && is_level(index - 1, 1)
                && is_level(index, 0);
            let row = self.dropped + index;
            if self.columns.stills.around(row).is_some() != is_still {
                self.change(|it| it.stills.set(row, is_still));
            }
        }
    }

    /// Changes all of a key but its time and its value.
    pub(crate) fn reshape(&mut self, index: usize, change: impl FnOnce(&mut Key<T>)) {
        let (mut key, row, rows) =
            (self.key(index), self.dropped + index, self.columns.times.len());
        change(&mut key);
        self.change(|it| {
            it.eases.set(row, rows, key.ease);
            it.velocities.set(row, rows, key.velocities);
            it.cuts.set(row, rows, key.is_cut);
        });
        self.note_stills(index..index + 2);
    }

    pub(super) fn remove(&mut self, index: usize) {
        self.remove_rows(self.dropped + index..self.dropped + index + 1);
        self.land_from(index);
        self.note_stills(index..index + 1);
    }

    /// Drops the first key, in constant time on the average.
    pub(super) fn drop_first(&mut self) {
        self.dropped += 1;
        if let Some([given, landed]) = self.own_values.get_mut(self.dropped) {
            *given = *landed;
        }
        if self.dropped > self.count() {
            let dropped = core::mem::take(&mut self.dropped);
            self.remove_rows(0..dropped);
        }
    }

    fn remove_rows(&mut self, rows: core::ops::Range<usize>) {
        drain(&mut self.own_values, rows.clone());
        self.change(|it| {
            drain(&mut it.times, rows.clone());
            drain(&mut it.values, rows.clone());
            drain(&mut it.eases.each, rows.clone());
            drain(&mut it.velocities.each, rows.clone());
            drain(&mut it.cuts.each, rows.clone());
            it.stills.remove(rows);
        });
    }

    /// Works out again where each key from `index` on is landed on, as an angle is after the turns before it.
    fn land_from(&mut self, index: usize) {
        for row in self.dropped + index..self.own_values.len() {
            self.own_values[row][1] = self.leg(row - self.dropped).end();
        }
        if !T::IS_PLAIN {
            self.note_stills(index..self.count());
        }
    }

    /// The value from which the segment after a key sets out.
    #[inline]
    fn start(&self, index: usize) -> T {
        if T::IS_PLAIN {
            Leg::exactly(self.value(index)).0
        } else {
            self.own_values[self.dropped + index][1]
        }
    }
}

impl<T: Animatable> Keys<T> for OwnedKeys<T> {
    #[inline]
    fn count(&self) -> usize {
        self.columns.times.len() - self.dropped
    }

    #[inline]
    fn time(&self, index: usize) -> f64 {
        self.columns.times[self.dropped + index]
    }

    #[inline]
    fn value(&self, index: usize) -> T {
        let row = self.dropped + index;
        if T::IS_PLAIN { T::from_plain(self.columns.values[row]) } else { self.own_values[row][0] }
    }

    fn ease(&self, index: usize) -> Option<&Ease> {
        Some(self.columns.eases.get(self.dropped + index))
    }

    #[inline]
    fn leg(&self, index: usize) -> Leg<T> {
        leg_after(index.checked_sub(1).map(|before| self.start(before)), self.value(index))
    }

    fn velocities(&self, index: usize) -> Option<[T::Offset; 2]> {
        *self.columns.velocities.get(self.dropped + index)
    }

    fn is_cut(&self, index: usize) -> bool {
        *self.columns.cuts.get(self.dropped + index)
    }

    fn correction(&self) -> Option<&Correction<T>> {
        self.correction.as_deref()
    }

    fn still_around(&self, index: usize) -> [usize; 2] {
        let (row, stills) = (self.dropped + index, &self.columns.stills);
        let run = stills.around(row).or_else(|| stills.around(row + 1));
        run.map_or([row; 2], |run| [run.start, run.end].map(|row| row.saturating_sub(1)))
            .map(|row| row.saturating_sub(self.dropped))
    }

    /// The ways between the keys must stay, which an angle's whole turns would not.
    fn move_origin(&mut self, from: T, to: T) -> bool {
        let is_kept = |index: usize| {
            let leg = self.leg(index);
            carry(leg.to, from, to).is_some()
                && T::way_near(T::offset(leg.from, leg.end(), None), leg.span)
                    == T::offset(leg.from, leg.end(), None)
        };
        if !(0..self.count()).all(is_kept) {
            return false;
        }
        let moved = |value: T| carry(value, from, to).unwrap_or(value);
        self.change(|it| {
            it.values
                .iter_mut()
                .for_each(|value| *value = T::to_plain(moved(T::from_plain(*value))))
        });
        self.own_values.iter_mut().for_each(|[given, _]| *given = moved(*given));
        self.land_from(0);
        self.note_stills(0..self.count());
        self.correction
            .iter_mut()
            .for_each(|correction| correction.shown = moved(correction.shown));
        true
    }

    #[inline]
    fn partition(&self, is_reached: impl Fn(f64) -> bool) -> usize {
        self.times().partition_point(|&time| is_reached(time))
    }

    #[inline]
    fn straight_ends(&self, index: usize) -> Option<(T, T)> {
        let is_straight = || {
            self.columns.eases.get(self.dropped + index).is_linear()
                && self.velocities(index).is_none()
                && !self.is_cut(index + 1)
        };
        ((self.columns.is_straight || is_straight()) && self.correction.is_none())
            .then(|| (self.start(index), self.value(index + 1)))
    }
}

impl<T: Animatable + PartialEq> PartialEq for Key<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.time, self.value, &self.ease, self.velocities, self.is_cut)
            == (other.time, other.value, &other.ease, other.velocities, other.is_cut)
    }
}
