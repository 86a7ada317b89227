//! Setting out again from where a run is.

use super::{Arrival, Run, is_distant};
use crate::base::time::{Clock, Seconds};
use crate::motion::law::{Keeps, Law, Start};
use crate::motion::tolerance::Tolerance;
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

impl<T: Animatable, L: Law<T::Offset>> Run<T, L> {
    /// The present value and its residue, from which to set out again.
    #[inline]
    pub(crate) fn anchor(&self, place: Place<T::Offset>) -> (T, T::Offset) {
        if self.stopped() {
            (self.leg.end(), Vector::ZERO)
        } else if self.now() == 0.0 {
            (self.leg.from, self.leg.residue)
        } else if Self::MAY_BE_STRAIGHT && self.is_straight {
            // The straight way may have rounded to the next `f32`.
            let (shown, (value, residue)) = (self.value(), self.leg.locate(place));
            (shown, residue.plus(T::offset(shown, value, None)))
        } else {
            self.leg.locate(place)
        }
    }

    /// What carries over from `place` onto a new leg.
    #[inline]
    fn start(&self, place: Place<T::Offset>, leg: &Leg<T>) -> Start<T::Offset> {
        let velocity = if L::KEEPS >= Keeps::Velocity { self.rate(place) } else { Vector::ZERO };
        Start {
            span: leg.span,
            velocity,
            acceleration: match L::KEEPS {
                Keeps::Acceleration => self.acceleration(place),
                _ => Vector::ZERO,
            },
            elapsed: if self.stopped() { f64::INFINITY } else { self.clock.now() },
        }
    }

    /// What is left of its tolerance for a next `leg`.
    #[inline]
    fn tolerance_for(&self, leg: &Leg<T>) -> Tolerance {
        let Some(old) = self.law.tolerance().filter(|_| !self.stopped()) else {
            return Tolerance::FITTED;
        };
        let old = if self.clock.now() > 0.0 { old.kept() } else { old };
        if self.arrived() { old.spent(T::offset(self.leg.to, leg.to, None).length()) } else { old }
    }

