//! Tweens in a pool. Each counts its own time down in `f64`, so the pool has no clock to grow old.

use alloc::vec::Vec;
use core::f32::consts::FRAC_1_PI;
use core::marker::PhantomData;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16};

use super::Pool;
use super::block::{Bits, LANES, Marks, Row, bit, half, keep, locate, set_bit};
use super::element::{Element, publish};
use super::handles::Handle;
use super::store::{List, Pooled, Store};
use crate::base::error::{Error, or_panic};
use crate::base::math::haversine::first_half;
use crate::base::math::{clamp, max, min, round};
use crate::base::time::tolerance::{SURELY_NOT_DUE, is_step_rounding};
use crate::base::time::{Clock, Seconds};
use crate::batch::curve;
use crate::batch::math::Math;
use crate::ease::curve::Ease;
use crate::motion::run::Run;
use crate::motion::tween::Tween;
use crate::motion::tween::blend::{Blend, finite_or_zero};
use crate::motion::tween::law::{Warped, checked_duration};
use crate::motion::tween::onset::Onset;
use crate::traits::Retarget;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector, checked};

impl<T: Element> Pool<Tween<T>> {
    /// An empty pool of tweens along one curve.
    ///
    /// An item ends when a [`Tween`] would. The curve is read at its progress rounded to `f32`.
    ///
    /// ```
    /// # use portamento::{batch::Pool, prelude::*};
    /// let mut fades = Pool::tweens(Ease::Cosine);
    /// fades.insert(1.0, 0.0, 0.5);
    /// assert_eq!(fades.step(0.25), [0.5]);
    /// ```
    pub fn tweens(ease: Ease) -> Self {
        Self::of(Tweens {
            onset: Onset::of(&ease),
            lead: if ease.jumps() { 3.0 * f32::EPSILON } else { 0.0 },
            ease,
            timers: Vec::new(),
            ends: Vec::new(),
            excesses: Vec::new(),
            blended: Vec::new(),
            blends: Vec::new(),
            low_bytes: Vec::new(),
            element: PhantomData,
        })
    }

    /// Adds a tween.
    ///
    /// # Panics
    ///
    /// Where [`try_insert`](Self::try_insert) gives an error.
    #[track_caller]
    pub fn insert(&mut self, from: T, to: T, duration: impl Into<Seconds>) -> Handle {
        or_panic(self.try_insert(from, to, duration))
    }

    /// Adds an item to the pool, or returns an error where [`insert`](Self::insert) would panic.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or `duration` is negative.
    pub fn try_insert(
        &mut self,
        from: T,
        to: T,
        duration: impl Into<Seconds>,
    ) -> Result<Handle, Error> {
        let (from, to) = (checked("from", from)?, checked("to", to)?);
        let left = checked_duration(duration.into(), T::offset(from, to, None))?;
        Ok(self.push(from, Item { from, to, left, duration: left, blend: None }))
    }
}

impl<T: Element> Pooled for Tween<T> {
    type Store = Tweens<T>;
}

#[derive(Clone)]
pub struct Tweens<T> {
    ease: Ease,
    onset: Onset,
    /// How far ahead the curve is read, so that rounding makes no jump of the curve late.
    lead: f32,
    /// For each block.
    timers: Vec<Timers>,
    excesses: Vec<[u16; LANES]>,
    blended: Vec<Bits>,
    /// For each axis of each block.
    ends: Vec<Ends>,
    blends: Vec<Blends>,
    /// The rest of each residue, which a frame can do without.
    low_bytes: Vec<[u8; LANES]>,
    element: PhantomData<T>,
}

#[derive(Clone, Default)]
#[repr(align(64))]
struct Timers {
    left: [f64; LANES],
    duration: Row,
}

/// The unit of a duration's excess over its `f32`, as a part of that.
const EXCESS: f64 = f32::EPSILON as f64 / 65536.0;

