//! A cut-scene from a file. Its last cue brings on the player, whether it is watched or skipped.

use bevy::{color::palettes::tailwind::*, prelude::*, sprite::Anchor};
use bevy_portamento::prelude::*;

#[derive(Component)]
struct Caption;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, stage).add_observer(hear);
}

fn hear(
    cue: On<Cue>,
    mut commands: Commands,
    caption: Single<(Entity, &mut Text2d, &mut TextColor), With<Caption>>,
) {
    let (caption, mut text, mut color) = caption.into_inner();
    if cue.tag == "play" {
        commands.run_system_cached(crate::table::lay);
    } else if !cue.skipped {
        (text.0, color.0) = (cue.tag.clone(), Color::WHITE);
        commands.entity(caption).animate(TEXT_ALPHA.tween_to(0.0, 0.5, Easing::Linear).delay(1.5));
    }
}

pub fn skip(mut scene: Single<&mut ScenePlayer>) {
    scene.skip();
}

fn stage(mut commands: Commands, assets: Res<AssetServer>) {
    let block = |name, color: Srgba, size, at| {
        (Name::new(name), Sprite::from_color(color, size), Transform::from_translation(at))
    };
    commands.spawn(Camera2d);
    commands.spawn((Caption, Text2d::default(), Transform::from_xyz(0.0, -160.0, 9.0)));
    commands.spawn((
        ScenePlayer::new(assets.load("night.motion.ron")),
        Transform::IDENTITY,
        Visibility::Visible,
        children![
            block("sky", ORANGE_300, vec2(4000.0, 4000.0), Vec3::ZERO),
            block("sun", YELLOW_200, vec2(70.0, 70.0), vec3(70.0, 130.0, 1.0)),
            block("ground", EMERALD_900, vec2(4000.0, 2000.0), vec3(0.0, -1120.0, 2.0)),
            block("house", STONE_600, vec2(170.0, 170.0), vec3(260.0, -35.0, 2.0)),
            block("window", SLATE_800, vec2(36.0, 36.0), vec3(305.0, 0.0, 3.0)),
            block("hall", AMBER_200, vec2(50.0, 84.0), vec3(235.0, -78.0, 3.0)),
            (
                block("door", AMBER_900, vec2(50.0, 84.0), vec3(260.0, -78.0, 4.0)),
                Anchor::CENTER_RIGHT
            ),
            block("hero", SKY_400, vec2(30.0, 56.0), vec3(-330.0, -92.0, 5.0)),
        ],
    ));
}
