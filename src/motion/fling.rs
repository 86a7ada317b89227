use super::DEFAULT_TOLERANCE;
use super::run::{Law, Run};
use super::shared::{timeline, tolerance};
use super::smooth::Exponential;
use super::spring::Oscillating;
use crate::base::error::{Error, non_negative, or_panic, positive, within};
use crate::base::math::oscillator::Oscillator;
use crate::base::math::{clamp, coast, decay, log1p, max, round};
use crate::motion::spring::params::SpringParams;
use crate::traits::{Kinematic, Retarget};
use crate::value::leg::{Leg, Place};
use crate::value::{Animatable, Vector, checked, checked_rate, moved};

/// Coasts under friction: the velocity shrinks as `exp(-friction t)`. For a list that a finger has
/// let go of. iOS uses a friction of 2.002, or 10.05 for a quick stop.
///
/// Its [target](Retarget::target) is where it will rest. Setting one aims it there with no jump in
/// velocity. A fling is the same as a critically damped spring of angular frequency `friction`
/// whose target is the natural resting point, so aiming only moves that spring's target. It brakes
/// up to ten times as hard for a target that it would otherwise pass.
///
/// With no friction it coasts for ever: it cannot be aimed, and its target is where it set out.
///
/// ```
/// # use portamento::prelude::*;
/// let mut list = Fling::new(0.0, 900.0, 2.0);
/// assert_eq!(list.resting_point(), Some(450.0));
/// list.snap_to_pages(0.0, 320.0);
/// assert_eq!(list.step(20.0), 320.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Fling<T: Animatable> {
    pub(crate) run: Run<T, Coasting<T::Offset>>,
    pub(crate) bounds: Option<Bounds<T>>,
    pub(crate) aimed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds<T> {
    pub(crate) min: T,
    pub(crate) max: T,
    pub(crate) spring: SpringParams,
}

impl<T: Animatable> Fling<T> {
    /// Sets out at `velocity`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Fling::new(0.0, 100.0, 0.0).step(2.0), 200.0);
    /// ```
    #[track_caller]
    pub fn new(from: T, velocity: T::Velocity, friction: f64) -> Self {
        or_panic(Self::try_new(from, velocity, friction))
    }

    /// The same, for numbers that may be bad.
    ///
    /// # Errors
    ///
    /// If a number is not finite, or `friction` is negative.
    ///
    /// ```
    /// assert!(portamento::Fling::try_new(0.0, 100.0, -2.0).is_err());
    /// ```
    pub fn try_new(from: T, velocity: T::Velocity, friction: f64) -> Result<Self, Error> {
        let start = Leg::exactly(checked("from", from)?);
        let law =
            Coasting::new(checked_rate::<T>("velocity", velocity)?, friction, DEFAULT_TOLERANCE)?;
        Ok(Self::free(start, law, None))
    }

    /// Sets out with the value and the velocity that another motion has now.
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
    pub fn take_over<M>(motion: &M, friction: f64) -> Self
    where
        M: Kinematic<Value = T, Velocity = T::Velocity> + ?Sized,
    {
        Self::new(motion.value(), motion.velocity(), friction)
    }

    tolerance!("Fling::new(0.0, 2.0, 2.0)");

    /// Where it will rest; `None` if it coasts for ever.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Fling::new(0.0, 0.05, 2.0).resting_point(), Some(0.025));
    /// assert_eq!(Fling::new(0.0, 0.05, 0.0).resting_point(), None);
    /// ```
    #[must_use]
    pub fn resting_point(&self) -> Option<T> {
        (!self.run.law.endless()).then_some(self.run.leg.to)
    }

    /// Throws it afresh from where it is; `false`, and no change, if `velocity` is not finite.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut list = Fling::new(0.0, 100.0, 2.0);
    /// assert!(list.set_velocity(-50.0));
    /// assert_eq!(list.target(), -25.0);
    /// ```
    pub fn set_velocity(&mut self, velocity: T::Velocity) -> bool {
        let Ok(velocity) = checked_rate::<T>("velocity", velocity) else { return false };
        let (start, law) = self.present();
        *self = Self::free(start, Coasting { velocity, ..law }, self.bounds);
        true
    }

    /// Aims it at the one of `points` that is nearest to where it would rest.
    ///
    /// It returns `false`, with no change, if no point is finite or there is no friction.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut sheet = Fling::new(0.0, 500.0, 2.0);
    /// assert!(sheet.snap_to([0.0, 200.0, 600.0]));
    /// assert_eq!(sheet.target(), 200.0);
    /// ```
    pub fn snap_to(&mut self, points: impl IntoIterator<Item = T>) -> bool {
        let miss = |point: &T| T::offset(self.run.leg.to, *point, None).length();
        let fit = points.into_iter().filter(|&point| T::fault(point).is_none());
        let nearest = fit.min_by(|a, b| miss(a).total_cmp(&miss(b)));
        nearest.is_some_and(|point| self.set_target(point))
    }

