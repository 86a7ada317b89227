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
