mod block;
pub(super) mod element;
pub(super) mod handles;
mod log_followers;
mod springs;
pub(super) mod store;
mod tolerances;
mod tweens;

use alloc::vec::Vec;
use core::fmt;

use block::{LANES, Marks, bit, locate, set_bit};
use fearless_simd::Level;
use handles::{Handle, Handles};
use store::{List, Pooled, Store};

use super::level::{self, match_level};
use crate::base::time::Seconds;
use crate::motion::tolerance::LEFT_ALONE;
use crate::value::Coordinates;

/// Many motions of one kind, stepped in one pass, with their values in one slice.
///
/// | Made by | Holds | All share | Each has its own |
/// |---|---|---|---|
/// | [`Pool::tweens`] | [`Tween`](crate::Tween)s | curve | start, target, duration |
/// | [`Pool::springs`] | [`Spring`](crate::Spring)s | parameters, tolerance | start, target, velocity |
/// | [`Pool::log_followers`] | [`LogFollower`](crate::LogFollower)s | tolerance | start, target, energy |
///
/// An item follows the law of its scalar motion, to about 1e-6 of the way that it has to go, and
/// that error does not grow with time. It is on its start until time passes, and rests on its
/// target bit for bit. It stays in the pool until it is removed.
///
/// Whatever is done to one item takes constant time. Only growing allocates.
///
/// ```
/// # use portamento::{batch::Pool, prelude::*};
/// let mut sparks = Pool::tweens(Ease::QuadOut);
/// for i in 0..1000 {
///     sparks.insert([0.0, 0.0], [i as f32, 50.0], 0.5 + i as f32 / 1000.0);
/// }
/// while !sparks.is_empty() {
///     let _positions: &[[f32; 2]] = sparks.step(1.0 / 60.0);
///     while let Some(spark) = sparks.next_arrival() {
///         sparks.remove(spark);
///     }
/// }
/// ```
#[must_use]
pub struct Pool<M: Pooled> {
    store: M::Store,
    handles: Handles,
    marks: Vec<Marks>,
    values: Vec<[M::Value; LANES]>,
    /// No block from this one on has an unreported arrival.
    reported_from: usize,
    /// The seconds since the marks were last aged.
    age: f64,
}

type Item<M> = <<M as Pooled>::Store as Store<<M as crate::traits::Motion>::Value>>::Item;

/// Reading.
impl<M: Pooled> Pool<M> {
    /// How many items the pool holds, moving or not.
    #[must_use]
    pub fn len(&self) -> usize {
        self.handles.len()
    }

    /// Whether the pool holds no item.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value of every item, with no gaps: ready for a GPU buffer. A new item comes last, and
    /// only [`remove`](Self::remove) changes the order.
    #[must_use]
    pub fn values(&self) -> &[M::Value] {
        &self.values.as_flattened()[..self.len()]
    }

    /// The handle of every item, in the order of [`values`](Self::values).
    pub fn handles(&self) -> impl DoubleEndedIterator<Item = Handle> + ExactSizeIterator {
        (0..self.len()).map(|index| self.handles.at(index))
    }

    /// Where an item is in [`values`](Self::values), unless it has been removed.
    #[must_use]
    pub fn index(&self, handle: Handle) -> Option<usize> {
        self.handles.index(handle)
    }

    /// The value of an item, unless it has been removed.
    #[must_use]
    pub fn value(&self, handle: Handle) -> Option<M::Value> {
        self.index(handle).map(|index| self.values()[index])
    }

    /// The target of an item, unless it has been removed.
    #[must_use]
    pub fn target(&self, handle: Handle) -> Option<M::Value> {
        self.index(handle).map(|index| M::Store::target(&self.store.get(index)))
    }
}

/// Changing.
impl<M: Pooled> Pool<M> {
    fn of(store: M::Store) -> Self {
        let (marks, values) = (Vec::new(), Vec::new());
        Self { store, handles: Handles::new(), marks, values, reported_from: 0, age: 0.0 }
    }

