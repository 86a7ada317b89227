//! Springs in a pool.
//!
//! The law is linear, and all items share it. So a block keeps an anchor for each item (its gap
//! and velocity when the block was last disturbed), and one `f64` matrix that takes any anchor to
//! the present. A frame multiplies that matrix by the exact one for `dt`, and only reads the
//! anchors. No `f32` is accumulated, except in [`track`] where damping bounds its error.

mod track;

use alloc::vec::Vec;
use core::marker::PhantomData;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16};

use crate::base::error::{Error, or_panic};
use crate::base::math::min;
use crate::base::math::oscillator::Oscillator;
use crate::base::time::Clock;
use crate::batch::math::Math;
use crate::batch::pool::Pool;
use crate::batch::pool::block::{LANES, Marks, Row, locate};
use crate::batch::pool::element::{Element, publish};
use crate::batch::pool::handles::Handle;
use crate::batch::pool::store::{List, Pooled, Store};
use crate::batch::pool::tolerances::Tolerances;
use crate::motion::law::Law;
use crate::motion::spring::Spring;
use crate::motion::spring::law::Oscillating;
use crate::motion::spring::params::SpringParams;
use crate::motion::tolerance::Tolerance;
use crate::value::{Vector, checked, checked_rate, moved};

impl<T: Element> Pool<Spring<T>> {
    /// An empty pool of springs that feel alike.
    ///
    /// An item arrives when it has too little energy left to leave its tolerance. A [`Spring`],
    /// which works out the last time that it is outside, can arrive up to half a swing sooner.
    ///
    /// ```
    /// # use portamento::{batch::Pool, prelude::*};
    /// let mut crowd = Pool::springs(SpringParams::half_life(0.25)?);
    /// crowd.insert(0.0, 8.0);
    /// assert_eq!(crowd.step(0.25), [4.0]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn springs(params: SpringParams) -> Self {
        Self::of(Springs {
            oscillator: params.0,
            tolerances: Tolerances::default(),
            flows: Vec::new(),
            anchors: Vec::new(),
            rounded: Vec::new(),
            targets: Vec::new(),
            present: Present::Flowing,
            element: PhantomData,
        })
    }

    /// Sets how near its target an item must stay to arrive from now on, in place of what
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

    /// Adds a spring that sets out from rest.
    ///
    /// # Panics
    ///
    /// Where [`try_insert`](Self::try_insert) gives an error.
    #[track_caller]
    pub fn insert(&mut self, from: T, to: T) -> Handle {
        or_panic(self.try_insert(from, to))
    }

    /// Adds an item to the pool, or returns an error where [`insert`](Self::insert) would panic.
    ///
    /// # Errors
    ///
    /// If `from` or `to` is not finite.
    pub fn try_insert(&mut self, from: T, to: T) -> Result<Handle, Error> {
        let (from, to) = (checked("from", from)?, checked("to", to)?);
        let item = Item { gap: T::offset(to, from, None), ..Item::at_rest(to) };
        Ok(self.push(from, self.store.fitted(item)))
    }

    /// The velocity of an item, unless it has been removed. It is zero once the item has arrived.
    #[must_use]
    pub fn velocity(&self, handle: Handle) -> Option<T::Velocity> {
        let item = self.store.get(self.index(handle)?);
        Some(T::to_velocity(if self.store.arrived(&item) { Vector::ZERO } else { item.velocity }))
    }

    /// A kick: adds `change` to the velocity of an item.
    ///
    /// Returns `false`, and changes nothing, if the item is gone or `change` is not finite.
    pub fn impulse(&mut self, handle: Handle, change: T::Velocity) -> bool {
        let (Some(index), Ok(change)) = (self.index(handle), checked_rate::<T>("change", change))
        else {
            return false;
        };
        let item = self.item_to_change(index);
        self.set_out(
            index,
            self.store.fitted(Item { velocity: item.velocity.plus(change), ..item }),
        );
        true
    }
}

impl<T: Element> Pooled for Spring<T> {
    type Store = Springs<T>;
}

#[derive(Clone)]
pub struct Springs<T> {
    oscillator: Oscillator,
    tolerances: Tolerances,
    /// For each block.
    flows: Vec<Flow>,
    /// For each axis of each block.
    anchors: Vec<Anchors>,
    rounded: Vec<Rounded>,
    targets: Vec<Targets>,
    present: Present,
    element: PhantomData<T>,
}

