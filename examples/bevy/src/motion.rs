//! All the glue between portamento and Bevy.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_time::Time;
use bevy_transform::components::Transform;
use portamento::prelude::*;

/// Moves an entity's `Transform`, and is removed on arrival.
#[derive(Component)]
pub struct Moving(pub AnyMotion<Vec3>);

/// Turns an entity's `Transform`, and is removed on arrival.
#[derive(Component)]
pub struct Turning(pub AnyMotion<Quat>);

/// An entity has finished [`Moving`].
#[derive(EntityEvent)]
pub struct Arrived(pub Entity);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (travel, turn));
}

fn travel(time: Res<Time>, query: Query<(Entity, &mut Moving, &mut Transform)>, mut c: Commands) {
    for (entity, mut moving, mut transform) in query {
        transform.translation = moving.0.step(time.delta());
        if moving.0.arrived() {
            c.entity(entity).remove::<Moving>().trigger(Arrived);
        }
    }
}

fn turn(time: Res<Time>, query: Query<(Entity, &mut Turning, &mut Transform)>, mut c: Commands) {
    for (entity, mut turning, mut transform) in query {
        transform.rotation = turning.0.step(time.delta());
        if turning.0.arrived() {
            c.entity(entity).remove::<Turning>();
        }
    }
}
