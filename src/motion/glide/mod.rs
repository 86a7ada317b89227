pub(crate) mod limits;
mod profile;

use limits::Limits;
use profile::{Profile, State};

use super::leg::{Leg, Place};
use super::run::{Law, Run, Start};
use super::shared::{retarget, timeline, velocity};
use crate::base::error::or_panic;
use crate::base::math::max;
use crate::value::{Animatable, Vector, checked_rate};
use crate::{Error, Kinematic};

/// Reaches its target in the least time that its [`Limits`] allow: a
/// [`Translation`](crate::Translation) with smooth ends. For lifts, turrets and camera cranes.
///
/// It can start from any state, and be retargeted on every frame with no jump in velocity, nor in
/// acceleration under a jerk limit. A start beyond the limits gets back within them as fast as it
/// can.
///
/// A vector that starts from rest moves on a straight line, within the limits. One that is turned
/// in flight plans along the line to its target and across it, each within the limits. However
/// often it is turned, its speed and acceleration then stay within √2 times their limits if jerk
/// is free (by proof), and within twice if it is limited (by test).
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
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Glide<T: Animatable> {
    pub(crate) run: Run<T, Planned<T::Offset>>,
}

impl<T: Animatable> Glide<T> {
    /// Sets out from rest.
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

    /// The same, for values that may be bad.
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
        Ok(Self { run: Run::new(leg, Planned::new(leg.span, Vector::ZERO, Vector::ZERO, limits)) })
    }

    /// Sets out with the value and the velocity that another motion has now.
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

    velocity!("Glide::new(0.0, 1.0, Limits::new(2.0, 1.0)?)");

    /// Gives it an acceleration to start with. That matters only under a jerk limit.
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
        self.run.alter(|_, start| start.acceleration = acceleration);
        self
    }

    /// Its present acceleration.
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

    /// Its limits.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Glide::new(0.0, 9.0, Limits::new(2.0, 1.0)?).limits().speed(), 2.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn limits(&self) -> Limits {
        self.run.law.limits
    }

    /// Changes its limits from now on.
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
            self.run.alter(|law, _| law.limits = limits);
        }
    }
}

timeline!(Glide<T>);
retarget!(Glide<T>);

/// One profile for each of up to three perpendicular axes, which between them hold the way to the
/// target, the velocity and the acceleration.
///
/// Why the speed stays within `√2 V` without a jerk limit: only two axes are in use. Beyond that
/// speed one of them is over `V`, and so brakes at `A`, while the other either does the same or is
/// the slower and gains at most `A`. So the speed cannot grow there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Planned<V> {
    pub(crate) limits: Limits,
    /// The state at the start.
    pub(crate) velocity: V,
    pub(crate) acceleration: V,
    axes: [(V, Profile); 3],
    used: usize,
}

impl<V: Vector> Planned<V> {
    #[inline]
    pub(crate) fn new(span: V, velocity: V, acceleration: V, limits: Limits) -> Self {
        let mut law = Self {
            limits,
            velocity,
            acceleration,
            axes: [(V::ZERO, Profile::default()); 3],
            used: 0,
        };
        law.plan(span);
        law
    }

    fn plan(&mut self, span: V) {
        let acceleration = if self.limits.jerk().is_some() { self.acceleration } else { V::ZERO };
        let state = [span, self.velocity, acceleration];
        self.used = 0;
        for (index, vector) in state.into_iter().enumerate() {
            if self.used == V::LEN {
                break;
            }
            // Twice, since one pass leaves a rounding error that is large beside a small rest.
            let known = self.axes[..self.used].iter().map(|(axis, _)| *axis);
            let rest = known
                .clone()
                .chain(known)
                .fold(vector, |rest, axis| rest.minus(axis.times(rest.dot(axis))));
            let (axis, size) = rest.saturated().polar();
            if size > 1e-14 * vector.length() {
                // The earlier vectors lie wholly in the earlier axes.
                let part = |i: usize| if i < index { 0.0 } else { state[i].dot(axis).saturated() };
                self.axes[self.used] =
                    (axis, Profile::plan(part(0), part(1), part(2), &self.limits));
                self.used += 1;
            }
        }
        for unused in self.axes.iter_mut().take(V::LEN).skip(self.used) {
            *unused = (V::ZERO, Profile::default());
        }
    }

    #[inline]
    fn total(&self, t: f64, part: impl Fn(State) -> f64) -> V {
        let parts =
            self.axes[..self.used].iter().map(|(axis, profile)| axis.times(part(profile.at(t))));
        parts.fold(V::ZERO, V::plus)
    }
}

impl<V: Vector> Law<V> for Planned<V> {
    const INERTIA: u8 = 2;

    #[inline]
    fn place(&self, span: V, t: f64) -> Place<V> {
        Place::start(span).shifted(self.total(t, |state| state.p))
    }

    fn velocity(&self, _: V, t: f64) -> V {
        if t == 0.0 { self.velocity } else { self.total(t, |state| state.v) }
    }

    fn acceleration(&self, _: V, t: f64) -> V {
        if t == 0.0 && self.limits.jerk().is_some() {
            self.acceleration
        } else {
            self.total(t, |state| state.a)
        }
    }

    fn duration(&self, _: V) -> f64 {
        self.axes[..self.used]
            .iter()
            .fold(0.0, |longest, (_, profile)| max(profile.duration, longest))
    }

    fn restart(&mut self, start: Start<V>) {
        (self.velocity, self.acceleration) = (start.velocity, start.acceleration);
        self.plan(start.span);
    }
}
