//! A motion that may already be running, on a timeline that starts where a fade found it.
//!
//! A fade is made from any motions, and only `Seek` can tell where one is. So that place is worked out
//! when it is first needed: it is the motion's elapsed time, less the time that it has used in the fade.

use crate::base::math::{max, min};
use crate::base::time::tolerance::is_step_rounding;
use crate::base::time::{Clock, Seconds};
use crate::compose::{idle_while_waiting, scaled};
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

/// How much of a step this long a motion has used is lost in rounding.
const TOO_LONG: f64 = 1e9;

#[derive(Clone, PartialEq)]
pub(crate) struct Resumed<M> {
    pub(crate) motion: M,
    pub(crate) timing: ResumedTiming,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct ResumedTiming {
    /// The time since the fade began.
    pub(crate) given: Clock,
    /// The time of the fade up to which the motion has played. It stays behind once that has arrived.
    pub(crate) used: f64,
    /// The motion's own time at the fade's start, once a seek has fixed it. It is negative if the motion
    /// has begun a new timeline since.
    pub(crate) origin: Option<f64>,
}

impl<M> Resumed<M> {
    pub(super) fn new(motion: M) -> Self {
        Self { motion, timing: ResumedTiming::default() }
    }

    /// The motion, to be changed. That may give it a new timeline.
    pub(super) fn motion_mut(&mut self) -> &mut M {
        self.timing.origin = None;
        &mut self.motion
    }

    /// The time of the fade at which the motion's timeline begins; 0 if that was no later than the fade began.
    fn start(&self) -> f64 {
        self.timing.origin.map_or(0.0, |origin| max(-origin, 0.0))
    }

    /// How long it is until the motion's timeline begins, after a seek to before that.
    fn wait(&self) -> f64 {
        max(self.start() - self.timing.given.now(), 0.0)
    }

    #[inline]
    fn is_waiting(&self) -> bool {
        self.wait() > 0.0 && !self.timing.given.time().reaches(self.start())
    }

    /// What the motion gets of a step that begins while it waits; `None` if the wait outlasts the step.
    fn after_wait(&self, dt: Seconds) -> Option<Seconds> {
        let end = dt.with_number(self.timing.given.now() + dt.get());
        end.reaches(self.start()).then(|| end.for_parts().with_number((dt - self.wait()).get()))
    }
}

impl<M: Motion> Motion for Resumed<M> {
    type Value = M::Value;

    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        let (was_playing, wait) = (!self.arrived(), self.wait());
        let step = if wait == 0.0 { Some(dt) } else { self.after_wait(dt) };
        let unused = step.map_or(Seconds::ZERO, |step| self.motion.advance(step));
        let timing = &mut self.timing;
        let skipped = wait + unused.skipped();
        if was_playing && unused.get() >= TOO_LONG && unused.skipped() == 0.0 {
            // Where the motion was can no longer be told, so it is taken to have started with the fade.
            timing.origin.get_or_insert(0.0);
        }
        if dt == Seconds::INFINITY {
            timing.given.add(skipped);
            timing.used = if was_playing { timing.given.now() } else { timing.used };
            return unused.having_skipped(skipped);
        }
        if was_playing || unused < dt {
            timing.used = min(timing.given.now() + (dt - unused).get(), Clock::END);
        }
        timing.given.add(dt.get());
        unused
    }

    #[inline]
    fn value(&self) -> M::Value {
        self.motion.value()
    }

    #[inline]
    fn arrived(&self) -> bool {
        self.motion.arrived() && !self.is_waiting()
    }

    fn only_loops_remain(&self) -> bool {
        !self.is_waiting() && self.motion.only_loops_remain()
    }

    fn idle(&self) -> Seconds {
        match self.is_waiting() {
            false => self.motion.idle(),
            true => idle_while_waiting(&self.motion, self.wait()),
        }
    }
}

impl<T: Animatable, M: Kinematic<Value = T, Velocity = T::Velocity>> Kinematic for Resumed<M> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        scaled::<T>(self.motion.velocity(), (!self.is_waiting()).into())
    }
}

impl<M: Seek> Resumed<M> {
    fn origin(&self) -> f64 {
        let ResumedTiming { given, used, origin } = self.timing;
        origin.unwrap_or_else(|| {
            let elapsed = self.motion.elapsed().get();
            let origin = elapsed - if self.motion.arrived() { used } else { given.now() };
            // A motion that started with the fade must be found on its very start.
            if is_step_rounding(origin.abs(), elapsed) { 0.0 } else { origin }
        })
    }

    /// A time of the fade, on the motion's own timeline. Their ends match, however the sum has rounded.
    fn own_time(&self, time: Seconds) -> Seconds {
        let own = match self.origin() {
            0.0 => return time,
            origin @ 0.0.. => time.with_number(time.get() + origin),
            origin if time.reaches(origin.abs()) => time.for_parts() - origin.abs(),
            _ => return Seconds::BEFORE_START,
        };
        if time >= self.duration() { own.max(self.motion.duration()) } else { own }
    }
}

impl<M: Seek> Seek for Resumed<M> {
    fn duration(&self) -> Seconds {
        match self.origin() {
            origin @ 0.0.. => self.motion.duration() - origin,
            origin => self.motion.duration() + origin.abs(),
        }
    }

    fn elapsed(&self) -> Seconds {
        max(self.motion.elapsed().get() - self.origin() - self.wait(), 0.0).into()
    }

    fn sample_at(&self, time: Seconds) -> M::Value {
        self.motion.sample_at(self.own_time(time))
    }

    fn seek_to(&mut self, time: Seconds) {
        let (origin, duration) = (Some(self.origin()), self.duration());
        self.motion.seek_to(self.own_time(time));
        let given = match time {
            _ if time < Seconds::INFINITY => Clock::at(time.get().into()),
            _ if duration < Seconds::INFINITY => Clock::at(duration),
            _ => Clock::at(duration.finite_part().max(self.timing.given.now())),
        };
        self.timing = ResumedTiming { given, used: min(given.now(), duration.get()), origin };
    }

    fn idle_backward(&self) -> Seconds {
        self.motion.idle_backward()
    }
}
