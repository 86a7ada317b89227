//! What all motions with a target share: time, arrival and interruption.

use crate::base::clock::{Clock, past, slack};
use crate::base::math::{max, min};
use crate::base::seconds::Seconds;
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

/// A closed-form solution: where a motion is at any time `t` after it set out over `span`.
pub(crate) trait Law<V: Vector> {
    /// How many derivatives survive an interruption: none, velocity, or acceleration too.
    const INERTIA: u8 = 0;

    fn place(&self, span: V, t: f64) -> Place<V>;

    fn velocity(&self, span: V, t: f64) -> V;

    fn acceleration(&self, _span: V, _t: f64) -> V {
        V::ZERO
    }

    /// When it arrives; infinite if never.
    fn duration(&self, span: V) -> f64;

    /// Sets out afresh.
    fn restart(&mut self, _start: Start<V>) {}

    /// The tolerance of a law that goes on for ever beneath its arrival. Its duration, which may
    /// be costly, is not asked for until it comes near.
    #[inline]
    fn tolerance(&self) -> Option<f64> {
        None
    }

    /// Whether the value stays as it is until the arrival.
    fn holds_still(&self, _span: V) -> bool {
        false
    }

    /// The time after which a law that never ends repeats itself.
    fn period(&self) -> Option<f64> {
        None
    }
}

/// The state in which an interrupted motion sets out again.
#[derive(Clone, Copy)]
pub(crate) struct Start<V> {
    pub(crate) span: V,
    pub(crate) velocity: V,
    pub(crate) acceleration: V,
    pub(crate) was: Stage,
}

/// What a motion was doing when it was interrupted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    /// No time had passed since it last set out.
    Setting,
    Flying,
    /// It had arrived, or has been put somewhere else.
    Done,
}

/// What is known about the arrival. It saves work, and never changes a result.
#[derive(Clone, Copy, Debug)]
enum Outlook<V> {
    /// It ends `at` this time, and is reported as arrived from the time `shown`.
    Ends { at: f64, shown: f64 },
    /// It is here, and so well outside its tolerance.
    Far(Place<V>),
}

/// A law, a leg, and the time since setting out on it.
#[derive(Clone, Debug)]
pub(crate) struct Run<T: Animatable, L> {
    pub(crate) leg: Leg<T>,
    pub(crate) law: L,
    pub(crate) clock: Clock,
    outlook: Outlook<T::Offset>,
}

impl<T: Animatable + PartialEq, L: PartialEq> PartialEq for Run<T, L> {
    fn eq(&self, other: &Self) -> bool {
        (&self.leg, &self.law, self.clock) == (&other.leg, &other.law, other.clock)
    }
}

/// Reading.
impl<T: Animatable, L: Law<T::Offset>> Run<T, L> {
    /// A bound on `dt` and the clock below which a step needs no special care: 136 years.
    const LONG: f64 = 4_294_967_296.0;

    #[inline]
    fn ends(&self) -> Outlook<T::Offset> {
        let at = self.law.duration(self.leg.span);
        // Beyond its tolerance an approach is allowed only the rounding of a sum of durations.
        let early = if self.law.tolerance().is_some() { min(1e-12 * at, 1e-9) } else { slack(at) };
        Outlook::Ends { at, shown: at - early }
    }

    #[inline]
    fn outlook_at(&self, t: f64) -> Outlook<T::Offset> {
        if let Some(tolerance) = self.law.tolerance() {
            let span = self.leg.span;
            let place = if t == 0.0 { Place::start(span) } else { self.law.place(span, t) };
            // The margin keeps rounding from making the arrival depend on when this is asked.
            if place.left.dot(place.left) > 1.1 * tolerance * tolerance + f64::MIN_POSITIVE {
                return Outlook::Far(place);
            }
        }
        self.ends()
    }

    #[inline]
    fn value_with(&self, outlook: &Outlook<T::Offset>, t: f64) -> T {
        let place = match *outlook {
            Outlook::Ends { shown, .. } if t >= shown => return self.leg.end(),
            _ if t == 0.0 => return self.leg.from,
            Outlook::Far(place) if self.law.tolerance().is_some() => place,
            _ => self.law.place(self.leg.span, t),
        };
        self.leg.locate(place).0
    }

    #[inline]
    pub(crate) fn value(&self) -> T {
        self.value_with(&self.outlook, self.clock.now())
    }

