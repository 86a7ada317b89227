//! Arrays and tuples, as values and as vectors: everything is passed on to their parts.

use core::array::from_fn;

use super::vector::Plain;
use super::{Animatable, Vector};

impl<V: Vector, const N: usize> Vector for [V; N] {
    const ZERO: Self = [V::ZERO; N];
    const LEN: usize = N * V::LEN;
    type PerAxis<P: Plain> = [P; 3];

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
        from_fn(|i| self[i].each(move |x| scales.get(i).map_or(x, |&scale| f(x, scale))))
    }
}

impl<T: Animatable, const N: usize> Animatable for [T; N] {
    type Velocity = [T::Velocity; N];
    type Offset = [T::Offset; N];

    const ROUNDING: f64 = T::ROUNDING;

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
    fn whole_turns(to: Self, way: Self::Offset) -> Self::Offset {
        from_fn(|i| T::whole_turns(to[i], way[i]))
    }

    #[inline]
    fn landed(from: Self, to: Self, span: Self::Offset) -> Option<Self> {
        let parts: [_; N] = from_fn(|i| T::landed(from[i], to[i], span[i]));
        parts.iter().any(Option::is_some).then(|| from_fn(|i| parts[i].unwrap_or(to[i])))
    }

    #[inline]
    fn change(before: Self, after: Self) -> Self::Offset {
        from_fn(|i| T::change(before[i], after[i]))
    }

    #[inline]
    fn value_rate(gone: Self::Offset, rate: Self::Offset) -> Self::Offset {
        from_fn(|i| T::value_rate(gone[i], rate[i]))
    }

    #[inline]
    fn offset_rate(gone: Self::Offset, rate: Self::Offset) -> Self::Offset {
        from_fn(|i| T::offset_rate(gone[i], rate[i]))
    }

    #[inline]
    fn in_shared_units(numbers: Self::Offset) -> Self::Offset {
        numbers.map(T::in_shared_units)
    }

    #[inline]
    fn to_velocity(rate: Self::Offset) -> Self::Velocity {
        rate.map(T::to_velocity)
    }

    #[inline]
    fn from_velocity(velocity: Self::Velocity) -> Self::Offset {
        velocity.map(T::from_velocity)
    }
}

macro_rules! tuple {
    ($($T:ident $i:tt),+) => {
        impl<$($T: Vector),+> Vector for ($($T,)+) {
            const ZERO: Self = ($($T::ZERO,)+);
            const LEN: usize = 0 $(+ $T::LEN)+;
            type PerAxis<P: Plain> = [P; 3];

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
                ($(self.$i.each(move |x| scales.get($i).map_or(x, |&scale| f(x, scale))),)+)
            }
        }

        impl<$($T: Animatable),+> Animatable for ($($T,)+) {
            type Velocity = ($($T::Velocity,)+);
            type Offset = ($($T::Offset,)+);

            const ROUNDING: f64 = 0_f64$(.max($T::ROUNDING))+;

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
                ($($T::offset(from.$i, to.$i, left.map(|left| left.$i)),)+)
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
            fn whole_turns(to: Self, way: Self::Offset) -> Self::Offset {
                ($($T::whole_turns(to.$i, way.$i),)+)
            }

            #[inline]
            fn landed(from: Self, to: Self, span: Self::Offset) -> Option<Self> {
                let parts = ($($T::landed(from.$i, to.$i, span.$i),)+);
                ($(parts.$i.is_some())||+).then(|| ($(parts.$i.unwrap_or(to.$i),)+))
            }

            #[inline]
            fn change(before: Self, after: Self) -> Self::Offset {
                ($($T::change(before.$i, after.$i),)+)
            }

            #[inline]
            fn value_rate(gone: Self::Offset, rate: Self::Offset) -> Self::Offset {
                ($($T::value_rate(gone.$i, rate.$i),)+)
            }

            #[inline]
            fn offset_rate(gone: Self::Offset, rate: Self::Offset) -> Self::Offset {
                ($($T::offset_rate(gone.$i, rate.$i),)+)
            }

            #[inline]
            fn in_shared_units(numbers: Self::Offset) -> Self::Offset {
                ($($T::in_shared_units(numbers.$i),)+)
            }

            #[inline]
            fn to_velocity(rate: Self::Offset) -> Self::Velocity {
                ($($T::to_velocity(rate.$i),)+)
            }

            #[inline]
            fn from_velocity(velocity: Self::Velocity) -> Self::Offset {
                ($($T::from_velocity(velocity.$i),)+)
            }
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
pub(crate) use for_each_tuple;

for_each_tuple!(tuple);
