//! Layer 1: what can move.
//!
//! A law never sees a value type. It works on `f64` offsets ([`Vector`]), and the hidden items
//! of [`Animatable`] translate between those and the user's values.

pub(crate) mod aggregate;
pub(crate) mod angle;
pub(crate) mod composite;
pub(crate) mod cubic;
mod float;
mod integer;
pub(crate) mod leg;
pub(crate) mod mix;
pub(crate) mod premultiplied;
pub(crate) mod rotation;
#[cfg(not(feature = "serde"))]
mod seal;
pub(crate) mod vector;

use core::fmt::Debug;

use crate::base::error::Error;
pub(crate) use vector::Vector;

/// A type that motions can move.
///
/// | Type | Moves | Velocity |
/// |---|---|---|
/// | `f32`, `f64` | | itself |
/// | integers up to 64 bits | rounding to nearest, saturating | `f64` |
/// | [`Angle`](crate::Angle) | the short way round | `f64`, radians a second |
/// | arrays, tuples | on a straight line, by Euclidean distance | an array or tuple |
/// | `glam` and `mint` vectors and points | likewise | a vector |
/// | [`Rotation`](crate::Rotation), `glam` and `mint` quaternions | the short way round | a 3-vector, radians a second |
/// | the colours of `color` | premultiplied, in their colour space | an array |
/// | your own struct, by [`animatable!`](crate::animatable) | as a tuple of its fields | a tuple |
///
/// The trait is sealed; your own types join through [`Composite`](crate::Composite).
///
/// ```
/// # use portamento::prelude::*;
/// fn half_way<T: Animatable>(from: T, to: T) -> T {
///     Tween::cosine(from, to, 1.0).step(0.5)
/// }
/// assert_eq!(half_way((0_u8, [0.0, 2.0]), (10, [4.0, 0.0])), (5, [2.0, 1.0]));
/// ```
///
/// ```compile_fail,E0277
/// #[derive(Clone, Copy)]
/// struct Mine;
/// impl portamento::Animatable for Mine {
/// #   type Velocity = f64;
/// #   type Offset = f64;
/// #   type Plain = ();
/// #   fn to_plain(_: Self) {}
/// #   fn from_plain((): ()) -> Self { Mine }
/// #   const ROUNDING: f64 = 0.0;
/// #   fn fault(_: Self) -> Option<(f64, &'static str)> { None }
/// #   fn grain(_: Self) -> f64 { 0.0 }
/// #   fn offset(_: Self, _: Self, _: Option<f64>) -> f64 { 0.0 }
/// #   fn between(_: Self, _: Self, _: f64, _: f64) -> (Self, f64) { (Mine, 0.0) }
/// #   fn to_velocity(rate: f64) -> f64 { rate }
/// #   fn from_velocity(rate: f64) -> f64 { rate }
///     // Refused, whatever it holds.
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "a motion cannot move `{Self}`",
    label = "not a value type of portamento",
    note = "floats, integers, `Angle`, and arrays and tuples of them work as they are",
    note = "for a struct of those, write `portamento::animatable!(Name {{ field: Type, ... }});`",
    note = "a matrix or a transform moves as its parts: take it apart into a translation, a rotation and a scale",
    note = "a colour of the `color` crate needs the feature `color`, and a space with no hue: convert it to `Oklab`",
    note = "for a vector or a quaternion of `glam` or `mint`, turn on the feature for your version: `glam027`, `glam029`, `glam030`, `glam032`, `glam033`, `glam034` or `mint`"
)]
pub trait Animatable: Copy + Storable {
    /// How fast it changes, in its units a second.
    type Velocity: Copy + Debug + PartialEq;

    #[doc(hidden)]
    type Offset: Vector;

    /// Its bare numbers, which threads can share whatever the type itself is.
    #[doc(hidden)]
    type Plain: Copy + Send + Sync + 'static;

