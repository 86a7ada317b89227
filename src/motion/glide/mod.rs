mod axes;
mod change;
pub(crate) mod estimate;
mod jog;
pub(crate) mod limits;
mod phase;
pub(crate) mod plan;
mod profile;
mod pursuit;
mod shares;
mod timing;
mod veer;

use estimate::TargetEstimate;
use limits::Limits;
use plan::{Planned, Request};

use super::run::Run;
use super::shared::{debug, timeline, velocity};
use crate::base::error::{Error, or_panic};
use crate::traits::{Kinematic, Retarget};
use crate::value::leg::Leg;
use crate::value::{Animatable, checked_rate};

/// Reaches its target in the least time that its [`Limits`] allow: a
/// [`Translation`](crate::Translation) with smooth ends. For lifts, turrets and camera cranes.
///
/// It can start from any state, and be retargeted on every frame with no jump in velocity, nor in
/// acceleration under a jerk limit. A start beyond the limits gets back within them as fast as it
/// can.
///
/// A vector that starts from rest moves on a straight line, within the limits. One that is turned
/// in flight plans on perpendicular axes, each within the limits. However often it is turned, its
/// speed and acceleration then stay within √2 times their limits. Under a jerk limit that holds in
/// a plane; in space the factor is √3, and in more dimensions it is tested to be under 4.
/// [`with_strict_limits`](Self::with_strict_limits) makes it 1.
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
}

impl<T: Animatable> Glide<T> {
    /// Creates a glide that starts at rest on `from`, and reaches `to` as soon as `limits` allow.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Glide::new(0.0, 10.0, Limits::new(2.0, 1.0)?).step(1.0), 0.5);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[track_caller]
    pub fn new(from: T, to: T, limits: Limits) -> Self {
        or_panic(Self::try_new(from, to, limits))
    }

    /// Creates a glide, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If `from` or `to` is not finite.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert!(Glide::try_new(0.0, f64::INFINITY, Limits::new(2.0, 1.0)?).is_err());
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn try_new(from: T, to: T, limits: Limits) -> Result<Self, Error> {
        let leg = Leg::try_new(from, to)?;
        let run = Run::new(leg, Planned::new(leg.span, Request::at_rest(limits)));
        Ok(Self { run, estimate: TargetEstimate::AT_REST })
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

    velocity!("Glide::new(0.0, 1.0, Limits::new(2.0, 1.0)?)", alter);

    /// Gives the glide an acceleration to start with. That matters only under a jerk limit.
    ///
    /// # Panics
    ///
    /// If `acceleration` is not finite.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let limits = Limits::new(2.0, 1.0)?.with_jerk(1.0)?;
    /// assert_eq!(Glide::new(0.0, 9.0, limits).with_acceleration(0.5).acceleration(), 0.5);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[track_caller]
    pub fn with_acceleration(mut self, acceleration: T::Velocity) -> Self {
        let acceleration = or_panic(checked_rate::<T>("acceleration", acceleration));
        self.alter(|_, start| start.acceleration = acceleration);
        self
    }

    /// The glide's present acceleration.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Glide::new(0.0, -9.0, Limits::new(2.0, 1.0)?).acceleration(), -1.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn acceleration(&self) -> T::Velocity {
        T::to_velocity(self.run.acceleration(self.run.place()))
    }

    /// Makes a glide of a vector keep its limits on speed and acceleration however it is turned, as a machine must.
    /// A number always does.
    ///
    /// | Limits | It then | Which costs |
    /// |---|---|---|
    /// | no jerk limit | veers onto a straight line to its target before it goes on | nothing from rest; for a turn, about the time to stop at most |
    /// | a jerk limit | gives each axis 1/√2 of the limits in a plane, and 1/√3 in space | up to that factor in time, also from rest |
    ///
    /// Under a jerk limit, the promise holds in up to three dimensions, and the whole of the top speed is there for
    /// matching a moving target or holding a velocity. With no jerk limit, a limit on braking makes it veer in any case.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut head = Glide::new([0.0, 0.0], [9.0, 0.0], Limits::new(2.0, 4.0)?).with_strict_limits();
    /// head.step(1.0);
    /// head.set_target([1.5, 9.0]);
    /// head.step(0.3);
    /// assert!(f64::hypot(head.velocity()[0], head.velocity()[1]) <= 2.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn with_strict_limits(mut self) -> Self {
        if !self.has_strict_limits() {
            self.alter(|law, _| law.request.strict = true);
        }
        self
    }

    /// Whether the glide has been given [strict limits](Self::with_strict_limits).
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert!(!Glide::new(0.0, 9.0, Limits::new(2.0, 1.0)?).has_strict_limits());
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn has_strict_limits(&self) -> bool {
        self.run.law.request.strict
    }

    /// The glide's limits.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Glide::new(0.0, 9.0, Limits::new(2.0, 1.0)?).limits().speed(), 2.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn limits(&self) -> Limits {
        self.run.law.request.limits
    }

    /// Changes the glide's limits from now on.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut cart = Glide::new(0.0, 99.0, Limits::new(4.0, 1.0)?).with_velocity(4.0);
    /// cart.set_limits(Limits::new(1.0, 1.0)?);
    /// cart.step(3.0);
    /// assert_eq!(cart.velocity(), 1.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn set_limits(&mut self, limits: Limits) {
        if limits != self.limits() {
            self.alter(|law, _| law.request.limits = limits);
        }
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
        if self.run.law.is_endless() || !T::same(self.run.leg.to, target) {
            self.end_jog();
            self.run.send_to(target);
            self.estimate = TargetEstimate::AT_REST;
        }
        self.run.leg.to = target;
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
            (self.run.law.request.jog, self.estimate) = (None, TargetEstimate::AT_REST);
        }
        self.run.jump_to(value)
    }

    fn shift_to(&mut self, value: T) -> bool {
        self.run.shift_to(value)
    }
}

timeline!(Glide<T>);
debug!(Glide: limits, has_strict_limits);
