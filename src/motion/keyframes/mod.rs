mod curve;
mod idle;
pub(crate) mod list;
#[cfg(feature = "alloc")]
mod live;
#[cfg(feature = "alloc")]
mod owned;

use core::fmt;
use core::marker::PhantomData;

use list::KeyList;

use crate::base::math::max;
use crate::base::playhead::Playhead;
use crate::base::seconds::Seconds;
use crate::ease::curve::Ease;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::{Animatable, Vector};

/// A value that passes through keys at set times.
///
/// It waits on the first key until that key's time, and arrives on the last. Two keys at the same
/// time are a cut, at which the later one holds. Finding the segment takes logarithmic time.
///
/// [`from_list`](Self::from_list) plays an array or a slice, with no allocator. [`new`](Self::new) collects
/// any keys into a list that can grow and be saved.
///
/// ```
/// # use portamento::prelude::*;
/// let flash = Keyframes::from_list([(0.0, 0.0), (1.0, 5.0), (1.0, 9.0)])?;
/// assert_eq!([0.5, 1.0].map(|time| flash.sample(time)), [2.5, 9.0]);
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Keyframes<T: Animatable, K = OwnedKeys<T>> {
    pub(crate) keys: K,
    pub(crate) smooth: bool,
    pub(crate) closed: bool,
    /// For a live track: how long it coasts past its last key, and the time that has passed since that ended.
    pub(crate) live: Option<[f64; 2]>,
    pub(crate) head: Playhead,
    pub(crate) value: PhantomData<T>,
}

/// The list that [`Keyframes`] make for themselves, with the `alloc` feature.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnedKeys<T: Animatable>(
    #[cfg(feature = "alloc")] pub(crate) alloc::collections::VecDeque<owned::Key<T>>,
    #[cfg(not(feature = "alloc"))] PhantomData<T>,
);

impl<T: Animatable, K: KeyList<T>> Keyframes<T, K> {
    /// Makes smooth keys ready to loop: they pass from their last key to their first with no stop, as if
    /// the two were one. Give both the same value, and then call [`forever`](crate::Compose::forever).
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let wave = [(0.0, 0.0), (1.0, 4.0), (2.0, 0.0), (3.0, -4.0), (4.0, 0.0)];
    /// let mut bob = Keyframes::from_list(wave)?.smooth().closed().forever();
    /// assert_eq!((bob.step(8.0), bob.velocity()), (0.0, 4.0));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn closed(self) -> Self {
        Self { closed: true, ..self }
    }

    /// Whether the track has been [`closed`](Self::closed).
    ///
    /// ```
    /// assert!(portamento::Keyframes::from_list([(0.0, 1.0)])?.closed().is_closed());
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Rounds the corners between the track's linear segments, without overshooting any key.
    ///
    /// Each component follows a monotone cubic, which comes to rest where that component turns
    /// round, and at the ends of each run of linear segments.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let climb = Keyframes::from_list([(0.0, 0.0), (1.0, 9.0), (2.0, 10.0), (3.0, 0.0)])?.smooth();
    /// assert_eq!(climb.sample(1.0), 9.0);
    /// assert!((0..300).all(|tick| climb.sample(f64::from(tick) / 100.0) <= 10.0));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn smooth(self) -> Self {
        Self { smooth: true, ..self }
    }

    /// Whether [`smooth`](Self::smooth) has rounded its corners.
    ///
    /// ```
    /// assert!(portamento::Keyframes::from_list([(0.0, 1.0)])?.smooth().is_smooth());
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    pub fn is_smooth(&self) -> bool {
        self.smooth
    }

    /// The time, the value and the ease of each key.
    ///
    /// ```
    /// let keys = portamento::Keyframes::from_list([(0.0, 4), (1.0, 9)])?;
    /// assert!(keys.keys().map(|(_, value, _)| value).eq([4, 9]));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = (Seconds, T, &Ease)> + ExactSizeIterator {
        (0..self.keys.count())
            .map(|index| (self.keys.time(index).into(), self.keys.value(index), self.ease(index)))
    }

    fn ease(&self, index: usize) -> &Ease {
        static LINEAR: Ease = Ease::Linear;
        self.keys.ease(index).unwrap_or(&LINEAR)
    }
}

impl<T: Animatable, K: KeyList<T>> Motion for Keyframes<T, K> {
    type Value = T;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        let unused = self.head.advance(dt);
        if let Some([_, starved]) = &mut self.live {
            *starved += if unused < Seconds::INFINITY { unused.get() } else { 0.0 };
        }
        unused
    }

    fn value(&self) -> T {
        self.value_at(&self.head)
    }

    fn arrived(&self) -> bool {
        self.head.arrived()
    }

    fn idle(&self) -> Seconds {
        if self.arrived() {
            return Seconds::INFINITY;
        }
        Seconds::from(self.still_between()[1]) - self.head.position()
    }
}

impl<T: Animatable, K: KeyList<T>> Kinematic for Keyframes<T, K> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        T::to_velocity(if self.arrived() { Vector::ZERO } else { self.rate() })
    }
}

impl<T: Animatable, K: KeyList<T>> Seek for Keyframes<T, K> {
    fn duration(&self) -> Seconds {
        self.head.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.head.elapsed()
    }

    fn sample_at(&self, time: Seconds) -> T {
        self.value_at(&self.head.at(time))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.head = self.head.at(0.0);
        self.live = self.live.map(|[coast, _]| [coast, 0.0]);
        self.advance(time);
    }

    fn idle_backward(&self) -> Seconds {
        max(self.head.position() - self.still_between()[0], 0.0).into()
    }
}

impl<T: Animatable + fmt::Debug, K: KeyList<T>> fmt::Debug for Keyframes<T, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        struct Listed<'a, T: Animatable, K>(&'a Keyframes<T, K>);

        impl<T: Animatable + fmt::Debug, K: KeyList<T>> fmt::Debug for Listed<'_, T, K> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_list().entries(self.0.keys()).finish()
            }
        }

        f.debug_struct("Keyframes")
            .field("value", &self.value())
            .field("elapsed", &self.head.position())
            .field("keys", &Listed(self))
            .field("smooth", &self.smooth)
            .field("closed", &self.closed)
            .field("coast", &self.live.map(|[coast, _]| Seconds::new(coast)))
            .finish()
    }
}
