use crate::base::math::clamp;
use crate::ease::curve::Ease;

/// A time warp: how far along a move is when the part `x` of its time has passed.
///
/// [`Ease`](crate::Ease) is one, and so are any `Fn(f64) -> f64` and a stored `fn(f32) -> f32`. All clamp `x` to `0..=1`, and
/// take NaN as 0.
///
/// ```
/// # use portamento::prelude::*;
/// assert_eq!(Tween::new(0.0, 8.0, 1.0, |x: f64| x * x).step(0.5), 2.0);
///
/// let stored: fn(f32) -> f32 = f32::sqrt;
/// assert_eq!(Tween::new(0.0, 8.0, 1.0, stored).step(0.25), 4.0);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a time warp",
    note = "use an `Ease`, such as `Ease::Cosine`, or a closure from `f64` to `f64` (also when the value is `f32`)",
    note = "a function of `f32` must be a pointer: write `curve as fn(f32) -> f32`",
    note = "`Ease::cruise`, `Ease::from_css` and the like return a `Result`, which needs a `?` first"
)]
pub trait Warp {
    /// The progress at `x`. It may leave `0..=1`, to overshoot.
    fn at(&self, x: f64) -> f64;

    /// The derivative at `x`: one-sided at 0 and 1, and 0 beyond them. It is infinite where the
    /// curve is vertical.
    ///
    /// It is exact for an `Ease`. Otherwise it is by default a finite difference, good to about
    /// 1e-9 on a smooth curve.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Ease::QuadIn.slope(0.25), 0.5);
    /// assert_eq!(f64::sqrt.slope(0.0), f64::INFINITY);
    /// ```
    fn slope(&self, x: f64) -> f64 {
        difference_quotient(self, x, 1.0 / 262_144.0)
    }

    /// The parts of the way that are gone and left, for an `x` inside `0..=1`. Neither is NaN.
    #[doc(hidden)]
    #[inline]
    fn gone_and_left(&self, x: f64) -> (f64, f64) {
        let y = self.at(x);
        if y.is_nan() { (0.0, 1.0) } else { (y, 1.0 - y) }
    }

    /// The `Ease` that this is, which knows where it jumps and where it is flat.
    #[doc(hidden)]
    #[inline]
    fn as_ease(&self) -> Option<&Ease> {
        None
    }

    /// The warp that is just this `Ease`, if this type can be that.
    #[doc(hidden)]
    #[inline]
    fn from_ease(_ease: Ease) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }
}

/// The slope of a warp whose input clamps, given its slope inside `0..=1`.
pub(crate) fn clamped_slope(x: f64, inside: impl FnOnce(f64) -> f64) -> f64 {
    if x.is_nan() || (0.0..=1.0).contains(&x) { inside(clamp(x, 0.0, 1.0)) } else { 0.0 }
}

/// The slope of a warp from its values a `step` apart. The two errors of that balance near the cube root of their rounding.
fn difference_quotient(warp: &(impl Warp + ?Sized), x: f64, step: f64) -> f64 {
    clamped_slope(x, |x| {
        let h = if x < 0.5 { step } else { -step };
        let here = warp.at(x);
        let [near, far] = [h, 2.0 * h].map(|h| (warp.at(x + h) - here) / h);
        // Difference quotients that disagree this much straddle a jump or a vertical tangent.
        if (near - far).abs() > 0.05 * near.abs() + 1.0 {
            return f64::INFINITY.copysign(near);
        }
        2.0 * near - far
    })
}

/// Its slope is good to about 1e-4.
impl Warp for fn(f32) -> f32 {
    #[inline]
    fn at(&self, x: f64) -> f64 {
        self(clamp(x, 0.0, 1.0) as f32).into()
    }

    #[inline]
    fn slope(&self, x: f64) -> f64 {
        difference_quotient(self, x, 1.0 / 1024.0)
    }
}

#[diagnostic::do_not_recommend]
impl<F: Fn(f64) -> f64> Warp for F {
    #[inline]
    fn at(&self, x: f64) -> f64 {
        self(clamp(x, 0.0, 1.0))
    }
}

/// Implements `Warp` for pointers, which a blanket impl cannot do beside the one for closures.
macro_rules! impl_warp_for_pointers {
    ($($pointer:ty),*) => {$(
        impl $crate::traits::Warp for $pointer {
            #[inline]
            fn at(&self, x: f64) -> f64 {
                (**self).at(x)
            }

            fn slope(&self, x: f64) -> f64 {
                (**self).slope(x)
            }

            #[inline]
            fn gone_and_left(&self, x: f64) -> (f64, f64) {
                (**self).gone_and_left(x)
            }

            #[inline]
            fn as_ease(&self) -> Option<&$crate::ease::curve::Ease> {
                (**self).as_ease()
            }
        }
    )*};
}
pub(crate) use impl_warp_for_pointers;

impl_warp_for_pointers!(&(dyn Warp + '_));
#[cfg(feature = "alloc")]
impl_warp_for_pointers!(
    alloc::boxed::Box<dyn Warp + '_>,
    alloc::boxed::Box<dyn Warp + Send + '_>,
    alloc::boxed::Box<dyn Warp + Send + Sync + '_>
);
