//! What all motions with a target share: time, arrival and interruption.
//!
//! A run keeps time by the rules of the [`Playhead`](crate::Playhead), but on a bare clock: its
//! frame is the crate's hottest path, and its end is often not worked out until it is near.

pub(crate) mod fill;
mod interrupt;

use super::law::Law;
use crate::base::clock::{Clock, past};
use crate::base::math::{max, min};
use crate::base::seconds::{Seconds, margin_for};
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

/// What is known about the arrival. It saves work, and never changes a result.
#[derive(Clone, Copy)]
enum Arrival<V> {
    /// It ends `at` this time, and is reported as arrived from the time `reported`.
    Known { at: f64, reported: f64 },
    /// It is here, too far from its target to have arrived.
    Distant(Place<V>),
}

/// A law, a leg, and the time since setting out on it.
#[derive(Clone)]
pub(crate) struct Run<T: Animatable, L> {
    pub(crate) leg: Leg<T>,
    pub(crate) law: L,
    pub(crate) clock: Clock,
    arrival: Arrival<T::Offset>,
}

impl<T: Animatable + PartialEq, L: PartialEq> PartialEq for Run<T, L> {
    fn eq(&self, other: &Self) -> bool {
        (&self.leg, &self.law, self.clock) == (&other.leg, &other.law, other.clock)
    }
}

/// Reading.
impl<T: Animatable, L: Law<T::Offset>> Run<T, L> {
    /// The arrival of a law that ends `at` this time, as a clock with this margin reports it.
    #[inline]
    fn known(&self, at: f64, margin: f64) -> Arrival<T::Offset> {
        // An approach has no frame on which it is due. It is allowed only the rounding of a sum of
        // durations, so that it is never reported while outside its tolerance.
        let approach = self.law.arrival_radius().is_some();
        let reported =
            at - max(margin, if approach { min(1e-12 * at, 1e-9) } else { margin_for(at) });
        let reported = if margin < 0.0 { max(reported, 0_f64.next_up()) } else { reported };
        Arrival::Known { at, reported }
    }

    #[inline]
    fn place_at(&self, t: f64) -> Place<T::Offset> {
        if t == 0.0 { Place::start(self.leg.span) } else { self.law.place(self.leg.span, t) }
    }

    #[inline]
    fn arrival_at(&self, clock: Clock) -> Arrival<T::Offset> {
        if let Some(radius) = self.law.arrival_radius() {
            let place = self.place_at(clock.now());
            let late =
                if clock.margin > 0.0 { self.place_at(clock.now() + clock.margin) } else { place };
            // The extra tenth keeps rounding from making the arrival depend on when this is asked.
            if late.left.dot(late.left) > 1.1 * radius * radius + f64::MIN_POSITIVE {
                return Arrival::Distant(place);
            }
        }
        self.known(self.law.duration(self.leg.span), clock.margin)
    }

    #[inline(always)]
    fn value_with(&self, arrival: &Arrival<T::Offset>, clock: Clock) -> T {
        if matches!(*arrival, Arrival::Known { reported, .. } if clock.now() >= reported) {
            return self.leg.end();
        }
        let place = match (self.law.read_time(clock.time()), arrival) {
            (0.0, _) => return self.leg.from,
            (_, Arrival::Distant(place)) if self.law.arrival_radius().is_some() => *place,
            (t, _) => self.law.place(self.leg.span, t),
        };
        self.leg.locate(place).0
    }

    #[inline]
    pub(crate) fn value(&self) -> T {
        self.value_with(&self.arrival, self.clock)
    }

    #[inline]
    pub(crate) fn arrived(&self) -> bool {
        matches!(self.arrival, Arrival::Known { reported, .. } if self.clock.now() >= reported)
    }

    /// Whether the law itself has ended, not only the reported value.
    #[inline]
    fn stopped(&self) -> bool {
        self.law.arrival_radius().is_none() && self.arrived()
    }

    /// The time at which the law is read now.
    #[inline]
    pub(crate) fn now(&self) -> f64 {
        self.law.read_time(self.clock.time())
    }

    /// Where the law has it now.
    #[inline]
    pub(crate) fn place(&self) -> Place<T::Offset> {
        match self.arrival {
            Arrival::Distant(place) => place,
            _ if self.stopped() => Place { gone: self.leg.span, left: Vector::ZERO },
            _ => self.place_at(self.now()),
        }
    }

    /// The law's true velocity, also beneath an arrival.
    #[inline]
    pub(crate) fn rate(&self, place: Place<T::Offset>) -> T::Offset {
        if self.stopped() {
            return Vector::ZERO;
        }
        T::value_rate(place.gone, self.law.velocity(self.leg.span, self.now())).saturated()
    }

