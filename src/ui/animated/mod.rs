pub(crate) mod course;
mod stamps;

use core::fmt;

use course::{Course, Move};

use super::transition::{Pace, Transition};
use crate::base::error::{Error, non_negative, or_panic, within};
use crate::base::math::max;
use crate::base::time::{Clock, Seconds};
use crate::ease::curve::Ease;
use crate::motion::spring::Spring;
use crate::traits::{Kinematic, Motion, Retarget};
use crate::value::{Animatable, checked};

/// A value that goes to wherever it is sent by its [`Transition`], as a CSS property does.
///
/// In a game, the usual way is a [`Tween`](crate::Tween) or a [`Spring`](crate::Spring), with `set_target`. Use this in an interface, to
/// match CSS, to take settings from a theme, or to run by time stamps.
///
/// A timed move that is sent back to where it came from takes only as long as is fair for the way that
/// it has made. A spring keeps its velocity.
///
/// Run it by time stamps or by steps, and keep to one column. A method of the right column knows no time stamp, so
/// it acts at the time of the last change or step. Both give the same values: the clock starts at 0, and a step adds
/// to it.
///
/// | To | By time stamps | By steps |
/// |---|---|---|
/// | send it | [`go`](Self::go), [`go_with`](Self::go_with) | `set_target`, [`set_target_with`](Self::set_target_with) |
/// | read it | [`at`](Self::at), [`velocity_at`](Self::velocity_at) | `step`, `value`, `velocity` |
/// | ask if it is done | [`arrived_at`](Self::arrived_at) | `arrived` |
/// | ask when to draw | [`idle_at`](Self::idle_at) | `idle` |
/// | go on from a gesture | [`take_over_at`](Self::take_over_at) | [`take_over`](Self::take_over) |
/// | push it, or move its origin | [`set_value_at`](Self::set_value_at), [`shift_to_at`](Self::shift_to_at) | `set_value`, `shift_to` |
/// | keep up with a target that moves on every frame | [`follow`](Self::follow) | `shift_to` |
///
/// `target` and `jump_to` need no time, and serve both.
///
/// ```
/// # use portamento::{Animated, prelude::*};
/// let mut width = Animated::new(0.0, "400ms linear".parse()?);
/// width.go(240.0, 10.0); // the pointer comes, 10 s in
/// width.go(0.0, 10.1); // and leaves, a quarter of the way
/// assert_eq!([10.1, 10.15, 10.2].map(|now| f32::round(width.at(now))), [60.0, 30.0, 0.0]);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Animated<T: Animatable> {
    pub(crate) course: Course<T>,
    pub(crate) style: Style,
    pub(crate) reduced_motion: bool,
    /// The time stamp of `course`.
    pub(crate) clock: Clock,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Style {
    pub(crate) transition: Transition,
    /// The curve of the present move, if it is not that of `transition`.
    pub(crate) other_ease: Option<Ease>,
}

impl Style {
    fn ease(&self) -> &Ease {
        self.other_ease.as_ref().unwrap_or(&self.transition.ease)
    }
}

