//! The player, the coins and the cards.

use bevy::{color::palettes::tailwind::*, prelude::*};
use bevy_portamento::prelude::*;

/// All that a save holds has this.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub struct Piece;

#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Player {
    coins: u32,
}

#[derive(Component, Reflect)]
#[reflect(Component)]
pub enum Coin {
    Lying,
    Flying,
}

#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Card;

pub fn plugin(app: &mut App) {
    app.register_type::<Transform>()
        .register_type::<Sprite>()
        .register_type::<Piece>()
        .register_type::<Player>()
        .register_type::<Coin>()
        .register_type::<Card>();
    app.add_systems(Startup, |mut commands: Commands| {
        _ = commands.spawn((Score, Text2d::default(), Transform::from_xyz(280.0, 170.0, 9.0)))
    })
    .add_systems(Update, (walk, attract, show_score))
    .add_observer(collect);
}

#[derive(Component)]
struct Score;

fn piece(color: Srgba, size: Vec2, at: Vec3) -> impl Bundle {
    (Piece, Sprite::from_color(color, size), Transform::from_translation(at))
}

pub fn lay(mut commands: Commands) {
    commands
        .spawn((Player { coins: 0 }, piece(SKY_400, vec2(30.0, 56.0), vec3(130.0, -92.0, 6.0))));
    for x in [-200.0, -130.0, -60.0, 10.0] {
        let bob = TRANSLATION.tween_to(vec3(x, -24.0, 5.0), 0.7, Easing::Cosine).yoyo().forever();
        commands
            .spawn((Coin::Lying, piece(AMBER_400, Vec2::splat(20.0), vec3(x, -40.0, 5.0))))
            .animate(bob);
    }
}

pub fn deal(mut commands: Commands, old: Query<Entity, With<Card>>) {
    old.iter().for_each(|card| commands.entity(card).despawn());
    for (place, face) in (0_u8..).map(f32::from).zip([ROSE_400, LIME_400, CYAN_400, VIOLET_400]) {
        let width_to = |width: f32| SCALE.tween_to(vec3(width, 1.0, 1.0), 0.15, Easing::Cosine);
        let flip =
            width_to(0.0).then(SPRITE_COLOR.to(face, Transition::INSTANT)).then(width_to(1.0));
        let fly = TRANSLATION.tween_to(
            vec3(-130.0 + 70.0 * place, 110.0, 7.0),
            0.6,
            EaseFunction::CubicOut,
        );
        let deal =
            fly.join(ANGLE.tween_to(std::f32::consts::TAU, 0.6, Easing::CubicOut)).then(flip);
        commands
            .spawn((Card, piece(SLATE_300, vec2(54.0, 80.0), vec3(0.0, 260.0, 7.0))))
            .animate(deal.delay(0.25 * place));
    }
}

fn walk(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    mut player: Single<&mut Transform, With<Player>>,
) {
    let way =
        f32::from(keys.pressed(KeyCode::ArrowRight)) - f32::from(keys.pressed(KeyCode::ArrowLeft));
    player.translation.x += 160.0 * way * time.delta_secs();
}

fn attract(
    mut commands: Commands,
    player: Single<(Entity, &Transform), With<Player>>,
    coins: Query<(Entity, &Transform, &mut Coin)>,
) {
    let (player, at) = *player;
    for (entity, pose, mut coin) in coins {
        if matches!(*coin, Coin::Lying) && pose.translation.distance(at.translation) < 100.0 {
            *coin = Coin::Flying;
            let fly = TRANSLATION.follow(player, Transition::new(0.5, Easing::BackIn));
            commands.entity(entity).animate(fly.despawn_on_arrival());
        }
    }
}

/// It asks for a component and not for a tag, since that is still there after loading.
fn collect(
    arrived: On<Arrived>,
    mut commands: Commands,
    coins: Query<&Coin>,
    player: Single<(Entity, &mut Player, &mut Sprite)>,
    camera: Single<Entity, With<Camera>>,
) {
    if coins.contains(arrived.entity) {
        let (entity, mut player, mut sprite) = player.into_inner();
        (player.coins, sprite.color) = (player.coins + 1, Color::WHITE);
        commands.entity(entity).animate(SPRITE_COLOR.tween_to(SKY_400, 0.4, Easing::QuadOut));
        let shake = Shake::new(Vec2::splat(4.0), 25.0, 7).with_duration(0.3);
        commands.entity(*camera).animate(TRANSLATION.overlay(shake, |at, by| at + by.extend(0.0)));
    }
}

fn show_score(
    player: Single<&Player, Changed<Player>>,
    mut score: Single<&mut Text2d, With<Score>>,
) {
    score.0 = format!("{} coins", player.coins);
}