    pub(crate) fn waiting(&self) -> T {
        if matches!(self.outlook, Outlook::Ends { at: 0.0, .. }) {
            self.leg.from
        } else {
            self.value()
        }
    }

    #[inline]
    pub(crate) fn arrived(&self) -> bool {
        matches!(self.outlook, Outlook::Ends { shown, .. } if self.clock.now() >= shown)
    }

    /// Whether the law itself has ended, not only the reported value.
    #[inline]
    fn stopped(&self) -> bool {
        self.law.tolerance().is_none() && self.arrived()
    }

    /// Where the law has it now.
    #[inline]
    pub(crate) fn place(&self) -> Place<T::Offset> {
        match self.outlook {
            Outlook::Far(place) => place,
            _ if self.stopped() => Place { gone: self.leg.span, left: Vector::ZERO },
            _ if self.clock.now() == 0.0 => Place::start(self.leg.span),
            _ => self.law.place(self.leg.span, self.clock.now()),
        }
    }

    /// The law's true velocity, also beneath an arrival.
    #[inline]
    pub(crate) fn rate(&self, place: Place<T::Offset>) -> T::Offset {
        if self.stopped() {
            return Vector::ZERO;
        }
        T::value_rate(place.gone, self.law.velocity(self.leg.span, self.clock.now())).saturated()
    }

    pub(crate) fn acceleration(&self, place: Place<T::Offset>) -> T::Offset {
        if self.stopped() {
            return Vector::ZERO;
        }
        let (span, t) = (self.leg.span, self.clock.now());
        // A rotation also accelerates where its offset's rate is steady. Elsewhere this is zero.
        let rate = self.law.velocity(span, t);
        let (direction, speed) = rate.polar();
        let [ahead, behind] =
            [1e-5, -1e-5].map(|h| T::value_rate(place.gone.plus(direction.times(h)), rate));
        let turning = ahead.minus(behind).times(speed / 2e-5).saturated();
        T::value_rate(place.gone, self.law.acceleration(span, t)).plus(turning).saturated()
    }

    pub(crate) fn velocity(&self) -> T::Velocity {
        T::to_velocity(if self.arrived() { Vector::ZERO } else { self.rate(self.place()) })
    }

    pub(crate) fn distance(&self) -> f64 {
        if self.arrived() { 0.0 } else { self.place().left.length() }
    }

    pub(crate) fn duration(&self) -> f64 {
        match self.outlook {
            Outlook::Ends { at, .. } => at,
            Outlook::Far(_) => self.law.duration(self.leg.span),
        }
    }

    pub(crate) fn elapsed(&self) -> f64 {
        if self.arrived() { self.duration() } else { self.clock.now() }
    }

    pub(crate) fn time_left(&self) -> f64 {
        if self.arrived() { 0.0 } else { self.duration() - self.clock.now() }
    }

    pub(crate) fn idle(&self) -> f64 {
        match (self.arrived(), self.law.holds_still(self.leg.span)) {
            (true, _) => f64::INFINITY,
            (false, true) => self.time_left(),
            (false, false) => 0.0,
        }
    }

    pub(crate) fn scheduled(&self) -> f64 {
        match self.law.tolerance() {
            None => max(self.duration() - self.clock.now(), 0.0),
            Some(_) if self.arrived() => 0.0,
            Some(_) => f64::INFINITY,
        }
    }

    pub(crate) fn sample(&self, time: f64) -> T {
        if time == f64::INFINITY && self.duration() == time {
            return self.value();
        }
        let t = min(time, Clock::END);
        match self.outlook {
            Outlook::Ends { .. } => self.value_with(&self.outlook, t),
            Outlook::Far(_) => self.value_with(&self.outlook_at(t), t),
        }
    }
}

/// Passing time.
impl<T: Animatable, L: Law<T::Offset>> Run<T, L> {
    #[inline]
    pub(crate) fn new(leg: Leg<T>, law: L) -> Self {
        Self::resume(leg, law, Clock::default())
    }

    #[inline]
    pub(crate) fn resume(leg: Leg<T>, law: L, clock: Clock) -> Self {
        let mut run = Self { leg, law, clock, outlook: Outlook::Far(Place::start(leg.span)) };
        run.review();
        run
    }