    pub(crate) fn acceleration(&self, place: Place<T::Offset>) -> T::Offset {
        /// Radians; near the cube root of a rounding, where a central difference is at its best.
        const STEP: f64 = 1e-5;
        if self.stopped() {
            return Vector::ZERO;
        }
        let (span, t) = (self.leg.span, self.now());
        // A rotation also accelerates where its offset's rate is steady. Elsewhere this is zero.
        let rate = self.law.velocity(span, t);
        let (direction, speed) = rate.polar();
        let [ahead, behind] =
            [STEP, -STEP].map(|h| T::value_rate(place.gone.plus(direction.times(h)), rate));
        let turning = ahead.minus(behind).times(speed / (2.0 * STEP)).saturated();
        T::value_rate(place.gone, self.law.acceleration(span, t)).plus(turning).saturated()
    }

    pub(crate) fn velocity(&self) -> T::Velocity {
        T::to_velocity(if self.arrived() { Vector::ZERO } else { self.rate(self.place()) })
    }

    pub(crate) fn distance(&self) -> f64 {
        if self.arrived() { 0.0 } else { self.place().left.length() }
    }

    pub(crate) fn duration(&self) -> f64 {
        match self.arrival {
            Arrival::Known { at, .. } => at,
            Arrival::Distant(_) => self.law.duration(self.leg.span),
        }
    }

    pub(crate) fn elapsed(&self) -> f64 {
        if self.arrived() { self.duration() } else { self.clock.now() }
    }

    pub(crate) fn time_left(&self) -> f64 {
        if self.arrived() { 0.0 } else { self.duration() - self.clock.now() }
    }

    pub(crate) fn idle(&self) -> f64 {
        if self.arrived() {
            return f64::INFINITY;
        }
        let still = self.law.still_between(self.leg.span, self.clock.time());
        still.map_or(0.0, |[_, until]| max(min(until, self.duration()) - self.clock.now(), 0.0))
    }

    pub(crate) fn idle_backward(&self) -> f64 {
        let time = Seconds::new(self.elapsed()).with_margin(self.clock.margin);
        let still = self.law.still_between(self.leg.span, time);
        still.map_or(0.0, |[since, _]| max(time.get() - since, 0.0))
    }

    pub(crate) fn sample(&self, time: Seconds) -> T {
        let clock = self.clock_at(time);
        let arrival = match self.arrival {
            Arrival::Known { at, .. } => self.known(at, clock.margin),
            Arrival::Distant(_) => self.arrival_at(clock),
        };
        self.value_with(&arrival, clock)
    }

    /// An infinite time means the present, if there is no end.
    fn clock_at(&self, time: Seconds) -> Clock {
        let stays = time == Seconds::INFINITY && self.duration() == f64::INFINITY;
        if stays { self.clock } else { Clock::at(time) }
    }
}

/// Passing time.
impl<T: Animatable, L: Law<T::Offset>> Run<T, L> {
    /// A bound on `dt` and the clock below which a step needs no special care: 136 years.
    const LONG: f64 = 4_294_967_296.0;

    #[inline]
    pub(crate) fn new(leg: Leg<T>, law: L) -> Self {
        Self::resume(leg, law, Clock::default())
    }

    #[inline]
    pub(crate) fn resume(leg: Leg<T>, law: L, clock: Clock) -> Self {
        let mut run = Self { leg, law, clock, arrival: Arrival::Distant(Place::start(leg.span)) };
        run.update_arrival();
        run
    }

    /// Call this when the law or the leg has changed.
    #[inline]
    pub(crate) fn update_arrival(&mut self) {
        self.arrival = self.arrival_at(self.clock);
    }

    #[inline]
    pub(crate) fn advance(&mut self, dt: Seconds) -> Seconds {
        if dt.margin() != 0.0 {
            self.clock.take_margin(dt, self.clock.time().is_past_start());
            if let Arrival::Known { at, .. } = self.arrival {
                self.arrival = self.known(at, self.clock.margin);
            }
        }
        let (dt, before) = (dt.get(), self.clock.now());
        if self.clock.sum + dt < Self::LONG {
            self.clock.add_short(dt);
        } else {
            self.leap(dt);
        }
        if self.law.arrival_radius().is_some() && matches!(self.arrival, Arrival::Distant(_)) {
            self.update_arrival();
        }
        match self.arrival {
            Arrival::Known { at, .. } if self.clock.now() >= at => past(before, dt, at).into(),
            _ => Seconds::ZERO,
        }
    }

    #[cold]
    fn leap(&mut self, dt: f64) {
        let endless = self.duration() == f64::INFINITY;
        if !(endless && dt == f64::INFINITY) {
            self.clock.add(dt);
        }
        // On a clock this late, the next frames would be lost in rounding.
        if let Some(period) = self.law.period().filter(|_| endless) {
            self.clock.wrap(period);
        }
    }

    pub(crate) fn seek(&mut self, time: Seconds) {
        self.clock = self.clock_at(time);
        self.arrival = self.known(self.duration(), self.clock.margin);
    }
}
