use core::f64::consts::TAU;
use core::fmt;

use crate::base::error::{Error, non_negative, positive, within};
use crate::base::math::oscillator::Oscillator;
use crate::base::math::sqrt;
use crate::base::time::Seconds;

/// How a [`Spring`](crate::Spring) feels, in whichever terms you think of it.
///
/// Every constructor returns an error that names a parameter which is not finite or out of range.
/// Over the mass, the stiffness must come to between 1e-30 and 1e30, and the damping to at most
/// 1e30.
///
/// ```
/// # use portamento::prelude::*;
/// assert_eq!(SpringParams::physical(2.0, 200.0, 40.0)?, SpringParams::smooth_time(0.2)?);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq)]
pub struct SpringParams(pub(crate) Oscillator);

impl SpringParams {
    /// The spring `mass x'' + damping x' + stiffness (x - target) = 0`.
    ///
    /// # Errors
    ///
    /// Unless `mass` and `stiffness` are positive, and `damping` is at least 0.
    pub fn physical(
        mass: impl Into<f64>,
        stiffness: impl Into<f64>,
        damping: impl Into<f64>,
    ) -> Result<Self, Error> {
        let (mass, stiffness, damping) = (mass.into(), stiffness.into(), damping.into());
        let mass = positive("mass", mass)?;
        let stiffness = positive("stiffness", stiffness)? / mass;
        let damping = non_negative("damping", damping)? / mass;
        Ok(Self(Oscillator::new(
            within("stiffness / mass", stiffness, 1e-30..=1e30, "from 1e-30 to 1e30")?,
            within("damping / mass", damping, ..=1e30, "at most 1e30")?,
        )))
    }

    /// A spring by its undamped swings a second, and its damping ratio: 0 rings for
    /// ever, 1 is the quickest that does not ring, and more than 1 creeps.
    ///
    /// # Errors
    ///
    /// Unless `frequency` is from 1e-14 to 1e14, and `damping_ratio` from 0 to 1e14.
    pub fn frequency(
        frequency: impl Into<f64>,
        damping_ratio: impl Into<f64>,
    ) -> Result<Self, Error> {
        let omega = TAU * moderate("frequency", frequency.into())?;
        Self::angular(omega, checked_ratio(damping_ratio.into())?)
    }

    /// A spring as in Jetpack Compose and Material: its stiffness for a mass of 1, and its damping ratio.
    ///
    /// # Errors
    ///
    /// Unless `stiffness` is from 1e-30 to 1e30, and `damping_ratio` from 0 to 1e14.
    pub fn stiffness_damping_ratio(
        stiffness: impl Into<f64>,
        damping_ratio: impl Into<f64>,
    ) -> Result<Self, Error> {
        let stiffness = stiffness.into();
        let ratio = checked_ratio(damping_ratio.into())?;
        Self::physical(1.0, stiffness, 2.0 * ratio * sqrt(stiffness))
    }

    /// A spring as in SwiftUI: `duration` is the undamped period. A `bounce` of 0 does not ring, 1 rings for
    /// ever, and a negative one creeps.
    ///
    /// # Errors
    ///
    /// Unless `duration` is from 1e-14 to 1e14, and `bounce` above -1 and at most 1.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let params = SpringParams::duration_bounce(0.5, 0.3)?;
    /// assert_eq!(format!("{:.1} {:.1}", params.stiffness(), params.damping()), "157.9 17.6");
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn duration_bounce(
        duration: impl Into<Seconds>,
        bounce: impl Into<f64>,
    ) -> Result<Self, Error> {
        let bounce = bounce.into();
        let omega = TAU / time("duration", duration.into())?;
        within("bounce", bounce, (-1_f64).next_up()..=1.0, "more than -1 and at most 1")?;
        Self::angular(omega, ratio_of_bounce(bounce))
    }

    /// A spring as in Unity's `SmoothDamp`: critically damped, with an angular frequency of
    /// `2 / smooth_time`. It trails a steadily moving target by that time.
    ///
    /// # Errors
    ///
    /// Unless `smooth_time` is from 1e-14 to 1e14.
    pub fn smooth_time(smooth_time: impl Into<Seconds>) -> Result<Self, Error> {
        Self::angular(2.0 / time("smooth_time", smooth_time.into())?, 1.0)
    }

