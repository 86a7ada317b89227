//! Springs in a pool whose targets all move.
//!
//! Every anchor is then disturbed on every frame, so the frame moves the anchors themselves.
//! The law is that of [`Spring::track`]: the answer to the old target, plus that to a ramp.
//!
//! A frame is bound by memory, so it works in `f32` where it can. A rounding error then dies away as any other
//! disturbance does, so the errors of only the last few frames add up if the damping in a frame is strong enough.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, f64x8, mask32x16};

use super::{Flow, Present, Springs, Targets, round};
use crate::base::math::min;
use crate::base::time::{Clock, Seconds};
use crate::batch::level::{self, at_level};
use crate::batch::pool::Pool;
use crate::batch::pool::block::{Bits, LANES, Marks, Row, half, keep};
use crate::batch::pool::element::{Element, gather, publish};
use crate::motion::spring::Spring;

/// Added to each gap on each frame. No tolerance can see it, and it ends a decay above the denormal
/// numbers, on which processors are slow.
const FLOOR: f64 = 1e-30;

/// The same in `f32`.
const NARROW_FLOOR: f32 = 1e-18;

/// The least exponent of a frame's decay at which `f32` keeps a value within about 1e-6 of its gap.
const STRONG_DECAY: f64 = 0.1;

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
        let (store, marks, values) = (&mut self.store, &mut self.marks, &mut self.values);
        let mut done = 0;
        if store.oscillator.decay_rate * dt >= STRONG_DECAY && store.put_present(Present::InRounded)
        {
            done = at_level!(level, |simd, _Math| store
                .track_narrow(simd, targets, dt, marks, values));
        }
        if done < marks.len() {
            store.put_present(Present::InAnchors);
            at_level!(level, |simd, _Math| store.track(simd, done, targets, dt, marks, values));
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
        targets: &[T],
        dt: f64,
        marks: &mut [Marks],
        values: &mut [[T; LANES]],
    ) -> usize {
        let [left, carried, trailed, pulled, kept, matched] = self.weights(dt).map(round);
        let (floor, count) = (f32x16::splat(simd, NARROW_FLOOR), marks.len());
        let blocks =
            self.rounded.chunks_exact_mut(T::AXES).zip(self.targets.chunks_exact_mut(T::AXES));
        for (block, (((states, aims), targets), (marks, values))) in
            blocks.zip(targets.chunks(LANES)).zip(marks.iter_mut().zip(values)).enumerate()
        {
            let (mut rows, mut gaps, mut velocities) =
                (gather(targets), T::ZERO_ROWS, T::ZERO_ROWS);
            let (usable, moved) = survey(simd, rows.as_ref(), aims);
            let (mut widest, mut finite) = (f32x16::splat(simd, 0.0), mask32x16::splat(simd, true));
            let mut shifts = widest;
            for axis in 0..T::AXES {
                let [old, gap, velocity] =
                    [&aims[axis].0, &states[axis].gap, &states[axis].velocity]
                        .map(|row| f32x16::load_array_ref(simd, row));
                let to = usable.select(f32x16::load_array_ref(simd, &rows.as_ref()[axis]), old);
                let new_gap = gap
                    .mul_add(left, velocity.mul_add(carried, (to - old).mul_add(trailed, floor)));
                let new_velocity =
                    gap.mul_add(pulled, velocity.mul_add(kept, (to - old) * matched));
                (widest, shifts) = (widest.max(new_gap.abs()), shifts.max((to - old).abs()));
                finite &= ((to + new_gap).abs() + new_velocity.abs()).simd_le(f32::MAX);
                (rows.as_mut()[axis], gaps.as_mut()[axis], velocities.as_mut()[axis]) =
                    (*to, *new_gap, *new_velocity);
            }
            if finite.to_bitmask() as Bits != Bits::MAX {
                return block;
            }
            self.tolerances.grow(block, widest, shifts, moved, marks);
            marks.wake(moved);
            for (axis, row) in rows.as_mut().iter_mut().enumerate() {
                (aims[axis].0, states[axis].gap, states[axis].velocity) =
                    (*row, gaps.as_ref()[axis], velocities.as_ref()[axis]);
                let [to, gap] =
                    [&*row, &gaps.as_ref()[axis]].map(|row| f32x16::load_array_ref(simd, row));
                *row = marks.or_resting(to + gap, to);
            }
            self.tolerances.doubt_near(block, widest, marks);
            publish(&rows, values);
        }
        count
    }

    /// Tracks in `f64`, from the block `first` on.
    #[inline(always)]
    fn track<S: Simd>(
        &mut self,
        simd: S,
        first: usize,
        targets: &[T],
        dt: f64,
        marks: &mut [Marks],
        values: &mut [[T; LANES]],
    ) {
        let [left, carried, trailed, pulled, kept, matched] = self.weights(dt);
        let floor = f64x8::splat(simd, FLOOR);
        for (block, ((targets, marks), values)) in
            targets.chunks(LANES).zip(marks).zip(values).enumerate().skip(first)
        {
            let (anchors, aims) = (
                &mut self.anchors[block * T::AXES..][..T::AXES],
                &mut self.targets[block * T::AXES..][..T::AXES],
            );
            let mut rows = gather(targets);
            let (usable, moved) = survey(simd, rows.as_ref(), aims);
            let before = *marks;
            marks.wake(moved);

            let (mut widest, mut finite) = (f32x16::splat(simd, 0.0), mask32x16::splat(simd, true));
            let mut shifts = widest;
            for ((row, anchors), aim) in rows.as_mut().iter_mut().zip(anchors).zip(aims) {
                let old = f32x16::load_array_ref(simd, &aim.0);
                let to = usable.select(f32x16::load_array_ref(simd, row), old);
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
                (widest, shifts) = (widest.max(gap.abs()), shifts.max((to - old).abs()));
                finite &= (to + gap).abs().simd_le(f32::MAX);
                (aim.0, *row) = (*to, marks.or_resting(to + gap, to));
            }
            marks.doubt(!finite);
            self.tolerances.grow(block, widest, shifts, moved, &before);
            self.tolerances.doubt_near(block, widest, marks);
            publish(&rows, values);
        }
    }
}

/// The lanes whose new targets, in `rows`, are finite, and those of them that differ from the old `aims`.
#[inline(always)]
fn survey<S: Simd>(simd: S, rows: &[Row], aims: &[Targets]) -> (mask32x16<S>, Bits) {
    let (mut usable, mut moved) = (mask32x16::splat(simd, true), mask32x16::splat(simd, false));
    for (row, aim) in rows.iter().zip(aims) {
        let to = f32x16::load_array_ref(simd, row);
        usable &= to.abs().simd_le(f32::MAX);
        moved |= !to.simd_eq(f32x16::load_array_ref(simd, &aim.0));
    }
    (usable, (moved & usable).to_bitmask() as Bits)
}
