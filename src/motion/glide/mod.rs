mod change;
pub(crate) mod estimate;
mod jog;
pub(crate) mod limits;
pub(crate) mod phase;
pub(crate) mod plan;
pub(crate) mod profile;
mod pursuit;
mod swerve;
mod timing;
pub(crate) mod turn;

use estimate::TargetEstimate;
use limits::Limits;
use plan::{Planned, Request};
use turn::{Intention, is_small_change};

use super::run::Run;
use super::shared::{impl_debug, impl_motion, velocity_methods};
use crate::base::error::{Error, or_panic};
use crate::traits::{Kinematic, Retarget};
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector, checked_rate};

/// Reaches its target in the least time that its [`Limits`] allow: a
/// [`Translation`](crate::Translation) with smooth ends. For lifts, turrets and camera cranes.
///
/// It can start from any state, and be retargeted on every frame with no jump in velocity, nor in
/// acceleration under a jerk limit. A start beyond the limits gets back within them as fast as it
/// can.
///
/// The limits of a vector are on its length, in any number of dimensions. From rest it moves on a straight line, in the
/// least time. Turned in flight, it curves onto a straight line to its target, in nearly the least.
///
/// To catch a target that moves, use [`track`](Self::track). To hold a velocity, use
/// [`set_target_velocity`](Self::set_target_velocity), and to brake, [`stop`](Self::stop).
///
/// ```
/// # use portamento::prelude::*;
/// let mut lift = Glide::new(0.0, 10.0, Limits::new(2.0, 1.0)?);
/// assert_eq!(lift.duration().get(), 7.0);
/// lift.step(3.0);
/// lift.set_target(0.0);
/// assert_eq!(lift.velocity(), 2.0);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
#[doc(alias("trapezoidal", "s_curve"))]
pub struct Glide<T: Animatable> {
    pub(crate) run: Run<T, Planned<T::Offset>>,
    /// What the frames that it has tracked say of the target.
    pub(crate) estimate: TargetEstimate<T::Offset>,
    /// What it was about to do as the last tracked frame ended.
    pub(crate) chase: Option<Intention<T::Offset>>,
}

impl<T: Animatable> Glide<T> {
    /// Creates a glide that starts at rest on `from`, and reaches `to` as soon as `limits` allow.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(from: T, to: T, limits: Limits) -> Self {
        Self::on(or_panic(Leg::try_new(from, to)), limits)
    }

    /// Creates a glide, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If `from` or `to` is not finite.
    pub fn try_new(from: T, to: T, limits: Limits) -> Result<Self, Error> {
        Ok(Self::on(Leg::try_new(from, to)?, limits))
    }

    #[inline]
    fn on(leg: Leg<T>, limits: Limits) -> Self {
        let run = Run::new(leg, Planned::new(leg.span, Request::at_rest(limits)));
        Self { run, estimate: TargetEstimate::AT_REST, chase: None }
    }

    /// Creates a glide with the value and the velocity that another motion has now.
    ///
    /// # Panics
    ///
    /// If `to`, or what `motion` reports, is not finite.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let belt = Translation::new(0.0, 9.0, 1.5);
    /// assert_eq!(Glide::take_over(&belt, 4.0, Limits::new(2.0, 1.0)?).velocity(), 1.5);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[track_caller]
    pub fn take_over<M>(motion: &M, to: T, limits: Limits) -> Self
    where
        M: Kinematic<Value = T, Velocity = T::Velocity> + ?Sized,
    {
        Self::new(motion.value(), to, limits).with_velocity(motion.velocity())
    }

    velocity_methods!(alter);

    /// Gives the glide an acceleration to start with. That matters only under a jerk limit.
    ///
    /// # Panics
    ///
    /// If `acceleration` is not finite.
    #[track_caller]
    pub fn with_acceleration(mut self, acceleration: T::Velocity) -> Self {
        let acceleration = or_panic(checked_rate::<T>("acceleration", acceleration));
        self.alter(|_, start| start.acceleration = acceleration);
        self
    }

    /// The glide's present acceleration.
    #[must_use]
    pub fn acceleration(&self) -> T::Velocity {
        T::to_velocity(self.run.acceleration(self.run.place()))
    }

    /// The glide's limits.
    #[must_use]
    pub fn limits(&self) -> Limits {
        self.run.law.request.limits
    }

    /// Changes the glide's limits from now on.
    pub fn set_limits(&mut self, limits: Limits) {
        if limits != self.limits() {
            let numbers = |it: Limits| {
                [it.speed(), it.acceleration(), it.braking(), it.jerk().unwrap_or(0.0)]
            };
            let mut pairs = numbers(self.limits()).into_iter().zip(numbers(limits));
            let is_outdated =
                T::Offset::LEN > 1 && !pairs.all(|(old, new)| is_small_change(old, new, old));
            self.alter(|law, _| (law.request.limits, law.is_outdated) = (limits, is_outdated));
        }
    }

    /// Sets out for `target`, which is fit to move.
    #[inline]
    fn send_to(&mut self, target: T) {
        self.end_jog();
        self.run.send_to(target);
        (self.estimate, self.chase) = (TargetEstimate::AT_REST, None);
    }
}

impl<T: Animatable> Retarget for Glide<T> {
    fn target(&self) -> T {
        if self.run.law.is_endless() { self.stopping_point() } else { self.run.leg.to }
    }

    #[inline]
    fn set_target(&mut self, target: T) -> bool {
        if T::fault(target).is_some() {
            return false;
        }
        if !T::same(self.target(), target) {
            self.send_to(target);
        } else if !self.run.law.is_endless() {
            self.run.leg.to = target;
        }
        true
    }

    /// A jog goes on from `value`.
    fn set_value(&mut self, value: T) -> bool {
        if T::fault(value).is_none()
            && !self.run.law.is_endless()
            && !T::same(self.run.value(), value)
        {
            self.end_jog();
        }
        self.run.set_value(value)
    }

    fn jump_to(&mut self, value: T) -> bool {
        if T::fault(value).is_none() {
            (self.run.law.request.jog, self.estimate, self.chase) =
                (None, TargetEstimate::AT_REST, None);
        }
        self.run.jump_to(value)
    }

    fn shift_to(&mut self, value: T) -> bool {
        self.run.shift_to(value)
    }
}

impl_motion!(Glide<T>);
impl_debug!(Glide: limits);
