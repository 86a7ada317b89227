//! Sending a fling to a target.

use super::Fling;
use super::bounds::coast_from;
use super::law::Coasting;
use crate::traits::Retarget;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector};

impl<T: Animatable> Fling<T> {
    /// Sets out on `leg` under `law`, which had the way `left` to go.
    fn aim(&mut self, leg: Leg<T>, left: T::Offset, law: Coasting<T::Offset>) {
        if law.keeps_spring(left, leg.span) {
            self.set_out(leg, law);
        } else {
            self.aimed = true;
            self.set_out(
                leg,
                self.snap_spring.map_or_else(|| law.aimed(leg.span), |spring| law.sprung(spring.0)),
            );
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
        let can_aim = self.friction() > 0.0 || self.aimed || self.snap_spring.is_some();
        if can_aim {
            // From where its law has it, also beneath an arrival, so that it follows a creeping target.
            let place = self.run.place();
            let leg = Leg::new(self.within_walls(self.run.anchor(place)), target, None)
                .turned_toward(place.left);
            self.aim(leg, place.left, self.run.law.after(self.run.now(), self.run.rate(place)));
            self.aimed = true;
        }
        can_aim
    }

    fn set_value(&mut self, value: T) -> bool {
        let is_new = self.is_new_value(value);
        if is_new == Some(true) {
            let (value, (old, law)) = (self.within_walls(Leg::exactly(value)).0, self.present());
            let leg = Leg::near(
                Leg::exactly(value),
                old.to,
                old.span.minus(T::offset(old.from, value, None)),
            );
            let (free, coast) =
                coast_from(Leg::exactly(value), law, self.bounds, self.held(&old, &law));
            let at_bound = !self.aimed && law.catch.is_some() && !self.run.arrived();
            if at_bound && T::same(free.to, old.to) || self.friction() == 0.0 && !self.aimed {
                self.set_out(free, coast);
            } else {
                self.aim(leg, old.span, law);
            }
        }
        is_new.is_some()
    }

    /// From beyond a bound, it then springs back. A hard bound takes it at once.
    fn jump_to(&mut self, value: T) -> bool {
        let fit = T::fault(value).is_none();
        if fit {
            self.run.jump_to(value);
            self.release(
                Leg::exactly(value),
                Coasting { velocity: Vector::ZERO, ..self.run.law },
                Vector::ZERO,
            );
        }
        fit
    }

    /// The move that is under way goes on as it would have, also to a page or to a bound that it springs
    /// back to. The bounds for later moves stay where they are: follow this call with
    /// [`set_bounds`](Self::set_bounds) or [`set_hard_bounds`](Self::set_hard_bounds).
    fn shift_to(&mut self, value: T) -> bool {
        let is_new = self.is_new_value(value);
        if is_new == Some(true) {
            // The bound that a spring is pulling to is left behind, so its new place becomes an aim.
            self.aimed |= self.present().1.caught_axes() != Vector::ZERO;
            self.is_shifted = true;
            if !self.run.carry_to(value) {
                self.set_value(value);
            }
        }
        is_new.is_some()
    }
}
