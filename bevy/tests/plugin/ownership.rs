//! What game code writes is where the next animation starts, and a follower takes it as a cut.

use super::*;

fn put(world: &mut World, entity: Entity, x: f32) {
    world.get_mut::<Transform>(entity).unwrap().translation.x = x;
}

#[test]
fn a_second_hit_flashes_again() {
    let fades: [fn() -> Animation; 2] = [
        || SPRITE_COLOR.tween_to(Color::WHITE, 0.4, Easing::Linear),
        || SPRITE_COLOR.to(Color::WHITE, Transition::new(0.4, Easing::Linear)),
    ];
    for fade in fades {
        let mut game = Game::new();
        let boss = game.world().spawn(Sprite::default()).id();
        let seen = [(); 2].map(|()| {
            game.run_doing(100, move |world| {
                world.get_mut::<Sprite>(boss).unwrap().color = Srgba::RED.into();
                world.entity_mut(boss).animate(fade());
            });
            assert_eq!(game.get::<Sprite>(boss).color, Srgba::RED.into());
            game.run(2, 100);
            game.get::<Sprite>(boss).color
        });
        assert_eq!(seen[0], seen[1]);
    }
}

#[test]
fn a_write_in_mid_flight_is_the_start_of_a_new_tween_and_of_a_new_target() {
    let sends: [fn(&mut Motions); 2] = [
        |it| it.add(x_to(1100.0, 1.0)),
        |it| assert!(it.set_target(TRANSLATION, Vec3::X * 1100.0)),
    ];
    for send in sends {
        let mut game = Game::new();
        let ship = game.spawn(x_to(100.0, 1.0));
        game.run(1, 250);
        game.run_doing(250, move |world| {
            put(world, ship, 1000.0);
            send(&mut world.get_mut(ship).unwrap());
        });
        assert_eq!(game.at(ship).x, 1000.0);
        game.run(4, 250);
        assert_eq!(game.at(ship).x, 1100.0);
    }
}

#[test]
fn a_camera_that_is_moved_with_its_player_stays_with_it() {
    let follows: [fn(Entity) -> Animation; 2] = [
        |it| TRANSLATION.follow(it, spring()),
        |it| TRANSLATION.follow(it, Limits::new(500.0, 900.0).unwrap()),
    ];
    for (follow, start) in follows.into_iter().flat_map(|follow| [(follow, 0.0), (follow, 100.0)]) {
        let mut game = Game::new();
        let player = game.world().spawn(Transform::from_xyz(start, 0.0, 0.0)).id();
        let camera = game.spawn(follow(player));
        game.run(10, 16);
        game.run_doing(16, move |world| {
            [player, camera].into_iter().for_each(|it| put(world, it, 5000.0))
        });
        for _ in 0..9 {
            assert_eq!(game.at(camera).x, 5000.0);
            game.run(1, 16);
        }
    }
}

#[test]
fn a_clamp_on_one_axis_does_not_slow_a_follower_on_the_other() {
    let mut game = Game::new();
    let player = game.world().spawn(Transform::from_xyz(100.0, 100.0, 0.0)).id();
    let [free, clamped] = [(); 2].map(|()| game.spawn(TRANSLATION.follow(player, spring())));
    game.0.add_systems(Update, move |mut poses: Query<&mut Transform>| {
        let at = &mut poses.get_mut(clamped).unwrap().translation;
        at.y = at.y.min(5.0);
    });
    game.run(20, 16);
    assert!((game.at(free).x - game.at(clamped).x).abs() < 1e-3 && game.at(clamped).y < 20.0);
}

#[test]
fn a_redirect_keeps_the_velocity_of_any_motion() {
    let far = Vec3::X * 835.0;
    let line = |from: Vec3, to| Tween::new(from, to, 1.0, Easing::Linear);
    let path = portamento::Path::polyline([Vec3::ZERO, far]).unwrap();
    let olds = [
        TRANSLATION.play(Keyframes::new([(0.0, Vec3::ZERO), (1.0, far)]).unwrap()),
        TRANSLATION.play(Translation::new(0.0, 835.0, 835.0).along(path)),
        TRANSLATION.play(line(Vec3::ZERO, far).then(line(far, Vec3::ZERO))),
        TRANSLATION
            .play(Tween::new(Vec3::ZERO, far, 1.0, EaseFunction::Linear.into_warp()).delay(0.0)),
        TRANSLATION.tween_to(far, 1.0, |x: f32| x),
        x_to(835.0, 1.0).then(x_to(0.0, 1.0)),
    ];
    let mut game = Game::new();
    let ships = olds.map(|old| game.spawn(old));
    game.run(1, 250);
    game.run_doing(250, move |world| {
        ships
            .into_iter()
            .for_each(|it| _ = world.entity_mut(it).animate(TRANSLATION.to(Vec3::Y, spring())))
    });
    for ship in ships {
        let velocity = game.motions(ship).get::<Animated<Vec3>>(TRANSLATION).unwrap().velocity();
        assert!(velocity.abs_diff_eq(far, 0.1) && game.at(ship).x == 417.5, "{velocity}");
    }
}

