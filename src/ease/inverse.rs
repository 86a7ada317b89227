//! When a curve first reaches a value.

use super::Ease;
use super::formula::Formula;
use crate::base::math::roots::first;
use crate::base::math::{max, min};
use crate::traits::Warp;

/// How far inside a piece it is read, to be on the right side of a jump or a corner at its end.
pub(crate) const INSET: f64 = 4.0 * f64::EPSILON;

impl Ease {
    /// The first `x` at which the curve reaches `y` or jumps past it; `None` if it never does.
    ///
    /// ```
    /// # use portamento::Ease;
    /// assert_eq!(Ease::QuadIn.inverse(0.25), Some(0.5));
    /// assert_eq!(Ease::QuadIn.inverse(1.05), None);
    /// assert!(Ease::BackOut.inverse(1.05).is_some());
    /// ```
    #[must_use]
    pub fn inverse(&self, y: impl Into<f64>) -> Option<f64> {
        let y = y.into();
        if let Formula::Steps(_) = self.formula {
            // A staircase only rises, and comes from 0 even if it has jumped by the time it starts.
            let passed = |x: f64| self.at(x) >= y;
            return (0.0..=1.0)
                .contains(&y)
                .then(|| if passed(0.0) { 0.0 } else { first(0.0, 1.0, passed) });
        }
        let start = self.at(0.0);
        if y == start || !y.is_finite() {
            return (y == start).then_some(0.0);
        }
        let side = (y - start).signum();
        let beyond = |x: f64| side * (self.at(x) - y);
        let falling = |x: f64| side * self.exact_slope(x) < 0.0;
        let rounding = 16.0 * f64::EPSILON * y.abs();

        // A piece that bends one way comes nearest to `y` at its summit or at its end.
        self.pieces().find_map(|(from, to)| {
            let (low, high) = (min(from + INSET, to), max(to - INSET, from));
            let turns = low < high && !falling(low) && falling(high);
            let summit = if turns { first(low, high, falling) } else { to };
            let nearest = [low, summit, to, high];
            let crossed = nearest.into_iter().find(|&x| beyond(x) > rounding);
            crossed
                .map(|x| first(from, x, |x| beyond(x) >= 0.0))
                .or_else(|| nearest.into_iter().find(|&x| beyond(x) >= -rounding))
        })
    }
}
