//! The bounds of a fling, and the coast that they may cut short.

use super::Fling;
use super::law::Coasting;
use crate::base::error::{Error, or_panic, within};
use crate::motion::spring::params::SpringParams;
use crate::traits::Retarget;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector, checked};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds<T> {
    pub(crate) min: T,
    pub(crate) max: T,
    pub(crate) spring: SpringParams,
}

impl<T: Animatable> Bounds<T> {
    pub(crate) fn new(min: T, max: T, spring: SpringParams) -> Result<Self, Error> {
        let width = T::offset(checked("min", min)?, checked("max", max)?, None).sum();
        within("max - min", width, 0.0.., "at least 0")?;
        Ok(Self { min, max, spring })
    }

    pub(super) fn nearest(&self, value: T) -> T {
        let beyond = |from: T, to: T| T::offset(from, to, None).sum() > 0.0;
        match (beyond(value, self.min), beyond(self.max, value)) {
            (true, _) => self.min,
            (_, true) => self.max,
            _ => value,
        }
    }
}

/// The leg and the law of a coast from `start`.
///
/// Friction alone stops it after `velocity / friction`. If that point is beyond a bound, the bound is
/// the target, and its spring takes over on the edge, or at once if the start is beyond it too.
/// Otherwise the target is that point, rounded to `T`.
pub(crate) fn coast_from<T: Animatable>(
    start: (T, T::Offset),
    law: Coasting<T::Offset>,
    bounds: Option<Bounds<T>>,
) -> (Leg<T>, Coasting<T::Offset>) {
    let law = Coasting { catch: None, ..law };
    let reach = law.velocity.over(law.friction).saturated();
    if let Some(Bounds { min, max, spring }) = bounds {
        let [low, high] = [min, max].map(|bound| Leg::new(start, bound, None));
        let (leg, side) = if reach.sum() > high.span.sum() { (high, 1.0) } else { (low, -1.0) };
        let (edge, speed) = (side * leg.span.sum(), side * law.velocity.sum());
        if side * reach.sum() > edge {
            let time = if edge > 0.0 { law.time_to_cover(edge / speed) } else { 0.0 };
            return (leg, Coasting { catch: Some((time, spring.0)), ..law });
        }
    }
    if law.endless() {
        return (Leg::new(start, start.0, None), law);
    }
    let (from, residue) = (start.0, start.1.saturated());
    let gone = residue.plus(reach).saturated();
    let (to, rounding) = match gone == Vector::ZERO {
        true => (from, gone),
        false => T::between(from, from, gone, gone.times(-1.0)),
    };
    (Leg { from, residue, to, span: reach.minus(rounding).saturated() }, law)
}

impl<T: Animatable> Fling<T> {
    /// Its least and its greatest resting point, and the spring that brings it back, if it has them.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let list = Fling::new(0.0, 20.0, 2.0).with_bounds(0.0, 500.0, SpringParams::default());
    /// assert_eq!(list.bounds(), Some((0.0, 500.0, SpringParams::default())));
    /// ```
    #[must_use]
    pub fn bounds(&self) -> Option<(T, T, SpringParams)> {
        self.bounds.map(|Bounds { min, max, spring }| (min, max, spring))
    }
}

/// For plain numbers. To scroll in two directions, [`join`](crate::Compose::join) two flings.
impl<T: Animatable<Offset = f64> + PartialOrd> Fling<T> {
    /// Makes it rest between `min` and `max`. When it runs past one, or starts beyond one, `spring`
    /// brings it back with no jump in velocity. Targets are moved inside too.
    ///
    /// # Panics
    ///
    /// If a bound is not finite, or `min` is above `max`.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut list = Fling::new(0.0, 2000.0, 2.0).with_bounds(0.0, 500.0, SpringParams::default());
    /// assert!(list.step(0.4) > 500.0);
    /// assert_eq!(list.step(5.0), 500.0);
    /// ```
    #[track_caller]
    pub fn with_bounds(mut self, min: T, max: T, spring: SpringParams) -> Self {
        or_panic(Bounds::new(min, max, spring));
        self.set_bounds(min, max, spring);
        self
    }

    /// Changes its bounds, as when a list grows; `false`, and no change, if they are bad.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut list = Fling::new(0.0, 2000.0, 2.0);
    /// assert!(list.set_bounds(0.0, 800.0, SpringParams::default()));
    /// assert_eq!(list.target(), 800.0);
    /// ```
    pub fn set_bounds(&mut self, min: T, max: T, spring: SpringParams) -> bool {
        let Ok(bounds) = Bounds::new(min, max, spring) else { return false };
        let old = self.bounds.replace(bounds);
        if old == Some(bounds) {
            return true;
        }
        if self.aimed {
            self.set_target(self.run.leg.to);
            return true;
        }
        let (leg, law) = self.present();
        let start = (leg.from, leg.residue);
        // A bound that has caught it keeps it, unless that bound has moved away from under it.
        if let Some(old) = old.filter(|_| law.is_caught()) {
            let upper = T::same(leg.to, old.max) && (old.min != old.max || leg.span < 0.0);
            let (edge, side) = if upper { (max, 1.0) } else { (min, -1.0) };
            let back = Leg::new(start, edge, None);
            if side * back.span < 0.0 || law.keeps_spring(leg.span, back.span) {
                self.set_out(back, Coasting { catch: Some((0.0, spring.0)), ..law });
                return true;
            }
        }
        self.release(start, law);
        true
    }
}
