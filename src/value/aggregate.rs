//! Arrays and tuples, as values and as vectors: everything is passed on to their parts.

use core::array::from_fn;

use super::vector::Plain;
use super::{Animatable, Coordinates, Vector};

/// The methods of [`Coordinates`] whose result is just that of the same method on each part.
macro_rules! methods_part_by_part {
    ($parts:tt) => {
        methods_part_by_part!($parts sound(value: Self, other: Self) -> Self);
        methods_part_by_part!($parts grain(value: Self) -> Self::Offset);
        methods_part_by_part!($parts whole_turns(to: Self, way: Self::Offset) -> Self::Offset);
        methods_part_by_part!($parts way_near(way: Self::Offset, about: Self::Offset) -> Self::Offset);
        methods_part_by_part!($parts change(before: Self, after: Self) -> Self::Offset);
        methods_part_by_part!($parts value_rate(gone: Self::Offset, rate: Self::Offset) -> Self::Offset);
        methods_part_by_part!($parts offset_rate(gone: Self::Offset, rate: Self::Offset) -> Self::Offset);
        methods_part_by_part!($parts in_shared_units(numbers: Self::Offset) -> Self::Offset);
        methods_part_by_part!($parts to_plain(value: Self) -> Self::Plain);
        methods_part_by_part!($parts from_plain(plain: Self::Plain) -> Self);
    };
    ($parts:tt $method:ident($($argument:ident: $type:ty),+) -> $result:ty) => {
        #[inline]
        fn $method($($argument: $type),+) -> $result {
            methods_part_by_part!(@call $parts $method($($argument),+))
        }
    };
    (@call [$T:ident] $method:ident($($a:ident),+)) => { from_fn(|i| $T::$method($($a[i]),+)) };
    (@call ($($T:ident $i:tt),+) $method:ident($a:ident)) => { ($($T::$method($a.$i),)+) };
    (@call ($($T:ident $i:tt),+) $method:ident($a:ident, $b:ident)) => { ($($T::$method($a.$i, $b.$i),)+) };
}

/// `f` of each number of the part at `index` and of its scale, if it has one.
#[inline]
fn with_scale<V: Vector>(
    part: V,
    scales: &[f64],
    index: usize,
    f: impl Fn(f64, f64) -> f64 + Copy,
) -> V {
    part.each(move |x| scales.get(index).map_or(x, |&scale| f(x, scale)))
}

impl<V: Vector, const N: usize> Vector for [V; N] {
    const ZERO: Self = [V::ZERO; N];
    const LEN: usize = N * V::LEN;
    type OneOrTwo<P: Plain> = [P; 2];

    #[inline]
    fn zip(self, other: Self, f: impl Fn(f64, f64) -> f64 + Copy) -> Self {
        from_fn(|i| self[i].zip(other[i], f))
    }

    #[inline]
    fn fold(self, start: f64, f: impl Fn(f64, f64) -> f64 + Copy) -> f64 {
        self.iter().fold(start, |so_far, part| part.fold(so_far, f))
    }

    #[inline]
    fn by_part(self, scales: &[f64], f: impl Fn(f64, f64) -> f64 + Copy) -> Self {
        from_fn(|i| with_scale(self[i], scales, i, f))
    }
}

impl<T: Coordinates, const N: usize> Coordinates for [T; N] {
    type Offset = [T::Offset; N];
    type Plain = [T::Plain; N];

    const ROUNDING: f64 = T::ROUNDING;
    const GOES_ROUND: bool = T::GOES_ROUND;
    const IS_PLAIN: bool = T::IS_PLAIN;
    const IS_ALL_F32: bool = T::IS_ALL_F32;

    #[inline(always)]
    fn onward(from: Self, to: Self, residue: Self::Offset, gone: Self::Offset) -> Self {
        from_fn(|i| T::onward(from[i], to[i], residue[i], gone[i]))
    }

    #[inline]
    fn part_way(from: Self, to: Self, x: f64) -> Self {
        from_fn(|i| T::part_way(from[i], to[i], x))
    }

    #[inline]
    fn fault(value: Self) -> Option<(f64, &'static str)> {
        value.into_iter().find_map(T::fault)
    }

    #[inline]
    fn same(a: Self, b: Self) -> bool {
        (0..N).all(|i| T::same(a[i], b[i]))
    }

    #[inline]
    fn offset(from: Self, to: Self, left: Option<Self::Offset>) -> Self::Offset {
        from_fn(|i| T::offset(from[i], to[i], left.map(|left| left[i])))
    }

    #[inline]
    fn between(
        from: Self,
        to: Self,
        gone: Self::Offset,
        left: Self::Offset,
    ) -> (Self, Self::Offset) {
        let parts: [_; N] = from_fn(|i| T::between(from[i], to[i], gone[i], left[i]));
        (from_fn(|i| parts[i].0), from_fn(|i| parts[i].1))
    }