    /// Begins a new timeline on `leg`, with the law as it is. A motion that was waiting still waits.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(crate) fn begin(&mut self, leg: Leg<T>) {
        let tolerance = self.tolerance_for(&leg);
        Self::fit_tolerance(&leg, &mut self.law, tolerance);
        (self.leg, self.clock) = (leg, self.clock.restarted());
        let start = Place::start(leg.span);
        match self.law.arrival_radius() {
            Some(radius) if is_distant(start, radius) => self.set_arrival(Arrival::Distant(start)),
            _ => self.update_arrival(),
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn set_out(&mut self, leg: Leg<T>, start: Start<T::Offset>) {
        self.law.restart(start);
        self.begin(leg);
    }

    /// The leg from `place` to the same target, with the turns that are still to make.
    pub(crate) fn rest_of_leg(&self, place: Place<T::Offset>) -> Leg<T> {
        match self.now() {
            0.0 => self.leg,
            _ => Leg::near(self.anchor(place), self.leg.to, place.left),
        }
    }

    /// Sets out again for the same target, after `change` has had the law and the state.
    pub(crate) fn alter(&mut self, change: impl FnOnce(&mut L, &mut Start<T::Offset>)) {
        let place = self.place();
        let mut leg = self.rest_of_leg(place);
        let mut start @ Start { velocity, .. } = self.start(place, &leg);
        change(&mut self.law, &mut start);
        let shown = Leg::shown((leg.from, leg.residue));
        if start.velocity != velocity && shown.1 != leg.residue {
            leg = Leg::near(shown, leg.to, leg.span);
            start.span = leg.span;
        }
        self.set_out(leg, start);
    }

    /// Has `change` send the run to `target`, unless that is not finite or is its target already.
    #[inline]
    pub(crate) fn if_new_target(&mut self, target: T, change: impl FnOnce(&mut Self)) -> bool {
        if T::fault(target).is_some() {
            return false;
        }
        if T::same(self.leg.to, target) {
            self.leg.to = target;
        } else {
            change(self);
        }
        true
    }

    /// Has `change` put the run on `value`, unless that is not finite or is its value already. A host that
    /// writes back the value it was given must not cost the motion its residue or its clock.
    pub(crate) fn if_new_value(&mut self, value: T, change: impl FnOnce(&mut Self)) -> bool {
        let fit = T::fault(value).is_none();
        if fit && !T::same(self.value(), value) {
            change(self);
        }
        fit
    }

    #[inline]
    pub(crate) fn set_target(&mut self, target: T) -> bool {
        self.if_new_target(target, |run| run.send_to(target))
    }

    /// Sets out from where the run is for `target`, which is fit to move.
    #[inline]
    pub(crate) fn send_to(&mut self, target: T) {
        let place = self.place();
        let leg = Leg::new(self.anchor(place), target, None);
        self.set_out(leg, self.start(place, &leg));
    }

    pub(crate) fn set_value(&mut self, value: T) -> bool {
        self.if_new_value(value, |run| run.put(value))
    }

    /// Sets out from `value` for the same target.
    pub(crate) fn put(&mut self, value: T) {
        let place = self.place();
        let leg = Leg::new(Leg::exactly(value), self.leg.to, Some(place.left));
        // A value and a target that are set together, in either order, make one move. What lies between the two is no part of it.
        let earlier =
            if self.clock.now() > 0.0 { self.tolerance_for(&leg) } else { Tolerance::FITTED };
        self.set_out(leg, self.start(place, &leg));
        Self::fit_tolerance(&leg, &mut self.law, earlier);
        if let Some(fitted) = self.law.tolerance().filter(|it| it.carried.is_some()) {
            self.law.set_tolerance(Tolerance { carried: earlier.carried, ..fitted });
            self.update_arrival();
        }
    }

    pub(crate) fn jump_to(&mut self, value: T) -> bool {
        let fit = T::fault(value).is_none();
        if fit {
            self.clock = Clock::default();
            self.set_out(Leg::staying(value), Start::at_rest(Vector::ZERO));
            Self::fit_tolerance(&self.leg, &mut self.law, Tolerance::FITTED);
            self.seek(self.duration().into());
        }
        fit
    }

    /// Moves the end of the leg to `target`, and keeps its start, the clock and the law.
    pub(crate) fn aim_leg_at(&mut self, target: T) {
        self.leg = Leg::near((self.leg.from, self.leg.residue), target, self.leg.span);
        self.update_arrival();
    }

    /// Moves the whole leg so that it shows `value` now, and keeps the clock and the law. Tells whether
    /// the leg has kept its shape, which it cannot where an integer's end saturates.
    pub(crate) fn carry_to(&mut self, value: T) -> bool {
        let span = self.leg.span;
        self.leg = self.leg.carried(self.place(), self.value(), value);
        if self.leg.span != span {
            self.law.set_span(self.leg.span);
        }
        self.update_arrival();
        T::ROUNDING > 0.0 || T::same(self.value(), value)
    }

    pub(crate) fn shift_to(&mut self, value: T) -> bool {
        self.if_new_value(value, |run| {
            if !run.carry_to(value) {
                run.put(value);
            }
        })
    }

    /// Steps while the target moves steadily to `target`, an axis at a time. `chase` takes one axis's value less its target, its velocity, the
    /// target's shift and the time, and gives the first two after that time.
    pub(crate) fn track_by_axis(
        &mut self,
        target: T,
        dt: Seconds,
        chase: impl Fn(f64, f64, f64, f64) -> (f64, f64),
    ) -> T {
        self.track_by(target, dt, |run, shift, seconds| {
            let place = run.place();
            let rate = T::offset_rate(place.gone, run.rate(place));
            let after = |axis: usize| {
                chase(
                    -place.left.component(axis),
                    rate.component(axis),
                    shift.component(axis),
                    seconds,
                )
            };
            let left = T::Offset::from_components(|axis| -after(axis).0).saturated();
            let gone = place.gone.plus(place.left.minus(left).plus(shift));
            run.clock.add(seconds);
            (Place { gone, left }, T::Offset::from_components(|axis| after(axis).1))
        })
    }

    /// Steps while the target moves steadily to `target`. `follow` takes the target's shift and the time. It moves the clock on, and gives the place on the way to the
    /// new target, and the rate there.
    #[inline]
    pub(crate) fn track_by(
        &mut self,
        target: T,
        dt: Seconds,
        follow: impl FnOnce(&mut Self, T::Offset, f64) -> (Place<T::Offset>, T::Offset),
    ) -> T {
        let seconds = dt.get();
        let steady = seconds > 0.0 && seconds < f64::INFINITY;
        if !steady || T::fault(target).is_some() || T::same(self.leg.to, target) {
            return self.step_to(target, dt);
        }
        if self.stopped() {
            self.jump_to(self.leg.end());
        }
        let (place, rate) = follow(self, T::offset(self.leg.to, target, None), seconds);
        let leg = Leg::new(Leg { to: target, ..self.leg }.locate(place), target, Some(place.left));
        let velocity = match L::KEEPS {
            Keeps::Position => Vector::ZERO,
            _ => T::value_rate(place.gone, rate).saturated(),
        };
        self.set_out(leg, Start { velocity, ..Start::at_rest(leg.span) });
        if self.arrived() { leg.end() } else { leg.from }
    }

    #[inline(never)]
    fn step_to(&mut self, target: T, dt: Seconds) -> T {
        self.set_target(target);
        self.step(dt)
    }
}
