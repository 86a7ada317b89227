//! Bevy's types as motions move them. Each converts both ways by `From`, so a target is written as the Bevy type.

#[cfg(feature = "ui")]
pub(crate) mod length;
pub(crate) mod tint;

use bevy_math::{Quat, Rot2, Vec3};
use bevy_transform::components::Transform;
use portamento::{Angle, Composite};

/// A whole `Transform` that motions can move. Its translation, rotation and scale arrive together.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_portamento::prelude::*;
/// let look_down = TRANSFORM.tween_to(Transform::from_xyz(0.0, 9.0, 4.0).looking_at(Vec3::ZERO, Vec3::Y), 2.0, Easing::Acdc);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose(Transform);

impl From<Transform> for Pose {
    fn from(transform: Transform) -> Self {
        Self(transform)
    }
}

impl From<Pose> for Transform {
    fn from(pose: Pose) -> Self {
        pose.0
    }
}

impl Composite for Pose {
    type Parts = (Vec3, Quat, Vec3);

    fn to_parts(self) -> Self::Parts {
        (self.0.translation, self.0.rotation, self.0.scale)
    }

    fn from_parts((translation, rotation, scale): Self::Parts) -> Self {
        Self(Transform { translation, rotation, scale })
    }
}

/// A `Rot2` that motions can move. It turns the short way.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_portamento::{Turn, prelude::*};
/// #[derive(Component)]
/// struct Gun { aim: Rot2 }
/// let raise = field!(Gun, aim as Turn).to(Rot2::degrees(30.0), SpringParams::default());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    rotation: Rot2,
    angle: Angle,
}

impl From<Rot2> for Turn {
    fn from(rotation: Rot2) -> Self {
        Self { rotation, angle: Angle::radians(rotation.as_radians().into()) }
    }
}

impl From<Turn> for Rot2 {
    fn from(turn: Turn) -> Self {
        turn.rotation
    }
}

impl Composite for Turn {
    type Parts = Angle;

    fn to_parts(self) -> Angle {
        self.angle
    }

    fn from_parts(angle: Angle) -> Self {
        Self { rotation: Rot2::radians((angle.to_radians() % std::f64::consts::TAU) as f32), angle }
    }
}
