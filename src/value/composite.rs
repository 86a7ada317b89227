//! Types that move by being taken apart into other values.

use core::fmt::Debug;

use super::Animatable;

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

    /// Takes the value apart.
    fn to_parts(self) -> Self::Parts;

    /// Puts it together again.
    fn from_parts(parts: Self::Parts) -> Self;
}

/// Lets motions move a `Copy` struct of up to twelve [`Animatable`] fields.
///
/// Its velocity is the tuple of its fields' velocities. A speed or a tolerance applies to the
/// Euclidean distance over all the fields.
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
/// ```
#[macro_export]
macro_rules! animatable {
    ($name:path { $($field:ident: $type:ty),+ $(,)? }) => {
        impl $crate::Composite for $name {
            type Parts = ($($type,)+);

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

    fn inner(self) -> Self::Inner;
    fn outer(inner: Self::Inner) -> Self;
    fn inner_rate(rate: Self::Rate) -> <Self::Inner as Animatable>::Velocity;
    fn outer_rate(rate: <Self::Inner as Animatable>::Velocity) -> Self::Rate;
}

impl<T: Composite> Proxy for T {
    type Inner = T::Parts;
    type Rate = <T::Parts as Animatable>::Velocity;

    #[inline]
    fn inner(self) -> T::Parts {
        self.to_parts()
    }

    #[inline]
    fn outer(parts: T::Parts) -> Self {
        Self::from_parts(parts)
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

/// Every [`Composite`], and the types of `glam` and `mint`.
#[diagnostic::do_not_recommend]
impl<T: Proxy> Animatable for T {
    type Velocity = T::Rate;
    type Offset = <T::Inner as Animatable>::Offset;

    const ROUNDING: f64 = T::Inner::ROUNDING;

    #[inline]
    fn fault(value: Self) -> Option<(f64, &'static str)> {
        T::Inner::fault(value.inner())
    }

    #[inline]
    fn same(a: Self, b: Self) -> bool {
        T::Inner::same(a.inner(), b.inner())
    }

    #[inline]
    fn offset(from: Self, to: Self, left: Option<Self::Offset>) -> Self::Offset {
        T::Inner::offset(from.inner(), to.inner(), left)
    }

    #[inline]
    fn between(
        from: Self,
        to: Self,
        gone: Self::Offset,
        left: Self::Offset,
    ) -> (Self, Self::Offset) {
        let (value, residue) = T::Inner::between(from.inner(), to.inner(), gone, left);
        (T::outer(value), residue)
    }

    #[inline]
    fn whole_turns(to: Self, way: Self::Offset) -> Self::Offset {
        T::Inner::whole_turns(to.inner(), way)
    }

    #[inline]
    fn landed(from: Self, to: Self, span: Self::Offset) -> Option<Self> {
        T::Inner::landed(from.inner(), to.inner(), span).map(T::outer)
    }

    #[inline]
    fn change(before: Self, after: Self) -> Self::Offset {
        T::Inner::change(before.inner(), after.inner())
    }

    #[inline]
    fn value_rate(gone: Self::Offset, rate: Self::Offset) -> Self::Offset {
        T::Inner::value_rate(gone, rate)
    }

    #[inline]
    fn offset_rate(gone: Self::Offset, rate: Self::Offset) -> Self::Offset {
        T::Inner::offset_rate(gone, rate)
    }

    #[inline]
    fn to_velocity(rate: Self::Offset) -> T::Rate {
        T::outer_rate(T::Inner::to_velocity(rate))
    }

    #[inline]
    fn from_velocity(velocity: T::Rate) -> Self::Offset {
        T::Inner::from_velocity(T::inner_rate(velocity))
    }
}