/// A duration as the `f32` that a frame reads, and 16 more bits for a change of target. Splitting
/// what [`join`] gives changes nothing.
#[inline]
fn split(duration: f64) -> (f32, u16) {
    let nearest = duration as f32;
    let short = if f64::from(nearest) > duration { nearest.next_down() } else { nearest };
    (short, ((duration - f64::from(short)) / (EXCESS * f64::from(short)) + 0.01) as u16)
}

#[inline]
fn join(short: f32, excess: u16) -> f64 {
    f64::from(short) * (1.0 + EXCESS * f64::from(excess))
}

#[derive(Clone, Default)]
#[repr(align(64))]
struct Ends {
    from: Row,
    to: Row,
}

/// What a tween that was retargeted in flight carries over; zero for any other. It lies apart, so
/// that a block without such a tween does not load it.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Blends {
    velocity: Row,
    /// The coast as a part of the longest that there can be, in 24 bits, over the residue's high byte.
    packed: [u32; LANES],
}

/// The 24 bits of a coast that is not cut short. Rounding down only shortens a coast.
const WHOLE: f32 = 16_777_215.0;

/// The unit of a 16-bit residue, as a part of its start: half a rounding is 2^15 of them.
const RESIDUE: f32 = f32::EPSILON / 65536.0;

#[derive(Clone, Copy)]
pub struct Item<T: Element> {
    from: T,
    to: T,
    left: f64,
    duration: f64,
    /// The residue, the velocity, and the coast as a part of the longest.
    blend: Option<[T::Offset; 3]>,
}

/// How many blocks go through the curve at once: few, so that all lists stream from memory together.
const BATCH: usize = 8;

impl<T: Element> Tweens<T> {
    /// The scalar tween that an item in flight stands for.
    fn scalar(&self, item: &Item<T>) -> Tween<T, &Ease> {
        let (duration, warp) = (max(item.duration, f64::MIN_POSITIVE), &self.ease);
        let residue = item.blend.map_or(Vector::ZERO, |[residue, ..]| residue);
        // No time has passed if all is left but for the rounding of the duration.
        let started = item.left < duration * (1.0 - EXCESS);
        let elapsed = max(duration - item.left, 0.0) + duration * f64::from(self.lead);
        let clock = Clock::at(if started { min(elapsed, duration) } else { 0.0 }.into());
        let leg = Leg::new((item.from, residue), item.to, None);
        let blend = item.blend.map(|[_, velocity, part]| {
            Blend::new(velocity, leg.span, duration, self.onset, |longest| longest.scaled(part))
        });
        let mut law = Warped::plain(duration, warp);
        law.blend = blend;
        Tween { run: Run::resume(leg, law, clock) }
    }

    /// The values of one block, at the progress `x` and the curve's `y`.
    #[inline(always)]
    fn place<S: Simd>(
        &self,
        block: usize,
        x: f32x16<S>,
        y: f32x16<S>,
        marks: &mut Marks,
    ) -> T::Rows {
        let (simd, blended) = (x.simd, self.blended[block]);
        let mut rows = T::ZERO_ROWS;
        for (axis, row) in rows.as_mut().iter_mut().enumerate() {
            let ends = &self.ends[block * T::AXES + axis];
            let from = f32x16::load_array_ref(simd, &ends.from);
            let to = f32x16::load_array_ref(simd, &ends.to);
            let (y, carried) = match blended {
                0 => (y, None),
                _ => {
                    let (y, carried) = self.bend(block, axis, [x, y, from, to]);
                    (y, Some(carried))
                }
            };
            if !T::IS_PLAIN {
                // A colour that overshoots must be tamed.
                marks.doubt(y.simd_lt(0.0) | y.simd_gt(1.0));
            }
            // Working from the nearer end keeps both ends precise.
            let late = y.simd_gt(0.5);
            let way = (to - from) * late.select(y - 1.0, y);
            let way = carried.map_or(way, |carried| way + carried);
            let value = late.select(to, from) + way;
            marks.doubt(!value.abs().simd_le(f32::MAX));
            *row = marks.or_resting(value, to);
        }
        rows
    }

