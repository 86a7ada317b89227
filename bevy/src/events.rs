use bevy_ecs::prelude::*;
use bevy_ecs::world::CommandQueue;
use portamento::Passed;

/// An animation or a scene has come to its end. `T` is the type of its [tag](crate::Animation::tag).
///
/// It comes after the last value has been written, and again each time that the motion is sent
/// elsewhere and gets there. One that is stopped or replaced on the way sends none.
#[derive(EntityEvent, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arrived<T: Send + Sync + 'static = ()> {
    /// The entity that holds the animation.
    pub entity: Entity,
    /// The tag that it was given.
    pub tag: T,
}

/// A playback has crossed a cue. A scene file's cues are `Cue<String>`.
#[derive(EntityEvent, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue<T: Send + Sync + 'static = String> {
    /// The entity that holds the playback.
    pub entity: Entity,
    /// The key of the cue.
    pub tag: T,
    /// Whether it was playing backward.
    pub backward: bool,
}

/// Events and despawns, kept until all values are written and every component is back in its place.
#[derive(Default)]
pub(crate) struct Outbox {
    events: CommandQueue,
    despawns: Vec<Entity>,
}

impl Outbox {
    pub(crate) fn cues<T: Clone + Send + Sync + 'static>(
        &mut self,
        entity: Entity,
        passed: Passed<'_, T>,
    ) {
        let backward = passed.is_backward();
        passed.for_each(|tag| self.push(Cue { entity, tag: tag.clone(), backward }));
    }

    /// The event is dropped if an earlier observer has despawned its entity.
    fn push(&mut self, event: impl for<'a> EntityEvent<Trigger<'a>: Default>) {
        self.events.push(move |world: &mut World| {
            if world.get_entity(event.event_target()).is_ok() {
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

type Announce = dyn Fn(Entity, &mut Outbox) + Send + Sync;

/// What happens on arrival.
#[derive(Default)]
pub(crate) struct Ending {
    announce: Option<Box<Announce>>,
    pub(crate) despawns: bool,
}

impl Ending {
    pub(crate) fn set_tag<T: Clone + Send + Sync + 'static>(&mut self, tag: T) {
        self.announce =
            Some(Box::new(move |entity, outbox| outbox.push(Arrived { entity, tag: tag.clone() })));
    }

    pub(crate) fn report(&self, entity: Entity, outbox: &mut Outbox) {
        match &self.announce {
            Some(announce) => announce(entity, outbox),
            None => outbox.push(Arrived { entity, tag: () }),
        }
        outbox.despawns.extend(self.despawns.then_some(entity));
    }
}
