//! What a pool asks of each kind of motion.

use alloc::vec::Vec;

use fearless_simd::Simd;

use super::block::{LANES, Marks};
use crate::batch::math::Math;
use crate::traits::Motion;

/// A motion that a [`Pool`](super::Pool) can hold: [`Tween`](crate::Tween),
/// [`Spring`](crate::Spring) or [`LogFollower`](crate::LogFollower), of an
/// [`Element`](super::element::Element).
///
/// The trait is sealed.
pub trait Pooled: Motion<Value: super::element::Element> {
    #[doc(hidden)]
    type Store: Store<Self::Value>;
}

/// The items of one kind of motion, in blocks.
///
/// Vector instructions do the common work of a frame in `f32`. Whatever is rare or needs care is
/// done one [`Item`](Self::Item) at a time, in `f64`: setting out, turning, and arriving.
pub trait Store<T>: Clone {
    /// All that there is to know of one item now.
    type Item: Copy;

    fn lists(&mut self) -> impl Iterator<Item = (&mut dyn List, usize)>;

    fn get(&self, index: usize) -> Self::Item;
    fn set(&mut self, index: usize, item: Self::Item);

    fn target(item: &Self::Item) -> T;

    /// Where the law has an item that has not arrived.
    fn value(&self, item: &Self::Item) -> T;

    /// Whether its tolerances fit the moves.
    fn fits_moves(&self) -> bool {
        false
    }

    fn arrived(&self, item: &Self::Item) -> bool;
    fn at_rest(item: &Self::Item, value: T) -> Self::Item;
    fn retargeted(&self, item: &Self::Item, target: T) -> Self::Item;

    /// Passes a time above 0 in as many blocks as there are `marks`, writes the values of those
    /// that have a moving item, and marks each such item that is doubtful.
    fn step<S: Simd, M: Math>(
        &mut self,
        simd: S,
        dt: f64,
        marks: &mut [Marks],
        values: &mut [[T; LANES]],
    );
}

/// One of the lists that grow with a pool. [`Store::lists`] gives each with the number of its
/// entries that belong to one block.
pub trait List {
    fn reserve_total(&mut self, entries: usize);
    fn grow_to(&mut self, entries: usize);
}

impl<E: Clone + Default> List for Vec<E> {
    fn reserve_total(&mut self, entries: usize) {
        self.reserve(entries.saturating_sub(self.len()));
    }

    fn grow_to(&mut self, entries: usize) {
        self.resize(entries, E::default());
    }
}
