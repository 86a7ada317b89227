//! When and where a glide can come to rest.

use super::Glide;
use crate::base::math::{max, min};
use crate::base::time::Seconds;
use crate::base::time::tolerance::{is_countdown_of, is_longer_plan};
use crate::motion::law::Law;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector};

impl<T: Animatable> Glide<T> {
    /// The least time from now in which it can arrive; infinite while it is to hold a velocity.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut lift = Glide::new(0.0, 10.0, Limits::new(2.0, 1.0)?);
    /// lift.step(3.0);
    /// assert_eq!(lift.least_time().get(), 4.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn least_time(&self) -> Seconds {
        let planned = self.run.time_left();
        if self.run.law.request.deadline == 0.0 {
            return planned.into();
        }
        let mut quickest = self.run.clone();
        quickest.alter(|law, _| (law.request.deadline, law.is_outdated) = (0.0, true));
        min(quickest.duration(), planned).into()
    }

    /// Slows the glide down so that it arrives in just `time` from now, with no jump in velocity, nor in
    /// acceleration under a jerk limit. The deadline holds until it has passed, also for a new target: one that is
    /// too far for that is reached as soon as can be. A jog, a stop, `track`, `jump_to` and `arrive_in(least_time())` end it.
    /// A glide that is already braking as hard as it may cannot take longer, so it waits on its target for the rest.
    ///
    /// A time that is less than its [least](Self::least_time), or not finite, is refused with `false`.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut pan = Glide::new(0.0, 90.0, Limits::new(60.0, 120.0)?);
    /// let mut tilt = Glide::new(0.0, 10.0, Limits::new(30.0, 40.0)?);
    /// let time = pan.least_time().max(tilt.least_time());
    /// assert!(pan.arrive_in(time) && tilt.arrive_in(time));
    /// assert_eq!([pan.duration(), tilt.duration()], [Seconds::from(2.0); 2]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn arrive_in(&mut self, time: impl Into<Seconds>) -> bool {
        let given = time.into();
        let Ok(time) = given.checked("time") else { return false };
        let left = self.run.time_left();
        let is_slowed = self.run.law.request.deadline != 0.0;
        if !is_longer_plan(time, left) && !is_longer_plan(left, time)
            || is_slowed && is_countdown_of(time, left)
        {
            return true;
        }
        let mut run = self.run.clone();
        run.alter(|law, _| {
            (law.request.jog, law.request.deadline, law.is_outdated) = (None, 0.0, true)
        });
        let least = if is_slowed { min(run.duration(), left) } else { left };
        // The least time may have been rounded down on its way through an `f32`.
        let time = if given.reaches(least) { max(time, least) } else { time };
        if is_longer_plan(least, time) {
            return false;
        }
        // Planning again from a rounded state can take a little longer than the plan that it is on.
        if !is_longer_plan(run.duration(), time) {
            // The least time is no deadline, so a nearer target is reached sooner.
            run.law.slow_to(if is_longer_plan(time, least) { time } else { 0.0 }, run.leg.span);
            run.update_arrival();
            self.run = run;
        }
        true
    }

    /// Where the glide would come to rest if it braked now, as hard as its limits allow. A lift can still stop
    /// at any floor from there on.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut lift = Glide::new(0.0, 30.0, Limits::new(2.0, 1.0)?);
    /// assert_eq!((lift.step(3.0), lift.stopping_point()), (4.0, 6.0));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn stopping_point(&self) -> T {
        let (run, place) = (&self.run, self.run.place());
        if run.law.request.jog == Some(Vector::ZERO) {
            return run.leg.end();
        }
        let way = run.law.stopping_way(run.rate(place), run.acceleration(place));
        if way == Vector::ZERO {
            return run.value();
        }
        let (here, residue) = run.anchor(place);
        crate::value::moved(here, residue.plus(way).saturated())
    }
}

/// For a glide of one number, or of an angle.
impl<T: Animatable<Offset = f64>> Glide<T> {
    /// How long from now the glide first reaches `position`, if it ever does. A stepper motor can set its timer by it.
    ///
    /// An integer counts as reached when the exact value is there, and not when that first rounds to it.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let motor = Glide::new(0, 100, Limits::new(50.0, 8.0)?);
    /// assert_eq!([1, 4, 101].map(|step| motor.time_to(step)), [Some(0.5.into()), Some(1.0.into()), None]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn time_to(&self, position: T) -> Option<Seconds> {
        /// Below this part of the top speed, being on the target is the arrival, and not an overshoot.
        const CREEPING: f64 = 1e-6;
        let (run, place) = (&self.run, self.run.place());
        let (way, now) = (Leg::new(run.anchor(place), position, None).span, run.elapsed());
        if T::fault(position).is_some() {
            return None;
        } else if way == 0.0 || run.arrived() {
            return (way == 0.0).then_some(Seconds::ZERO);
        }
        let mut time = run.law.time_at(place.gone + way, now);
        if !run.law.is_endless() && T::same(position, run.leg.to) {
            let is_passing = |&time: &f64| {
                run.law.velocity(run.leg.span, time).abs() > CREEPING * self.limits().speed()
            };
            time = time.filter(is_passing).or(Some(run.law.resting_time()));
        }
        time.map(|time| max(time - now, 0.0).into())
    }
}
