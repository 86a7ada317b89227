//! The ship has 10 units to go, at a speed of 5 that takes 0.5 s to reach and to lose. So it is
//! `5 t - 1.25` along while it cruises, and docks at 2.5 s.

use bevy_time::TimeUpdateStrategy;

use super::*;

/// The time of each `Arrived`.
#[derive(Resource, Default)]
struct Arrivals(Vec<Duration>);

fn launched() -> (App, Entity) {
    let mut app = App::new();
    app.add_plugins((TimePlugin, motion::plugin))
        .add_systems(Startup, launch)
        .init_resource::<Arrivals>()
        .add_observer(|_: On<Arrived>, time: Res<Time>, mut arrivals: ResMut<Arrivals>| {
            arrivals.0.push(time.elapsed());
        });
    // Bevy's first frame takes no time.
    app.update();
    let world = app.world_mut();
    let ship = world.query_filtered::<Entity, With<Moving>>().single(world).unwrap();
    (app, ship)
}

fn run(app: &mut App, frames: u64, millis: u64) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis)));
    (0..frames).for_each(|_| app.update());
}

#[test]
fn the_ship_is_in_the_same_pose_at_any_frame_rate() {
    for millis in [1, 20, 250] {
        let (mut app, ship) = launched();
        run(&mut app, 1000 / millis, millis);
        let pose = app.world().get::<Transform>(ship).unwrap();
        assert!(pose.translation.abs_diff_eq(0.375 * DOCK, 1e-6), "{pose:?}");
        assert!(pose.rotation.abs_diff_eq(Quat::from_rotation_y(45_f32.to_radians()), 1e-6));
    }
}

#[test]
fn the_ship_docks_exactly_on_time_and_says_so_once() {
    let (mut app, ship) = launched();
    run(&mut app, 200, 20);
    assert_eq!(app.world().resource::<Arrivals>().0, [Duration::from_millis(2500)]);
    let ship = app.world().entity(ship);
    assert_eq!(ship.get::<Transform>().unwrap().translation, DOCK);
    assert!(!ship.contains::<Moving>() && !ship.contains::<Turning>());
}

#[test]
fn a_ship_that_is_called_back_arrives_only_at_home() {
    let (mut app, ship) = launched();
    run(&mut app, 50, 20);
    app.world_mut().get_mut::<Moving>(ship).unwrap().0.set_target(Vec3::ZERO);
    run(&mut app, 200, 20);
    // It brakes for 0.5 s, to 5 units out, and needs 1.5 s from there.
    assert_eq!(app.world().resource::<Arrivals>().0, [Duration::from_secs(3)]);
    assert_eq!(app.world().get::<Transform>(ship).unwrap().translation, Vec3::ZERO);
}
