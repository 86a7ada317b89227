//! The bounds of a fling, and the coast that they may cut short.

use super::Fling;
use super::law::{Coasting, NEVER, SMALL};
use crate::base::error::{Error, or_panic, within};
use crate::base::math;
use crate::motion::spring::params::SpringParams;
use crate::traits::Retarget;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector, checked, moved, pick};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds<T> {
    pub(crate) min: T,
    pub(crate) max: T,
    pub(crate) spring: SpringParams,
    /// The fling stops dead on them, before the spring can carry it past.
    pub(crate) is_hard: bool,
}

impl<T: Animatable> Bounds<T> {
    pub(crate) fn new(min: T, max: T, spring: SpringParams) -> Result<Self, Error> {
        let width = T::offset(checked("min", min)?, checked("max", max)?, None);
        within("max - min", width.fold(f64::INFINITY, math::min), 0.0.., "at least 0")?;
        Ok(Self { min, max, spring, is_hard: false })
    }

    /// Bounds as a caller gives them. An open side becomes the type's furthest value, and a `max` that is below `min`
    /// becomes `min`.
    pub(crate) fn given(min: T, max: T, spring: SpringParams) -> Result<Self, Error> {
        let closed = |name: &'static str, bound: T, is_upper: bool| {
            checked(name, bound).or_else(|error| {
                let furthest = moved(bound, Vector::ZERO);
                let (lower, upper) = if is_upper { (furthest, bound) } else { (bound, furthest) };
                // With NaN, or an infinity on the wrong side, the way up is negative.
                if T::offset(lower, upper, None).covers(Vector::ZERO) {
                    Ok(furthest)
                } else {
                    Err(error)
                }
            })
        };
        let (min, max) = (closed("min", min, false)?, closed("max", max, true)?);
        Self::new(
            min,
            pick(max, min, T::offset(max, min, None).each(|way| math::max(way, 0.0))),
            spring,
        )
    }

    fn hard(min: T, max: T) -> Result<Self, Error> {
        Ok(Self { is_hard: true, ..Self::given(min, max, SpringParams::default())? })
    }

    /// The ways from `target` to the lower and the upper bound, if they are hard.
    pub(super) fn walls(&self, target: T) -> Option<[T::Offset; 2]> {
        let way = |bound: T| T::offset(target, bound, None).saturated();
        self.is_hard.then(|| {
            [
                way(self.min).each(|way| math::min(way, 0.0)),
                way(self.max).each(|way| math::max(way, 0.0)),
            ]
        })
    }

    pub(crate) fn nearest(&self, value: T) -> T {
        let beyond = |from: T, to: T| T::offset(from, to, None).each(|way| math::max(way, 0.0));
        pick(pick(value, self.min, beyond(value, self.min)), self.max, beyond(self.max, value))
    }

    /// `value`, but on the upper bound where `sides` is 1, and on the lower where it is -1.
    fn on_sides(&self, value: T, sides: T::Offset) -> T {
        let on = |side: f64| sides.each(move |x| f64::from(x == side));
        pick(pick(value, self.min, on(-1.0)), self.max, on(1.0))
    }
}

/// The leg and the law of a coast from `start`.
///
/// Friction alone stops it after `velocity / friction`. On an axis where that point is beyond a bound,
/// the bound is the target, and its spring takes over on the edge, or at once if the start is beyond it
/// too. Elsewhere the target is that point, rounded to `T`. Where `held` is 1 or -1, the upper or the
/// lower bound has it already.
pub(super) fn coast_from<T: Animatable>(
    start: (T, T::Offset),
    law: Coasting<T::Offset>,
    bounds: Option<Bounds<T>>,
    held: T::Offset,
) -> (Leg<T>, Coasting<T::Offset>) {
    let law = Coasting { catch: None, ..law };
    let reach = law.velocity.over(law.friction).saturated();
    let (from, residue) = (start.0, start.1.saturated());
    let gone = residue.plus(reach).saturated();
    let (rest, rounding) = match gone == Vector::ZERO {
        true => (from, gone),
        false => T::between(from, from, gone, gone.times(-1.0)),
    };
    if let Some(bounds) = bounds {
        let [low, high] = [bounds.min, bounds.max].map(|bound| Leg::new(start, bound, None).span);
        let beyond = reach
            .zip(high, |x, high| f64::from(x > high))
            .minus(reach.zip(low, |x, low| f64::from(x < low)));
        let sides = held.zip(beyond, |held, beyond| if held == 0.0 { beyond } else { held });
        if sides != Vector::ZERO {
            let leg = Leg::new(start, bounds.on_sides(rest, sides), None);
            let times = T::Offset::from_components(|axis| {
                let [side, held, edge, speed] =
                    [sides, held, leg.span, law.velocity].map(|vector| vector.component(axis));
                match side * edge > 0.0 && held == 0.0 {
                    _ if side == 0.0 => NEVER,
                    true => law.time_to_cover(edge / speed),
                    false => 0.0,
                }
            });
            return (leg, Coasting { catch: Some((times, bounds.spring.0)), ..law });
        }
    }
    if law.endless() {
        return (Leg::new(start, from, None), law);
    }
    (Leg { from, residue, to: rest, span: reach.minus(rounding).saturated() }, law)
}

