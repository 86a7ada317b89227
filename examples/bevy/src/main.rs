//! A ship glides to its dock while it turns, in a Bevy app with no window.

mod motion;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy_app::{ScheduleRunnerPlugin, prelude::*};
use bevy_ecs::prelude::*;
use bevy_math::{Quat, Vec3};
use bevy_time::{Time, TimePlugin};
use bevy_transform::components::Transform;
use motion::{Arrived, Moving, Turning};
use portamento::prelude::*;

const DOCK: Vec3 = Vec3::new(6.0, 0.0, 8.0);

fn main() -> AppExit {
    App::new()
        .add_plugins(ScheduleRunnerPlugin::run_loop(Duration::from_millis(100)))
        .add_plugins((TimePlugin, motion::plugin))
        .add_systems(Startup, launch)
        .add_systems(PostUpdate, report)
        .add_observer(|arrived: On<Arrived>, mut exit: MessageWriter<AppExit>| {
            println!("{} has docked", arrived.0);
            exit.write(AppExit::Success);
        })
        .run()
}

fn launch(mut commands: Commands) -> Result {
    let quarter_turn = Quat::from_rotation_y(90_f32.to_radians());
    commands.spawn((
        Transform::IDENTITY,
        Moving(Glide::new(Vec3::ZERO, DOCK, Limits::new(5.0, 10.0)?).into()),
        Turning(Tween::cosine(Quat::IDENTITY, quarter_turn, 2.0).into()),
    ));
    Ok(())
}

fn report(time: Res<Time>, ship: Single<&Transform>) {
    let degrees = ship.rotation.to_axis_angle().1.to_degrees();
    println!("{:.1} s: at {:.2}, turned {degrees:.0}°", time.elapsed_secs(), ship.translation);
}
