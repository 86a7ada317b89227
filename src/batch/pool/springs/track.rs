//! Springs in a pool whose targets all move.
//!
//! Every anchor is then disturbed on every frame, so the frame moves the anchors themselves.
//! The law is that of [`Spring::track`]: the answer to the old target, plus that to a ramp.
//!
//! A frame is bound by memory, so it works in `f32` where it can. A rounding error then dies away as any other
//! disturbance does, so the errors of only the last few frames add up if the damping in a frame is strong enough.

use core::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, f64x8, mask32x16};

use super::{Flow, Present, Springs, Targets, round};
use crate::base::math::min;
use crate::base::time::{Clock, Seconds};
use crate::batch::level::{self, match_level};
use crate::batch::pool::Pool;
use crate::batch::pool::block::{Bits, LANES, Marks, half, keep};
use crate::batch::pool::element::{Element, gather, publish};
use crate::batch::pool::tolerances::Tolerances;
use crate::motion::spring::Spring;

/// Added to each gap on each frame. No tolerance can see it, and it ends a decay above the denormal
/// numbers, on which processors are slow.
const FLOOR: f64 = 1e-30;

/// The same in `f32`.
const NARROW_FLOOR: f32 = 1e-18;

/// The least exponent of a frame's decay at which `f32` keeps a value within about 1e-6 of its gap.
const STRONG_DECAY: f64 = 0.1;

/// The new targets, by blocks. In the last, a lane without an item has NaN.
#[derive(Clone, Copy)]
struct Blocks<'a, T> {
    whole: &'a [[T; LANES]],
    last: &'a [T; LANES],
}

impl<T: Element> Blocks<'_, T> {
    #[inline(always)]
    fn rows(self, block: usize) -> T::Rows {
        gather(self.whole.get(block).unwrap_or(self.last))
    }
}

impl<T: Element> Pool<Spring<T>> {
    /// Steps by `dt`, during which each item's target has moved steadily to its place in `targets`, and
    /// returns the [`values`](Self::values). It is [`Spring::track`] for the whole pool, and many times
    /// as fast as a `set_target` for each item.
    ///
    /// The targets are in the order of the values. One that is not finite is ignored. Where a target
    /// has leapt instead of moving, as after a `jump_to`, give it to `set_target` first.
    ///
    /// # Panics
    ///
    /// Unless there is one target for each item.
    ///
    /// ```
    /// # use portamento::{batch::Pool, prelude::*};
    /// let mut flock = Pool::springs(SpringParams::smooth_time(0.25)?);
    /// flock.insert(0.0, 0.0);
    /// flock.insert(0.0, 0.0);
    /// // Each settles a quarter of a second behind its target.
    /// assert_eq!(flock.track(&[100.0, -40.0], 10.0), [97.5, -39.0]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[track_caller]
    pub fn track(&mut self, targets: &[T], dt: impl Into<Seconds>) -> &[T] {
        let (given, items) = (targets.len(), self.len());
        assert!(
            given == items,
            "`targets` has length {given}, but must have one for each item: {items}"
        );
        self.track_at(level::best(), targets, dt.into().get());
        self.values()
    }

    pub(in crate::batch) fn track_at(
        &mut self,
        level: fearless_simd::Level,
        targets: &[T],
        dt: f64,
    ) {
        if dt == 0.0 || dt == f64::INFINITY {
            for (index, &target) in targets.iter().enumerate() {
                self.set_target(self.handles.at(index), target);
            }
            return self.step_at(level, dt);
        }
        let marks = &mut self.marks[..targets.len().div_ceil(LANES)];
        let (store, values) = (&mut self.store, &mut self.values);
        let (whole, rest) = targets.as_chunks();
        let nowhere = T::from_axes(|_| f32::NAN);
        let last = from_fn(|lane| rest.get(lane).copied().unwrap_or(nowhere));
        let targets = Blocks { whole, last: &last };
        let mut done = 0;
        if store.oscillator.decay_rate * dt >= STRONG_DECAY && store.put_present(Present::InRounded)
        {
            done = match_level!(level, |simd, _Math| store
                .track_narrow(simd, targets, dt, marks, values));
        }
        if done < marks.len() {
            store.put_present(Present::InAnchors);
            match_level!(level, |simd, _Math| store.track(simd, done, targets, dt, marks, values));
        }
        self.end_frame(dt);
    }
}

