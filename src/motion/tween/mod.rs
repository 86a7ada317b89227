pub(crate) mod blend;
mod fill;
pub(crate) mod law;
pub(crate) mod onset;
pub(crate) mod pace;
mod retarget;

use core::fmt;

use law::Warped;
use pace::Pace;

use super::run::Run;
use super::shared::impl_motion;
use crate::base::error::{Error, or_panic};
use crate::base::math::min;
use crate::base::time::Seconds;
use crate::ease::curve::Ease;
use crate::traits::Warp;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector};

/// A tween: a move of a set duration, along an easing curve or any other [`Warp`].
///
/// It overshoots where its curve does. Whatever the curve, it is on its start until time passes,
/// and rests exactly on its target.
///
/// Given a new target in flight, it takes its full duration again from where it is, unless it is a
/// [`pan_at_speed`](Self::pan_at_speed). It keeps its
/// velocity, so there is no kink, and changes speed within its curve's ramp, or in a quarter of the time if that has
/// none. It goes no further than it would have gone anyway or than the new target. An infinite slope counts as no
/// velocity. [The laws](crate::manual::laws#a-tweens-new-target) say more.
///
/// So it never catches a target that moves every frame. For that, use [`move_end`](Self::move_end)
/// to land on time, or a follower: [`Spring`](crate::Spring), [`Smooth`](crate::Smooth) or
/// [`LogFollower`](crate::LogFollower).
///
/// ```
/// # use portamento::prelude::*;
/// let mut panel = Tween::new([0.0, 0.0], [200.0, 40.0], 0.5, Ease::QuadOut);
/// assert_eq!(panel.step(0.25), [150.0, 30.0]);
/// panel.set_target([0.0, 0.0]);
/// assert_eq!(panel.velocity(), [400.0, 80.0]);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Tween<T: Animatable, W = Ease> {
    pub(crate) run: Run<T, Warped<T::Offset, W>>,
}

impl<T: Animatable, W: Warp> Tween<T, W> {
    /// Creates a tween along `warp`: an [`Ease`], or any `Fn(f64) -> f64`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(from: T, to: T, duration: impl Into<Seconds>, warp: W) -> Self {
        or_panic(Self::try_new(from, to, duration, warp))
    }

    /// Creates a tween, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or `duration` is negative.
    pub fn try_new(from: T, to: T, duration: impl Into<Seconds>, warp: W) -> Result<Self, Error> {
        let leg = Leg::try_new(from, to)?;
        Ok(Self {
            run: Run::new(
                leg,
                Warped::plain(law::checked_duration(duration.into(), leg.span)?, warp),
            ),
        })
    }

    /// The tween's curve.
    #[must_use]
    pub fn warp(&self) -> &W {
        &self.run.law.warp
    }
}

impl<T: Animatable> Tween<T> {
    /// A move along the [cosine ease](crate::ease::cosine), which suits almost every short one.
    ///
    /// # Panics
    ///
    /// As [`new`](Self::new) does.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::cosine(0.0, 10.0, 0.4).step(0.2), 5.0);
    /// ```
    #[track_caller]
    pub fn cosine(from: T, to: T, duration: impl Into<Seconds>) -> Self {
        Self::new(from, to, duration, Ease::Cosine)
    }

    /// A move that [accelerates, cruises and decelerates](crate::ease::acdc), for a long, slow pan.
    ///
    /// # Panics
    ///
    /// As [`new`](Self::new) does.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::acdc(0.0_f32, 1800.0, 30.0).step(7.5), 400.0);
    /// ```
    #[track_caller]
    pub fn acdc(from: T, to: T, duration: impl Into<Seconds>) -> Self {
        Self::new(from, to, duration, Ease::Acdc)
    }

    /// A move along [`Ease::cruise`] with its ramps in seconds, so that pans of any length start
    /// and stop alike. Ramps that do not fit into the duration shrink in proportion.
    ///
    /// # Panics
    ///
    /// Where [`try_pan`](Self::try_pan) gives an error.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut pan = Tween::pan(0.0_f32, 880.0, 90.0, 2.0, 2.0);
    /// pan.step(2.0);
    /// assert_eq!(pan.velocity(), 10.0);
    /// ```
    #[track_caller]
    pub fn pan(
        from: T,
        to: T,
        duration: impl Into<Seconds>,
        ramp_in: impl Into<Seconds>,
        ramp_out: impl Into<Seconds>,
    ) -> Self {
        or_panic(Self::try_pan(from, to, duration, ramp_in, ramp_out))
    }

    /// Creates a tween, or returns an error where [`pan`](Self::pan) would panic.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or a time is negative.
    pub fn try_pan(
        from: T,
        to: T,
        duration: impl Into<Seconds>,
        ramp_in: impl Into<Seconds>,
        ramp_out: impl Into<Seconds>,
    ) -> Result<Self, Error> {
        let duration = law::checked_duration(duration.into(), Leg::try_new(from, to)?.span)?;
        let ramps = [ramp_in.into().checked("ramp_in")?, ramp_out.into().checked("ramp_out")?];
        Self::try_new(from, to, duration, pace::cruise(duration, ramps)?)
    }

    /// A [`pan`](Self::pan) that cruises at `speed`, in the value's units a second, and takes as long as that needs. So pans
    /// of any length feel alike. One that is too short to reach that speed has shorter ramps, which are just as steep.
    ///
    /// It keeps that speed and those ramps for every new target, until it is given another duration or curve.
    ///
    /// # Panics
    ///
    /// Where [`try_pan_at_speed`](Self::try_pan_at_speed) gives an error.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut pan = Tween::pan_at_speed(0.0_f32, 880.0, 10.0, 2.0, 2.0);
    /// pan.step(30.0);
    /// assert_eq!((pan.velocity(), pan.duration().get()), (10.0, 90.0));
    /// pan.set_target(400.0);
    /// assert_eq!((pan.step(5.0), pan.velocity()), (340.0, 10.0));
    /// ```
    #[track_caller]
    pub fn pan_at_speed(
        from: T,
        to: T,
        speed: impl Into<f64>,
        ramp_in: impl Into<Seconds>,
        ramp_out: impl Into<Seconds>,
    ) -> Self {
        or_panic(Self::try_pan_at_speed(from, to, speed, ramp_in, ramp_out))
    }

    /// Creates a tween, or returns an error where [`pan_at_speed`](Self::pan_at_speed) would panic.
    ///
    /// # Errors
    ///
    /// If a number is not finite, a time is negative, or `speed` is not positive.
    pub fn try_pan_at_speed(
        from: T,
        to: T,
        speed: impl Into<f64>,
        ramp_in: impl Into<Seconds>,
        ramp_out: impl Into<Seconds>,
    ) -> Result<Self, Error> {
        let (leg, pace) =
            (Leg::try_new(from, to)?, Pace::new(speed.into(), ramp_in.into(), ramp_out.into())?);
        let (duration, ease) = pace.plan(leg.span, Vector::ZERO);
        let mut law = Warped::plain(duration, ease);
        law.pace = Some(pace);
        Ok(Self { run: Run::new(leg, law) })
    }
}

impl_motion!(Tween<T, W>);

impl<T: Animatable + fmt::Debug, W: fmt::Debug> fmt::Debug for Tween<T, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Run { leg, law, clock, .. } = &self.run;
        f.debug_struct("Tween")
            .field("from", &leg.from)
            .field("target", &leg.to)
            .field("duration", &law.duration)
            .field("warp", &law.warp)
            .field("elapsed", &min(clock.now(), law.duration))
            .finish()
    }
}
