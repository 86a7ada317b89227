//! Springs in a pool whose targets all move.
//!
//! Every anchor is then disturbed on every frame, so the frame moves the anchors themselves, in `f64`.
//! The law is that of [`Spring::track`]: the answer to the old target, plus that to a ramp.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, f64x8, mask32x16};

use super::{Flow, Springs, round};
use crate::base::clock::Clock;
use crate::base::math::min;
use crate::base::seconds::Seconds;
use crate::batch::level::{self, at_level};
use crate::batch::pool::Pool;
use crate::batch::pool::block::{Bits, LANES, Marks, gather, half, keep, publish};
use crate::batch::pool::element::Element;
use crate::motion::spring::Spring;

/// Added to each gap on each frame. No tolerance can see it, and it ends a decay above the denormal
/// numbers, on which processors are slow.
const FLOOR: f64 = 1e-30;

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
        self.store.start_tracking();
        let (marks, values) = (&mut self.marks, &mut self.values);
        at_level!(level, |simd, _Math| self.store.track(simd, targets, dt, marks, values));
        self.settle_doubts();
    }
}

impl<T: Element> Springs<T> {
    fn start_tracking(&mut self) {
        if !core::mem::replace(&mut self.is_tracking, true) {
            (0..self.flows.len()).for_each(|block| self.anchor(block));
        }
    }

    pub(super) fn stop_tracking(&mut self) {
        if core::mem::take(&mut self.is_tracking) {
            for (anchors, rounded) in self.anchors.iter().zip(&mut self.rounded) {
                (rounded.gap, rounded.velocity) =
                    (anchors.gap.map(round), anchors.velocity.map(round));
            }
        }
    }

    #[inline(always)]
    fn track<S: Simd>(
        &mut self,
        simd: S,
        targets: &[T],
        dt: f64,
        marks: &mut [Marks],
        values: &mut [[T; LANES]],
    ) {
        let Flow([left, carried, pulled, kept]) = Flow::over(&self.oscillator, dt);
        let response = self.oscillator.response(min(dt, Clock::END));
        // What a move of the target by 1 adds to the gap, and to the velocity.
        let (trailed, matched) =
            (self.oscillator.mean_gone(response, dt) - 1.0, response.gone / dt);
        let (near, floor) = ((1.001 * self.tolerance) as f32, f64x8::splat(simd, FLOOR));
        for (block, ((targets, marks), values)) in
            targets.chunks(LANES).zip(marks).zip(values).enumerate()
        {
            let (anchors, aims) = (
                &mut self.anchors[block * T::AXES..][..T::AXES],
                &mut self.targets[block * T::AXES..][..T::AXES],
            );
            let (mut rows, none) = (gather(targets), mask32x16::splat(simd, false));
            let (mut usable, mut moved) = (!none, none);
            for (row, aim) in rows.as_ref().iter().zip(&*aims) {
                let to = f32x16::load_array_ref(simd, row);
                usable &= to.abs().simd_le(f32::MAX);
                moved |= !to.simd_eq(f32x16::load_array_ref(simd, &aim.0));
            }
            marks.wake((moved & usable).to_bitmask() as Bits);

            let (mut far, mut finite) = (none, !none);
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
                far |= gap.abs().simd_gt(near);
                finite &= (to + gap).abs().simd_le(f32::MAX);
                (aim.0, *row) = (*to, marks.or_resting(to + gap, to));
            }
            marks.doubt(!(far & finite));
            publish(&rows, values);
        }
    }
}