impl<T: Element> Springs<T> {
    /// Puts the present state where a frame needs it, and tells whether it fits there.
    #[inline]
    pub(super) fn put_present(&mut self, wanted: Present) -> bool {
        if self.present == wanted {
            return true;
        }
        if self.present == Present::Flowing {
            (0..self.flows.len()).for_each(|block| self.anchor(block));
        }
        let mut fits = true;
        for (anchors, rounded) in self.anchors.iter_mut().zip(&mut self.rounded) {
            if self.present == Present::InRounded {
                (anchors.gap, anchors.velocity) =
                    (rounded.gap.map(f64::from), rounded.velocity.map(f64::from));
            }
            (rounded.gap, rounded.velocity) = (anchors.gap.map(round), anchors.velocity.map(round));
            fits &= rounded.gap.iter().chain(&rounded.velocity).all(|number| number.is_finite());
        }
        self.present =
            if fits || wanted != Present::InRounded { wanted } else { Present::InAnchors };
        self.present == wanted
    }

    /// What the gap, the velocity and a move of the target each add to the new gap, and then to the new velocity.
    fn weights(&self, dt: f64) -> [f64; 6] {
        let Flow([left, carried, pulled, kept]) = Flow::over(&self.oscillator, dt);
        let response = self.oscillator.response(min(dt, Clock::END));
        [
            left,
            carried,
            self.oscillator.mean_gone(response, dt) - 1.0,
            pulled,
            kept,
            response.gone / dt,
        ]
    }

    /// Tracks in `f32`, up to the first block that has a number too large for that. Returns how many blocks it has done.
    #[inline(always)]
    fn track_narrow<S: Simd>(
        &mut self,
        simd: S,
        targets: Blocks<'_, T>,
        dt: f64,
        marks: &mut [Marks],
        values: &mut [[T; LANES]],
    ) -> usize {
        let [left, carried, trailed, pulled, kept, matched] = self.weights(dt).map(round);
        let (floor, count) = (f32x16::splat(simd, NARROW_FLOOR), marks.len());
        let blocks =
            self.rounded.chunks_exact_mut(T::AXES).zip(self.targets.chunks_exact_mut(T::AXES));
        for (block, ((states, aims), (marks, values))) in
            blocks.zip(marks.iter_mut().zip(values)).enumerate()
        {
            let (mut frame, mut velocities) =
                (Frame::<S, T>::to(simd, targets.rows(block), aims), T::ZERO_ROWS);
            for (axis, state) in states.iter().enumerate() {
                let [to, old, gap, velocity] =
                    [&frame.targets.as_ref()[axis], &aims[axis].0, &state.gap, &state.velocity]
                        .map(|row| f32x16::load_array_ref(simd, row));
                let new_gap = gap
                    .mul_add(left, velocity.mul_add(carried, (to - old).mul_add(trailed, floor)));
                let new_velocity =
                    gap.mul_add(pulled, velocity.mul_add(kept, (to - old) * matched));
                frame.note(axis, new_gap, (to + new_gap).abs() + new_velocity.abs());
                velocities.as_mut()[axis] = *new_velocity;
            }
            let is_calm = frame.is_calm(block, &self.tolerances, marks);
            if !is_calm && !frame.finite.all_true() {
                return block;
            }
            for (axis, state) in states.iter_mut().enumerate() {
                (state.gap, state.velocity) =
                    (frame.gaps.as_ref()[axis], velocities.as_ref()[axis]);
            }
            if !is_calm {
                frame.mark(block, aims, &mut self.tolerances, marks);
            }
            frame.publish(aims, marks, values);
        }
        count
    }

