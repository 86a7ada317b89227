//! What keys are kept in.

use core::marker::PhantomData;

use super::correction::Correction;
use super::{Keyframes, LastKey};
use crate::base::error::{Error, within};
use crate::base::math::max;
use crate::base::time::{Playhead, Seconds};
use crate::ease::curve::Ease;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector, checked};

/// A list that [`Keyframes`] can play where it lies: an array, or a reference to an array or a slice, of
/// `(time, value)` or of `(time, value, ease)`.
///
/// The trait is sealed.
///
/// ```
/// # use portamento::{KeyList, prelude::*};
/// fn is_lit(blink: &Keyframes<u8, impl KeyList<u8>>) -> bool {
///     blink.value() > 127
/// }
/// assert!(is_lit(&Keyframes::from_list([(0.0, 255), (0.5, 0)])?));
/// # Ok::<(), portamento::Error>(())
/// ```
#[expect(private_bounds, reason = "it seals the trait")]
pub trait KeyList<T: Animatable>: Keys<T> {}

impl<T: Animatable, K: Keys<T>> KeyList<T> for K {}

pub(crate) trait Keys<T: Animatable> {
    fn count(&self) -> usize;
    fn time(&self, index: usize) -> f64;
    fn value(&self, index: usize) -> T;

    /// Leads on to the next key. A list that has none links no curve into a program.
    fn ease(&self, index: usize) -> Option<&Ease>;

    /// From the key before to this one.
    fn leg(&self, index: usize) -> Leg<T> {
        let before = index.checked_sub(1).map(|before| Leg::exactly(self.value(before)).0);
        leg_after(before, self.value(index))
    }

    /// The velocities with which a key is reached and left, if they were given.
    fn velocities(&self, _index: usize) -> Option<[T::Offset; 2]> {
        None
    }

    /// Whether the value leaps to this key at its time, with no segment that leads to it.
    fn is_cut(&self, _index: usize) -> bool {
        false
    }

    /// What is fading out since a key was last pushed, if that changed the present value.
    fn correction(&self) -> Option<&Correction<T>> {
        None
    }

    /// The first and the last of some keys around this one between which the value surely stands still.
    fn still_around(&self, index: usize) -> [usize; 2] {
        [index; 2]
    }

    /// See [`Motion::move_origin`](crate::Motion::move_origin).
    fn move_origin(&mut self, _from: T, _to: T) -> bool {
        false
    }

    /// How many keys, from the first on, are at a time that `is_reached`.
    fn partition(&self, is_reached: impl Fn(f64) -> bool) -> usize;

    /// The ends of the segment after the key at `index`, if only a straight line leads from one to the other.
    #[inline]
    fn straight_ends(&self, index: usize) -> Option<(T, T)> {
        let is_straight = self.ease(index).is_none_or(Ease::is_linear);
        is_straight.then(|| (Leg::exactly(self.value(index)).0, self.value(index + 1)))
    }
}

pub(super) fn leg_after<T: Animatable>(before: Option<T>, value: T) -> Leg<T> {
    before.map_or(Leg::staying(value), |before| Leg::new((before, Vector::ZERO), value, None))
}

/// One entry of a plain list.
pub(crate) trait Entry<T> {
    fn parts(&self) -> (f64, T, Option<&Ease>);
}

impl<S: Into<Seconds> + Copy, T: Copy> Entry<T> for (S, T) {
    fn parts(&self) -> (f64, T, Option<&Ease>) {
        (self.0.into().signed(), self.1, None)
    }
}

impl<S: Into<Seconds> + Copy, T: Copy> Entry<T> for (S, T, Ease) {
    fn parts(&self) -> (f64, T, Option<&Ease>) {
        (self.0.into().signed(), self.1, Some(&self.2))
    }
}

/// An array, or a reference to an array or a slice.
pub(crate) trait PlainList: AsRef<[Self::Entry]> {
    type Entry;
}

impl<E, const N: usize> PlainList for [E; N] {
    type Entry = E;
}

impl<E, const N: usize> PlainList for &[E; N] {
    type Entry = E;
}

impl<E> PlainList for &[E] {
    type Entry = E;
}

impl<T: Animatable, L: PlainList<Entry: Entry<T>>> Keys<T> for L {
    fn count(&self) -> usize {
        self.as_ref().len()
    }

    fn time(&self, index: usize) -> f64 {
        self.as_ref()[index].parts().0
    }

    fn value(&self, index: usize) -> T {
        self.as_ref()[index].parts().1
    }

    fn ease(&self, index: usize) -> Option<&Ease> {
        self.as_ref()[index].parts().2
    }

    fn partition(&self, is_reached: impl Fn(f64) -> bool) -> usize {
        self.as_ref().partition_point(|key| is_reached(key.parts().0))
    }
}

impl<T: Animatable, K: KeyList<T>> Keyframes<T, K> {
    /// Plays a list of keys where it lies, such as a table in flash. It needs no allocator.
    ///
    /// Each key is taken as it is written. So an [`Angle`](crate::Angle)'s count of whole turns, and a
    /// quaternion's sign, start afresh at each key. Such keyframes cannot grow or be saved: keep their
    /// [`elapsed`](crate::Seek::elapsed) time instead.
    ///
    /// # Errors
    ///
    /// If there are no keys, or one is not finite or is earlier than the one before it. The error
    /// names its index.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// static BREATH: [(f32, u8); 3] = [(0.0, 0), (1.0, 200), (3.0, 0)];
    /// let mut led = Keyframes::from_list(&BREATH)?.forever();
    /// assert_eq!(led.step(5.0), 100);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn from_list(keys: K) -> Result<Self, Error> {
        let mut end = None;
        for index in 0..keys.count() {
            let time = check(end.unwrap_or(f64::MIN), keys.time(index), keys.value(index));
            end = Some(time.map_err(|error| error.at_index(index))?);
        }
        let empty =
            || Error::number("the number of keys", 0.0, "at least 1, not empty").at_index(0);
        let head = Playhead::once(max(end.ok_or_else(empty)?, 0.0));
        Ok(Self {
            keys,
            smooth: false,
            closed: false,
            live: None,
            head,
            last_key: LastKey::default(),
            value: PhantomData,
        })
    }
}

fn check<T: Animatable>(earliest: f64, time: f64, value: T) -> Result<f64, Error> {
    let (time, _) = (checked("time", time)?, checked("value", value)?);
    within("time", time, earliest.., "at least that of the key before")
}