    /// Makes room, so that inserting this many more items does not allocate.
    pub fn reserve(&mut self, additional: usize) {
        let items = self.len().saturating_add(additional);
        let blocks = items.div_ceil(LANES);
        self.handles.reserve(items);
        self.marks.reserve_total(blocks);
        self.values.reserve(blocks.saturating_sub(self.values.len()));
        self.store.lists().for_each(|(list, each)| list.reserve_total(blocks * each));
    }

    fn push(&mut self, from: M::Value, item: Item<M>) -> Handle {
        let index = self.len();
        if index == self.values.len() * LANES {
            self.marks.push(Marks::default());
            self.values.push([from; LANES]);
            self.store.lists().for_each(|(list, each)| list.grow_to(self.marks.len() * each));
        }
        self.values.as_flattened_mut()[index] = from;
        self.set_out(index, item);
        self.handles.push()
    }

    /// An item as a change finds it: exactly at rest, if its move is over.
    #[inline]
    fn item_to_change(&self, index: usize) -> Item<M> {
        let (item, (block, lane)) = (self.store.get(index), locate(index));
        if self.store.fits_moves() && bit(self.marks[block].left_alone(), lane) {
            M::Store::at_rest(&item, M::Store::target(&item))
        } else {
            item
        }
    }

    /// Starts an item afresh. If it has simply arrived, the next step reports that.
    fn set_out(&mut self, index: usize, item: Item<M>) {
        let ((block, lane), arrived) = (locate(index), self.store.arrived(&item));
        self.store.set(index, item);
        let marks = Marks { moving: 1, doubtful: arrived.into(), unreported: 0, changed: [1, 0] };
        self.marks[block].copy_lane(lane, marks, 0);
        if arrived {
            self.values[block][lane] = M::Store::target(&item);
        }
    }

    /// Sends an item to a new target, as [`Retarget::set_target`](crate::Retarget::set_target)
    /// does. An arrival of it that has not been taken is dropped.
    ///
    /// Returns `false`, and changes nothing, if the item is gone or `target` is not finite.
    pub fn set_target(&mut self, handle: Handle, target: M::Value) -> bool {
        let (Some(index), None) = (self.index(handle), M::Value::fault(target)) else {
            return false;
        };
        let item = self.item_to_change(index);
        if !M::Value::same(M::Store::target(&item), target) {
            self.set_out(index, self.store.retargeted(&item, target));
        }
        true
    }

    /// Puts an item at rest on `value`, which is now its target too. The next step reports it as arrived.
    ///
    /// Returns `false`, and changes nothing, if the item is gone or `value` is not finite.
    pub fn jump_to(&mut self, handle: Handle, value: M::Value) -> bool {
        let (Some(index), None) = (self.index(handle), M::Value::fault(value)) else {
            return false;
        };
        self.set_out(index, M::Store::at_rest(&self.store.get(index), value));
        true
    }

    /// Removes every item, and keeps the memory. No handle of theirs is ever taken for a later item.
    pub fn clear(&mut self) {
        self.marks[..self.handles.len().div_ceil(LANES)].fill(Marks::default());
        (0..self.len()).rev().for_each(|index| self.handles.swap_remove(index));
        self.reported_from = 0;
    }

    /// Takes an item out and gives its value, unless it is already gone. The last item takes its
    /// place, so a list of your own stays in step through [`Vec::swap_remove`].
    pub fn remove(&mut self, handle: Handle) -> Option<M::Value> {
        let (index, last) = (self.index(handle)?, self.len() - 1);
        let ((block, lane), (last_block, last_lane)) = (locate(index), locate(last));
        let last_marks = self.marks[last_block];
        self.handles.swap_remove(index);
        self.store.set(index, self.store.get(last));
        self.marks[block].copy_lane(lane, last_marks, last_lane);
        self.marks[last_block].copy_lane(last_lane, Marks::default(), 0);
        self.values.as_flattened_mut().swap(index, last);
        Some(self.values[last_block][last_lane])
    }
}

