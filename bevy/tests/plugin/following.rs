use super::*;

/// Moves along x at one unit a second, by a system of the game's.
#[derive(Component)]
struct Walks;

fn walk(time: Res<Time>, walkers: Query<&mut Transform, With<Walks>>) {
    walkers.into_iter().for_each(|mut pose| pose.translation.x = time.elapsed_secs());
}

fn with_walker() -> (Game, Entity) {
    let mut game = Game::new();
    game.0.add_systems(Update, walk);
    let walker = game.world().spawn((Transform::IDENTITY, Walks)).id();
    (game, walker)
}

/// Where the test's spring is, `t` after its target set out at one unit a second.
fn trailing(t: f32) -> f32 {
    t - 0.2 + (0.2 + t) * (-10.0 * t).exp()
}

#[test]
fn a_spring_and_a_glide_follow_exactly_at_any_frame_rate() {
    for millis in [1, 20, 250] {
        let (mut game, walker) = with_walker();
        let camera = game.spawn(TRANSLATION.follow(walker, spring()));
        let limits = Limits::new(3.0, 1.0).unwrap();
        let turret = game.spawn(TRANSLATION.follow(walker, limits));
        game.run(1, 0);
        game.run(500 / millis, millis);
        assert_near(game.at(camera), Vec3::X * trailing(0.5));
        assert_near(game.at(turret), Vec3::X * 0.125);
        game.run(2500 / millis, millis);
        assert_near(game.at(turret), game.at(walker));
    }
}

#[test]
fn a_log_follower_and_its_clone_trail_alike_at_any_frame_rate() {
    for millis in [10, 250] {
        let (mut game, walker) = with_walker();
        let follower = LogFollower::new(Vec3::ZERO, Vec3::ZERO, 4.0);
        let needle = game.spawn(TRANSLATION.follow(walker, follower));
        game.run(1, 0);
        game.run(500 / millis, millis);
        let clone = game.world().entity_mut(needle).clone_and_spawn();
        game.run(5500 / millis, millis);
        // Its speed is 1 at a gap of `exp(1 / 4) - 1`.
        let due = Vec3::X * (6.0 - 0.25_f32.exp_m1());
        [needle, clone].into_iter().for_each(|it| assert_near(game.at(it), due));
    }
}

#[test]
fn a_follower_on_the_fixed_clock_follows_tick_by_tick() {
    let mut game = Game::new();
    game.0.insert_resource(Time::<Fixed>::from_seconds(0.04)).add_systems(FixedUpdate, walk);
    game.run(1, 0);
    let walker = game.world().spawn((Transform::IDENTITY, Walks)).id();
    let camera = game.spawn(TRANSLATION.follow(walker, spring()).on(Clock::Fixed));
    game.run(1, 0);
    game.run(3, 100);
    assert_near(game.at(camera), Vec3::X * trailing(0.28));
}

#[test]
fn a_long_chain_moves_in_one_frame_whatever_the_order_of_its_entities() {
    let (mut game, walker) = with_walker();
    let links = Vec::from_iter((0..3000).map(|_| game.world().spawn(Transform::IDENTITY).id()));
    let rigid = Limits::new(1e9, 1e18).unwrap();
    for (&link, &leader) in links.iter().zip(links[1..].iter().chain([&walker])) {
        game.animate(link, TRANSLATION.follow(leader, rigid));
    }
    game.run(2, 250);
    assert_near(game.at(links[0]), Vec3::X * 0.5);
}

#[test]
fn a_follower_goes_to_its_leaders_place_in_the_world() {
    let mut game = Game::new();
    let ship = game.spawn(TRANSLATION.play(slide()));
    game.world().get_mut::<Transform>(ship).unwrap().rotation = Quat::from_rotation_z(1.0);
    let pilot = game.world().spawn((Transform::from_xyz(0.0, 2.0, 0.0), ChildOf(ship))).id();
    let rig =
        game.world().spawn(Transform::from_xyz(5.0, 5.0, 5.0).with_scale(Vec3::splat(2.0))).id();
    let rigid = Limits::new(1e6, 1e12).unwrap();
    let camera = game.spawn(TRANSLATION.follow_with(pilot, rigid, |at| at + Vec3::Z));
    game.world().entity_mut(camera).insert(ChildOf(rig)).animate(ROTATION.follow(pilot, rigid));
    game.run(2, 250);
    let pose = game.get::<GlobalTransform>(camera);
    assert_near(pose.translation(), vec3(5.0 - 2.0 * 1_f32.sin(), 2.0 * 1_f32.cos(), 2.0));
    assert_near(pose.rotation().to_scaled_axis(), Vec3::Z);
}

