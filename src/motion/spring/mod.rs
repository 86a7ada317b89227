pub(crate) mod law;
pub(crate) mod params;

use law::Oscillating;
use params::SpringParams;

use super::law::{Law, Start};
use super::run::Run;
use super::shared::{impl_debug, impl_motion, impl_retarget, tolerance_methods, velocity_methods};
use super::tolerance::Tolerance;
use crate::base::error::{Error, or_panic, positive};
use crate::base::math::oscillator::Oscillator;
use crate::base::time::Seconds;
use crate::ease::curve::Ease;
use crate::traits::Kinematic;
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector, checked_rate};

/// A damped spring, exact from undamped to hugely overdamped. It keeps its velocity through every
/// change of target or parameters.
///
/// It arrives when it comes within its tolerance for the last time.
///
/// ```
/// # use portamento::prelude::*;
/// let mut drawer = Spring::new(0.0, 300.0, SpringParams::duration_bounce(0.5, 0.3)?);
/// assert!(drawer.step(0.35) > 300.0);
/// drawer.set_target(0.0);
/// assert_eq!(drawer.step(5.0), 0.0);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
#[doc(alias("SmoothDamp", "smooth_damp", "damping"))]
pub struct Spring<T: Animatable> {
    pub(crate) run: Run<T, Oscillating<T::Offset>>,
}

