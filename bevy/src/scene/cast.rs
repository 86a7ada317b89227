//! Finds the entities that a scene's tracks play on.

use std::collections::HashMap;
use std::sync::Arc;

use bevy_ecs::prelude::*;
use portamento::{Playback, Scene, Timeline};

use super::fields::{Channel, Writer};
use super::file::{Part, Script};
use super::names::NewNames;
use crate::field::{Key, is_part};

/// For each part of a script, who plays it.
pub(super) struct Cast {
    roles: Vec<Role>,
    /// When the whole world's names were last up to date in the roles.
    frame: Option<u64>,
}

#[derive(Default)]
struct Role {
    actors: Vec<(Entity, Key, Box<dyn Writer>)>,
    /// The entities that have had the part's name.
    named: Vec<Entity>,
    /// For a part that needs its actor's value: its channel once it has that, or why it cannot play.
    own_channel: Option<Result<Arc<dyn Channel>, String>>,
}

impl Role {
    fn is_vacant(&self) -> bool {
        self.actors.is_empty() && !matches!(self.own_channel, Some(Err(_)))
    }

    fn channels<'a>(&'a self, part: &'a Part) -> impl Iterator<Item = &'a Arc<dyn Channel>> {
        part.channels.iter().chain(self.own_channel.iter().flatten())
    }
}

/// By track, the text of the value that it has started from.
pub(super) type Starts = Vec<(String, String)>;

impl Cast {
    pub(super) fn new(script: &Script) -> Self {
        Self { roles: script.parts.iter().map(|_| Role::default()).collect(), frame: None }
    }

    pub(super) fn has_vacancy(&self) -> bool {
        self.roles.iter().any(Role::is_vacant)
    }

    /// Finds the entities for the parts that have none, among `host` and its descendants or else `anywhere`.
    pub(super) fn look(
        &mut self,
        script: &Script,
        world: &mut World,
        host: Entity,
        anywhere: bool,
    ) {
        self.roles
            .iter_mut()
            .for_each(|role| role.actors.retain(|(entity, ..)| world.get_entity(*entity).is_ok()));
        if !self.has_vacancy() {
            return;
        }
        let names = world.resource::<NewNames>();
        let new = self
            .frame
            .replace(names.frame)
            .and_then(|frame| names.since(frame))
            .filter(|_| anywhere);
        let is_complete = new.is_none();
        let candidates = new.unwrap_or_else(|| match anywhere {
            true => world.query_filtered::<Entity, With<Name>>().iter(world).collect(),
            false => family(world, host),
        });
        let name_of = |entity: Entity| world.get::<Name>(entity).map(|name| name.trim());
        let mut named: HashMap<&str, Vec<Entity>> = script
            .parts
            .iter()
            .filter_map(|part| Some((part.actor.as_deref()?, Vec::new())))
            .collect();
        for entity in candidates {
            name_of(entity)
                .and_then(|name| named.get_mut(name))
                .into_iter()
                .for_each(|all| all.push(entity));
        }
        for (role, part) in self.roles.iter_mut().zip(&script.parts) {
            role.named.retain(|&entity| !is_complete && name_of(entity) == part.actor.as_deref());
            role.named.extend(part.actor.as_deref().map_or(&[host][..], |name| &named[name]));
            role.named.sort_unstable_by_key(|entity| entity.index_u32());
            role.named.dedup();
        }
    }

    /// Frees each part that starts from its entity's value and has yet to set out, if the game has changed that value.
    pub(super) fn release_moved(
        &mut self,
        script: &Script,
        timeline: &Timeline,
        world: &World,
        starts: &mut Starts,
    ) {
        for (role, part) in self.roles.iter_mut().zip(&script.parts) {
            if role
                .actors
                .first()
                .is_some_and(|(.., writer)| writer.has_stale_start(timeline, world))
            {
                starts.retain(|(track, _)| *track != part.track);
                role.actors.clear();
                role.own_channel = None;
            }
        }
    }

    /// Gives the parts that have none to the entities that have been found and have their fields.
    pub(super) fn fill(
        &mut self,
        script: &Script,
        world: &World,
        starts: &mut Starts,
        scene: &mut Playback<Scene, String>,
    ) {
        for (role, part) in
            self.roles.iter_mut().zip(&script.parts).filter(|(role, _)| role.is_vacant())
        {
            if part.channels.is_empty() && role.own_channel.is_none() {
                role.own_channel = role
                    .named
                    .iter()
                    .find_map(|&entity| part.channel_for(entity, world, starts, scene.inner_mut()));
                if let Some(Err(error)) = &role.own_channel {
                    log::error!("a scene plays without a track: {error}");
                }
            }
            let actor = |&entity: &Entity| {
                role.channels(part).find_map(|channel| {
                    Some((entity, channel.key(), channel.writer(world, entity)?))
                })
            };
            role.actors = role.named.iter().filter_map(actor).collect();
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
        for (role, part) in self.roles.iter_mut().zip(&script.parts) {
            if std::mem::replace(&mut actor, &part.actor) != actor {
                written.clear();
            }
            for (_, key, writer) in &mut role.actors {
                let again = all || written.iter().any(|&whole| is_part(*key, whole));
                if writer.write(timeline, world, again) && !written.contains(key) {
                    written.push(*key);
                }
            }
        }
    }

    /// The parts that do not play, each with its error unless it only has no entity.
    pub(super) fn idle_parts<'a>(
        &'a self,
        script: &'a Script,
    ) -> impl Iterator<Item = (&'a Part, Option<&'a String>)> {
        let idle = script.parts.iter().zip(&self.roles).filter(|(_, role)| role.actors.is_empty());
        idle.map(|(part, role)| {
            (part, role.own_channel.as_ref().and_then(|channel| channel.as_ref().err()))
        })
    }
}

/// An entity and its descendants.
pub(crate) fn family(world: &World, root: Entity) -> Vec<Entity> {
    let (mut family, mut next) = (vec![root], 0);
    while let Some(&entity) = family.get(next) {
        family.extend(world.get::<Children>(entity).into_iter().flatten());
        next += 1;
    }
    family
}
