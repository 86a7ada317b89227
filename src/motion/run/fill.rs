//! Many equal steps in one call, as audio needs.

use super::{Arrival, Run};
use crate::base::time::Seconds;
use crate::motion::law::Law;
use crate::value::Animatable;
use crate::value::leg::Place;

/// How many places on the way are worked out together, in a loop that the compiler can vectorise.
pub(crate) const CHUNK: usize = 32;

/// The parts of the way that are gone and left, at each of some times.
pub(crate) type Parts = [[f64; CHUNK]; 2];

impl<T: Animatable, L: Law<T::Offset>> Run<T, L> {
    pub(crate) fn fill_by_steps(&mut self, block: &mut [T], dt: Seconds) {
        for value in block {
            self.advance(dt);
            *value = self.value();
        }
    }

    /// For a law that keeps to a straight line. `parts` gives them from a time on, `dt` apart.
    #[inline]
    pub(crate) fn fill(&mut self, block: &mut [T], dt: Seconds, parts: impl Fn(f64) -> Parts) {
        let (start, step, whole) = (self.clock.now(), dt.get(), dt * block.len() as f64);
        if !(whole.get() > 0.0 && start + whole.get() < Self::LONG) {
            return self.fill_by_steps(block, dt);
        }
        self.advance(whole);
        let time = |index: usize| start + (index + 1) as f64 * step;
        let arrival = match self.arrival {
            Arrival::Known(at) => self.clock.time().first_to_reach(at, self.end()),
            Arrival::Distant(_) => f64::INFINITY,
        };
        let last = block.len() - 1;
        let flying = (0..last).rfind(|&index| time(index) < arrival).map_or(0, |index| index + 1);
        let ((flying, rest), leg) = (block.split_at_mut(flying), self.leg);
        for (chunk, values) in flying.chunks_mut(CHUNK).enumerate() {
            let [gone, left] = parts(time(chunk * CHUNK));
            for ((value, &gone), &left) in values.iter_mut().zip(&gone).zip(&left) {
                *value = leg.locate(Place::along(leg.span, gone, left)).0;
            }
        }
        rest.fill(self.value());
    }
}
