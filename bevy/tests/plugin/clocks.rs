use super::*;

#[test]
fn each_motion_goes_by_its_own_clock() {
    let mut game = Game::new();
    game.0.insert_resource(Time::<Fixed>::from_seconds(0.04));
    let ships = [Clock::Virtual, Clock::Real, Clock::Fixed]
        .map(|clock| game.spawn(TRANSLATION.play(slide()).on(clock)));
    let places = |game: &Game| Vec3::from(ships.map(|ship| game.at(ship).x));
    game.run(1, 100);
    assert_near(places(&game), vec3(1.0, 1.0, 0.8));
    game.world().resource_mut::<Time<Virtual>>().pause();
    game.run(2, 100);
    assert_near(places(&game), vec3(1.0, 3.0, 0.8));
    game.world().resource_mut::<Time<Virtual>>().unpause();
    game.world().resource_mut::<Time<Virtual>>().set_relative_speed(0.5);
    game.run(2, 100);
    assert_near(places(&game), vec3(2.0, 5.0, 2.0));
}

#[test]
fn a_motion_shows_its_start_on_the_frame_that_adds_it_however_long_that_was() {
    let mut game = Game::new();
    let ship = game.world().spawn(Transform::from_xyz(-99.0, 0.0, 0.0)).id();
    game.run_doing(250, move |world| {
        world.commands().entity(ship).animate(TRANSLATION.play(slide()));
        world.flush();
    });
    assert_eq!(game.get::<GlobalTransform>(ship).translation(), Vec3::ZERO);
    game.run(1, 100);
    assert_eq!(game.at(ship).x, 1.0);
}

#[test]
fn systems_are_ordered_by_the_sets() {
    #[derive(Resource, Default)]
    struct Seen(Vec<f32>);
    let look = |ship: Single<&Transform>, mut seen: ResMut<Seen>| seen.0.push(ship.translation.x);
    let cut = |mut ship: Single<&mut Motions>| {
        ship.get_mut::<Tween<Vec3>>(TRANSLATION).unwrap().jump_to(Vec3::X * 7.0);
    };

    let mut game = Game::new();
    game.0
        .init_resource::<Seen>()
        .add_systems(First, (look.before(MotionSystems::Step), look.after(MotionSystems::Step)))
        .add_systems(PostUpdate, (cut, look).chain().before(MotionSystems::Show))
        .add_systems(PostUpdate, look.after(MotionSystems::Show));
    game.spawn(TRANSLATION.play(slide()));
    game.run(1, 100);
    assert_eq!(game.world().resource::<Seen>().0, [0.0, 1.0, 1.0, 7.0]);
}

#[test]
fn one_animation_is_slowed_by_itself() {
    let mut game = Game::new();
    let ship = game.spawn(TRANSLATION.play(slide()));
    game.animate(ship, SCALE.play(slide()));
    let mut motions = game.motions(ship);
    let animation = motions.animation_mut(TRANSLATION).unwrap();
    assert!(
        animation.set_speed(0.5) && !animation.set_speed(-1.0) && !animation.set_speed(f64::NAN)
    );
    game.run(2, 250);
    assert_eq!((game.at(ship).x, game.get::<Transform>(ship).scale.x), (2.5, 5.0));
}

#[test]
fn it_shows_after_bevys_animations_and_before_cameras_and_assets() {
    #[derive(Resource, Default)]
    struct Seen(Vec<f32>);
    let look = |ship: Single<&Transform>, mut seen: ResMut<Seen>| seen.0.push(ship.translation.x);
    let mut game = Game::new();
    game.0
        .init_resource::<Seen>()
        .add_systems(PostUpdate, (look, bevy_animation::animate_targets.run_if(|| false)).chain())
        .add_systems(
            PostUpdate,
            (
                look.in_set(bevy::camera::CameraUpdateSystems),
                look.in_set(bevy::asset::AssetEventSystems),
            ),
        );
    let ship = game.world().spawn(Transform::IDENTITY).id();
    game.run_doing(0, move |world| _ = world.entity_mut(ship).animate(x_to(7.0, 0.0)));
    assert_eq!(game.world().resource::<Seen>().0, [0.0, 7.0, 7.0]);
}