    /// `G` on one axis of a block, and what the residue and the coast add there. The terms are those of [`Blend`].
    #[inline(always)]
    fn bend<S: Simd>(
        &self,
        block: usize,
        axis: usize,
        [x, mut y, from, to]: [f32x16<S>; 4],
    ) -> (f32x16<S>, f32x16<S>) {
        let (simd, onset, blends) = (x.simd, self.onset, &self.blends[block * T::AXES + axis]);
        let row = |unpack: fn(u32) -> f32| f32x16::load_array_ref(simd, &blends.packed.map(unpack));
        let residue = row(|packed| f32::from(packed as i8) * (256.0 * RESIDUE)) * from.abs();
        let braking = row(|packed| (packed >> 8) as i32 as f32) * (onset.length as f32 / WHOLE);
        let x = x.max(0.0).min(1.0);
        let b = (x / braking.max(f32::MIN_POSITIVE)).min(1.0);
        // Velocities are taken times the duration.
        let velocity = f32x16::load_array_ref(simd, &blends.velocity)
            * f32x16::load_array_ref(simd, &self.timers[block].duration);
        let (mut surplus, mut way) = (velocity, 1.0 - (1.0 - b) * (1.0 - b) * (1.0 - b));
        if onset.first_slope != 0.0 {
            let fresh = (to - from - residue) * finite_or_zero(onset.first_slope) as f32;
            let kept = velocity.max(fresh.min(0.0)).min(fresh.max(0.0));
            let lacking = 1.0 - kept.abs() / fresh.abs().max(f32::MIN_POSITIVE);
            let rest = (1.0 - x * onset.fade_rate() as f32).max(0.0);
            let is_blended = mask32x16::from_bitmask(simd, self.blended[block].into());
            y = is_blended.select(y * (1.0 - lacking * rest * rest), y);
            surplus = velocity - kept;
            let given_back =
                (2.0 - 0.5 * surplus.abs() / fresh.abs().max(f32::MIN_POSITIVE)).max(0.0).min(1.0);
            way -= given_back * b * b * (3.0 - 2.0 * b);
        }
        let way = match onset.is_cruise {
            true => {
                let mut sines = *b;
                for b in &mut sines {
                    *b = 1.0 - 2.0 * first_half(*b - 0.5);
                }
                f32x16::load_array(simd, sines).mul_add(FRAC_1_PI, b - y)
            }
            false => way * (1.0 - y).max(0.0).min(1.0),
        };
        let coast = surplus * braking * (1.0 / onset.peak_over_mean() as f32);
        (y, coast.mul_add(way, residue * (1.0 - y)))
    }
}

impl<T: Element> Store<T> for Tweens<T> {
    type Item = Item<T>;

    fn lists(&mut self) -> impl Iterator<Item = (&mut dyn List, usize)> {
        let Self { timers, excesses, blended, ends, blends, low_bytes, .. } = self;
        let by_block = [timers as &mut dyn List, excesses, blended].map(|list| (list, 1));
        by_block
            .into_iter()
            .chain([ends as &mut dyn List, blends, low_bytes].map(|list| (list, T::AXES)))
    }

    #[inline]
    fn get(&self, index: usize) -> Item<T> {
        let (block, lane) = locate(index);
        let (ends, blends) = (&self.ends[block * T::AXES..], &self.blends[block * T::AXES..]);
        let duration = join(self.timers[block].duration[lane], self.excesses[block][lane]);
        let velocity = |axis: usize| f64::from(blends[axis].velocity[lane]);
        let residue = |axis: usize| {
            let bytes =
                [blends[axis].packed[lane] as u8, self.low_bytes[block * T::AXES + axis][lane]];
            f64::from(i16::from_be_bytes(bytes))
                * f64::from(RESIDUE)
                * f64::from(ends[axis].from[lane].abs())
        };
        let coast = |axis: usize| f64::from(blends[axis].packed[lane] >> 8) / f64::from(WHOLE);
        Item {
            from: T::from_axes(|axis| ends[axis].from[lane]),
            to: T::from_axes(|axis| ends[axis].to[lane]),
            left: self.timers[block].left[lane],
            duration,
            blend: bit(self.blended[block], lane).then(|| {
                [
                    T::offset_from_axes(residue),
                    T::offset_from_axes(velocity),
                    T::offset_from_axes(coast),
                ]
            }),
        }
    }

