//! The tolerances of a pool's items.

use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16};

use super::block::{Bits, Marks, Row, locate};
use super::element::Element;
use crate::base::error::{or_panic, within};
use crate::base::math::{max, min};
use crate::motion::tolerance::{Approach, MOST, PART, Tolerance};

/// The least tolerance of a pool. Numbers that come near enough to 0 to slow a processor are
/// then always those of an item at rest.
const LEAST: f64 = 1e-12;

/// A frame's gaps are rounded, so it doubts the items that are within this many times their tolerance.
const SPARE: f32 = 1.001;

#[derive(Clone, Default)]
pub(super) struct Tolerances {
    /// That of every item, if it has been given.
    given: Option<f64>,
    /// For each block, those that fit the moves. A frame reads them only if an item is within the `loosest`.
    pub(super) fitted: Vec<Row>,
    loosest: f32,
}

impl Tolerances {
    #[track_caller]
    pub(super) fn give(&mut self, tolerance: f64) {
        self.given = Some(or_panic(within(
            "tolerance",
            tolerance,
            LEAST..f64::INFINITY,
            "finite and at least 1e-12",
        )));
    }

    pub(super) fn fit_moves(&self) -> bool {
        self.given.is_none()
    }

    /// The tolerance of an item that has been `fitted` so.
    #[inline]
    pub(super) fn of(&self, fitted: f32) -> f64 {
        self.given.unwrap_or_else(|| max(fitted.into(), LEAST))
    }

    /// What fits an item on this `approach` to its `target`, and that was `fitted` so before, in the same move.
    #[inline]
    pub(super) fn fit<T: Element>(fitted: f32, approach: Approach<T::Offset>, target: T) -> f32 {
        let mut tolerance = Tolerance::FITTED;
        tolerance.fit(approach, T::grain(target));
        max(tolerance.radius, min(fitted.into(), MOST)) as f32
    }

    /// What is left of a tolerance when an item that has arrived has `skipped` a way with its target.
    #[inline]
    pub(super) fn spent(fitted: f32, skipped: f64) -> f32 {
        max(f64::from(fitted) - skipped, 0.0) as f32
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> f32 {
        let (block, lane) = locate(index);
        self.fitted[block][lane]
    }

    #[inline]
    pub(super) fn set(&mut self, index: usize, fitted: f32) {
        let (block, lane) = locate(index);
        (self.fitted[block][lane], self.loosest) = (fitted, self.loosest.max(fitted));
    }

    /// Fits a block to the `gaps` of a tracked frame, in which the targets have made these `shifts`. The `marks` are from before it.
    #[inline(always)]
    pub(super) fn grow<S: Simd>(
        &mut self,
        block: usize,
        gaps: f32x16<S>,
        shifts: f32x16<S>,
        moved: Bits,
        marks: &Marks,
    ) {
        let mut old = f32x16::load_array_ref(gaps.simd, &self.fitted[block]);
        if moved & !marks.moving != 0 {
            let lanes = |bits: Bits| mask32x16::from_bitmask(gaps.simd, (moved & bits).into());
            old = lanes(!marks.moving).select(old - shifts, old);
            old = lanes(marks.left_alone()).select(f32x16::splat(gaps.simd, 0.0), old);
        }
        self.fitted[block] = *old.max((gaps * PART as f32).min(MOST as f32));
        self.loosest = self.loosest.max(MOST as f32);
    }

    /// The lanes whose `gaps` are too wide to have arrived, and not so wide as to [`grow`](Self::grow) their tolerances.
    #[inline(always)]
    pub(super) fn are_unaffected<S: Simd>(&self, block: usize, gaps: f32x16<S>) -> mask32x16<S> {
        if let Some(given) = self.given {
            return gaps.simd_gt(SPARE * given as f32);
        }
        let fitted = f32x16::load_array_ref(gaps.simd, &self.fitted[block]);
        gaps.simd_gt(fitted.max(LEAST as f32) * SPARE)
            & (gaps * PART as f32).min(MOST as f32).simd_le(fitted)
    }

    /// Doubts the items of a block that may have arrived. Each of `gaps` is at most the distance to the target.
    #[inline(always)]
    pub(super) fn doubt_near<S: Simd>(&self, block: usize, gaps: f32x16<S>, marks: &mut Marks) {
        let loosest = self.given.map_or(self.loosest.max(LEAST as f32), |given| given as f32);
        let near = gaps.simd_le(SPARE * loosest);
        if self.given.is_some() {
            marks.doubt(near);
        } else if near.any_true() {
            let fitted = f32x16::load_array_ref(gaps.simd, &self.fitted[block]);
            marks.doubt(gaps.simd_le(fitted.max(LEAST as f32) * SPARE));
        }
    }
}
