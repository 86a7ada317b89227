//! An animated value by time stamps.

use super::Animated;
use super::course::Course;
use crate::base::time::Seconds;
use crate::traits::{Kinematic, Motion, Retarget};
use crate::ui::transition::Transition;
use crate::value::Animatable;

/// By time stamps.
impl<T: Animatable> Animated<T> {
    /// Sends the animated value to `target` at the time `now`, on a clock that reads 0 or more. The same target again changes nothing, so
    /// it can be called on every frame. A time earlier than the last counts as that one.
    ///
    /// A value that is not finite is refused with `false`, and it stays as it was.
    ///
    /// ```
    /// # use portamento::{Animated, Transition, prelude::*};
    /// let mut alpha = Animated::new(0.0, Transition::new(1.0, Ease::Linear));
    /// alpha.go(1.0, std::time::Duration::from_secs(3600));
    /// assert_eq!(alpha.at(3600.25), 0.25);
    /// ```
    pub fn go(&mut self, target: T, now: impl Into<Seconds>) -> bool {
        self.send(target, None, Some(now.into()))
    }

    /// Sends the value to `target` at the time `now`, by another transition for this change alone.
    pub fn go_with(&mut self, target: T, transition: Transition, now: impl Into<Seconds>) -> bool {
        self.send(target, Some(transition), Some(now.into()))
    }

    /// The value at the time `now`, for a view that has only `&self`.
    ///
    /// Use it with [`go`](Self::go). In a frame loop, the usual way is `step`, and then `value`.
    #[must_use]
    pub fn at(&self, now: impl Into<Seconds>) -> T {
        self.course_at(now.into()).value(self.style.ease())
    }

    /// The velocity at the time `now`.
    #[must_use]
    pub fn velocity_at(&self, now: impl Into<Seconds>) -> T::Velocity {
        self.course_at(now.into()).velocity(self.style.ease())
    }

    /// Whether the value is at rest on its target at the time `now`, as when a row that has faded out can be dropped.
    #[must_use]
    pub fn arrived_at(&self, now: impl Into<Seconds>) -> bool {
        self.course_at(now.into()).arrived()
    }

    /// Goes to `to` from where another motion is, starting at the time `now`. A spring keeps that motion's velocity.
    ///
    /// # Panics
    ///
    /// If a value or the velocity is not finite.
    #[track_caller]
    pub fn take_over_at<M>(
        motion: &M,
        to: T,
        transition: Transition,
        now: impl Into<Seconds>,
    ) -> Self
    where
        M: Kinematic<Value = T, Velocity = T::Velocity> + ?Sized,
    {
        let (mut animated, now) = (Self::take_over(motion, to, transition), now.into());
        if now < Seconds::INFINITY {
            animated.clock.add(now.get());
        }
        animated
    }

    /// [`set_value`](Retarget::set_value) at the time `now`: it goes on from `value` to the same target.
    pub fn set_value_at(&mut self, value: T, now: impl Into<Seconds>) -> bool {
        self.step_for(value, now.into()) && self.set_value(value)
    }

    /// [`shift_to`](Retarget::shift_to) at the time `now`: the whole move, with its target, is carried along so that it
    /// shows `value` then.
    pub fn shift_to_at(&mut self, value: T, now: impl Into<Seconds>) -> bool {
        self.step_for(value, now.into()) && self.shift_to(value)
    }

    /// Tells the value that its target has drifted to `target` by the time `now`, as under a scroll or a resize. The
    /// value goes along with no lag, and any move that is under way goes on, to end on the new target when it would have.
    ///
    /// Use [`go`](Self::go) only where the target leaps. Called with a new target on every frame, that starts a timed
    /// move afresh each time, and so lags the more, the faster the frames come.
    ///
    /// ```
    /// # use portamento::{Animated, Transition, prelude::*};
    /// let mut marker = Animated::new(0.0, Transition::new(1.0, Ease::Linear));
    /// marker.go(100.0, 0.0); // to another tab
    /// marker.follow(120.0, 0.5); // which has scrolled by 20 meanwhile
    /// assert_eq!([0.5, 1.0].map(|now| marker.at(now)), [70.0, 120.0]);
    /// ```
    pub fn follow(&mut self, target: T, now: impl Into<Seconds>) -> bool {
        let fit = self.step_for(target, now.into());
        if fit && !T::same(self.target(), target) {
            self.course.shift_target_to(target, self.style.ease());
        }
        fit
    }

    /// Steps to the time `now`, unless `value` is to be refused.
    fn step_for(&mut self, value: T, now: Seconds) -> bool {
        let fit = T::fault(value).is_none();
        if fit {
            self.advance(self.until(now));
        }
        fit
    }

    /// How long after `now` the next frame is needed: zero while it moves, and infinite at rest.
    /// [`Seconds::timeout`] makes that fit for a timer.
    ///
    /// ```
    /// # use portamento::{Animated, prelude::*};
    /// let mut tooltip = Animated::new(0.0, "200ms 500ms".parse()?);
    /// tooltip.go(1.0, 8.0);
    /// assert_eq!([8.25, 8.6, 9.0].map(|now| tooltip.idle_at(now).get()), [0.25, 0.0, f64::INFINITY]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn idle_at(&self, now: impl Into<Seconds>) -> Seconds {
        self.course_at(now.into()).idle(self.style.ease())
    }

    /// Steps to the time `now`. Call it before you hand the value to code that knows only [`Motion`], such as another
    /// motion's `take_over`.
    ///
    /// ```
    /// # use portamento::{Animated, Transition, prelude::*};
    /// let mut x = Animated::new(0.0, Transition::new(1.0, Ease::Linear));
    /// x.go(8.0, 5.0);
    /// assert_eq!((x.step_to(5.5), x.velocity()), (4.0, 8.0));
    /// ```
    pub fn step_to(&mut self, now: impl Into<Seconds>) -> T {
        self.step(self.until(now.into()))
    }

    /// The step to `now`.
    pub(super) fn until(&self, now: Seconds) -> Seconds {
        now.since_stamp(self.clock.now())
    }

    fn course_at(&self, now: Seconds) -> Course<T> {
        let mut course = self.course.clone();
        course.advance(self.until(now), self.style.ease());
        course
    }
}