    /// Aims it at the nearest whole number of pages from `origin`, on each axis.
    ///
    /// It returns `false`, with no change, if `origin` is not finite, `width` is not finite and
    /// positive, or there is no friction.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut pager = Fling::new(100.0, 1000.0, 2.0);
    /// assert!(pager.snap_to_pages(0.0, 320.0));
    /// assert_eq!(pager.target(), 640.0);
    /// ```
    pub fn snap_to_pages(&mut self, origin: T, width: f64) -> bool {
        T::fault(origin).is_none() && positive("width", width).is_ok() && {
            let pages = T::offset(origin, self.run.leg.to, None).each(|x| round(x / width));
            self.set_target(moved(origin, pages.times(width).saturated()))
        }
    }

    /// The present position, and a free coast at the present velocity.
    fn present(&self) -> ((T, T::Offset), Coasting<T::Offset>) {
        let place = self.run.place();
        (
            self.run.anchor(place),
            Coasting { velocity: self.run.rate(place), catch: None, ..self.run.law },
        )
    }

    /// Coasts to its natural rest, unless a bound catches it.
    pub(crate) fn free(
        start: (T, T::Offset),
        mut law: Coasting<T::Offset>,
        bounds: Option<Bounds<T>>,
    ) -> Self {
        let reach = law.velocity.over(law.friction).saturated();
        let caught = bounds.and_then(|Bounds { min, max, spring }| {
            let [low, high] = [min, max].map(|bound| Leg::new(start, bound, None));
            let (leg, side) = if reach.sum() > high.span.sum() { (high, 1.0) } else { (low, -1.0) };
            let (edge, speed) = (side * leg.span.sum(), side * law.velocity.sum());
            let time = if edge > 0.0 { law.time_to_cover(edge / speed) } else { 0.0 };
            (side * reach.sum() > edge).then_some((leg, time, spring))
        });
        let leg = match caught {
            Some((leg, time, spring)) => {
                law.catch = Some((time, spring.0));
                leg
            }
            None if law.endless() => Leg::new(start, start.0, None),
            None => {
                let (from, residue) = (start.0, start.1.saturated());
                let gone = residue.plus(reach).saturated();
                let (to, rounding) = T::between(from, from, gone, gone.times(-1.0));
                Leg { from, residue, to, span: reach.minus(rounding).saturated() }
            }
        };
        Self { run: Run::new(leg, law), bounds, aimed: false }
    }

    pub(crate) fn aimed(
        leg: Leg<T>,
        mut law: Coasting<T::Offset>,
        bounds: Option<Bounds<T>>,
    ) -> Self {
        let (direction, gap) = leg.span.polar();
        let needed = law.velocity.dot(direction) / gap;
        let omega = clamp(clamp(needed, law.friction, 10.0 * law.friction), 1e-14, 1e14);
        law.catch = Some((0.0, Oscillator::new(omega * omega, 2.0 * omega)));
        Self { run: Run::new(leg, law), bounds, aimed: true }
    }
}

impl<T: Animatable> Bounds<T> {
    pub(crate) fn new(min: T, max: T, spring: SpringParams) -> Result<Self, Error> {
        let width = T::offset(checked("min", min)?, checked("max", max)?, None).sum();
        within("max - min", width, 0.0.., "at least 0")?;
        Ok(Self { min, max, spring })
    }

    fn nearest(&self, value: T) -> T {
        let beyond = |from: T, to: T| T::offset(from, to, None).sum() > 0.0;
        match (beyond(value, self.min), beyond(self.max, value)) {
            (true, _) => self.min,
            (_, true) => self.max,
            _ => value,
        }
    }
}

/// For plain numbers. To scroll in two directions, [`join`](crate::Compose::join) two flings.
impl<T: Animatable<Offset = f64> + PartialOrd> Fling<T> {
    /// Makes it rest between `min` and `max`. When it runs past one, or starts beyond one, `spring`
    /// brings it back with no jump in velocity. Targets are moved inside too.
    ///
    /// # Panics
    ///
    /// If a bound is not finite, or `min` is above `max`.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut list = Fling::new(0.0, 2000.0, 2.0).with_bounds(0.0, 500.0, SpringParams::default());
    /// assert!(list.step(0.4) > 500.0);
    /// assert_eq!(list.step(5.0), 500.0);
    /// ```
    #[track_caller]
    pub fn with_bounds(mut self, min: T, max: T, spring: SpringParams) -> Self {
        or_panic(Bounds::new(min, max, spring));
        self.set_bounds(min, max, spring);
        self
    }

