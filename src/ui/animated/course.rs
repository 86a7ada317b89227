//! The move that an animated value is making. It is plain data, and borrows its curve, so a copy of it
//! can look ahead without allocating.

use crate::base::math::{clamp, max, min, sqrt};
use crate::base::time::{Playhead, Seconds};
use crate::compose::Compose;
use crate::compose::delay::Delay;
use crate::ease::curve::Ease;
use crate::motion::run::Run;
use crate::motion::spring::Spring;
use crate::motion::spring::params::SpringParams;
use crate::motion::tween::Tween;
use crate::traits::{Kinematic, Motion, Retarget, Seek, Warp};
use crate::ui::transition::Pace;
use crate::value::{Animatable, Vector, moved};

#[derive(Clone, PartialEq)]
pub(crate) struct Course<T: Animatable> {
    pub(crate) present: Move<T>,
    /// A spring that is yet to take over: its target and parameters, and its wait. Until then the present
    /// move goes on, so that no velocity is lost.
    pub(crate) next: Option<(T, SpringParams, Playhead)>,
    /// That of its springs, if it has been given one.
    pub(crate) tolerance: Option<f64>,
}

#[derive(Clone, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there may be no allocator to box with")]
pub(crate) enum Move<T: Animatable> {
    Timed {
        /// Its own curve is a stand-in.
        tween: Delay<Tween<T>>,
        /// CSS's "reversing-adjusted start value": being sent there is turning back.
        origin: T,
        /// CSS's "reversing shortening factor": the part of the whole way that this move covers.
        share: f64,
    },
    Spring(Spring<T>),
}

/// Whether `target` is an `end` of a timed move over `span`, but for rounding. After a moved origin, a host
/// works its targets out with other roundings than the move has. Half of a float's digits are allowed for that.
fn is_end<T: Animatable>(end: T, target: T, span: T::Offset) -> bool {
    let allowed = span.each(f64::abs).times(sqrt(T::ROUNDING));
    T::same(end, target)
        || T::ROUNDING > 0.0 && allowed.covers(T::offset(end, target, None).each(f64::abs))
}

impl<T: Animatable> Move<T> {
    pub(super) fn resting(value: T) -> Self {
        let mut tween = Tween::new(value, value, 0.0, Ease::Linear).delay(0.0);
        tween.jump_to(value);
        Self::Timed { tween, origin: value, share: 1.0 }
    }

    /// Reads it, along `ease` if it is timed.
    fn view<R>(
        &self,
        ease: &Ease,
        read: impl FnOnce(&dyn Kinematic<Value = T, Velocity = T::Velocity>) -> R,
    ) -> R {
        match self {
            Self::Spring(spring) => read(spring),
            Self::Timed { tween, .. } => {
                let Run { leg, law, clock, .. } = &tween.inner().run;
                read(&Tween { run: Run::resume(*leg, law.along(ease), *clock) })
            }
        }
    }

    pub(super) fn motion_mut(&mut self) -> &mut dyn Retarget<Value = T> {
        match self {
            Self::Timed { tween, .. } => tween,
            Self::Spring(spring) => spring,
        }
    }

    fn motion(&self) -> &dyn Retarget<Value = T> {
        match self {
            Self::Timed { tween, .. } => tween,
            Self::Spring(spring) => spring,
        }
    }

    /// How much of its delay is left.
    fn wait(&self) -> Seconds {
        match self {
            Self::Timed { tween, .. } if !tween.arrived() => tween.wait() - tween.elapsed(),
            _ => Seconds::ZERO,
        }
    }
}

impl<T: Animatable> Course<T> {
    #[inline]
    pub(super) fn value(&self, ease: &Ease) -> T {
        let quickly = match &self.present {
            Move::Spring(spring) => Some(spring.value()),
            Move::Timed { tween, .. } => match &tween.inner().run {
                run if run.arrived() => Some(run.leg.end()),
                run => run.quick_value_by(&run.law.along(ease)),
            },
        };
        quickly.unwrap_or_else(|| self.present.view(ease, |motion| motion.value()))
    }

    pub(super) fn velocity(&self, ease: &Ease) -> T::Velocity {
        let waiting = self.present.wait() > Seconds::ZERO;
        crate::compose::scaled::<T>(
            self.present.view(ease, |motion| motion.velocity()),
            (!waiting).into(),
        )
    }

    pub(super) fn target(&self) -> T {
        self.next.map_or_else(|| self.present.motion().target(), |(target, ..)| target)
    }

    pub(super) fn arrived(&self) -> bool {
        self.next.is_none() && self.present.motion().arrived()
    }

    pub(super) fn idle(&self, ease: &Ease) -> Seconds {
        let present = self.present.wait() + self.present.view(ease, |motion| motion.idle());
        self.next.map_or(present, |(.., wait)| min(wait.left(), present.get()).into())
    }

    pub(super) fn only_loops_remain(&self) -> bool {
        self.next.is_none() && self.present.motion().only_loops_remain()
    }

