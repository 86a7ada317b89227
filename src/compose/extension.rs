use super::engine::in_order::Pair;
use super::engine::side_by_side::SideBySide;
use super::engine::viewed::Viewed;
use super::engine::whole::Whole;
use crate::base::error::or_panic;
use crate::base::time::Seconds;
use crate::compose::delay::Delay;
use crate::compose::hold::Hold;
use crate::compose::join::Join;
use crate::compose::map::Map;
use crate::compose::relative::Relative;
use crate::compose::repeat::Repeat;
use crate::compose::reversible::Reversible;
use crate::compose::then::Then;
use crate::compose::time_scale::TimeScale;
use crate::traits::{Motion, Seek};
use crate::value::Animatable;

/// Builds motions out of motions. Every [`Motion`] has these methods.
///
/// The results nest, hand on their leftover time, allocate nothing, and can [`Seek`] whenever
/// their parts can.
///
/// ```
/// # use portamento::prelude::*;
/// let mut patrol = Translation::new(0.0, 10.0, 2.0).hold(1.0).yoyo().forever();
/// assert_eq!(patrol.step(12_000.0 + 8.0), 8.0);
/// ```
pub trait Compose: Motion + Sized {
    /// Plays this motion, and then `next`.
    ///
    /// **A step shows only the value of the last part that it reaches.** So if [`map`](Self::map) has made the
    /// parts stand for different fields, the end of the earlier is never seen. Use a [`Script`](crate::Script) for that.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut way = Translation::new(0.0, 10.0, 10.0).then(Translation::new(10.0, 20.0, 10.0));
    /// assert_eq!(way.step(1.5), 15.0);
    /// ```
    fn then<B: Motion<Value = Self::Value>>(self, next: B) -> Then<Self, B> {
        Then { engine: Pair::pair((self, next), Whole::START, 0).ready() }
    }

    /// Plays this motion, and then the one that `next` makes from the value on which this will end. The
    /// closure is called at once, and not kept.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut way = Fling::new(0.0, 20.0, 2.0).then_from(|end| Tween::cosine(end, end + 1.0, 1.0));
    /// assert_eq!(way.step(60.0), 11.0);
    /// ```
    fn then_from<B: Motion<Value = Self::Value>>(
        self,
        next: impl FnOnce(Self::Value) -> B,
    ) -> Then<Self, B>
    where
        Self: Seek,
    {
        let end = self.sample(Seconds::INFINITY);
        self.then(next(end))
    }

    /// Plays this motion and `other` side by side, giving a pair, until both have arrived.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut card = Translation::new(0.0, 8.0, 2.0).join(Tween::cosine(0_u8, 200, 2.0));
    /// assert_eq!(card.step(1.0), (2.0, 100));
    /// ```
    fn join<B: Motion>(self, other: B) -> Join<Self, B> {
        Join { engine: SideBySide((self, other)) }
    }

    /// Waits for `time` before it starts.
    ///
    /// # Panics
    ///
    /// Where [`Delay::try_new`] gives an error.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Translation::new(0.0, 8.0, 2.0).delay(1.0).step(1.5), 1.0);
    /// ```
    #[track_caller]
    fn delay(self, time: impl Into<Seconds>) -> Delay<Self> {
        or_panic(Delay::try_new(self, time))
    }

    /// Stays on its last value for `time` before it counts as arrived.
    ///
    /// # Panics
    ///
    /// Where [`Hold::try_new`] gives an error.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Tween::cosine(0.0, 1.0, 0.5).hold(3.0).duration().get(), 3.5);
    /// ```
    #[track_caller]
    fn hold(self, time: impl Into<Seconds>) -> Hold<Self> {
        or_panic(Hold::try_new(self, time))
    }

    /// Plays from its start `plays` times in all. With 0, it has arrived on its start.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Translation::new(0.0, 4.0, 4.0).repeat(3).step(2.25), 1.0);
    /// ```
    fn repeat(self, plays: u32) -> Repeat<Self>
    where
        Self: Seek,
    {
        Repeat::new(self, Some(plays))
    }

    /// Plays from its start again and again. If it takes no time, the loop has simply arrived.
    fn forever(self) -> Repeat<Self>
    where
        Self: Seek,
    {
        Repeat::new(self, None)
    }

    /// Goes there and back, once. For other numbers of plays, see [`Repeat::alternating`].
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Translation::new(0.0, 10.0, 10.0).yoyo().step(1.25), 7.5);
    /// ```
    fn yoyo(self) -> Repeat<Self>
    where
        Self: Seek,
    {
        self.repeat(2).alternating()
    }

    /// Plays from its end to its start.
    ///
    /// The usual way to go back is [`set_target`](crate::Retarget::set_target). Use this for a motion that is to play backward from the outset.
    ///
    /// # Panics
    ///
    /// If it has no end. For a loop that runs backward, write `.reversed().forever()`.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Translation::new(0.0, 10.0, 10.0).reversed().step(0.25), 7.5);
    /// ```
    #[track_caller]
    fn reversed(self) -> Reversible<Self>
    where
        Self: Seek,
    {
        Reversible::from_end(self)
    }

    /// Plays on from where it is, and can turn round at any moment.
    ///
    /// The usual way to go back is [`set_target`](crate::Retarget::set_target). Use this to retrace the very same way, as through keys.
    fn reversible(self) -> Reversible<Self>
    where
        Self: Seek,
    {
        Reversible::from_here(self)
    }

    /// Runs `scale` times as fast. The scale can change in flight, and 0 pauses.
    ///
    /// # Panics
    ///
    /// Where [`TimeScale::try_new`] gives an error.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Translation::new(0.0, 8.0, 2.0).time_scale(0.5).step(1.0), 1.0);
    /// ```
    #[track_caller]
    fn time_scale(self, scale: impl Into<f64>) -> TimeScale<Self> {
        or_panic(TimeScale::try_new(self, scale))
    }

    /// Passes each value through `f`. In a chain, only the playing part's value is seen: see [`then`](Self::then).
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut score = Tween::cosine(0, 500, 2.0).map(|points| format!("{points:04}"));
    /// assert_eq!(score.step(1.0), "0250");
    /// ```
    fn map<U, F: Fn(Self::Value) -> U>(self, f: F) -> Map<Self, F> {
        Map { engine: Viewed::new(self), f }
    }

    /// Gives the change that each step made, for a host that applies relative transforms. Call
    /// it last: see [`Relative`].
    fn relative(self) -> Relative<Self>
    where
        Self::Value: Animatable,
    {
        Relative::new(self)
    }

    /// Takes its value as a distance along `path`.
    ///
    /// Only the motion along the path is this one's: a glide's limits say nothing of the turns, which it takes at any
    /// speed. To slow for bends and stop at corners, use a [`Drive`](crate::Drive).
    #[cfg(feature = "alloc")]
    fn along<T: Animatable>(
        self,
        path: crate::path::Path<T>,
    ) -> crate::compose::along::Along<Self, T>
    where
        Self::Value: Into<f64>,
    {
        crate::compose::along::Along { engine: Viewed::new(self), path }
    }
}

impl<M: Motion> Compose for M {}
