//! Items lie in blocks, one item to a lane. This is what a block has whatever its motion.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, f64x8, mask32x16};

/// How many items a block has: a cache line of `f32`s, which is one vector here and several
/// registers on most processors.
pub(super) const LANES: usize = 16;

/// An `f32` for each lane of a block.
pub(super) type Row = [f32; LANES];

/// A bit for each lane of a block.
pub(super) type Bits = u16;

/// The block and the lane of an item.
#[inline]
pub(super) fn locate(index: usize) -> (usize, usize) {
    (index / LANES, index % LANES)
}

#[inline]
pub(super) fn bit(bits: Bits, lane: usize) -> bool {
    bits >> lane & 1 == 1
}

#[inline]
pub(super) fn set_bit(bits: &mut Bits, lane: usize, on: bool) {
    *bits = *bits & !(1 << lane) | Bits::from(on) << lane;
}

/// The vector of `f64`s that is one `half` of a block's.
#[inline(always)]
pub(super) fn half<S: Simd>(simd: S, numbers: &[f64; LANES], half: usize) -> f64x8<S> {
    f64x8::from_slice(simd, &numbers[half * LANES / 2..][..LANES / 2])
}

/// Stores both halves, and rounds them to one vector.
#[inline(always)]
pub(super) fn keep<S: Simd>(
    low: f64x8<S>,
    high: f64x8<S>,
    numbers: &mut [f64; LANES],
) -> f32x16<S> {
    low.store_slice(&mut numbers[..LANES / 2]);
    high.store_slice(&mut numbers[LANES / 2..]);
    low.narrow(high)
}

/// What is known of the items of a block. A vacant lane has no mark.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// No step has yet found it on its target.
    pub(super) moving: Bits,
    /// It may have arrived, or `f32` is not enough for it: the scalar law must have a look.
    pub(super) doubtful: Bits,
    /// It has arrived, and the user has not been told.
    pub(super) unreported: Bits,
    /// It has been changed since the pool last [aged](Self::age) its marks, and in the time before that.
    pub(super) changed: [Bits; 2],
}

impl Marks {
    /// Takes on the marks of another lane, or none.
    #[inline]
    pub(super) fn copy_lane(&mut self, lane: usize, from: Self, from_lane: usize) {
        set_bit(&mut self.moving, lane, bit(from.moving, from_lane));
        set_bit(&mut self.doubtful, lane, bit(from.doubtful, from_lane));
        set_bit(&mut self.unreported, lane, bit(from.unreported, from_lane));
        for (bits, from) in self.changed.iter_mut().zip(from.changed) {
            set_bit(bits, lane, bit(from, from_lane));
        }
    }

    /// The lanes whose move is over: they have arrived, and been left alone.
    #[inline(always)]
    pub(super) fn left_alone(&self) -> Bits {
        !(self.moving | self.changed[0] | self.changed[1])
    }

    /// Makes each change count as older, or as long ago.
    pub(super) fn age(&mut self, is_long_ago: bool) {
        self.changed = [0, if is_long_ago { 0 } else { self.changed[0] }];
    }

    /// Sets these lanes moving, and drops any arrival of theirs.
    #[inline(always)]
    pub(super) fn wake(&mut self, lanes: Bits) {
        self.moving |= lanes;
        self.unreported &= !lanes;
        self.changed[0] |= lanes;
    }

    /// `value` for the items that move, and exactly `target` for the others.
    #[inline(always)]
    pub(super) fn or_resting<S: Simd>(&self, value: f32x16<S>, target: f32x16<S>) -> Row {
        if self.moving == Bits::MAX {
            return *value;
        }
        *mask32x16::from_bitmask(value.simd, self.moving.into()).select(value, target)
    }

    #[inline(always)]
    pub(super) fn doubt<S: Simd>(&mut self, lanes: mask32x16<S>) {
        // Most blocks have no doubt, and their marks are then not written.
        let lanes = lanes.to_bitmask() as Bits & self.moving;
        if lanes != 0 {
            self.doubtful |= lanes;
        }
    }
}
