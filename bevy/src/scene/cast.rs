//! Finds the entities that a scene's tracks play on.

use std::collections::HashMap;

use bevy_ecs::prelude::*;
use portamento::Timeline;

use super::fields::Writer;
use super::file::{Part, Script};

/// For each part of a script, the entities that play it.
pub(super) struct Cast(Vec<Vec<(Entity, Box<Writer>)>>);

impl Cast {
    pub(super) fn new(script: &Script) -> Self {
        Self(script.parts.iter().map(|_| Vec::new()).collect())
    }

    /// Fills the parts that have no entity, among `host` and its descendants or else `anywhere`.
    pub(super) fn fill(
        &mut self,
        script: &Script,
        world: &mut World,
        host: Entity,
        anywhere: bool,
    ) {
        self.0
            .iter_mut()
            .for_each(|role| role.retain(|(entity, _)| world.get_entity(*entity).is_ok()));
        if !self.0.iter().any(Vec::is_empty) {
            return;
        }
        let candidates = match anywhere {
            true => world.query_filtered::<Entity, With<Name>>().iter(world).collect(),
            false => family(world, host),
        };
        let mut named: HashMap<&str, Vec<Entity>> = HashMap::new();
        for (entity, name) in
            candidates.into_iter().filter_map(|entity| Some((entity, world.get::<Name>(entity)?)))
        {
            named.entry(name.trim()).or_default().push(entity);
        }
        for (role, part) in self.0.iter_mut().zip(&script.parts).filter(|(role, _)| role.is_empty())
        {
            let entities = match &part.actor {
                Some(name) => named.get(name.as_str()).map_or(&[][..], Vec::as_slice),
                None => &[host],
            };
            let writer =
                |entity| part.channels.iter().find_map(|channel| channel.writer(world, entity));
            role.extend(entities.iter().filter_map(|&entity| Some((entity, writer(entity)?))));
        }
    }

    pub(super) fn show(&mut self, timeline: &Timeline, world: &mut World) {
        self.0.iter_mut().flatten().for_each(|(_, write)| write(timeline, world));
    }

    pub(super) fn vacant<'a>(&'a self, script: &'a Script) -> impl Iterator<Item = &'a Part> {
        script.parts.iter().zip(&self.0).filter(|(_, role)| role.is_empty()).map(|(part, _)| part)
    }
}

fn family(world: &World, root: Entity) -> Vec<Entity> {
    let (mut family, mut next) = (vec![root], 0);
    while let Some(&entity) = family.get(next) {
        family.extend(world.get::<Children>(entity).into_iter().flatten());
        next += 1;
    }
    family
}
