//! Types that move by being taken apart into other values.

use core::fmt::Debug;

use super::{Animatable, Coordinates, Vector};

/// Makes a type of your own [`Animatable`], by saying what it consists of.
///
/// For a struct with named fields, [`animatable!`](crate::animatable) writes this for you.
///
/// ```
/// # use portamento::{Composite, prelude::*};
/// #[derive(Clone, Copy)]
/// struct Metres(f32);
///
/// impl Composite for Metres {
///     type Parts = f32;
///     fn to_parts(self) -> f32 { self.0 }
///     fn from_parts(parts: f32) -> Self { Self(parts) }
/// }
/// assert_eq!(Translation::new(Metres(0.0), Metres(9.0), 2.0).step(1.5).0, 3.0);
/// ```
pub trait Composite: Copy {
    /// What moves in its place: usually a tuple or an array. The velocity is that of the parts.
    type Parts: Animatable;

    /// How much one unit of each part counts for in a tolerance or a speed, in the order of the parts.
    /// Each must be finite and positive; one that is left out is 1. Velocities stay in the parts' own units.
    const SCALES: &'static [f64] = &[];

    /// Takes the value apart.
    fn to_parts(self) -> Self::Parts;

    /// Puts it together again.
    fn from_parts(parts: Self::Parts) -> Self;

    /// What to show for `parts` that a motion between these `ends` has come to.
    #[doc(hidden)]
    #[inline]
    fn tamed(parts: Self::Parts, _ends: [Self::Parts; 2]) -> Self::Parts {
        parts
    }
}

/// Lets motions move a `Copy` struct of up to twelve [`Animatable`] fields.
///
/// Its velocity is the tuple of its fields' velocities. A speed or a tolerance applies to the
/// Euclidean distance over all the fields. Where their units differ, give a field a scale with `=>`: how
/// much one of its units counts for.
///
/// ```
/// # use portamento::prelude::*;
/// #[derive(Clone, Copy)]
/// struct Pose { at: [f32; 2], facing: Angle }
/// portamento::animatable!(Pose { at: [f32; 2], facing: Angle });
///
/// let from = Pose { at: [0.0, 0.0], facing: Angle::degrees(0.0) };
/// let to = Pose { at: [4.0, 2.0], facing: Angle::degrees(90.0) };
/// assert_eq!(Tween::cosine(from, to, 1.0).step(0.5).at, [2.0, 1.0]);
///
/// // A tolerance of half a pixel is then a 400th of the opacity.
/// #[derive(Clone, Copy)]
/// struct Card { x: f32, opacity: f32 }
/// portamento::animatable!(Card { x: f32, opacity: f32 => 200.0 });
/// ```
#[macro_export]
macro_rules! animatable {
    ($name:path { $($field:ident: $type:ty $(=> $scale:expr)?),+ $(,)? }) => {
        impl $crate::Composite for $name {
            type Parts = ($($type,)+);

            const SCALES: &'static [f64] = &[$(1.0 $(* $scale)?),+];

            #[inline]
            fn to_parts(self) -> Self::Parts {
                ($(self.$field,)+)
            }

            #[inline]
            fn from_parts(($($field,)+): Self::Parts) -> Self {
                Self { $($field),+ }
            }
        }
    };
}

/// A [`Composite`] that also chooses its velocity's type, as other crates' vectors do.
pub trait Proxy: Copy {
    type Inner: Animatable;
    type Rate: Copy + Debug + PartialEq;

    const PART_SCALES: &'static [f64] = &[];

    fn inner(self) -> Self::Inner;
    fn outer(inner: Self::Inner) -> Self;
    fn inner_rate(rate: Self::Rate) -> <Self::Inner as Animatable>::Velocity;
    fn outer_rate(rate: <Self::Inner as Animatable>::Velocity) -> Self::Rate;

    /// See [`Composite::tamed`].
    #[inline]
    fn tamed_inner(inner: Self::Inner, _ends: [Self::Inner; 2]) -> Self::Inner {
        inner
    }

    /// For a colour: makes it from red, green, blue and alpha in sRGB.
    const FROM_SRGB: Option<fn([f32; 4]) -> Self> = None;

    /// Whether `outer` is known to undo `inner`. A colour loses its hue where it is transparent.
    const COMES_BACK_WHOLE: bool = Self::FROM_SRGB.is_none();

    /// Its numbers as a file has them, where those are not the ones that move.
    fn written(self) -> Self::Inner {
        self.inner()
    }

    fn from_written(written: Self::Inner) -> Self {
        Self::outer(written)
    }
}

/// Whether any of `scales` is not 1. One that is not fit stops the build.
const fn any_scaled(mut scales: &[f64]) -> bool {
    let mut any = false;
    while let [scale, rest @ ..] = scales {
        assert!(*scale > 0.0 && scale.is_finite(), "a scale must be finite and more than 0");
        (any, scales) = (any || *scale != 1.0, rest);
    }
    any
}

/// An offset of the parts, in the units that all of them share.
#[inline]
pub(crate) fn scaled<T: Proxy, V: Vector>(offset: V) -> V {
    if const { any_scaled(T::PART_SCALES) } {
        offset.by_part(T::PART_SCALES, |x, scale| x * scale).saturated()
    } else {
        offset
    }
}

/// The inverse of [`scaled`].
#[inline]
pub(crate) fn unscaled<T: Proxy, V: Vector>(offset: V) -> V {
    if const { any_scaled(T::PART_SCALES) } {
        offset.by_part(T::PART_SCALES, |x, scale| x / scale)
    } else {
        offset
    }
}

