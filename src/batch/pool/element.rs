use core::array::from_fn;

use super::block::{LANES, Row};
use crate::value::Animatable;
use crate::value::composite::{Proxy, scaled, unscaled};

/// A value that a [`Pool`](super::Pool) can hold: `f32`, an array of `f32`s, a `glam` or `mint`
/// vector of `f32`s, or a [`Composite`](crate::Composite) whose parts are one of those.
///
/// The trait is sealed.
///
/// ```
/// # use portamento::{batch::{Element, Pool}, prelude::*};
/// fn fade<T: Element>(from: T, to: T) -> T {
///     let mut pool = Pool::tweens(Ease::Linear);
///     pool.insert(from, to, 2.0);
///     pool.step(1.0)[0]
/// }
/// assert_eq!(fade([0.0, 1.0], [1.0, 0.0]), [0.5, 0.5]);
/// ```
#[diagnostic::on_unimplemented(
    message = "a pool cannot hold `{Self}`",
    note = "it holds `f32`, `[f32; N]`, and the `f32` vectors of `glam` and `mint`"
)]
pub trait Element: Animatable + Axes {}

impl<T: Animatable + Axes> Element for T {}

/// Takes a value or an offset apart into its axes, and puts it together.
pub trait Axes: Animatable {
    /// A [`Row`] for each axis.
    type Rows: AsRef<[Row]> + AsMut<[Row]>;

    const AXES: usize;
    const ZERO_ROWS: Self::Rows;

    fn axis(value: Self, axis: usize) -> f32;
    fn from_axes(axis: impl Fn(usize) -> f32) -> Self;
    fn offset_axis(offset: Self::Offset, axis: usize) -> f64;
    fn offset_from_axes(axis: impl Fn(usize) -> f64) -> Self::Offset;
}

impl Axes for f32 {
    type Rows = [Row; 1];

    const AXES: usize = 1;
    const ZERO_ROWS: Self::Rows = [[0.0; LANES]];

    #[inline(always)]
    fn axis(value: Self, _: usize) -> f32 {
        value
    }

    #[inline(always)]
    fn from_axes(axis: impl Fn(usize) -> f32) -> Self {
        axis(0)
    }

    #[inline(always)]
    fn offset_axis(offset: f64, _: usize) -> f64 {
        offset
    }

    #[inline(always)]
    fn offset_from_axes(axis: impl Fn(usize) -> f64) -> f64 {
        axis(0)
    }
}

impl<const N: usize> Axes for [f32; N] {
    type Rows = [Row; N];

    const AXES: usize = N;
    const ZERO_ROWS: Self::Rows = [[0.0; LANES]; N];

    #[inline(always)]
    fn axis(value: Self, axis: usize) -> f32 {
        value[axis]
    }

    #[inline(always)]
    fn from_axes(axis: impl Fn(usize) -> f32) -> Self {
        from_fn(axis)
    }

    #[inline(always)]
    fn offset_axis(offset: [f64; N], axis: usize) -> f64 {
        offset[axis]
    }

    #[inline(always)]
    fn offset_from_axes(axis: impl Fn(usize) -> f64) -> [f64; N] {
        from_fn(axis)
    }
}

impl<T: Proxy<Inner: Axes>> Axes for T {
    type Rows = <T::Inner as Axes>::Rows;

    const AXES: usize = T::Inner::AXES;
    const ZERO_ROWS: Self::Rows = T::Inner::ZERO_ROWS;

    #[inline(always)]
    fn axis(value: Self, axis: usize) -> f32 {
        T::Inner::axis(value.inner(), axis)
    }

    #[inline(always)]
    fn from_axes(axis: impl Fn(usize) -> f32) -> Self {
        Self::outer(T::Inner::from_axes(axis))
    }

    #[inline(always)]
    fn offset_axis(offset: Self::Offset, axis: usize) -> f64 {
        T::Inner::offset_axis(unscaled::<T, _>(offset), axis)
    }

    #[inline(always)]
    fn offset_from_axes(axis: impl Fn(usize) -> f64) -> Self::Offset {
        scaled::<T, _>(T::Inner::offset_from_axes(axis))
    }
}

/// Turns a row for each axis into a value for each lane.
#[inline(always)]
pub(super) fn publish<T: Element>(rows: &T::Rows, values: &mut [T; LANES]) {
    for (lane, value) in values.iter_mut().enumerate() {
        *value = T::from_axes(|axis| rows.as_ref()[axis][lane]);
    }
}

/// Turns a block of values into a row for each axis.
#[inline(always)]
pub(super) fn gather<T: Element>(values: &[T; LANES]) -> T::Rows {
    let mut rows = T::ZERO_ROWS;
    for (axis, row) in rows.as_mut().iter_mut().enumerate() {
        row.iter_mut().zip(values).for_each(|(lane, &value)| *lane = T::axis(value, axis));
    }
    rows
}
