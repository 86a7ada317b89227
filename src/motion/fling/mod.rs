mod aim;
pub(crate) mod bounds;
pub(crate) mod law;
#[cfg(feature = "serde")]
pub(crate) mod resume;
mod snap;

use bounds::{Bounds, coast_from};
use law::Coasting;

use super::run::Run;
use super::shared::{impl_debug, impl_motion, tolerance_methods};
use super::tolerance::Tolerance;
use crate::base::error::{Error, non_negative, or_panic};
use crate::motion::spring::params::SpringParams;
use crate::traits::Kinematic;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector, checked, checked_rate};

/// Coasts under friction: the velocity shrinks as `exp(-friction t)`. For a list that a finger has
/// let go of. iOS uses a friction of 2.002, or 10.05 for a quick stop.
///
/// Its [target](crate::Retarget::target) is where it will rest. Setting one aims it there with no jump in
/// velocity. A fling is the same as a critically damped spring of angular frequency `friction`
/// whose target is the natural resting point, so aiming only moves that spring's target. It brakes
/// up to ten times as hard for a target that it would otherwise pass. To choose the spring
/// yourself, use [`with_snap_spring`](Self::with_snap_spring).
///
/// With no friction it coasts for ever: it cannot be aimed, and its target is where it set out.
///
/// ```
/// # use portamento::prelude::*;
/// let mut list = Fling::new(0.0, 900.0, 2.0);
/// assert_eq!(list.target(), 450.0);
/// list.snap_to_pages(0.0, 320.0);
/// assert_eq!(list.step(20.0), 320.0);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
#[doc(alias("inertia", "momentum", "decay"))]
pub struct Fling<T: Animatable> {
    pub(crate) run: Run<T, Coasting<T::Offset>>,
    pub(crate) bounds: Option<Bounds<T>>,
    /// Its target was given, and is not where it happens to come to rest.
    pub(crate) aimed: bool,
    /// The origin has moved since the present move began, so that move does not follow from the bounds.
    pub(crate) is_shifted: bool,
    pub(crate) snap_spring: Option<SpringParams>,
}

impl<T: Animatable> Fling<T> {
    /// Creates a fling that coasts from `from` at `velocity`, slowed by `friction`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(from: T, velocity: T::Velocity, friction: impl Into<f64>) -> Self {
        or_panic(Self::try_new(from, velocity, friction))
    }

    /// Creates a fling, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or `friction` is negative.
    pub fn try_new(
        from: T,
        velocity: T::Velocity,
        friction: impl Into<f64>,
    ) -> Result<Self, Error> {
        let start = Leg::exactly(checked("from", from)?);
        let law = Coasting::new(
            checked_rate::<T>("velocity", velocity)?,
            friction.into(),
            Tolerance::FITTED,
        )?;
        let (leg, law) = coast_from(start, law, None, Vector::ZERO);
        let run = Run::new(leg, law);
        Ok(Self { run, bounds: None, aimed: false, is_shifted: false, snap_spring: None })
    }

    /// Creates a fling with the value and the velocity that another motion has now.
    ///
    /// # Panics
    ///
    /// As [`new`](Self::new) does.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Fling::take_over(&Translation::new(0.0, 9.0, 6.0), 2.0).velocity(), 6.0);
    /// ```
    #[track_caller]
    pub fn take_over<M>(motion: &M, friction: impl Into<f64>) -> Self
    where
        M: Kinematic<Value = T, Velocity = T::Velocity> + ?Sized,
    {
        Self::new(motion.value(), motion.velocity(), friction)
    }

    tolerance_methods!();

    /// Throws the fling afresh from where it is; `false`, and no change, if `velocity` is not finite.
    pub fn set_velocity(&mut self, velocity: T::Velocity) -> bool {
        let Ok(velocity) = checked_rate::<T>("velocity", velocity) else { return false };
        let (leg, law) = self.present();
        self.release(
            Leg::shown((leg.from, leg.residue)),
            Coasting { velocity, ..law },
            Vector::ZERO,
        );
        true
    }

    /// The fling's friction.
    #[must_use]
    pub fn friction(&self) -> f64 {
        self.run.law.friction
    }

    /// Changes the fling's friction from now on; `false`, and no change, if that is negative or not finite.
    /// A fling that is aimed, or is springing back from a bound, finishes that first.
    pub fn set_friction(&mut self, friction: impl Into<f64>) -> bool {
        let friction = friction.into();
        let Ok(friction) = non_negative("friction", friction) else { return false };
        if friction != self.friction() {
            let (leg, law) = self.present();
            let law = Coasting { friction, ..law };
            if self.aimed {
                self.set_out(leg, law);
            } else {
                self.release((leg.from, leg.residue), law, self.held(&leg, &law));
            }
        }
        true
    }

    /// The rest of its leg, and its law from now on. One that has arrived is at rest on its target.
    fn present(&self) -> (Leg<T>, Coasting<T::Offset>) {
        if self.run.arrived() {
            let law = self.run.law.after(f64::INFINITY, Vector::ZERO);
            return (Leg::new((self.run.leg.end(), Vector::ZERO), self.run.leg.end(), None), law);
        }
        let place = self.run.place();
        (self.run.rest_of_leg(place), self.run.law.after(self.run.now(), self.run.rate(place)))
    }

    fn set_out(&mut self, leg: Leg<T>, law: Coasting<T::Offset>) {
        let walls = self.bounds.and_then(|bounds| bounds.walls(leg.to));
        (self.run.law, self.is_shifted) = (Coasting { walls, ..law }, false);
        self.run.begin(leg);
    }

    /// Lets it coast from `start`, with no aim. See [`coast_from`] for `held`.
    fn release(&mut self, start: (T, T::Offset), law: Coasting<T::Offset>, held: T::Offset) {
        let (leg, law) = coast_from(self.within_walls(start), law, self.bounds, held);
        self.aimed = false;
        self.set_out(leg, law);
    }
}

impl_motion!(Fling<T>);
impl_debug!(Fling: friction, tolerance, bounds, has_hard_bounds, snap_spring);
