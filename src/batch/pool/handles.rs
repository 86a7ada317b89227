//! Names for items, which stay the same while the items are moved about to keep a pool dense.

use alloc::vec::Vec;

/// Names one item of one [`Pool`](super::Pool). Once the item is removed, that pool never takes
/// the handle for another. It means nothing to any other pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle {
    slot: u32,
    generation: u32,
}

#[derive(Clone, Copy)]
struct Slot {
    /// The index of its item; or, if it is free, the next free slot.
    link: u32,
    /// Odd while it has an item.
    generation: u32,
}

/// Ends the list of free slots.
const NONE: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Handles {
    slots: Vec<Slot>,
    /// The slot of each item.
    owners: Vec<u32>,
    free: u32,
}

impl Handles {
    pub(super) const fn new() -> Self {
        Self { slots: Vec::new(), owners: Vec::new(), free: NONE }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.owners.len()
    }

    pub(super) fn reserve(&mut self, items: usize) {
        self.slots.reserve(items.saturating_sub(self.slots.len()));
        self.owners.reserve(items.saturating_sub(self.owners.len()));
    }

    #[inline]
    pub(super) fn index(&self, handle: Handle) -> Option<usize> {
        let slot = self.slots.get(handle.slot as usize)?;
        (slot.generation == handle.generation).then_some(slot.link as usize)
    }

    #[inline]
    pub(super) fn at(&self, index: usize) -> Handle {
        let slot = self.owners[index];
        Handle { slot, generation: self.slots[slot as usize].generation }
    }

    /// Names a new last item.
    #[inline]
    pub(super) fn push(&mut self) -> Handle {
        if self.free == NONE {
            assert!(self.slots.len() < NONE as usize, "a pool holds fewer than 2^32 items");
            self.free = self.slots.len() as u32;
            self.slots.push(Slot { link: NONE, generation: 0 });
        }
        let (owner, index) = (self.free, self.len());
        let slot = &mut self.slots[owner as usize];
        self.free = slot.link;
        *slot = Slot { link: index as u32, generation: slot.generation + 1 };
        self.owners.push(owner);
        self.at(index)
    }

    /// Forgets an item, and gives its index to the last one.
    #[inline]
    pub(super) fn swap_remove(&mut self, index: usize) {
        let owner = self.owners.swap_remove(index);
        if let Some(&moved) = self.owners.get(index) {
            self.slots[moved as usize].link = index as u32;
        }
        let slot = &mut self.slots[owner as usize];
        *slot = Slot { link: self.free, generation: slot.generation.wrapping_add(1) };
        // A slot that has used up its generations is never used again.
        if slot.generation != 0 {
            self.free = owner;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_retires_before_its_generations_repeat() {
        let mut handles = Handles::new();
        let first = handles.push();
        handles.slots[0].generation = u32::MAX;
        let last = handles.at(0);
        handles.swap_remove(0);
        assert_eq!(handles.push().slot, 1);
        assert_eq!((handles.index(first), handles.index(last)), (None, None));
    }
}
