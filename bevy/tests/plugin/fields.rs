use super::*;

#[derive(Component, Default)]
struct Health {
    bar: (f32, u8),
}

#[derive(Resource)]
struct Volume(f32);

#[derive(Asset, TypePath)]
struct Water {
    color: Color,
    waves: Vec2,
}

#[test]
fn any_motion_drives_any_field_of_a_component_with_nothing_registered() {
    let mut game = Game::new();
    let fill = Tween::new(0.0, 8.0, 0.5, Easing::Linear).yoyo().delay(0.25);
    let hero = game
        .world()
        .spawn(Health::default())
        .animate(field!(Health, bar.0).play(fill))
        .animate(field!(Health, bar.1).play(Translation::new(0, 200, 100.0)))
        .id();
    game.run(4, 250);
    assert_eq!(game.get::<Health>(hero).bar, (4.0, 100));
}

#[test]
fn a_resource_and_an_asset_are_driven() {
    let mut game = Game::new();
    game.0.insert_resource(Volume(1.0)).init_asset::<Water>();
    let water = Water { color: Color::BLACK, waves: Vec2::ZERO };
    let water = game.world().resource_mut::<Assets<Water>>().add(water);
    game.world()
        .spawn_empty()
        .animate(field!(resource Volume, 0).tween_to(0.0, 2.0, Easing::Linear))
        .animate(field!(asset Water, waves.y, &water).tween_to(4.0, 2.0, Easing::Linear))
        .animate(field!(asset Water, color as Tint, &water).tween_to(
            Color::WHITE,
            0.5,
            Easing::Cosine,
        ));
    game.run(2, 250);
    assert_eq!(game.world().resource::<Volume>().0, 0.75);
    let water = game.world().resource::<Assets<Water>>().get(&water).unwrap();
    assert_eq!((water.waves, water.color), (Vec2::Y, Color::WHITE));
}

#[test]
fn an_animation_waits_for_an_asset_that_is_still_loading() {
    let mut game = Game::new();
    game.0.init_asset::<Water>();
    let water = game.world().resource::<Assets<Water>>().reserve_handle();
    game.spawn(field!(asset Water, waves.x, &water).play(Tween::cosine(0.0, 3.0, 0.1)));
    game.spawn(field!(asset Water, waves.y, &water).tween_to(4.0, 1.0, Easing::Linear));
    game.run(9, 250);
    let id = water.id();
    game.run_doing(250, move |world| {
        let water = Water { color: Color::BLACK, waves: Vec2::ZERO };
        world.resource_mut::<Assets<Water>>().insert(id, water).unwrap();
    });
    game.run(1, 250);
    assert_eq!(game.world().resource::<Assets<Water>>().get(id).unwrap().waves, vec2(3.0, 1.0));
}

#[test]
fn the_ready_made_fields_run_together_on_one_entity() {
    let mut game = Game::new();
    let coin = game
        .world()
        .spawn(Sprite::from_color(Color::BLACK, Vec2::ONE))
        .animate(TRANSLATION.play(slide()))
        .animate(ROTATION.tween_to(Quat::from_rotation_y(2.0), 1.0, Easing::Linear))
        .animate(SCALE.tween_to(Vec3::splat(3.0), 1.0, Easing::Linear))
        .animate(SPRITE_COLOR.tween_to(Color::WHITE, 1.0, Easing::Linear))
        .animate(SPRITE_ALPHA.tween_to(0.0, 1.0, Easing::Linear))
        .id();
    let wheel = game.spawn(ANGLE.tween_to(10.0, 1.0, Easing::Linear));
    game.run(2, 250);
    let pose = game.get::<GlobalTransform>(coin).compute_transform();
    assert_near(pose.translation, Vec3::X * 5.0);
    assert_near(pose.scale, Vec3::splat(2.0));
    assert_near(pose.rotation.to_scaled_axis(), Vec3::Y);
    let grey = Oklaba::from(game.get::<Sprite>(coin).color);
    assert_near(vec3(grey.lightness, grey.a, grey.alpha), vec3(0.5, 0.0, 0.5));
    assert_eq!(game.get::<Transform>(wheel).rotation, Quat::from_rotation_z(5.0));
}

