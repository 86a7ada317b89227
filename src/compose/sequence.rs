use alloc::vec::Vec;

use super::engine::in_order::List;
use super::engine::timing_methods;
use super::engine::whole::Whole;
use super::macros::{impl_debug_of_engine, parts_methods, shift_to_method};
use super::move_origins;
use crate::base::error::{Error, or_panic, within};
use crate::base::time::Seconds;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::{Animatable, Coordinates, Vector};

/// A list of motions that play one after another: [`then`](crate::Compose::then), built at run time.
///
/// The usual way is `then`. Use this when the number of parts is not known beforehand.
///
/// To mix kinds, hold [`AnyMotion`](crate::AnyMotion)s or `Box<dyn Seek>`s. A step visits only the
/// parts that it passes; a seek or a sample finds its part in logarithmic time.
///
/// It always has a value, so it is never empty, and has no `Default`.
///
/// ```
/// # use portamento::prelude::*;
/// let stops = [0.0, 4.0, 1.0, 9.0];
/// let mut tour = Sequence::new(stops.windows(2).map(|ends| Translation::new(ends[0], ends[1], 1.0)))?;
/// assert_eq!(tour.step(5.0), 3.0);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Sequence<M> {
    pub(crate) engine: List<M>,
}

impl<M: Motion> Sequence<M> {
    /// Plays `parts` in order.
    ///
    /// # Errors
    ///
    /// If there are none.
    pub fn new(parts: impl IntoIterator<Item = M>) -> Result<Self, Error> {
        let parts = Vec::from_iter(parts);
        within("the number of parts", parts.len() as f64, 1.0.., "at least 1")?;
        Ok(Self { engine: List::list(parts, Whole::START, 0) })
    }

    /// The index of the part that is playing, or of the last when all have arrived.
    #[must_use]
    pub fn index(&self) -> usize {
        self.engine.playing()
    }

    shift_to_method!(M::Value);

    parts_methods!(
        /// Those that have played stay passed. The next step and seek take linear time.
        borrowed: [M], owned: Vec<M>
    );
}

impl<M: Motion> Motion for Sequence<M> {
    type Value = M::Value;

    timing_methods!(engine as Motion);

    fn move_origin(&mut self, from: M::Value, to: M::Value) -> bool
    where
        M::Value: Animatable,
    {
        move_origins(self.engine.parts_in_place(), from, to)
    }

    fn travel(&self, mark: M::Value) -> <M::Value as Coordinates>::Offset
    where
        M::Value: Animatable,
    {
        self.parts().iter().map(|part| part.travel(mark)).fold(Vector::ZERO, Vector::plus)
    }

    #[inline]
    fn value(&self) -> M::Value {
        self.parts()[self.index()].value()
    }
}

impl<M: Kinematic> Kinematic for Sequence<M> {
    type Velocity = M::Velocity;

    fn velocity(&self) -> M::Velocity {
        self.parts()[self.index()].velocity()
    }
}

impl<M: Seek> Seek for Sequence<M> {
    timing_methods!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> M::Value {
        let (index, time) = self.engine.locate(time);
        self.parts()[index].sample_at(time)
    }
}

/// It panics if there are no parts, where [`Sequence::new`] gives an error.
impl<M: Motion> FromIterator<M> for Sequence<M> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = M>>(parts: I) -> Self {
        or_panic(Self::new(parts))
    }
}

impl<M: Motion> Extend<M> for Sequence<M> {
    fn extend<I: IntoIterator<Item = M>>(&mut self, parts: I) {
        parts.into_iter().for_each(|part| self.engine.push(part));
    }
}

impl_debug_of_engine!([M] Sequence<M>, |it| { parts: it.parts() });