impl<T: Composite> Proxy for T {
    type Inner = T::Parts;
    type Rate = <T::Parts as Animatable>::Velocity;

    const PART_SCALES: &'static [f64] = T::SCALES;
    const COMES_BACK_WHOLE: bool = false;

    #[inline]
    fn inner(self) -> T::Parts {
        self.to_parts()
    }

    #[inline]
    fn outer(parts: T::Parts) -> Self {
        Self::from_parts(parts)
    }

    #[inline]
    fn tamed_inner(parts: T::Parts, ends: [T::Parts; 2]) -> T::Parts {
        T::tamed(parts, ends)
    }

    #[inline]
    fn inner_rate(rate: Self::Rate) -> Self::Rate {
        rate
    }

    #[inline]
    fn outer_rate(rate: Self::Rate) -> Self::Rate {
        rate
    }
}

impl<T: Proxy> Coordinates for T {
    type Offset = <T::Inner as Coordinates>::Offset;
    type Plain = <T::Inner as Coordinates>::Plain;

    const ROUNDING: f64 = T::Inner::ROUNDING;
    const GOES_ROUND: bool = T::Inner::GOES_ROUND;
    const IS_PLAIN: bool = T::COMES_BACK_WHOLE && T::Inner::IS_PLAIN;
    // A scale would hide how near a part is to overflowing.
    const IS_ALL_F32: bool = T::Inner::IS_ALL_F32 && !any_scaled(T::PART_SCALES);

    #[inline(always)]
    fn onward(from: Self, to: Self, residue: Self::Offset, gone: Self::Offset) -> Self {
        let ends @ [from, to] = [from.inner(), to.inner()];
        T::outer(T::tamed_inner(T::Inner::onward(from, to, residue, gone), ends))
    }

    #[inline]
    fn to_plain(value: Self) -> Self::Plain {
        T::Inner::to_plain(value.inner())
    }

    #[inline]
    fn from_plain(plain: Self::Plain) -> Self {
        T::outer(T::Inner::from_plain(plain))
    }

    #[inline]
    fn part_way(from: Self, to: Self, x: f64) -> Self {
        T::outer(T::Inner::part_way(from.inner(), to.inner(), x))
    }

    #[inline]
    fn fault(value: Self) -> Option<(f64, &'static str)> {
        T::Inner::fault(value.inner())
    }

    #[inline]
    fn sound(value: Self, other: Self) -> Self {
        match Self::fault(value) {
            None => value,
            Some(_) => T::outer(T::Inner::sound(value.inner(), other.inner())),
        }
    }

    #[inline]
    fn grain(value: Self) -> Self::Offset {
        scaled::<T, _>(T::Inner::grain(value.inner()))
    }

    #[inline]
    fn same(a: Self, b: Self) -> bool {
        T::Inner::same(a.inner(), b.inner())
    }

    #[inline]
    fn offset(from: Self, to: Self, left: Option<Self::Offset>) -> Self::Offset {
        scaled::<T, _>(T::Inner::offset(from.inner(), to.inner(), left.map(unscaled::<T, _>)))
    }

    #[inline]
    fn between(
        from: Self,
        to: Self,
        gone: Self::Offset,
        left: Self::Offset,
    ) -> (Self, Self::Offset) {
        let (gone, left) = (unscaled::<T, _>(gone), unscaled::<T, _>(left));
        let (value, residue) = T::Inner::between(from.inner(), to.inner(), gone, left);
        (T::outer(T::tamed_inner(value, [from.inner(), to.inner()])), scaled::<T, _>(residue))
    }

    #[inline]
    fn whole_turns(to: Self, way: Self::Offset) -> Self::Offset {
        scaled::<T, _>(T::Inner::whole_turns(to.inner(), unscaled::<T, _>(way)))
    }

    #[inline]
    fn way_near(way: Self::Offset, about: Self::Offset) -> Self::Offset {
        scaled::<T, _>(T::Inner::way_near(unscaled::<T, _>(way), unscaled::<T, _>(about)))
    }

    #[inline]
    fn landed(from: Self, to: Self, span: Self::Offset) -> Option<Self> {
        T::Inner::landed(from.inner(), to.inner(), unscaled::<T, _>(span)).map(T::outer)
    }

    #[inline]
    fn change(before: Self, after: Self) -> Self::Offset {
        scaled::<T, _>(T::Inner::change(before.inner(), after.inner()))
    }

    #[inline]
    fn value_rate(gone: Self::Offset, rate: Self::Offset) -> Self::Offset {
        scaled::<T, _>(T::Inner::value_rate(unscaled::<T, _>(gone), unscaled::<T, _>(rate)))
    }

    #[inline]
    fn offset_rate(gone: Self::Offset, rate: Self::Offset) -> Self::Offset {
        scaled::<T, _>(T::Inner::offset_rate(unscaled::<T, _>(gone), unscaled::<T, _>(rate)))
    }

    #[inline]
    fn in_shared_units(numbers: Self::Offset) -> Self::Offset {
        scaled::<T, _>(T::Inner::in_shared_units(numbers))
    }
}

/// Every [`Composite`], and the types of `glam` and `mint`.
#[diagnostic::do_not_recommend]
impl<T: Proxy> Animatable for T {
    type Velocity = T::Rate;

    #[inline]
    fn to_velocity(rate: Self::Offset) -> T::Rate {
        T::outer_rate(T::Inner::to_velocity(unscaled::<T, _>(rate)))
    }

    #[inline]
    fn from_velocity(velocity: T::Rate) -> Self::Offset {
        scaled::<T, _>(T::Inner::from_velocity(T::inner_rate(velocity)))
    }
}