#[test]
fn a_follower_that_is_sent_elsewhere_loses_neither_a_frame_nor_its_velocity() {
    type Send = fn(&mut Motions);
    let ways: [Send; 2] = [
        |motions| assert!(motions.set_target(TRANSLATION, Vec3::X * 0.5)),
        |motions| motions.add(TRANSLATION.to(Vec3::X * 0.5, spring())),
    ];
    for send in ways {
        let (mut game, walker) = with_walker();
        let camera = game.spawn(TRANSLATION.follow(walker, spring()));
        game.run(1, 0);
        game.run(1, 250);
        game.run_doing(250, move |world| send(&mut world.get_mut(camera).unwrap()));
        game.run(1, 250);
        // It is as if the leader had stopped there.
        assert_near(game.at(camera), Vec3::X * (trailing(0.75) - trailing(0.25)));
    }
}

#[test]
fn a_follower_comes_to_rest_where_its_leader_was_despawned_and_can_be_sent_on() {
    let (mut game, walker) = with_walker();
    game.record::<Arrived>();
    let camera = game.spawn(TRANSLATION.follow(walker, spring()));
    game.run(4, 250);
    game.world().despawn(walker);
    game.run(20, 250);
    assert_eq!((game.at(camera), game.heard(|_: &Arrived| ()).len()), (Vec3::X, 1));
    assert!(game.motions(camera).set_target(TRANSLATION, Vec3::Y));
    game.run(20, 250);
    assert_eq!(game.at(camera), Vec3::Y);
}

#[test]
fn two_that_follow_each_other_meet() {
    let mut game = Game::new();
    let [a, b] = [-1.0, 1.0].map(|x| game.world().spawn(Transform::from_xyz(x, 0.0, 0.0)).id());
    game.animate(a, TRANSLATION.follow(b, spring()));
    game.animate(b, TRANSLATION.follow(a, spring()));
    game.run(300, 10);
    assert_near(game.at(a), game.at(b));
}

#[test]
fn a_coin_is_collected_from_a_player_who_walks_on() {
    let (mut game, walker) = with_walker();
    game.record::<Arrived<u8>>();
    let coins = [
        TRANSLATION.follow(walker, Limits::new(9.0, 9.0).unwrap()),
        TRANSLATION.follow(walker, spring()).within(0.3),
        TRANSLATION.follow(walker, Transition::new(0.5, Easing::QuadIn)),
        TRANSLATION.follow(walker, spring()).within(0.3).then(SCALE.tween_to(
            Vec3::ZERO,
            0.1,
            Easing::Linear,
        )),
    ];
    for (coin, tag) in coins.into_iter().zip(0_u8..) {
        game.world()
            .spawn(Transform::from_xyz(0.0, 3.0, 0.0))
            .animate(coin.tag(tag).despawn_on_arrival());
    }
    // One that stays on its leader tells of that once.
    let chase = |tag: u8| TRANSLATION.follow(walker, Limits::new(9.0, 9.0).unwrap()).tag(tag);
    for animation in [chase(4).delay(0.0), chase(5)] {
        game.world().spawn(Transform::from_xyz(0.0, 3.0, 0.0)).animate(animation);
    }
    game.run(1000, 10);
    let mut arrivals = game.heard(|it: &Arrived<u8>| it.tag);
    arrivals.sort_by_key(|&(_, tag)| tag);
    assert!(
        arrivals.iter().map(|&(_, tag)| tag).eq(0..6)
            && arrivals.iter().all(|&(time, _)| time < 2000),
        "{arrivals:?}"
    );
    assert_eq!((arrivals[2].0, arrivals[3].0 - arrivals[1].0), (500, 100));
    assert_eq!(game.world().query::<&Motions>().iter(game.0.world()).count(), 2);
}

#[test]
fn a_dead_zone_is_a_closure_with_state() {
    let (mut game, walker) = with_walker();
    let mut aim = Vec3::ZERO;
    let camera = game.spawn(TRANSLATION.follow_with(walker, spring(), move |at| {
        aim = aim.clamp(at - 1.0, at + 1.0);
        aim
    }));
    game.run(4, 250);
    assert_eq!(game.at(camera), Vec3::ZERO);
    game.run(2, 250);
    assert_near(game.at(camera), Vec3::X * trailing(0.5));
}

#[test]
fn a_leader_on_the_fixed_clock_is_followed_without_lag_or_stutter() {
    for millis in [7, 33] {
        let mut game = Game::new();
        game.0.insert_resource(Time::<Fixed>::from_seconds(0.05)).add_systems(FixedUpdate, walk);
        let walker = game.world().spawn((Transform::IDENTITY, Walks)).id();
        let camera = game.spawn(TRANSLATION.follow(walker, spring()));
        let turret = game.spawn(TRANSLATION.follow(walker, Limits::new(3.0, 9.0).unwrap()));
        game.run(2500 / millis, millis);
        for _ in 0..30 {
            game.run(1, millis);
            let now = game.world().resource::<Time<Virtual>>().elapsed_secs();
            assert_near(game.at(camera), Vec3::X * (now - 0.2));
            assert_near(game.at(turret), Vec3::X * now);
        }
    }
}