impl<T: Animatable> Fling<T> {
    /// The fling's least and its greatest resting point, and the spring that brings it back, if it has them.
    /// An open side is given as the type's furthest value.
    #[must_use]
    pub fn bounds(&self) -> Option<(T, T, SpringParams)> {
        self.bounds.map(|Bounds { min, max, spring, .. }| (min, max, spring))
    }

    /// Whether the fling has bounds on which it stops dead.
    pub(crate) fn has_hard_bounds(&self) -> bool {
        self.bounds.is_some_and(|bounds| bounds.is_hard)
    }

    /// A `start` and its residue, put onto any hard bound that it is beyond.
    pub(super) fn within_walls(&self, (from, residue): (T, T::Offset)) -> (T, T::Offset) {
        let Some(bounds) = self.bounds.filter(|bounds| bounds.is_hard) else {
            return (from, residue);
        };
        let inside = bounds.nearest(from);
        (
            inside,
            residue.zip(
                T::offset(from, inside, None),
                |residue, way| if way == 0.0 { residue } else { 0.0 },
            ),
        )
    }

    /// On each axis: 1 or -1 if the upper or the lower bound's spring has it, and otherwise 0.
    pub(super) fn held(&self, leg: &Leg<T>, law: &Coasting<T::Offset>) -> T::Offset {
        let Some(Bounds { min, max, .. }) = self.bounds.filter(|_| !self.aimed) else {
            return Vector::ZERO;
        };
        let above_middle = T::offset(min, leg.to, None).minus(T::offset(leg.to, max, None));
        // Where both bounds are the same, it is held by the one that it is beyond.
        let sides = above_middle
            .zip(leg.span, |above, left| if above == 0.0 { -left } else { above }.signum());
        sides.scaled(law.caught_axes())
    }

    /// Makes the fling rest between `min` and `max`, on each axis by itself. They are for positions, not for
    /// angles or rotations. When it runs past one, or starts beyond one, `spring`
    /// brings it back with no jump in velocity. Targets are moved inside too.
    ///
    /// An infinite bound leaves its side open. Where `max` is below `min`, as when content is shorter than its view,
    /// the fling rests on `min`.
    ///
    /// # Panics
    ///
    /// If a bound is NaN, or is infinite on the wrong side.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut list = Fling::new(0.0, 2000.0, 2.0).with_bounds(0.0, 500.0, SpringParams::default());
    /// assert!(list.step(0.4) > 500.0);
    /// assert_eq!(list.step(5.0), 500.0);
    /// ```
    #[track_caller]
    pub fn with_bounds(mut self, min: T, max: T, spring: SpringParams) -> Self {
        self.confine(or_panic(Bounds::given(min, max, spring)));
        self
    }

    /// Like [`with_bounds`](Self::with_bounds), but the fling stops dead on a bound and is never beyond one, also on
    /// its way to a snap point. One that starts beyond a bound is put on it at once.
    ///
    /// # Panics
    ///
    /// As `with_bounds` does.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut list = Fling::new(0.0, 3000.0, 2.0).with_hard_bounds(f32::NEG_INFINITY, 500.0);
    /// assert_eq!((list.step(0.25), list.arrived()), (500.0, true));
    /// ```
    #[track_caller]
    pub fn with_hard_bounds(mut self, min: T, max: T) -> Self {
        self.confine(or_panic(Bounds::hard(min, max)));
        self
    }

    /// Changes the fling's bounds to hard ones; `false`, and no change, if they are bad.
    pub fn set_hard_bounds(&mut self, min: T, max: T) -> bool {
        Bounds::hard(min, max).map(|bounds| self.confine(bounds)).is_ok()
    }

    /// Changes the fling's bounds, as when a list grows; `false`, and no change, if they are bad.
    pub fn set_bounds(&mut self, min: T, max: T, spring: SpringParams) -> bool {
        Bounds::given(min, max, spring).map(|bounds| self.confine(bounds)).is_ok()
    }

    fn confine(&mut self, bounds: Bounds<T>) {
        let is_same = self.bounds.is_some_and(|old| {
            T::same(old.min, bounds.min)
                && T::same(old.max, bounds.max)
                && (old.spring, old.is_hard) == (bounds.spring, bounds.is_hard)
        });
        if is_same && !self.is_shifted && (!self.aimed || bounds.is_hard) {
            return;
        }
        let (leg, mut law) = self.present();
        let (start, held) = ((leg.from, leg.residue), self.held(&leg, &law));
        self.bounds = Some(bounds);
        if self.aimed {
            if bounds.walls(leg.to) != law.walls || !T::same(self.within_walls(start).0, leg.from) {
                self.set_out(Leg::near(self.within_walls(start), leg.to, leg.span), law);
            }
            self.set_target(self.run.leg.to);
            return;
        }
        // A bound that holds it keeps it, unless that bound has moved away from under it.
        let (back, reach) =
            (Leg::new(start, bounds.on_sides(leg.to, held), None).span, law.reach(leg.span));
        let held = T::Offset::from_components(|axis| {
            let [side, back, left, reach] =
                [held, back, leg.span, reach].map(|vector| vector.component(axis));
            if side * back < 0.0 || (back - left).abs() <= SMALL * reach { side } else { 0.0 }
        });
        if bounds.is_hard {
            // What was springing back to a bound has now stopped on it.
            law.velocity =
                law.velocity.zip(held, |velocity, side| if side == 0.0 { velocity } else { 0.0 });
        }
        self.release(start, law, held);
    }
}
