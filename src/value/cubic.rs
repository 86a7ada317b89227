//! The cubic Hermite segment of smooth keyframes and paths.

use crate::value::Vector;
use crate::value::leg::Place;

/// Covers `span` as `x` goes from 0 to 1, with these derivatives at its two ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cubic<V> {
    pub(crate) span: V,
    pub(crate) tangents: [V; 2],
}

impl<V: Vector> Cubic<V> {
    #[inline]
    pub(crate) fn place(&self, x: f64) -> Place<V> {
        let (u, [first, last]) = (1.0 - x, self.tangents);
        let bulge = first.times(x * u * u).minus(last.times(x * x * u));
        Place::along(self.span, x * x * (3.0 - 2.0 * x), u * u * (3.0 - 2.0 * u)).shifted(bulge)
    }

    /// A length that its whole course is about as long as, also if it comes back to its start.
    #[cfg(feature = "alloc")]
    pub(crate) fn size(&self) -> f64 {
        self.span.length() + self.tangents.length()
    }

    /// The second derivative.
    #[cfg(feature = "alloc")]
    pub(crate) fn bend(&self, x: f64) -> V {
        let [first, last] = self.tangents;
        self.span
            .times(6.0 - 12.0 * x)
            .plus(first.times(6.0 * x - 4.0))
            .plus(last.times(6.0 * x - 2.0))
    }

    #[inline]
    pub(crate) fn slope(&self, x: f64) -> V {
        let (u, [first, last]) = (1.0 - x, self.tangents);
        self.span
            .times(6.0 * x * u)
            .plus(first.times(u * (1.0 - 3.0 * x)))
            .plus(last.times(x * (1.0 - 3.0 * u)))
    }
}
