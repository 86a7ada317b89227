//! Finds the entities that a scene's tracks play on.

use std::collections::HashMap;

use bevy_ecs::prelude::*;
use portamento::Timeline;

use super::fields::Writer;
use super::file::{Part, Script};
use crate::field::{Key, is_part};

/// For each part of a script, the entities that play it.
pub(super) struct Cast(Vec<Vec<(Entity, Key, Box<Writer>)>>);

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
            .for_each(|role| role.retain(|(entity, ..)| world.get_entity(*entity).is_ok()));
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
            role.extend(entities.iter().filter_map(|&entity| {
                part.channels.iter().find_map(|channel| {
                    Some((entity, channel.key(), channel.writer(world, entity)?))
                })
            }));
        }
    }

    /// Writes what has changed, or `all`. A part, such as an alpha, is written again after its whole.
    pub(super) fn show(
        &mut self,
        script: &Script,
        timeline: &Timeline,
        world: &mut World,
        all: bool,
    ) {
        let (mut actor, mut written) = (&None, Vec::new());
        for (role, part) in self.0.iter_mut().zip(&script.parts) {
            if std::mem::replace(&mut actor, &part.actor) != actor {
                written.clear();
            }
            for (_, key, write) in role {
                let again = all || written.iter().any(|&whole| is_part(*key, whole));
                if write(timeline, world, again) && !written.contains(key) {
                    written.push(*key);
                }
            }
        }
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
