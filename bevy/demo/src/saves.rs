//! Saves the pieces with their animations, as Bevy saves any entity.

use bevy::prelude::*;
use bevy::world_serialization::{DynamicWorldBuilder, serde::WorldDeserializer};
use bevy_portamento::prelude::*;
use serde::de::DeserializeSeed;

use crate::table::{Card, Coin, Piece, Player};

/// A game would write this to a file.
#[derive(Resource)]
struct Save(String);

fn pieces(world: &mut World) -> Vec<Entity> {
    world.query_filtered::<Entity, With<Piece>>().iter(world).collect()
}

pub fn save(world: &mut World) -> Result {
    let (pieces, registry) = (pieces(world), world.resource::<AppTypeRegistry>().clone());
    let text = DynamicWorldBuilder::from_world(world, &registry.read())
        .allow_component::<Piece>()
        .allow_component::<Player>()
        .allow_component::<Coin>()
        .allow_component::<Card>()
        .allow_component::<Sprite>()
        .allow_component::<Transform>()
        .allow_component::<Motions>()
        .extract_entities(pieces.into_iter())
        .build()
        .serialize(&registry.read())?;
    world.insert_resource(Save(text));
    Ok(())
}

pub fn load(world: &mut World) -> Result {
    let (registry, mut server) =
        (world.resource::<AppTypeRegistry>().clone(), world.resource::<AssetServer>().clone());
    let Save(text) = world.get_resource().ok_or("nothing has been saved yet")?;
    let saved = WorldDeserializer { type_registry: &registry.read(), load_from_path: &mut server }
        .deserialize(&mut ron::Deserializer::from_str(text)?)?;
    pieces(world).into_iter().for_each(|piece| _ = world.despawn(piece));
    Ok(saved.write_to_world(world, &mut default())?)
}