/// Where the items' present state is, which depends on the kind of the last frame.
#[derive(Clone, Copy, PartialEq)]
enum Present {
    /// After a step, the flows lead to it from the anchors, and from their rounded copies.
    Flowing,
    /// After a tracked frame, only one of the two holds it.
    InAnchors,
    InRounded,
}

/// The matrix that takes a gap and a velocity over some time: what each adds to the new gap, then
/// what each adds to the new velocity.
#[derive(Clone, Copy, PartialEq)]
struct Flow([f64; 4]);

/// No time.
impl Default for Flow {
    #[inline]
    fn default() -> Self {
        Self([1.0, 0.0, 0.0, 1.0])
    }
}

impl Flow {
    fn over(oscillator: &Oscillator, dt: f64) -> Self {
        if dt == f64::INFINITY && oscillator.period().is_some() {
            return Self::default();
        }
        let r = oscillator.response(min(dt, Clock::END));
        Self([r.left, r.carried, -oscillator.stiffness * r.carried, r.kept].map(flush))
    }

    #[inline(always)]
    fn apply(self, gap: f64, velocity: f64) -> [f64; 2] {
        let [a, b, c, d] = self.0;
        [flush(a * gap + b * velocity), flush(c * gap + d * velocity)]
    }

    #[inline(always)]
    fn after(self, earlier: Self) -> Self {
        let ([a, b, c, d], [p, q, r, s]) = (self.0, earlier.0);
        Self([a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s].map(flush))
    }
}

/// Ends a decay long before it reaches the denormal numbers, on which processors are slow.
#[inline(always)]
fn flush(x: f64) -> f64 {
    if x.abs() < 1e-100 { 0.0 } else { x }
}

/// `x` as an `f32` whose product with another such is not denormal.
#[inline(always)]
fn round(x: f64) -> f32 {
    (if x.abs() < 2e-19 { 0.0 } else { x }) as f32
}

#[derive(Clone, Default)]
#[repr(align(64))]
struct Anchors {
    gap: [f64; LANES],
    velocity: [f64; LANES],
}

/// What a step reads in place of the anchors.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Rounded {
    gap: Row,
    velocity: Row,
}

#[derive(Clone, Default)]
#[repr(align(64))]
struct Targets(Row);

#[derive(Clone, Copy)]
pub struct Item<T: Element> {
    to: T,
    /// From the target to the value.
    gap: T::Offset,
    velocity: T::Offset,
    /// The tolerance that fits its move.
    fitted: f32,
}

impl<T: Element> Item<T> {
    fn at_rest(to: T) -> Self {
        Self { to, gap: Vector::ZERO, velocity: Vector::ZERO, fitted: 0.0 }
    }
}

impl<T: Element> Springs<T> {
    /// An item that has been changed, with its tolerance grown to fit.
    #[inline]
    fn fitted(&self, item: Item<T>) -> Item<T> {
        let law = Oscillating::new(SpringParams(self.oscillator), item.velocity, Tolerance::FITTED);
        Item { fitted: Tolerances::fit(item.fitted, law.approach(item.gap), item.to), ..item }
    }

    /// Moves the anchors of a block to the present.
    fn anchor(&mut self, block: usize) {
        let flow = core::mem::take(&mut self.flows[block]);
        if flow == Flow::default() {
            return;
        }
        for axis in block * T::AXES..(block + 1) * T::AXES {
            let (Anchors { gap, velocity }, rounded) =
                (&mut self.anchors[axis], &mut self.rounded[axis]);
            for (gap, velocity) in gap.iter_mut().zip(&mut *velocity) {
                [*gap, *velocity] = flow.apply(*gap, *velocity);
            }
            (rounded.gap, rounded.velocity) = (gap.map(round), velocity.map(round));
        }
    }
}

impl<T: Element> Store<T> for Springs<T> {
    type Item = Item<T>;

    fn lists(&mut self) -> impl Iterator<Item = (&mut dyn List, usize)> {
        let Self { flows, anchors, rounded, targets, tolerances, .. } = self;
        [
            (flows as &mut dyn List, 1),
            (&mut tolerances.fitted, 1),
            (anchors, T::AXES),
            (rounded, T::AXES),
            (targets, T::AXES),
        ]
        .into_iter()
    }