/// Passing time.
impl<M: Pooled> Pool<M> {
    /// Steps every item, and returns the [`values`](Self::values). Any `dt` is safe: negative or
    /// NaN counts as zero, and infinite finishes whatever can finish.
    pub fn step(&mut self, dt: impl Into<Seconds>) -> &[M::Value] {
        self.step_at(level::best(), dt.into().get());
        self.values()
    }

    pub(super) fn step_at(&mut self, level: Level, dt: f64) {
        let blocks = self.len().div_ceil(LANES);
        if dt > 0.0 {
            let (marks, values) = (&mut self.marks[..blocks], &mut self.values[..blocks]);
            match_level!(level, |simd, Math| self.store.step::<_, Math>(simd, dt, marks, values));
        }
        self.end_frame(dt);
    }

    /// Changes age in two stages, so a move is over after from one to two times [`LEFT_ALONE`].
    fn end_frame(&mut self, dt: f64) {
        self.settle_doubts();
        self.age += dt;
        if self.age > LEFT_ALONE {
            self.marks.iter_mut().for_each(|marks| marks.age(dt > LEFT_ALONE));
            self.age = 0.0;
        }
    }

    fn settle_doubts(&mut self) {
        let (mut block, blocks) = (0, self.len().div_ceil(LANES));
        while let Some(skip) = self.marks[block..blocks].iter().position(|m| m.doubtful != 0) {
            block += skip;
            self.settle_doubt(block);
        }
    }

    /// Has the scalar law decide on the first doubtful item of a block.
    fn settle_doubt(&mut self, block: usize) {
        let marks = &mut self.marks[block];
        let lane = marks.doubtful.trailing_zeros() as usize;
        let index = block * LANES + lane;
        let item = self.store.get(index);
        set_bit(&mut marks.doubtful, lane, false);
        self.values[block][lane] = if self.store.arrived(&item) {
            set_bit(&mut marks.moving, lane, false);
            set_bit(&mut marks.unreported, lane, true);
            self.reported_from = self.reported_from.max(block + 1);
            M::Store::target(&item)
        } else {
            self.store.value(&item)
        };
    }

    /// Takes the report of one item that a step has found on its target. Each arrival is reported
    /// once, and waits until it is taken. The pool can be changed between calls.
    ///
    /// ```
    /// # use portamento::{batch::Pool, prelude::*};
    /// let mut pool = Pool::tweens(Ease::Cosine);
    /// let [quick, _slow] = [1.0, 9.0].map(|duration| pool.insert(0.0, 1.0, duration));
    /// pool.step(2.0);
    /// assert_eq!(pool.next_arrival(), Some(quick));
    /// assert_eq!(pool.next_arrival(), None);
    /// ```
    pub fn next_arrival(&mut self) -> Option<Handle> {
        // From the back: removing moves an item forward, and so never behind the search.
        let found = self.marks[..self.reported_from].iter().rposition(|m| m.unreported != 0);
        self.reported_from = found.map_or(0, |block| block + 1);
        let unreported = &mut self.marks[found?].unreported;
        let lane = unreported.ilog2() as usize;
        set_bit(unreported, lane, false);
        Some(self.handles.at(found? * LANES + lane))
    }
}

impl<M: Pooled> Clone for Pool<M> {
    fn clone(&self) -> Self {
        Self {
            store: self.store.clone(),
            handles: self.handles.clone(),
            marks: self.marks.clone(),
            values: self.values.clone(),
            reported_from: self.reported_from,
            age: self.age,
        }
    }
}

/// Shows each handle with its value.
impl<M: Pooled<Value: fmt::Debug>> fmt::Debug for Pool<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.handles().zip(self.values())).finish()
    }
}