impl<T: Animatable> Animated<T> {
    /// Creates an animated value at rest on `value`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(value: T, transition: Transition) -> Self {
        or_panic(Self::try_new(value, transition))
    }

    /// Creates an animated value, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If `value` is not finite.
    pub fn try_new(value: T, transition: Transition) -> Result<Self, Error> {
        let present = Move::resting(checked("value", value)?);
        let course = Course { present, next: None, tolerance: None };
        Self::resumed(course, Style { transition, other_ease: None }, false, Clock::default())
    }

    /// An animated value in any state, such as a save has.
    pub(crate) fn resumed(
        course: Course<T>,
        style: Style,
        reduced_motion: bool,
        clock: Clock,
    ) -> Result<Self, Error> {
        if let Move::Timed { share, .. } = course.present {
            within("share", share, 0.0..=1.0, "from 0 to 1")?;
        }
        non_negative("the wait", course.next.map_or(0.0, |(.., wait)| wait.lap_length()))?;
        let tolerance =
            course.tolerance.map(|tolerance| non_negative("tolerance", tolerance)).transpose()?;
        Ok(Self { course: Course { tolerance, ..course }, style, reduced_motion, clock })
    }

    /// Goes to `to` from where another motion is. A spring keeps that motion's velocity. It starts at the time 0, so
    /// under time stamps use [`take_over_at`](Self::take_over_at).
    ///
    /// # Panics
    ///
    /// If a value or the velocity is not finite.
    #[track_caller]
    pub fn take_over<M>(motion: &M, to: T, transition: Transition) -> Self
    where
        M: Kinematic<Value = T, Velocity = T::Velocity> + ?Sized,
    {
        let mut animated = Self::new(motion.value(), transition);
        if let Some(params) = animated.transition().spring_params() {
            animated.course.present =
                Move::Spring(Spring::take_over(motion, motion.value(), params));
        }
        animated.set_target(or_panic(checked("to", to)));
        animated
    }

    /// Sets how near its target a spring must stay to have arrived, in the value's units. The default
    /// [fits each move](crate::manual::laws#arriving).
    ///
    /// # Panics
    ///
    /// If `tolerance` is negative or not finite.
    #[track_caller]
    pub fn with_tolerance(mut self, tolerance: impl Into<f64>) -> Self {
        let tolerance = tolerance.into();
        self.course.tolerance = Some(or_panic(non_negative("tolerance", tolerance)));
        if let Move::Spring(spring) = &mut self.course.present {
            spring.set_tolerance(tolerance);
        }
        self
    }

    /// How near its target a spring must stay to have arrived: what was given, or what fits its present move.
    #[must_use]
    pub fn tolerance(&self) -> f64 {
        match &self.course.present {
            Move::Spring(spring) => spring.tolerance(),
            Move::Timed { .. } => self.course.tolerance.unwrap_or(0.0),
        }
    }

    /// The transition by which the animated value goes, unless a change is given another.
    pub fn transition(&self) -> &Transition {
        &self.style.transition
    }

    /// Changes the transition of the changes to come. A move that is under way goes on as it was.
    pub fn set_transition(&mut self, transition: Transition) {
        let old = core::mem::replace(&mut self.style.transition, transition);
        if old.ease != self.style.transition.ease {
            self.style.other_ease.get_or_insert(old.ease);
        }
    }

    /// Whether the animated value's moves are cuts.
    #[must_use]
    pub fn reduced_motion(&self) -> bool {
        self.reduced_motion
    }

    /// Turns reduced motion on or off. While it is on, every move is a cut, the present one too, and
    /// every wait keeps its length. Under time stamps, call [`step_to`](Self::step_to) first.
    ///
    /// ```
    /// # use portamento::{Animated, prelude::*};
    /// let mut toast = Animated::new(1.0, "300ms ease 4s".parse()?);
    /// toast.set_reduced_motion(true);
    /// toast.go(0.0, 0.0);
    /// assert_eq!([3.9, 4.0].map(|now| toast.at(now)), [1.0, 0.0]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn set_reduced_motion(&mut self, on: bool) {
        if on && !self.reduced_motion && !self.course.arrived() {
            self.course.cut_short(self.style.ease());
        }
        self.reduced_motion = on;
    }

    /// Sends the animated value to `target` by another transition, for this change alone: leaving often differs from
    /// entering. It is otherwise like [`set_target`](Retarget::set_target).
    ///
    /// ```
    /// # use portamento::{Animated, Transition, prelude::*};
    /// let mut alpha = Animated::new(1.0, Transition::new(9.0, Ease::Cosine));
    /// alpha.set_target_with(0.0, Transition::new(1.0, Ease::Linear));
    /// assert_eq!(alpha.step(0.25), 0.75);
    /// ```
    pub fn set_target_with(&mut self, target: T, transition: Transition) -> bool {
        self.send(target, Some(transition), None)
    }

    fn send(&mut self, target: T, other: Option<Transition>, now: Option<Seconds>) -> bool {
        let fit = T::fault(target).is_none();
        if !fit || T::same(self.course.target(), target) {
            return fit;
        }
        if let Some(now) = now {
            self.advance(self.until(now));
        }
        if self.course.adopt(target) {
            return true;
        }
        let transition = other.as_ref().unwrap_or(&self.style.transition);
        let (pace, delay) = match self.reduced_motion {
            true => (Pace::Seconds(0.0), max(transition.delay(), 0.0)),
            false => (transition.pace, transition.delay()),
        };
        self.course.send(target, pace, delay, self.style.ease());
        // While a spring waits, the move before it still needs its curve.
        if self.course.next.is_none() {
            self.style.other_ease = other.map(|other| other.ease);
        }
        true
    }

    /// Has `change` put it on `value`, unless that is bad or is its value already.
    fn if_new_value(&mut self, value: T, change: impl FnOnce(&mut Course<T>, &Ease)) -> bool {
        let fit = T::fault(value).is_none();
        if fit && !T::same(self.value(), value) {
            change(&mut self.course, self.style.ease());
        }
        fit
    }
}

impl<T: Animatable> Motion for Animated<T> {
    type Value = T;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        if dt < Seconds::INFINITY {
            self.clock.add(dt.get());
        }
        self.course.advance(dt, self.style.ease())
    }

    fn value(&self) -> T {
        self.course.value(self.style.ease())
    }

    #[inline]
    fn step(&mut self, dt: impl Into<Seconds>) -> T {
        let dt = dt.into();
        match &mut self.course {
            Course { present: Move::Spring(spring), next: None, .. } if dt < Seconds::INFINITY => {
                self.clock.add(dt.get());
                spring.step(dt)
            }
            _ => {
                self.advance(dt);
                self.value()
            }
        }
    }

    fn arrived(&self) -> bool {
        self.course.arrived()
    }

    fn move_origin(&mut self, from: T, to: T) -> bool {
        crate::traits::shift_origin(self, from, to)
    }

    fn only_loops_remain(&self) -> bool {
        self.course.only_loops_remain()
    }

    fn idle(&self) -> Seconds {
        self.course.idle(self.style.ease())
    }
}

impl<T: Animatable> Kinematic for Animated<T> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        self.course.velocity(self.style.ease())
    }
}

impl<T: Animatable> Retarget for Animated<T> {
    fn target(&self) -> T {
        self.course.target()
    }

    fn set_target(&mut self, target: T) -> bool {
        self.send(target, None, None)
    }

    /// At rest, it goes back to its target by its transition.
    fn set_value(&mut self, value: T) -> bool {
        if !self.arrived() || T::same(self.value(), value) {
            return self.if_new_value(value, |course, _| course.set_value(value));
        }
        let target = self.target();
        self.jump_to(value) && self.set_target(target)
    }

    fn jump_to(&mut self, value: T) -> bool {
        let fit = T::fault(value).is_none();
        if fit {
            (self.course.present, self.course.next) = (Move::resting(value), None);
        }
        fit
    }

    fn shift_to(&mut self, value: T) -> bool {
        self.if_new_value(value, |course, ease| course.shift_to(value, ease))
    }
}

impl<T: Animatable + fmt::Debug> fmt::Debug for Animated<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Animated")
            .field("value", &self.value())
            .field("target", &self.target())
            .field("transition", &self.style.transition)
            .field("reduced_motion", &self.reduced_motion)
            .finish()
    }
}
