//! What a motion with a target must say of itself.

use super::tolerance::{Approach, Tolerance};
use crate::base::time::Seconds;
use crate::value::Vector;
use crate::value::leg::Place;

/// A closed-form solution: where a motion is at any time `t` after it set out over `span`.
pub(crate) trait Law<V: Vector> {
    const KEEPS: Keeps = Keeps::Position;

    fn place(&self, span: V, t: f64) -> Place<V>;

    fn velocity(&self, span: V, t: f64) -> V;

    fn acceleration(&self, _span: V, _t: f64) -> V {
        V::ZERO
    }

    /// When it arrives; infinite if never.
    fn duration(&self, span: V) -> f64;

    /// Works out once what it needs to be read at `t` and later. That saves work, and never changes a result.
    #[inline]
    fn prepare(&mut self, _t: f64) {}

    /// Sets out afresh.
    fn restart(&mut self, _start: Start<V>) {}

    /// Works out again whatever follows from the span, which a moved origin has changed by a rounding.
    fn set_span(&mut self, _span: V) {}

    /// For a law that goes on for ever beneath its arrival: a distance from the target beyond which
    /// it has surely not arrived. Its duration, which may be costly, is asked for only within that.
    #[inline]
    fn arrival_radius(&self) -> Option<f64> {
        None
    }

    /// The tolerance of such a law.
    #[inline]
    fn tolerance(&self) -> Option<Tolerance> {
        None
    }

    /// Changes that, if it has one.
    #[inline]
    fn set_tolerance(&mut self, _tolerance: Tolerance) {}

    #[inline]
    fn approach(&self, span: V) -> Approach<V> {
        Approach::straight(span)
    }

    /// Whether it has a [`straight_way`](Self::straight_way) while it is routine.
    const IS_STRAIGHT: bool = false;

    /// Whether it is read at any time as it is, by [`routine_place`](Self::routine_place).
    #[inline]
    fn is_routine(&self) -> bool {
        true
    }

    /// [`place`](Self::place), for a routine law and a `t` between its start and its end.
    #[inline(always)]
    fn routine_place(&self, span: V, t: f64) -> Place<V> {
        self.place(span, t)
    }

    /// What is gone of its [`routine_place`](Self::routine_place), to rounding, in the fewest operations. `None` if that is more
    /// than [`MOST_SPANS`](crate::value::leg::MOST_SPANS).
    #[inline]
    fn straight_way(&self, _span: V, _t: f64) -> Option<V> {
        None
    }

    /// The `t` at which to read it at `time`: later, if it jumps within the margin of that time.
    #[inline]
    fn read_time(&self, time: Seconds) -> f64 {
        time.get()
    }

    /// The times between which the value stays as it is at `time`, if it does.
    fn still_between(&self, _span: V, _time: Seconds) -> Option<[f64; 2]> {
        None
    }

    /// The time after which a law that never ends repeats itself.
    fn period(&self) -> Option<f64> {
        None
    }
}

/// The answer to [`Law::still_between`] of a law that does not move at all.
pub(crate) const ALWAYS: [f64; 2] = [0.0, f64::INFINITY];

/// The highest derivative that survives an interruption.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Keeps {
    Position,
    Velocity,
    Acceleration,
}

/// The state in which an interrupted motion sets out again.
#[derive(Clone, Copy)]
pub(crate) struct Start<V> {
    pub(crate) span: V,
    pub(crate) velocity: V,
    pub(crate) acceleration: V,
    /// The time since it last set out; infinite if that move is over.
    pub(crate) elapsed: f64,
}

impl<V: Vector> Start<V> {
    pub(crate) fn at_rest(span: V) -> Self {
        Self { span, velocity: V::ZERO, acceleration: V::ZERO, elapsed: f64::INFINITY }
    }
}
