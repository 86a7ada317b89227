use alloc::vec::Vec;

use crate::base::error::Error;
use crate::base::math::{max, min};
use crate::base::seconds::Seconds;
use crate::compose::delay::Delay;
use crate::traits::{Motion, Seek};

/// [`join`](crate::Compose::join) for a list that is built at run time.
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
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Group<M> {
    parts: Vec<M>,
}

impl<M: Motion> Group<M> {
    /// Plays `parts` side by side, until all have arrived.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert!(Group::<Tween<f32>>::new([]).arrived());
    /// ```
    pub fn new(parts: impl IntoIterator<Item = M>) -> Self {
        Self { parts: Vec::from_iter(parts) }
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
        Ok(Group { parts: delayed.collect::<Result<_, _>>()? })
    }

    /// The present value of each part.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert!(Group::new([Tween::cosine(3.0, 1.0, 1.0)]).values().eq([3.0]));
    /// ```
    pub fn values(&self) -> impl ExactSizeIterator<Item = M::Value> + DoubleEndedIterator {
        self.parts.iter().map(M::value)
    }

    /// The parts.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Group::new([Tween::cosine(0.0, 1.0, 1.0)]).parts()[0].target(), 1.0);
    /// ```
    pub fn parts(&self) -> &[M] {
        &self.parts
    }

    /// The parts, to change them in flight.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert!(Group::new([Tween::cosine(0.0, 1.0, 1.0)]).parts_mut()[0].set_target(2.0));
    /// ```
    pub fn parts_mut(&mut self) -> &mut [M] {
        &mut self.parts
    }

    fn longest(&self, time: impl Fn(&M) -> Seconds) -> Seconds {
        self.parts.iter().map(|part| time(part).get()).fold(0.0, max).into()
    }
}

impl<M: Motion> Motion for Group<M> {
    type Value = ();

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.parts.iter_mut().map(|part| part.advance(dt).get()).fold(dt.get(), min).into()
    }

    fn value(&self) {}

    fn arrived(&self) -> bool {
        self.parts.iter().rev().all(M::arrived)
    }

    fn idle(&self) -> Seconds {
        self.parts.iter().map(|part| part.idle().get()).fold(f64::INFINITY, min).into()
    }

    fn scheduled(&self) -> Seconds {
        self.longest(M::scheduled)
    }
}

impl<M: Seek> Seek for Group<M> {
    fn duration(&self) -> Seconds {
        self.longest(M::duration)
    }

    fn elapsed(&self) -> Seconds {
        self.longest(M::elapsed)
    }

    fn sample_at(&self, _: Seconds) {}

    fn seek_to(&mut self, time: Seconds) {
        for part in &mut self.parts {
            part.seek_to(time);
        }
    }
}