    pub(super) fn advance(&mut self, dt: Seconds, ease: &Ease) -> Seconds {
        let Some((target, params, wait)) = &mut self.next else {
            return self.present.motion_mut().advance(dt);
        };
        let (left, rest) = (wait.left(), wait.advance(dt));
        let (target, params, due) = (*target, *params, wait.arrived());
        self.present.motion_mut().advance(if dt.get() > left { left.into() } else { dt });
        if !due {
            return Seconds::ZERO;
        }
        self.start_spring(target, params, ease);
        self.present.motion_mut().advance(rest).left_after(rest)
    }

    fn start_spring(&mut self, target: T, params: SpringParams, ease: &Ease) {
        self.next = None;
        if let Move::Spring(spring) = &mut self.present {
            spring.set_params(params);
            spring.set_target(target);
        } else {
            let mut spring =
                Spring::new(self.value(ease), target, params).with_velocity(self.velocity(ease));
            if let Some(tolerance) = self.tolerance {
                spring.set_tolerance(tolerance);
            }
            self.present = Move::Spring(spring);
        }
    }

    /// Lets a timed move end on `target` with no new start, if that is its own target but for rounding.
    pub(super) fn adopt(&mut self, target: T) -> bool {
        let Move::Timed { tween, .. } = &mut self.present else { return false };
        let leg = tween.inner().run.leg;
        let adopts = self.next.is_none() && !tween.arrived() && is_end(leg.to, target, leg.span);
        if adopts {
            tween.inner_mut().run.aim_leg_at(target);
        }
        adopts
    }

    /// Sends it to a new `target`. `ease` is the curve of the move that this interrupts. A timed move
    /// follows "Starting of transitions" in CSS Transitions Level 1.
    pub(super) fn send(&mut self, target: T, pace: Pace, mut delay: f64, ease: &Ease) {
        match pace {
            Pace::Spring(params) if delay > 0.0 => {
                self.next = Some((target, params, Playhead::once(delay)))
            }
            Pace::Spring(params) => self.start_spring(target, params, ease),
            Pace::Seconds(duration) => {
                let here = self.value(ease);
                let (origin, share) = match &self.present {
                    Move::Timed { tween, origin, share }
                        if !tween.arrived()
                            && is_end(*origin, target, tween.inner().run.leg.span) =>
                    {
                        let started = tween.inner().run.clock.time().is_past_start();
                        let output = if started { ease.at(tween.inner().progress()) } else { 0.0 };
                        (tween.target(), clamp((output * share + 1.0 - share).abs(), 0.0, 1.0))
                    }
                    _ => (here, 1.0),
                };
                delay *= if delay < 0.0 { share } else { 1.0 };
                let tween =
                    Tween::new(here, target, duration * share, Ease::Linear).delay(max(delay, 0.0));
                let there = T::offset(here, target, None) == Vector::ZERO;
                self.present = if there {
                    Move::resting(target)
                } else {
                    Move::Timed { tween, origin, share }
                };
                self.next = None;
            }
        }
        if delay < 0.0 {
            self.present.motion_mut().advance((-delay).into());
        }
    }

    /// Turns what is left of it into a cut, after what is left of its wait.
    pub(super) fn cut_short(&mut self, ease: &Ease) {
        let (here, target) = (self.value(ease), self.target());
        let wait = self.next.map_or(self.present.wait().get(), |(.., wait)| wait.left());
        self.present = Move::resting(here);
        self.send(target, Pace::Seconds(0.0), wait, ease);
    }

    pub(super) fn set_value(&mut self, value: T) {
        match &mut self.present {
            // It is waiting for a spring to take over.
            Move::Timed { tween, .. } if tween.arrived() => self.present = Move::resting(value),
            Move::Timed { tween, origin, share } => {
                // The stand-in's own value means nothing, so it cannot tell whether this one is new.
                tween.inner_mut().run.put(value);
                (*origin, *share) = (value, 1.0);
            }
            Move::Spring(spring) => _ = spring.set_value(value),
        }
    }

    /// Carries the whole move along, so that it ends on just `target`.
    pub(super) fn shift_target_to(&mut self, target: T, ease: &Ease) {
        if self.arrived() {
            self.present = Move::resting(target);
            return;
        }
        self.shift_to(moved(self.value(ease), T::offset(self.target(), target, None)), ease);
        // The carried target is off by a rounding.
        match (&mut self.next, &mut self.present) {
            (Some((next, ..)), _) => *next = target,
            (None, Move::Spring(spring)) => _ = spring.set_target(target),
            (None, Move::Timed { tween, .. }) => tween.inner_mut().run.aim_leg_at(target),
        }
    }

    pub(super) fn shift_to(&mut self, value: T, ease: &Ease) {
        let here = self.value(ease);
        let carry = |point: T| moved(value, T::offset(here, point, None));
        self.next = self.next.map(|(target, params, wait)| (carry(target), params, wait));
        match &mut self.present {
            Move::Spring(spring) => _ = spring.shift_to(value),
            Move::Timed { tween, origin, .. } => {
                let run = &mut tween.inner_mut().run;
                (*origin, run.leg) = (carry(*origin), run.leg.carried(run.place(), here, value));
                run.update_arrival();
            }
        }
    }
}
