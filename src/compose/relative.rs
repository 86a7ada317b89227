use super::engine::{Timing, timing_methods};
use super::macros::{impl_debug_of_engine, inner_methods};
use crate::base::time::Seconds;
use crate::traits::Motion;
use crate::value::{Animatable, Coordinates, Vector, moved};

/// A motion whose value is the change that its last step made, for hosts that apply relative
/// transforms. [`relative`](crate::Compose::relative) makes it.
///
/// **Call it last.** `a.then(b).relative()` gives every change. `a.relative().then(b.relative())` loses
/// the last change of `a`, since a step that crosses from one part to the next shows only the later.
///
/// The changes add up to the whole move, whole turns included. A change has the type of a velocity:
/// radians for an angle, and a rotation vector for a quaternion.
///
/// ```
/// # use portamento::{Relative, prelude::*};
/// let up = Angle::degrees(0.0);
/// let mut wheel: Relative<Tween<Angle>> = Tween::cosine(up, up.increasing(2), 1.0).relative();
/// let turned = wheel.step(0.1) + wheel.step(5.0);
/// assert_eq!(turned.to_degrees().round(), 720.0);
/// ```
#[must_use]
pub struct Relative<M: Motion> {
    pub(crate) engine: Watched<M, M::Value>,
}

/// A motion, and its value before and after its last step.
#[derive(Clone, PartialEq)]
pub(crate) struct Watched<M, T> {
    pub(crate) motion: M,
    pub(crate) values: [T; 2],
}

impl<M: Motion<Value: Animatable>> Relative<M> {
    /// A jump on the motion's start is a change too, so it is kept back for the first step.
    pub(crate) fn new(mut motion: M) -> Self {
        let (made, arrived) = (motion.value(), motion.arrived());
        motion.advance(Seconds::BEFORE_START);
        if arrived && Coordinates::same(made, motion.value()) {
            motion.advance(Seconds::JUST_BEGUN);
        }
        Self { engine: Watched { values: [motion.value(); 2], motion } }
    }

    inner_methods!();
}

impl<M, T> Watched<M, T> {
    fn motion_mut(&mut self) -> &mut M {
        &mut self.motion
    }
}

impl<T: Animatable, M: Motion<Value = T>> Timing for Watched<M, T> {
    fn advance(&mut self, dt: Seconds) -> Seconds {
        let last = self.values[1];
        let travel = |motion: &M| if T::GOES_ROUND { motion.travel(last) } else { Vector::ZERO };
        let (start, shown) = (travel(&self.motion), T::GOES_ROUND.then(|| self.motion.value()));
        let (unused, now) = (self.motion.advance(dt), self.motion.value());
        let mut before = self.values[usize::from(!dt.is_rest_of_skip())];
        if let Some(shown) = shown {
            // Each part of a chain, and each lap of a loop, counts its turns from its own start.
            let lost =
                T::whole_turns(now, travel(&self.motion).minus(start).minus(T::change(shown, now)));
            before = if lost == Vector::ZERO { before } else { moved(before, lost.times(-1.0)) };
        }
        self.values = [if dt.is_before_start() { now } else { before }, now];
        unused
    }

    fn arrived(&self) -> bool {
        self.motion.arrived()
    }

    fn only_loops_remain(&self) -> bool {
        self.motion.only_loops_remain()
    }

    fn idle(&self) -> Seconds {
        self.motion.idle()
    }
}

impl<T: Animatable, M: Motion<Value = T>> Motion for Relative<M> {
    type Value = T::Velocity;

    timing_methods!(engine as Motion);

    fn value(&self) -> T::Velocity {
        let [before, after] = self.engine.values;
        T::to_velocity(T::change(before, after))
    }
}

impl<M: Motion<Value: Clone> + Clone> Clone for Relative<M> {
    fn clone(&self) -> Self {
        Self { engine: self.engine.clone() }
    }
}

impl<M: Motion<Value: PartialEq> + PartialEq> PartialEq for Relative<M> {
    fn eq(&self, other: &Self) -> bool {
        self.engine == other.engine
    }
}

impl_debug_of_engine!([] [M: Motion + core::fmt::Debug] Relative<M>, |it| { motion: it.motion });
