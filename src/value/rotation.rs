//! Unit quaternions as values, behind those of `glam` and `mint`.
//!
//! An offset is a rotation vector `r` (the axis times the angle, in world axes), and the value at
//! that offset is `exp(r) from`. A law moves `r` as it would any 3-vector.

use super::angle::{Angle, TIE};
use super::{Animatable, Coordinates, Vector};
use crate::base::math::{atan2, sincos};

/// A rotation in space, as a unit quaternion of `f32`s or `f64`s. It turns the short way round.
///
/// The quaternions of `glam` and `mint` move as they are. This carries those of any other crate. Its
/// velocity is a 3-vector in world axes, in radians a second.
///
/// ```
/// # use portamento::{Rotation, prelude::*};
/// use nalgebra::{Quaternion, UnitQuaternion};
///
/// let turned = UnitQuaternion::from_euler_angles(0.0, 0.0, 2.0_f64);
/// let [from, to] = [UnitQuaternion::identity(), turned].map(|q| Rotation::from_xyzw(q.coords.into()));
/// let mut turn = Tween::cosine(from, to, 1.0).map(|r| UnitQuaternion::new_unchecked(Quaternion::from(r.to_xyzw())));
/// assert!((turn.step(0.5).angle() - 1.0).abs() < 1e-12);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rotation<F>(pub(crate) [F; 4]);

impl<F: Copy> Rotation<F> {
    /// A rotation from a quaternion with its real part last. A motion needs its length to be within 1% of 1, and shows it at 1.
    #[must_use]
    pub const fn from_xyzw(xyzw: [F; 4]) -> Self {
        Self(xyzw)
    }

    /// The rotation's quaternion, with the real part last.
    #[must_use]
    pub const fn to_xyzw(self) -> [F; 4] {
        self.0
    }
}

impl<F: Animatable<Offset = f64, Velocity = F> + Into<f64>> Rotation<F> {
    /// A turn of so many `radians` about `axis`, counterclockwise as seen from its tip. The axis may have any length, and
    /// one of no length gives no turn.
    ///
    /// A rotation is where a turn ends, so a motion goes there the short way. For more than half a turn, move an
    /// [`Angle`](crate::Angle), and make a rotation of that.
    ///
    /// ```
    /// # use portamento::{Rotation, prelude::*};
    /// let about_z = |radians| Rotation::from_axis_angle([0.0_f32, 0.0, 2.0], radians);
    /// let mut lid = Translation::new(about_z(0.0), about_z(1.5), 0.5);
    /// assert_eq!(lid.step(2.0).to_xyzw(), [0.0, 0.0, 0.5_f32.sin(), 0.5_f32.cos()]);
    /// ```
    #[must_use]
    pub fn from_axis_angle(axis: [F; 3], radians: impl Into<f64>) -> Self {
        let (axis, radians) = (axis.map(Into::into), radians.into());
        if axis.iter().chain([&radians]).all(|number| number.is_finite()) {
            let (axis, length) = axis.polar();
            Self(about(axis, if length > 0.0 { radians } else { 0.0 }).map(F::to_velocity))
        } else {
            // It has no length, so that a motion refuses it.
            Self([F::to_velocity(0.0); 4])
        }
    }
}

type Quaternion = [f64; 4];
type Turn = [f64; 3];

fn cross([ax, ay, az]: Turn, [bx, by, bz]: Turn) -> Turn {
    [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx]
}

/// The turn by `angle` about a unit `axis`.
fn about(axis: Turn, angle: f64) -> Quaternion {
    let (sin, cos) = sincos(angle / 2.0);
    let [x, y, z] = axis.times(sin);
    [x, y, z, cos]
}

fn product([ax, ay, az, aw]: Quaternion, [bx, by, bz, bw]: Quaternion) -> Quaternion {
    let (a, b) = ([ax, ay, az], [bx, by, bz]);
    // Grouped so that a quaternion times its own conjugate has no axis at all.
    let [x, y, z] = a.times(bw).plus(b.times(aw)).plus(cross(a, b));
    [x, y, z, aw * bw - a.dot(b)]
}

/// The axis part and the real part of the short way from `from` to `to`. Half a turn goes as it was written, or else the
/// way that is `begun`.
fn quotient([x, y, z, w]: Quaternion, to: Quaternion, begun: Option<Turn>) -> (Turn, f64) {
    let [x, y, z, w] = product(to, [-x, -y, -z, w]);
    let side =
        if w.abs() > TIE / 2.0 { w } else { begun.map_or(1.0, |way| way.dot([x, y, z])) }.signum();
    ([x, y, z].times(side), w * side)
}

impl<F: Into<f64>> Rotation<F> {
    #[allow(dead_code, reason = "only the features for `glam` and `mint` use it")]
    pub(crate) fn from_outer(quaternion: impl Into<[F; 4]>) -> Self {
        Self(quaternion.into())
    }

    fn wide(self) -> Quaternion {
        self.0.map(Into::into)
    }
}

