//! What motions need to know of a value type.

use super::{Vector, moved};

/// Translates between a type's values and the `f64` offsets that laws work on. Users cannot name this trait, so it seals
/// [`Animatable`](super::Animatable).
pub trait Coordinates: Copy {
    type Offset: Vector;

    /// Its bare numbers, which threads can share whatever the type itself is.
    type Plain: Copy + Send + Sync + 'static;

    /// Whether it comes back whole from `Plain`, and as a target is always reported as it was given.
    const IS_PLAIN: bool = true;

    fn to_plain(value: Self) -> Self::Plain;

    fn from_plain(plain: Self::Plain) -> Self;

    /// The relative rounding of its coarsest float; 0 if it has none.
    const ROUNDING: f64;

    /// Whether it holds an angle or a rotation, and so has more than one way between two values.
    const GOES_ROUND: bool = false;

    /// Whether it holds nothing but `f32`s, beside which an `f64` has so many digits to spare that a way needs no care at its ends.
    const IS_ALL_F32: bool = false;

    /// The number that makes this unfit to move, if any, and what it must be.
    fn fault(value: Self) -> Option<(f64, &'static str)>;

    /// `value`, with each part that is NaN taken from `other`, or zero if that is NaN too.
    #[inline]
    fn sound(value: Self, _other: Self) -> Self {
        value
    }

    /// On each axis, how far a place may be from `value` and still be shown as that.
    fn grain(value: Self) -> Self::Offset;

    /// Whether two targets ask for the same thing.
    #[inline]
    fn same(a: Self, b: Self) -> bool {
        Self::offset(a, b, None) == Vector::ZERO
    }

    /// The way from one value to another. If that way is already being travelled, `left` is
    /// about how much remains of it, which tells an angle how many of its turns are done.
    fn offset(from: Self, to: Self, left: Option<Self::Offset>) -> Self::Offset;

    /// The value that is `gone` beyond `from` and `left` short of `to`, and what rounding to
    /// this type has left out of it. Working from the nearer end keeps both ends precise.
    fn between(
        from: Self,
        to: Self,
        gone: Self::Offset,
        left: Self::Offset,
    ) -> (Self, Self::Offset);

    /// For a type that [is all `f32`](Self::IS_ALL_F32): the value that is `gone` beyond a start at `from` plus `residue`, on a
    /// way to `to`. It does not saturate.
    #[inline]
    fn onward(from: Self, _to: Self, residue: Self::Offset, gone: Self::Offset) -> Self {
        moved(from, residue.plus(gone))
    }

    /// The value at the part `x`, from 0 to 1, of the straight way between two. A type may know a short cut.
    #[inline]
    fn part_way(from: Self, to: Self, x: f64) -> Self {
        part_way(from, to, x)
    }

    /// The whole turns in `way`, for each angle of `to` that leaves its route open.
    #[inline]
    fn whole_turns(_to: Self, _way: Self::Offset) -> Self::Offset {
        Vector::ZERO
    }

    /// Of all the ways round that lead where `way` does, the one that is nearest to `about`.
    #[inline]
    fn way_near(way: Self::Offset, _about: Self::Offset) -> Self::Offset {
        way
    }

    /// `to` as it is reported after travelling `span` from `from`, unless that is `to` itself.
    #[inline]
    fn landed(_from: Self, _to: Self, _span: Self::Offset) -> Option<Self> {
        None
    }

    /// The change from one reported value to the next.
    #[inline]
    fn change(before: Self, after: Self) -> Self::Offset {
        Self::offset(before, after, None)
    }

    /// The true rate of the value while `gone` changes at `rate`. They differ for rotations.
    #[inline]
    fn value_rate(_gone: Self::Offset, rate: Self::Offset) -> Self::Offset {
        rate
    }

    /// The inverse of `value_rate`.
    #[inline]
    fn offset_rate(_gone: Self::Offset, rate: Self::Offset) -> Self::Offset {
        rate
    }

    /// Numbers in the units of each part, as an offset. They differ where a struct has scales.
    #[inline]
    fn in_shared_units(numbers: Self::Offset) -> Self::Offset {
        numbers
    }
}

/// [`Coordinates::part_way`], with no short cut.
#[inline]
pub(super) fn part_way<T: Coordinates>(from: T, to: T, x: f64) -> T {
    let way = T::offset(from, to, None);
    T::between(from, to, way.times(x), way.times(1.0 - x)).0
}

/// The items of [`Coordinates`] for a type that is its own plain form.
macro_rules! plain_form_items {
    () => {
        type Plain = Self;

        #[inline]
        fn to_plain(value: Self) -> Self {
            value
        }

        #[inline]
        fn from_plain(plain: Self) -> Self {
            plain
        }
    };
}
pub(super) use plain_form_items;
