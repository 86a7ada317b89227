use crate::base::error::{Error, or_panic, positive};
use crate::base::math::{max, min};
use crate::motion::fling::bounds::Bounds;
use crate::motion::spring::params::SpringParams;
use crate::value::{Animatable, Vector, checked_rate, moved, pick};

/// How much of a drag a view follows just past a bound, as on iOS.
const GRIP: f64 = 0.55;

/// A view that is caught past a bound is at no more than this part of the band's reach, where it still
/// follows about a third of the drag. The band is widened to make it so.
const FURTHEST_CATCH: f64 = 0.25;

/// How far past a bound a view shows when the finger is `past` it.
fn stretched(past: f64, reach: f64) -> f64 {
    reach / (1.0 + reach / (GRIP * past))
}

/// The inverse of [`stretched`]. No finger shows the whole reach, so it stops at 99.9% of that.
fn unstretched(shown: f64, reach: f64) -> f64 {
    reach / (GRIP * (reach / min(shown, 0.999 * reach) - 1.0))
}

/// Resists a drag past a bound, on each axis by itself, as a scroll view does on a phone.
///
/// A finger that is `x` past a bound shows `reach (1 - 1 / (1 + 0.55 x / reach))` past it, which never
/// comes to `reach`. The size of the view is the usual reach.
///
/// [`drag`](Self::drag) gives what to show, from where the view was caught and how far the finger has moved.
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
    /// A band beyond `min` and `max`. An infinite bound leaves its side open, and a `max` below `min` counts as `min`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(min: T, max: T, reach: impl Into<f64>) -> Self {
        or_panic(Self::try_new(min, max, reach))
    }

    /// Creates a band, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If a bound is NaN or is infinite on the wrong side, or `reach` is not finite and positive.
    pub fn try_new(min: T, max: T, reach: impl Into<f64>) -> Result<Self, Error> {
        let reach = reach.into();
        Ok(Self {
            bounds: Bounds::given(min, max, SpringParams::default())?,
            reach: positive("reach", reach)?,
        })
    }

    /// What to show when the finger has moved by `way` since it landed, on a view that showed `caught_at` then.
    ///
    /// The view does not jump, and follows at once, wherever it is caught: a spring may have carried it
    /// further past a bound than any finger could. A `way` that is not finite counts as none.
    ///
    /// ```
    /// let band = portamento::RubberBand::new(0.0_f32, 300.0, 100.0);
    /// assert_eq!([0.0, -50.0].map(|way| band.drag(200.0, way)), [200.0, 150.0]);
    /// assert_eq!([0.0, -50.0].map(|way| band.drag(420.0, way).round()), [420.0, 404.0]);
    /// ```
    #[must_use]
    pub fn drag(&self, caught_at: T, way: T::Velocity) -> T {
        let caught_at = self.sound(caught_at);
        let (Ok(way), None) = (checked_rate::<T>("way", way), T::fault(caught_at)) else {
            return caught_at;
        };
        let to_bounds =
            [self.bounds.min, self.bounds.max].map(|bound| T::offset(caught_at, bound, None));
        let shown = T::Offset::from_components(|axis| {
            let [low, high] = to_bounds.map(|way| way.component(axis));
            let [below, above] = [max(low, 0.0), max(-high, 0.0)];
            let reach = |past: f64| max(past / FURTHEST_CATCH, self.reach);
            // How much further out than the view the finger must be taken to have landed.
            let slack = |past: f64| unstretched(past, reach(past)) - past;
            match way.component(axis) + slack(above) - slack(below) {
                finger if finger > high => high + stretched(finger - high, reach(above)),
                finger if finger < low => low - stretched(low - finger, reach(below)),
                finger => finger,
            }
        });
        pick(caught_at, moved(caught_at, shown.saturated()), way)
    }

    /// What to show when the finger has dragged to `finger`.
    ///
    /// ```
    /// assert_eq!(portamento::RubberBand::new(0, 900, 400.0).stretch(1000), 948);
    /// ```
    #[must_use]
    pub fn stretch(&self, finger: T) -> T {
        self.beyond(finger, |past| stretched(past, self.reach))
    }

    /// The inverse of [`stretch`](Self::stretch): where a finger would have to be to show `shown`.
    ///
    /// No finger shows the whole reach, so from 99.9% of it on, this gives the same place. To catch a view
    /// that is springing back, use [`drag`](Self::drag), which has no such limit.
    #[must_use]
    pub fn unstretch(&self, shown: T) -> T {
        self.beyond(shown, |past| unstretched(past, self.reach))
    }

    /// `value`, with the place within the bounds that is nearest to zero for each NaN.
    fn sound(&self, value: T) -> T {
        T::fault(value)
            .map_or(value, |_| T::sound(value, self.bounds.nearest(T::sound(value, value))))
    }

    /// Passes the distance by which each axis is beyond its bounds through `change`.
    fn beyond(&self, value: T, change: impl Fn(f64) -> f64 + Copy) -> T {
        let value = self.sound(value);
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
