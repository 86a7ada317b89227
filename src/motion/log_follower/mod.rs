mod chase;
pub(crate) mod law;

use core::f64::consts::PI;

use law::Logarithmic;

use super::run::Run;
use super::shared::{impl_debug, impl_motion, impl_retarget, rate_methods, tolerance_methods};
use super::tolerance::Tolerance;
use crate::base::error::{Error, or_panic};
use crate::base::time::Seconds;
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector};

/// Follows a movable target, pulled only a little harder when it is far than when it is near.
/// For a throttle or a gauge.
///
/// The gap `g` closes as `g' = -energy ln(1 + g)`, the same from above and below. So the
/// logarithmic integral `li(1 + g)` falls at the constant rate `energy`, and the follower is the
/// exact solution of that: it never overshoots, at any energy or frame rate. For a target that moves on
/// every frame, call [`track`](Self::track).
///
/// Its shape depends on the value's units. The [manual](crate::manual::motions#the-log-follower) shows how to keep
/// one shape in any units, and how to find the energy for "0 to 100 in 8 s".
///
#[doc = include_str!("../../../docs/curves/log_follower.svg")]
///
/// ```
/// # use portamento::prelude::*;
/// let mut speed = LogFollower::new(0.0_f64, 2.0, 1.0);
/// assert!((speed.step(1.0) - 0.915469781).abs() < 1e-9);
/// speed.set_target(0.0);
/// assert_eq!(speed.step(60.0), 0.0);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct LogFollower<T: Animatable> {
    pub(crate) run: Run<T, Logarithmic<T::Offset>>,
}

impl<T: Animatable> LogFollower<T> {
    /// Creates a follower from `from` to `to`. Its `energy` is its speed at a gap of `e - 1`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(from: T, to: T, energy: impl Into<f64>) -> Self {
        or_panic(Self::try_new(from, to, energy))
    }

    /// Creates a follower, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or `energy` is negative.
    pub fn try_new(from: T, to: T, energy: impl Into<f64>) -> Result<Self, Error> {
        let leg = Leg::try_new(from, to)?;
        Ok(Self {
            run: Run::new(leg, Logarithmic::new(leg.span, energy.into(), Tolerance::FITTED)?),
        })
    }

    /// Steps by `dt`, during which the target has moved steadily to `target`, and returns the new
    /// value. Its lag is then the same at any frame rate, which it is not with `set_target` and `step`.
    ///
    /// On a line this is exact. A vector whose target moves across that line is followed to within 1e-4 of the way that it goes.
    ///
    /// A target that is not finite is ignored. One that has leapt instead of moving, as after a
    /// `jump_to`, should go to `set_target` first.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut needle = LogFollower::new(0.0_f32, 0.0, 30.0);
    /// // Behind a target at 60 a second, it settles where `30 ln(1 + gap)` is 60.
    /// assert_eq!(needle.track(600.0, 10.0), 600.0 - 2_f32.exp_m1());
    /// ```
    pub fn track(&mut self, target: T, dt: impl Into<Seconds>) -> T {
        self.run.track_by(target, dt.into(), |run, shift, seconds| {
            let before = run.place();
            let after = chase::chase(before.left, shift, run.law.energy * seconds, |gap| {
                run.law.log_of(gap)
            });
            run.clock.add(seconds);
            (Place { gone: before.gone.plus(after.gone), ..after }, Vector::ZERO)
        })
    }

    tolerance_methods!();
    rate_methods!(energy, set_energy);
}

/// For a follower of one number, or of an angle.
impl<T: Animatable<Offset = f64>> LogFollower<T> {
    /// How long from now the follower reaches `value`, if it ever does while its target stays. What is within its
    /// tolerance of the target is reached when it arrives.
    ///
    /// An integer counts as reached when the exact value is there, and not when that first rounds to it.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// // Times are in inverse proportion to the energy. So a car that tops out at 220, and passes 100 after 8 s, has:
    /// let energy = LogFollower::new(0.0, 220.0, 1.0).time_to(100.0).unwrap().get() / 8.0;
    /// assert_eq!(LogFollower::new(0.0_f32, 220.0, energy).step(8.0), 100.0);
    /// ```
    #[must_use]
    pub fn time_to(&self, value: T) -> Option<Seconds> {
        let (run, place) = (&self.run, self.run.place());
        if T::fault(value).is_some() {
            return None;
        }
        let is_shown = T::offset(run.value(), value, None) == 0.0;
        if is_shown && T::ROUNDING > 0.0 {
            return Some(Seconds::ZERO);
        }
        let onward = place.left.signum();
        let way = onward * Leg::new(run.anchor(place), value, None).span;
        // An angle that is behind by the short way lies ahead by the long one.
        let way = if way < 0.0 { T::way_near(way, PI) } else { way };
        let left =
            onward * Leg::near(Leg::exactly(value), run.leg.to, place.left - onward * way).span;
        let time = match left {
            _ if way <= 0.0 || left < 0.0 || run.arrived() => f64::INFINITY,
            _ if left <= run.law.tolerance.radius => run.time_left(),
            _ => run.law.time_to_close(way, left),
        };
        if time < f64::INFINITY { Some(time.into()) } else { is_shown.then_some(Seconds::ZERO) }
    }
}

impl_motion!(LogFollower<T>);
impl_retarget!(LogFollower);
impl_debug!(LogFollower: energy, tolerance);
