//! A menu that springs in, a coin to collect, and a cut-scene from a file. Escape pauses the game, while
//! the menu moves on.

use bevy::{color::palettes::tailwind::*, prelude::*, sprite::Anchor};
use bevy_portamento::prelude::*;

const BOUNCY: SpringParams = SpringParams::const_duration_bounce(0.5, 0.35);
const HOVER: Transition = Transition::const_new(0.15, Easing::QuadOut);
const COIN_AT: Vec3 = vec3(-40.0, 10.0, 5.0);

#[derive(Component)]
struct Coin;

#[derive(Clone)]
struct Collected;

#[derive(Component)]
struct Caption;

fn main() {
    let window =
        Window { title: "bevy_portamento".into(), resolution: (720, 400).into(), ..default() };
    App::new()
        .add_plugins((
            DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }),
            MotionPlugin,
        ))
        .add_systems(Startup, (stage, menu, coin))
        .add_systems(Update, pause)
        .add_observer(|cue: On<Cue>, mut caption: Single<&mut Text2d, With<Caption>>| {
            caption.0.clone_from(&cue.tag)
        })
        .add_observer(|_: On<Arrived<Collected>>, mut commands: Commands| {
            commands.run_system_cached(coin)
        })
        .run();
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

fn coin(mut commands: Commands) {
    let bob = Tween::cosine(0.0, 16.0, 0.7).yoyo().forever();
    let spin = Tween::new(0.0, std::f32::consts::TAU, 3.0, Easing::Linear).forever();
    commands
        .spawn((
            Coin,
            Sprite::from_color(AMBER_400, Vec2::splat(34.0)),
            Transform::from_translation(COIN_AT),
        ))
        .animate(SCALE.play(Spring::new(Vec3::ZERO, Vec3::ONE, BOUNCY)))
        .animate(ANGLE.play(spin))
        .animate(TRANSLATION.overlay(bob, |at, up| at + Vec3::Y * up));
}

fn collect(
    mut commands: Commands,
    coin: Single<Entity, With<Coin>>,
    camera: Single<Entity, With<Camera>>,
) {
    let fly = TRANSLATION.tween_to(vec3(320.0, 170.0, 5.0), 0.7, EaseFunction::BackIn);
    commands.entity(*coin).remove::<Coin>().animate(fly.tag(Collected).despawn_on_arrival());
    let shake = Shake::new(Vec2::splat(6.0), 25.0, 7).with_duration(0.3);
    commands.entity(*camera).animate(TRANSLATION.overlay(shake, |at, by| at + by.extend(0.0)));
}

fn menu(mut commands: Commands) {
    let actions = [
        ("Collect", commands.register_system(collect)),
        ("Replay", commands.register_system(|mut scene: Single<&mut ScenePlayer>| scene.seek(0.0))),
        ("Skip", commands.register_system(|mut scene: Single<&mut ScenePlayer>| scene.skip())),
    ];
    let column = Node {
        flex_direction: FlexDirection::Column,
        margin: px(20).all(),
        row_gap: px(10),
        ..default()
    };
    let column = commands.spawn(column).id();
    for (row, (label, action)) in actions.into_iter().enumerate() {
        let node = Node {
            padding: UiRect::axes(px(18), px(8)),
            border_radius: BorderRadius::all(px(8)),
            ..default()
        };
        let enter =
            Spring::new(Vec2::X * -200.0, Vec2::ZERO, BOUNCY).delay(0.5 + 0.12 * row as f64);
        commands
            .spawn((
                node,
                BackgroundColor(SLATE_800.into()),
                ChildOf(column),
                children![(Text::new(label), Pickable::IGNORE)],
            ))
            .animate(UI_TRANSLATION.play(enter).on(Clock::Real))
            .observe(|over: On<PointerOver>, commands: Commands| {
                restyle(commands, over.entity, 1.1, INDIGO_600)
            })
            .observe(|out: On<PointerOut>, commands: Commands| {
                restyle(commands, out.entity, 1.0, SLATE_800)
            })
            .observe(move |_: On<PointerClick>, mut commands: Commands| {
                commands.run_system(action)
            });
    }
}

fn restyle(mut commands: Commands, button: Entity, scale: f32, color: Srgba) {
    commands
        .entity(button)
        .animate(UI_SCALE.to(Vec2::splat(scale), BOUNCY).on(Clock::Real))
        .animate(BACKGROUND_COLOR.to(color, HOVER).on(Clock::Real));
}

fn pause(keys: Res<ButtonInput<KeyCode>>, mut time: ResMut<Time<Virtual>>) {
    if keys.just_pressed(KeyCode::Escape) {
        time.toggle();
    }
}
