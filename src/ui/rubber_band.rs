use crate::base::error::{Error, or_panic, positive};
use crate::base::math::min;
use crate::motion::fling::bounds::Bounds;
use crate::motion::spring::params::SpringParams;
use crate::value::{Animatable, Vector, moved, pick};

/// How much of a drag a view follows just past a bound, as on iOS.
const GRIP: f64 = 0.55;

/// Resists a drag past a bound, on each axis by itself, as a scroll view does on a phone.
///
/// A finger that is `x` past a bound shows `reach (1 - 1 / (1 + 0.55 x / reach))` past it, which never
/// comes to `reach`. The size of the view is the usual reach.
///
/// ```
/// # use portamento::RubberBand;
/// let band = RubberBand::new(0.0_f32, 2000.0, 550.0);
/// assert_eq!([700.0, -1000.0].map(|finger| band.stretch(finger)), [700.0, -275.0]);
/// ```
#[derive(Clone, Copy, PartialEq)]
#[must_use]
pub struct RubberBand<T> {
    bounds: Bounds<T>,
    reach: f64,
}

impl<T: Animatable> RubberBand<T> {
    /// A band beyond `min` and `max`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    ///
    /// ```
    /// let band = portamento::RubberBand::new([0.0, 0.0], [0.0, 900.0], 400.0);
    /// assert_eq!(band.stretch([0.0, 50.0]), [0.0, 50.0]);
    /// ```
    #[track_caller]
    pub fn new(min: T, max: T, reach: f64) -> Self {
        or_panic(Self::try_new(min, max, reach))
    }

    /// Creates a band, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If a number is not finite, `min` is above `max`, or `reach` is not positive.
    ///
    /// ```
    /// assert!(portamento::RubberBand::try_new(9.0, 0.0, 400.0).is_err());
    /// ```
    pub fn try_new(min: T, max: T, reach: f64) -> Result<Self, Error> {
        Ok(Self {
            bounds: Bounds::new(min, max, SpringParams::default())?,
            reach: positive("reach", reach)?,
        })
    }

    /// The band's lower and its upper bound.
    ///
    /// ```
    /// assert_eq!(portamento::RubberBand::new(0, 900, 400.0).bounds(), (0, 900));
    /// ```
    #[must_use]
    pub fn bounds(&self) -> (T, T) {
        (self.bounds.min, self.bounds.max)
    }

    /// How far past a bound it would stretch under an endless drag.
    ///
    /// ```
    /// assert_eq!(portamento::RubberBand::new(0, 900, 400.0).reach(), 400.0);
    /// ```
    #[must_use]
    pub fn reach(&self) -> f64 {
        self.reach
    }

    /// What to show when the finger has dragged to `finger`.
    ///
    /// ```
    /// assert_eq!(portamento::RubberBand::new(0, 900, 400.0).stretch(1000), 948);
    /// ```
    #[must_use]
    pub fn stretch(&self, finger: T) -> T {
        self.beyond(finger, |x| self.reach / (1.0 + self.reach / (GRIP * x)))
    }

    /// The inverse of [`stretch`](Self::stretch): where a finger would have to be to show `shown`. Start a
    /// drag from there to catch a list that is springing back, with no jump.
    ///
    /// No finger shows the whole reach, so from 99.9% of it on, this gives the same place.
    ///
    /// ```
    /// assert_eq!(portamento::RubberBand::new(0.0_f32, 2000.0, 550.0).unstretch(-275.0), -1000.0);
    /// ```
    #[must_use]
    pub fn unstretch(&self, shown: T) -> T {
        self.beyond(shown, |y| {
            self.reach / (GRIP * (self.reach / min(y, 0.999 * self.reach) - 1.0))
        })
    }

    /// Passes the distance by which each axis is beyond its bounds through `change`.
    fn beyond(&self, value: T, change: impl Fn(f64) -> f64 + Copy) -> T {
        if T::fault(value).is_some_and(|(number, _)| number.is_nan()) {
            return value;
        }
        let edge = self.bounds.nearest(value);
        let excess = T::offset(edge, value, None).saturated();
        pick(value, moved(edge, excess.each(|x| change(x.abs()).copysign(x)).saturated()), excess)
    }
}

impl<T: core::fmt::Debug> core::fmt::Debug for RubberBand<T> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let Bounds { min, max, .. } = &self.bounds;
        f.debug_struct("RubberBand")
            .field("min", min)
            .field("max", max)
            .field("reach", &self.reach)
            .finish()
    }
}
