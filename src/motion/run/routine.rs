//! The short way that most frames take.
//!
//! A time is *routine* if it is past the start and clear of the end, and the law has no jump or bend to take care of. One
//! number, `routine_until`, says so, and all else is behind that guard.
//!
//! A run is also *straight* if its law keeps to a line and its value is all `f32`s. An `f64` then has so many digits to
//! spare that the value is just the start plus the way gone, with no choice of the nearer end and no saturation. Such a run is
//! read that way at every time, so that a step and a sample give the same bits.

use super::{Arrival, Run, is_distant};
use crate::base::math::min;
use crate::base::time::Seconds;
use crate::base::time::tolerance::clear_of;
use crate::motion::law::Law;
use crate::value::Animatable;

impl<T: Animatable, L: Law<T::Offset>> Run<T, L> {
    pub(super) const MAY_BE_STRAIGHT: bool = L::IS_STRAIGHT && T::IS_ALL_F32;

    /// Advances, and gives the value.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn step(&mut self, dt: Seconds) -> T {
        if !dt.plain().is_some_and(|dt| self.clock.add_if_within(dt, self.routine_until)) {
            return self.careful_step(dt);
        }
        let now = self.clock.now();
        let Some(radius) = self.law.arrival_radius() else {
            return self.routine_value(&self.law, now);
        };
        self.law.prepare(now);
        let place = self.law.routine_place(self.leg.span, now);
        if let Arrival::Distant(kept) = &mut self.arrival {
            *kept = place;
            if !is_distant(place, radius) {
                return self.value_near_the_end();
            }
        }
        self.leg.locate(place).0
    }

    #[inline(never)]
    fn careful_step(&mut self, dt: Seconds) -> T {
        self.advance(dt);
        if self.arrived() { self.leg.end() } else { self.value_with(&self.arrival, self.clock) }
    }

    #[cold]
    fn value_near_the_end(&mut self) -> T {
        self.update_arrival();
        self.value()
    }

    #[inline]
    pub(super) fn end_of_routine(&self) -> f64 {
        match self.arrival {
            _ if Self::MAY_BE_STRAIGHT && !self.is_straight => 0.0,
            _ if !Self::MAY_BE_STRAIGHT && !self.law.is_routine() => 0.0,
            Arrival::Known(at) => min(clear_of(at), Self::LONG),
            Arrival::Distant(_) if self.clock.time().latest() == self.clock.now() => Self::LONG,
            Arrival::Distant(_) => 0.0,
        }
    }

    #[inline]
    pub(super) fn finds_straight(&self) -> bool {
        // Its duration must have an inverse, and end well before the clock's rounding could outgrow the margin.
        Self::MAY_BE_STRAIGHT
            && self.law.is_routine()
            && (f64::MIN_POSITIVE..Self::LONG).contains(&self.duration())
            && self.leg.allows_onward()
    }

    /// Whether its value at `t` is the [`routine_value`](Self::routine_value), for a law that keeps no place.
    #[inline(always)]
    pub(super) fn is_routine_at(&self, t: f64) -> bool {
        debug_assert!(
            !L::IS_STRAIGHT || self.routine_until == self.end_of_routine(),
            "the law has changed behind the run"
        );
        L::IS_STRAIGHT && t > 0.0 && t < self.routine_until
    }

    #[inline(always)]
    pub(super) fn routine_value(&self, law: &impl Law<T::Offset>, t: f64) -> T {
        if !Self::MAY_BE_STRAIGHT {
            return self.leg.locate(law.routine_place(self.leg.span, t)).0;
        }
        match law.straight_way(self.leg.span, t) {
            Some(gone) => self.leg.onward(gone),
            None => self.far_value(law, t),
        }
    }

    #[cold]
    #[inline(never)]
    fn far_value(&self, law: &impl Law<T::Offset>, t: f64) -> T {
        self.leg.locate(law.place(self.leg.span, t)).0
    }

    /// Its present value if it went by another `law` of the same kind and duration, where that is quick to tell.
    #[inline(always)]
    pub(crate) fn quick_value_by(&self, law: &impl Law<T::Offset>) -> Option<T> {
        let now = self.clock.now();
        (self.is_routine_at(now) && law.is_routine()).then(|| self.routine_value(law, now))
    }
}
