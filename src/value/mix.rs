use super::Animatable;
use super::leg::{Leg, Place};
use crate::base::math::saturate;
use crate::value::Vector;

/// Linear interpolation (`lerp`) of any value type: the part `weight` of the way from `a` to `b`.
///
/// It is exactly `a` at 0 and `b` at 1, and goes on beyond them. Angles and rotations go the short way.
/// It never panics: numbers saturate, a `weight` of NaN counts as 0, and where one end is NaN it gives the other.
///
/// ```
/// use portamento::{Angle, mix};
///
/// assert_eq!(mix([0_u8, 200], [100, 0], 0.25), [25, 150]);
/// assert_eq!(mix(Angle::degrees(350.0), Angle::degrees(30.0), 0.5).to_degrees().round(), 370.0);
/// ```
#[inline]
#[must_use]
#[doc(alias("lerp", "slerp", "interpolate"))]
pub fn mix<T: Animatable>(a: T, b: T, weight: impl Into<f64>) -> T {
    let (a, b) = (T::sound(a, b), T::sound(b, a));
    mix_along(a, b, T::offset(a, b, None), weight.into())
}

/// [`mix`], along a given `way` from `a` to `b`, which for an angle may be the long way round.
#[inline]
pub(crate) fn mix_along<T: Animatable>(a: T, b: T, way: T::Offset, weight: f64) -> T {
    match saturate(weight) {
        0.0 => Leg::exactly(a).0,
        1.0 => Leg::exactly(b).0,
        weight => {
            let Place { gone, left } = Place::along(way, weight, 1.0 - weight);
            T::between(a, b, gone.saturated(), left.saturated()).0
        }
    }
}