    #[inline]
    fn landed(from: Self, to: Self, span: Self::Offset) -> Option<Self> {
        let parts: [_; N] = from_fn(|i| T::landed(from[i], to[i], span[i]));
        parts.iter().any(Option::is_some).then(|| from_fn(|i| parts[i].unwrap_or(to[i])))
    }

    methods_part_by_part!([T]);
}

impl<T: Animatable, const N: usize> Animatable for [T; N] {
    type Velocity = [T::Velocity; N];

    methods_part_by_part!([T] to_velocity(rate: Self::Offset) -> Self::Velocity);
    methods_part_by_part!([T] from_velocity(velocity: Self::Velocity) -> Self::Offset);
}

/// No closure is written for each part: the 78 parts would make those costly to compile.
macro_rules! impl_for_tuple {
    ($($T:ident $i:tt),+) => {
        impl<$($T: Vector),+> Vector for ($($T,)+) {
            const ZERO: Self = ($($T::ZERO,)+);
            const LEN: usize = 0 $(+ $T::LEN)+;
            type OneOrTwo<P: Plain> = [P; 2];

            #[inline]
            fn zip(self, other: Self, f: impl Fn(f64, f64) -> f64 + Copy) -> Self {
                ($(self.$i.zip(other.$i, f),)+)
            }

            #[inline]
            fn fold(self, mut so_far: f64, f: impl Fn(f64, f64) -> f64 + Copy) -> f64 {
                $(so_far = self.$i.fold(so_far, f);)+
                so_far
            }

            #[inline]
            fn by_part(self, scales: &[f64], f: impl Fn(f64, f64) -> f64 + Copy) -> Self {
                ($(with_scale(self.$i, scales, $i, f),)+)
            }
        }

        impl<$($T: Coordinates),+> Coordinates for ($($T,)+) {
            type Offset = ($($T::Offset,)+);
            type Plain = ($($T::Plain,)+);

            const ROUNDING: f64 = 0_f64$(.max($T::ROUNDING))+;
            const GOES_ROUND: bool = $($T::GOES_ROUND)||+;
            const IS_PLAIN: bool = $($T::IS_PLAIN)&&+;
            const IS_ALL_F32: bool = $($T::IS_ALL_F32)&&+;

            #[inline(always)]
            fn onward(from: Self, to: Self, residue: Self::Offset, gone: Self::Offset) -> Self {
                ($($T::onward(from.$i, to.$i, residue.$i, gone.$i),)+)
            }

            #[inline]
            fn part_way(from: Self, to: Self, x: f64) -> Self {
                ($($T::part_way(from.$i, to.$i, x),)+)
            }

            #[inline]
            fn fault(value: Self) -> Option<(f64, &'static str)> {
                None$(.or($T::fault(value.$i)))+
            }

            #[inline]
            fn same(a: Self, b: Self) -> bool {
                $($T::same(a.$i, b.$i))&&+
            }

            #[inline]
            fn offset(from: Self, to: Self, left: Option<Self::Offset>) -> Self::Offset {
                let (is_known, left) = (left.is_some(), left.unwrap_or(Vector::ZERO));
                ($($T::offset(from.$i, to.$i, is_known.then_some(left.$i)),)+)
            }

            #[inline]
            fn between(
                from: Self,
                to: Self,
                gone: Self::Offset,
                left: Self::Offset,
            ) -> (Self, Self::Offset) {
                let parts = ($($T::between(from.$i, to.$i, gone.$i, left.$i),)+);
                (($(parts.$i.0,)+), ($(parts.$i.1,)+))
            }

            #[inline]
            fn landed(from: Self, to: Self, span: Self::Offset) -> Option<Self> {
                let parts = ($($T::landed(from.$i, to.$i, span.$i),)+);
                ($(parts.$i.is_some())||+).then(|| ($(parts.$i.unwrap_or(to.$i),)+))
            }

            methods_part_by_part!(($($T $i),+));
        }

        impl<$($T: Animatable),+> Animatable for ($($T,)+) {
            type Velocity = ($($T::Velocity,)+);

            methods_part_by_part!(($($T $i),+) to_velocity(rate: Self::Offset) -> Self::Velocity);
            methods_part_by_part!(($($T $i),+) from_velocity(velocity: Self::Velocity) -> Self::Offset);
        }
    };
}

/// Calls a macro once for each length of tuple that is a value.
macro_rules! for_each_tuple {
    ($each:ident) => {
        $each!(A 0);
        $each!(A 0, B 1);
        $each!(A 0, B 1, C 2);
        $each!(A 0, B 1, C 2, D 3);
        $each!(A 0, B 1, C 2, D 3, E 4);
        $each!(A 0, B 1, C 2, D 3, E 4, F 5);
        $each!(A 0, B 1, C 2, D 3, E 4, F 5, G 6);
        $each!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7);
        $each!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8);
        $each!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9);
        $each!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9, K 10);
        $each!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9, K 10, L 11);
    };
}
#[cfg(feature = "serde")]
pub(crate) use for_each_tuple;

for_each_tuple!(impl_for_tuple);