    #[inline]
    fn set(&mut self, index: usize, item: Item<T>) {
        let (block, lane) = locate(index);
        self.timers[block].left[lane] = item.left;
        (self.timers[block].duration[lane], self.excesses[block][lane]) = split(item.duration);
        set_bit(&mut self.blended[block], lane, item.blend.is_some());
        for axis in 0..T::AXES {
            let ends = &mut self.ends[block * T::AXES + axis];
            [ends.from[lane], ends.to[lane]] = [item.from, item.to].map(|end| T::axis(end, axis));
            let [residue, velocity, coast] = item
                .blend
                .map_or([0.0; 3], |blend| blend.map(|offset| T::offset_axis(offset, axis)));
            let unit = f64::from(RESIDUE) * f64::from(ends.from[lane].abs());
            let [high, low] = (round(residue / unit) as i16).to_be_bytes();
            // The hundredth makes packing what was unpacked change nothing.
            let coast = coast * f64::from(WHOLE) + 0.01;
            let blends = &mut self.blends[block * T::AXES + axis];
            blends.velocity[lane] = f32::to_velocity(velocity);
            blends.packed[lane] = (coast as u32) << 8 | u32::from(high);
            self.low_bytes[block * T::AXES + axis][lane] = low;
        }
    }

    fn target(item: &Item<T>) -> T {
        item.to
    }

    fn value(&self, item: &Item<T>) -> T {
        self.scalar(item).run.value()
    }

    fn arrived(&self, item: &Item<T>) -> bool {
        is_step_rounding(item.left, item.duration)
    }

    fn at_rest(item: &Item<T>, to: T) -> Item<T> {
        Item { from: to, to, left: 0.0, blend: None, ..*item }
    }

    fn retargeted(&self, item: &Item<T>, to: T) -> Item<T> {
        let again = Item { to, left: item.duration, ..*item };
        if self.arrived(item) {
            return Item { from: item.to, blend: None, ..again };
        }
        let mut tween = self.scalar(item);
        tween.set_target(to);
        let Run { leg, law, .. } = tween.run;
        let blend = law.blend.map(|blend| {
            let (coast, longest) = (blend.coast, blend.longest_coast(law.duration));
            [
                leg.residue,
                blend.velocity,
                coast.zip(longest, |coast, most| clamp(coast / most, 0.0, 1.0)),
            ]
        });
        Item { from: leg.from, blend, ..again }
    }

    #[inline(always)]
    fn step<S: Simd, M: Math>(
        &mut self,
        simd: S,
        dt: f64,
        marks: &mut [Marks],
        values: &mut [[T; LANES]],
    ) {
        let (mut xs, mut ys) = ([[0.0; LANES]; BATCH], [[0.0; LANES]; BATCH]);
        let mut blocks = [0; BATCH];
        let mut next = 0;
        while next < marks.len() {
            let mut count = 0;
            while count < BATCH && next < marks.len() {
                if marks[next].moving != 0 {
                    let Timers { left, duration } = &mut self.timers[next];
                    let left = keep(half(simd, left, 0) - dt, half(simd, left, 1) - dt, left);
                    let rest = left / f32x16::load_array_ref(simd, duration);
                    marks[next].doubt(!rest.simd_gt(SURELY_NOT_DUE));
                    (xs[count], blocks[count]) = (*(1.0 + self.lead - rest), next);
                    count += 1;
                }
                next += 1;
            }
            let (xs, ys) = (&xs[..count], &mut ys[..count]);
            curve::map(simd.level(), &self.ease, xs.as_flattened(), ys.as_flattened_mut());
            for ((x, y), &block) in xs.iter().zip(ys).zip(&blocks) {
                let (x, y) = (f32x16::load_array_ref(simd, x), f32x16::load_array_ref(simd, y));
                publish(&self.place(block, x, y, &mut marks[block]), &mut values[block]);
            }
        }
    }
}
