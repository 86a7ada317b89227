use crate::base::error::{Error, positive};

/// The most speed, acceleration and, optionally, braking and jerk that a [`Glide`](crate::Glide) or a `Drive` may use.
///
/// ```
/// # use portamento::prelude::*;
/// let comfortable = Limits::new(2.5, 1.0)?.with_jerk(1.5)?;
/// assert!(Glide::new(0.0, 30.0, comfortable).duration().get() > 30.0 / 2.5);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    speed: f64,
    acceleration: f64,
    braking: f64,
    jerk: Option<f64>,
}

impl Limits {
    /// Limits in the value's units a second, and a second squared.
    ///
    /// # Errors
    ///
    /// Unless both are finite and positive.
    pub fn new(speed: impl Into<f64>, acceleration: impl Into<f64>) -> Result<Self, Error> {
        let (speed, acceleration) = (speed.into(), acceleration.into());
        let (speed, acceleration) =
            (positive("speed", speed)?, positive("acceleration", acceleration)?);
        Ok(Self { speed, acceleration, braking: acceleration, jerk: None })
    }

    /// Also limits how fast the acceleration changes.
    ///
    /// # Errors
    ///
    /// Unless `jerk` is finite and positive.
    pub fn with_jerk(self, jerk: impl Into<f64>) -> Result<Self, Error> {
        let jerk = jerk.into();
        Ok(Self { jerk: Some(positive("jerk", jerk)?), ..self })
    }

    /// Gives slowing down a limit of its own, which may be above or below that on acceleration. A motion that turns
    /// back brakes by this until it stands still, and then speeds up by the other.
    ///
    /// # Errors
    ///
    /// Unless `braking` is finite and positive.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let truck = Glide::new(0.0, 99.0, Limits::new(4.0, 1.0)?.with_braking(8.0)?).with_velocity(4.0);
    /// assert_eq!(truck.stopping_point(), 1.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[doc(alias = "deceleration")]
    pub fn with_braking(self, braking: impl Into<f64>) -> Result<Self, Error> {
        let braking = braking.into();
        Ok(Self { braking: positive("braking", braking)?, ..self })
    }

    /// Those of one axis, seen from something that moves along it at `pace`, with these limits on speed backward and
    /// forward.
    #[inline]
    pub(crate) fn on_axis(&self, pace: f64, speeds: [f64; 2]) -> AxisLimits {
        let Self { acceleration, braking, jerk, .. } = *self;
        AxisLimits { speeds, acceleration, braking, jerk, standstill: -pace }
    }

    /// The limit on speed.
    #[must_use]
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// The limit on acceleration.
    #[must_use]
    pub fn acceleration(&self) -> f64 {
        self.acceleration
    }

    /// The limit on slowing down, which is that on acceleration unless it has been given.
    #[must_use]
    pub fn braking(&self) -> f64 {
        self.braking
    }

    /// The limit on jerk, if there is one.
    #[must_use]
    pub fn jerk(&self) -> Option<f64> {
        self.jerk
    }
}

/// A state is within a limit up to this factor, which is wide enough for an `f32` velocity that was taken over there.
pub(crate) const LEEWAY: f64 = 1.0 + 1e-6;

/// The limits on one axis of a plan.
#[derive(Clone, Copy)]
pub(crate) struct AxisLimits {
    /// Backward and forward. Both are positive.
    pub(super) speeds: [f64; 2],
    pub(super) acceleration: f64,
    pub(super) braking: f64,
    pub(super) jerk: Option<f64>,
    /// The velocity, as the plan sees it, at which the motion truly stands still.
    pub(super) standstill: f64,
}

impl AxisLimits {
    /// The limit on an acceleration `a` at the velocity `v`. Braking that cannot be eased off to the other limit by the
    /// standstill is over its limit.
    #[inline]
    pub(super) fn most_acceleration(&self, v: f64, a: f64) -> f64 {
        let Self { acceleration, braking, jerk, standstill, .. } = *self;
        let is_braking = |jerk: f64| {
            let to_lose = (standstill - v) * a.signum();
            to_lose > 0.0 && (a - acceleration) * (a + acceleration) <= 2.0 * jerk * to_lose
        };
        if braking != acceleration && jerk.is_some_and(is_braking) { braking } else { acceleration }
    }
}
