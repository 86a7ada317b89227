//! When and where a glide can come to rest.

use super::Glide;
use crate::base::math::min;
use crate::base::seconds::Seconds;
use crate::value::{Animatable, Vector};

/// Two times for one plan may differ by this many seconds, from rounding.
const SAME_TIME: f64 = 1e-9;

impl<T: Animatable> Glide<T> {
    /// The least time from now in which it can arrive.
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
        quickest.alter(|_, _| {});
        min(quickest.duration(), planned).into()
    }

    /// Slows the glide down so that it arrives in just `time` from now, with no jump in velocity, nor in
    /// acceleration under a jerk limit. That holds until it is next changed. One that is already braking
    /// as hard as it may cannot take longer, so it waits on its target for the rest.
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
        let Ok(time) = time.into().checked("time") else { return false };
        if (time - self.run.time_left()).abs() <= SAME_TIME {
            return true;
        }
        if time < self.least_time().get() - SAME_TIME {
            return false;
        }
        let mut run = self.run.clone();
        run.alter(|_, _| {});
        // Planning again from a rounded state can take a little longer than the plan that it is on.
        if run.duration() <= time + SAME_TIME {
            run.law.request.deadline = time;
            run.law.plan(run.leg.span, Vector::ZERO);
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
        let way = run.law.stopping_way(run.rate(place), run.acceleration(place));
        if way == Vector::ZERO {
            return run.value();
        }
        let (here, residue) = run.anchor(place);
        crate::value::moved(here, residue.plus(way).saturated())
    }
}
