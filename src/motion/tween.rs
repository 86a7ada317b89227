use super::run::{Law, Run, Stage, Start};
use super::shared::{retarget, timeline};
use crate::base::error::{Error, or_panic};
use crate::base::math::max;
use crate::base::seconds::Seconds;
use crate::ease::curve::Ease;
use crate::traits::Warp;
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

/// A move of a set duration, along any [`Warp`].
///
/// It overshoots where its curve does. Whatever the curve, it is on its start until time passes,
/// and rests exactly on its target.
///
/// Given a new target in flight, it takes its full duration again from where it is, and blends out
/// its old velocity so that there is no kink; an infinite slope counts as no velocity. So it never
/// catches a target that moves every frame. Give that to a follower: [`Spring`](crate::Spring),
/// [`Smooth`](crate::Smooth) or [`LogFollower`](crate::LogFollower).
///
/// ```
/// # use portamento::prelude::*;
/// let mut panel = Tween::new([0.0, 0.0], [200.0, 40.0], 0.5, Ease::QuadOut);
/// assert_eq!(panel.step(0.25), [150.0, 30.0]);
/// panel.set_target([0.0, 0.0]);
/// assert_eq!(panel.velocity(), [400.0, 80.0]);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Tween<T: Animatable, W = Ease> {
    pub(crate) run: Run<T, Warped<T::Offset, W>>,
}

impl<T: Animatable, W: Warp> Tween<T, W> {
    /// A move along `warp`: an [`Ease`], or any `Fn(f64) -> f64`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::new(0_u8, 200, 2.0, Ease::Linear).step(0.5), 50);
    /// ```
    #[track_caller]
    pub fn new(from: T, to: T, duration: impl Into<Seconds>, warp: W) -> Self {
        or_panic(Self::try_new(from, to, duration, warp))
    }

    /// The same, for numbers that may be bad.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or `duration` is negative.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert!(Tween::try_new(0.0, 1.0, -1.0, Ease::Linear).is_err());
    /// ```
    pub fn try_new(from: T, to: T, duration: impl Into<Seconds>, warp: W) -> Result<Self, Error> {
        Ok(Self {
            run: Run::new(Leg::try_new(from, to)?, Warped::new(duration.into(), warp, None)?),
        })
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

    /// The same, for numbers that may be bad.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or a time is negative.
    ///
    /// ```
    /// assert!(portamento::Tween::try_pan(0.0, 1.0, 30.0, -2.0, 2.0).is_err());
    /// ```
    pub fn try_pan(
        from: T,
        to: T,
        duration: impl Into<Seconds>,
        ramp_in: impl Into<Seconds>,
        ramp_out: impl Into<Seconds>,
    ) -> Result<Self, Error> {
        let duration = duration.into().checked("duration")?;
        let ramps = [ramp_in.into().checked("ramp_in")?, ramp_out.into().checked("ramp_out")?];
        let [ramp_in, ramp_out] = ramps.over(max(max(duration, ramps.sum()), f64::MIN_POSITIVE));
        Self::try_new(from, to, duration, Ease::cruise(ramp_in, ramp_out)?)
    }
}

timeline!(Tween<T, W>);
retarget!(Tween<T, W>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Warped<V, W> {
    pub(crate) duration: f64,
    pub(crate) warp: W,
    pub(crate) blend: Option<Blend<V>>,
}

/// What makes a retargeted tween set out at its old velocity instead of its curve's.
///
/// Two bumps `x (1 - x / width)²` are added to the curve; each has a slope of 1 at the start, and
/// dies out smoothly. One carries the old velocity, over the whole time. The other cancels the
/// curve's own first slope, and is the narrower the steeper that is, or it would drag a curve with
/// a fast start backward.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Blend<V> {
    pub(crate) velocity: V,
    launch: f64,
}

/// The bump of width `1 / narrowness`, and its slope.
fn bump(x: f64, narrowness: f64) -> (f64, f64) {
    let rest = max(1.0 - x * narrowness, 0.0);
    (x * rest * rest, rest * (3.0 * rest - 2.0))
}

fn finite_or_zero(x: f64) -> f64 {
    if x.is_finite() { x } else { 0.0 }
}

impl<V: Vector> Blend<V> {
    fn new(velocity: V, warp: &impl Warp) -> Self {
        Self { velocity, launch: finite_or_zero(warp.slope(0.0)) }
    }

    /// What it adds to the offset, and to the velocity.
    #[inline(never)]
    fn added(&self, span: V, duration: f64, x: f64) -> (V, V) {
        let (old, own) = (bump(x, 1.0), bump(x, max(self.launch.abs(), 1.0)));
        (
            self.velocity.times(duration * old.0).minus(span.times(self.launch * own.0)),
            self.velocity.times(old.1).minus(span.times(self.launch * own.1 / duration)),
        )
    }
}

impl<V: Vector, W: Warp> Warped<V, W> {
    pub(crate) fn new(duration: Seconds, warp: W, velocity: Option<V>) -> Result<Self, Error> {
        let blend = velocity.map(|velocity| Blend::new(velocity, &warp));
        Ok(Self { duration: duration.checked("duration")?, warp, blend })
    }
}

impl<V: Vector, W: Warp> Law<V> for Warped<V, W> {
    const INERTIA: u8 = 1;

    #[inline]
    fn place(&self, span: V, t: f64) -> Place<V> {
        let x = t / self.duration;
        let (gone, left) = self.warp.gone_and_left(x);
        let place = Place::along(span, gone, left);
        match &self.blend {
            None => place,
            Some(blend) => place.shifted(blend.added(span, self.duration, x).0),
        }
    }

    fn velocity(&self, span: V, t: f64) -> V {
        let x = t / self.duration;
        let own = span.times(finite_or_zero(self.warp.slope(x)) / self.duration);
        match &self.blend {
            None => own,
            Some(blend) if t == 0.0 => blend.velocity,
            Some(blend) => own.plus(blend.added(span, self.duration, x).1),
        }
    }

    #[inline]
    fn duration(&self, _: V) -> f64 {
        self.duration
    }

    fn restart(&mut self, start: Start<V>) {
        let in_flight =
            start.was == Stage::Flying || start.was == Stage::Setting && self.blend.is_some();
        self.blend = in_flight.then(|| Blend::new(start.velocity, &self.warp));
    }

    fn holds_still(&self, span: V) -> bool {
        span == V::ZERO && self.blend.is_none()
    }
}