    /// Whether it comes back whole from `Plain`, and as a target is always reported as it was given.
    #[doc(hidden)]
    const IS_PLAIN: bool = true;

    #[doc(hidden)]
    fn to_plain(value: Self) -> Self::Plain;

    #[doc(hidden)]
    fn from_plain(plain: Self::Plain) -> Self;

    /// The relative rounding of its coarsest float; 0 if it has none.
    #[doc(hidden)]
    const ROUNDING: f64;

    /// Whether it holds an angle or a rotation, and so has more than one way between two values.
    #[doc(hidden)]
    const GOES_ROUND: bool = false;

    /// Whether it holds nothing but `f32`s, beside which an `f64` has so many digits to spare that a way needs no care at its ends.
    #[doc(hidden)]
    const IS_ALL_F32: bool = false;

    /// The number that makes this unfit to move, if any, and what it must be.
    #[doc(hidden)]
    fn fault(value: Self) -> Option<(f64, &'static str)>;

    /// `value`, with each part that is NaN taken from `other`, or zero if that is NaN too.
    #[doc(hidden)]
    #[inline]
    fn sound(value: Self, _other: Self) -> Self {
        value
    }

    /// On each axis, how far a place may be from `value` and still be shown as that.
    #[doc(hidden)]
    fn grain(value: Self) -> Self::Offset;

    /// Whether two targets ask for the same thing.
    #[doc(hidden)]
    #[inline]
    fn same(a: Self, b: Self) -> bool {
        Self::offset(a, b, None) == Vector::ZERO
    }

    /// The way from one value to another. If that way is already being travelled, `left` is
    /// about how much remains of it, which tells an angle how many of its turns are done.
    #[doc(hidden)]
    fn offset(from: Self, to: Self, left: Option<Self::Offset>) -> Self::Offset;

    /// The value that is `gone` beyond `from` and `left` short of `to`, and what rounding to
    /// this type has left out of it. Working from the nearer end keeps both ends precise.
    #[doc(hidden)]
    fn between(
        from: Self,
        to: Self,
        gone: Self::Offset,
        left: Self::Offset,
    ) -> (Self, Self::Offset);

    /// For a type that [is all `f32`](Self::IS_ALL_F32): the value that is `gone` beyond a start at `from` plus `residue`, on a
    /// way to `to`. It does not saturate.
    #[doc(hidden)]
    #[inline]
    fn onward(from: Self, _to: Self, residue: Self::Offset, gone: Self::Offset) -> Self {
        moved(from, residue.plus(gone))
    }

    /// The value at the part `x`, from 0 to 1, of the straight way between two. A type may know a short cut.
    #[doc(hidden)]
    #[inline]
    fn part_way(from: Self, to: Self, x: f64) -> Self {
        part_way(from, to, x)
    }

    /// The whole turns in `way`, for each angle of `to` that leaves its route open.
    #[doc(hidden)]
    #[inline]
    fn whole_turns(_to: Self, _way: Self::Offset) -> Self::Offset {
        Vector::ZERO
    }

    /// Of all the ways round that lead where `way` does, the one that is nearest to `about`.
    #[doc(hidden)]
    #[inline]
    fn way_near(way: Self::Offset, _about: Self::Offset) -> Self::Offset {
        way
    }

    /// `to` as it is reported after travelling `span` from `from`, unless that is `to` itself.
    #[doc(hidden)]
    #[inline]
    fn landed(_from: Self, _to: Self, _span: Self::Offset) -> Option<Self> {
        None
    }

    /// The change from one reported value to the next.
    #[doc(hidden)]
    #[inline]
    fn change(before: Self, after: Self) -> Self::Offset {
        Self::offset(before, after, None)
    }

    /// The true rate of the value while `gone` changes at `rate`. They differ for rotations.
    #[doc(hidden)]
    #[inline]
    fn value_rate(_gone: Self::Offset, rate: Self::Offset) -> Self::Offset {
        rate
    }

    /// The inverse of `value_rate`.
    #[doc(hidden)]
    #[inline]
    fn offset_rate(_gone: Self::Offset, rate: Self::Offset) -> Self::Offset {
        rate
    }

    /// Numbers in the units of each part, as an offset. They differ where a struct has scales.
    #[doc(hidden)]
    #[inline]
    fn in_shared_units(numbers: Self::Offset) -> Self::Offset {
        numbers
    }

    #[doc(hidden)]
    fn to_velocity(rate: Self::Offset) -> Self::Velocity;

    #[doc(hidden)]
    fn from_velocity(velocity: Self::Velocity) -> Self::Offset;
}

/// How a value is saved. Since users cannot name it, it also seals [`Animatable`].
#[cfg(feature = "serde")]
pub trait Storable: Sized {
    type Stored: serde::Serialize + serde::de::DeserializeOwned;

