mod coast;
#[cfg(feature = "alloc")]
pub(crate) mod columns;
pub(crate) mod correction;
mod curve;
#[cfg(feature = "alloc")]
mod edit;
mod idle;
pub(crate) mod list;
#[cfg(feature = "alloc")]
mod live;
#[cfg(feature = "alloc")]
mod owned;
#[cfg(all(feature = "alloc", feature = "serde"))]
mod resume;
#[cfg(feature = "alloc")]
mod runs;

use core::fmt;
use core::marker::PhantomData;

use list::KeyList;

use crate::base::math::max;
use crate::base::time::{Playhead, Seconds};
use crate::ease::curve::Ease;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::{Animatable, Vector};

/// A value that passes through keys at set times.
///
/// It waits on the first key until that key's time, and arrives on the last. Keys before time 0, as Lottie has, shape
/// what follows it. Two keys at the same
/// time are a cut, at which the later one holds. A step goes on from the last key, and a seek finds its segment in
/// logarithmic time.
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
    pub(crate) live: Option<Live>,
    pub(crate) head: Playhead,
    pub(crate) last_key: LastKey,
    pub(crate) value: PhantomData<T>,
}

/// What a track needs to wait for more keys.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Live {
    /// How long the track coasts past its last key.
    pub(crate) coast: f64,
    /// The time that has passed since the track came to its end.
    pub(crate) starved: f64,
}

/// The list that [`Keyframes`] make for themselves, with the `alloc` feature.
///
/// A key takes 8 bytes beside its value, and more only if the keys differ in their eases or have velocities. Clones share
/// the keys until one is changed. Only values that hold an `Angle`, a colour or a struct of your own are copied.
#[derive(Clone)]
pub struct OwnedKeys<T: Animatable> {
    #[cfg(feature = "alloc")]
    columns: crate::base::shared::Shared<columns::Columns<T::Plain, T::Offset>>,
    /// The values, unless they are plain: each as it was given, and as it is landed on.
    #[cfg(feature = "alloc")]
    own_values: alloc::vec::Vec<[T; 2]>,
    /// How many rows at the front have been dropped.
    #[cfg(feature = "alloc")]
    dropped: usize,
    #[cfg(feature = "alloc")]
    pub(crate) correction: Option<alloc::boxed::Box<correction::Correction<T>>>,
    #[cfg(not(feature = "alloc"))]
    value: PhantomData<T>,
}

impl<T: Animatable + PartialEq> PartialEq for OwnedKeys<T> {
    fn eq(&self, _other: &Self) -> bool {
        #[cfg(feature = "alloc")]
        {
            use list::Keys;
            let is_same = |index: usize| self.key(index) == _other.key(index);
            self.count() == _other.count()
                && (0..self.count()).all(is_same)
                && self.correction == _other.correction
        }
        #[cfg(not(feature = "alloc"))]
        true
    }
}

impl<T: Animatable + fmt::Debug> fmt::Debug for OwnedKeys<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OwnedKeys").finish_non_exhaustive()
    }
}

/// The index of the key that a track has passed last, as far as is known. It saves a search, and changes no result.
#[derive(Clone, Copy, Default)]
pub(crate) struct LastKey(usize);

impl PartialEq for LastKey {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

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
    #[must_use]
    pub fn is_smooth(&self) -> bool {
        self.smooth
    }

    /// The time, the value and the ease of each key. `Seconds::get` reads a time before 0 as 0. [`velocities`](Self::velocities) and [`is_cut`](Self::is_cut) give
    /// the rest.
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = (Seconds, T, &Ease)> + ExactSizeIterator {
        (0..self.keys.count())
            .map(|index| (self.keys.time(index).into(), self.keys.value(index), self.ease(index)))
    }

    /// The velocities with which the key at `index` is reached and left, if there is such a key and it was given them.
    ///
    /// ```
    /// # #[cfg(feature = "alloc")] {
    /// let toss = portamento::Keyframes::hermite([(0.0, 0.0, 0.0, 10.0), (2.0, 0.0, -10.0, 0.0)])?;
    /// assert_eq!(toss.velocities(1), Some((-10.0, 0.0)));
    /// # }
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[must_use]
    #[doc(alias = "tangents")]
    pub fn velocities(&self, index: usize) -> Option<(T::Velocity, T::Velocity)> {
        (index < self.keys.count())
            .then(|| self.keys.velocities(index))?
            .map(|pair| pair.map(T::to_velocity).into())
    }

    /// Whether the key at `index` came from `push_cut`. Two keys at the same time make a leap too, but need no such mark.
    #[must_use]
    pub fn is_cut(&self, index: usize) -> bool {
        index < self.keys.count() && self.keys.is_cut(index)
    }

    fn ease(&self, index: usize) -> &Ease {
        static LINEAR: Ease = Ease::Linear;
        self.keys.ease(index).unwrap_or(&LINEAR)
    }
}

impl<T: Animatable, K: KeyList<T>> Keyframes<T, K> {
    #[inline(never)]
    fn careful_step(&mut self, dt: Seconds) -> T {
        self.advance(dt);
        self.value()
    }

    #[inline(never)]
    fn value_off_a_line(&mut self) -> T {
        self.last_key = LastKey(self.key_before(self.head.time().get()));
        self.curved_value(&self.head)
    }
}

impl<T: Animatable, K: KeyList<T>> Motion for Keyframes<T, K> {
    type Value = T;

    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        let unused = self.head.pass(dt).0;
        self.last_key = LastKey(self.key_before(self.head.time().get()));
        if let Some(live) = &mut self.live {
            live.starved += if unused < Seconds::INFINITY { unused.get() } else { 0.0 };
        }
        unused
    }

    #[inline]
    fn value(&self) -> T {
        self.on_a_line(self.head.time()).map_or_else(|| self.curved_value(&self.head), |it| it.1)
    }

    #[inline]
    fn step(&mut self, dt: impl Into<Seconds>) -> T {
        let dt = dt.into();
        if !self.head.pass_within_first_lap(dt) {
            return self.careful_step(dt);
        }
        let Some((index, value)) = self.on_a_line(self.head.time_in_first_lap()) else {
            return self.value_off_a_line();
        };
        self.last_key = LastKey(index);
        value
    }

    fn move_origin(&mut self, from: T, to: T) -> bool {
        self.keys.move_origin(from, to)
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
        T::to_velocity(if self.arrived() { Vector::ZERO } else { self.rate_at(&self.head) })
    }
}

impl<T: Animatable, K: KeyList<T>> Seek for Keyframes<T, K> {
    fn duration(&self) -> Seconds {
        self.head.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.head.elapsed()
    }

    #[inline]
    fn sample_at(&self, time: Seconds) -> T {
        self.on_a_line(time).map_or_else(|| self.curved_value(&self.head.at(time)), |it| it.1)
    }

    fn seek_to(&mut self, time: Seconds) {
        self.head = self.head.at(0.0);
        self.live = self.live.map(|live| Live { starved: 0.0, ..live });
        self.advance(time);
    }

    fn idle_backward(&self) -> Seconds {
        max(self.head.position() - max(self.still_between()[0], 0.0), 0.0).into()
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
            .field("coast", &self.live.map(|live| Seconds::new(live.coast)))
            .finish()
    }
}
