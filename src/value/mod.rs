//! Layer 1: what can move.
//!
//! A law never sees a value type. It works on `f64` offsets ([`Vector`]), and [`Coordinates`]
//! translates between those and the user's values.

pub(crate) mod aggregate;
pub(crate) mod angle;
pub(crate) mod composite;
mod coordinates;
pub(crate) mod cubic;
mod float;
mod integer;
pub(crate) mod leg;
pub(crate) mod mix;
pub(crate) mod premultiplied;
pub(crate) mod rotation;
pub(crate) mod vector;

use core::fmt::Debug;

use crate::base::error::Error;
pub(crate) use coordinates::Coordinates;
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
#[diagnostic::on_unimplemented(
    message = "a motion cannot move `{Self}`",
    label = "not a value type of portamento",
    note = "floats, integers, `Angle`, and arrays and tuples of them work as they are",
    note = "for a struct of those, write `portamento::animatable!(Name {{ field: Type, ... }});`",
    note = "a matrix or a transform moves as its parts: take it apart into a translation, a rotation and a scale",
    note = "a colour of the `color` crate needs the feature `color`, and a space with no hue: convert it to `Oklab`",
    note = "for a vector or a quaternion of `glam` or `mint`, turn on the feature for your version: `glam027`, `glam029`, `glam030`, `glam032`, `glam033`, `glam034` or `mint`"
)]
pub trait Animatable: Copy + Coordinates + Storable {
    /// How fast it changes, in its units a second.
    type Velocity: Copy + Debug + PartialEq;

    #[doc(hidden)]
    fn to_velocity(rate: Self::Offset) -> Self::Velocity;

    #[doc(hidden)]
    fn from_velocity(velocity: Self::Velocity) -> Self::Offset;
}

/// How a value is saved.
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
pub trait Storable {}

#[cfg(not(feature = "serde"))]
impl<T> Storable for T {}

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

/// The value that is `by` away from `from`.
pub(crate) fn moved<T: Coordinates>(from: T, by: T::Offset) -> T {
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
