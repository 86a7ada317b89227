//! A column of flags that is stored by its runs, so that the whole run around a row is one binary search away.

use alloc::vec::Vec;
use core::ops::Range;

#[derive(Clone, Default)]
pub(super) struct Runs {
    /// The rows whose flag differs from the one before, in order. Before the first it is `false`.
    edges: Vec<usize>,
}

impl Runs {
    /// The run of set flags that `row` is in, if its flag is set.
    pub(super) fn around(&self, row: usize) -> Option<Range<usize>> {
        let passed = self.edges.partition_point(|&edge| edge <= row);
        (passed % 2 == 1).then(|| self.edges[passed - 1]..self.edges[passed])
    }

    #[inline]
    pub(super) fn set(&mut self, row: usize, flag: bool) {
        if self.around(row).is_some() != flag {
            self.toggle_from(row);
            self.toggle_from(row + 1);
        }
    }

    /// Makes room at `row`, whose flag is then still to be set.
    #[inline]
    pub(super) fn insert(&mut self, row: usize) {
        self.edges.iter_mut().rev().take_while(|edge| **edge > row).for_each(|edge| *edge += 1);
    }

    #[inline]
    pub(super) fn remove(&mut self, rows: Range<usize>) {
        let [first, last] =
            [rows.start, rows.end + 1].map(|row| self.edges.partition_point(|&edge| edge < row));
        self.edges[last..].iter_mut().for_each(|edge| *edge -= rows.len());
        // The edges among them meet, and cancel in pairs.
        self.edges.splice(first..last, ((last - first) % 2 == 1).then_some(rows.start));
    }

    #[inline]
    fn toggle_from(&mut self, row: usize) {
        match self.edges.binary_search(&row) {
            Ok(index) => _ = self.edges.remove(index),
            Err(index) => self.edges.insert(index, row),
        }
    }
}
