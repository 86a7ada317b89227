//! Log followers in a pool.
//!
//! Each keeps its level, `li(1 + gap)`, in `f64`. A frame lowers that by `energy dt`, which is the
//! whole law, and reads the gap off it in `f32`.

use alloc::vec::Vec;
use core::f32::consts::LOG2_E;
use core::marker::PhantomData;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, f64x8};

use super::Pool;
use super::block::{LANES, Marks, Row, half, keep, locate};
use super::element::{Element, publish};
use super::handles::Handle;
use super::store::{List, Pooled, Store};
use super::tolerances::Tolerances;
use crate::base::error::{Error, non_negative, or_panic};
use crate::base::math::float::{halvings, max, min};
use crate::base::math::{li, log1p};
use crate::batch::fitted::{GAP_FAR, GAP_MIDDLE, GAP_NEAR};
use crate::batch::math::Math;
use crate::motion::log_follower::LogFollower;
use crate::motion::tolerance::Approach;
use crate::value::{Vector, checked, moved};

impl<T: Element> Pool<LogFollower<T>> {
    /// An empty pool of log followers.
    ///
    /// ```
    /// let mut gauges = portamento::batch::Pool::log_followers();
    /// gauges.insert(0.0_f32, 2.0, 1.0);
    /// assert!((gauges.step(1.0)[0] - 0.915470).abs() < 1e-6);
    /// ```
    pub fn log_followers() -> Self {
        Self::of(LogFollowers {
            tolerances: Tolerances::default(),
            levels: Vec::new(),
            aims: Vec::new(),
            directions: Vec::new(),
            element: PhantomData,
        })
    }

    /// Sets how near its target an item must come to arrive from now on, in place of what
    /// [fits its move](crate::manual::laws#arriving).
    ///
    /// # Panics
    ///
    /// Unless `tolerance` is finite and at least 1e-12: in a pool, every item must come to rest.
    #[track_caller]
    pub fn with_tolerance(mut self, tolerance: impl Into<f64>) -> Self {
        self.store.tolerances.give(tolerance.into());
        self
    }

    /// Adds a follower with its own `energy`.
    ///
    /// # Panics
    ///
    /// Where [`try_insert`](Self::try_insert) gives an error.
    #[track_caller]
    pub fn insert(&mut self, from: T, to: T, energy: impl Into<f64>) -> Handle {
        or_panic(self.try_insert(from, to, energy))
    }

    /// Adds an item to the pool, or returns an error where [`insert`](Self::insert) would panic.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or `energy` is negative.
    pub fn try_insert(&mut self, from: T, to: T, energy: impl Into<f64>) -> Result<Handle, Error> {
        let (from, to) = (checked("from", from)?, checked("to", to)?);
        let item =
            Item::new(to, T::offset(to, from, None), non_negative("energy", energy.into())?, 0.0);
        Ok(self.push(from, item))
    }
}

impl<T: Element> Pooled for LogFollower<T> {
    type Store = LogFollowers<T>;
}

#[derive(Clone)]
pub struct LogFollowers<T> {
    tolerances: Tolerances,
    /// For each block.
    levels: Vec<Levels>,
    /// For each axis of each block.
    aims: Vec<Aims>,
    directions: Vec<[f64; LANES]>,
    element: PhantomData<T>,
}

#[derive(Clone, Default)]
#[repr(align(64))]
struct Levels {
    level: [f64; LANES],
    energy: [f64; LANES],
}

impl Levels {
    /// One half of the levels, a time `dt` later.
    #[inline(always)]
    fn lowered<S: Simd>(&self, simd: S, which: usize, dt: f64) -> f64x8<S> {
        // No energy for an infinite time is NaN, and must spend nothing.
        half(simd, &self.level, which) - (half(simd, &self.energy, which) * dt).max_precise(0.0)
    }
}

#[derive(Clone, Default)]
#[repr(align(64))]
struct Aims {
    to: Row,
    /// The direction, rounded.
    direction: Row,
}

#[derive(Clone, Copy)]
pub struct Item<T: Element> {
    to: T,
    /// From the target to the value.
    direction: T::Offset,
    level: f64,
    energy: f64,
    /// The tolerance that fits its move.
    fitted: f32,
}

impl<T: Element> Item<T> {
    fn new(to: T, gap: T::Offset, energy: f64, fitted: f32) -> Self {
        let (fitted, (direction, gap)) =
            (Tolerances::fit(fitted, Approach::straight(gap), to), gap.polar());
        Self { to, direction, level: li::level(gap, log1p(gap)), energy, fitted }
    }

    fn gap(&self) -> T::Offset {
        self.direction.times(li::gap(self.level))
    }
}

/// The highest levels that [`gap`] and [`far_gap`] take.
const FAR: f32 = 16.0;
const FARTHEST: f32 = 4e9;