#[test]
fn a_run_condition_freezes_a_shake() {
    #[derive(Resource)]
    struct Menu;
    let mut game = Game::new();
    game.0.configure_sets(First, MotionSystems::Step.run_if(not(resource_exists::<Menu>)));
    let camera =
        game.spawn(TRANSLATION.overlay(Shake::new(Vec3::splat(8.0), 9.0, 1), |at, by| at + by));
    game.run(3, 16);
    let frozen = game.at(camera);
    game.0.insert_resource(Menu);
    game.run(300, 16);
    assert!(game.at(camera) == frozen && frozen != Vec3::ZERO);
}

/// One entity, as the README tells it.
#[derive(Default)]
struct Model {
    x: f32,
    /// Where it set out, where it is going, and the milliseconds of its 400 that have passed.
    tween: Option<(f32, f32, u64)>,
    is_paused: bool,
    arrivals: usize,
    is_gone: bool,
}

#[test]
fn random_writes_starts_stops_pauses_and_despawns_do_as_a_small_model_does() {
    let mut seed = 20_u64;
    let mut random = move |below: u64| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) % below
    };
    let mut game = Game::new();
    game.record::<Arrived>();
    // Enough for several threads.
    let mut ships = Vec::from_iter((0..2500).map(|_| {
        (game.world().spawn((Transform::IDENTITY, Motions::default())).id(), Model::default())
    }));
    for _ in 0..30 {
        let (millis, mut calls) = (1 + random(200), Vec::new());
        for (ship, model) in ships.iter_mut().filter(|(_, model)| !model.is_gone) {
            if let Some((from, to, passed)) =
                model.tween.as_mut().filter(|tween| !model.is_paused && tween.2 < 400)
            {
                *passed = (*passed + millis).min(400);
                model.x = *from + (*to - *from) * (*passed as f32 / 400.0);
                model.arrivals += usize::from(*passed == 400);
            }
            let mut started = None;
            for _ in 0..random(3) {
                let (call, x) = (random(100), 1.0 + random(1000) as f32);
                calls.push((*ship, call, x));
                match call {
                    0..25 => model.x = x,
                    25..60 => (started, model.is_paused) = (Some(x + 0.5), false),
                    60..70 => (started, model.tween) = (None, None),
                    70..99 => model.is_paused = call % 2 == 0,
                    _ => model.is_gone = true,
                }
            }
            model.tween = started.map(|to| (model.x, to, 0)).or(model.tween);
        }
        game.run_doing(millis, move |world| {
            for (ship, call, x) in calls {
                let Ok(mut ship) = world.get_entity_mut(ship) else { continue };
                match call {
                    0..25 => ship.get_mut::<Transform>().unwrap().translation.x = x,
                    25..45 => _ = ship.animate(x_to(x + 0.5, 0.4)),
                    45..60 => _ = ship.animate(x_to(x + 0.5, 0.4).then(Animation::wait(0.0))),
                    60..70 => ship.get_mut::<Motions>().unwrap().stop(TRANSLATION),
                    70..99 => ship
                        .get_mut::<Motions>()
                        .unwrap()
                        .iter_mut()
                        .for_each(|it| it.set_paused(call % 2 == 0)),
                    _ => ship.despawn(),
                }
            }
        });
        for (ship, model) in ships.iter().filter(|(_, model)| !model.is_gone) {
            assert!(
                (game.at(*ship).x - model.x).abs() < 0.01,
                "{} is not {}",
                game.at(*ship),
                model.x
            );
        }
    }
    let arrivals = game.heard(|_: &Arrived| ()).len();
    assert!(
        arrivals > 1000 && arrivals == ships.iter().map(|(_, model)| model.arrivals).sum::<usize>()
    );
}
