//! Scene files as assets, and the system that plays them.

mod cast;
pub(crate) mod fields;
pub(crate) mod file;
pub(crate) mod player;

use bevy_asset::Assets;
use bevy_ecs::prelude::*;

use crate::clock::Deltas;
use crate::events::Outbox;
use fields::SceneFields;
use file::SceneFile;
use player::ScenePlayer;

/// Steps the players on `CLOCKS`, and shows those that are new, changed or reloaded.
pub(crate) fn step<const CLOCKS: u8>(
    world: &mut World,
    players: &mut QueryState<(Entity, &'static ScenePlayer)>,
) {
    let Some(files) = world.get_resource::<Assets<SceneFile>>() else { return };
    let (deltas, fields) = (Deltas::of(world, CLOCKS), world.resource::<SceneFields>());
    let due = Vec::from_iter(players.iter(world).filter_map(|(host, player)| {
        let dt = deltas.get(player.clock);
        let script = files.get(player.file())?.script(fields);
        player.is_due(script, dt.is_some()).then(|| (host, script.clone(), dt.unwrap_or_default()))
    }));
    let mut outbox = Outbox::default();
    for (host, script, dt) in due {
        // The player leaves the world for a while, so that it can write to all of it.
        let Some(mut slot) = world.get_mut::<ScenePlayer>(host) else { continue };
        let mut player = std::mem::take(slot.bypass_change_detection());
        player.run(script, dt, world, host, &mut outbox);
        if let Some(mut slot) = world.get_mut::<ScenePlayer>(host) {
            *slot.bypass_change_detection() = player;
        }
    }
    outbox.send(world);
}
