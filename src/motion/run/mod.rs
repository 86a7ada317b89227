//! What all motions with a target share: time, arrival and interruption.
//!
//! A run keeps time on a bare clock, not on a [`Playhead`](crate::Playhead): its frame is the crate's
//! hottest path, and its end is often not worked out until it is near.

pub(crate) mod fill;
mod interrupt;
mod routine;

use super::law::Law;
use super::tolerance::{LEFT_ALONE, Tolerance};
use crate::base::math::{max, min};
use crate::base::time::{Clock, End, Seconds, past};
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

/// What is known about the arrival. It saves work, and never changes a result.
#[derive(Clone, Copy)]
enum Arrival<V> {
    /// The law ends at this time.
    Known(f64),
    /// The motion is here, too far from its target to have arrived.
    Distant(Place<V>),
}

/// Whether a place is surely outside `radius`. The extra tenth keeps rounding from making the arrival depend on when
/// this is asked.
#[inline]
fn is_distant<V: Vector>(place: Place<V>, radius: f64) -> bool {
    place.left.dot(place.left) > 1.1 * radius * radius + f64::MIN_POSITIVE
}

/// A law, a leg, and the time since setting out on it.
///
/// The order of the fields keeps what a plain [`step`](Self::step) reads together: from the end of the clock to the start of the law.
#[derive(Clone)]
#[repr(C)]
pub(crate) struct Run<T: Animatable, L> {
    arrival: Arrival<T::Offset>,
    /// Its value is the law's [straight way](Law::straight_way) onward. That follows from the leg and the law.
    is_straight: bool,
    pub(crate) clock: Clock,
    /// Up to this time a [`step`](Self::step) is [routine]. It follows from the law and the arrival.
    routine_until: f64,
    pub(crate) leg: Leg<T>,
    pub(crate) law: L,
}

impl<T: Animatable + PartialEq, L: PartialEq> PartialEq for Run<T, L> {
    fn eq(&self, other: &Self) -> bool {
        (&self.leg, &self.law, self.clock) == (&other.leg, &other.law, other.clock)
    }
}

/// Reading.
impl<T: Animatable, L: Law<T::Offset>> Run<T, L> {
    /// The kind of end that its law has.
    #[inline]
    fn end(&self) -> End {
        if self.law.arrival_radius().is_some() { End::Approached } else { End::Due }
    }

    #[inline(always)]
    fn has_arrived(&self, arrival: &Arrival<T::Offset>, clock: Clock) -> bool {
        matches!(*arrival, Arrival::Known(at) if clock.time().reaches_end(at, self.end()))
    }

    #[inline]
    fn place_at(&self, t: f64) -> Place<T::Offset> {
        if t == 0.0 { Place::start(self.leg.span) } else { self.law.place(self.leg.span, t) }
    }

    #[inline]
    fn arrival_at(&self, clock: Clock) -> Arrival<T::Offset> {
        if let Some(radius) = self.law.arrival_radius() {
            let place = self.place_at(clock.now());
            let latest = clock.time().latest();
            let late = if latest > clock.now() { self.place_at(latest) } else { place };
            if is_distant(late, radius) {
                return Arrival::Distant(place);
            }
        }
        Arrival::Known(self.law.duration(self.leg.span))
    }

    #[inline(never)]
    fn value_with(&self, arrival: &Arrival<T::Offset>, clock: Clock) -> T {
        if self.has_arrived(arrival, clock) {
            return self.leg.end();
        }
        let place = match (self.law.read_time(clock.time()), arrival) {
            (0.0, _) => return self.leg.from,
            (_, Arrival::Distant(place)) if self.law.arrival_radius().is_some() => *place,
            (t, _) if Self::MAY_BE_STRAIGHT && self.is_straight => {
                return self.routine_value(&self.law, t);
            }
            (t, _) => self.law.place(self.leg.span, t),
        };
        self.leg.locate(place).0
    }

    #[inline]
    pub(crate) fn value(&self) -> T {
        if self.is_routine_at(self.clock.now()) {
            return self.routine_value(&self.law, self.clock.now());
        }
        match self.arrival {
            Arrival::Distant(place) if !L::IS_STRAIGHT && self.clock.now() > 0.0 => {
                self.leg.locate(place).0
            }
            _ if self.arrived() => self.leg.end(),
            _ => self.value_with(&self.arrival, self.clock),
        }
    }

