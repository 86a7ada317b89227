//! The fields that games animate most. All are in the prelude.

use std::f32::consts::TAU;

use bevy_ecs::prelude::*;
use bevy_math::{EulerRot, Quat, Vec3};
use bevy_transform::components::{GlobalTransform, Transform};
#[cfg(feature = "sprite")]
use {bevy_color::Alpha, bevy_sprite::Sprite};
#[cfg(feature = "ui")]
use {
    bevy_math::Vec2,
    bevy_text::TextColor,
    bevy_ui::{BackgroundColor, UiTransform, Val, Val2},
};

use super::Field;
use crate::field;
#[cfg(any(feature = "sprite", feature = "ui"))]
use crate::tint::Tint;

/// A `Transform`'s translation. A follower goes to its leader's place in the world, whatever their parents.
pub const TRANSLATION: Field<Transform, Vec3> = Field {
    seen_by: Some(|world, leader, follower, _| Some(beside(world, leader, follower)?.translation)),
    ..field!(Transform, translation)
};

/// A `Transform`'s rotation, which turns the short way. A follower takes its leader's rotation in the world.
pub const ROTATION: Field<Transform, Quat> = Field {
    seen_by: Some(|world, leader, follower, _| Some(beside(world, leader, follower)?.rotation)),
    ..field!(Transform, rotation)
};

/// A `Transform`'s rotation about the z axis, in radians, for any number of turns in 2D.
///
/// It goes on from the turns of the animation before; with none, it reads as -π to π. A follower turns the
/// short way. It takes the place of an animation of [`ROTATION`], and the other way round.
pub const ANGLE: Field<Transform, f32> = Field {
    seen_by: Some(|world, leader, follower, near| {
        let angle = angle(&beside(world, leader, follower)?);
        Some(angle + TAU * ((near - angle) / TAU).round())
    }),
    ..Field::component("rotation", angle, set_angle)
};

/// A `Transform`'s scale.
pub const SCALE: Field<Transform, Vec3> = field!(Transform, scale);

/// A `Sprite`'s colour.
#[cfg(feature = "sprite")]
pub const SPRITE_COLOR: Field<Sprite, Tint> = field!(Sprite, color as Tint);

/// The alpha of a `Sprite`'s colour, clamped to 0..=1.
#[cfg(feature = "sprite")]
pub const SPRITE_ALPHA: Field<Sprite, f32> = Field::component(
    "color.alpha",
    |it| it.color.alpha(),
    |it, alpha| it.color.set_alpha(alpha.clamp(0.0, 1.0)),
);

/// A UI node's background colour.
#[cfg(feature = "ui")]
pub const BACKGROUND_COLOR: Field<BackgroundColor, Tint> = field!(BackgroundColor, 0 as Tint);

/// The colour of a text, in the UI or in the world.
#[cfg(feature = "ui")]
pub const TEXT_COLOR: Field<TextColor, Tint> = field!(TextColor, 0 as Tint);

/// How far a UI node is shown from its place in the layout, in pixels. Other units read as 0, and are replaced.
#[cfg(feature = "ui")]
pub const UI_TRANSLATION: Field<UiTransform, Vec2> = Field::component(
    "translation",
    |it| {
        [it.translation.x, it.translation.y]
            .map(|val| if let Val::Px(px) = val { px } else { 0.0 })
            .into()
    },
    |it, to| it.translation = Val2::px(to.x, to.y),
);

/// The scale at which a UI node is shown.
#[cfg(feature = "ui")]
pub const UI_SCALE: Field<UiTransform, Vec2> = field!(UiTransform, scale);

fn angle(transform: &Transform) -> f32 {
    transform.rotation.to_euler(EulerRot::ZYX).0
}

/// Keeps any tilt about the other axes.
fn set_angle(transform: &mut Transform, angle: f32) {
    let rotation = &mut transform.rotation;
    *rotation = if (rotation.x, rotation.y) == (0.0, 0.0) {
        Quat::from_rotation_z(angle)
    } else {
        let (_, y, x) = rotation.to_euler(EulerRot::ZYX);
        Quat::from_euler(EulerRot::ZYX, angle, y, x)
    };
}

/// The transform that would put `follower` where `leader` is. Their `GlobalTransform`s are a frame old.
fn beside(world: &World, leader: Entity, follower: Entity) -> Option<Transform> {
    let own = *world.get::<Transform>(leader)?;
    let [from, to] = [leader, follower].map(|entity| parent(world, entity));
    if from == to {
        return Some(own);
    }
    let [from, to] = [from, to].map(|first| {
        std::iter::successors(first, |&entity| parent(world, entity))
            .map_while(|entity| world.get::<Transform>(entity))
            .fold(GlobalTransform::IDENTITY, |inner, outer| *outer * inner)
    });
    Some((from * own).reparented_to(&to))
}

fn parent(world: &World, entity: Entity) -> Option<Entity> {
    world.get::<ChildOf>(entity).map(ChildOf::parent)
}