    fn store(value: Self) -> Self::Stored;
    fn restore(stored: Self::Stored) -> Self;

    /// The value as a person writes it in a scene file: its numbers in a row.
    fn take_numbers(numbers: &mut impl NumberSource) -> Self;

    /// The inverse of `take_numbers`.
    fn give_numbers(value: Self, to: &mut dyn FnMut(f64));
}

/// Gives out the numbers of a written value, each as the type that is asked for.
#[cfg(feature = "serde")]
pub trait NumberSource {
    fn take<N: serde::de::DeserializeOwned + Default>(&mut self) -> N;

    /// The same for an angle, in radians.
    fn take_angle(&mut self) -> f64;

    /// The red, green, blue and alpha in sRGB, if the value was written as a colour such as `#ff8800`.
    fn colour(&self) -> Option<[f32; 4]>;
}

#[cfg(not(feature = "serde"))]
use seal::Storable;

/// Passes a value that is fit to move.
#[inline]
pub(crate) fn checked<T: Animatable>(name: &'static str, value: T) -> Result<T, Error> {
    match T::fault(value) {
        None => Ok(value),
        Some((number, allowed)) => Err(Error::number(name, number, allowed)),
    }
}

/// Passes a finite velocity or acceleration, as a vector.
pub(crate) fn checked_rate<T: Animatable>(
    name: &'static str,
    rate: T::Velocity,
) -> Result<T::Offset, Error> {
    checked(name, T::from_velocity(rate))
}

/// [`Animatable::part_way`], with no short cut.
#[inline]
pub(crate) fn part_way<T: Animatable>(from: T, to: T, x: f64) -> T {
    let way = T::offset(from, to, None);
    T::between(from, to, way.times(x), way.times(1.0 - x)).0
}

/// The items of [`Animatable`] for a type that is its own plain form.
macro_rules! plain_as_it_is {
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
use plain_as_it_is;

/// The value that is `by` away from `from`.
pub(crate) fn moved<T: Animatable>(from: T, by: T::Offset) -> T {
    T::between(from, from, by, by.times(-1.0)).0
}

/// `a`, with each component for which `mask` is not 0 taken from `b`.
pub(crate) fn pick<T: Animatable>(a: T, b: T, mask: T::Offset) -> T {
    let (way, share) = (T::offset(a, b, None), mask.each(|x| f64::from(x != 0.0)));
    match share.sum() as usize {
        0 => a,
        count if count == T::Offset::LEN => b,
        _ => T::between(a, b, way.scaled(share), way.zip(share, |x, s| x * (1.0 - s))).0,
    }
}

/// A velocity in world axes, after the value that has it is turned by the offset `by`. Only a rotation's
/// changes: its matrix is `J(by) J(-by)⁻¹`, for the `J` of `value_rate`.
pub(crate) fn turned<T: Animatable>(by: T::Offset, velocity: T::Offset) -> T::Offset {
    T::value_rate(by, T::offset_rate(by.times(-1.0), velocity))
}
