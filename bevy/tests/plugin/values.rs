//! Bevy's own types, as a newcomer writes them.

use bevy_portamento::{Length, Turn};

use super::*;

#[test]
fn a_val_keeps_its_unit() {
    let mut game = Game::new();
    let hidden = (
        Node { width: px(10), ..default() },
        UiTransform::from_translation(Val2::percent(-100.0, 0.0)),
    );
    let panels = [
        UI_TRANSLATION.tween_to(Vec2::ZERO, 1.0, Easing::Linear),
        UI_X.tween_to(px(0), 1.0, Easing::Linear),
    ]
    .map(|slide| game.world().spawn(hidden.clone()).animate(slide.yoyo()).id());
    game.animate(panels[0], field!(Node, width as Length).tween_to(vw(50), 0.5, Easing::Linear));
    for x in [-75.0, -50.0, -25.0, 0.0, -25.0] {
        game.run(1, 250);
        assert_eq!(
            panels.map(|it| game.get::<UiTransform>(it).translation.x),
            [Val::Percent(x); 2]
        );
    }
    assert_eq!(game.get::<Node>(panels[0]).width, vw(50));
}

#[test]
fn rotations_linear_colours_and_whole_transforms_move() {
    #[derive(Component, Default)]
    struct Lamp {
        aim: Rot2,
        glow: LinearRgba,
    }
    let mut game = Game::new();
    let end = Transform::from_xyz(4.0, 0.0, 0.0)
        .with_rotation(Quat::from_rotation_y(1.0))
        .with_scale(Vec3::splat(3.0));
    let lamp = game
        .world()
        .spawn((Lamp { aim: Rot2::degrees(170.0), ..default() }, Transform::IDENTITY))
        .id();
    game.animate(
        lamp,
        field!(Lamp, aim as Turn).tween_to(Rot2::degrees(-150.0), 0.5, Easing::Linear),
    );
    game.animate(
        lamp,
        field!(Lamp, glow as Tint).tween_to(LinearRgba::rgb(9.0, 2.0, 0.0), 0.5, Easing::Linear),
    );
    game.animate(lamp, TRANSFORM.tween_to(end, 0.5, Easing::Linear));
    game.run(1, 250);
    assert!((game.get::<Lamp>(lamp).aim.as_degrees() + 170.0).abs() < 1e-3);
    assert_near(
        game.pose(lamp) + game.get::<Transform>(lamp).rotation.to_scaled_axis(),
        vec3(2.0, 2.5, 0.0),
    );
    game.run(1, 250);
    assert_eq!(
        (game.get::<Lamp>(lamp).glow, *game.get::<Transform>(lamp)),
        (LinearRgba::rgb(9.0, 2.0, 0.0), end)
    );
}

#[test]
fn an_angle_keeps_a_flip() {
    for flip in [std::f32::consts::PI, 2.0, -2.5, 0.5] {
        let mut game = Game::new();
        let card = game.spawn(ANGLE.tween_to(0.1, 0.5, Easing::Linear));
        game.world().get_mut::<Transform>(card).unwrap().rotation = Quat::from_rotation_y(flip);
        for angle in [0.05, 0.1] {
            game.run(1, 250);
            let want = Quat::from_rotation_z(angle) * Quat::from_rotation_y(flip);
            assert!(game.get::<Transform>(card).rotation.angle_between(want) < 2e-3);
        }
    }
}

#[test]
fn each_of_bevys_curves_becomes_an_easing() {
    use EaseFunction::*;
    let curves = [
        Linear,
        QuadraticIn,
        QuadraticOut,
        QuadraticInOut,
        CubicIn,
        CubicOut,
        CubicInOut,
        QuarticIn,
        QuarticOut,
        QuarticInOut,
        QuinticIn,
        QuinticOut,
        QuinticInOut,
        SmoothStepIn,
        SmoothStepOut,
        SmoothStep,
        SmootherStepIn,
        SmootherStepOut,
        SmootherStep,
        SineIn,
        SineOut,
        SineInOut,
        CircularIn,
        CircularOut,
        CircularInOut,
        ExponentialIn,
        ExponentialOut,
        ExponentialInOut,
        ElasticIn,
        ElasticOut,
        ElasticInOut,
        BackIn,
        BackOut,
        BackInOut,
        BounceIn,
        BounceOut,
        BounceInOut,
        Steps(3, JumpAt::Start),
        Steps(3, JumpAt::None),
        Elastic(20.0),
    ];
    for curve in curves {
        let tween = Tween::new(0.0_f32, 1.0, 1.0, curve.into_easing());
        for x in (0..97_u8).map(|index| (f32::from(index) + 0.5) / 97.0) {
            assert!((tween.sample(x) - curve.sample_clamped(x)).abs() < 2e-3, "{curve:?} at {x}");
        }
    }
}

#[test]
fn a_subtree_fades_over_its_own_alphas_and_gets_them_back() {
    let mut game = Game::new();
    let menu =
        game.world().spawn((Node::default(), BackgroundColor(Color::BLACK.with_alpha(0.8)))).id();
    let icon = game
        .world()
        .spawn((ImageNode::default(), BorderColor::all(Color::WHITE), ChildOf(menu)))
        .id();
    let label = game.world().spawn((Text::new("Play"), ChildOf(icon))).id();
    game.animate(label, TEXT_ALPHA.to(0.5, Transition::INSTANT));
    game.animate(icon, IMAGE_COLOR.to(Srgba::RED, Transition::INSTANT));
    game.animate(menu, OPACITY.tween_to(0.0, 0.5, Easing::Linear).yoyo());
    for part in [0.5, 0.0, 0.5, 1.0] {
        game.run(1, 250);
        let colors = [
            game.get::<BackgroundColor>(menu).0,
            game.get::<ImageNode>(icon).color,
            game.get::<BorderColor>(icon).left,
            game.get::<TextColor>(label).0,
        ];
        assert_eq!(colors.map(|it| it.alpha()), [0.8, 1.0, 1.0, 0.5].map(|own| own * part));
    }
    assert_eq!(game.get::<ImageNode>(icon).color, Srgba::RED.into());
}

#[test]
fn an_entitys_own_material_moves() {
    #[derive(Asset, TypePath)]
    struct Paint(f32);
    #[derive(Component)]
    struct Painted(Handle<Paint>);
    impl bevy::asset::AsAssetId for Painted {
        type Asset = Paint;
        fn as_asset_id(&self) -> AssetId<Paint> {
            self.0.id()
        }
    }
    let mut game = Game::new();
    game.0.init_asset::<Paint>();
    let paint = game.world().resource_mut::<Assets<Paint>>().add(Paint(2.0));
    game.world().spawn(Painted(paint.clone())).animate(field!(material Painted, 0).tween_to(
        6.0,
        1.0,
        Easing::Linear,
    ));
    game.run(1, 250);
    assert_eq!(game.world().resource::<Assets<Paint>>().get(&paint).unwrap().0, 3.0);
}

#[test]
fn each_frame_of_a_sheet_has_the_same_time() {
    let mut game = Game::new();
    let sprite = Sprite::from_atlas_image(default(), TextureAtlas::default());
    let hero = game.world().spawn(sprite).animate(SPRITE_FRAME.frames(4..7, 0.1).forever()).id();
    let seen = [0, 50, 50, 50, 50, 50, 50, 50, 50].map(|millis| {
        game.run(1, millis);
        game.get::<Sprite>(hero).texture_atlas.as_ref().unwrap().index
    });
    assert_eq!(seen, [4, 4, 5, 5, 6, 6, 4, 4, 5]);
}