    #[inline]
    pub(crate) fn arrived(&self) -> bool {
        self.has_arrived(&self.arrival, self.clock)
    }

    /// Whether the law itself has ended, not only the reported value. One that approaches goes on beneath its arrival,
    /// so that it trails a creeping target. With a fitted tolerance that ends when the move is over, since the next may be far smaller.
    #[inline]
    fn stopped(&self) -> bool {
        let is_over =
            |tolerance: Tolerance| tolerance.carried.is_some() && self.clock.now() > LEFT_ALONE;
        self.law.tolerance().is_none_or(is_over) && self.arrived()
    }

    /// The time at which the law is read now.
    #[inline]
    pub(crate) fn now(&self) -> f64 {
        self.law.read_time(self.clock.time())
    }

    /// Where the law has the motion now.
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
        if !T::GOES_ROUND {
            return self.law.acceleration(span, t).saturated();
        }
        // A rotation also accelerates where its offset's rate is steady.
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

    #[inline]
    pub(crate) fn duration(&self) -> f64 {
        match self.arrival {
            Arrival::Known(at) => at,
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
        let time = self.clock.time().with_number(self.elapsed());
        let still = self.law.still_between(self.leg.span, time);
        still.map_or(0.0, |[since, _]| max(time.get() - since, 0.0))
    }

    #[inline]
    pub(crate) fn sample(&self, time: Seconds) -> T {
        if self.is_routine_at(time.get()) {
            return self.routine_value(&self.law, time.get());
        }
        let clock = self.clock_at(time);
        match self.arrival {
            Arrival::Known(_) => self.value_with(&self.arrival, clock),
            Arrival::Distant(_) => self.value_with(&self.arrival_at(clock), clock),
        }
    }

    /// An infinite time means the present, if there is no end.
    #[inline]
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
    pub(crate) fn new(leg: Leg<T>, mut law: L) -> Self {
        Self::fit_tolerance(&leg, &mut law, Tolerance::FITTED);
        Self::resume(leg, law, Clock::default())
    }

    /// Gives the law this `tolerance`, fitted to `leg`, unless it has been given one.
    #[inline]
    fn fit_tolerance(leg: &Leg<T>, law: &mut L, mut tolerance: Tolerance) {
        if law.tolerance().is_some_and(|old| old.carried.is_some()) {
            tolerance.fit(law.approach(leg.span), T::grain(leg.to));
            law.set_tolerance(tolerance.kept());
        }
    }

    #[inline]
    pub(crate) fn resume(leg: Leg<T>, law: L, clock: Clock) -> Self {
        let arrival = Arrival::Distant(Place::start(leg.span));
        let mut run = Self { leg, law, clock, arrival, is_straight: false, routine_until: 0.0 };
        run.update_arrival();
        run
    }

    /// Call this when the law or the leg has changed.
    #[inline]
    pub(crate) fn update_arrival(&mut self) {
        self.arrival = self.arrival_at(self.clock);
        self.is_straight = self.finds_straight();
        self.routine_until = self.end_of_routine();
    }

    #[inline]
    pub(crate) fn advance(&mut self, dt: Seconds) -> Seconds {
        self.clock.take_phase(dt, self.clock.time().is_past_start());
        let (dt, before) = (dt.get(), self.clock.now());
        if before + dt < Self::LONG {
            self.clock.add_short(dt);
        } else {
            self.leap(dt);
        }
        self.law.prepare(self.clock.now());
        if self.law.arrival_radius().is_some() && matches!(self.arrival, Arrival::Distant(_)) {
            self.update_arrival();
        }
        match self.arrival {
            Arrival::Known(at) if self.clock.now() >= at => past(before, dt, at),
            _ => Seconds::ZERO,
        }
    }

    #[inline]
    fn set_arrival(&mut self, arrival: Arrival<T::Offset>) {
        self.arrival = arrival;
        self.routine_until = self.end_of_routine();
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

    #[inline]
    pub(crate) fn seek(&mut self, time: Seconds) {
        self.clock = self.clock_at(time);
        self.law.prepare(self.clock.now());
        if let Arrival::Distant(_) = self.arrival {
            self.set_arrival(Arrival::Known(self.duration()));
        }
    }
}
