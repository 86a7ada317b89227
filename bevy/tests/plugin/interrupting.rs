use super::*;

/// How much of a gap the test's spring has left after `t`, from rest.
fn left(t: f32) -> f32 {
    (1.0 + 10.0 * t) * (-10.0 * t).exp()
}

#[test]
fn a_spring_that_is_sent_elsewhere_takes_the_same_path_at_any_frame_rate() {
    type Send = fn(&mut Motions);
    let ways: [Send; 2] = [
        |motions| assert!(motions.set_target(TRANSLATION, Vec3::Y)),
        |motions| motions.add(TRANSLATION.to(Vec3::Y, spring())),
    ];
    for (millis, send) in [1, 20, 100].into_iter().flat_map(|millis| ways.map(|way| (millis, way)))
    {
        let mut game = Game::new();
        let springs = [
            TRANSLATION.to(Vec3::X, spring()),
            TRANSLATION.play(Spring::new(Vec3::ZERO, Vec3::X, spring())),
        ];
        let ships = springs.map(|animation| game.spawn(animation));
        game.run(200 / millis - 1, millis);
        game.run_doing(millis, move |world| {
            ships.into_iter().for_each(|ship| send(&mut world.get_mut(ship).unwrap()))
        });
        game.run(100 / millis, millis);
        // The spring is linear, so its answers to the two steps of its target add up.
        let want = Vec3::X * (1.0 - left(0.3)) + (Vec3::Y - Vec3::X) * (1.0 - left(0.1));
        ships.into_iter().for_each(|ship| assert_near(game.at(ship), want));
    }
}

#[test]
fn a_hover_that_ends_early_turns_back_as_in_css() {
    let mut game = Game::new();
    let hover = || Transition::new(1.0, Easing::Linear);
    let button = game.spawn(TRANSLATION.to(Vec3::X * 8.0, hover()));
    game.run(1, 250);
    // Only the last of two changes in one frame counts.
    game.animate(button, TRANSLATION.to(Vec3::Y, hover()));
    game.animate(button, TRANSLATION.to(Vec3::ZERO, hover()));
    game.run(1, 125);
    assert_eq!(game.at(button), Vec3::X);
}

#[test]
fn a_motion_at_rest_sets_out_from_where_the_game_has_put_its_entity() {
    let mut game = Game::new();
    let ship = game.spawn(TRANSLATION.play(Translation::new(Vec3::ZERO, Vec3::X, 10.0)));
    let wheel = game.spawn(ANGLE.play(Translation::new(0.0, 7.0, 10.0)));
    game.run(4, 250);
    game.world().get_mut::<Transform>(ship).unwrap().translation.x = 50.0;
    game.run(1, 250);
    assert_eq!(game.at(ship).x, 50.0);
    game.motions(ship).set_target(TRANSLATION, Vec3::ZERO);
    // Its angle reads a turn short, which is no change by the game.
    game.motions(wheel).set_target(ANGLE, 0.0);
    game.run(1, 250);
    assert_eq!(game.at(ship).x, 47.5);
    assert_eq!(game.motions(wheel).get::<Translation<f32>>(ANGLE).unwrap().value(), 4.5);
}

#[test]
fn queued_animations_lose_no_time_between_them() {
    for millis in [10, 230] {
        let mut game = Game::new();
        let ship = game.spawn(TRANSLATION.play(slide()));
        for _ in 0..2000 {
            let hop = |at| Tween::new(at, at + Vec3::Y, 0.125, Easing::Linear);
            game.animate(ship, TRANSLATION.play_from(hop).queued());
        }
        game.run(2300 / millis, millis);
        assert_near(game.at(ship), vec3(10.0, 10.4, 0.0));
        game.animate(ship, TRANSLATION.to(Vec3::ZERO, Transition::INSTANT));
        game.run(2, millis);
        assert_eq!(game.at(ship), Vec3::ZERO);
    }
}

