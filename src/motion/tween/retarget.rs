//! The ways to change a tween in flight.

use super::Tween;
use super::blend::{Blend, Lag};
use super::law::Warped;
use super::onset::Onset;
use crate::base::math::{max, min};
use crate::base::time::Seconds;
use crate::motion::law::{Law, Start};
use crate::motion::run::Run;
use crate::traits::{Retarget, Warp};
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

/// The part of its room that a coast may use, so that not even an `f32` rounds beyond the room.
const MOST_ROOM: f64 = 1.0 - 1.0 / 65_536.0;

impl<T: Animatable, W: Warp> Run<T, Warped<T::Offset, W>> {
    /// The `longest` coast from `place` at `velocity`, in a move over `span`, with each component cut short so that it goes no
    /// further than the new target or than it would have gone anyway.
    ///
    /// Any point of the old path is a safe bound for the latter. So this looks at its end, and then
    /// ever nearer, until a nearer point cannot give much more.
    fn coast(
        &self,
        place: Place<T::Offset>,
        velocity: T::Offset,
        span: T::Offset,
        longest: T::Offset,
    ) -> T::Offset {
        let onward = |way: T::Offset| way.zip(velocity, |way, v| max(way * v.signum(), 0.0));
        let onward_to = |left| onward(T::value_rate(place.gone, place.left.minus(left)));
        let [speed, longest] = [velocity, longest].map(|vector| vector.each(f64::abs));
        let mut room = onward(span).zip(onward_to(Vector::ZERO), max);
        let mut ahead = self.time_left();
        // Twenty quarterings come down to 1e-12 of the time.
        for _ in 0..20 {
            ahead /= 4.0;
            if room.covers(speed.times(ahead).zip(longest, min)) {
                break;
            }
            room = room.zip(onward_to(self.law.place(self.leg.span, self.now() + ahead).left), max);
        }
        let length = longest.zip(room.times(MOST_ROOM), min);
        length.zip(velocity, f64::copysign).saturated()
    }

    fn is_moving(&self) -> bool {
        !self.arrived() && (self.now() > 0.0 || self.law.blend.is_some())
    }

    /// Sets out on `leg` with its present velocity, for `duration`, and along `warp` if that is new.
    fn turn(&mut self, place: Place<T::Offset>, leg: Leg<T>, duration: f64, warp: Option<W>) {
        let blend = self.is_moving().then(|| {
            let (velocity, onset) =
                (self.rate(place), Onset::of(warp.as_ref().unwrap_or(&self.law.warp)));
            Blend::new(velocity, leg.span, duration, onset, |longest| {
                self.coast(place, velocity, leg.span, longest)
            })
        });
        let law = &mut self.law;
        if let Some(warp) = warp {
            law.warp = warp;
        }
        law.set_duration(duration);
        (law.blend, law.lag) = (blend, None);
        self.begin(leg);
    }

    /// Takes on new settings for the rest of the way. One that has arrived stays at rest.
    pub(crate) fn change(&mut self, duration: f64, warp: Option<W>) {
        let (place, arrived) = (self.place(), self.arrived());
        let leg = if arrived { self.leg } else { self.rest_of_leg(place) };
        self.law.pace = None;
        self.turn(place, leg, duration, warp);
        if arrived {
            self.seek(duration.into());
        }
    }
}

impl<T: Animatable, W: Warp> Tween<T, W> {
    /// Starts afresh from where the tween is to `target`, along its plain curve, with no velocity carried
    /// over. It does so also if the target is the same.
    ///
    /// The usual way to interrupt is [`set_target`](crate::Retarget::set_target), which turns smoothly. Use this when the curve must look
    /// just as it was designed.
    ///
    /// A value that is not finite is refused with `false`, and the tween stays as it was.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut bar = Tween::new(0.0, 8.0, 1.0, Ease::Linear);
    /// bar.step(0.5);
    /// bar.restart_to(0.0);
    /// assert_eq!(bar.step(0.25), 3.0);
    /// ```
    pub fn restart_to(&mut self, target: T) -> bool {
        let (run, fit) = (&mut self.run, T::fault(target).is_none());
        if fit {
            let leg = Leg::new(run.anchor(run.place()), target, None);
            run.law.restart(Start::at_rest(leg.span));
            run.begin(leg);
        }
        fit
    }

    /// Moves the tween's target but keeps its deadline, with no jump in value or velocity. Call it on every
    /// frame to land on something that moves. After the deadline, it stays on its target.
    ///
    /// The usual way to interrupt is [`set_target`](crate::Retarget::set_target), which takes the whole duration again. Use this when the
    /// time of arrival is fixed.
    ///
    /// A value that is not finite is refused with `false`, and the tween stays as it was.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut coin = Tween::cosine(0.0, 100.0, 1.0);
    /// for purse in [110.0, 120.0, 130.0, 140.0] {
    ///     coin.move_end(purse);
    ///     coin.step(0.25);
    /// }
    /// assert_eq!((coin.value(), coin.arrived()), (140.0, true));
    /// ```
    pub fn move_end(&mut self, target: T) -> bool {
        self.run.if_new_target(target, |run| {
            let (old, since) = (run.leg, run.clock.now() / run.law.duration);
            let leg = Leg::near((old.from, old.residue), target, old.span);
            if run.now() == 0.0 && !run.arrived() {
                return run.turn(run.place(), leg, run.law.duration, None);
            }
            run.leg = leg;
            if !run.arrived() {
                let (lag, slope) = Lag::of(run.law.lag, since);
                let offset = lag.plus(old.span.minus(run.leg.span)).saturated();
                run.law.lag = Some(Lag { since, offset, slope });
            }
            run.update_arrival();
        })
    }

    /// Changes the tween's duration. In flight, it takes all of that from where it is, as for a new target.
    ///
    /// One that is negative or not finite is refused with `false`, and the tween stays as it was.
    pub fn set_duration(&mut self, duration: impl Into<Seconds>) -> bool {
        let Ok(duration) = duration.into().checked("duration") else { return false };
        if duration != self.run.law.duration {
            self.run.change(duration, None);
        }
        true
    }

    /// Changes the tween's curve. In flight, it takes its time again from where it is, as for a new target.
    /// The same [`Ease`](crate::Ease) again changes nothing.
    pub fn set_warp(&mut self, warp: W) {
        if warp.as_ease().is_none() || warp.as_ease() != self.warp().as_ease() {
            self.run.change(self.run.law.duration, Some(warp));
        }
    }
}

impl<T: Animatable, W: Warp> Retarget for Tween<T, W> {
    fn target(&self) -> T {
        self.run.leg.to
    }

    fn set_target(&mut self, target: T) -> bool {
        self.run.if_new_target(target, |run| {
            let place = run.place();
            let leg = Leg::new(run.anchor(place), target, None);
            let velocity = || if run.is_moving() { run.rate(place) } else { Vector::ZERO };
            match run.law.paced(leg.span, velocity) {
                Some((duration, warp)) => run.turn(place, leg, duration, Some(warp)),
                None => run.turn(place, leg, run.law.duration, None),
            }
        })
    }

    fn set_value(&mut self, value: T) -> bool {
        self.run.set_value(value)
    }

    fn jump_to(&mut self, value: T) -> bool {
        self.run.jump_to(value)
    }

    fn shift_to(&mut self, value: T) -> bool {
        self.run.shift_to(value)
    }
}
