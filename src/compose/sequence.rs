use alloc::vec::Vec;

use super::chain::{Grace, time_in};
use crate::base::clock::reached;
use crate::base::error::{Error, within};
use crate::base::seconds::Seconds;
use crate::traits::{Kinematic, Motion, Seek};

/// [`then`](crate::Compose::then) for a list that is built at run time.
///
/// To mix kinds, hold [`AnyMotion`](crate::AnyMotion)s or `Box<dyn Seek>`s. A step visits only the
/// parts that it passes; a seek, and so each frame of a loop, adds up the durations before it.
///
/// ```
/// # use portamento::prelude::*;
/// let stops = [0.0, 4.0, 1.0, 9.0];
/// let mut tour = Sequence::new(stops.windows(2).map(|leg| Translation::new(leg[0], leg[1], 1.0)))?;
/// assert_eq!(tour.step(5.0), 3.0);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Sequence<M> {
    pub(crate) parts: Vec<M>,
    /// The part that is given time next.
    pub(crate) current: usize,
    pub(crate) grace: Grace,
}

impl<M: Motion> Sequence<M> {
    /// Plays `parts` in order.
    ///
    /// # Errors
    ///
    /// If there are none.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert!(Sequence::<Tween<f32>>::new([]).is_err());
    /// ```
    pub fn new(parts: impl IntoIterator<Item = M>) -> Result<Self, Error> {
        let parts = Vec::from_iter(parts);
        within("the number of parts", parts.len() as f64, 1.0.., "at least 1")?;
        Ok(Self { parts, current: 0, grace: Grace::default() })
    }

    /// Adds the part that `next` makes from the value on which the list so far will end.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut stairs = Sequence::new([Tween::cosine(0.0, 1.0, 1.0)])?;
    /// stairs.push_from(|end| Tween::cosine(end, end + 1.0, 1.0));
    /// assert_eq!(stairs.step(1.5), 1.5);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn push_from(&mut self, next: impl FnOnce(M::Value) -> M)
    where
        M: Seek,
    {
        self.parts.push(next(self.parts[self.last()].sample(Seconds::INFINITY)));
    }

    /// The index of the part that is playing, or of the last when all have arrived.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut pages = Sequence::new(vec![Tween::cosine(0.0, 1.0, 1.0); 5])?;
    /// pages.step(2.5);
    /// assert_eq!(pages.index(), 2);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn index(&self) -> usize {
        (self.current..self.last())
            .find(|&index| !self.parts[index].arrived())
            .unwrap_or(self.last())
    }

    fn last(&self) -> usize {
        self.parts.len() - 1
    }

    fn playing(&self) -> &M {
        &self.parts[self.index()]
    }
}

impl<M: Motion> Motion for Sequence<M> {
    type Value = M::Value;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        let (last, mut rest) = (self.last(), dt);
        while self.current < last && rest > Seconds::ZERO {
            rest = self.parts[self.current].advance(rest);
            self.current += usize::from(rest > Seconds::ZERO);
        }
        self.grace.finish(dt, rest, &mut self.parts[last])
    }

    fn value(&self) -> M::Value {
        self.playing().value()
    }

    fn waiting(&self) -> M::Value {
        if self.grace.begun() { self.value() } else { self.parts[0].waiting() }
    }

    fn arrived(&self) -> bool {
        self.playing().arrived()
    }

    fn idle(&self) -> Seconds {
        self.playing().idle()
    }

    fn scheduled(&self) -> Seconds {
        if self.current == self.last() { self.playing().scheduled() } else { Seconds::INFINITY }
    }
}

impl<M: Kinematic> Kinematic for Sequence<M> {
    type Velocity = M::Velocity;

    fn velocity(&self) -> M::Velocity {
        self.playing().velocity()
    }
}

impl<M: Seek> Sequence<M> {
    /// The first part that is not `over`, given its start and its duration, and that start.
    fn find(&self, over: impl Fn(f64, f64) -> bool) -> (usize, f64) {
        let mut start = 0.0;
        for (index, part) in self.parts[..self.last()].iter().enumerate() {
            let duration = part.duration().get();
            if duration == f64::INFINITY || !over(start, duration) {
                return (index, start);
            }
            start += duration;
        }
        (self.last(), start)
    }

    fn start_of(&self, index: usize) -> f64 {
        self.parts[..index].iter().fold(0.0, |start, part| start + part.duration().get())
    }
}

impl<M: Seek> Seek for Sequence<M> {
    fn duration(&self) -> Seconds {
        self.start_of(self.parts.len()).into()
    }

    fn elapsed(&self) -> Seconds {
        (self.start_of(self.index()) + self.playing().elapsed().get()).into()
    }

    fn sample_at(&self, time: Seconds) -> M::Value {
        let (index, start) = self.find(|start, duration| reached(time.get() - start, duration));
        self.parts[index].sample(time_in(&self.parts[index], start, time.get()))
    }

    fn seek_to(&mut self, time: Seconds) {
        let (index, start) = self.find(|start, duration| time.get() - start >= duration);
        // Parts before the current one rest on their ends, and those after it on their starts.
        for passed in self.current..index {
            self.parts[passed].seek(Seconds::INFINITY);
        }
        for ahead in index + 1..=self.current {
            self.parts[ahead].seek(Seconds::ZERO);
        }
        self.current = index;
        if index == self.last() {
            self.grace.seek(time.get(), start, &mut self.parts[index]);
        } else {
            self.parts[index].seek(time.get() - start);
            self.grace = Grace::at(time.get());
        }
    }
}