impl<T: Animatable> Spring<T> {
    /// Creates a spring that starts at rest on `from`, and is pulled toward `to`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(from: T, to: T, params: SpringParams) -> Self {
        or_panic(Self::try_new(from, to, params))
    }

    /// Creates a spring, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If `from` or `to` is not finite.
    pub fn try_new(from: T, to: T, params: SpringParams) -> Result<Self, Error> {
        let law = Oscillating::new(params, Vector::ZERO, Tolerance::FITTED);
        Ok(Self { run: Run::new(Leg::try_new(from, to)?, law) })
    }

    /// Creates a spring with the value and the velocity that another motion has now.
    ///
    /// # Panics
    ///
    /// If `to`, or what `motion` reports, is not finite.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let thrown = Fling::new(0.0, 800.0, 2.0);
    /// assert_eq!(Spring::take_over(&thrown, 50.0, SpringParams::default()).velocity(), 800.0);
    /// ```
    #[track_caller]
    pub fn take_over<M>(motion: &M, to: T, params: SpringParams) -> Self
    where
        M: Kinematic<Value = T, Velocity = T::Velocity> + ?Sized,
    {
        Self::new(motion.value(), to, params).with_velocity(motion.velocity())
    }

    velocity_methods!(kick);
    fn has_hard_stop(&self) -> bool {
        self.run.law.has_hard_stop
    }

    tolerance_methods!();

    /// Makes the spring stop dead when it first reaches its target, on this move and on every later one. It then
    /// arrives at speed, as a latch does, and never overshoots. Each axis of a vector stops by itself.
    ///
    /// A spring that has arrived and is kicked stops when it is back. One that is still on its way stops on the target,
    /// however near that is, so give it a [tolerance](Self::with_tolerance) above the noise of its target.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut door = Spring::new(0.0, 1000.0, SpringParams::duration_bounce(0.5, 0.3)?).with_hard_stop();
    /// assert!(door.step(0.25) < 1000.0);
    /// assert_eq!((door.step(0.05), door.arrived()), (1000.0, true));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[doc(alias("clamp", "overshootClamping"))]
    pub fn with_hard_stop(mut self) -> Self {
        if !self.has_hard_stop() {
            self.run.alter(|law, _| law.has_hard_stop = true);
        }
        self
    }

    /// A kick: adds `change` to its velocity. One that is not finite is refused with `false`.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut recoil = Spring::new(0.0, 0.0, SpringParams::default());
    /// recoil.impulse(-20.0);
    /// assert!(recoil.step(0.05) < 0.0);
    /// ```
    pub fn impulse(&mut self, change: T::Velocity) -> bool {
        let Ok(change) = checked_rate::<T>("change", change) else { return false };
        self.kick(|_, start| start.velocity = start.velocity.plus(change).saturated());
        true
    }

    /// Sets out again with another velocity. What is left beneath an arrival must not decide a hard stop.
    fn kick(&mut self, change: impl FnOnce(&mut Oscillating<T::Offset>, &mut Start<T::Offset>)) {
        if self.has_hard_stop() && self.run.arrived() {
            self.run.jump_to(self.run.value());
        }
        self.run.alter(change);
    }

    /// The spring's parameters.
    #[must_use]
    pub fn params(&self) -> SpringParams {
        SpringParams(self.run.law.oscillator)
    }

    /// Changes the spring's parameters from now on.
    pub fn set_params(&mut self, params: SpringParams) {
        if params != self.params() {
            self.run.alter(|law, _| law.oscillator = params.0);
        }
    }

    /// Steps by `dt`, during which the target has moved steadily to `target`, and returns the new
    /// value. Uneven frames then do not shake it, as they do with `set_target` and `step`.
    ///
    /// A target that is not finite is ignored. One that has leapt instead of moving, as after a
    /// `jump_to`, should go to `set_target` first.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut camera = Spring::new(0.0_f32, 0.0, SpringParams::smooth_time(0.25)?);
    /// // Behind a target at 10 a second, it settles a quarter of a second behind.
    /// assert_eq!(camera.track(100.0, 10.0), 97.5);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn track(&mut self, target: T, dt: impl Into<Seconds>) -> T {
        if self.has_hard_stop() {
            let oscillator = self.run.law.oscillator;
            return self.run.track_by_axis(target, dt.into(), |gap, velocity, shift, dt| {
                oscillator.chase(gap, velocity, shift, dt)
            });
        }
        // The law is linear, so its answer is that to the old target held still, plus that from rest to a target which ramps by
        // `shift` in the time `t`. A ramp is the integral of a step. So if the law has made the part `G(t)` of a step, it has made
        // `shift ∫G / t` of the ramp, and has the velocity `shift G(t) / t`.
        self.run.track_by(target, dt.into(), |run, shift, seconds| {
            let response = run.law.oscillator.response(seconds);
            let moved = shift.times(run.law.oscillator.mean_gone(response, seconds));
            run.clock.add(seconds);
            let (span, t) = (run.leg.span, run.clock.now());
            let held = run.law.place(span, t);
            let rate = run.law.velocity(span, t).plus(shift.times(response.gone / seconds));
            (Place { left: held.left.plus(shift), ..held }.shifted(moved), rate)
        })
    }

    /// How long from now the spring arrives, if it is left alone; infinite if never.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let undamped = Spring::new(0.0, 1.0, SpringParams::frequency(1.0, 0.0)?);
    /// assert_eq!(undamped.settles_in(), Seconds::INFINITY);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn settles_in(&self) -> Seconds {
        self.run.time_left().into()
    }

    /// The rest of the spring's move as a curve and a duration, for a [`Tween`](crate::Tween) or for CSS.
    ///
    /// The curve is within the spring's tolerance of it. Any velocity across the line to the target
    /// is left out.
    ///
    /// # Errors
    ///
    /// If it is on its target, has arrived, never will, or swings more than 10,000 times first.
    ///
    /// ```
    /// # #[cfg(feature = "alloc")] {
    /// # use portamento::prelude::*;
    /// let spring = Spring::new(0.0, 1.0, SpringParams::duration_bounce(0.5, 0.3)?);
    /// let (curve, duration) = spring.to_ease()?;
    /// let css = format!("transition: left {:.3}s {}", duration.get(), curve.to_css(0.002)?);
    /// assert!(css.contains("s linear(0 0%, ") && curve.inverse(1.04).is_some());
    /// # }
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn to_ease(&self) -> Result<(Ease, Seconds), Error> {
        let time = positive("the time to settle", self.run.time_left())?;
        let place = self.run.place();
        let (direction, gap) = place.left.polar();
        let closing = self.run.rate(place).dot(direction) / positive("the distance to go", gap)?;
        let Oscillator { stiffness, damping, .. } = self.run.law.oscillator;
        Ok((Ease::damped(stiffness * time * time, damping * time, closing * time)?, time.into()))
    }
}

impl_motion!(Spring<T>);
impl_retarget!(Spring);
impl_debug!(Spring: params, tolerance, has_hard_stop);