#[test]
fn a_stopped_animation_leaves_its_field_and_says_nothing() {
    let mut game = Game::new();
    game.record::<Arrived>();
    let ship = game.spawn(TRANSLATION.play(slide()));
    game.run(1, 250);
    game.motions(ship).stop(field!(Transform, translation));
    game.run(9, 250);
    assert_eq!((game.at(ship).x, game.heard(|_: &Arrived| ()).len()), (2.5, 0));
    assert!(!game.motions(ship).set_target(TRANSLATION, Vec3::X));
}

#[test]
fn overlays_stack_on_a_motion_and_on_a_system_and_leave_no_trace() {
    #[derive(Component)]
    struct Walks;
    let bump = |way| {
        TRANSLATION.overlay(
            Tween::new(0.0, 1.0, 0.5, Easing::Linear).yoyo().map(move |x: f32| way * x),
            |at, by| at + by,
        )
    };
    let mut game = Game::new();
    game.0.add_systems(Update, |mut walker: Single<&mut Transform, With<Walks>>| {
        walker.translation.x += 2.5
    });
    let ships = [
        game.spawn(TRANSLATION.play(slide())),
        game.world().spawn((Transform::IDENTITY, Walks)).id(),
    ];
    for ship in ships {
        game.animate(ship, bump(Vec3::Y));
        game.animate(ship, bump(Vec3::ONE * 4.0));
    }
    game.run(3, 250);
    assert_eq!(
        ships.map(|ship| game.get::<GlobalTransform>(ship).translation()),
        [vec3(9.5, 2.5, 2.0); 2]
    );
    game.run(1, 250);
    assert_eq!(ships.map(|ship| game.at(ship)), [Vec3::X * 10.0; 2]);
}

#[test]
fn an_overlay_leaves_its_last_value_but_nothing_if_it_is_removed() {
    let mut game = Game::new();
    let push = || TRANSLATION.overlay(slide(), |at, by| at + by);
    let [pushed, spared] = [(); 2].map(|()| game.spawn(push()));
    game.run(2, 250);
    game.animate(pushed, push());
    game.world().entity_mut(spared).remove::<Motions>();
    game.run(9, 250);
    assert_eq!([game.at(pushed).x, game.at(spared).x], [20.0, 0.0]);
}

#[test]
fn a_shake_that_has_died_out_can_be_hit_again() {
    let mut game = Game::new();
    let shake = Shake::new(Vec3::ONE, 9.0, 1).with_duration(0.5);
    let camera = game.spawn(TRANSLATION.overlay(shake, |at, by| at + by));
    for _ in 0..2 {
        game.motions(camera).get_mut::<Shake<Vec3>>(TRANSLATION).unwrap().hit(1.0);
        game.run(1, 130);
        assert_ne!(game.at(camera), Vec3::ZERO);
        game.run(20, 130);
        assert_eq!(game.at(camera), Vec3::ZERO);
    }
}

#[test]
fn an_animation_of_a_part_wins_over_the_whole_until_that_gets_a_new_one() {
    let mut game = Game::new();
    let leader = game.spawn(TRANSLATION.play(slide()));
    let ships =
        [game.spawn(TRANSLATION.follow(leader, spring())), game.spawn(TRANSLATION.play(slide()))];
    for ship in ships {
        game.animate(ship, field!(Transform, translation.y).tween_to(8.0, 0.5, Easing::Linear));
    }
    for y in [4.0, 8.0, 8.0] {
        game.run(1, 250);
        assert_eq!(ships.map(|ship| game.at(ship).y), [y; 2]);
    }
    game.animate(ships[1], TRANSLATION.tween_to(Vec3::ZERO, 0.5, Easing::Linear));
    game.run(1, 250);
    assert_eq!(game.at(ships[1]), vec3(3.75, 4.0, 0.0));
}

#[test]
fn the_same_target_on_every_frame_is_one_move_and_one_arrival() {
    let mut game = Game::new();
    game.record::<Arrived>();
    game.0.add_systems(
        Update,
        |mut commands: Commands, button: Single<Entity, With<Transform>>| {
            commands.entity(*button).animate(ANGLE.to(4.0, Transition::new(0.5, Easing::Linear)));
        },
    );
    let button = game.world().spawn(Transform::IDENTITY).id();
    game.run(4, 250);
    let changed = |game: &mut Game| {
        game.world().entity(button).get_ref::<Transform>().unwrap().last_changed()
    };
    let last = changed(&mut game);
    game.run(9, 250);
    assert_eq!((changed(&mut game), game.heard(|_: &Arrived| ())), (last, vec![(750, ())]));
}