    /// Call this when the law or the leg has changed.
    #[inline]
    pub(crate) fn review(&mut self) {
        self.outlook = self.outlook_at(self.clock.now());
    }

    #[inline]
    pub(crate) fn advance(&mut self, dt: Seconds) -> Seconds {
        let (dt, before) = (dt.get(), self.clock.now());
        if self.clock.sum + dt < Self::LONG {
            self.clock.add_short(dt);
        } else {
            self.leap(dt);
        }
        if self.law.tolerance().is_some() && matches!(self.outlook, Outlook::Far(_)) {
            self.review();
        }
        match self.outlook {
            Outlook::Ends { at, .. } if self.clock.now() >= at => past(before, dt, at).into(),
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

    pub(crate) fn seek(&mut self, time: f64) {
        if matches!(self.outlook, Outlook::Far(_)) {
            self.outlook = self.ends();
        }
        if time < f64::INFINITY || self.duration() < time {
            self.clock = Clock::at(time);
        }
    }
}

/// Interruption.
impl<T: Animatable, L: Law<T::Offset>> Run<T, L> {
    /// The present value and its residue, from which to set out again.
    #[inline]
    pub(crate) fn anchor(&self, place: Place<T::Offset>) -> (T, T::Offset) {
        if self.stopped() {
            (self.leg.end(), Vector::ZERO)
        } else if self.clock.now() == 0.0 {
            (self.leg.from, self.leg.residue)
        } else {
            self.leg.locate(place)
        }
    }

    /// What carries over from `place` onto a new leg.
    #[inline]
    fn start(&self, place: Place<T::Offset>, leg: &Leg<T>) -> Start<T::Offset> {
        Start {
            span: leg.span,
            velocity: if L::INERTIA >= 1 { self.rate(place) } else { Vector::ZERO },
            acceleration: if L::INERTIA >= 2 { self.acceleration(place) } else { Vector::ZERO },
            was: match (self.arrived(), self.clock.now() == 0.0) {
                (true, _) => Stage::Done,
                (false, true) => Stage::Setting,
                (false, false) => Stage::Flying,
            },
        }
    }

    #[inline]
    pub(crate) fn set_out(&mut self, leg: Leg<T>, start: Start<T::Offset>) {
        self.law.restart(start);
        self.leg = leg;
        self.clock = Clock::default();
        self.review();
    }

    /// Sets out again for the same target, after `change` has had the law and the state.
    pub(crate) fn alter(&mut self, change: impl FnOnce(&mut L, &mut Start<T::Offset>)) {
        let place = self.place();
        let leg = match self.clock.now() {
            0.0 => self.leg,
            _ => Leg::new(self.anchor(place), self.leg.to, Some(place.left)),
        };
        let mut start = self.start(place, &leg);
        change(&mut self.law, &mut start);
        self.set_out(leg, start);
    }

    #[inline]
    pub(crate) fn set_target(&mut self, target: T) -> bool {
        if T::fault(target).is_some() {
            return false;
        }
        if T::same(self.leg.to, target) {
            self.leg.to = target;
        } else {
            let place = self.place();
            let leg = Leg::new(self.anchor(place), target, None);
            self.set_out(leg, self.start(place, &leg));
        }
        true
    }

    pub(crate) fn set_value(&mut self, value: T) -> bool {
        if T::fault(value).is_some() {
            return false;
        }
        // A host that writes back the value it was given must not cost the motion its residue.
        if self.arrived() || !T::same(self.value(), value) {
            let place = self.place();
            let leg = Leg::new(Leg::exactly(value), self.leg.to, Some(place.left));
            self.set_out(leg, Start { was: Stage::Done, ..self.start(place, &leg) });
        }
        true
    }

    /// Steps while the target moves steadily to `target`, for a linear law. Its answer is then that
    /// to the old target, plus that to the target's ramp: `ramp` gives the parts of the target's
    /// move and of its velocity that the motion has taken on by the end.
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
        let velocity = match L::INERTIA {
            0 => Vector::ZERO,
            _ => T::value_rate(
                place.gone,
                self.law.velocity(span, t).plus(shift.times(matched / seconds)),
            ),
        };
        let velocity = velocity.saturated();
        self.set_out(
            leg,
            Start { span: leg.span, velocity, acceleration: Vector::ZERO, was: Stage::Flying },
        );
        self.value()
    }
}