    /// Changes its bounds, as when a list grows; `false`, and no change, if they are bad.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut list = Fling::new(0.0, 2000.0, 2.0);
    /// assert!(list.set_bounds(0.0, 800.0, SpringParams::default()));
    /// assert_eq!(list.target(), 800.0);
    /// ```
    pub fn set_bounds(&mut self, min: T, max: T, spring: SpringParams) -> bool {
        let Ok(bounds) = Bounds::new(min, max, spring) else { return false };
        if self.bounds != Some(bounds) {
            self.bounds = Some(bounds);
            if self.aimed {
                return self.set_target(self.run.leg.to);
            }
            let (start, law) = self.present();
            *self = Self::free(start, law, self.bounds);
        }
        true
    }
}

timeline!(Fling<T>);

impl<T: Animatable> Retarget for Fling<T> {
    fn target(&self) -> T {
        self.run.leg.to
    }

    fn set_target(&mut self, target: T) -> bool {
        if T::fault(target).is_some() {
            return false;
        }
        let target = self.bounds.map_or(target, |bounds| bounds.nearest(target));
        if T::same(self.run.leg.to, target) && !self.run.law.endless() {
            return true;
        }
        if self.run.law.friction > 0.0 {
            let (start, law) = self.present();
            *self = Self::aimed(Leg::new(start, target, None), law, self.bounds);
        }
        self.run.law.friction > 0.0
    }

    fn set_value(&mut self, value: T) -> bool {
        if T::fault(value).is_some() {
            return false;
        }
        let (start, law) = (Leg::exactly(value), self.present().1);
        *self = match law.friction {
            0.0 => Self::free(start, law, self.bounds),
            _ => Self::aimed(
                Leg::new(start, self.run.leg.to, Some(self.run.place().left)),
                law,
                self.bounds,
            ),
        };
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Coasting<V> {
    /// The velocity at the start.
    pub(crate) velocity: V,
    pub(crate) friction: f64,
    pub(crate) tolerance: f64,
    /// When a spring to the target takes over, and which.
    catch: Option<(f64, Oscillator)>,
}

impl<V: Vector> Coasting<V> {
    pub(crate) fn new(velocity: V, friction: f64, tolerance: f64) -> Result<Self, Error> {
        let (friction, tolerance) =
            (non_negative("friction", friction)?, non_negative("tolerance", tolerance)?);
        Ok(Self { velocity, friction, tolerance, catch: None })
    }

    fn endless(&self) -> bool {
        self.friction == 0.0 && self.velocity != V::ZERO && self.catch.is_none()
    }

    /// How long it takes for a way that would take `unbraked` seconds with no friction.
    fn time_to_cover(&self, unbraked: f64) -> f64 {
        let part = clamp(self.friction * unbraked, 0.0, 1_f64.next_down());
        clamp(
            if part < f64::EPSILON { unbraked } else { -log1p(-part) / self.friction },
            0.0,
            f64::MAX,
        )
    }

    fn gone(&self, t: f64) -> V {
        self.velocity.times(coast(self.friction, t))
    }

    fn speed(&self, t: f64) -> V {
        self.velocity.times(decay(self.friction * t).0)
    }

    /// If a spring has taken over by the time `t`: when, where, and its law.
    fn caught(&self, t: f64) -> Option<(f64, V, Oscillating<V>)> {
        let (time, oscillator) = self.catch.filter(|(time, _)| t >= *time)?;
        let spring =
            Oscillating { oscillator, velocity: self.speed(time), tolerance: self.tolerance };
        Some((time, self.gone(time).saturated(), spring))
    }
}

impl<V: Vector> Law<V> for Coasting<V> {
    #[inline]
    fn place(&self, span: V, t: f64) -> Place<V> {
        let Some((time, gone, spring)) = self.caught(t) else {
            return Place::start(span).shifted(self.gone(t));
        };
        let place = spring.place(span.minus(gone), t - time);
        Place { gone: gone.plus(place.gone), ..place }
    }

    fn velocity(&self, span: V, t: f64) -> V {
        match self.caught(t) {
            Some((time, gone, spring)) => spring.velocity(span.minus(gone), t - time),
            None => self.speed(t),
        }
    }

    fn duration(&self, span: V) -> f64 {
        match self.caught(f64::INFINITY) {
            Some((time, gone, spring)) => time + spring.duration(span.minus(gone).saturated()),
            None => Exponential { rate: self.friction, tolerance: self.tolerance }
                .time_for(max(self.velocity.length() / self.friction, 0.0)),
        }
    }
}