    /// A critically damped spring that, from rest, is half way after `half_life`.
    ///
    /// # Errors
    ///
    /// Unless `half_life` is from 1e-14 to 1e14.
    pub fn half_life(half_life: impl Into<Seconds>) -> Result<Self, Error> {
        /// The root of `(1 + x) exp(-x) = 1/2`.
        const HALVES_AT: f64 = 1.678_346_990_016_660_5;
        Self::angular(HALVES_AT / time("half_life", half_life.into())?, 1.0)
    }

    /// A spring by mass, stiffness and damping, in a `const` or a `static`, where bad numbers stop the build.
    ///
    /// # Panics
    ///
    /// Where `physical` gives an error.
    #[must_use]
    #[track_caller]
    pub const fn const_physical(mass: f64, stiffness: f64, damping: f64) -> Self {
        let (stiffness, damping) = (stiffness / mass, damping / mass + 0.0);
        assert!(
            mass > 0.0 && matches!(stiffness, 1e-30..=1e30),
            "`mass` must be more than 0, and `stiffness / mass` from 1e-30 to 1e30"
        );
        assert!(matches!(damping, 0.0..=1e30), "`damping / mass` must be from 0 to 1e30");
        Self(Oscillator::const_new(stiffness, damping))
    }

    /// A spring by duration and bounce, in a `const` or a `static`, where bad numbers stop
    /// the build.
    ///
    /// # Panics
    ///
    /// Where `duration_bounce` gives an error.
    ///
    /// ```
    /// # use portamento::SpringParams;
    /// const BOUNCY: SpringParams = SpringParams::const_duration_bounce(0.5, 0.3);
    /// assert_eq!(SpringParams::duration_bounce(0.5, 0.3), Ok(BOUNCY));
    /// ```
    #[must_use]
    #[track_caller]
    pub const fn const_duration_bounce(seconds: f64, bounce: f64) -> Self {
        assert!(matches!(seconds, 1e-14..=1e14), "`seconds` must be from 1e-14 to 1e14");
        assert!(bounce > -1.0 && bounce <= 1.0, "`bounce` must be more than -1 and at most 1");
        let omega = TAU / seconds;
        Self::const_physical(1.0, omega * omega, 2.0 * ratio_of_bounce(bounce) * omega)
    }

    pub(crate) fn angular(omega: f64, damping_ratio: f64) -> Result<Self, Error> {
        Self::physical(1.0, omega * omega, 2.0 * damping_ratio * omega)
    }

    /// The stiffness, for a mass of 1.
    #[must_use]
    pub fn stiffness(&self) -> f64 {
        self.0.stiffness
    }

    /// The damping coefficient, for a mass of 1.
    #[must_use]
    pub fn damping(&self) -> f64 {
        self.0.damping
    }

    /// The damping as a part of the critical damping.
    #[must_use]
    pub fn damping_ratio(&self) -> f64 {
        self.0.damping / (2.0 * sqrt(self.0.stiffness))
    }
}

const fn ratio_of_bounce(bounce: f64) -> f64 {
    if bounce < 0.0 { 1.0 / (1.0 + bounce) } else { 1.0 - bounce }
}

fn moderate(name: &'static str, value: f64) -> Result<f64, Error> {
    within(name, value, 1e-14..=1e14, "more than 0 (from 1e-14 to 1e14)")
}

fn checked_ratio(damping_ratio: f64) -> Result<f64, Error> {
    within("damping_ratio", damping_ratio, 0.0..=1e14, "from 0 to 1e14")
}

fn time(name: &'static str, time: Seconds) -> Result<f64, Error> {
    moderate(name, time.checked(name)?)
}

/// A quick spring that does not ring: a stiffness of 169 and a damping of 26.
impl Default for SpringParams {
    fn default() -> Self {
        Self(Oscillator::new(169.0, 26.0))
    }
}

impl fmt::Debug for SpringParams {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SpringParams")
            .field("stiffness", &self.stiffness())
            .field("damping", &self.damping())
            .finish()
    }
}
