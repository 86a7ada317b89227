//! The fields that games animate most. All are in the prelude.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

#[cfg(any(feature = "sprite", feature = "ui"))]
use bevy_color::Alpha;
use bevy_ecs::prelude::*;
use bevy_math::{EulerRot, Quat, Vec3};
#[cfg(feature = "sprite")]
use bevy_sprite::Sprite;
use bevy_transform::components::{GlobalTransform, Transform};
#[cfg(feature = "ui")]
use {
    crate::values::length::{Length, number, set_number},
    bevy_math::{Rot2, Vec2},
    bevy_text::TextColor,
    bevy_ui::{BackgroundColor, UiTransform, widget::ImageNode},
};

use super::{Field, WHOLE};
use crate::field;
use crate::opacity::Opacity;
use crate::values::Pose;
#[cfg(any(feature = "sprite", feature = "ui"))]
use crate::values::tint::Tint;

/// The alpha of a colour, clamped to 0..=1, as a part of the field of that colour.
#[cfg(any(feature = "sprite", feature = "ui"))]
macro_rules! alpha {
    ($color:tt) => {
        Field::component(
            concat!(stringify!($color), ".alpha"),
            |it| it.$color.alpha(),
            |it, alpha| it.$color.set_alpha(alpha.clamp(0.0, 1.0)),
        )
    };
}

/// A whole `Transform`. A follower takes its leader's place, rotation and scale in the world.
pub const TRANSFORM: Field<Transform, Pose> = Field {
    seen_by: Some(|world, leader, follower, _| beside(world, leader, follower).map(Pose::from)),
    ..Field::component(WHOLE, |it| (*it).into(), |it, pose: Pose| *it = pose.into())
};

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
pub const SPRITE_ALPHA: Field<Sprite, f32> = alpha!(color);

/// The index into a `Sprite`'s texture atlas, for [`frames`](Field::frames).
#[cfg(feature = "sprite")]
pub const SPRITE_FRAME: Field<Sprite, usize> = Field::component(
    "texture_atlas.index",
    |it| it.texture_atlas.as_ref().map_or(0, |atlas| atlas.index),
    |it, index| it.texture_atlas.iter_mut().for_each(|atlas| atlas.index = index),
);

/// The [`Opacity`] of an entity with all its descendants. It is 1 until it is first animated.
pub const OPACITY: Field<Opacity, f32> = Field::OPACITY;

/// A UI node's background colour.
#[cfg(feature = "ui")]
pub const BACKGROUND_COLOR: Field<BackgroundColor, Tint> = field!(BackgroundColor, 0 as Tint);

/// The colour of a text, in the UI or in the world.
#[cfg(feature = "ui")]
pub const TEXT_COLOR: Field<TextColor, Tint> = field!(TextColor, 0 as Tint);

/// The alpha of a UI node's background colour.
#[cfg(feature = "ui")]
pub const BACKGROUND_ALPHA: Field<BackgroundColor, f32> = alpha!(0);

/// The alpha of a text's colour.
#[cfg(feature = "ui")]
pub const TEXT_ALPHA: Field<TextColor, f32> = alpha!(0);

/// The colour that an `ImageNode` is tinted with.
#[cfg(feature = "ui")]
pub const IMAGE_COLOR: Field<ImageNode, Tint> = field!(ImageNode, color as Tint);

/// The alpha of an `ImageNode`'s colour.
#[cfg(feature = "ui")]
pub const IMAGE_ALPHA: Field<ImageNode, f32> = alpha!(color);

/// How far a UI node is shown from its place in the layout. Each axis keeps the unit that it has, which at first is pixels.
#[cfg(feature = "ui")]
pub const UI_TRANSLATION: Field<UiTransform, Vec2> = Field::component(
    "translation",
    |it| Vec2::new(number(it.translation.x), number(it.translation.y)),
    |it, to| {
        set_number(&mut it.translation.x, to.x);
        set_number(&mut it.translation.y, to.y);
    },
);

/// How far to the right a UI node is shown, as a `Val` such as `percent(-100)`.
#[cfg(feature = "ui")]
pub const UI_X: Field<UiTransform, Length> = field!(UiTransform, translation.x as Length);

/// How far down a UI node is shown, as a `Val`.
#[cfg(feature = "ui")]
pub const UI_Y: Field<UiTransform, Length> = field!(UiTransform, translation.y as Length);

/// A UI node's rotation, clockwise in radians, for any number of turns as with [`ANGLE`].
#[cfg(feature = "ui")]
pub const UI_ANGLE: Field<UiTransform, f32> = Field::component(
    "rotation",
    |it| it.rotation.as_radians(),
    |it, angle| it.rotation = Rot2::radians(angle),
);

/// The scale at which a UI node is shown.
#[cfg(feature = "ui")]
pub const UI_SCALE: Field<UiTransform, Vec2> = field!(UiTransform, scale);

/// A rotation's angles about z, y and x. Of its two sets of them, this is the one with the lesser tilt about x, so that a
/// card which is flipped about y counts as that, and not as upside down.
fn angles(rotation: Quat) -> (f32, f32, f32) {
    let (z, y, x) = rotation.to_euler(EulerRot::ZYX);
    if x.abs() <= FRAC_PI_2 + 1e-3 {
        (z, y, x)
    } else {
        (z - PI.copysign(z), PI - y, x - PI.copysign(x))
    }
}

fn angle(transform: &Transform) -> f32 {
    angles(transform.rotation).0
}

/// Keeps any tilt or flip about the other axes.
fn set_angle(transform: &mut Transform, angle: f32) {
    let rotation = &mut transform.rotation;
    *rotation = if (rotation.x, rotation.y) == (0.0, 0.0) {
        Quat::from_rotation_z(angle)
    } else {
        let (_, y, x) = angles(*rotation);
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
