//! Sending a fling to a target or a snap point.

use super::Fling;
use super::bounds::coast_from;
use super::law::Coasting;
use crate::base::error::positive;
use crate::base::math::round;
use crate::traits::Retarget;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector, moved};

impl<T: Animatable> Fling<T> {
    /// Aims it at the one of `points` that is nearest to where it would rest.
    ///
    /// It returns `false`, with no change, if no point is finite or there is no friction.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut sheet = Fling::new(0.0, 500.0, 2.0);
    /// assert!(sheet.snap_to([0.0, 200.0, 600.0]));
    /// assert_eq!(sheet.target(), 200.0);
    /// ```
    pub fn snap_to(&mut self, points: impl IntoIterator<Item = T>) -> bool {
        let miss = |point: &T| T::offset(self.run.leg.to, *point, None).length();
        let fit = points.into_iter().filter(|&point| T::fault(point).is_none());
        let nearest = fit.min_by(|a, b| miss(a).total_cmp(&miss(b)));
        nearest.is_some_and(|point| self.set_target(point))
    }

    /// Aims it at the nearest whole number of pages from `origin`, on each axis.
    ///
    /// It returns `false`, with no change, if `origin` is not finite, `width` is not finite and
    /// positive, or there is no friction.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut pager = Fling::new(100.0, 1000.0, 2.0);
    /// assert!(pager.snap_to_pages(0.0, 320.0));
    /// assert_eq!(pager.target(), 640.0);
    /// ```
    pub fn snap_to_pages(&mut self, origin: T, width: f64) -> bool {
        T::fault(origin).is_none() && positive("width", width).is_ok() && {
            let pages = T::change(origin, self.run.leg.end()).each(|x| round(x / width));
            self.set_target(moved(origin, pages.times(width).saturated()))
        }
    }

    /// Sets out on `leg` under `law`, which had the way `left` to go.
    fn aim(&mut self, leg: Leg<T>, left: T::Offset, law: Coasting<T::Offset>) {
        if law.keeps_spring(left, leg.span) {
            self.set_out(leg, law);
        } else {
            self.aimed = true;
            self.set_out(leg, law.aimed(leg.span));
        }
    }

    fn within_bounds(&self, value: T) -> T {
        self.bounds.map_or(value, |bounds| bounds.nearest(value))
    }

    /// Whether `value` is fit to be put on, and then whether it is new.
    fn is_new_value(&self, value: T) -> Option<bool> {
        T::fault(value).is_none().then(|| !T::same(self.run.value(), value))
    }
}

impl<T: Animatable> Retarget for Fling<T> {
    fn target(&self) -> T {
        self.run.leg.to
    }

    /// An angle makes the number of turns that is nearest to what it had left to make.
    fn set_target(&mut self, target: T) -> bool {
        if T::fault(target).is_some() {
            return false;
        }
        let target = self.within_bounds(target);
        if T::same(self.run.leg.to, target) && !self.run.law.endless() {
            return true;
        }
        let can_aim = self.friction() > 0.0 || self.aimed;
        if can_aim {
            // From where its law has it, also beneath an arrival, so that it follows a creeping target.
            let place = self.run.place();
            let leg = Leg::new(self.run.anchor(place), target, None).turned_toward(place.left);
            self.aim(leg, place.left, self.run.law.after(self.run.now(), self.run.rate(place)));
            self.aimed = true;
        }
        can_aim
    }

    fn set_value(&mut self, value: T) -> bool {
        let is_new = self.is_new_value(value);
        if is_new == Some(true) {
            let (old, law) = self.present();
            let leg = Leg::near(
                Leg::exactly(value),
                old.to,
                old.span.minus(T::offset(old.from, value, None)),
            );
            let (free, coast) = coast_from(Leg::exactly(value), law, self.bounds);
            let at_bound = !self.aimed && law.catch.is_some() && !self.run.arrived();
            if at_bound && law.is_caught() {
                self.set_out(leg, law);
            } else if at_bound && T::same(free.to, old.to) || self.friction() == 0.0 && !self.aimed
            {
                self.set_out(free, coast);
            } else {
                self.aim(leg, old.span, law);
            }
        }
        is_new.is_some()
    }

    /// From beyond a bound, it then springs back.
    fn jump_to(&mut self, value: T) -> bool {
        let fit = T::fault(value).is_none();
        if fit {
            self.run.jump_to(value);
            self.release(Leg::exactly(value), Coasting { velocity: Vector::ZERO, ..self.run.law });
        }
        fit
    }

    /// Its bounds stay where they are; [`set_bounds`](Self::set_bounds) moves them.
    fn shift_to(&mut self, value: T) -> bool {
        let is_new = self.is_new_value(value);
        if is_new == Some(true) && self.run.arrived() {
            self.jump_to(value);
        } else if is_new == Some(true) {
            let (leg, law) = (self.run.shifted_leg(self.run.place(), value), self.present().1);
            let (start, to) = ((leg.from, leg.residue), self.within_bounds(leg.to));
            if self.aimed || law.is_caught() {
                // A target that has left the bound it was on is now an aim.
                self.aimed |= !T::same(to, self.run.leg.to);
                self.set_out(Leg::near(start, to, leg.span), law);
            } else {
                self.release(start, law);
            }
        }
        is_new.is_some()
    }
}
