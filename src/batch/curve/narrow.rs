//! The curves that `f32` can compute, and their reversed and in-out forms. Each is exact at its
//! ends by its form.

use super::Kernel;
use crate::base::math::fitted::HAVERSINE_SHORT;
use crate::batch::math::{Math, max, min, sqrt, unit};

/// A continuous function on `0..=1`.
pub(super) trait Shape: Copy {
    /// As for a [`Kernel`].
    const DOUBTS: bool = false;

    /// `rest` is `1 - x`. The lesser of the two is exact, which a steep end needs.
    fn at<M: Math>(&self, x: f32, rest: f32) -> f32;
}

/// The first half of a curve that is its own reverse.
pub(super) trait Half: Copy {
    /// As for a [`Kernel`].
    const DOUBTS: bool = false;

    fn at<M: Math>(&self, h: f32) -> f32;
}

/// A shape as it is.
#[derive(Clone, Copy)]
pub(super) struct In<F>(pub(super) F);

impl<F: Shape> Kernel for In<F> {
    const DOUBTS: bool = F::DOUBTS;

    #[inline(always)]
    fn at<M: Math>(&self, x: f32) -> f32 {
        let x = unit(x);
        self.0.at::<M>(x, 1.0 - x)
    }
}

/// A half, and its reverse after it.
#[derive(Clone, Copy)]
pub(super) struct Mirrored<H>(pub(super) H);

impl<H: Half> Kernel for Mirrored<H> {
    const DOUBTS: bool = H::DOUBTS;

    #[inline(always)]
    fn at<M: Math>(&self, x: f32) -> f32 {
        // One bound does all the clamping.
        let y = self.0.at::<M>(max(min(x, 1.0 - x), 0.0));
        if x > 0.5 { 1.0 - y } else { y }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reversed<F>(pub(super) F);

impl<F: Shape> Shape for Reversed<F> {
    const DOUBTS: bool = F::DOUBTS;

    #[inline(always)]
    fn at<M: Math>(&self, x: f32, rest: f32) -> f32 {
        1.0 - self.0.at::<M>(rest, x)
    }
}

/// A shape at half its size.
#[derive(Clone, Copy)]
pub(super) struct Squeezed<F>(pub(super) F);

impl<F: Shape> Half for Squeezed<F> {
    const DOUBTS: bool = F::DOUBTS;

    #[inline(always)]
    fn at<M: Math>(&self, h: f32) -> f32 {
        self.0.at::<M>(h + h, 1.0 - (h + h)) * 0.5
    }
}

/// A finished kernel, as the shape of another.
#[derive(Clone, Copy)]
pub(super) struct Whole<K>(pub(super) K);

impl<K: Kernel> Shape for Whole<K> {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32, _: f32) -> f32 {
        self.0.at::<M>(x)
    }
}

/// Declares a curve without parameters by its formula.
macro_rules! formula {
    ($name:ident: $trait:ident, |$($input:tt),+| $body:expr) => {
        #[derive(Clone, Copy)]
        pub(super) struct $name;

        impl $trait for $name {
            #[inline(always)]
            fn at<M: Math>(&self, $($input: f32),+) -> f32 {
                $body
            }
        }
    };
}

formula!(Cosine: Half, |h| {
    let s = h * h;
    s * M::mul_add(M::polynomial(s, &HAVERSINE_SHORT), 0.25 - s, 2.0)
});

formula!(Acdc: Half, |h| {
    let (ramp, line) = (Cosine.at::<M>(5.0 * h) * (1.0 / 9.0), M::mul_add(h - 0.5, 10.0 / 9.0, 0.5));
    if h < 0.1 { ramp } else { line }
});

formula!(Smootherstep: Half, |h| h * h * h * M::polynomial(h, &[10.0, -15.0, 6.0]));

formula!(Smoothstep: Shape, |x, _| x * x * (3.0 - 2.0 * x));

formula!(Sine: Shape, |x, _| 2.0 * Cosine.at::<M>(0.5 * x));

formula!(Expo: Shape, |_, rest| (M::exp2_short(-10.0 * rest) - 1.0 / 1024.0) * (1024.0 / 1023.0));

formula!(Circ: Shape, |x, rest| 1.0 - sqrt(M::mul_add(rest, x, rest)));

// In `v = 2.75 x + 0.25`, the arcs meet at powers of two: one runs from `p` to `2 p`, where `p` is
// `v` without its fraction bits.
formula!(Bounce: Shape, |x, _| {
    let v = M::mul_add(x, 2.75, 0.25);
    let p = f32::from_bits(v.to_bits() & f32::INFINITY.to_bits());
    (v - p) * (p - (v - p))
});

#[derive(Clone, Copy)]
pub(super) struct Monomial<const POWER: u8>;

impl<const POWER: u8> Shape for Monomial<POWER> {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32, _: f32) -> f32 {
        let square = x * x;
        match POWER {
            1 => x,
            2 => square,
            3 => square * x,
            4 => square * square,
            _ => square * square * x,
        }
    }
}

/// Holds the overshoot.
#[derive(Clone, Copy)]
pub(super) struct Back(pub(super) f32);

impl Back {
    /// The largest overshoot at which `f32` keeps well within 1e-6.
    pub(super) const MOST: f64 = 5.0;
}

impl Shape for Back {
    #[inline(always)]
    fn at<M: Math>(&self, x: f32, rest: f32) -> f32 {
        x * x * M::mul_add(rest, -self.0, x)
    }
}