    /// Tracks in `f64`, from the block `first` on.
    #[inline(always)]
    fn track<S: Simd>(
        &mut self,
        simd: S,
        first: usize,
        targets: Blocks<'_, T>,
        dt: f64,
        marks: &mut [Marks],
        values: &mut [[T; LANES]],
    ) {
        let [left, carried, trailed, pulled, kept, matched] = self.weights(dt);
        let floor = f64x8::splat(simd, FLOOR);
        for (block, (marks, values)) in marks.iter_mut().zip(values).enumerate().skip(first) {
            let (anchors, aims) = (
                &mut self.anchors[block * T::AXES..][..T::AXES],
                &mut self.targets[block * T::AXES..][..T::AXES],
            );
            let mut frame = Frame::<S, T>::to(simd, targets.rows(block), aims);
            for (axis, anchors) in anchors.iter_mut().enumerate() {
                let [to, old] = [&frame.targets.as_ref()[axis], &aims[axis].0]
                    .map(|row| f32x16::load_array_ref(simd, row));
                let ((to_low, to_high), (old_low, old_high)) = (to.widen(), old.widen());
                let mut gaps = [to_low - old_low, to_high - old_high];
                for (which, shift) in gaps.iter_mut().enumerate() {
                    let (gap, velocity) =
                        (half(simd, &anchors.gap, which), half(simd, &anchors.velocity, which));
                    gap.mul_add(pulled, velocity.mul_add(kept, *shift * matched))
                        .store_slice(&mut anchors.velocity[which * LANES / 2..][..LANES / 2]);
                    *shift =
                        gap.mul_add(left, velocity.mul_add(carried, shift.mul_add(trailed, floor)));
                }
                let gap = keep(gaps[0], gaps[1], &mut anchors.gap);
                frame.note(axis, gap, (to + gap).abs());
            }
            if !frame.is_calm(block, &self.tolerances, marks) {
                frame.mark(block, aims, &mut self.tolerances, marks);
            }
            frame.publish(aims, marks, values);
        }
    }
}

/// What a frame makes of one block, in either precision.
struct Frame<S: Simd, T: Element> {
    targets: T::Rows,
    gaps: T::Rows,
    /// The widest of each item's gaps.
    widest: f32x16<S>,
    finite: mask32x16<S>,
}

impl<S: Simd, T: Element> Frame<S, T> {
    /// One to these `targets`. Where one is not finite, the old of `aims` stays.
    #[inline(always)]
    fn to(simd: S, mut targets: T::Rows, aims: &[Targets]) -> Self {
        let (all, load) = (mask32x16::splat(simd, true), f32x16::load_array_ref);
        let mut usable = all;
        for row in targets.as_ref() {
            usable &= load(simd, row).abs().simd_le(f32::MAX);
        }
        for (row, aim) in targets.as_mut().iter_mut().zip(aims) {
            *row = *usable.select(load(simd, row), load(simd, &aim.0));
        }
        Self { targets, gaps: T::ZERO_ROWS, widest: f32x16::splat(simd, 0.0), finite: all }
    }

    /// Takes the new `gap` on an axis, and the `size` that must be finite there.
    #[inline(always)]
    fn note(&mut self, axis: usize, gap: f32x16<S>, size: f32x16<S>) {
        self.gaps.as_mut()[axis] = *gap;
        self.widest = if axis == 0 { gap.abs() } else { self.widest.max(gap.abs()) };
        self.finite &= size.simd_le(f32::MAX);
    }

    /// Whether it changes no mark and no tolerance, as most frames do not.
    #[inline(always)]
    fn is_calm(&self, block: usize, tolerances: &Tolerances, marks: &Marks) -> bool {
        marks.moving & marks.changed[0] == Bits::MAX
            && (self.finite & tolerances.are_unaffected(block, self.widest)).all_true()
    }

    /// Wakes the items whose targets have moved from their `aims`, and doubts those that need a closer look.
    #[inline(always)]
    fn mark(&self, block: usize, aims: &[Targets], tolerances: &mut Tolerances, marks: &mut Marks) {
        let simd = self.widest.simd;
        let mut shifts = f32x16::splat(simd, 0.0);
        for (row, aim) in self.targets.as_ref().iter().zip(aims) {
            let shift = f32x16::load_array_ref(simd, row) - f32x16::load_array_ref(simd, &aim.0);
            shifts = shifts.max(shift.abs());
        }
        let moved = shifts.simd_gt(0.0).to_bitmask() as Bits;
        tolerances.grow(block, self.widest, shifts, moved, marks);
        marks.wake(moved);
        marks.doubt(!self.finite);
        tolerances.doubt_near(block, self.widest, marks);
    }

    #[inline(always)]
    fn publish(mut self, aims: &mut [Targets], marks: &Marks, values: &mut [T; LANES]) {
        let simd = self.widest.simd;
        for ((row, gap), aim) in self.targets.as_mut().iter_mut().zip(self.gaps.as_ref()).zip(aims)
        {
            let [to, gap] = [&*row, gap].map(|row| f32x16::load_array_ref(simd, row));
            (aim.0, *row) = (*to, marks.or_resting(to + gap, to));
        }
        publish(&self.targets, values);
    }
}