#[test]
fn the_fields_of_the_ui_are_ready_made() {
    let mut game = Game::new();
    let cut = Transition::INSTANT;
    let label = game
        .world()
        .spawn(Text::new("Play"))
        .animate(UI_TRANSLATION.tween_to(vec2(8.0, -4.0), 1.0, Easing::Linear))
        .animate(UI_SCALE.to(Vec2::splat(2.0), cut.clone()))
        .animate(TEXT_COLOR.to(Color::BLACK, cut.clone()))
        .animate(BACKGROUND_COLOR.to(Srgba::RED, cut))
        .id();
    game.run(1, 250);
    let shown = game.get::<UiTransform>(label);
    assert_eq!((shown.translation, shown.scale), (Val2::px(2.0, -1.0), Vec2::splat(2.0)));
    assert_eq!(game.get::<TextColor>(label).0, Color::BLACK);
    assert_eq!(game.get::<BackgroundColor>(label).0, Srgba::RED.into());
}

#[test]
fn one_entity_drives_others_and_forgets_one_that_is_despawned() {
    let mut game = Game::new();
    game.record::<Arrived>();
    let [left, right] = [(); 2].map(|()| game.world().spawn(Transform::IDENTITY).id());
    let lever = game.spawn(TRANSLATION.of(left).play(slide()));
    game.animate(lever, TRANSLATION.of(right).play(slide()));
    game.run(1, 250);
    assert_eq!([lever, left, right].map(|entity| game.at(entity).x), [0.0, 2.5, 2.5]);
    game.world().despawn(left);
    game.run(4, 250);
    assert_eq!((game.at(right).x, game.motions(lever).iter().count()), (10.0, 1));
    assert_eq!(game.heard(|arrived: &Arrived| arrived.entity), [(1000, lever)]);
}

#[test]
fn bad_numbers_and_missing_things_move_nothing_and_do_not_panic() {
    let mut game = Game::new();
    let ship = game.spawn(TRANSLATION.to(Vec3::NAN, spring()));
    game.animate(ship, SCALE.tween_to(Vec3::ZERO, -1.0, Easing::Linear));
    game.animate(ship, field!(Health, bar.0).to(1.0, spring()));
    game.animate(ship, field!(resource Volume, 0).play(Tween::cosine(0.0, 1.0, 1.0)));
    let gone = game.world().spawn_empty().id();
    game.run_doing(100, move |world| {
        world.commands().entity(gone).despawn();
        world.commands().entity(gone).animate(TRANSLATION.play(slide()));
        world.flush();
    });
    game.run(20, 100);
    assert_eq!(*game.get::<Transform>(ship), Transform::IDENTITY);
    assert_eq!(game.motions(ship).iter().count(), 2);
}

#[test]
fn nothing_is_marked_as_changed_while_a_motion_waits_is_paused_or_rests() {
    #[derive(Resource, Default)]
    struct Changes(Vec<bool>);
    type Any = Or<(Changed<Transform>, Changed<Health>, Changed<Motions>)>;

    let mut game = Game::new();
    game.0.init_resource::<Changes>().add_systems(
        Last,
        |changed: Query<(), Any>, mut log: ResMut<Changes>| {
            log.0.push(!changed.is_empty());
        },
    );
    let ship = game.spawn(TRANSLATION.play(slide().delay(0.5)));
    let fill = field!(Health, bar.0).play(Tween::cosine(0.0, 1.0, 1.0).delay(0.5));
    game.world().entity_mut(ship).insert(Health::default()).animate(fill);
    let post = game.world().spawn(Transform::IDENTITY).id();
    game.spawn(TRANSLATION.follow(post, spring()));
    game.run(3, 250);
    game.motions(ship).iter_mut().for_each(|animation| animation.set_paused(true));
    game.run(2, 250);
    game.motions(ship).iter_mut().for_each(|animation| animation.set_paused(false));
    game.run(5, 250);
    let expected = [1, 0, 1, 1, 0, 1, 1, 1, 0, 0].map(|changed| changed == 1);
    assert_eq!(game.world().resource::<Changes>().0, expected);
}