    #[inline]
    fn get(&self, index: usize) -> Item<T> {
        let (block, lane) = locate(index);
        let now = |axis: usize| {
            let (anchors, rounded) =
                (&self.anchors[block * T::AXES + axis], &self.rounded[block * T::AXES + axis]);
            match self.present {
                Present::InRounded => [rounded.gap[lane].into(), rounded.velocity[lane].into()],
                _ => self.flows[block].apply(anchors.gap[lane], anchors.velocity[lane]),
            }
        };
        Item {
            to: T::from_axes(|axis| self.targets[block * T::AXES + axis].0[lane]),
            gap: T::offset_from_axes(|axis| now(axis)[0]),
            velocity: T::offset_from_axes(|axis| now(axis)[1]),
            fitted: self.tolerances.get(index),
        }
    }

    #[inline]
    fn set(&mut self, index: usize, item: Item<T>) {
        let (block, lane) = locate(index);
        if self.present == Present::InRounded
            && [item.gap, item.velocity].length() > f32::MAX.into()
        {
            self.put_present(Present::InAnchors);
        }
        self.anchor(block);
        self.tolerances.set(index, item.fitted);
        for axis in 0..T::AXES {
            let state = [item.gap, item.velocity].map(|offset| T::offset_axis(offset, axis));
            let anchors = &mut self.anchors[block * T::AXES + axis];
            [anchors.gap[lane], anchors.velocity[lane]] = state;
            let rounded = &mut self.rounded[block * T::AXES + axis];
            [rounded.gap[lane], rounded.velocity[lane]] = state.map(round);
            self.targets[block * T::AXES + axis].0[lane] = T::axis(item.to, axis);
        }
    }

    fn fits_moves(&self) -> bool {
        self.tolerances.fit_moves()
    }

    fn target(item: &Item<T>) -> T {
        item.to
    }

    fn value(&self, item: &Item<T>) -> T {
        moved(item.to, item.gap)
    }

    /// The energy never grows, so this holds from one moment on, whatever the frames.
    fn arrived(&self, Item { gap, velocity, fitted, .. }: &Item<T>) -> bool {
        let reach = gap.dot(*gap) + velocity.dot(*velocity) / self.oscillator.stiffness;
        let tolerance = self.tolerances.of(*fitted);
        reach <= tolerance * tolerance
    }

    fn at_rest(_: &Item<T>, to: T) -> Item<T> {
        Item::at_rest(to)
    }

    fn retargeted(&self, item: &Item<T>, to: T) -> Item<T> {
        let back = T::offset(to, item.to, None);
        let fitted = if self.arrived(item) {
            Tolerances::spent(item.fitted, back.length())
        } else {
            item.fitted
        };
        self.fitted(Item { to, gap: item.gap.plus(back), fitted, ..*item })
    }

    #[inline(always)]
    fn step<S: Simd, M: Math>(
        &mut self,
        simd: S,
        dt: f64,
        marks: &mut [Marks],
        values: &mut [[T; LANES]],
    ) {
        self.put_present(Present::Flowing);
        let frame = Flow::over(&self.oscillator, dt);
        for (block, ((marks, values), flow)) in
            marks.iter_mut().zip(values).zip(&mut self.flows).enumerate()
        {
            *flow = frame.after(*flow);
            if marks.moving == 0 {
                continue;
            }
            let (left, carried) = (round(flow.0[0]), round(flow.0[1]));
            let mut rows = T::ZERO_ROWS;
            let (mut widest, mut finite) = (f32x16::splat(simd, 0.0), mask32x16::splat(simd, true));
            let axes = self.rounded[block * T::AXES..].iter().zip(&self.targets[block * T::AXES..]);
            for (row, (axis, to)) in rows.as_mut().iter_mut().zip(axes) {
                let coasted = f32x16::load_array_ref(simd, &axis.velocity) * carried;
                let gap = f32x16::load_array_ref(simd, &axis.gap).mul_add(left, coasted);
                let to = f32x16::load_array_ref(simd, &to.0);
                widest = widest.max(gap.abs());
                finite &= (to + gap).abs().simd_le(f32::MAX);
                *row = marks.or_resting(to + gap, to);
            }
            marks.doubt(!finite);
            self.tolerances.doubt_near(block, widest, marks);
            publish(&rows, values);
        }
    }
}
