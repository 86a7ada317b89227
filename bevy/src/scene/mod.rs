//! Scene files as assets, and the systems that play them.

pub(crate) mod cast;
pub(crate) mod fields;
pub(crate) mod file;
pub(crate) mod names;
pub(crate) mod player;
mod stage;

use std::sync::Arc;

use bevy_asset::Assets;
use bevy_ecs::prelude::*;
use portamento::Seconds;

use crate::clock::Clocks;
use crate::events::Outbox;
use fields::SceneFields;
use file::{SceneFile, Script};
use player::ScenePlayer;

type Due = Vec<(Entity, Arc<Script>, Seconds)>;

/// The players on `CLOCKS`, and those that are new, changed or reloaded, each with the time that it is to play.
pub(crate) fn find_due<const CLOCKS: u8>(
    players: Query<'_, '_, (Entity, &ScenePlayer)>,
    files: Option<Res<'_, Assets<SceneFile>>>,
    fields: Res<'_, SceneFields>,
    clocks: Clocks<'_>,
) -> Due {
    let deltas = clocks.deltas(CLOCKS);
    Vec::from_iter(players.iter().filter_map(|(host, player)| {
        let (dt, script) =
            (deltas.get(player.clock), files.as_ref()?.get(player.file())?.script(&fields));
        player.is_due(script, dt.is_some()).then(|| (host, script.clone(), dt.unwrap_or_default()))
    }))
}

/// Plays in rounds, between which cues are told. So an actor that a cue spawns is posed in the same frame, and
/// each cue finds the world as it is at its time.
pub(crate) fn play(In(mut due): In<Due>, world: &mut World) {
    let mut is_first_round = true;
    while !due.is_empty() {
        let mut outbox = Outbox::default();
        due.retain(|(host, script, dt)| {
            // The player leaves the world for a while, so that it can write to all of it.
            let Some(mut slot) = world.get_mut::<ScenePlayer>(*host) else { return false };
            let mut player = std::mem::take(slot.bypass_change_detection());
            let has_more =
                player.run(is_first_round.then_some((script, *dt)), world, *host, &mut outbox);
            if let Some(mut slot) = world.get_mut::<ScenePlayer>(*host) {
                *slot.bypass_change_detection() = player;
            }
            has_more
        });
        outbox.send(world);
        is_first_round = false;
    }
}
