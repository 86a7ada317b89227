//! The entities that have just been named, so that a scene with a missing actor need not search the world on every frame.

use bevy_ecs::prelude::*;

#[derive(Resource, Default)]
pub(crate) struct NewNames {
    pub(super) frame: u64,
    /// Those of the last frame, and of this one.
    entities: [Vec<Entity>; 2],
}

impl NewNames {
    /// All that have been named since some time in `frame`, if that is not too long ago.
    pub(super) fn since(&self, frame: u64) -> Option<Vec<Entity>> {
        (frame + 1 >= self.frame).then(|| self.entities.concat())
    }
}

pub(crate) fn note(named: On<'_, '_, Insert<Name>>, mut names: ResMut<'_, NewNames>) {
    names.entities[1].push(named.entity);
}

/// A name that is changed in place tells no one, so every name is looked at now and then.
pub(crate) fn find_renamed(
    changed: Query<'_, '_, Entity, Changed<Name>>,
    mut names: ResMut<'_, NewNames>,
) {
    names.entities[1].extend(changed);
}

pub(crate) fn is_time_to_look(names: Res<'_, NewNames>) -> bool {
    names.frame.is_multiple_of(32)
}

pub(crate) fn end_frame(mut names: ResMut<'_, NewNames>) {
    names.entities.swap(0, 1);
    names.entities[1].clear();
    names.frame += 1;
}