#[test]
fn an_angle_goes_on_from_its_turns_and_keeps_a_tilt() {
    let mut game = Game::new();
    let wheel = game.spawn(ANGLE.tween_to(7.0, 0.5, Easing::Linear));
    game.animate(wheel, ANGLE.tween_to(8.0, 0.5, Easing::Linear).queued());
    let twin = game.spawn(ANGLE.follow(wheel, Limits::new(1e3, 1e9).unwrap()));
    let tilt = Quat::from_rotation_x(-0.5);
    game.world().get_mut::<Transform>(wheel).unwrap().rotation = tilt;
    game.run(75, 10);
    assert!(
        game.get::<Transform>(wheel).rotation.angle_between(Quat::from_rotation_z(7.5) * tilt)
            < 1e-3
    );
    assert!((game.motions(twin).get::<Glide<f32>>(ANGLE).unwrap().value() - 7.5).abs() < 1e-4);
}

#[test]
fn a_trip_that_ends_within_one_frame_still_arrives() {
    let mut game = Game::new();
    game.record::<Arrived>();
    let ships = [0.0, 0.1].map(|seconds| {
        game.spawn(TRANSLATION.to(Vec3::X, Transition::new(seconds, Easing::Linear)))
    });
    for target in [Vec3::Y, Vec3::Y, Vec3::Z] {
        game.run(2, 250);
        ships
            .into_iter()
            .for_each(|ship| assert!(game.motions(ship).set_target(TRANSLATION, target)));
    }
    game.run(2, 250);
    assert_eq!(game.heard(|_: &Arrived| ()).len(), 6);
}

#[test]
fn what_is_paused_or_follows_at_rest_sets_out_from_where_the_game_has_put_it() {
    let mut game = Game::new();
    let (ship, post) =
        (game.spawn(TRANSLATION.play(slide())), game.world().spawn(Transform::IDENTITY).id());
    let camera = game.spawn(TRANSLATION.follow(post, spring()));
    game.run(1, 250);
    game.motions(ship).animation_mut(TRANSLATION).unwrap().set_paused(true);
    game.run(1, 250);
    game.run_doing(0, move |world| {
        for entity in [ship, camera] {
            world.get_mut::<Transform>(entity).unwrap().translation = Vec3::Y;
        }
        world.entity_mut(ship).animate(TRANSLATION.to(Vec3::ZERO, spring()));
    });
    game.run(1, 100);
    [ship, camera].into_iter().for_each(|entity| assert_near(game.at(entity), Vec3::Y * left(0.1)));
}

#[test]
fn a_bad_target_changes_nothing_and_an_early_one_is_kept() {
    let mut game = Game::new();
    let ship = game.spawn(TRANSLATION.tween_to(Vec3::Y, 1.0, Easing::Linear));
    assert!(game.motions(ship).set_target(TRANSLATION, Vec3::X * 8.0));
    game.run(1, 0);
    game.run_doing(250, move |world| {
        _ = world.entity_mut(ship).animate(TRANSLATION.to(Vec3::NAN, spring()))
    });
    game.run(1, 250);
    assert_eq!(game.at(ship), Vec3::X * 4.0);
}

#[test]
fn an_overlay_that_has_arrived_can_be_reversed_and_outlives_one_of_another_kind() {
    let mut game = Game::new();
    let ship = game.spawn(TRANSLATION.overlay(Playback::new(slide()), |at, by| at + by));
    game.run(5, 250);
    game.animate(ship, TRANSLATION.overlay(Shake::new(Vec3::ZERO, 1.0, 1), |at, by| at + by));
    game.motions(ship).get_mut::<Playback<Tween<Vec3>>>(TRANSLATION).unwrap().set_speed(-1.0);
    game.run(1, 250);
    assert_eq!(game.at(ship).x, 7.5);
}