/// The gap at a level, to a few roundings.
#[inline(always)]
fn gap<M: Math>(level: f32) -> f32 {
    // The lower bound is below any tolerance, and keeps denormal numbers away.
    let w = halvings(min(max(level, -32.0), 0.0) * -LOG2_E);
    let near = w * M::polynomial(w, &GAP_NEAR);
    let v = max(level, 0.0) + 4.0;
    let middle = v * v * M::polynomial(4.0 / v - 0.625, &GAP_MIDDLE);
    if level < 0.0 { near } else { middle }
}

#[inline(always)]
fn far_gap<M: Math>(level: f32) -> f32 {
    let v = M::log2(max(level, FAR)) + 8.0;
    level * v * M::polynomial(16.0 / v - 0.875, &GAP_FAR)
}

#[inline(always)]
fn gaps<S: Simd, M: Math>(levels: f32x16<S>) -> f32x16<S> {
    let (mut near, mut far) = (*levels, *levels);
    for level in &mut near {
        *level = gap::<M>(*level);
    }
    let (near, is_far) = (f32x16::load_array(levels.simd, near), levels.simd_gt(FAR));
    if !is_far.any_true() {
        return near;
    }
    for level in &mut far {
        *level = far_gap::<M>(*level);
    }
    is_far.select(f32x16::load_array(levels.simd, far), near)
}

impl<T: Element> Store<T> for LogFollowers<T> {
    type Item = Item<T>;

    fn lists(&mut self) -> impl Iterator<Item = (&mut dyn List, usize)> {
        let Self { levels, aims, directions, tolerances, .. } = self;
        [
            (levels as &mut dyn List, 1),
            (&mut tolerances.fitted, 1),
            (aims, T::AXES),
            (directions, T::AXES),
        ]
        .into_iter()
    }

    #[inline]
    fn get(&self, index: usize) -> Item<T> {
        let (block, lane) = locate(index);
        Item {
            to: T::from_axes(|axis| self.aims[block * T::AXES + axis].to[lane]),
            direction: T::offset_from_axes(|axis| self.directions[block * T::AXES + axis][lane]),
            level: self.levels[block].level[lane],
            energy: self.levels[block].energy[lane],
            fitted: self.tolerances.get(index),
        }
    }

    #[inline]
    fn set(&mut self, index: usize, item: Item<T>) {
        let (block, lane) = locate(index);
        self.levels[block].level[lane] = item.level;
        self.levels[block].energy[lane] = item.energy;
        self.tolerances.set(index, item.fitted);
        for axis in 0..T::AXES {
            let direction = T::offset_axis(item.direction, axis);
            self.directions[block * T::AXES + axis][lane] = direction;
            let aims = &mut self.aims[block * T::AXES + axis];
            (aims.to[lane], aims.direction[lane]) = (T::axis(item.to, axis), direction as f32);
        }
    }

    fn fits_moves(&self) -> bool {
        self.tolerances.fit_moves()
    }

    fn target(item: &Item<T>) -> T {
        item.to
    }

    fn value(&self, item: &Item<T>) -> T {
        moved(item.to, item.gap())
    }

    fn arrived(&self, item: &Item<T>) -> bool {
        // A level is below its gap, and far cheaper.
        let tolerance = self.tolerances.of(item.fitted);
        item.level < tolerance && li::gap(item.level) <= tolerance
    }

    fn at_rest(item: &Item<T>, to: T) -> Item<T> {
        Item::new(to, Vector::ZERO, item.energy, 0.0)
    }

    fn retargeted(&self, item: &Item<T>, to: T) -> Item<T> {
        let back = T::offset(to, item.to, None);
        let fitted = if self.arrived(item) {
            Tolerances::spent(item.fitted, back.length())
        } else {
            item.fitted
        };
        Item::new(to, item.gap().plus(back), item.energy, fitted)
    }

    #[inline(always)]
    fn step<S: Simd, M: Math>(
        &mut self,
        simd: S,
        dt: f64,
        marks: &mut [Marks],
        values: &mut [[T; LANES]],
    ) {
        for (block, ((marks, values), levels)) in
            marks.iter_mut().zip(values).zip(&mut self.levels).enumerate()
        {
            let (low, high) = (levels.lowered(simd, 0, dt), levels.lowered(simd, 1, dt));
            let level = keep(low, high, &mut levels.level);
            if marks.moving == 0 {
                continue;
            }
            marks.doubt(level.simd_gt(FARTHEST));
            let gap = gaps::<S, M>(level);
            self.tolerances.doubt_near(block, gap, marks);
            let mut rows = T::ZERO_ROWS;
            for (row, aims) in rows.as_mut().iter_mut().zip(&self.aims[block * T::AXES..]) {
                let to = f32x16::load_array_ref(simd, &aims.to);
                let value = f32x16::load_array_ref(simd, &aims.direction).mul_add(gap, to);
                *row = marks.or_resting(value, to);
            }
            publish(&rows, values);
        }
    }
}
