//! A small game. Watch or skip the intro, deal cards, walk with the arrow keys to collect coins, and save and load in
//! mid-move. Escape pauses the game, while the menu moves on.

mod intro;
mod menu;
mod saves;
mod table;

use bevy::prelude::*;
use bevy_portamento::prelude::*;

fn main() {
    let window =
        Window { title: "bevy_portamento".into(), resolution: (720, 400).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((MotionPlugin, intro::plugin, menu::plugin, table::plugin))
        .add_systems(Update, pause)
        .run();
}

fn pause(keys: Res<ButtonInput<KeyCode>>, mut time: ResMut<Time<Virtual>>) {
    if keys.just_pressed(KeyCode::Escape) {
        time.toggle();
    }
}
