//! Setting out again from where a run is.

use super::Run;
use crate::base::clock::Clock;
use crate::base::math::min;
use crate::base::seconds::Seconds;
use crate::motion::law::{Keeps, Law, Start};
use crate::value::leg::{Leg, Place, carried};
use crate::value::{Animatable, Vector, moved};

impl<T: Animatable, L: Law<T::Offset>> Run<T, L> {
    /// The present value and its residue, from which to set out again.
    #[inline]
    pub(crate) fn anchor(&self, place: Place<T::Offset>) -> (T, T::Offset) {
        if self.stopped() {
            (self.leg.end(), Vector::ZERO)
        } else if self.now() == 0.0 {
            (self.leg.from, self.leg.residue)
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
            was_left: place.left,
            was_velocity: velocity,
            was_under_way: self.clock.now() > 0.0,
        }
    }

    /// Begins a new timeline on `leg`, with the law as it is. A motion that was waiting still waits.
    #[inline]
    pub(crate) fn begin(&mut self, leg: Leg<T>) {
        let margin = if self.clock.now() == 0.0 { min(self.clock.margin, 0.0) } else { 0.0 };
        (self.leg, self.clock) = (leg, Clock { margin, ..Clock::default() });
        self.update_arrival();
    }

    #[inline]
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
        let leg = self.rest_of_leg(place);
        let mut start = self.start(place, &leg);
        change(&mut self.law, &mut start);
        self.set_out(leg, start);
    }

    /// Has `change` send it to `target`, unless that is bad or is its target already.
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

    /// Has `change` put it on `value`, unless that is bad or is its value already. A host that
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
        self.if_new_target(target, |run| {
            let place = run.place();
            let leg = Leg::new(run.anchor(place), target, None);
            run.set_out(leg, run.start(place, &leg));
        })
    }

    pub(crate) fn set_value(&mut self, value: T) -> bool {
        self.if_new_value(value, |run| run.put(value))
    }

    /// Sets out from `value` for the same target.
    pub(crate) fn put(&mut self, value: T) {
        let place = self.place();
        let leg = Leg::new(Leg::exactly(value), self.leg.to, Some(place.left));
        self.set_out(leg, self.start(place, &leg));
    }

    pub(crate) fn jump_to(&mut self, value: T) -> bool {
        let fit = T::fault(value).is_none();
        if fit {
            self.clock = Clock::default();
            self.set_out(Leg::staying(value), Start::at_rest(Vector::ZERO));
            self.seek(self.duration().into());
        }
        fit
    }

    /// The rest of the leg from `place`, carried along as its value goes to `value`.
    pub(crate) fn shifted_leg(&self, place: Place<T::Offset>, value: T) -> Leg<T> {
        let (old, (from, residue)) = (self.value(), self.anchor(place));
        // Once it has arrived, the value that it shows is not quite where its law has it.
        let residue = residue.plus(T::offset(old, from, None));
        // What saturation has cut off is no rounding, and stays behind.
        let rounds_away = self.arrived() || T::same(moved(value, residue), value);
        let residue = if rounds_away || T::ROUNDING > 0.0 { residue } else { Vector::ZERO };
        let to = carried(self.leg.to, place.left, old, value).0;
        Leg::near((Leg::exactly(value).0, residue), to, place.left)
    }

    pub(crate) fn shift_to(&mut self, value: T) -> bool {
        self.if_new_value(value, |run| {
            let place = run.place();
            let leg = run.shifted_leg(place, value);
            run.set_out(leg, run.start(place, &leg));
        })
    }

    /// Steps while the target moves steadily to `target`, for a linear law.
    ///
    /// The answer of a linear law is that to the old target held still, plus that from rest to a
    /// target which ramps by `shift` in the time `t`. A ramp is the integral of a step, so if the
    /// law has made the part `G(t)` of a step, it has made `shift ∫G / t` of the ramp, and has
    /// the velocity `shift G(t) / t`. `ramp` gives `∫G / t` and `G(t)`.
    #[inline]
    pub(crate) fn track(
        &mut self,
        target: T,
        dt: Seconds,
        ramp: impl FnOnce(&L, f64) -> (f64, f64),
    ) -> T {
        let seconds = dt.get();
        let steady = seconds > 0.0 && seconds < f64::INFINITY;
        if !steady || T::fault(target).is_some() || T::same(self.leg.to, target) {
            self.set_target(target);
            self.advance(dt);
            return self.value();
        }
        let shift = T::offset(self.leg.to, target, None);
        let (moved, matched) = ramp(&self.law, seconds);
        self.clock.add(seconds);
        let (span, t) = (self.leg.span, self.clock.now());
        let held = self.law.place(span, t);
        let place = Place { left: held.left.plus(shift), ..held }.shifted(shift.times(moved));
        let leg = Leg::new(Leg { to: target, ..self.leg }.locate(place), target, Some(place.left));
        let velocity = match L::KEEPS {
            Keeps::Position => Vector::ZERO,
            _ => {
                let rate = self.law.velocity(span, t).plus(shift.times(matched / seconds));
                T::value_rate(place.gone, rate).saturated()
            }
        };
        self.set_out(leg, Start { velocity, ..Start::at_rest(leg.span) });
        self.value()
    }
}
