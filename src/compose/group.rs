use alloc::vec::Vec;

use super::engine::side_by_side::SideBySide;
use super::engine::timing_methods;
use super::macros::{impl_debug_of_engine, parts_methods};
use crate::base::error::Error;
use crate::base::time::Seconds;
use crate::compose::delay::Delay;
use crate::traits::{Motion, Seek};

/// A list of motions that play side by side: [`join`](crate::Compose::join), built at run time.
///
/// The usual way to move many fields is a [`Script`](crate::Script). Use this when they must be sought, looped or saved as one.
///
/// A frame must not allocate, so its own value is `()`. Read the parts' with
/// [`values`](Self::values).
///
/// ```
/// # use portamento::prelude::*;
/// let mut bars = Group::new([2.0, 8.0].map(|height| Tween::cosine(0.0, height, 1.0)));
/// bars.step(0.5);
/// assert!(bars.values().eq([1.0, 4.0]));
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Group<M> {
    engine: SideBySide<Vec<M>>,
}

impl<M: Motion> Group<M> {
    /// Plays `parts` side by side, until all have arrived.
    pub fn new(parts: impl IntoIterator<Item = M>) -> Self {
        Self::from_iter(parts)
    }

    /// Starts each of `parts` a time `gap` after the one before.
    ///
    /// # Errors
    ///
    /// If `gap` is negative or not finite.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut rows = Group::stagger(vec![Translation::new(0.0, 9.0, 1.0); 3], 0.25)?;
    /// rows.step(1.0);
    /// assert!(rows.values().eq([1.0, 0.75, 0.5]));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn stagger(
        parts: impl IntoIterator<Item = M>,
        gap: impl Into<Seconds>,
    ) -> Result<Group<Delay<M>>, Error> {
        let gap = gap.into().checked("gap")?;
        let delayed = parts
            .into_iter()
            .enumerate()
            .map(|(index, part)| Delay::try_new(part, index as f64 * gap));
        delayed.collect()
    }

    /// The present value of each part.
    pub fn values(&self) -> impl ExactSizeIterator<Item = M::Value> + DoubleEndedIterator {
        self.parts().iter().map(M::value)
    }

    parts_methods!(borrowed: [M], owned: Vec<M>);
}

impl<M: Motion> Motion for Group<M> {
    type Value = ();

    timing_methods!(engine as Motion);

    fn value(&self) {}
}

impl<M: Seek> Seek for Group<M> {
    timing_methods!(engine as Seek);

    fn sample_at(&self, _: Seconds) {}
}

impl<M> Default for Group<M> {
    fn default() -> Self {
        Self::from_iter([])
    }
}

impl<M> FromIterator<M> for Group<M> {
    fn from_iter<I: IntoIterator<Item = M>>(parts: I) -> Self {
        Self { engine: SideBySide(Vec::from_iter(parts)) }
    }
}

/// The new parts play on from where they are, until a seek puts all on one timeline.
impl<M> Extend<M> for Group<M> {
    fn extend<I: IntoIterator<Item = M>>(&mut self, parts: I) {
        self.engine.parts_mut().extend(parts);
    }
}

impl_debug_of_engine!([M] Group<M>, |it| { parts: it.parts() });