impl<F> Coordinates for Rotation<F>
where
    F: Animatable<Offset = f64, Velocity = F> + Into<f64> + core::fmt::Debug + PartialEq,
{
    type Offset = Turn;
    type Plain = [F::Plain; 4];

    const ROUNDING: f64 = F::ROUNDING;
    const GOES_ROUND: bool = true;

    #[inline]
    fn to_plain(value: Self) -> Self::Plain {
        value.0.map(F::to_plain)
    }

    #[inline]
    fn from_plain(plain: Self::Plain) -> Self {
        Self(plain.map(F::from_plain))
    }

    /// Between near keys of `f32`s, a series gives the weights `sin(x θ) / sin θ` with no angle. For `c = cos θ - 1`, it
    /// is `x (1 + b₁ c (1 + b₂ c (1 + …)))`, with `bₙ = (x² - n²) / (n (2n + 1))`.
    #[inline]
    fn part_way(from: Self, to: Self, x: f64) -> Self {
        /// Up to a turn of 33° between the two, the terms left out are below 3e-9.
        const FURTHEST: f64 = -0.04;
        let (a, b) = (from.wide(), to.wide());
        let (cos, excess) = (a.dot(b), [a.dot(a) - 1.0, b.dot(b) - 1.0]);
        let c = cos.abs() * (1.0 - excess.sum() / 2.0) - 1.0;
        if !(F::ROUNDING > 1e-9 && c > FURTHEST && excess.dot(excess) < 1e-10) {
            return super::coordinates::part_way(from, to, x);
        }
        let xs = [1.0 - x, x];
        let squares = xs.scaled(xs);
        let term = |n: f64| {
            squares.each(move |square| (square - n * n) * (c * (1.0 / (n * (2.0 * n + 1.0)))))
        };
        let series = [3.0, 2.0, 1.0].into_iter().fold(term(4.0).each(|b| 1.0 + b), |rest, n| {
            term(n).zip(rest, |b, rest| 1.0 + b * rest)
        });
        // Each is scaled to the length 1, to first order.
        let [first, second] =
            xs.scaled(series).zip(excess, |weight, excess| weight * (1.0 - excess / 2.0));
        let [x, y, z, w] = a.times(first).plus(b.times(second.copysign(cos)));
        Self([F::to_velocity(x), F::to_velocity(y), F::to_velocity(z), F::to_velocity(w)])
    }

    fn fault(value: Self) -> Option<(f64, &'static str)> {
        <[F; 4]>::fault(value.0).or_else(|| {
            let length = value.wide().length();
            (!(0.99..1.01).contains(&length)).then_some((length, "a quaternion of length 1"))
        })
    }

    fn sound(value: Self, other: Self) -> Self {
        let identity = Self([0.0, 0.0, 0.0, 1.0].map(F::to_velocity));
        [value, other].into_iter().find(|it| !it.wide().sum().is_nan()).unwrap_or(identity)
    }

    fn grain(_: Self) -> Turn {
        [F::ROUNDING / 2.0; 3]
    }

    fn offset(from: Self, to: Self, left: Option<Turn>) -> Turn {
        let (part, cos) = quotient(from.wide(), to.wide(), left);
        let (axis, sin) = part.polar();
        axis.times(2.0 * atan2(sin, cos))
    }

    fn between(from: Self, _: Self, gone: Turn, _: Turn) -> (Self, Turn) {
        let (axis, angle) = gone.saturated().polar();
        let exact = product(about(axis, angle), from.wide()).polar().0;
        let rounded = Self(exact.map(F::to_velocity));
        // The angle lost in rounding is so small that it equals its sine.
        (rounded, quotient(rounded.wide(), exact, None).0.times(2.0))
    }

    /// One that is further off the length 1 than by rounding, as from 8-bit data, is shown at that length.
    #[inline]
    fn landed(_: Self, to: Self, _: Turn) -> Option<Self> {
        ((to.wide().dot(to.wide()) - 1.0).abs() > 2e-6)
            .then(|| Self(to.wide().polar().0.map(F::to_velocity)))
    }

    fn way_near(way: Turn, about: Turn) -> Turn {
        let (axis, angle) = (if way == Turn::ZERO { about } else { way }.polar().0, way.length());
        match Angle::way_near(angle, axis.dot(about)) {
            same if same == angle => way,
            other => axis.times(other),
        }
    }

    /// The derivative of the exponential map: `r' + (1 - cos θ) / θ n × r' + (1 - sin θ / θ)
    /// n × (n × r')`, for `r = θ n`.
    fn value_rate(gone: Turn, rate: Turn) -> Turn {
        let (axis, angle) = gone.polar();
        if angle < f64::EPSILON {
            return rate;
        }
        let (sin, cos) = sincos(angle / 2.0);
        let across = cross(axis, rate);
        rate.plus(across.times(2.0 * sin * sin / angle))
            .plus(cross(axis, across).times(1.0 - 2.0 * sin * cos / angle))
    }

    /// Its inverse: `ω - θ / 2 n × ω + (1 - θ / 2 cot(θ / 2)) n × (n × ω)`.
    fn offset_rate(gone: Turn, rate: Turn) -> Turn {
        let (axis, angle) = gone.polar();
        if angle < f64::EPSILON {
            return rate;
        }
        let (sin, cos) = sincos(angle / 2.0);
        let across = cross(axis, rate);
        rate.minus(across.times(angle / 2.0))
            .plus(cross(axis, across).times(1.0 - angle / 2.0 * cos / sin))
    }
}

impl<F> Animatable for Rotation<F>
where
    F: Animatable<Offset = f64, Velocity = F> + Into<f64> + core::fmt::Debug + PartialEq,
{
    type Velocity = [F; 3];

    fn to_velocity(rate: Turn) -> [F; 3] {
        <[F; 3]>::to_velocity(rate)
    }

    fn from_velocity(velocity: [F; 3]) -> Turn {
        <[F; 3]>::from_velocity(velocity)
    }
}
