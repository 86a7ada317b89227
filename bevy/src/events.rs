use std::any::TypeId;

use bevy_ecs::prelude::*;
use bevy_ecs::world::CommandQueue;
use portamento::Passed;

use crate::field::{Field, Key};
use crate::tag::Tag;

/// An animation or a scene has come to its end. `T` is the type of its [tag](crate::Animation::tag).
///
/// It comes after the last value has been written, and again each time that the motion is sent
/// elsewhere and gets there. One that is stopped or replaced on the way sends none.
///
/// Observe it, or read it as a `Message`. For the message of a tag, call `app.add_message::<Arrived<Tag>>()` first.
#[derive(EntityEvent, Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arrived<T: Send + Sync + 'static = ()> {
    /// The entity that holds the animation.
    pub entity: Entity,
    /// The tag that it was given.
    pub tag: T,
    /// The name of the field, such as `"translation"`. For a sequence it is the first, and for a scene it is empty.
    pub field: &'static str,
    /// The type that the field is in.
    owner: Option<TypeId>,
}

impl<T: Send + Sync + 'static> Arrived<T> {
    /// Whether it is the animation of `field` that has arrived.
    #[must_use]
    pub fn is_of<O, V>(&self, field: Field<O, V>) -> bool {
        (self.owner, self.field) == (Some(field.key().0), field.name)
    }
}

/// A playback has crossed a cue. A scene file's cues are `Cue<String>`.
///
/// Observe it, or read it as a `Message`. For the message of another key, call `app.add_message::<Cue<Key>>()` first.
#[derive(EntityEvent, Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue<T: Send + Sync + 'static = String> {
    /// The entity that holds the playback.
    pub entity: Entity,
    /// The key of the cue.
    pub tag: T,
    /// Whether it was playing backward.
    pub backward: bool,
    /// Whether it was skipped over. Do what changes the world all the same, but play no sound.
    pub skipped: bool,
}

/// Events and despawns, kept until all values are written and every component is back in its place.
#[derive(Default)]
pub(crate) struct Outbox {
    events: CommandQueue,
    despawns: Vec<Entity>,
}

impl Outbox {
    /// Tells whether there were any.
    pub(crate) fn cues<T: Clone + Send + Sync + 'static>(
        &mut self,
        entity: Entity,
        passed: Passed<'_, T>,
        skipped: bool,
    ) -> bool {
        let backward = passed.is_backward();
        passed.map(|tag| self.push(Cue { entity, tag: tag.clone(), backward, skipped })).count() > 0
    }

    pub(crate) fn arrival(
        &mut self,
        entity: Entity,
        field: Option<Key>,
        tag: Option<&Tag>,
        despawn: Option<Entity>,
    ) {
        let arrived = Arrived {
            entity,
            tag: (),
            field: field.map_or("", |key| key.1),
            owner: field.map(|key| key.0),
        };
        match tag {
            Some(tag) => tag.announce(arrived, self),
            None => self.push(arrived),
        }
        self.despawns.extend(despawn);
    }

    pub(crate) fn push_tagged<T: Clone + Send + Sync + 'static>(&mut self, plain: Arrived, tag: T) {
        let Arrived { entity, field, owner, .. } = plain;
        self.push(Arrived { entity, tag, field, owner });
    }

    /// The event is dropped if an earlier observer has despawned its entity.
    fn push<E: for<'a> EntityEvent<Trigger<'a>: Default> + Message + Clone>(&mut self, event: E) {
        self.events.push(move |world: &mut World| {
            if world.get_entity(event.event_target()).is_ok() {
                if let Some(mut messages) = world.get_resource_mut::<Messages<E>>() {
                    messages.write(event.clone());
                }
                world.trigger(event);
            }
        });
    }

    pub(crate) fn send(mut self, world: &mut World) {
        self.events.apply(world);
        for entity in self.despawns {
            world.get_entity_mut(entity).map(EntityWorldMut::despawn).ok();
        }
    }
}
